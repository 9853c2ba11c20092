//! How Burning Coins looks: its board, its colours, and its pictures on small screens.

mod support;

use perfect_play_figure::scene::{Color, Form, Point, Rect, Scene, Size, TargetKind};
use perfect_play_figure::session::{Command, Options, Session, Tick};
use perfect_play_figure::{Answers, FRONT_DOOR, Gesture, Hint, Play, SHOWCASES, Story, ViewState};
use perfect_play_text::Language;
use support::territory::labels;
use support::{SIZES, check_scene, parsed, sampled_steps, settle};

/// A phone, upright and sideways.
const PHONES: [Size; 2] = [Size::new(359.0, 340.0), Size::new(650.0, 220.0)];
/// The board on the front door.
const DOORS: [Size; 3] =
    [Size::new(680.0, 290.0), Size::new(344.0, 290.0), Size::new(296.0, 290.0)];
const LONG_NAMES: &str = "names=Wilhelmina Wolfensberger,Maximilian Mummenschanzs";

fn drawn(figure: &str, size: Size) -> Scene {
    let figure = parsed(figure);
    let mut story = figure.story();
    let step = figure.step().min(story.last_step());
    settle(&mut *story, step);
    story.scene(step, size, &ViewState::default())
}

/// Each text with its box.
fn texts(scene: &Scene) -> impl Iterator<Item = (&str, Rect)> {
    scene.shapes.iter().filter_map(|shape| match &shape.form {
        Form::Text { text, .. } => Some((text.as_str(), shape.form.bounds())),
        _ => None,
    })
}

/// The texts that stand on a box filled with `color`, in drawing order.
fn texts_on(scene: &Scene, color: Color) -> Vec<&str> {
    let boxes = scene.shapes.iter().filter(|shape| matches!(shape.form, Form::Rect { .. }));
    let boxes: Vec<_> = boxes.filter(|shape| shape.fill == Some(color)).collect();
    let is_on = |area: Rect| boxes.iter().any(|shape| shape.form.bounds().contains(area.center()));
    texts(scene).filter(|text| is_on(text.1)).map(|text| text.0).collect()
}

#[test]
fn the_three_cells_read_have_the_same_colours_in_table_and_formula() {
    for layout in ["pyramid", "grid"] {
        for size in [SIZES[0], PHONES[0], PHONES[1]] {
            let scene = drawn(&format!("coins?step=29&layout={layout}"), size);
            // Each is once in the table, and the middle one serves both ends.
            let read = [3, 2, 1].map(|hue| texts_on(&scene, Color::Hue(hue)));
            assert_eq!(read, [vec!["13"; 2], vec!["9"; 3], vec!["12"; 2]], "{layout} {size:?}");
        }
    }
}

#[test]
fn no_line_crosses_a_number() {
    for keys in
        ["", "layout=grid", "random=12", "random=30", "view=memo", "view=tree", "view=shortcut"]
    {
        let story = parsed(&format!("coins?{keys}")).story();
        for (step, size) in
            sampled_steps(&*story).into_iter().zip([SIZES[0], PHONES[0]].into_iter().cycle())
        {
            let scene = story.scene(step, size, &ViewState::default());
            for shape in scene.shapes.iter().filter(|shape| shape.fill.is_none()) {
                let Form::Path { points, .. } = &shape.form else { continue };
                let along = |ends: &[_]| -> Vec<_> {
                    let [from, to]: [Point; 2] = [ends[0], ends[1]];
                    (0..=20u8).map(|share| from.towards(to, f32::from(share) / 20.0)).collect()
                };
                let line: Vec<_> = points.windows(2).flat_map(along).collect();
                let crossed = texts(&scene)
                    .find(|text| line.iter().any(|&at| text.1.inset(0.5, 1.5).contains(at)));
                assert_eq!(crossed, None, "{keys} step {step} at {size:?}");
            }
        }
    }
}

#[test]
fn the_name_of_an_end_keeps_clear_of_its_coin() {
    for size in SIZES {
        let scene = drawn("coins?step=29", size);
        let name = texts(&scene).find(|text| text.0 == "Right").unwrap().1.inset(-4.0, 0.0);
        let mut coins = scene.shapes.iter().filter(|shape| shape.fill == Some(Color::Coin));
        assert!(!coins.any(|coin| coin.form.bounds().overlaps(name)), "{size:?}");
    }
}

#[test]
fn every_view_fits_a_phone_and_its_own_height_with_long_names_and_long_words() {
    let asking = ViewState { answers: Answers::Asking, ..ViewState::default() };
    let views = ["table", "table&color=lead&layout=grid", "memo", "tree", "shortcut"];
    for (language, view) in [Language::ENGLISH, Language::PSEUDO]
        .into_iter()
        .flat_map(|language| views.map(|view| (language, view)))
    {
        let _language = language.enter();
        let story = parsed(&format!("coins?view={view}&{LONG_NAMES}")).story();
        let own = [320.0, 640.0].map(|width| Size::new(width, story.height(width).unwrap()));
        for step in sampled_steps(&*story) {
            let state =
                if story.question(step).is_some() { &asking } else { &ViewState::default() };
            for size in [PHONES, own, Size::CRAMPED].concat() {
                check_scene(
                    &story.scene(step, size, state),
                    size,
                    &format!("{view} step {step} at {size:?}"),
                );
            }
        }
    }
}

#[test]
fn every_puzzle_has_two_ends_that_a_finger_can_hit_and_never_move() {
    let _language = Language::PSEUDO.enter();
    for rung in SHOWCASES[0].ladder {
        let mut play = Play::new(&parsed(&format!(
            "{}&view=play&help=ask&opponent=human&{LONG_NAMES}",
            rung.figure
        )));
        let count = play.figure().value("row").split(',').count();
        let own = Size::new(640.0, play.height(640.0).unwrap());
        let sizes = [&DOORS[..], &PHONES, &Size::CRAMPED, &[own, SIZES[0]]].concat();
        let right_end = |play: &Play, size| {
            play.scene(play.last_step(), size, &ViewState::default()).targets[1].area
        };
        let at_first: Vec<_> = sizes.iter().map(|&size| right_end(&play, size)).collect();
        for step in 0.. {
            for (&size, &at_first) in sizes.iter().zip(&at_first) {
                let scene = play.scene(step, size, &ViewState::default());
                check_scene(&scene, size, &format!("{} at {size:?}", play.figure()));
                for target in &scene.targets {
                    assert_eq!(target.kind, TargetKind::Choose);
                    // The last small coins at the very edge of the frame have to share the room.
                    let is_cornered = step + 3 >= count && target.area.right() > size.width - 0.1;
                    assert!(
                        target.area.height >= 44.0 && (target.area.width > 43.9 || is_cornered)
                    );
                }
                if let [left, right] = &scene.targets[..] {
                    assert!((right.area.right() - at_first.right()).abs() < 0.1);
                    assert!(
                        !left.area.inset(0.1, 0.0).overlaps(right.area),
                        "{} at {size:?}",
                        play.figure()
                    );
                }
            }
            if play.make_move(step, "L").is_err() {
                break;
            }
        }
    }
}

#[test]
fn with_no_proof_a_won_end_looks_and_sounds_like_a_lost_one() {
    // The right end wins the first row, and the left end the second.
    let [one, other] = ["5,9,1,4", "5,1,9,4"].map(|row| {
        let play = Play::new(&parsed(&format!("coins?row={row}&view=play&help=none")));
        let mut scene = play.scene(0, SIZES[0], &ViewState::default());
        assert_eq!(
            scene.description,
            format!(
                "The row, from position 1: {}. You hold 0, and Computer holds 0.",
                row.replace(',', "; ")
            )
        );
        scene.shapes.retain(
            |shape| !matches!(&shape.form, Form::Text { text, .. } if text == "1" || text == "9"),
        );
        (scene.shapes, scene.targets, scene.tables, play.sentence(0, &ViewState::default()))
    });
    assert_eq!(one, other);
}

#[test]
fn the_front_door_asks_for_no_more_height_than_it_gets() {
    let story = parsed(FRONT_DOOR).story();
    assert!(DOORS.iter().all(|door| story.height(door.width).unwrap() <= door.height));
}

#[test]
fn a_hint_rings_only_the_best_end() {
    let mut play = Play::new(&parsed(FRONT_DOOR));
    play.hint = Hint::Move;
    let scene = play.scene(0, DOORS[0], &ViewState::default());
    let rings = scene.shapes.iter().filter(|shape| shape.stroke == Some(Color::Good));
    let ringed =
        rings.map(|ring| texts(&scene).find(|text| ring.form.bounds().overlaps(text.1)).unwrap().0);
    assert_eq!(ringed.collect::<Vec<_>>(), ["4"]);
}

#[test]
fn a_loss_points_at_its_coins_and_only_a_persons_win_is_celebrated() {
    let (lost, won) =
        (format!("{FRONT_DOOR}&moves=L,L,R,R,R,L"), format!("{FRONT_DOOR}&moves=R,L,L,R,L,L"));
    let in_row = |figure: &str| texts_on(&drawn(figure, DOORS[1]), Color::Coin)[6..].join(" ");
    assert_eq!(in_row(&lost), "6 10");
    assert_eq!(in_row(&lost.replace("help=ask", "help=none")), "");
    let has_star = |figure: &str| {
        let mut shapes = drawn(figure, DOORS[1]).shapes.into_iter();
        shapes.any(|shape| {
            shape.fill == Some(Color::CoinInk) && matches!(shape.form, Form::Path { .. })
        })
    };
    assert_eq!(
        [&won, &lost, &lost.replace("help=ask", "help=none")].map(|figure| has_star(figure)),
        [true, false, false]
    );
    for size in DOORS.into_iter().chain(Size::CRAMPED) {
        for figure in [&lost, &won, &format!("{lost}&{LONG_NAMES}")] {
            check_scene(&drawn(figure, size), size, figure);
        }
    }
}

#[test]
fn autoplay_fills_each_base_row_in_one_stride_that_can_be_read() {
    let mut session = Session::new(&parsed("coins"), Options::default());
    session.run(Command::Play);
    for step in [8, 15, 16, 17] {
        assert_eq!(session.pending_tick(), Some(Tick::Step));
        session.run(Command::Tick);
        assert_eq!(session.step(), step);
    }
}

#[test]
fn a_large_table_opens_on_cells_and_says_what_will_happen() {
    let session = Session::new(&parsed("coins?random=2500"), Options::default());
    assert!(session.sentence().plain().contains("3,126,250 cells"));
    assert!(labels(&session.scene(SIZES[0])).contains(&"2 coins"));
}

/// The full table of 2,500 coins, and a way to tap it.
struct HeatMap(Session);

impl HeatMap {
    fn new() -> Self {
        let mut session =
            Session::new(&parsed("coins?random=2500&step=3126250"), Options::default());
        session.run(Command::StopThinking);
        Self(session)
    }

    fn area(&self) -> Rect {
        self.0.scene(SIZES[0]).targets[0].area
    }

    fn tap(&mut self, at: Point) {
        self.0.run(Command::Gesture(SIZES[0], Gesture::Release { from: at, to: at }));
    }

    /// The first row and column that can be read, if any can.
    fn corner(&self) -> Option<[String; 2]> {
        let table = self.0.scene(SIZES[0]).tables.pop()?;
        Some([table.rows[0][0].clone(), table.columns[1].clone()])
    }
}

#[test]
fn taps_zoom_in_by_steps_and_a_button_leads_back_out() {
    let mut map = HeatMap::new();
    let (area, whole) = (map.area(), map.0.scene(SIZES[0]).raster);
    map.tap(area.at(0.5, 0.6));
    assert_eq!(map.corner(), None);
    (0..3).for_each(|_| map.tap(area.at(0.5, 0.6)));
    assert!(map.corner().is_some());
    (0..4).for_each(|_| map.tap(area.at(0.0, 0.0).shifted(22.0, 22.0)));
    assert_eq!(map.0.scene(SIZES[0]).raster, whole);
}

#[test]
fn the_small_map_moves_the_view() {
    let mut map = HeatMap::new();
    map.0.run(Command::Gesture(SIZES[0], Gesture::Confirm));
    let small = map.0.scene(SIZES[0]).raster.unwrap().area;
    map.tap(small.at(0.5, 0.8));
    let [row, column] = map.corner().unwrap();
    let number = |text: &str| {
        text.replace(|letter: char| !letter.is_ascii_digit(), "").parse::<i32>().unwrap()
    };
    // Four fifths of the way down, runs have 500 coins, and the middle one starts at 1,000.
    assert!(
        (number(&row) - 500).abs() < 10 && (number(&column) - 1000).abs() < 10,
        "{row} {column}"
    );
}

#[test]
fn sentence_and_formula_follow_the_pointer_together() {
    let mut map = HeatMap::new();
    let area = map.area();
    map.tap(area.at(0.5, 0.6));
    let tapped = map.0.sentence();
    map.0.run(Command::Gesture(SIZES[0], Gesture::Hover(area.at(0.4, 0.8))));
    let scene = map.0.scene(SIZES[0]);
    let heading =
        labels(&scene).into_iter().find_map(|text| text.strip_suffix(": which end is better?"));
    assert_ne!(map.0.sentence(), tapped);
    assert!(map.0.sentence().plain().contains(&heading.unwrap().to_lowercase()));
}
