//! What lava and squares share: marks, worksheets, questions, and room for long words.

mod support;

use perfect_play_figure::scene::{Entrance, Scene, Size, Target, TargetKind};
use perfect_play_figure::{Action, Answers, Gesture, Opponent, Play, Reply, Story, ViewState};
use perfect_play_text::Language;
use support::territory::labels;
use support::{SIZES, check_scene, parsed, settle};

const PAPER: f32 = 860.0;

fn solved(figure: &str) -> Play {
    let mut play = Play::new(&parsed(figure));
    let step = play.last_step();
    settle(&mut play, step);
    play
}

fn board(play: &Play) -> Scene {
    play.scene(play.last_step(), SIZES[0], &ViewState::default())
}

fn marks(scene: &Scene) -> Vec<&Target> {
    scene.targets.iter().filter(|target| target.kind == TargetKind::Choose).collect()
}

#[test]
fn following_the_ticks_wins() {
    for figure in
        ["squares?size=8x8&side=2", "squares?size=5x3&sides=up-to", "lava?length=11&view=play"]
    {
        let mut play = solved(&format!("{figure}&show=moves"));
        while !play.is_over(play.last_step()) {
            let (step, scene) = (play.last_step(), board(&play));
            let tick = marks(&scene).into_iter().rfind(|mark| mark.label.contains(": wins"));
            let played = play.computers_move(step).unwrap_or_else(|| tick.unwrap().id.clone());
            play.make_move(step, &played).unwrap();
            settle(&mut play, step + 1);
        }
        assert_eq!(play.winner(), play.figure().side(), "{figure}");
    }
}

#[test]
fn a_tap_on_a_squares_mark_makes_that_move() {
    for figure in ["size=8x8&moves=3:3", "size=5x3&sides=up-to&moves=2:1:1"] {
        let play = solved(&format!("squares?{figure}&side=2&show=moves"));
        let scene = board(&play);
        assert!(marks(&scene).len() > 15);
        for mark in marks(&scene) {
            let tap = Gesture::Release { from: mark.area.center(), to: mark.area.center() };
            let action = play.gesture(1, SIZES[0], &mut ViewState::default(), tap);
            assert_eq!(action, Some(Action::Choose(mark.id.clone())));
        }
    }
}

#[test]
fn marks_that_do_not_fit_are_counted_and_the_winning_ones_stay() {
    let play = solved("squares?size=64x4&show=moves");
    let scene = board(&play);
    assert!(labels(&scene).contains(&"Only 190 of 256 moves fit, the best first"));

    let play = solved("lava?length=21&view=play&moves=10-11,2-4&show=moves");
    let scene = play.scene(2, Size::CRAMPED[1], &ViewState::default());
    assert!(labels(&scene).iter().any(|label| label.ends_with("moves fit, the best first")));
    for best in play.figure().solve().best.unwrap() {
        assert!(marks(&scene).iter().any(|mark| mark.id == best), "{best}");
    }
}

#[test]
fn without_the_proof_nothing_points_to_the_mirror() {
    for figure in [
        "lava?length=13&moves=6-7,2-4,9-11&side=2",
        "lava?length=13&moves=6-7,2-4",
        "squares?size=5x3&sides=up-to&moves=2:1:1,0:0:2,3:1:2&side=2",
    ] {
        let gives_away = |help| {
            let play = solved(&format!("{figure}&view=play&opponent=mirror&help={help}"));
            let (scene, step) = (board(&play), play.last_step());
            let sentence = play.sentence(step, &ViewState::default()).plain();
            let words = format!("{sentence} {scene:?}").to_lowercase();
            let flips =
                scene.shapes.iter().any(|shape| matches!(shape.entrance, Entrance::Flip(_)));
            flips || ["mirror", "force", "match", "copy"].iter().any(|word| words.contains(word))
        };
        assert_eq!(["full", "ask", "none"].map(gives_away), [true, false, false], "{figure}");
    }
}

#[test]
fn a_mirror_opponent_is_offered_only_where_there_is_a_mirror() {
    for (figure, has_mirror) in [
        ("lava", true),
        ("lava?players=3", false),
        ("squares", false),
        ("squares?sides=up-to", true),
    ] {
        assert_eq!(parsed(figure).opponents().contains(&Opponent::Mirror), has_mirror, "{figure}");
    }
}

#[test]
fn the_example_of_an_answer_is_a_legal_move_and_not_the_answer() {
    for figure in ["lava", "lava?length=3&grid=1", "squares?size=7x5&sides=up-to&view=mirror"] {
        let story = parsed(figure).story();
        for step in (0..6.min(story.last_step())).filter(|&step| story.question(step).is_some()) {
            let how = story.how_to_answer(step).unwrap().plain();
            let example = how.trim_end_matches('.').rsplit(' ').next().unwrap();
            let before = parsed(figure).with("moves", &story.moves(step - 1).join(",")).unwrap();
            assert!(before.end().duplicate().play(example).is_ok(), "{figure}: {how}");
            let is_right = story.check(step, example, &mut ViewState::default()) == Reply::Right;
            let is_only_move = before.moves().len() == 2 && figure.contains("length=3");
            assert_eq!(is_right, is_only_move, "{figure}: {how}");
        }
    }
}

#[test]
fn a_worksheet_gives_the_grid_the_turn_and_what_each_holds() {
    for view in ["play&opponent=human", "mirror"] {
        let story = parsed(&format!("lava?length=9&grid=1&moves=0-1,4-6&view={view}")).story();
        let task = story.exercise().task.plain();
        assert!(task.contains("every 1 km") && task.contains("First moves next"), "{task}");
        for answers in [Answers::Blank, Answers::Shown] {
            let scene = story.printed(PAPER, answers).unwrap();
            check_scene(&scene, scene.size, view);
            let labels = labels(&scene);
            assert!(labels.contains(&"Turn 3: up to 3 km"), "{view}: {labels:?}");
            assert!(labels.contains(&"Turn 2, Second: km 4 to 6"), "{view}: {labels:?}");
            assert!(labels.windows(2).any(|pair| pair == ["First", "1 km"]), "{view}: {labels:?}");
        }
    }
}

#[test]
fn a_mirror_worksheet_lists_seconds_moves_and_its_key_lists_all() {
    let listed = |story: &dyn Story, answers| {
        let scene = story.printed(PAPER, answers).unwrap();
        check_scene(&scene, scene.size, "on paper");
        assert!(scene.size.height <= 1050.0);
        labels(&scene).iter().filter(|label| label.starts_with("Turn")).count()
    };
    let story = parsed("lava").story();
    assert_eq!([listed(&*story, Answers::Blank), listed(&*story, Answers::Shown)], [4, 9]);
    assert_eq!(story.print_warning(), None);

    let story = parsed("squares?size=63x63&sides=up-to&view=mirror").story();
    assert_eq!(listed(&*story, Answers::Shown), 72);
    assert!(story.print_warning().unwrap().plain().ends_with("only the first 72."));
}

#[test]
fn long_names_and_a_long_language_fit_every_room() {
    let _language = Language::PSEUDO.enter();
    for (figure, players) in [
        ("lava?step=4", 2),
        ("lava?step=last", 2),
        ("lava?length=7&view=play&moves=3-4&side=2&show=moves", 2),
        ("lava?length=7&view=play&moves=3-4,0-2&hint=move", 2),
        ("lava?length=9&grid=1&players=6&moves=0-1,2-4", 6),
        ("lava?grid=1&players=6&view=atlas&step=1", 6),
        ("lava?players=6&view=crumbs&step=6", 6),
        ("lava?players=3&view=crumbs&step=4", 3),
        ("lava?view=atlas&step=1", 2),
        ("lava?view=atlas&step=2", 2),
        ("squares?size=7x5&sides=up-to&view=mirror&step=4", 2),
        ("squares?size=6x4&players=6&show=moves", 6),
        ("squares?players=6&view=atlas&step=1", 6),
    ] {
        let names = vec!["Wolfgang Amadeus Mozarts"; players].join(",");
        let figure = parsed(&format!("{figure}&names={names}"));
        let mut story = figure.story();
        let step = figure.step().min(story.last_step());
        story.stop_thinking();
        settle(&mut *story, step);
        let fitted =
            [296.0, 640.0, 900.0].map(|width| Some(Size::new(width, story.height(width)?)));
        let stages = [Size::new(700.0, 300.0), Size::new(345.0, 330.0)];
        for size in
            SIZES.into_iter().chain(Size::CRAMPED).chain(stages).chain(fitted.into_iter().flatten())
        {
            for answers in [Answers::Shown, Answers::Asking, Answers::Blank] {
                for focus in [None, Some("4:3:buttons".to_owned())] {
                    let scene = story.scene(
                        step,
                        size,
                        &ViewState { answers, focus, ..ViewState::default() },
                    );
                    check_scene(&scene, size, &format!("{figure} at {size:?}, {answers:?}"));
                }
            }
        }
    }
}
