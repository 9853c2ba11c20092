//! The deck format: what was once written stays readable, and nothing else passes for a deck.

use perfect_play_figure::deck::{Deck, Slide, Tour};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Frozen: teachers hold links like this one.
const VERSION_1: &str = include_str!("decks/version-1.txt").trim_ascii();

fn refusal(text: &str) -> String {
    text.parse::<Deck>().expect_err(text).to_string()
}

#[test]
fn the_frozen_sample_of_version_1_reads_and_is_written_alike() {
    let first = Slide {
        figure: "nim?piles=8,6,3&step=2".into(),
        until: "5".into(),
        title: "</script> \"quoted\" 🎲".into(),
        note: "שלום\nsecond line".into(),
        answer: "Take 3.".into(),
    };
    let second = Slide { figure: "coins?row=3,6,4,0,2".into(), ..Slide::default() };
    let deck = Deck { title: "Monday’s class".into(), slides: vec![first, second] };
    assert_eq!(deck.write(), VERSION_1);
    assert_eq!(VERSION_1.parse(), Ok(deck));
}

#[test]
fn a_link_cut_anywhere_is_called_cut_off() {
    for length in 0..VERSION_1.len() {
        assert!(refusal(&VERSION_1[..length]).contains("cut off"), "at {length}");
    }
}

#[test]
fn any_changed_character_is_noticed() {
    for (at, old) in VERSION_1.char_indices().skip("1/".len()).filter(|&(_, old)| old != '.') {
        let mut text = VERSION_1.to_owned();
        text.replace_range(at..=at, if old == 'a' { "b" } else { "a" });
        assert!(refusal(&text).contains("damaged"), "at {at}");
    }
}

#[test]
fn a_newer_version_is_told_from_a_damaged_one() {
    assert!(refusal("2/anything").contains("newer"));
    assert!(refusal("99999999999999999999/anything").contains("newer"));
    assert!(refusal("0/anything").contains("damaged"));
    assert!(refusal("one/anything").contains("“one”"));
}

#[test]
fn what_other_apps_append_to_a_link_is_ignored() {
    for tail in [".", ")", "?utm_source=mail", "。"] {
        assert!(format!("{VERSION_1}{tail}").parse::<Deck>().is_ok(), "{tail}");
    }
}

#[test]
fn fields_must_make_whole_slides() {
    for count in 0..12 {
        let deck = Deck::from_fields(vec![String::new(); count]);
        assert_eq!(deck.is_ok(), [1, 6, 11].contains(&count), "{count} fields");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_survives_in_a_link(
        title in "(?s).{0,20}",
        slides in prop::collection::vec(prop::array::uniform5("(?s).{0,20}"), 0..4),
    ) {
        let slide = |[figure, until, title, note, answer]: [String; 5]| {
            Slide { figure, until, title, note, answer }
        };
        let deck = Deck { title, slides: slides.into_iter().map(slide).collect() };
        let text = deck.write();
        prop_assert!(text.bytes().all(|b| b.is_ascii_alphanumeric() || b"/.-_".contains(&b)));
        prop_assert_eq!(text.parse(), Ok(deck));
    }

    #[test]
    fn other_text_is_refused(text in "(1/)?.{0,30}\\.?.{0,12}") {
        prop_assert!(text.parse::<Deck>().is_err());
    }
}

#[test]
fn a_slide_keeps_the_position_and_none_of_the_aids() {
    let on_show =
        "nim?piles=3,4&view=play&moves=1:1&help=ask&names=Ann,Bo&proof=on&hint=move&quiz=on";
    let slide = Slide::of(&on_show.parse().unwrap());
    assert_eq!(slide.figure, "nim?piles=3,4&view=play&moves=1:1&help=ask&names=Ann,Bo");
}

#[test]
fn a_class_gets_the_words_and_figures_and_no_answer() {
    let slide = |figure: &str, until: &str, answer: &str| Slide {
        figure: figure.into(),
        until: until.into(),
        title: "Try it".into(),
        note: "Who wins?\n  Why?".into(),
        answer: answer.into(),
    };
    let slides = vec![
        slide("nim?piles=8,6,3&step=2", "5", "First"),
        slide("nim?piles=8,6,3&view=play&show=moves&hint=move", "", "Take 3."),
        slide("nim?piles=8,6,3&view=play&moves=1:3,2:1&step=0&help=none", "1", ""),
        slide("chess", "", "White"),
    ];
    let teachers = Deck { title: "Monday".into(), slides };
    let class = teachers.for_class();
    let expected = [
        slide("nim?piles=8,6,3&step=2", "5", ""),
        slide("nim?piles=8,6,3&view=play&help=ask", "", ""),
        slide("nim?piles=8,6,3&moves=1:3&step=0&help=none", "1", ""),
        slide("chess", "", ""),
    ];
    assert_eq!(class.slides, expected);
    assert_eq!([teachers.holds_answers(), class.holds_answers()], [true, false]);
    assert_eq!(class.for_class(), class);
}

#[test]
fn a_game_waits_for_the_computer_and_outlasts_its_slide() {
    let game = "nim?piles=8,6,3&view=play";
    let slide = |figure: &str| Slide { figure: figure.into(), ..Slide::default() };
    let mut tour =
        Tour::new(Deck { title: String::new(), slides: vec![slide(game), slide(game)] }, 0);
    let opens = |tour: &Tour| tour.figure().unwrap().unwrap().0.to_string();
    for (keys, awaits) in [("&moves=1:3", true), ("&moves=1:3&opponent=human", false), ("", false)]
    {
        assert_eq!(
            tour.awaits_computer(&format!("{game}{keys}").parse().unwrap()),
            awaits,
            "{keys}"
        );
    }

    let played = format!("{game}&moves=1:3,2:1");
    tour.note(&played.parse().unwrap());
    assert_eq!([tour.go_to(1), tour.go_to(2)], [true, false]);
    assert_eq!(opens(&tour), game);
    tour.go_to(0);
    assert_eq!(opens(&tour), played);
}
