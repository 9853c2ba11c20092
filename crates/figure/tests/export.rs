//! Exports: their frames, and the colours that a GIF gets.

use perfect_play_figure::export::{Delta, Export, Look, MOST_STEPS, Patch, Subject};
use perfect_play_figure::scene::Raster;
use perfect_play_figure::{Error, Progress, SplitMix64};

fn prepared(figure: &str, steps: &str) -> Result<Export, Error> {
    let subject = Subject::Steps(steps.parse()?);
    let mut export = Export::new(&figure.parse()?, subject, Look::default())?;
    while export.prepare()? != Progress::Done {}
    Ok(export)
}

#[test]
fn an_animation_moves_between_the_pictures_of_its_steps() {
    let mut export = prepared("nim?piles=8,6,3", "0..2").unwrap();
    let frames: Vec<_> =
        (0..export.frames()).map(|at| export.frame(at, Raster::data_url)).collect();
    let held: Vec<usize> = (0..frames.len()).filter(|&at| frames[at].delay > 50).collect();
    assert_eq!(held, [0, 9, 18]);
    assert!(frames[3].svg != frames[0].svg && frames[3].svg != frames[9].svg);
}

#[test]
fn a_range_past_the_end_is_the_last_step() {
    assert_eq!(prepared("nim?piles=8,6,3", "900..").unwrap().frames(), 1);
}

#[test]
fn a_long_story_takes_strides_but_a_long_range_is_refused() {
    let figure = "coins?random=200";
    assert!((2..MOST_STEPS).contains(&prepared(figure, "").unwrap().frames()));
    assert_eq!(prepared(figure, "1..400").unwrap().frames(), MOST_STEPS);
    let refusal = prepared(figure, "1..401").err().unwrap();
    assert!(refusal.message().contains("401 steps"), "{refusal}");
}

#[test]
fn a_patch_is_the_box_around_what_changed() {
    let mut pixels = [[u8::MAX; 4]; 5 * 4];
    let mut delta = Delta::default();
    assert_eq!(delta.patch(pixels.as_flattened(), 5).area, [0, 0, 5, 4]);
    assert_eq!(delta.patch(pixels.as_flattened(), 5).pixels, [Patch::UNCHANGED]);
    pixels[5 + 3] = [9, 8, 7, u8::MAX];
    pixels[2 * 5 + 2] = pixels[5 + 3];
    let patch = delta.patch(pixels.as_flattened(), 5);
    assert_eq!((patch.area, patch.pixels), ([2, 1, 2, 2], vec![0, 1, 1, 0]));
    assert_eq!(patch.palette[3..6], [9, 8, 7]);
}

#[test]
fn flat_fills_stay_exact_among_thousands_of_colours() {
    let mut random = SplitMix64::new(1);
    let fills = [[0xFF, 0xFF, 0xFF, 0xFF], [0xF6, 0xF5, 0xF0, 0xFF], [0xFF, 0xF8, 0xE1, 0xFF]];
    let noise = (0..3000).map(|_| (random.next_u64() as u32 | 0xFF << 24).to_le_bytes());
    let pixels: Vec<[u8; 4]> = noise.chain(fills.repeat(9000)).collect();
    let patch = Delta::default().patch(pixels.as_flattened(), 100);
    assert!(!patch.pixels.contains(&Patch::UNCHANGED));
    for (pixel, &index) in pixels.iter().zip(&patch.pixels).skip(3000) {
        assert_eq!(patch.palette[3 * usize::from(index)..][..3], pixel[..3]);
    }
}
