//! The messages that this program holds, and looking one up.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::language::Language;
use crate::marks::EMPHASIS;
use crate::{pseudo, value};

type Bundle = FluentBundle<Rc<FluentResource>>;

thread_local! {
    /// One for each language.
    static BUNDLES: RefCell<[Bundle; 2]> = RefCell::new(first_bundles());
}

/// The messages of one part of the product: the files of `locales/en/` whose names start with its
/// own. A program holds only the parts that it loads, and always those of the figures.
#[derive(Clone, Copy)]
pub struct Part(&'static str);

impl Part {
    const FIGURES: Self = Self(include_str!(concat!(env!("OUT_DIR"), "/figures.ftl")));
    /// The page around a figure.
    pub const PAGE: Self = Self(include_str!(concat!(env!("OUT_DIR"), "/page.ftl")));
    /// Share, Present, decks and the file picker.
    pub const TOOLS: Self = Self(include_str!(concat!(env!("OUT_DIR"), "/tools.ftl")));
    /// The command.
    pub const COMMAND: Self = Self(include_str!(concat!(env!("OUT_DIR"), "/command.ftl")));
    /// What the build writes into the site's files, to show while no wasm runs.
    pub const SITE: Self = Self(include_str!(concat!(env!("OUT_DIR"), "/site.ftl")));

    /// Makes its messages known on this thread.
    pub fn load(self) {
        BUNDLES.with_borrow_mut(|bundles| self.add_to(bundles));
    }

    fn add_to(self, bundles: &mut [Bundle]) {
        // The build has refused any file with a syntax error.
        let resource = FluentResource::try_new(self.0.to_owned()).unwrap_or_else(|(read, _)| read);
        let resource = Rc::new(resource);
        bundles.iter_mut().for_each(|bundle| bundle.add_resource_overriding(Rc::clone(&resource)));
    }
}

fn first_bundles() -> [Bundle; 2] {
    let mut bundles = Language::ALL.map(|language| {
        let mut bundle = Bundle::new(language.tag().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(value::written));
        bundle.set_transform(Some(match language {
            Language::English => marked,
            Language::Pseudo => |text| pseudo::stretched(&marked(text)).into(),
        }));
        let added = bundle.add_function("WHO", value::who);
        debug_assert!(added.is_ok(), "a new bundle has no functions");
        bundle
    });
    Part::FIGURES.add_to(&mut bundles);
    bundles
}

/// Only a message's own text comes here, so a star in an argument stays a star.
fn marked(text: &str) -> Cow<'_, str> {
    let read = |letter| match letter {
        '*' => EMPHASIS,
        '\n' => ' ',
        _ => letter,
    };
    if text.contains(['*', '\n']) { text.chars().map(read).collect() } else { text.into() }
}

/// The message `id` in the current language, with its marks.
pub fn format(id: &str, arguments: Option<&FluentArgs>) -> String {
    BUNDLES.with_borrow(|bundles| {
        let bundle = &bundles[Language::current() as usize];
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "the message {id} is missing, or its part is not loaded");
        let Some(pattern) = pattern else { return id.to_owned() };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, arguments, &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    })
}
