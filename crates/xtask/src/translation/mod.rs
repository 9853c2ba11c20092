//! `cargo xtask languages`: holds each translation against the English.

mod lesson;
mod message;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::Crc;

use self::message::Message;
use crate::files::write;
use crate::locale::Locale;

/// In a language's folder: a checksum of the English that each message and lesson was made from.
const RECORD: &str = "translated-from.txt";

/// What is to be done about one message or lesson.
#[derive(Debug, PartialEq)]
enum Finding {
    Missing,
    StillEnglish,
    OutOfDate,
    Unused,
    /// It cannot be shown as it is.
    Broken(String),
}

/// Prints what is to be done in one language, or in all. Fails if a message is broken.
pub fn report(tag: Option<&str>, accept: bool) -> Result<()> {
    let mut locales = Locale::read_all()?;
    let english = locales.remove(0);
    if let Some(tag) = tag {
        locales.retain(|locale| locale.tag == tag);
        locales.first().with_context(|| format!("copy locales/en to locales/{tag} first"))?;
    }
    let mut is_sound = true;
    for locale in &mut locales {
        if accept {
            let record = record(&english, locale);
            write(Path::new(&locale.path(RECORD)), record.as_bytes())?;
            locale.files.insert(RECORD.into(), record);
        }
        let findings = findings(&english, locale);
        for (place, finding) in &findings {
            is_sound &= !matches!(finding, Finding::Broken(_));
            let advice = match finding {
                Finding::Missing => "is missing",
                Finding::StillEnglish => "is still in English",
                Finding::OutOfDate => "is out of date: the English has changed",
                Finding::Unused => "is no longer used",
                Finding::Broken(fault) => &format!("is broken: {fault}"),
            };
            println!("{} {advice}", locale.path(place));
        }
        println!("{}: {} to do", locale.tag, findings.len());
    }
    ensure!(is_sound, "some translations are broken");
    Ok(())
}

/// Each message and lesson by its place, such as `nim.ftl nim-takes`, and the files' syntax errors.
fn contents(locale: &Locale) -> (BTreeMap<String, Message>, Vec<(String, Finding)>) {
    let (mut all, mut faults) = (BTreeMap::new(), Vec::new());
    for (file, source) in locale.message_files() {
        let (messages, errors) = Message::read_all(source);
        all.extend(messages.into_iter().map(|(id, message)| (format!("{file} {id}"), message)));
        faults.extend(errors.into_iter().map(|error| (file.to_owned(), Finding::Broken(error))));
    }
    all.extend(locale.lessons().map(|(name, text)| (name.to_owned(), Message::plain(text))));
    (all, faults)
}

fn findings(english: &Locale, locale: &Locale) -> Vec<(String, Finding)> {
    let ((originals, _), (mut translated, mut findings)) = (contents(english), contents(locale));
    let record = locale.files.get(RECORD).into_iter().flat_map(|record| record.lines());
    let record: BTreeMap<_, _> = record.filter_map(|line| line.rsplit_once(' ')).collect();
    for (place, original) in originals {
        let finding = match translated.remove(&place) {
            Some(own) => finding(&place, &own, &original, record.get(place.as_str()).copied()),
            None => Some(Finding::Missing),
        };
        findings.extend(finding.map(|finding| (place, finding)));
    }
    findings.extend(translated.into_keys().map(|place| (place, Finding::Unused)));
    findings
}

/// What is out of date is not held to today's English, so a change there breaks no build.
fn finding(
    place: &str,
    own: &Message,
    original: &Message,
    recorded: Option<&str>,
) -> Option<Finding> {
    if recorded.is_some_and(|sum| sum != checksum(original)) {
        return Some(Finding::OutOfDate);
    }
    let is_lesson = place.ends_with(".html");
    let fault =
        if is_lesson { lesson::fault(&original.text, &own.text) } else { own.fault(original) };
    let is_copy = recorded.is_none() && own.text == original.text;
    fault.map(Finding::Broken).or(is_copy.then_some(Finding::StillEnglish))
}

fn record(english: &Locale, locale: &Locale) -> String {
    let translated = contents(locale).0;
    let originals = contents(english).0.into_iter();
    let lines = originals.filter(|(place, _)| translated.contains_key(place));
    lines.map(|(place, original)| format!("{place} {}\n", checksum(&original))).collect()
}

fn checksum(message: &Message) -> String {
    let mut sum = Crc::new();
    message.text.lines().for_each(|line| sum.update(line.as_bytes()));
    format!("{:08x}", sum.sum())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn locale(messages: &str) -> Locale {
        Locale { tag: "xx".into(), files: [("a.ftl".into(), messages.into())].into() }
    }

    #[test]
    fn lists_what_is_missing_untranslated_unused_or_out_of_date() {
        let mut own = locale("a = Eins\nb = Two\nd = Vier\n");
        let english = locale("a = One\nb = Two\nc = Three\n");
        let found = |english, own: &Locale| {
            Vec::from_iter(findings(english, own).into_iter().map(|(_, found)| found))
        };
        assert_eq!(
            found(&english, &own),
            [Finding::StillEnglish, Finding::Missing, Finding::Unused]
        );

        own.files.insert(RECORD.into(), record(&english, &own));
        let changed = locale("a = One!\n# A comment is no change.\nb = Two\nd = Four\n");
        assert_eq!(findings(&changed, &own), [("a.ftl a".into(), Finding::OutOfDate)]);
    }

    #[test]
    fn a_translation_keeps_the_arguments_and_the_variants() {
        let english = locale("a = { $n } { $end ->\n [left] l\n *[other] r\n }\n");
        for (own, fault) in [
            ("a = { $m }", "it is given no $m"),
            ("a = { $end }", "it leaves out $n"),
            ("a = { $n } { $end ->\n [links] l\n *[other] r\n }", "[left]"),
            ("\na = { $n", "line 2"),
        ] {
            let found = findings(&english, &locale(own));
            assert!(
                matches!(&found[0].1, Finding::Broken(why) if why.contains(fault)),
                "{found:?}"
            );
        }
    }
}
