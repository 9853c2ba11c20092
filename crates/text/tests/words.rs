//! Messages, names, numbers and lines, as a reader gets them.

use perfect_play_solver::Player;
use perfect_play_text::{
    Km, Language, Names, all_of, label, labels, measure, name_of, number, one_of, sentence, t,
};

#[test]
fn numbers_and_lists_follow_the_language() {
    let written = || {
        [t!("list-item", item = Km(-1_234_500)), number::count(u64::MAX), all_of([1, 2, 3]).plain()]
    };
    assert_eq!(written(), ["−1,234.5", "18,446,744,073,709,551,615", "1, 2 and 3"]);
    assert_eq!(t!("list-item", item = u64::MAX), written()[1]);
    assert_eq!(one_of(1..=9).plain(), "1, 2, 3, 4, 5 or 4 more");

    let _language = Language::PSEUDO.enter();
    assert_eq!([&written()[0], &written()[2]], ["−1\u{A0}234,5", "1, 2 и 3"]);
}

#[test]
fn the_pseudo_language_is_longer_and_has_no_english_letter() {
    let words = || t!("play-not-your-turn") + &label(labels::OPPONENT_HUMAN);
    let (english, pseudo) = (words(), {
        let _language = Language::PSEUDO.enter();
        words()
    });
    assert!(!pseudo.contains(|letter: char| letter.is_ascii_alphabetic()), "{pseudo}");
    let stretch = pseudo.chars().count() as f32 / english.chars().count() as f32;
    assert!((1.35..=1.4).contains(&stretch), "{stretch}");
    assert_eq!(words(), english);
}

#[test]
fn a_name_stays_text_and_knows_its_player() {
    let _names = Names::given(&[String::new(), "*{ $x }* <b>\u{1}".to_owned()]).enter();
    let sentence = sentence!("play-to-move", mover = Player::SECOND);
    let spans: Vec<_> =
        sentence.spans().map(|span| (span.text, span.strong, span.player)).collect();
    assert_eq!(
        spans,
        [("*{ $x }* <b>", false, Some(Player::SECOND)), (" moves next.", false, None)]
    );
    assert_eq!(name_of(Player::FIRST), "First");
}

#[test]
fn several_computers_are_numbered() {
    let _names = Names::against_computer(Player::SECOND, 3).enter();
    assert_eq!(Vec::from_iter(Player::all(3).map(name_of)), ["Computer 1", "You", "Computer 2"]);
}

#[test]
fn lines_break_by_unicodes_rules() {
    let broken = |text: &'static str, most: usize| -> Vec<&str> {
        let lines = measure::lines(text, |line| text[line].chars().count() <= most);
        lines.into_iter().map(|line| &text[line]).collect()
    };
    assert_eq!(
        broken("take 2\u{A0}km now\nor never", 6),
        ["take", "2\u{A0}km", "now", "or", "never"]
    );
    assert_eq!(broken("先手获胜。后手", 4), ["先手获", "胜。后手"]);
}
