//! The checks that every scene must pass, for all test files.
#![allow(dead_code, reason = "each test file uses only some of these")]

pub mod sessions;
pub mod territory;

use perfect_play_figure::scene::{Font, Form, Scene, Size, TargetKind};
use perfect_play_figure::{Figure, Progress, Story, ViewState};

/// The page on a desktop and a phone, a presentation, an export, and the two smallest embeds.
pub const SIZES: [Size; 6] = [
    Size::new(1214.0, 440.0),
    Size::new(349.0, 400.0),
    Size::new(830.0, 340.0),
    Size::new(800.0, 420.0),
    Size::SMALLEST_WIDE,
    Size::SMALLEST_NARROW,
];
/// What fits in two lines of the page, with a little to spare.
const LONGEST_SENTENCE: usize = 240;

pub fn parsed(text: &str) -> Figure {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn settle(story: &mut dyn Story, step: usize) {
    while let Some(name) = story.wanted_data() {
        let path = format!("{}/../../www/{name}", env!("CARGO_MANIFEST_DIR"));
        story.receive_data(std::fs::read_to_string(path).ok().as_deref());
    }
    while story.think(step) != Progress::Done {}
}

pub fn sampled_steps(story: &dyn Story) -> Vec<usize> {
    let last = story.last_step();
    let chapters = story.chapters().into_iter().map(|chapter| chapter.start);
    (0..=last).step_by(last / 24 + 1).chain(chapters).chain([last]).collect()
}

pub fn check_scene(scene: &Scene, size: Size, context: &str) {
    assert_eq!(scene.size, size, "{context}");
    assert!(!scene.description.is_empty(), "{context}: no description");
    let mut keys: Vec<_> = scene.shapes.iter().map(|shape| (shape.key, &shape.form)).collect();
    keys.sort_by_key(|&(key, _)| key);
    for pair in keys.windows(2) {
        assert_ne!(pair[0].0, pair[1].0, "{context}: one key for {:?}", [pair[0].1, pair[1].1]);
    }
    let frame = size.frame().inset(-0.5, -0.5);
    let mut labels = Vec::new();
    for shape in &scene.shapes {
        let bounds = shape.form.bounds();
        let inside = frame.contains(bounds.at(0.0, 0.0)) && frame.contains(bounds.at(1.0, 1.0));
        assert!(inside, "{context}: out of frame: {:?}", shape.form);
        if let Form::Text { text, font, .. } = &shape.form {
            assert!(font.size >= Font::SMALLEST, "{context}: {text} is too small");
            let bounds = bounds.inset(0.3, 0.3);
            let clash = labels.iter().find(|(other, _)| bounds.overlaps(*other));
            assert!(clash.is_none(), "{context}: {text:?} overlaps {clash:?}");
            labels.push((bounds, text));
        }
    }
    for (index, target) in scene.targets.iter().enumerate() {
        assert!(!target.label.is_empty(), "{context}: target {} has no name", target.id);
        assert!(scene.targets[..index].iter().all(|other| other.id != target.id), "{context}");
        assert!(
            target.kind != TargetKind::Open || target.id.parse::<Figure>().is_ok(),
            "{context}"
        );
    }
    for table in &scene.tables {
        assert!(table.rows.iter().all(|row| row.len() == table.columns.len()), "{context}");
    }
}

pub fn check_step(story: &dyn Story, step: usize, state: &ViewState, figure: &Figure) {
    let sentence = story.sentence(step, state).plain();
    let length = sentence.chars().count();
    assert!((1..=LONGEST_SENTENCE).contains(&length), "{figure} step {step}: {sentence}");
    for size in SIZES {
        let context = format!("{figure} step {step} at {size:?} with {state:?}");
        check_scene(&story.scene(step, size, state), size, &context);
    }
}
