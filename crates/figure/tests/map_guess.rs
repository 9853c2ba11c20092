//! Guessing a map's rule.

mod support;

use perfect_play_figure::Guessing;
use perfect_play_figure::session::Command;
use perfect_play_text::Language;
use support::parsed;
use support::sessions::{choose, everything, open};

/// What the map of these keys says of `rule`, or why it cannot be read.
fn tested(keys: &str, rule: &str) -> String {
    let mut session = open(&format!("{keys}&view=map&help=none"));
    session.run(Command::Set("guess", rule.to_owned()));
    session.refusal().map_or_else(|| session.sentence().plain(), ToString::to_string)
}

#[test]
fn a_right_rule_is_told_how_far_it_was_checked() {
    for (keys, rule, reach) in [
        ("nim?piles=4,4", "A = b", "30"),
        ("nim?piles=9&max=3", "n mod 4 = 0", "100"),
        ("nim?piles=9&max=3", "n is a multiple of 4", "100"),
        ("nim?piles=9&max=3", "0.25n = floor(n ÷ 4)", "100"),
        ("nim?piles=3,3&max=1", "a + b is even", "30"),
        ("nim?piles=3,3&max=1", "a + b not is odd", "30"),
        ("nim?piles=3,3&max=1", "a + b is 2 multiple of", "30"),
        ("nim?piles=9&take=1,3,4", "n % 7 == 0 or n mod 7 = 2", "100"),
        ("nim?piles=1,1,1", "a xor b xor c = 0", "8"),
        ("wythoff?piles=3,3", "min(a, b) = floor(1.618 × abs(a − b))", "30"),
    ] {
        let answer = tested(keys, rule);
        assert!(
            answer.contains("Your rule fits") && answer.contains(&format!("up to {reach}.")),
            "{rule}: {answer}"
        );
    }
}

#[test]
fn a_wrong_rule_gets_its_smallest_failure_ready_to_play() {
    assert!(tested("nim?piles=8,8", "(a + b) is even").contains("with 2 and 0 you can win"));
    assert!(tested("nim?piles=8,8", "a = 0 and b = 0").contains("with 1 and 1 you lose"));
    assert!(tested("nim?piles=8,8", "a / b = 1").contains("cannot be worked out with 0 and 0"));

    // This one fails only beyond the map, which grows to hold that square.
    let mut session = open("nim?piles=22&take=squares&view=map&help=none");
    session.run(Command::Set("guess", "n mod 5 = 0 or n mod 5 = 2".to_owned()));
    assert!(session.sentence().plain().contains("with 25 you can win"));
    assert!(choose(&mut session, "refute").contains("I leave 0"));
    assert_eq!(session.figure().value("piles"), "25");
}

#[test]
fn a_rule_is_said_to_fit_the_map_only_if_it_fits_every_square_on_show() {
    let answer = tested("nim?piles=5,5,1", "a xor b xor c = 0 and c < 2");
    assert!(answer.contains("fits this whole map") && answer.contains("you lose"), "{answer}");
    // This one fails first at 0 and 2, which is beyond the map, but also on it.
    let answer = tested("nim?piles=5,1", "a = b or b = 2 or a = 5");
    assert!(answer.starts_with("Not always: with 5 and 0"), "{answer}");
}

#[test]
fn an_unreadable_guess_takes_away_the_last_verdict_and_keeps_the_marks() {
    let mut session = open("nim?piles=4,4&view=map&help=none&marks=3&guess=a%3Db");
    assert!(everything(&session).contains("rule fits"));
    session.run(Command::Set("guess", "a = d".to_owned()));
    assert!(session.refusal().is_some() && !everything(&session).contains("rule fits"));
    assert_eq!(session.figure().value("marks"), "3");
}

#[test]
fn xor_has_a_button_only_with_three_piles_and_can_always_be_typed() {
    for (piles, is_offered) in [("9", false), ("4,4", false), ("4,4,1", true)] {
        let story = parsed(&format!("nim?piles={piles}&view=map&help=none")).story();
        assert_eq!(story.guessing().unwrap().words.contains(&"xor".to_owned()), is_offered);
    }
    assert!(tested("nim?piles=4,4", "a xor b = 0").contains("Your rule fits all"));
}

#[test]
fn a_guess_that_cannot_be_read_is_told_where_and_why() {
    for (rule, cause) in [
        ("a = c", "Character 5: we do not know “c”"),
        ("a + = b", "Character 5: a number or a pile"),
        ("(a = b", "Character 1: this bracket"),
        ("a + b", "only a number"),
        ("a =", "stops too soon"),
        ("a + b mod 2 = 0", "Character 7: is “mod” for the whole sum"),
        ("a and b", "Character 3: “and” works on things that are true or false"),
        ("a = 1234567890", "up to 9 digits"),
        (&format!("{}a{} = b", "(".repeat(9), ")".repeat(9)), "Character 9: at most 8 brackets"),
        (&format!("{}a = b", "a + ".repeat(30)), "too long"),
    ] {
        let answer = tested("nim?piles=4,4", rule);
        assert!(answer.contains(cause), "{rule}: {answer}");
    }
}

#[test]
fn a_guess_is_written_in_the_readers_language_and_linked_in_english() {
    let figure = parsed("nim?piles=4,4&view=map&help=ask");
    let english = "not (a + b) mod 3 is even or min(a, b) is a multiple of 2 and a xor b is odd";
    let _language = Language::PSEUDO.enter();
    let shown = figure.with("guess", english).unwrap().story().guessing().unwrap();
    assert!(
        english.split([' ', '(']).all(|word| word.len() < 3 || !shown.guess.contains(word)),
        "{}",
        shown.guess
    );
    assert_eq!(figure.with("guess", &shown.guess).unwrap().value("guess"), english);
}

#[test]
fn buttons_write_a_rule_and_take_it_back() {
    let guessing = open("nim?piles=30&view=map&help=ask").story().guessing().unwrap();
    let mut rules = vec![String::new()];
    for word in ["n", "is", "a multiple of", "1", "2"] {
        assert!(
            guessing.words.contains(&word.to_owned()) || Guessing::DIGITS.contains(&word),
            "{word}"
        );
        rules.push(Guessing::with_word(&rules[rules.len() - 1], word));
    }
    assert_eq!(rules[5], "n is a multiple of 12");
    assert!(rules.windows(2).all(|pair| guessing.without_last_word(&pair[1]) == pair[0]));
}
