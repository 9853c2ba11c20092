//! Gathers the languages and their messages, and reads the glyphs' widths from the font's files.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, PatternElement};
use ttf_parser::Face;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// The name and the text of each of a language's files of messages.
type Files = Vec<(String, String)>;

const LOCALES: &str = "../../locales";
const FONTS: [&str; 2] =
    ["../../www/fonts/Nunito-Medium.ttf", "../../www/fonts/Nunito-ExtraBold.ttf"];
/// A file belongs to the part that its name starts with. All others are the figures'.
const PARTS: [&str; 4] = ["page", "tools", "command", "site"];

fn main() -> Result<()> {
    let folder = env::var("OUT_DIR")?;
    let write = |name: &str, text: &str| fs::write(Path::new(&folder).join(name), text);

    println!("cargo::rerun-if-changed={LOCALES}");
    let files = files_of("en")?;
    for part in PARTS.map(Some).into_iter().chain([None]) {
        let texts = files.iter().filter(|(name, _)| part_of(name) == part);
        write(&format!("{}.ftl", part.unwrap_or("figures")), &joined(texts))?;
    }
    let (mut languages, mut translations) = (facts("en", &files)? + "PSEUDO,", String::new());
    for tag in names_in(Path::new(LOCALES), Path::is_dir)?.iter().filter(|&tag| tag != "en") {
        let files = files_of(tag)?;
        languages += &facts(tag, &files)?;
        write!(translations, "{:?},", joined(files.iter()))?;
    }
    write("languages.rs", &format!("&[{languages}]"))?;
    write("translations.rs", &format!(r#"&["", "", {translations}]"#))?;
    write("labels.rs", &labels(&files)?)?;
    Ok(write("widths.rs", &widths()?)?)
}

fn part_of(file: &str) -> Option<&'static str> {
    PARTS.into_iter().find(|part| file.starts_with(part))
}

fn names_in(folder: &Path, is_wanted: fn(&Path) -> bool) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        names.extend((!name.starts_with('.') && is_wanted(&entry.path())).then_some(name));
    }
    names.sort();
    Ok(names)
}

fn files_of(tag: &str) -> Result<Files> {
    let folder = Path::new(LOCALES).join(tag);
    let read = |name: String| match fs::read_to_string(folder.join(&name)) {
        Ok(text) => Ok((name, text.trim_start_matches('\u{FEFF}').to_owned())),
        Err(error) => Err(format!("locales/{tag}/{name}: {error}").into()),
    };
    let is_ftl = |path: &Path| path.extension().is_some_and(|ending| ending == "ftl");
    names_in(&folder, is_ftl)?.into_iter().map(read).collect()
}

/// Without the comments, which are for translators.
fn joined<'a>(files: impl Iterator<Item = &'a (String, String)>) -> String {
    let lines = files.flat_map(|(_, text)| text.lines()).filter(|line| !line.starts_with('#'));
    Vec::from_iter(lines).join("\n")
}

/// A row of the table in `src/language.rs`.
fn facts(tag: &str, files: &Files) -> Result<String> {
    let text = joined(files.iter());
    let value = |id: &str| {
        let found = text.lines().find_map(|line| line.strip_prefix(id)?.trim().strip_prefix('='));
        found.map(str::trim).ok_or_else(|| format!("locales/{tag}/language.ftl lacks {id}"))
    };
    let (name, locale) = (value("language-name")?, value("language-locale")?);
    Ok(format!("Facts {{ tag: {tag:?}, name: {name:?}, locale: {locale:?} }},"))
}

/// A constant for each `label-…` message, and the list of them all.
fn labels(files: &[(String, String)]) -> Result<String> {
    let (mut constants, mut all) = (String::new(), String::new());
    for (file, text) in files {
        let resource = fluent_syntax::parser::parse(text.as_str()).map_err(|(_, errors)| {
            let line = text[..errors[0].pos.start].lines().count();
            format!("{file}, line {line}: {}", errors[0])
        })?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let Some(name) = id.strip_prefix("label-") else { continue };
            let elements = message.value.map(|value| value.elements).unwrap_or_default();
            let [PatternElement::TextElement { value }] = elements[..] else {
                return Err(format!("{file}: {id} must be one line of plain text").into());
            };
            let name = name.to_uppercase().replace('-', "_");
            writeln!(constants, "#[doc = {value:?}]\npub const {name}: &str = {value:?};")?;
            write!(all, "({id:?}, {name}),")?;
        }
    }
    Ok(format!("{constants}static ALL: &[(&str, &str)] = &[{all}];"))
}

/// Every letter of the font, in order, with its regular and bold advance in thousandths of an em.
fn widths() -> Result<String> {
    FONTS.iter().for_each(|font| println!("cargo::rerun-if-changed={font}"));
    let files = [fs::read(FONTS[0])?, fs::read(FONTS[1])?];
    let faces = [Face::parse(&files[0], 0)?, Face::parse(&files[1], 0)?];
    let mut table = String::new();
    for letter in ' '..='\u{FFFF}' {
        let advance = |face: &Face| {
            let units = face.glyph_hor_advance(face.glyph_index(letter)?)?;
            Some((f32::from(units) * 1000.0 / f32::from(face.units_per_em())).round())
        };
        if let [Some(regular), Some(bold)] = faces.each_ref().map(advance) {
            write!(table, "({letter:?}, [{regular}, {bold}]),")?;
        }
    }
    Ok(format!("&[{table}]"))
}
