//! What the site is made of, read once for the hosted site, the offline file and the package.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use super::modules::Modules;
use super::wasm::{Role, Wasm};
use super::words::Words;
use crate::files::{Files, fingerprint, read, read_bytes, read_folder};
use crate::locale::Locale;

/// The typeface's files under `www/`, each with its weight. `www/loader/fonts.js` names them too.
pub const FONTS: [(&str, &str); 2] =
    [("fonts/nunito-regular.woff2", "normal"), ("fonts/nunito-bold.woff2", "bold")];
/// The scripts of `www/loader/` that are written into a page.
const CLASSIC_SCRIPTS: [&str; 3] = ["boot.js", "door.js", "frame-boot.js"];

/// The site's sources, with their messages written in. A name is a path with `/`.
#[derive(Default, Hash)]
pub struct Parts {
    pub modules: Modules,
    /// Texts that are loaded on demand, such as `locales/de/lessons/nim.html`.
    pub texts: BTreeMap<String, String>,
    /// Each role's wasm, and the fonts.
    pub binaries: Files,
    /// The page's style sheets.
    pub styles: String,
    pub words: Words,
}

impl Parts {
    /// Reads `www/`, and adds each role's wasm.
    pub fn read(built: BTreeMap<Role, Wasm>) -> Result<Self> {
        let locales = Locale::read_all()?;
        let mut parts =
            Self { words: Words::read(&locales)?, styles: styles()?, ..Self::default() };
        for (name, code) in read_folder("www/loader", "")? {
            if name.ends_with(".js") && !CLASSIC_SCRIPTS.contains(&name.as_str()) {
                let code = parts.words.fill_script(&code).with_context(|| format!("in {name}"))?;
                parts.modules.insert(name, code);
            }
        }
        for locale in &locales {
            // English stands in for a lesson that is not translated.
            let lessons = locales[0].lessons().chain(locale.lessons());
            parts.texts.extend(lessons.map(|(name, text)| (locale.path(name), text.to_owned())));
        }
        for locale in &locales[1..] {
            parts.texts.insert(messages_file(&locale.tag), locale.browser_messages());
        }
        for folder in ["atlas", "code"] {
            parts.texts.extend(read_folder(format!("www/{folder}"), &format!("{folder}/"))?);
        }
        for (role, wasm) in built {
            parts.modules.insert(role.script(), wasm.script);
            parts.binaries.insert(role.binary(), wasm.binary);
        }
        for (name, _) in FONTS {
            parts.binaries.insert(name.into(), read_bytes(format!("www/{name}"))?);
        }
        Ok(parts)
    }

    /// A page of `www/` with its messages, and its slots still open.
    pub fn template(&self, language: &str, name: &str) -> Result<String> {
        self.words
            .fill_html(language, &read(format!("www/{name}"))?)
            .with_context(|| format!("in {name}"))
    }

    /// A script of `www/loader/`, as an element that runs where it stands.
    pub fn inline_script(&self, name: &str) -> Result<String> {
        let code = self.words.fill_script(&read(format!("www/loader/{name}"))?)?;
        // The block keeps its names out of the page's global scope.
        Ok(format!("<script>{{\n{code}}}</script>"))
    }

    /// Any change renames the whole folder, so a cache cannot mix two releases.
    pub fn assets_folder(&self) -> String {
        format!("assets/{}/", fingerprint(self))
    }
}

/// The name of the text that holds a language's messages. `www/loader/messages.js` asks for it.
pub fn messages_file(language: &str) -> String {
    format!("locales/{language}/messages.ftl")
}

/// The controls' sheet, `page.css`, and then the sheets of the page's parts.
fn styles() -> Result<String> {
    let sheets = read_folder("www/styles", "")?;
    let of_parts = sheets.keys().map(String::as_str).filter(|name| name.starts_with("page-"));
    let names = ["controls.css", "page.css"].into_iter().chain(of_parts);
    names.map(|name| sheets.get(name).cloned().with_context(|| format!("no {name}"))).collect()
}

#[cfg(test)]
mod tests {
    use super::Parts;

    #[test]
    fn a_changed_lesson_renames_the_folder() {
        let with_lesson = |text: &str| {
            let texts = [("lessons/nim.html".into(), text.into())].into();
            Parts { texts, ..Parts::default() }.assets_folder()
        };
        assert_eq!(with_lesson("old"), with_lesson("old"));
        assert_ne!(with_lesson("old"), with_lesson("new"));
    }
}
