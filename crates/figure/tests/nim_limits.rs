//! Nim draws cleanly and can be played, on any piles up to the limits and under any rules.

mod support;

use perfect_play_figure::scene::{Form, Scene, Size, TargetKind};
use perfect_play_figure::{
    Action, Answers, Figure, Gesture, Hint, Play, SplitMix64, Story, ViewState,
};
use perfect_play_text::Language;
use support::{SIZES, check_scene, check_step, parsed, sampled_steps};

/// Roomy frames, a phone upright and sideways, and the least that a player gives.
const OTHER_SIZES: [Size; 7] = [
    Size::new(720.0, 560.0),
    Size::new(500.0, 600.0),
    Size::new(1900.0, 900.0),
    Size::new(359.0, 340.0),
    Size::new(650.0, 220.0),
    Size::CRAMPED[0],
    Size::CRAMPED[1],
];

fn figure(piles: impl Iterator<Item = u64>, rules: &str) -> Figure {
    let piles: Vec<_> = piles.map(|pile| pile.to_string()).collect();
    parsed(&format!("nim?piles={}{rules}", piles.join(",")))
}

fn extremes() -> Vec<Figure> {
    let mut random = SplitMix64::new(7);
    let mut figures = vec![
        figure([u64::MAX; 64].into_iter(), ""),
        figure([u64::MAX; 63].into_iter(), "&rule=misere"),
        figure([1; 64].into_iter(), "&rule=misere"),
        figure([0; 64].into_iter(), ""),
        figure([19; 10].into_iter(), ""),
        figure(1..=64, "&base=3"),
        figure([u64::MAX, 1].into_iter(), "&max=18446744073709551615"),
        figure([u64::MAX, 1 << 63].into_iter(), "&max=18446744073709551614&rule=misere"),
        figure([u64::MAX].into_iter(), "&max=1&base=3"),
    ];
    for rules in ["", "&base=3", "&rule=misere&max=9999999999999999999", "&max=3"] {
        figures.push(figure((0..64).map(|_| random.next_u64()), rules));
        figures.push(figure((0..3).map(|_| random.next_u64()), rules));
    }
    figures
}

/// Few or many piles, of every magnitude up to a million, under each mix of rules.
fn assorted() -> Vec<Figure> {
    let mut random = SplitMix64::new(3);
    let one = |index: u64| {
        let (count, bound) =
            (1 + random.below(3 + index % 4 * 4), 2 << random.below(3 + index % 18));
        let rule = ["normal", "misere"][random.below(2) as usize];
        let max = ["".to_owned(), format!("&max={}", 1 + random.below(bound))];
        let rules =
            format!("&rule={rule}&base={}{}", 2 + index % 5 / 4, max[index as usize % 3 / 2]);
        figure((0..count).map(|_| random.below(bound)), &rules)
    };
    (0..24).map(one).collect()
}

fn check_everywhere(story: &dyn Story, step: usize, state: &ViewState, figure: &Figure) {
    check_step(story, step, state, figure);
    let size = OTHER_SIZES[step % OTHER_SIZES.len()];
    let scene = story.scene(step, size, state);
    check_scene(&scene, size, &format!("{figure} step {step} at {size:?}"));
    assert!(scene.shapes.len() <= 900 && scene.targets.len() <= 200, "{figure} step {step}");
}

fn moves_on(scene: &Scene) -> Vec<String> {
    let moves = scene.targets.iter().filter(|target| target.kind == TargetKind::Choose);
    moves.map(|target| target.id.clone()).collect()
}

#[test]
fn pairing_draws_cleanly() {
    for figure in extremes().into_iter().chain(assorted()) {
        let story = figure.story();
        let play_out = story.chapters().last().map_or(0, |chapter| chapter.start);
        for step in (0..play_out).chain(sampled_steps(&*story).into_iter().rev().step_by(4)) {
            check_everywhere(&*story, step, &ViewState::default(), &figure);
            if story.question(step).is_some() {
                let asking = ViewState { answers: Answers::Asking, ..ViewState::default() };
                check_everywhere(&*story, step, &asking, &figure);
            }
        }
    }
}

#[test]
fn play_offers_legal_moves_with_every_aid() {
    let mut random = SplitMix64::new(5);
    for figure in extremes().into_iter().chain(assorted()) {
        let mut play = Play::new(&figure.with("opponent", "human").unwrap());
        for (step, size) in SIZES.into_iter().enumerate() {
            if play.is_over(step) {
                break;
            }
            play.think(step);
            let moves = moves_on(&play.scene(step, size, &ViewState::default()));
            assert!(!moves.is_empty(), "{} offers no move", play.figure());
            let played = &moves[random.below(moves.len() as u64) as usize];
            let pointing = ViewState { focus: Some(played.clone()), ..ViewState::default() };
            for (hint, aids) in [(Hint::Idea, false), (Hint::Move, true), (Hint::None, step > 2)] {
                (play.hint, play.proof, play.all_moves) = (hint, aids, aids);
                let state = if hint == Hint::None { &pointing } else { &ViewState::default() };
                check_everywhere(&play, step, state, play.figure());
            }
            play.make_move(step, played).unwrap();
        }
    }
}

#[test]
fn the_keyboard_reaches_each_of_64_piles() {
    let play = Play::new(&figure(1..=64, "&view=play"));
    for size in SIZES {
        let (mut state, mut reached) = (ViewState::default(), [false; 64]);
        for _ in 0..64 {
            for played in moves_on(&play.scene(0, size, &state)) {
                reached[played.split_once(':').unwrap().0.parse::<usize>().unwrap() - 1] = true;
            }
            let right = Gesture::Arrow { dx: 1, dy: 0, shift: false };
            assert!(matches!(play.gesture(0, size, &mut state, right), Some(Action::Say(_))));
        }
        assert_eq!(reached, [true; 64], "{size:?}");
    }
}

#[test]
fn a_long_game_ends_in_a_summary_after_200_moves() {
    let story = parsed("nim?piles=1000&max=1").story();
    let last = story.last_step();
    assert_eq!([story.moves(last - 1).len(), story.moves(last).len()], [200, 200]);
    let summary = story.sentence(last, &ViewState::default()).plain();
    assert!(summary.starts_with("After 200 moves") && summary.ends_with("Second wins."));
}

#[test]
fn long_names_and_a_longer_language_fit_a_phone() {
    let names = ["Ŵ", "Ṁ"].map(|letter| letter.repeat(24)).join(",");
    let _language = Language::PSEUDO.enter();
    for game in [
        "piles=8,6,3",
        "piles=9,6,4&max=3&rule=misere",
        "piles=1000,2026,1500",
        "piles=6,9,12,7,10&view=play&moves=1:2,3:5",
        "piles=2,1&view=play&moves=1:2,2:1&help=ask",
    ] {
        let story = parsed(&format!("nim?{game}&names={names}")).story();
        for step in sampled_steps(&*story) {
            let answers =
                if story.question(step).is_some() { Answers::Asking } else { Answers::Shown };
            let state = ViewState { answers, ..ViewState::default() };
            for &size in &OTHER_SIZES[3..] {
                let scene = story.scene(step, size, &state);
                check_scene(&scene, size, &format!("{game} step {step} at {size:?}"));
                let english = scene.shapes.iter().find(|shape| {
                    matches!(&shape.form, Form::Text { text, .. } if text.bytes().any(|byte| byte.is_ascii_alphabetic()))
                });
                assert_eq!(english, None, "{game} step {step}");
            }
        }
    }
}
