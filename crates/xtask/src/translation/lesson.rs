//! What a translation has to keep of a lesson: its figures, its links and its numbers.
//!
//! The browser's tests hold the English lessons' numbers to the solver, and this holds the other
//! languages' to the English.

/// The attributes that are the same in every language.
const FIXED: [&str; 8] =
    ["figure", "steps", "data-step", "data-of", "data-card", "id", "href", "class"];

/// The first thing that `translated` has lost or gained, if there is one.
pub fn fault(english: &str, translated: &str) -> Option<String> {
    let mut own = facts(translated);
    for fact in facts(english) {
        // A claim in words, such as a winner's name, may be given in any words.
        let fits = |found: &Fact| found.0 == fact.0 && (fact.1.is_empty() || found.1 == fact.1);
        match own.iter().position(fits) {
            Some(place) => _ = own.remove(place),
            None => return Some(format!("it lacks {} {}", fact.0, fact.1.join(" "))),
        }
    }
    own.first().map(|fact| format!("the English has no {}", fact.0))
}

/// A piece of markup, and the numbers that it encloses.
type Fact = (String, Vec<String>);

/// Those with numbers come first, so that they find their match before a claim in words takes it.
fn facts(lesson: &str) -> Vec<Fact> {
    let mut facts = Vec::new();
    for name in FIXED {
        let values = enclosed(lesson, &format!(" {name}=\""), "\"");
        facts.extend(
            values.iter().map(|value| (format!("{name}=\"{}\"", without_names(value)), vec![])),
        );
    }
    for claim in enclosed(lesson, "<data value=\"", "</data>") {
        let (expression, text) = claim.split_once("\">").unwrap_or_default();
        facts.push((format!("<data value=\"{expression}\">"), numbers(text)));
    }
    facts.sort_by_key(|fact| fact.1.is_empty());
    facts
}

fn enclosed<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    text.split(start).skip(1).filter_map(|rest| rest.split(end).next()).collect()
}

/// A figure string without its players' names, which are translated.
fn without_names(figure: &str) -> String {
    Vec::from_iter(figure.split("&amp;").filter(|key| !key.starts_with("names="))).join("&amp;")
}

/// The numbers of `text`, alike whichever marks a language uses for thousands and decimals.
fn numbers(text: &str) -> Vec<String> {
    const MARKS: [char; 4] = ['.', ',', '\u{A0}', '\u{202F}'];
    let is_between =
        |letter: char| !letter.is_ascii_digit() && letter != '−' && !MARKS.contains(&letter);
    let plain = |number: &str| {
        let mut groups = number.split(MARKS);
        let head = groups.next().unwrap_or_default().to_owned();
        groups.fold(head, |all, group| all + if group.len() == 3 { "" } else { "." } + group)
    };
    let text = String::from_iter(text.split(['<', '>']).step_by(2)).replace("&nbsp;", "\u{A0}");
    let words = text.split(is_between).map(|word| word.trim_matches(MARKS));
    words.filter(|word| !word.is_empty()).map(plain).collect()
}

#[cfg(test)]
mod tests {
    use super::fault;

    #[test]
    fn a_translation_may_change_words_and_marks_but_no_number_or_figure() {
        let lesson = |numbers: &str, keys: &str| {
            format!(r#"<data value="a()">{numbers}</data><perfect-play figure="nim?{keys}">"#)
        };
        let english = lesson("1,024, −3 and 2.5", "piles=3&amp;names=Blue");
        let found = |numbers, keys| fault(&english, &lesson(numbers, keys));
        assert_eq!(found("1.024, −3 und 2,5", "piles=3&amp;names=Blau"), None);
        assert_eq!(found("1024、−3和2.5", "piles=3"), None);
        assert!(found("1.024, 3 und 2,5", "piles=3").unwrap().contains("1024 −3 2.5"));
        assert!(found("1.024, −3 und 25", "piles=3").is_some());
        assert!(found("1.024, −3 und 2,5", "piles=4").unwrap().contains("piles=3"));
    }
}
