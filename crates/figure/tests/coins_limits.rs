//! Burning Coins at its limits: the longest rows, the largest coins, and every zoom.

mod support;

use perfect_play_figure::scene::{Form, Point, Scene, Size, TargetKind};
use perfect_play_figure::{
    Action, Answers, Figure, Gesture, Hint, Play, Progress, SplitMix64, Story, ViewState,
};
use support::{SIZES, check_scene, check_step, parsed, settle};

/// `count` coins, each of ten digits and either sign.
fn huge(count: usize) -> String {
    let mut random = SplitMix64::new(count as u64);
    let mut coin = || {
        (9_000_000_000 + random.below(1_000_000_001) as i64)
            * if random.below(4) == 0 { 1 } else { -1 }
    };
    format!("row={}", (0..count).map(|_| coin().to_string()).collect::<Vec<_>>().join(","))
}

fn rows() -> Vec<String> {
    let mut rows: Vec<_> =
        [1, 2, 12, 17, 60].iter().map(|count| format!("random={count}")).collect();
    rows.extend([1, 12, 61].map(huge));
    rows.extend(
        ["row=0,0,0,0", "row=-1,-1,-1", "row=999,-1000,12345,5,700", "row=1,2&moves=L,L"]
            .map(String::from),
    );
    rows
}

fn check_lean(story: &dyn Story, step: usize, state: &ViewState, figure: &Figure) {
    check_step(story, step, state, figure);
    for size in [Size::new(720.0, 560.0), Size::new(500.0, 600.0), Size::new(1850.0, 800.0)] {
        let scene = story.scene(step, size, state);
        check_scene(&scene, size, &format!("{figure} step {step} at {size:?}"));
        assert!(scene.shapes.len() <= 900 && scene.targets.len() <= 200, "{figure} step {step}");
    }
}

fn check_story(figure: &Figure, samples: usize) {
    let story = figure.story();
    let last = story.last_step();
    for step in (0..=last).step_by(last / samples + 1).chain(last.saturating_sub(3)..=last) {
        check_lean(&*story, step, &ViewState::default(), figure);
    }
    let asked = (0..=last.min(200)).filter(|&step| story.question(step).is_some());
    for step in asked.take(3) {
        check_lean(
            &*story,
            step,
            &ViewState { answers: Answers::Asking, ..ViewState::default() },
            figure,
        );
    }
    check_lean(
        &*story,
        story.exercise().step,
        &ViewState { answers: Answers::Blank, ..ViewState::default() },
        figure,
    );
}

#[test]
fn every_view_draws_awkward_rows() {
    for row in rows() {
        for view in ["table", "table&layout=grid&color=lead", "memo", "tree", "shortcut"] {
            check_story(&parsed(&format!("coins?{row}&view={view}")), 3);
        }
    }
}

#[test]
fn every_view_draws_the_longest_row() {
    for view in ["table", "table&layout=grid&color=move", "memo", "tree", "shortcut"] {
        check_story(&parsed(&format!("coins?{}&view={view}", huge(5000))), 2);
    }
}

#[test]
fn both_ends_of_any_row_can_be_played() {
    for row in rows().into_iter().chain([huge(5000)]) {
        let mut play = Play::new(&parsed(&format!("coins?{row}&view=play&opponent=human")));
        for step in play.last_step()..3 {
            settle(&mut play, step);
            for (hint, proof) in [(Hint::None, true), (Hint::Move, false)] {
                (play.hint, play.proof, play.all_moves) = (hint, proof, !proof);
                check_lean(&play, step, &ViewState::default(), play.figure());
                let best = play.figure().solve().best.unwrap();
                for size in SIZES {
                    let targets = play.scene(step, size, &ViewState::default()).targets;
                    assert!(best.iter().all(|end| targets.iter().any(|target| target.id == *end)));
                }
            }
            if play.make_move(step, "R").is_err() {
                break;
            }
        }
    }
}

fn shows(scene: &Scene, wanted: &str) -> bool {
    scene
        .shapes
        .iter()
        .any(|shape| matches!(&shape.form, Form::Text { text, .. } if text == wanted))
}

#[test]
fn twelve_coins_show_their_whole_table_on_a_desktop() {
    for row in ["random=12".to_owned(), huge(12)] {
        let scene =
            parsed(&format!("coins?{row}")).story().scene(78, SIZES[0], &ViewState::default());
        assert_eq!(
            scene.targets.iter().filter(|target| target.kind == TargetKind::Look).count(),
            78
        );
    }
}

#[test]
fn autoplay_crosses_the_largest_table_in_a_wave() {
    let story = parsed("coins?random=5000").story();
    let steps = std::iter::successors(Some(0), |&step| {
        (step < story.last_step()).then(|| story.stride(step))
    });
    let steps: Vec<_> = steps.take(200).collect();
    assert!(steps.is_sorted_by(|a, b| a < b) && steps.contains(&12_502_500));
    assert_eq!(steps.last(), Some(&12_507_500));
}

#[test]
fn a_window_on_a_pyramid_reads_by_length_and_first_position() {
    let figure = parsed("coins?random=40");
    let table = &figure.story().scene(300, SIZES[0], &ViewState::default()).tables[0];
    let column = table.columns.iter().position(|name| name == "s = 8").unwrap();
    let row = table.rows.iter().find(|row| row[0] == "9 coins").unwrap();
    let coins = figure.value("row").split(',').skip(7).take(9).collect::<Vec<_>>().join(" ");
    let value = parsed(&format!("coins?row={coins}")).solve().totals.unwrap()[0];
    assert_eq!(row[column..=column + 1], [value.to_string(), "empty".to_owned()]);
}

#[test]
fn zooming_keeps_its_cell_and_ends_at_its_number() {
    for layout in ["pyramid", "grid"] {
        let figure = parsed(&format!("coins?random=1000&layout={layout}"));
        let (story, size, mut state) = (figure.story(), SIZES[0], ViewState::default());
        let step = story.last_step();
        // Well inside a cell of either layout: on a border, rounding may pick either side.
        let at = story.scene(step, size, &state).targets[0].area.at(0.60025, 0.4505);
        story.gesture(step, size, &mut state, Gesture::Hover(at));
        let cell = state.focus.clone().unwrap();
        for _ in 0..12 {
            story.gesture(step, size, &mut state, Gesture::Zoom { at, factor: 2.0 });
        }
        story.gesture(step, size, &mut state, Gesture::Hover(at));
        assert_eq!(state.focus.as_ref(), Some(&cell));

        // The cell's number is the first player's total on just those coins.
        let (first, last) = cell.split_once('-').unwrap();
        let row = figure.value("row");
        let coins = &row.split(',').collect::<Vec<_>>()
            [first.parse::<usize>().unwrap() - 1..last.parse().unwrap()];
        let value = parsed(&format!("coins?row={}", coins.join(" "))).solve().totals.unwrap()[0];
        let value = perfect_play_figure::number::whole(value);
        assert!(story.scene(step, size, &state).tables[0].rows.concat().contains(&value));
        assert!(shows(&story.scene(step, size, &state), &value));
        assert!(story.sentence(step, &state).plain().ends_with(&format!("is {value}.")));
    }
}

#[test]
fn any_gestures_leave_a_clean_picture() {
    let mut random = SplitMix64::new(7);
    for keys in [
        "random=30",
        "random=700&layout=grid&color=move",
        &huge(200),
        "random=50&view=memo",
        "random=90&view=play&moves=L",
    ] {
        let figure = parsed(&format!("coins?{keys}"));
        let story = figure.story();
        for size in [SIZES[0], SIZES[5]] {
            let (step, mut state) = (story.last_step() * 9 / 10, ViewState::default());
            for _ in 0..60 {
                let at = Point::new(random.below(700) as f32, random.below(400) as f32);
                let [dx, dy] = [0; 2].map(|_| random.below(3) as i32 - 1);
                let gesture = match random.below(7) {
                    0 => Gesture::Drag { from: at, to: at, by: at.shifted(-350.0, -200.0) },
                    1 | 2 => {
                        Gesture::Zoom { at, factor: [0.3, 1.1, 2.5][random.below(3) as usize] }
                    }
                    3 => Gesture::Release { from: at, to: at },
                    4 => Gesture::Confirm,
                    _ => Gesture::Arrow { dx, dy, shift: dx == dy },
                };
                let action = story.gesture(step, size, &mut state, gesture);
                assert!(
                    matches!(action, Some(Action::Say(_)))
                        || !matches!(gesture, Gesture::Arrow { .. })
                );
                check_scene(
                    &story.scene(step, size, &state),
                    size,
                    &format!("{figure} with {state:?}"),
                );
            }
        }
    }
}

#[test]
fn the_largest_table_fills_in_slices_and_ends_as_if_filled_at_once() {
    let state = ViewState::default();
    for keys in ["step=1", "step=9000000", "step=last", "view=play&moves=L"] {
        let open = || parsed(&format!("coins?random=5000&{keys}"));
        let (at_once, mut sliced) = (open().story(), open().story());
        let step = open().step().min(sliced.last_step());
        let mut slices = 1;
        while let Progress::Working(_) = sliced.think(step) {
            if slices == 1 {
                // Were any of this to finish the table, there would be no more slices to count.
                check_scene(&sliced.scene(step, SIZES[1], &state), SIZES[1], keys);
                assert!(!sliced.sentence(step, &state).plain().is_empty());
                assert!(at_once.moves(step).starts_with(&sliced.moves(step)));
            }
            slices += 1;
        }
        assert!(slices >= 12, "{keys}: {slices}");
        assert_eq!(sliced.scene(step, SIZES[1], &state), at_once.scene(step, SIZES[1], &state));
        assert_eq!(sliced.moves(step), at_once.moves(step));
    }
}
