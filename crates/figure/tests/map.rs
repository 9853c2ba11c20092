//! The map: watched, and marked by hand.

mod support;

use perfect_play_figure::scene::TargetKind;
use perfect_play_figure::session::Command;
use perfect_play_figure::{Figure, Gesture, View, ViewState};
use support::sessions::{choose, everything, open, said};
use support::{SIZES, check_scene, check_step, parsed};

#[test]
fn a_watched_map_gives_each_squares_reason_and_then_the_pattern() {
    let step = |step: &str| said(&format!("nim?piles=21&rule=misere&max=3&view=map&step={step}"));
    assert!(step("1").contains("With 0 there is no move. If it is your turn, you have won"));
    assert!(step("5").contains("From 4 you can leave 1"));
    assert!(step("6").contains("From 5 there are 3 moves"));
    assert!(step("last").contains("17, then 13, 9, 5 and 1"), "{}", step("last"));
    assert!(said("nim?piles=4,4&view=map&step=last").contains("a = b"));
    assert!(said("wythoff?step=last").contains("golden ratio"));
}

#[test]
fn a_large_figure_gets_a_corner_and_says_so() {
    for (piles, squares, note) in
        [("500", 101, "100"), ("31,900", 31 * 31, "30"), ("9,9,9,9", 729, "three piles")]
    {
        let session = open(&format!("nim?piles={piles}&view=map&step=last"));
        assert_eq!(session.step(), squares + 1);
        let description = session.scene(SIZES[0]).description;
        assert!(
            description.contains("Only a corner") && description.contains(note),
            "{description}"
        );
        check_step(session.story(), squares, &ViewState::default(), &session.figure());
    }
}

#[test]
fn marks_are_kept_in_the_link_and_a_wrong_one_is_played_against_the_learner() {
    let mut session = open("nim?piles=2,2&view=map&help=none");
    for mark in ["lose", "win", "win", "win"] {
        assert!(choose(&mut session, mark).starts_with("Yes"));
    }
    assert!(
        choose(&mut session, "win")
            .starts_with("Do you win? Then beat me. You start, with 1 and 1.")
    );
    let mut reloaded = open(&session.figure().to_string());
    assert_eq!(reloaded.scene(SIZES[0]), session.scene(SIZES[0]));
    assert!(choose(&mut reloaded, "move 0:1").contains("I win"));
    assert!(reloaded.scene(SIZES[0]).description.contains("4 of 9"));

    choose(&mut reloaded, "pick 2:1");
    assert!(choose(&mut reloaded, "lose").contains("I will start. I leave 1 and 1."));
    reloaded.restart(0);
    assert_eq!(reloaded.figure().to_string(), "nim?piles=2,2&view=map&help=none");
}

#[test]
fn marks_outlast_larger_piles_but_not_other_rules() {
    let figure = parsed("nim?piles=2,2&view=map&help=ask&marks=3&guess=a%3Db");
    assert_eq!(figure.with("piles", "8 8").unwrap().value("marks"), "3");
    for (key, value) in [("piles", "2 2 2"), ("rule", "misere"), ("take", "1 3")] {
        assert!(!figure.with(key, value).unwrap().has_notes(), "{key}");
    }
    for bad in ["marks=z", "at=3:0", "trial=you,2:2,1:1", "trial=computer,2:2"] {
        assert!(format!("nim?piles=2,2&{bad}").parse::<Figure>().is_err(), "{bad}");
    }
}

#[test]
fn every_state_of_a_map_by_hand_draws_cleanly() {
    let long = "guess=a%2Fa%3D1";
    for keys in [
        "nim?piles=21&max=3",
        "nim?piles=100&take=squares",
        "nim?piles=8,8",
        "nim?piles=7,7,3",
        "wythoff?piles=30,30",
    ] {
        for notes in ["", "guess=a%3C1", long] {
            let mut session = open(&format!("{keys}&view=map&help=none&{notes}"));
            for id in ["", "refute", "stop", "lose", "win", "play"] {
                choose(&mut session, id);
                for size in SIZES {
                    check_scene(
                        &session.scene(size),
                        size,
                        &format!("{} at {size:?}", session.figure()),
                    );
                }
            }
        }
    }
}

#[test]
fn a_tap_or_an_arrow_picks_a_square() {
    let (mut session, size) = (open("nim?piles=3,3&view=map&help=ask"), SIZES[0]);
    let map = session
        .scene(size)
        .targets
        .into_iter()
        .find(|target| target.kind == TargetKind::Surface)
        .unwrap();
    let to = map.area.at(0.8, 0.2);
    session.run(Command::Gesture(size, Gesture::Release { from: to, to }));
    assert_eq!(session.figure().value("at"), "3:3");
    for (dx, dy) in [(1, 0), (0, 1), (-1, 0), (-1, 0)] {
        session.run(Command::Gesture(size, Gesture::Arrow { dx, dy, shift: false }));
    }
    assert_eq!(session.figure().value("at"), "1:2");
}

#[test]
fn without_help_a_won_square_and_a_lost_one_look_alike() {
    // Whether the last coin wins turns these squares from lost to won, and must change nothing else.
    for at in ["1:1", "0:1"] {
        let [mut normal, mut misere] = ["normal", "misere"]
            .map(|rule| open(&format!("nim?piles=3,3&rule={rule}&view=map&help=none&at={at}")));
        let commands = [
            Command::Hint,
            Command::Proof(true),
            Command::Set("proof", "on".into()),
            Command::Next,
        ];
        for command in commands.into_iter().chain([Command::Choose("play".into())]) {
            normal.run(command.clone());
            misere.run(command);
            assert_eq!(everything(&normal), everything(&misere));
        }
    }
}

#[test]
fn a_figure_for_a_class_has_no_help_and_none_of_the_teachers_work() {
    for (figure, unaided) in [
        ("nim?piles=3,4,5&step=9&quiz=on", "nim?piles=3,4,5&opponent=human&help=none"),
        (
            "nim?piles=1,1&view=play&moves=1:1,2:1&show=moves",
            "nim?piles=1,1&opponent=human&help=none",
        ),
        (
            "nim?piles=4,4&view=map&step=last&guess=a%3Db",
            "nim?piles=4,4&view=map&opponent=human&help=none",
        ),
    ] {
        let figure = parsed(figure).unaided();
        assert_eq!(figure.to_string(), unaided);
        assert_eq!(Vec::from_iter(figure.views().iter().map(|view| view.name)), ["play", "map"]);
    }
}

#[test]
fn the_21_game_is_played_second_from_its_map() {
    let mut examples = parsed("nim").game().examples.iter();
    let map = parsed(examples.find(|example| example.figure.contains("piles=21")).unwrap().figure);
    let game = map.at_step(Figure::LAST_STEP).switched_to(&View::PLAY, &[]);
    assert_eq!((game.value("side").as_str(), game.moves().len()), ("2", 0));
}
