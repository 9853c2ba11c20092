//! The sentences that show while no wasm runs. A page or a script names one as `{{site-id}}`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};
use serde_json::json;

use crate::files::{escape, inert};
use crate::locale::{ENGLISH, Locale};

/// In a script, the tag of the document's language. A worker has no document.
const LANGUAGE: &str = r#"globalThis.document?.documentElement.lang.split("-")[0]"#;

/// The messages of `locales/*/site*.ftl` and `language.ftl`, by id and then by language.
/// An argument stays in its text as `{name}`.
#[derive(Default, Hash)]
pub struct Words {
    /// The languages' tags, English first.
    pub languages: Vec<String>,
    messages: BTreeMap<String, BTreeMap<String, String>>,
}

impl Words {
    /// Reads the messages of every language.
    pub fn read(locales: &[Locale]) -> Result<Self> {
        let mut words = Self::default();
        for locale in locales {
            words.languages.push(locale.tag.clone());
            let is_ours = |name: &str| name.starts_with("site") || name == "language.ftl";
            for (name, source) in locale.message_files().filter(|(name, _)| is_ours(name)) {
                words
                    .add(&locale.tag, source)
                    .with_context(|| format!("in {}", locale.path(name)))?;
            }
        }
        Ok(words)
    }

    /// The languages other than English.
    pub fn translations(&self) -> impl Iterator<Item = &str> {
        self.languages.iter().map(String::as_str).filter(|&tag| tag != ENGLISH)
    }

    fn add(&mut self, language: &str, source: &str) -> Result<()> {
        let resource =
            fluent_syntax::parser::parse(source).map_err(|(_, errors)| anyhow!("{}", errors[0]))?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut text) = (message.id.name, String::new());
            for element in message.value.into_iter().flat_map(|value| value.elements) {
                match element {
                    PatternElement::TextElement { value } => text += &value.replace('\n', " "),
                    PatternElement::Placeable {
                        expression: Expression::Inline(InlineExpression::VariableReference { id }),
                    } => text.extend(["{", id.name, "}"]),
                    PatternElement::Placeable { .. } => {
                        bail!("{id} may hold only text and arguments")
                    }
                }
            }
            self.messages.entry(id.to_owned()).or_default().insert(language.to_owned(), text);
        }
        Ok(())
    }

    /// One message, in English if the language lacks it.
    pub fn get(&self, language: &str, id: &str) -> Result<&str> {
        let texts = self.messages.get(id);
        let text = texts.and_then(|texts| texts.get(language).or(texts.get(ENGLISH)));
        text.map(String::as_str).with_context(|| format!("there is no message {id}"))
    }

    /// Writes one language's messages into markup.
    pub fn fill_html(&self, language: &str, html: &str) -> Result<String> {
        fill(html, ["{{", "}}"], |id| Ok(escape(self.get(language, id)?)))
    }

    /// Writes the English messages in place of strings of JSON.
    pub fn fill_json(&self, json: &str) -> Result<String> {
        fill(json, QUOTED, |id| Ok(inert(&self.get(ENGLISH, id)?.into())))
    }

    /// Puts in place of each string that names a message an expression, which gives that message in
    /// the document's language. `{{languages}}` becomes the list of tags.
    pub fn fill_script(&self, code: &str) -> Result<String> {
        fill(&code.replace("{{languages}}", &self.languages.join(" ")), QUOTED, |id| {
            let english = inert(&self.get(ENGLISH, id)?.into());
            let mut others = self.messages[id].clone();
            others.remove(ENGLISH);
            Ok(format!("({}[{LANGUAGE}] ?? {english})", inert(&json!(others))))
        })
    }
}

const QUOTED: [&str; 2] = ["\"{{", "}}\""];

fn fill(
    source: &str,
    [open, close]: [&str; 2],
    written: impl Fn(&str) -> Result<String>,
) -> Result<String> {
    let start = format!("{open}site-");
    let mut pieces = source.split(&start);
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once(close).context("a message's name has no end")?;
        filled.extend([written(&format!("site-{name}"))?.as_str(), rest]);
    }
    Ok(filled)
}

#[cfg(test)]
mod tests {
    use super::{LANGUAGE, Words};

    #[test]
    fn a_message_stays_text_in_markup_and_in_a_script() {
        let mut words = Words::default();
        words.add("en", "site-a = \"<b>\" & { $name }\n").unwrap();
        words.add("de", "site-a = <\n").unwrap();
        let html = |language| words.fill_html(language, "<p>{{site-a}}").unwrap();
        assert_eq!([html("de"), html("fr")], ["<p>&lt;", "<p>&quot;&lt;b>&quot; &amp; {name}"]);
        let script = words.fill_script(r#"f("{{site-a}}")"#).unwrap();
        let english = r#""\"\u003cb>\" & {name}""#;
        assert_eq!(script, format!(r#"f(({{"de":"\u003c"}}[{LANGUAGE}] ?? {english}))"#));
        assert!(words.fill_html("en", "{{site-b}}").unwrap_err().to_string().contains("site-b"));
    }
}
