//! Gathers the English messages, and reads the glyphs' widths from the font's files.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, PatternElement};
use ttf_parser::Face;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const ENGLISH: &str = "../../locales/en";
const FONTS: [&str; 2] =
    ["../../www/fonts/Nunito-Medium.ttf", "../../www/fonts/Nunito-ExtraBold.ttf"];
/// A file belongs to the part that its name starts with. All others are the figures'.
const PARTS: [&str; 4] = ["page", "tools", "command", "site"];

fn main() -> Result<()> {
    let folder = env::var("OUT_DIR")?;
    let write = |name: &str, text: &str| fs::write(Path::new(&folder).join(name), text);

    let files = english_files()?;
    for part in PARTS.map(Some).into_iter().chain([None]) {
        let part_of = |name: &str| PARTS.into_iter().find(|part| name.starts_with(part));
        let texts = files.iter().filter(|(name, _)| part_of(name) == part);
        // Comments are for translators.
        let lines = texts.flat_map(|(_, text)| text.lines()).filter(|line| !line.starts_with('#'));
        write(&format!("{}.ftl", part.unwrap_or("figures")), &Vec::from_iter(lines).join("\n"))?;
    }
    write("labels.rs", &labels(&files)?)?;
    Ok(write("widths.rs", &widths()?)?)
}

/// Each file's name and text, in order of name.
fn english_files() -> Result<Vec<(String, String)>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let mut files = Vec::new();
    for entry in fs::read_dir(ENGLISH)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with(".ftl") {
            files.push((name, fs::read_to_string(entry.path())?));
        }
    }
    files.sort();
    Ok(files)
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
