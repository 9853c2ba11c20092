//! Whatever parses can be solved or declined, drawn, played and written back, without a panic.
//!
//! `PERFECT_PLAY_ROUNDS=50` runs 50 times as many seeds.

mod commands;
mod figures;
mod invariants;

use figures::Dice;
use perfect_play_figure::deck::{Deck, Slide};
use perfect_play_figure::scene::{Theme, tween};
use perfect_play_figure::session::{Command, Session};
use perfect_play_figure::{GAMES, Progress, quote};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Runs `case` for each seed, and names those that fail, each with what it last noted.
fn for_seeds(count: u64, case: impl Fn(&mut Dice, &mut String)) {
    let rounds = std::env::var("PERFECT_PLAY_ROUNDS").map_or(1, |text| text.parse().unwrap());
    let mut failures = Vec::new();
    for seed in 0..count * rounds {
        let mut note = String::new();
        if catch_unwind(AssertUnwindSafe(|| case(&mut Dice::new(seed), &mut note))).is_err() {
            eprintln!("seed {seed}: {}", note.chars().take(400).collect::<String>());
            failures.push(seed);
        }
    }
    assert_eq!(failures, [], "these seeds failed");
}

#[test]
fn any_figure_is_solved_or_declined() {
    for_seeds(150, |dice, note| {
        let figure = dice.figure();
        *note = figure.to_string();
        invariants::check_written_back(&figure);
        let position = figure.end();
        if (0..3).all(|_| position.think() != Progress::Done) {
            position.stop_thinking();
        }
        let verdict = figure.solve();
        assert_eq!(verdict.exact, verdict.best.is_some());
        assert_eq!(verdict.exact, !verdict.summary.to_lowercase().contains("not solved exactly"));
        assert!(verdict.exact || verdict.leads.is_none());
        for best in verdict.best.iter().flatten().take(3) {
            assert_eq!(position.duplicate().play(best).as_ref(), Ok(best));
        }
    });
}

#[test]
fn any_commands_leave_a_session_that_draws_and_steps() {
    for_seeds(100, |dice, note| {
        let figure = dice.figure();
        *note = figure.to_string();
        let (mut session, mut size) = (Session::new(&figure, dice.options()), dice.frame());
        let mut scene = invariants::draw(&session, size);
        assert_eq!(session.scene(size).shapes, scene.shapes, "a rehearsal shows nothing");
        for _ in 0..30 {
            if dice.one_in(8) {
                size = dice.frame();
            }
            if let Some(name) = session.story().wanted_data().filter(|_| dice.one_in(3)) {
                let path = format!("{}/../../www/{name}", env!("CARGO_MANIFEST_DIR"));
                let file = std::fs::read_to_string(path).ok();
                session.receive_data(file.map(|file| dice.damaged(&file)).as_deref());
            }
            let command = dice.command(&session, &scene);
            *note = format!("{command:?} at {size:?} on {}", session.figure());
            session.run(command);
            let before = std::mem::replace(&mut scene, invariants::draw(&session, size));
            tween(&before.shapes, &scene.shapes, 0.5, Theme::default());
        }
        invariants::check_written_back(&session.figure());
        session.run(Command::Predict(false));
        session.run(Command::Seek(0));
        session.run(Command::Next);
        let range = session.range();
        assert_eq!(session.step(), range.last.min(range.first + 1));
    });
}

#[test]
fn a_damaged_figure_string_is_refused_or_drawn() {
    for_seeds(1_500, |dice, note| {
        let game = dice.pick(GAMES);
        let figure = match dice.below(10) {
            0 => dice.figure().to_string(),
            _ => dice.pick(game.examples).figure.to_owned(),
        };
        *note = dice.damaged(&figure);
        invariants::figure_string(note);
    });
}

#[test]
fn damaged_numbers_are_refused_or_read() {
    for_seeds(5_000, |dice, note| {
        let text = dice.pick(&["8, 15; 3 7", "[100,200,300]", "2.5 km", "-8.0", "3..9", ""]);
        *note = dice.damaged(text);
        invariants::typed_text(note);
    });
}

#[test]
fn a_damaged_guess_is_refused_or_tested() {
    let rules = [
        "(a + b) is even",
        "n mod 4 = 0",
        "a xor 1 != 0 and not a < 2",
        "min(a, 3) = floor(1.618a / a)",
    ];
    for_seeds(600, |dice, note| {
        let rule = dice.pick(&rules);
        *note = dice.damaged(rule);
        invariants::guess(note);
    });
}

#[test]
fn a_damaged_file_is_refused_or_read() {
    for_seeds(2_000, |dice, note| {
        let text = dice.pick(&["2\n2\n8 15\n1\n3\n", "3 1 5 1", "Value\r\n8\r\n15", "\"1\",\"2\""]);
        *note = dice.damaged(text);
        invariants::contest_file(note.as_bytes());
        let wide: Vec<u8> = note.encode_utf16().flat_map(u16::to_le_bytes).collect();
        invariants::contest_file(&[&[0xFF, 0xFE], &wide[dice.below(2).min(wide.len())..]].concat());
    });
}

#[test]
fn a_damaged_deck_is_refused_or_read_unchanged() {
    for_seeds(2_000, |dice, note| {
        let slide = Slide { figure: "nim".into(), note: dice.damaged(""), ..Slide::default() };
        let deck = Deck { title: dice.damaged("Monday"), slides: vec![slide; dice.below(3)] };
        *note = dice.damaged(&deck.write());
        invariants::deck_text(note);
        assert!(note.parse::<Deck>().ok().is_none_or(|read| read == deck), "{}", quote(note));
    });
}
