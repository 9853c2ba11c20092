//! The folders of `locales/`: each is one language's messages and lessons.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use crate::files::read_folder;
use crate::shell;

/// The language that everything is written in first.
pub const ENGLISH: &str = "en";
const FOLDER: &str = "locales";
const LESSONS: &str = "lessons/";

/// One language's folder.
#[derive(Default, Hash)]
pub struct Locale {
    pub tag: String,
    /// The text of each file, by its path in the folder.
    pub files: BTreeMap<String, String>,
}

impl Locale {
    /// English, and then the others in order of tag.
    pub fn read_all() -> Result<Vec<Self>> {
        let mut locales = Vec::new();
        for folder in shell::entries(FOLDER)?.into_iter().filter(|path| path.is_dir()) {
            let tag = folder.file_name().context("a folder has no name")?.to_string_lossy();
            let mut files = read_folder(&folder, "")?;
            // Windows editors start a file with this mark.
            files.values_mut().for_each(|text| text.retain(|letter| letter != '\u{FEFF}'));
            locales.push(Self { tag: tag.into_owned(), files });
        }
        locales.sort_by_key(|locale| (locale.tag != ENGLISH, locale.tag.clone()));
        Ok(locales)
    }

    /// The path of one of its files, from the project's root. The site's assets keep these paths.
    pub fn path(&self, name: &str) -> String {
        format!("{FOLDER}/{}/{name}", self.tag)
    }

    /// The name and the text of each file of messages.
    pub fn message_files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.named(|name| name.ends_with(".ftl"))
    }

    /// The path, such as `lessons/nim.html`, and the text of each lesson.
    pub fn lessons(&self) -> impl Iterator<Item = (&str, &str)> {
        self.named(|name| name.starts_with(LESSONS))
    }

    /// The messages that a wasm uses, as one file with no comments.
    pub fn browser_messages(&self) -> String {
        let is_used = |name: &str| !name.starts_with("command") && !name.starts_with("site");
        let texts = self.message_files().filter(|(name, _)| is_used(name));
        let lines = texts.flat_map(|(_, text)| text.lines()).filter(|line| !line.starts_with('#'));
        Vec::from_iter(lines).join("\n")
    }

    fn named(&self, is_wanted: fn(&str) -> bool) -> impl Iterator<Item = (&str, &str)> {
        let files = self.files.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        files.filter(move |(name, _)| is_wanted(name))
    }
}
