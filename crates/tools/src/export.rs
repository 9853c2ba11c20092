//! Pictures and words for the page's tools. `www/tools/share/` turns them into files.

use js_sys::{Array, Uint8Array};
use perfect_play_figure::export::{Delta, Export, Look, Subject};
use perfect_play_figure::scene::{Raster, Theme};
use perfect_play_figure::{Answers, Error, Figure, Progress};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use perfect_play_player::api::thrown;
use perfect_play_player::dom;
use perfect_play_player::stage::bitmap;

/// A picture or an animation being made.
#[wasm_bindgen]
pub struct Exporter {
    export: Export,
    delta: Delta,
}

#[wasm_bindgen]
impl Exporter {
    /// With `steps`, an animation of that range; without, the figure's own step.
    #[wasm_bindgen(constructor)]
    pub fn new(
        figure: &str,
        steps: Option<String>,
        width: usize,
        dark: bool,
        caption: bool,
    ) -> Result<Self, JsValue> {
        let subject = steps.map_or(Ok(Subject::Step), |steps| steps.parse().map(Subject::Steps));
        let theme = Theme { dark, strong: false };
        let look = Look { width, theme, caption, answers: Answers::Shown };
        let (_, export) = open(figure, subject.map_err(thrown)?, look)?;
        Ok(Self { export, delta: Delta::default() })
    }

    /// The name of a data file to `receive` before it is prepared.
    pub fn wanted(&mut self) -> Option<String> {
        self.export.story().wanted_data()
    }

    /// Hands it that file.
    pub fn receive(&mut self, text: Option<String>) {
        self.export.story().receive_data(text.as_deref());
    }

    /// Searches for a moment. Gives the share that is done, or `undefined` once it is ready.
    pub fn prepare(&mut self) -> Result<JsValue, JsValue> {
        match dom::for_a_moment(&mut || self.export.prepare().unwrap_or(Progress::Done)) {
            Progress::Working(share) => Ok(share.into()),
            // A refusal stands, so asking again tells it from success.
            Progress::Done => self.export.prepare().map(|_| JsValue::UNDEFINED).map_err(thrown),
        }
    }

    /// Its width, height and number of frames, and the sentence and board of its last step.
    #[wasm_bindgen(unchecked_return_type = "[number, number, number, string, string]")]
    pub fn facts(&self) -> Array {
        let ((width, height), step) = (self.export.pixels(), self.export.range().last);
        let (sentence, board) = words(&self.export, step);
        list(&[width.into(), height.into(), self.export.frames().into(), sentence, board])
    }

    /// A frame as SVG, and its time in hundredths of a second.
    #[wasm_bindgen(unchecked_return_type = "[string, number]")]
    pub fn frame(&mut self, index: usize) -> Array {
        let frame = self.export.frame(index, raster_url);
        list(&[frame.svg.into(), frame.delay.into()])
    }

    /// What these pixels change since the last: left, top, width, height, palette and indices.
    #[wasm_bindgen(
        unchecked_return_type = "[number, number, number, number, Uint8Array, Uint8Array]"
    )]
    pub fn patch(&mut self, rgba: &[u8]) -> Array {
        let patch = self.delta.patch(rgba, self.export.pixels().0);
        let bytes = |bytes: &[u8]| Uint8Array::from(bytes).into();
        let [left, top, width, height] = patch.area;
        let (palette, pixels) = (bytes(&patch.palette), bytes(&patch.pixels));
        list(&[left.into(), top.into(), width.into(), height.into(), palette, pixels])
    }
}

/// A worksheet's exercise: its picture as SVG, the task, the answer, and the board in words.
/// It may search for some seconds.
#[wasm_bindgen(unchecked_return_type = "[string, string, string, string]")]
pub fn exercise(figure: &str, width: usize, show_answers: bool) -> Result<Array, JsValue> {
    let answers = if show_answers { Answers::Shown } else { Answers::Blank };
    let look = Look { width, theme: Theme::default(), caption: false, answers };
    let (_, mut export) = open(figure, Subject::Exercise, look)?;
    settle(&mut export, usize::MAX);
    let (svg, exercise) = (export.frame(0, raster_url).svg, export.story().exercise());
    let (_, board) = words(&export, exercise.step);
    Ok(list(&[svg.into(), exercise.task.plain().into(), exercise.answer.plain().into(), board]))
}

/// A figure's canonical string, game, view, sentence, board in words, last step and step.
/// It searches only briefly, so the sentence of a hard position may not have its verdict.
#[wasm_bindgen(unchecked_return_type = "[string, string, string, string, string, number, number]")]
pub fn describe(figure: &str) -> Result<Array, JsValue> {
    const SLICES: usize = 12;
    let (figure, mut export) = open(figure, Subject::Step, Look::default())?;
    settle(&mut export, SLICES);
    let (step, last) = (export.range().last, export.story().last_step());
    let (sentence, board) = words(&export, step);
    let (game, view) = (figure.game().title.into(), figure.view().label.into());
    Ok(list(&[figure.to_string().into(), game, view, sentence, board, last.into(), step.into()]))
}

fn open(figure: &str, subject: Subject, look: Look) -> Result<(Figure, Export), JsValue> {
    let opened = figure.parse().and_then(|figure| {
        let export = Export::new(&figure, subject, look)?;
        Ok::<_, Error>((figure, export))
    });
    opened.map_err(thrown)
}

/// Prepares at once, and so without any data file.
fn settle(export: &mut Export, most_slices: usize) {
    if export.story().wanted_data().is_some() {
        export.story().receive_data(None);
    }
    for _ in 0..most_slices {
        if !matches!(export.prepare(), Ok(Progress::Working(_))) {
            break;
        }
    }
}

fn words(export: &Export, step: usize) -> (JsValue, JsValue) {
    (export.sentence(step).plain().into(), export.scene(step).description.into())
}

#[inline(never)]
fn list(values: &[JsValue]) -> Array {
    values.iter().collect()
}

/// The browser's own PNG encoder costs the download nothing.
fn raster_url(raster: &Raster, theme: Theme) -> String {
    let Ok(canvas) = dom::document().create_element("canvas") else { return String::new() };
    let canvas: HtmlCanvasElement = canvas.unchecked_into();
    bitmap::paint(&canvas, raster, theme);
    canvas.to_data_url().unwrap_or_default()
}
