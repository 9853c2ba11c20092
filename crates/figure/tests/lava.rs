//! The lava lease: reading, verdicts, the mirror's story and play.

mod support;

use perfect_play_figure::scene::{Form, Size};
use perfect_play_figure::{
    Answers, Gesture, Hint, Metres, Opponent, Play, Reply, SplitMix64, Story, ViewState,
};
use support::territory::*;
use support::{SIZES, check_scene, parsed, settle};

#[test]
fn the_default_grid_holds_the_length_and_its_middle_km() {
    let cases = [
        ("5", "0.5"),
        ("6", "0.5"),
        ("2.5", "0.25"),
        ("1.2", "0.1"),
        ("0.3", "0.1"),
        ("5.001", "0.001"),
    ];
    for (length, grid) in cases {
        let figure = parsed(&format!("lava?length={length}&grid={grid}"));
        assert_eq!(figure.to_string(), format!("lava?length={length}"));
    }
}

#[test]
fn refusals_quote_the_text_and_name_the_cause() {
    for (keys, words) in [
        ("length=0", "“0”"),
        ("length=1000.001", "1,000 km"),
        ("grid=0", "“0”"),
        ("grid=0.3", "divide 1 km"),
        ("length=5.5&grid=1", "not on the 1 km grid"),
        ("players=7", "2 to 6"),
        ("moves=0-2", "“0-2” is too long"),
        ("moves=1-1", "right of its start"),
        ("moves=0.25-1", "0.5 km grid"),
        ("moves=2-3,1.5-2.5", "km 2 to 3, which First holds"),
        ("moves=99999999999999999999998-99999999999999999999999", "not on free land"),
        ("moves=3", "“3” is not a lease"),
    ] {
        let refusal = refusal(&format!("lava?{keys}"));
        assert!(refusal.contains(words), "{keys}: {refusal}");
    }
}

#[test]
fn a_verdict_is_exact_or_gives_only_what_is_proved() {
    let small = parsed("lava?length=7&moves=3-4,0.5-2.5").solve();
    assert_eq!(small.leads, Some(vec![Metres(2000), Metres(-2000)]));
    assert_eq!(small.best, Some(vec!["4-7".to_owned()]));

    let huge = parsed("lava?length=1000").solve();
    assert_eq!((huge.exact, huge.winner, huge.best, huge.leads), (false, Some(1), None, None));
    assert!(huge.summary.contains("not solved exactly"));
    assert!(huge.summary.contains("mirroring guarantees First a win by 1 km"));
    assert_eq!(parsed("lava?length=1000&grid=1").solve().winner, None);
}

#[test]
fn the_default_story_is_frozen() {
    let story = parsed("lava").story();
    let chapters: Vec<_> =
        story.chapters().iter().map(|chapter| (chapter.start, chapter.title)).collect();
    assert_eq!(chapters, [(0, "Take the middle"), (3, "Mirror every move"), (11, "Result")]);
    assert_eq!(story.moves(11).join(","), "6-7,3-5,8-10,0-2.5,10.5-13,7-8,5-6,10-10.5,2.5-3");
    assert!(told("lava", 4).starts_with("Second took km 3 to 5. Both sides matched before that"));
    assert!(told("lava", 11).starts_with("First wins by 1 km. The score is 7 km to 6 km."));
}

#[test]
fn the_mirror_ends_one_km_ahead_of_every_opponent() {
    for opponent in ["perfect", "greedy", "random", "mirror", "human"] {
        for length in ["1", "2", "7.5", "20", "333"] {
            let figure = format!("lava?length={length}&opponent={opponent}&seed=3");
            assert!(told(&figure, usize::MAX).contains("First wins by 1 km"), "{figure}");
        }
    }
}

#[test]
fn given_moves_are_judged_once_the_search_has_them() {
    let text = "lava?length=7&moves=3-4,0.5-2.5,4.5-6.5";
    let unjudged = parsed(text).story().sentence(4, &ViewState::default()).plain();
    assert!(unjudged.ends_with("We are checking whether it is best."));
    assert_eq!(
        told(text, 4),
        "First takes km 4.5 to 6.5. That is the mirror move. It is not the best. Taking km 4 to 7 wins by 2 km."
    );
    assert!(told(text, 1).ends_with("That is the mirror move. It is a best move."));
    assert!(told("lava?length=5&moves=0-1", 1).contains("The mirror move was km 2 to 3"));
    assert!(told("lava?length=1000&moves=0-1", 1).ends_with("is not solved exactly."));
}

#[test]
fn a_middle_off_the_grid_offers_a_figure_that_has_one() {
    assert!(told("lava?length=6&grid=1", 0).contains("the middle km is off the grid"));
    for (text, offered) in
        [("length=6&grid=1", "lava?length=6"), ("length=5.001", "lava?length=5.002")]
    {
        assert_eq!(parsed(&format!("lava?{text}")).story().offer(0).unwrap().figure, offered);
        assert_eq!(parsed(offered).story().offer(0), None);
    }
}

#[test]
fn predicting_hides_the_reflection_and_judges_the_answer() {
    let story = parsed("lava").story();
    let mut state = ViewState { answers: Answers::Asking, ..ViewState::default() };
    assert!(story.question(4).unwrap().plain().contains("Where does the mirror move go?"));
    let scene = story.scene(4, SIZES[0], &state);
    let leases = labels(&scene).into_iter().filter(|&label| label == "2 km").count();
    assert_eq!((leases, scene.tables[0].rows.len()), (2, 2), "Second's lease and total only");
    for right in
        ["8-10", "km 8 to 10", "8.0 - 10 km", "8 10", "8,10", "From 10 to 8.", "8,0 and 10"]
    {
        assert_eq!(story.check(4, right, &mut state), Reply::Right, "{right}");
    }
    let Reply::Wrong(reason) = story.check(4, "9.5-11.5", &mut state) else {
        panic!("a shift is wrong")
    };
    assert!(reason.plain().starts_with("That would mirror km 1.5 to 3.5."));
}

#[test]
fn a_worksheet_shows_only_the_second_players_leases() {
    let story = parsed("lava").story();
    let blank = ViewState { answers: Answers::Blank, ..ViewState::default() };
    let scene = story.scene(story.exercise().step, SIZES[0], &blank);
    let turns: Vec<_> =
        labels(&scene).into_iter().filter(|label| label.starts_with("turn")).collect();
    assert_eq!(turns, ["turn 2", "turn 4", "turn 6"]);
    assert!(!labels(&scene).contains(&"7 km") && scene.tables.is_empty());
}

#[test]
fn a_drag_snaps_and_stops_at_the_allowance_and_at_leases() {
    let along =
        |from: f32, to: f32| drag("lava?length=10&moves=4-5", (from / 10.0, 0.5), (to / 10.0, 0.5));
    assert_eq!(along(0.9, 2.4).unwrap(), "1-2.5");
    assert_eq!(along(6.1, 9.9).unwrap(), "6-8");
    assert_eq!(along(3.0, 8.0).unwrap(), "3-4");
    assert_eq!(along(6.0, -3.0).unwrap(), "5-6");
    assert_eq!(along(8.0, 8.0).unwrap(), "7-9");
    assert_eq!(along(3.9, 3.9).unwrap(), "2-4");
    assert_eq!(along(4.5, 4.5), None);
}

#[test]
fn arrows_move_and_resize_the_lease() {
    let keyed = |keys: &[Gesture]| {
        let keys = [&[arrow(0, 0, false)], keys, &[Gesture::Confirm]].concat();
        chosen("lava?length=7&grid=1&moves=2-3", &keys).unwrap()
    };
    let (right, down) = (arrow(1, 0, false), arrow(0, 1, false));
    assert_eq!(keyed(&[]), "0-2");
    assert_eq!(keyed(&[right]), "3-5");
    assert_eq!(keyed(&[right; 5]), "5-7");
    assert_eq!(keyed(&[down, down, right]), "1-2");
    assert_eq!(keyed(&[right, down, arrow(1, 0, true), arrow(1, 0, true)]), "3-5");
}

#[test]
fn a_mistake_has_its_cost_and_the_better_move() {
    assert_eq!(
        told("lava?length=5&grid=1&view=play&moves=0-1", 1),
        "Taking km 0 to 1 costs 2 km of lead. Taking km 2 to 3 wins by 1 km. \
         After it, the two sides match, so you can copy every move."
    );
}

#[test]
fn hints_and_marks_come_from_the_search() {
    let mut play = Play::new(&parsed("lava?length=5&grid=1&view=play"));
    (play.hint, play.all_moves) = (Hint::Move, true);
    settle(&mut play, 0);
    let state = ViewState::default();
    assert_eq!(play.sentence(0, &state).plain(), "Take km 2 to 3. That guarantees a win by 1 km.");
    let scene = play.scene(0, SIZES[0], &state);
    let marks: Vec<_> =
        labels(&scene).into_iter().filter(|label| label.starts_with(['+', '−'])).collect();
    assert_eq!(marks, ["−1", "−1", "+1", "−1", "−1"]);
}

#[test]
fn beyond_the_search_the_opponent_says_what_it_does_instead() {
    let reason = |text: &str| {
        parsed(text).end().choose(Opponent::Perfect, &mut SplitMix64::new(0)).reason.plain()
    };
    assert!(reason("lava?length=1000").contains("not solved exactly, but mirroring guarantees"));
    assert!(reason("lava?length=1000&moves=0-1").contains("Rule of thumb"));
}

#[test]
fn extremes_draw_cleanly() {
    assert_eq!(check_story("lava?length=1000&grid=0.001"), 202);
    for text in [
        "length=0.001",
        "length=1",
        "length=1000",
        "length=999.999",
        "length=99.9",
        "length=2.008",
        "length=47&grid=1",
    ] {
        check_story(&format!("lava?{text}"));
        check_random_play(&format!("lava?{text}"), 300);
        check_random_play(&format!("lava?{text}&players=6"), 300);
    }
}

#[test]
fn any_gesture_makes_a_legal_lease_or_none() {
    for keys in ["length=0.001", "length=13", "length=30&players=5", "length=1000&grid=0.001"] {
        check_random_gestures(&format!("lava?{keys}"));
    }
}

#[test]
fn an_endgames_move_hint_follows_its_idea() {
    let mut play = Play::new(&parsed("lava?length=7&view=play&moves=0-1,2-4"));
    settle(&mut play, 2);
    for (hint, words) in [(Hint::Idea, "the longest gap whole"), (Hint::Move, "Take km 4 to 7.")] {
        play.hint = hint;
        assert!(play.sentence(2, &ViewState::default()).plain().contains(words), "{words}");
    }
}

/// These moves come from a short search, so tuning the solver could change what a link shows.
#[test]
fn games_against_the_perfect_opponent_are_frozen() {
    for (keys, moves) in [
        ("length=13", "6-7,0-2,11-13,2-6,7-11"),
        ("length=6&grid=1", "0-1,2-4,4-5,1-2,5-6"),
        ("length=9&grid=1&moves=1-2,4-6", "1-2,4-6,6-9,2-4,0-1"),
        ("length=30&grid=1", "0-1,2-4,4-7,10-14,19-24,24-29,14-16,1-2,7-10,16-18,18-19,29-30"),
        (
            "length=60",
            "29.5-30.5,13.5-15.5,44.5-46.5,20.5-24.5,35.5-39.5,0-0.5,59.5-60,0.5-1,59-59.5,1-1.5,\
             58.5-59,1.5-2,58-58.5,2-13.5,46.5-58,15.5-20.5,39.5-44.5,24.5-29.5,30.5-35.5",
        ),
    ] {
        assert_eq!(played_out(&format!("lava?{keys}&opponent=perfect")), moves, "{keys}");
    }
}

#[test]
fn the_middle_can_be_named_and_no_other_number_passes_for_it() {
    let story = parsed("lava?length=11").story();
    let check = |step, answer| story.check(step, answer, &mut ViewState::default());
    for right in ["5 6", "middle", "The middle km.", "Centre", "5, 6", "5,0-6"] {
        assert_eq!(check(1, right), Reply::Right, "{right}");
    }
    for wrong in ["6", "0,6", "0,5 6", "5 0,6", "-5 to 6", "5 6 7", "the middle of 0-1", "yes"] {
        assert!(matches!(check(1, wrong), Reply::Wrong(_)), "{wrong}");
    }
    assert!(matches!(check(4, "middle"), Reply::Wrong(_)));
}

#[test]
fn a_strip_in_a_post_is_low_and_leaves_the_background_alone() {
    for text in ["lava?length=5", "lava?length=9&view=play&moves=4-5,1-3"] {
        let story = parsed(text).story();
        let size = Size::new(640.0, story.height(640.0).unwrap());
        assert!(size.height < 260.0, "{text}");
        let scene = story.scene(2, size, &ViewState::default());
        check_scene(&scene, size, text);
        let in_the_sky = size.frame().at(0.8, 0.2);
        let mut filled = scene.shapes.iter().filter(|shape| shape.fill.is_some());
        assert!(!filled.any(|shape| shape.form.bounds().contains(in_the_sky)), "{text}");
    }
}

#[test]
fn every_mark_on_a_phone_shows_its_lead_or_a_sign() {
    for (keys, has_leads) in [("length=7&grid=1", true), ("length=13&moves=6-7,2-4", false)] {
        let mut play = Play::new(&parsed(&format!("lava?{keys}&view=play&show=moves")));
        let step = play.last_step();
        settle(&mut play, step);
        let scene = play.scene(step, Size::new(345.0, 330.0), &ViewState::default());
        assert!(scene.targets.len() > 7);
        for mark in &scene.targets[1..] {
            let mut inside = scene.shapes.iter().filter(|shape| {
                let bounds = shape.form.bounds();
                mark.area.contains(bounds.center()) && bounds.width < mark.area.width
            });
            assert!(
                inside.any(|shape| match shape.form {
                    Form::Text { .. } => has_leads,
                    Form::Path { .. } => !has_leads,
                    Form::Rect { .. } => false,
                }),
                "{keys}: {}",
                mark.id
            );
        }
    }
}

#[test]
fn a_tie_among_three_names_who_ties() {
    let status = parsed("lava?length=5&grid=1&players=3&moves=0-1,1-3,3-5").end().status().plain();
    assert!(status.starts_with("Second and Third tie, with 2 km each."), "{status}");
}

#[test]
fn a_loss_names_the_reply_and_leads_to_the_mirror() {
    let mut play = Play::new(&parsed("lava?length=5&grid=1&view=play&moves=0-1,2-4,1-2,4-5"));
    settle(&mut play, 4);
    assert_eq!(
        play.epilogue().plain(),
        "Your first move lost the game: it let Computer take km 2 to 4. You could have won."
    );
    assert_eq!(play.why().unwrap().to_string(), "lava?length=5&grid=1&step=2");
}

#[test]
fn the_mirror_explains_only_the_games_that_it_wins_for_first() {
    for (keys, explains) in [
        ("length=13", true),
        ("length=13&moves=6-7,2-4", true),
        ("length=6&grid=1", false),
        ("length=7&moves=0-1", false),
        ("length=7&players=3", false),
    ] {
        let figure = parsed(&format!("lava?{keys}"));
        assert_eq!(figure.end().is_explained_by("mirror"), explains, "{keys}");
        assert!(!figure.end().is_explained_by("atlas"));
    }
    let story = parsed("lava?length=13&moves=6-7,2-4").story();
    assert_eq!(story.moves(story.decisive_step()), ["6-7", "2-4", "9-11"]);
    assert_eq!(parsed("lava").story().key_steps(), [11, 4, 1, 0, 2, 3]);
}
