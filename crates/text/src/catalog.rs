//! The messages that this program holds, and looking one up.

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::language::Language;
use crate::marks::EMPHASIS;
use crate::{pseudo, value};

type Bundle = FluentBundle<Rc<FluentResource>>;

/// Each language's messages. A wasm holds none, and downloads those that it needs.
#[cfg(not(target_arch = "wasm32"))]
const BUILT_IN: &[&str] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));
#[cfg(target_arch = "wasm32")]
const BUILT_IN: &[&str] = &[];

thread_local! {
    /// English, and the pseudo-language that is made from it.
    static ORIGINALS: RefCell<[Bundle; 2]> = RefCell::new(first_bundles());
    static TRANSLATIONS: [OnceCell<Bundle>; Language::COUNT] =
        const { [const { OnceCell::new() }; Language::COUNT] };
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
        ORIGINALS.with_borrow_mut(|bundles| self.add_to(bundles));
    }

    fn add_to(self, bundles: &mut [Bundle]) {
        let resource = parsed(self.0);
        bundles.iter_mut().for_each(|bundle| bundle.add_resource_overriding(Rc::clone(&resource)));
    }
}

impl Language {
    /// Whether this program has its messages. Until it does, they are the English ones.
    pub fn is_loaded(self) -> bool {
        !self.is_translation() || self.with_translation(|_| Some(())).is_some()
    }

    /// Takes the text of its `.ftl` files, unless it has them already.
    pub fn load(self, messages: &str) {
        TRANSLATIONS.with(|all| _ = all[self.index()].get_or_init(|| translation(self, messages)));
    }

    fn with_translation<T>(self, read: impl FnOnce(&Bundle) -> Option<T>) -> Option<T> {
        if !self.is_translation() {
            return None;
        }
        if let Some(messages) = BUILT_IN.get(self.index()) {
            self.load(messages);
        }
        TRANSLATIONS.with(|all| read(all[self.index()].get()?))
    }
}

/// A message that cannot be read is left out.
fn parsed(messages: &str) -> Rc<FluentResource> {
    Rc::new(FluentResource::try_new(messages.to_owned()).unwrap_or_else(|(read, _)| read))
}

fn first_bundles() -> [Bundle; 2] {
    let mut bundles = [Language::ENGLISH, Language::PSEUDO].map(empty_bundle);
    Part::FIGURES.add_to(&mut bundles);
    bundles
}

fn translation(language: Language, messages: &str) -> Bundle {
    let mut bundle = empty_bundle(language);
    bundle.add_resource_overriding(parsed(messages));
    bundle
}

fn empty_bundle(language: Language) -> Bundle {
    let mut bundle = Bundle::new(language.tag().parse().into_iter().collect());
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(value::written));
    bundle.set_transform(Some(match language {
        Language::PSEUDO => |text| pseudo::stretched(&marked(text)).into(),
        _ => marked,
    }));
    let added = bundle.add_function("WHO", value::who);
    debug_assert!(added.is_ok(), "a new bundle has no functions");
    bundle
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

/// The message `id` with its marks, in the current language or else in English.
pub fn format(id: &str, arguments: Option<&FluentArgs>) -> String {
    let language = Language::current();
    let written = |bundle: &Bundle| {
        let (pattern, mut errors) = (bundle.get_message(id)?.value()?, Vec::new());
        let text = bundle.format_pattern(pattern, arguments, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    };
    let text = language.with_translation(written).or_else(|| {
        ORIGINALS
            .with_borrow(|bundles| written(&bundles[usize::from(language == Language::PSEUDO)]))
    });
    debug_assert!(text.is_some(), "{id} is missing, lacks an argument, or its part is not loaded");
    text.unwrap_or_else(|| id.to_owned())
}
