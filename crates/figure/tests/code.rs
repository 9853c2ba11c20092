//! Real code beside a figure. `crates/cli/tests/programs/` runs the programs.

mod support;

use std::collections::BTreeSet;

use perfect_play_figure::scene::{Form, Scene};
use perfect_play_figure::session::{Command, Options, Session};
use perfect_play_figure::{Answers, Reply, Story, ViewState, code};
use support::{SIZES, check_step, parsed, sampled_steps, settle};

/// A figure for each program, and how many of its lines the steps stop at.
const FIGURES: [(&str, usize); 5] = [
    ("coins?row=8,15,3,7&view=tree", 5),
    ("coins?row=4,7,2,9,5,2&view=memo", 4),
    ("coins?row=8,15,3,7,10,2", 2),
    ("coins?row=12,3,9,7,2,6,5,4,8,14&view=shortcut", 5),
    ("nim?piles=8,6,3", 7),
];

fn languages() -> impl Iterator<Item = &'static str> {
    code::FIELD.choices[1..].iter().map(|&(name, _)| name)
}

fn story(figure: &str) -> Box<dyn Story> {
    let mut story = parsed(figure).story();
    settle(&mut *story, 0);
    story
}

fn scene(story: &dyn Story, step: usize, answers: Answers) -> Scene {
    story.scene(step, SIZES[0], &ViewState { answers, ..ViewState::default() })
}

/// The line in play, as a screen reader hears it.
fn marked(scene: &Scene) -> Option<String> {
    let (_, line) = scene.description.split_once("The code is at line ")?;
    Some(line.split_once(": ")?.1.to_owned())
}

fn shows(scene: &Scene, wanted: &str) -> bool {
    scene
        .shapes
        .iter()
        .any(|shape| matches!(&shape.form, Form::Text { text, .. } if text == wanted))
}

#[test]
fn every_language_marks_a_line_at_the_same_steps() {
    for (figure, lines) in FIGURES {
        let marks = |language: &str| {
            let story = story(&format!("{figure}&code={language}"));
            let steps = 0..=story.last_step();
            Vec::from_iter(steps.map(|step| marked(&scene(&*story, step, Answers::Shown))))
        };
        let python = marks("python");
        for marks in languages().map(marks) {
            assert!(
                marks.iter().map(Option::is_some).eq(python.iter().map(Option::is_some)),
                "{figure}"
            );
            assert_eq!(
                BTreeSet::from_iter(marks.iter().flatten()).len(),
                lines,
                "{figure}: {marks:?}"
            );
        }
    }
}

#[test]
fn the_marked_line_is_the_one_that_does_the_step() {
    for (figure, step, line) in [
        ("coins?row=8,15,3,7", 5, "f[s][e] = max(v[s], v[e])"),
        ("coins?row=8,15,3,7", 8, "f[s][e] = max(left, right)"),
        ("coins?row=4,7,2,9,5,2&view=memo", 14, "return memo[s][e]"),
        ("coins?row=3,9,7&view=shortcut", 1, "z = x - y + z"),
        ("nim?piles=8,6,3", 4, "nim_sum ^= pile"),
    ] {
        let scene = scene(&*story(&format!("{figure}&code=python")), step, Answers::Shown);
        assert_eq!(marked(&scene).as_deref(), Some(line), "{figure}");
        assert!(shows(&scene, line), "{figure}");
    }
}

#[test]
fn every_step_draws_cleanly_with_code() {
    let large = ["coins?random=40&layout=grid", "coins?random=40&view=tree", "nim?piles=21&max=3"];
    for figure in FIGURES.map(|(figure, _)| figure).into_iter().chain(large) {
        // Java's lines are the widest, and Rust has the most.
        for language in ["java", "rust"] {
            let figure = format!("{figure}&code={language}");
            let story = story(&figure);
            for step in sampled_steps(&*story) {
                let answers = story.question(step).map(|_| Answers::Asking);
                for answers in answers.into_iter().chain([Answers::Shown]) {
                    let state = ViewState { answers, ..ViewState::default() };
                    check_step(&*story, step, &state, &parsed(&figure));
                }
            }
        }
    }
}

#[test]
fn positions_count_from_0_but_a_links_moves_do_not() {
    let targets = |figure: &str| scene(&*story(figure), 10, Answers::Shown).targets;
    assert!(
        targets("coins?row=8,15,3,7&code=cpp").iter().any(|cell| cell.label.contains("0 to 3"))
    );
    assert!(targets("coins?row=8,15,3,7").iter().any(|cell| cell.label.contains("1 to 4")));

    let (plain, coded) = (story("nim?piles=8,6,3"), story("nim?piles=8,6,3&code=cpp"));
    assert!(coded.sentence(1, &ViewState::default()).plain().contains("Pile 0"));
    assert!(plain.sentence(1, &ViewState::default()).plain().contains("Pile 1"));
    assert_eq!(coded.moves(coded.last_step()), plain.moves(plain.last_step()));
    let accepts = |story: &dyn Story, answer| {
        let mut asked =
            (0..=story.last_step()).rev().filter(|&step| story.question(step).is_some());
        asked.find(|&step| story.check(step, answer, &mut ViewState::default()) == Reply::Right)
    };
    assert!(accepts(&*plain, "3 from pile 1").is_some());
    assert_eq!(accepts(&*coded, "3 from pile 0"), accepts(&*plain, "3 from pile 1"));
}

#[test]
fn code_gives_no_answer_away() {
    let nim = story("nim?code=python");
    for step in (0..=nim.last_step()).filter(|&step| nim.question(step).is_some()) {
        assert_eq!(marked(&scene(&*nim, step, Answers::Asking)), None);
    }
    assert!(code::toolbar(&scene(&*nim, 0, Answers::Blank)).is_none());
    assert_eq!(parsed("nim?code=python&help=none").story().wanted_data(), None);
}

#[test]
fn it_says_why_there_is_no_code() {
    let said = |story: &dyn Story| scene(story, 1, Answers::Shown).description;
    assert!(said(&*story("nim?rule=misere&code=java")).contains("The code is for plain Nim"));
    for received in [None, Some("<h1>Not found</h1>")] {
        let mut story = parsed("nim?code=java").story();
        story.receive_data(received);
        assert!(said(&*story).contains("could not be loaded"));
        assert_eq!((story.wanted_data(), story.program()), (None, None));
    }
}

#[test]
fn another_language_keeps_the_step_and_the_range() {
    let options = Options { steps: "2..9".parse().unwrap(), ..Options::default() };
    let mut session = Session::new(&parsed("nim?piles=8,6,3&code=cpp&step=5"), options);
    session.run(Command::Set("code", "rust".into()));
    assert_eq!(session.figure().to_string(), "nim?piles=8,6,3&code=rust&step=5");
    assert_eq!((session.range().first, session.range().last), (2, 9));
}
