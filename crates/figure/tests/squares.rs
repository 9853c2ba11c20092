//! Squares: reading, verdicts, the half-turn's story and play.

mod support;

use perfect_play_figure::{Gesture, Reply, ViewState};
use support::parsed;
use support::territory::*;

const HALF_TURNS: &str = "squares?size=7x5&sides=up-to&view=mirror";

#[test]
fn sizes_and_moves_are_read_as_typed() {
    assert_eq!(
        parsed("squares?size=7 × 5 km&moves=3:2:1, 0: 0").to_string(),
        "squares?size=7x5&moves=3:2,0:0"
    );
    assert!(parsed("squares?view=mirror").is_play());
    for (keys, words) in [
        ("size=7", "“7”"),
        ("size=65x2", "1 to 64"),
        ("sides=up-to&players=3", "two players"),
        ("moves=0:0:2", "turn 1 must place 1×1"),
        ("moves=0:0,6:4", "does not fit in the 7×5"),
        ("moves=1:1,0:0", "the 1×1 at 1:1, which First holds"),
        ("moves=4294967295:4294967295", "does not fit"),
        ("sides=up-to&moves=0:0", "X:Y:SIDE"),
    ] {
        let refusal = refusal(&format!("squares?{keys}"));
        assert!(refusal.contains(words), "{keys}: {refusal}");
    }
}

#[test]
fn verdicts_name_the_winner_and_every_winning_move() {
    let verdict = parsed("squares?size=7x3").solve();
    assert_eq!((verdict.winner, verdict.leads), (Some(1), None));
    assert_eq!(verdict.best.unwrap(), ["3:0", "3:1", "3:2"]);
    assert_eq!(parsed("squares?size=2x2&sides=up-to").solve().winner, None);
    let huge = parsed("squares?size=63x63&sides=up-to").solve();
    assert_eq!((huge.exact, huge.winner), (false, Some(1)));
    assert_eq!(parsed("squares?size=64x64").solve().winner, None);
}

#[test]
fn the_winners_that_examples_name_are_right() {
    for (text, winner) in [("size=7x5", 1), ("size=8x8", 2), ("size=7x6&players=3", 3)] {
        assert_eq!(parsed(&format!("squares?{text}")).solve().winner, Some(winner));
    }
}

#[test]
fn the_story_of_half_turns_is_frozen() {
    let story = parsed(HALF_TURNS).story();
    assert_eq!(story.last_step(), 9);
    assert_eq!(story.moves(6).join(","), "3:2:1,0:3:2,5:0:2,0:0:3,4:2:3");
    assert!(told(HALF_TURNS, 9).starts_with("First wins by 1 km². The score is 18 km² to 17 km²."));
    for right in ["5:0:2", "5:0", "5, 0, 2", "the 2x2 at 5:0."] {
        assert_eq!(story.check(4, right, &mut ViewState::default()), Reply::Right, "{right}");
    }
    assert!(matches!(story.check(4, "5:1:2", &mut ViewState::default()), Reply::Wrong(_)));
}

#[test]
fn an_even_side_offers_odd_ones() {
    let text = "squares?size=64x2&sides=up-to&view=mirror";
    assert!(told(text, 0).contains("there is no centre square"));
    let offered = parsed(text).story().offer(0).unwrap().figure;
    assert_eq!(offered, "squares?size=63x3&sides=up-to&view=mirror");
}

#[test]
fn a_tap_places_a_square_that_covers_it() {
    let tap = |text, x: f32, y: f32| drag(text, (x / 5.0, y / 4.0), (x / 5.0, y / 4.0));
    let exact = "squares?size=5x4&moves=1:1";
    assert_eq!(tap(exact, 3.1, 2.9).unwrap(), "2:2");
    assert_eq!(tap(exact, 2.1, 0.1).unwrap(), "2:0");
    assert_eq!(tap(exact, 0.5, 0.5), None);
    assert_eq!(tap("squares?size=5x4&sides=up-to&moves=1:1:1", 0.5, 0.5).unwrap(), "0:0:1");
}

#[test]
fn a_drag_stops_at_the_allowance_and_at_squares() {
    let text = "squares?size=5x4&sides=up-to&moves=1:1:1";
    assert_eq!(drag(text, (0.9, 0.9), (0.1, 0.1)).unwrap(), "3:2:2");
    assert_eq!(drag(text, (0.1, 0.1), (0.9, 0.9)).unwrap(), "0:0:1");
}

#[test]
fn arrows_reach_every_legal_square() {
    let text = "squares?size=4x3&sides=up-to&moves=1:0:1";
    let keyed = |before: &[Gesture], rights| {
        let rights = vec![arrow(1, 0, false); rights];
        chosen(text, &[&[arrow(0, 0, false)], before, &rights, &[Gesture::Confirm]].concat())
            .unwrap()
    };
    let large: Vec<_> = (0..5).map(|rights| keyed(&[], rights)).collect();
    assert_eq!(large, ["2:0:2", "0:1:2", "1:1:2", "2:1:2", "2:1:2"]);
    assert_eq!(keyed(&[arrow(0, 1, false)], 0), "2:1:2");
    assert_eq!(keyed(&[arrow(-1, 0, true)], 1), "3:0:1");
}

#[test]
fn a_mistake_shows_the_room_that_it_leaves() {
    assert_eq!(
        told("squares?size=3x2&moves=0:0", 1),
        "Taking the 1×1 at 0:0 lets the win go. Taking the 1×1 at 1:0 wins. \
         Whoever places last wins. It leaves no place for a 2×2. Yours leaves 1."
    );
}

#[test]
fn extremes_draw_cleanly() {
    for size in ["1x1", "64x1", "1x63", "3x1", "63x63", "64x64", "21x17"] {
        check_story(&format!("squares?size={size}&sides=up-to&view=mirror"));
        check_random_play(&format!("squares?size={size}&sides=up-to"), 300);
        check_random_play(&format!("squares?size={size}&players=6"), 300);
    }
}

#[test]
fn any_gesture_makes_a_legal_square_or_none() {
    for size in ["1x1", "64x2", "9x7", "64x64"] {
        check_random_gestures(&format!("squares?size={size}&players=3"));
        check_random_gestures(&format!("squares?size={size}&sides=up-to"));
    }
}

/// These moves come from a short search, so tuning the solver could change what a link shows.
#[test]
fn games_against_the_perfect_opponent_are_frozen() {
    for (size, moves) in [
        ("4x2", "1:0:1,2:0:2,0:0:1,0:1:1,1:1:1"),
        ("7x5", "3:2:1,2:0:2,3:3:2,4:0:3,0:2:3,0:0:2,5:3:2"),
        ("6x4", "0:0:1,2:0:2,3:2:2,1:0:1,4:0:2,0:1:2,2:2:1,5:2:1,0:3:1,1:3:1,2:3:1,5:3:1"),
    ] {
        let figure = format!("squares?size={size}&sides=up-to&view=mirror&opponent=perfect");
        assert_eq!(played_out(&figure), moves, "{size}");
    }
}

#[test]
fn a_game_that_ends_with_land_free_says_why() {
    let status = parsed("squares?size=3x3&moves=1:1").end().status().plain();
    assert!(status.starts_with("No 2×2 fits. First wins by 1 km²."), "{status}");
}
