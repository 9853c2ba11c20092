//! What a translation has to keep of a message.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Resource, VariantKey,
};
use fluent_syntax::{parser, serializer};

/// The variants that a language adds or drops as its grammar needs.
const GRAMMAR: [&str; 7] = ["zero", "one", "two", "few", "many", "other", "you"];

/// One message.
#[derive(Default)]
pub struct Message {
    /// Without its comment, and however it was laid out.
    pub text: String,
    /// Every argument that it names.
    arguments: BTreeSet<String>,
    /// Those that it shows.
    shown: BTreeSet<String>,
    /// The variants that the code picks, such as `left`.
    variants: BTreeSet<String>,
    has_lone_star: bool,
}

impl Message {
    /// The messages of a file by id, and a line for each syntax error.
    pub fn read_all(source: &str) -> (BTreeMap<String, Self>, Vec<String>) {
        let (resource, errors) =
            parser::parse(source).map_or_else(|read| read, |all| (all, vec![]));
        let mut messages = BTreeMap::new();
        for entry in resource.body {
            let Entry::Message(mut parsed) = entry else { continue };
            let mut message = Self::default();
            parsed.value.iter().for_each(|pattern| message.add(pattern));
            let id = parsed.id.name.to_owned();
            parsed.comment = None;
            message.text = serializer::serialize(&Resource { body: vec![Entry::Message(parsed)] });
            messages.insert(id, message);
        }
        let line =
            |start: usize| source.bytes().take(start).filter(|&byte| byte == b'\n').count() + 1;
        let errors = errors.iter().map(|error| format!("line {}: {error}", line(error.pos.start)));
        (messages, errors.collect())
    }

    /// A text with no arguments, such as a lesson.
    pub fn plain(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    /// Why this cannot stand for `english`, if it cannot.
    pub fn fault(&self, english: &Self) -> Option<String> {
        let first = |all: &BTreeSet<String>, but| all.difference(but).next().cloned();
        if let Some(name) = first(&self.arguments, &english.arguments) {
            Some(format!("it is given no ${name}"))
        } else if let Some(name) = first(&english.shown, &self.arguments) {
            Some(format!("it leaves out ${name}"))
        } else if let Some(key) = self.variants.symmetric_difference(&english.variants).next() {
            Some(format!("only one of it and the English has the variant [{key}]"))
        } else {
            (self.has_lone_star && !english.has_lone_star).then(|| "a * has no partner".to_owned())
        }
    }

    fn add(&mut self, pattern: &Pattern<&str>) {
        let mut stars = 0;
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => stars += value.matches('*').count(),
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.arguments.extend(argument(inline));
                    self.shown.extend(argument(inline));
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.arguments.extend(argument(selector));
                    for variant in variants {
                        if let VariantKey::Identifier { name } = variant.key
                            && !GRAMMAR.contains(&name)
                        {
                            self.variants.insert(name.to_owned());
                        }
                        self.add(&variant.value);
                    }
                }
            }
        }
        self.has_lone_star |= stars % 2 == 1;
    }
}

/// The name in `$name` or `WHO($name)`.
fn argument(inline: &InlineExpression<&str>) -> Option<String> {
    match inline {
        InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
        InlineExpression::FunctionReference { arguments, .. } => {
            argument(arguments.positional.first()?)
        }
        _ => None,
    }
}
