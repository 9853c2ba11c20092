//! Helpers for the tests of lava and squares.

use super::{SIZES, check_scene, check_step, parsed, sampled_steps, settle};
use perfect_play_figure::scene::{Form, Key, Point, Rect, Scene};
use perfect_play_figure::{Action, Gesture, Hint, Opponent, Play, SplitMix64, Story, ViewState};

/// A step's sentence, once the search is through with it.
pub fn told(figure: &str, step: usize) -> String {
    let mut story = parsed(figure).story();
    let step = step.min(story.last_step());
    settle(&mut *story, step);
    story.sentence(step, &ViewState::default()).plain()
}

/// All the moves of a figure's story.
pub fn played_out(figure: &str) -> String {
    let story = parsed(figure).story();
    story.moves(story.last_step()).join(",")
}

pub fn refusal(figure: &str) -> String {
    figure.parse::<perfect_play_figure::Figure>().unwrap_err().to_string()
}

pub fn arrow(dx: i32, dy: i32, shift: bool) -> Gesture {
    Gesture::Arrow { dx, dy, shift }
}

/// What the last of `gestures` leads to, at the figure's step and a desktop's size.
pub fn perform(story: &dyn Story, step: usize, gestures: &[Gesture]) -> Option<Action> {
    let mut state = ViewState::default();
    gestures.iter().fold(None, |_, &gesture| story.gesture(step, SIZES[0], &mut state, gesture))
}

/// The move that `gestures` make in a game where a person is to move.
pub fn chosen(figure: &str, gestures: &[Gesture]) -> Option<String> {
    let play = Play::new(&parsed(&format!("{figure}&view=play&opponent=human")));
    match perform(&play, play.last_step(), gestures)? {
        Action::Choose(played) => Some(played),
        _ => None,
    }
}

/// A press and release, between two shares of the ground's width and height.
pub fn drag(figure: &str, from: (f32, f32), to: (f32, f32)) -> Option<String> {
    let play = Play::new(&parsed(&format!("{figure}&view=play&opponent=human")));
    let ground = ground(&play.scene(play.last_step(), SIZES[0], &ViewState::default()));
    let point = |(across, down)| -> Point { ground.at(across, down) };
    chosen(figure, &[Gesture::Release { from: point(from), to: point(to) }])
}

fn ground(scene: &Scene) -> Rect {
    scene.shapes.iter().find(|shape| shape.key == Key::new("ground")).unwrap().form.bounds()
}

pub fn labels(scene: &Scene) -> Vec<&str> {
    let texts = scene.shapes.iter().filter_map(|shape| match &shape.form {
        Form::Text { text, .. } => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

fn check_small_and_clean(story: &dyn Story, step: usize, state: &ViewState, text: &str) {
    check_step(story, step, state, &parsed(text));
    let scene = story.scene(step, SIZES[0], state);
    assert!(scene.shapes.len() <= 900, "{text} step {step}: {} shapes", scene.shapes.len());
    assert!(scene.targets.len() <= 200, "{text} step {step}");
}

/// Checks a sample of a story's steps, and returns its last.
pub fn check_story(text: &str) -> usize {
    let mut story = parsed(text).story();
    settle(&mut *story, 0);
    for step in sampled_steps(&*story) {
        check_small_and_clean(&*story, step, &ViewState::default(), text);
    }
    let moves = story.moves(story.last_step()).join(",");
    assert!(parsed(text).with("moves", &moves).is_ok(), "{text}");
    story.last_step()
}

/// Plays up to `moves` random moves with no search, and checks the board with every aid on the way.
pub fn check_random_play(text: &str, moves: usize) {
    let mut play = Play::new(&parsed(&format!("{text}&view=play&opponent=human")));
    let mut random = SplitMix64::new(7);
    for step in 0..moves {
        if play.is_over(step) {
            return;
        }
        let played = play.figure().end().choose(Opponent::Random, &mut random).played;
        if step < 4 || step % 50 == 0 {
            for (hint, all_moves) in [(Hint::Idea, false), (Hint::Move, true)] {
                (play.hint, play.all_moves) = (hint, all_moves);
                for focus in [None, Some(played.clone())] {
                    check_small_and_clean(
                        &play,
                        step,
                        &ViewState { focus, ..ViewState::default() },
                        text,
                    );
                }
            }
        }
        play.make_move(step, &played).unwrap();
    }
}

/// Plays by random gestures, on and off the board. Whatever they choose must be legal.
pub fn check_random_gestures(text: &str) {
    let mut play = Play::new(&parsed(&format!("{text}&view=play&opponent=human")));
    let (mut random, mut state) = (SplitMix64::new(11), ViewState::default());
    for size in SIZES.into_iter().cycle().take(400) {
        let mut between =
            |least: f32, most: f32| least + random.below((most - least) as u64) as f32;
        let mut point =
            || Point::new(between(-40.0, size.width + 40.0), between(-40.0, size.height));
        let (from, to) = (point(), point());
        let gesture = match random.below(12) as i32 {
            0 => Gesture::Confirm,
            1 => Gesture::Release { from, to },
            2 => Gesture::Release { from, to: from },
            3 => Gesture::Hover(from),
            key => arrow([1, -1, 0, 0][key as usize % 4], [0, 0, 1, -1][key as usize % 4], key > 7),
        };
        let step = play.last_step();
        if let Some(Action::Choose(played)) = play.gesture(step, size, &mut state, gesture) {
            play.make_move(step, &played).unwrap_or_else(|error| panic!("{text}: {error}"));
        }
        if let Some(draft) = &state.focus {
            assert!(play.figure().end().duplicate().play(draft).is_ok(), "{text}: {draft}");
        }
        check_scene(&play.scene(play.last_step(), size, &state), size, text);
    }
    assert!(play.last_step() > 0, "{text}");
}
