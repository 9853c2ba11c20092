//! The flags of `render`, and the export that they ask for.

use std::path::{Path, PathBuf};

use perfect_play_figure::export::{Look, Options, Subject, Swatch, Typeface};
use perfect_play_figure::scene::{Palette, Rgb, Theme};
use perfect_play_figure::session::StepRange;
use perfect_play_figure::{Answers, Error, Player, quote};
use perfect_play_text::{all_of, refusal, t};

/// Wide, and small enough for any site that takes videos.
const VIDEO_PIXELS: (usize, usize) = (1280, 720);

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = t!("render-help-figure"))]
    pub figure: String,
    #[arg(short, long, value_name = "FILE", help = t!("render-help-output"))]
    pub output: PathBuf,
    #[arg(long, value_name = "A..B", help = t!("render-help-steps"))]
    steps: Option<StepRange>,
    #[arg(long, help = t!("render-help-width"))]
    width: Option<usize>,
    #[arg(long, help = t!("render-help-height"))]
    height: Option<usize>,
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    #[arg(help = t!("render-help-duration"))]
    duration: Option<f64>,
    #[arg(long, value_name = "TEXT", help = t!("render-help-title"))]
    title: Option<String>,
    #[arg(long, value_parser = ["light", "dark"], default_value = "light", ignore_case = true)]
    #[arg(help = t!("render-help-theme"))]
    theme: String,
    #[arg(long, alias = "colour", value_name = "NAME=HEX", help = t!("render-help-color"))]
    color: Vec<String>,
    #[arg(long, help = t!("render-help-no-caption"))]
    no_caption: bool,
    #[arg(long, help = t!("render-help-no-font"))]
    no_font: bool,
    #[arg(long, help = t!("render-help-blank"))]
    blank: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Svg,
    Png,
    Gif,
    Mp4,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self, Error> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            Some("gif") => Ok(Self::Gif),
            Some("mp4") => Ok(Self::Mp4),
            _ => {
                let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
                Err(refusal!("render-bad-ending", name = quote(&name)))
            }
        }
    }
}

impl Args {
    pub fn subject(&self, format: Format) -> Result<Subject, Error> {
        match format {
            Format::Gif | Format::Mp4 => Ok(Subject::Steps(self.steps.unwrap_or_default())),
            _ if self.steps.is_some() => Err(refusal!("render-steps-need-clip")),
            _ if self.duration.is_some() => Err(refusal!("render-duration-needs-clip")),
            _ => Ok(Subject::Step),
        }
    }

    pub fn look(&self, format: Format) -> Look {
        let usual = if format == Format::Mp4 { VIDEO_PIXELS.0 } else { Look::default().width };
        Look {
            width: self.width.unwrap_or(usual),
            theme: Theme { dark: self.theme.eq_ignore_ascii_case("dark"), strong: false },
            caption: !self.no_caption,
            answers: if self.blank { Answers::Blank } else { Answers::Shown },
        }
    }

    pub fn options(&self, format: Format) -> Result<Options, Error> {
        let mut options = Options::default();
        options.video = format == Format::Mp4;
        let usual_height = (options.video && self.width.is_none()).then_some(VIDEO_PIXELS.1);
        options.height = self.height.or(usual_height);
        options.seconds = self.duration;
        options.title = self.title.clone().unwrap_or_default();
        options.palette = self.palette()?;
        options.typeface = (format == Format::Svg && !self.no_font).then(|| {
            Typeface::new(
                include_bytes!("../../../../www/fonts/nunito-regular.woff2"),
                include_bytes!("../../../../www/fonts/nunito-bold.woff2"),
            )
        });
        Ok(options)
    }

    fn palette(&self) -> Result<Palette, Error> {
        let mut palette = Palette::default();
        for text in &self.color {
            let (name, hex) = text.split_once('=').unwrap_or_default();
            let swatch = Swatch::all(Player::MOST).find(|swatch| swatch.name() == name);
            let Some((swatch, color)) = swatch.zip(Rgb::from_hex(hex)) else {
                let names = all_of(Swatch::all(Player::MOST).map(Swatch::name));
                return Err(refusal!("render-bad-color", text = quote(text), names));
            };
            *swatch.slot(&mut palette) = Some(color);
        }
        Ok(palette)
    }
}
