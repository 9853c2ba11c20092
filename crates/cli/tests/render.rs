//! `perfect-play render`, run as a process. Its files are decoded and their content checked.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use perfect_play_figure::scene::{Color, Theme};
use perfect_play_figure::{Figure, GAMES, ViewState};
use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree::Document;
use tempfile::tempdir;

const COINS: &str = "coins?row=8,15,3,7";

fn command(figure: &str, file: &Path, options: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_perfect-play"));
    command.args(["render", figure, "-o"]).arg(file).args(options.split_whitespace());
    command
}

fn run(figure: &str, file: &Path, options: &str) -> Output {
    command(figure, file, options).output().unwrap()
}

fn render(figure: &str, format: &str, options: &str) -> Vec<u8> {
    let folder = tempdir().unwrap();
    let file = folder.path().join("picture").with_extension(format);
    let output = run(figure, &file, options);
    assert!(output.status.success() && output.stderr.is_empty(), "{figure}: {output:?}");
    fs::read(file).unwrap()
}

fn png(figure: &str, options: &str) -> Pixmap {
    Pixmap::decode_png(&render(figure, "png", options)).unwrap()
}

/// The words of an SVG's `text` elements, run together.
fn svg_text(figure: &str, options: &str) -> String {
    let svg = String::from_utf8(render(figure, "svg", options)).unwrap();
    let document = Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    let pieces = texts.flat_map(|text| text.descendants()).filter(|node| node.is_text());
    pieces.filter_map(|piece| piece.text()).collect()
}

/// What a viewer shows, as RGBA, at each frame that stays for over half a second.
fn held_frames(file: &[u8]) -> Vec<Vec<u8>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).unwrap();
    let width = usize::from(decoder.width());
    let (mut screen, mut held) = (vec![0; 4 * width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (at, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] != 0) {
            let x = usize::from(frame.left) + at % usize::from(frame.width);
            let y = usize::from(frame.top) + at / usize::from(frame.width);
            screen[4 * (y * width + x)..][..4].copy_from_slice(pixel);
        }
        if frame.delay > 50 {
            held.push(screen.clone());
        }
    }
    held
}

fn mean_difference(a: &[u8], b: &[u8]) -> f64 {
    let total: f64 = a.iter().zip(b).map(|(a, b)| f64::from(a.abs_diff(*b))).sum();
    total / a.len().min(b.len()) as f64
}

#[test]
fn every_view_is_an_svg_with_its_sentence() {
    for game in GAMES {
        for view in game.views.iter().filter(|view| view.name != "atlas") {
            let text = format!("{}?view={}&step=0", game.name, view.name);
            let mut story = text.parse::<Figure>().unwrap().story();
            while story.think(0) != perfect_play_figure::Progress::Done {}
            let sentence = story.sentence(0, &ViewState::default()).plain();
            assert!(svg_text(&text, "--width 320").ends_with(&sentence), "{text}");
            assert!(!svg_text(&text, "--no-caption").contains(&sentence), "{text}");
        }
    }
}

#[test]
fn blank_hides_the_answer() {
    let solved = format!("{COINS}&step=last");
    assert!(svg_text(&solved, "--no-caption").contains("22"));
    assert!(!svg_text(&solved, "--blank").contains("22"));
}

#[test]
fn a_png_has_its_width_and_theme_and_draws_its_text() {
    for (dark, options) in [(false, "--width 777"), (true, "--width 777 --theme dark")] {
        let (picture, theme) = (png(COINS, options), Theme { dark, strong: false });
        let bare = png(COINS, &format!("{options} --no-caption"));
        let caption = &picture.data()[bare.data().len()..];
        let count = |color| {
            caption.chunks(4).filter(|pixel| pixel[..3] == theme.rgb(color).channels()).count()
        };
        assert_eq!(picture.width(), 777);
        assert!(count(Color::Ink) > 100 && count(Color::Surface) > caption.len() / 8);
        assert!(picture.pixels().iter().all(|pixel| pixel.alpha() == u8::MAX));
    }
}

#[test]
fn a_heat_map_is_drawn() {
    let picture = png("coins?random=300&step=last", "--no-caption");
    let surface = Theme::default().rgb(Color::Surface).channels();
    let painted = picture.data().chunks(4).filter(|pixel| pixel[..3] != surface).count();
    assert!(painted > picture.pixels().len() / 8, "{painted}");
}

#[test]
fn a_gif_holds_each_step_as_its_png_shows_it() {
    let options = "--width 400 --no-caption";
    let held = held_frames(&render(COINS, "gif", &format!("{options} --steps 4..6")));
    assert_eq!(held.len(), 3);
    for step in 4..=6 {
        let still = png(&format!("{COINS}&step={step}"), options);
        for (frame, shown) in held.iter().zip(4..) {
            let difference = mean_difference(frame, still.data());
            assert_eq!(difference < 0.2, shown == step, "{shown} and {step}: {difference}");
        }
    }
}

/// Every frame of a clip as RGBA, at 25 a second, and its width and height.
fn decoded(file: &[u8]) -> (Vec<u8>, String) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("clip");
    fs::write(&path, file).unwrap();
    let run = |program: &str, before: &str, after: &str| {
        let mut command = Command::new(program);
        command.args(before.split(' ')).arg(&path).args(after.split_whitespace());
        command.output().expect("these tests need ffmpeg").stdout
    };
    let size = run("ffprobe", "-show_entries stream=width,height -of csv=p=0", "");
    let frames = run("ffmpeg", "-i", "-vf fps=25 -f rawvideo -pix_fmt rgba -");
    (frames, String::from_utf8(size).unwrap().trim().to_owned())
}

#[test]
fn a_clip_has_its_size_and_length_and_goes_from_the_first_picture_to_the_last() {
    for (format, width, height) in [("mp4", 320, 180), ("mp4", 300, 534), ("gif", 300, 300)] {
        let look = format!("--width {width} --height {height} --title Coins --no-caption");
        let (frames, size) = decoded(&render(COINS, format, &format!("{look} --duration 1.2")));
        let frames: Vec<&[u8]> = frames.chunks(4 * width * height).collect();
        assert_eq!((size, frames.len()), (format!("{width},{height}"), 30));
        let [first, last] = ["0", "last"].map(|step| png(&format!("{COINS}&step={step}"), &look));
        for (frame, same, other) in [(frames[0], &first, &last), (frames[29], &last, &first)] {
            let [near, far] = [same, other].map(|still| mean_difference(frame, still.data()));
            assert!(near < 2.5 && near < far / 1.5, "{format} {width}: {near} and {far}");
        }
    }
}

#[test]
fn without_ffmpeg_it_says_how_to_install_it_and_leaves_the_file() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("old.mp4");
    fs::write(&file, "old").unwrap();
    let output = command(COINS, &file, "").env("PATH", folder.path()).output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("apt install ffmpeg"), "{output:?}");
    assert_eq!(fs::read(&file).unwrap(), b"old");
}

#[test]
fn an_svg_carries_its_font_unless_told_not_to() {
    let faces = |options| {
        String::from_utf8(render(COINS, "svg", options)).unwrap().matches("data:font/woff2").count()
    };
    assert_eq!((faces(""), faces("--no-font")), (2, 0));
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_file_as_it_was() {
    let refusals = [
        ("chess", "old.png", "", "chess"),
        (COINS, "old.jpg", "", ".svg, .png or .gif"),
        (COINS, "old.png", "--width 20", "from 300 to 4,000"),
        (COINS, "old.png", "--steps 1..2", "for a .gif"),
        (COINS, "old.png", "--height 20", "from 150 to 4,000"),
        (COINS, "old.png", "--duration 10", "for a .gif"),
        (COINS, "old.png", "--color sky=#abc", "sky=#abc"),
        (COINS, "old.gif", "--duration NaN", "from 1 to 600 seconds"),
        (COINS, "old.gif", "--duration -3", "from 1 to 600 seconds"),
        (COINS, "old.mp4", "--width 641", "641 is odd"),
        (COINS, "old.gif", "--steps 5..2", "end before they start"),
        ("coins?random=100", "old.gif", "--steps 1..4000", "4,000 steps"),
    ];
    for (figure, name, options, cause) in refusals {
        let folder = tempdir().unwrap();
        let file = folder.path().join(name);
        fs::write(&file, "old").unwrap();
        let output = run(figure, &file, options);
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
        assert_eq!(fs::read(&file).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn a_file_is_replaced_and_a_missing_folder_is_named() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("picture.SVG");
    fs::write(&file, "old").unwrap();
    let permissions = fs::metadata(&file).unwrap().permissions();
    assert!(run(COINS, &file, "").status.success());
    assert!(fs::read(&file).unwrap().starts_with(b"<svg"));
    assert_eq!(fs::metadata(&file).unwrap().permissions(), permissions);

    let output = run(COINS, &folder.path().join("absent/picture.svg"), "");
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("absent"));
}

/// Only Linux lets a test choose the fonts that a program finds.
#[cfg(target_os = "linux")]
#[test]
fn chinese_needs_a_font_of_the_system_and_says_which() {
    const FIGURE: &str = "nim?step=2&lang=zh";
    assert!(svg_text(FIGURE, "").contains(perfect_play_text::measure::is_ideograph));

    let folder = tempdir().unwrap();
    let (file, no_fonts) = (folder.path().join("nim.png"), folder.path().join("fonts.conf"));
    let settings = format!("<fontconfig><dir>{}</dir></fontconfig>", folder.path().display());
    fs::write(&no_fonts, settings).unwrap();
    let refused = command(FIGURE, &file, "").env("FONTCONFIG_FILE", no_fonts).output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("fonts-noto-cjk"), "{refused:?}");
    assert!(!refused.status.success() && !file.exists());

    // With a font, a box in place of each character would draw these two titles alike.
    let has_font = run(FIGURE, &file, "").status.success();
    assert!(has_font || std::env::var_os("CI").is_none(), "CI has a Chinese font");
    assert!(!has_font || png(FIGURE, "--title 先").data() != png(FIGURE, "--title 后").data());
}
