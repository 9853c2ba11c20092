//! The atlas of lava and of squares.

mod support;

use perfect_play_figure::scene::{Form, TargetKind};
use perfect_play_figure::{Action, Answers, Gesture, Progress, Reply, Story, ViewState};
use std::collections::BTreeSet;
use support::territory::*;
use support::{SIZES, check_scene, parsed, settle};

/// The chart's table: each game that is known, with its outcome.
fn rows(story: &dyn Story, step: usize) -> Vec<Vec<String>> {
    story.scene(step, SIZES[0], &ViewState::default()).tables.remove(0).rows
}

fn without_files(text: &str) -> Box<dyn Story> {
    let mut story = parsed(text).story();
    while story.wanted_data().is_some() {
        story.receive_data(None);
    }
    story
}

#[test]
fn it_fills_in_live_and_can_be_stopped() {
    let mut story = without_files("lava?grid=1&view=atlas");
    assert!(rows(&*story, 1).is_empty());
    (0..3).for_each(|_| assert_ne!(story.think(1), Progress::Done));
    story.stop_thinking();
    assert_eq!(story.think(1), Progress::Done);
    let outcomes: Vec<_> = rows(&*story, 1).into_iter().map(|row| row[1].clone()).collect();
    let (win, draw) = ("First can force a win by 1 km", "Perfect play ends in a tie");
    assert_eq!(outcomes, [win, draw, win]);
    assert!(story.sentence(1, &ViewState::default()).plain().contains("up to 3 km"));
}

#[test]
fn the_live_search_agrees_with_the_data_files() {
    for (text, step) in
        [("lava?grid=1&players=3&view=atlas", 1), ("squares?players=3&view=atlas", 1)]
    {
        let mut live = without_files(text);
        settle(&mut *live, step);
        let mut filed = parsed(text).story();
        filed.stop_thinking();
        settle(&mut *filed, step);
        let (live, filed) = (rows(&*live, step), rows(&*filed, step));
        assert!(live.len() >= 16 && filed.len() > live.len(), "{text}");
        assert!(live.iter().all(|row| filed.contains(row)), "{text}");
    }
}

#[test]
fn lines_of_a_file_that_make_no_sense_are_left_out() {
    let mut story = parsed("lava?grid=1&view=atlas").story();
    story.stop_thinking();
    story.receive_data(Some("<html>\n40,0,0\r\n41,1\n0,1,-1\n99999999999,1,-1\n43,x,1\n44,0,0,0"));
    assert_eq!(rows(&*story, 1), [["40 km with 2 players", "Perfect play ends in a tie"]]);
}

#[test]
fn it_states_what_it_found() {
    assert!(told("lava?grid=1&view=atlas", 2).contains("Second can, on 4 km with 3 players"));
    assert!(told("lava?view=atlas", 1).contains("the largest lead that anyone can force is 1 km"));
}

#[test]
fn selecting_a_point_opens_its_game_on_the_winning_side() {
    let mut story = parsed("squares?view=atlas").story();
    settle(&mut *story, 1);
    let (right, up) = (arrow(1, 0, false), arrow(0, -1, false));
    let keys = [arrow(0, 0, false), right, right, right, up, Gesture::Confirm];
    let Some(Action::Open(game)) = perform(&*story, 1, &keys) else { panic!("Enter opens a game") };
    assert_eq!(parsed(&game).to_string(), "squares?size=4x2&side=2");

    let story = without_files("lava?view=atlas");
    let corner = story.scene(1, SIZES[0], &ViewState::default()).targets[0].area.at(0.001, 0.5);
    let tap = Gesture::Release { from: corner, to: corner };
    let Some(Action::Open(game)) = perform(&*story, 1, &[tap]) else {
        panic!("a tap opens a game")
    };
    assert_eq!(parsed(&game).to_string(), "lava?length=0.5&view=play");
}

#[test]
fn other_grids_and_rules_draw_cleanly() {
    for text in [
        "lava?grid=0.001",
        "lava?grid=0.125&players=6",
        "lava?grid=1&players=6",
        "squares?sides=up-to",
        "squares?players=6",
    ] {
        check_story(&format!("{text}&view=atlas"));
    }
}

#[test]
fn nothing_is_given_away_at_step_0_under_a_cover_or_while_asking() {
    for text in ["lava?grid=1&view=atlas", "squares?view=atlas"] {
        let mut story = parsed(text).story();
        assert_eq!(story.think(0), Progress::Done);
        story.stop_thinking();
        settle(&mut *story, 1);
        let question = story.sentence(0, &ViewState::default());
        for (step, answers) in [(0, Answers::Shown), (1, Answers::Blank), (1, Answers::Asking)] {
            let state = ViewState { answers, focus: Some("4:2".into()), ..ViewState::default() };
            let scene = story.scene(step, SIZES[0], &state);
            assert!(scene.tables.iter().all(|table| table.rows.is_empty()), "{text}");
            assert!(scene.targets.iter().all(|target| target.kind == TargetKind::Choose));
            let says_outcome = |label: &&str| label.contains("4×2:") || label.contains("players:");
            assert!(!labels(&scene).iter().any(says_outcome), "{text}");
            assert_eq!(story.sentence(step, &state), question);
        }
    }
}

#[test]
fn each_question_accepts_just_the_answer_that_the_chart_then_shows() {
    let lava = ["1", "0.5", "0.25"].map(|grid| format!("lava?grid={grid}"));
    let mut figures = vec!["squares?sides=up-to".to_owned()];
    for players in 2..=6 {
        figures.extend(lava.iter().map(|lava| format!("{lava}&players={players}")));
        figures.push(format!("squares?players={players}"));
    }
    for text in figures {
        let mut story = without_files(&format!("{text}&view=atlas"));
        for step in 1..=story.last_step() {
            let question = story.question(step).unwrap().plain();
            let row = loop {
                let is_asked = |row: &Vec<String>| question.contains(&format!(": {}.", row[0]));
                match rows(&*story, step).into_iter().find(is_asked) {
                    Some(row) => break row,
                    None => assert_ne!(story.think(step), Progress::Done, "{text}"),
                }
            };
            let mut state = ViewState { answers: Answers::Asking, ..ViewState::default() };
            let mut targets = story.scene(step, SIZES[0], &state).targets;
            targets.retain(|target| story.check(step, &target.id, &mut state) == Reply::Right);
            let [right] = &targets[..] else { panic!("{text}: {} are right", targets.len()) };
            let outcome = row[1].replace("Perfect play ends in a tie", "Nobody");
            assert!(outcome.starts_with(&right.label), "{text}: {outcome}");
        }
    }
    assert!(parsed("lava?grid=0.1&view=atlas").story().question(1).is_none());
}

#[test]
fn a_file_that_fails_is_said_and_the_others_still_load() {
    for failure in [None, Some("<!doctype html>")] {
        let mut story = parsed("lava?grid=1&players=3&view=atlas").story();
        story.stop_thinking();
        assert_eq!(story.wanted_data().unwrap(), "atlas/lava-1-3.csv");
        story.receive_data(failure);
        settle(&mut *story, 2);
        assert!(story.sentence(2, &ViewState::default()).plain().ends_with("did not load."));
        assert!(rows(&*story, 2).iter().any(|row| row[0] == "30 km with 6 players"));
    }
    assert!(!told("lava?grid=1&players=3&view=atlas", 1).contains("did not load"));
}

#[test]
fn a_finger_selects_a_small_game_and_opens_it_with_large_buttons() {
    let mut story = parsed("lava?view=atlas").story();
    story.stop_thinking();
    settle(&mut *story, 1);
    let (phone, mut state) = (SIZES[1], ViewState::default());
    let tap = |state: &mut ViewState, target: usize, across: f32| {
        let scene = story.scene(1, phone, state);
        check_scene(&scene, phone, "the atlas on a phone");
        assert!(scene.targets[target].area.height >= 44.0);
        let at = scene.targets[target].area.at(across, 0.5);
        story.gesture(1, phone, state, Gesture::Release { from: at, to: at })
    };
    assert_eq!(tap(&mut state, 0, 0.001), None);
    assert_eq!([tap(&mut state, 1, 0.2), tap(&mut state, 1, 0.2)], [None, None]);
    let Some(Action::Open(game)) = tap(&mut state, 1, 0.9) else { panic!("Play opens the game") };
    assert_eq!(parsed(&game).to_string(), "lava?length=1.5&grid=0.5&view=play");

    // A mouse has pointed at the game already, so one click is enough.
    let at = story.scene(1, SIZES[0], &ViewState::default()).targets[0].area.at(0.2, 0.5);
    let click = [Gesture::Hover(at), Gesture::Release { from: at, to: at }];
    assert!(matches!(perform(&*story, 1, &click), Some(Action::Open(_))));
}

#[test]
fn a_printed_chart_asks_for_no_selection() {
    for figure in ["lava?view=atlas", "squares?view=atlas"] {
        let story = without_files(figure);
        for answers in [Answers::Asking, Answers::Shown] {
            let words = labels(&story.printed(680.0, answers).unwrap()).concat();
            assert!(!words.is_empty() && !words.contains("Select"), "{figure}: {words}");
        }
    }
}

#[test]
fn the_chart_of_leads_states_its_finding() {
    let mut story = parsed("lava?view=atlas").story();
    settle(&mut *story, 1);
    for size in SIZES {
        let scene = story.scene(1, size, &ViewState::default());
        assert!(labels(&scene).contains(&"No game shown has a lead over 1 km"), "{size:?}");
        assert!(!labels(&scene).concat().contains("Select"), "an export cannot be selected in");
    }
}

#[test]
fn a_blank_map_has_a_box_for_each_game_that_its_key_fills() {
    for (text, columns, games) in
        [("squares?view=atlas", 4, 10), ("lava?grid=1&players=3&view=atlas", 6, 30)]
    {
        let mut story = parsed(text).story();
        story.stop_thinking();
        let exercise = story.exercise();
        settle(&mut *story, exercise.step);
        assert!(exercise.task.plain().contains("The most land wins."));
        let [blank, key] =
            [Answers::Blank, Answers::Shown].map(|answers| story.printed(860.0, answers).unwrap());
        let upright_lines = blank.shapes.iter().flat_map(|shape| match &shape.form {
            Form::Path { points, .. } => points
                .windows(2)
                .filter(|ends| ends[0].x == ends[1].x)
                .map(|ends| ends[0].x as u32)
                .collect(),
            _ => Vec::new(),
        });
        assert_eq!(BTreeSet::from_iter(upright_lines).len(), columns + 1, "{text}");
        assert_eq!((blank.tables[0].rows.len(), key.tables[0].rows.len()), (0, games), "{text}");
        assert!(key.targets.is_empty() && story.print_warning().is_some());
    }
}
