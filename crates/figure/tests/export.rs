//! Exports: their frames, and the colours that a GIF gets.

use perfect_play_figure::export::{Delta, Export, Look, MOST_STEPS, Options, Patch, Subject};
use perfect_play_figure::scene::{Font, Raster, Rgb, timing};
use perfect_play_figure::{Error, Figure, GAMES, Progress, Sentence, SplitMix64, ViewState};
use perfect_play_text::Language;

fn prepared(figure: &str, steps: &str) -> Result<Export, Error> {
    prepared_with(figure, Subject::Steps(steps.parse()?), 800, |_| ())
}

fn prepared_with(
    figure: &str,
    subject: Subject,
    width: usize,
    choose: impl FnOnce(&mut Options),
) -> Result<Export, Error> {
    let (look, mut options) = (Look { width, ..Look::default() }, Options::default());
    choose(&mut options);
    let mut export = Export::with_options(&figure.parse()?, subject, look, options)?;
    while export.prepare()? != Progress::Done {}
    Ok(export)
}

fn whole_story() -> Subject {
    Subject::Steps(Default::default())
}

/// Each line of a frame's title and caption, as its runs of text, with whether each is bold.
fn lines(svg: &str) -> Vec<Vec<(String, bool)>> {
    let run = |tspan: &str| {
        let (attributes, text) = tspan.split_once('>').unwrap();
        (text.split('<').next().unwrap().to_owned(), attributes.contains("bold"))
    };
    let texts = svg.split("<text").filter(|text| text.contains("<tspan"));
    texts.map(|text| text.split("<tspan").skip(1).map(run).collect()).collect()
}

fn words(svg: &str) -> String {
    lines(svg).into_iter().flatten().map(|(text, _)| text).collect()
}

#[test]
fn ten_seconds_keep_the_key_steps_and_every_sentence_can_be_read() {
    for game in GAMES {
        let mut export = prepared_with(game.name, whole_story(), 800, |options| {
            options.seconds = Some(10.0);
        })
        .unwrap();
        let shown: Vec<usize> = export.held_frames().into_iter().map(|(step, _)| step).collect();
        for key in export.story().key_steps().into_iter().take(6) {
            assert!(shown.contains(&key), "{}: {key} is not among {shown:?}", game.name);
        }
        let frames: Vec<(String, u16)> = (0..export.frames())
            .map(|at| export.frame(at, Raster::data_url))
            .map(|frame| (words(&frame.svg), frame.delay))
            .collect();
        assert_eq!(frames.iter().map(|(_, delay)| delay).sum::<u16>(), 1000, "{}", game.name);
        let last = export.range().last;
        assert_eq!(frames.last().unwrap().0, export.sentence(last).plain());
        for run in frames.chunk_by(|a, b| a.0 == b.0).filter(|run| !run[0].0.is_empty()) {
            let time: u128 = run.iter().map(|(_, delay)| 10 * u128::from(*delay)).sum();
            let needed = timing::reading(&Sentence::literal(&run[0].0));
            assert!(time >= needed.as_millis(), "{time} ms for {}", run[0].0);
        }
    }
}

#[test]
fn a_clip_lasts_as_long_as_asked_and_shows_both_ends() {
    for (figure, last) in
        [("coins?row=8,15,3,7", 5), ("coins?random=60", 900), ("nim?view=play", 0)]
    {
        for seconds in [1.0, 2.4, 30.0, 600.0] {
            let subject = Subject::Steps(format!("0..{last}").parse().unwrap());
            let export = prepared_with(figure, subject, 800, |options| {
                (options.seconds, options.video) = (Some(seconds), true);
            })
            .unwrap();
            let held = export.held_frames();
            assert!((export.seconds() - seconds).abs() < 0.001, "{figure} in {seconds} s");
            assert_eq!((held[0].0, held[held.len() - 1].0), (0, last));
        }
    }
}

#[test]
fn a_game_of_450_moves_takes_strides() {
    let game = format!("nim?piles=450&view=play&moves={}", ["1:1"; 450].join(","));
    let held = prepared(&game, "").unwrap().held_frames();
    assert!((100..MOST_STEPS).contains(&held.len()), "{}", held.len());
    assert_eq!((held[0].0, held[held.len() - 1].0), (0, 450));
}

#[test]
fn no_caption_runs_off_a_narrow_picture() {
    for language in [Language::ENGLISH, Language::PSEUDO] {
        let _language = language.enter();
        let figure = "nim?piles=8,6,3&names=Wilhelmina+Wollstone,Maximilian";
        let mut export = prepared_with(figure, whole_story(), 320, |_| ()).unwrap();
        for (step, index) in export.held_frames() {
            for line in lines(&export.frame(index, Raster::data_url).svg) {
                let width = |(text, bold): &(String, bool)| {
                    Font { bold: *bold, ..Font::new(17.0) }.width(text)
                };
                assert!(line.iter().map(width).sum::<f32>() < 320.0 - 14.0, "{step}: {line:?}");
            }
        }
    }
}

#[test]
fn the_authors_title_names_and_colours_reach_a_file_of_any_shape() {
    for pixels in [(1280, 720), (720, 720), (720, 1280), (300, 4000), (4000, 150)] {
        let figure = "nim?piles=8,6,3&step=last&names=Ada,%3Cb%3E";
        let mut export = prepared_with(figure, Subject::Step, pixels.0, |options| {
            (options.height, options.title) = (Some(pixels.1), "Who *wins*? <Nim>".to_owned());
            options.palette.background = Some(Rgb(0x1C100B));
            options.palette.players[0] = Some(Rgb(0xFFD23F));
        })
        .unwrap();
        let svg = export.frame(0, Raster::data_url).svg;
        assert_eq!(export.pixels(), pixels);
        assert!(words(&svg).starts_with("Who *wins*? &lt;Nim&gt;") && !svg.contains("<b>"));
        assert!(svg.contains(r##"fill="#1c100b""##));
        assert!(
            svg.contains(r##"<tspan fill="#ffd23f" font-weight="bold">Ada"##),
            "{}",
            words(&svg)
        );
    }
}

#[test]
fn a_waiting_question_is_exported_without_its_answer() {
    let figure: Figure = "coins?row=8,15,3,7".parse().unwrap();
    let story = figure.story();
    let step = (0..=story.last_step()).find(|&step| story.question(step).is_some()).unwrap();
    let asking = format!("{figure}&step={step}&quiz=asking");
    let export = prepared_with(&asking, Subject::Step, 800, |_| ()).unwrap();
    let scene = export.scene(step);
    assert_eq!(Some(export.sentence(step)), story.question(step));
    assert_ne!(scene, story.scene(step, scene.size, &ViewState::default()));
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
