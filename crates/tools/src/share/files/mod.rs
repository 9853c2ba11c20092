//! Makes pictures and clips from an export's frames. Only one frame's pixels are held at a time.

mod canvas;
mod job;
mod mux;
mod video;
mod webcodecs;

use std::cell::RefCell;

use perfect_play_figure::Progress;
use perfect_play_figure::export::{Export, GifWriter, Options, Typeface};
use perfect_play_figure::scene::Raster;
use perfect_play_player::dom;
use perfect_play_player::host::Host;
use perfect_play_text::{Error, refusal};

use super::order::{Format, Order};
use canvas::Canvas;
pub use canvas::svg_address;
pub use job::Job;
pub use video::Codec;
use video::Recorder;

thread_local! {
    static TYPEFACE: RefCell<Option<Typeface>> = RefCell::default();
}

/// A finished file.
pub struct File {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

pub async fn make(order: Order, format: Format, host: &Host, job: &Job) -> Result<File, Error> {
    let mut export = prepare(&order, host, job).await?;
    let (ending, media_type, bytes) = match format {
        Format::Svg => ("svg", "image/svg+xml", export.frame(0, Raster::data_url).svg.into()),
        Format::Png => ("png", "image/png", png(&mut export).await?),
        Format::Gif => ("gif", "image/gif", gif(&mut export, job).await?),
        Format::Video => {
            let codec = Codec::find(export.pixels()).await?;
            let bytes = video(&mut export, codec, job).await?;
            if codec.is_webm() {
                ("webm", "video/webm", bytes)
            } else {
                ("mp4", "video/mp4", bytes)
            }
        }
    };
    let name = order.figure.file_name(ending, matches!(format, Format::Svg | Format::Png));
    Ok(File { name, media_type, bytes })
}

/// The export of `order`, with its font, its data and its searches done.
pub async fn prepare(order: &Order, host: &Host, job: &Job) -> Result<Export, Error> {
    let mut options: Options = order.options.clone();
    options.typeface = Some(typeface(host).await?);
    let mut export = Export::with_options(&order.figure, order.subject, order.look, options)?;
    while let Some(name) = export.story().wanted_data() {
        let text = host.text(&name).await?;
        export.story().receive_data(Some(&text));
    }
    // A refusal stands, so asking once more tells it from success.
    while let Progress::Working(done) =
        dom::for_a_moment(&mut || export.prepare().unwrap_or(Progress::Done))
    {
        job.pause(done).await?;
    }
    export.prepare()?;
    Ok(export)
}

async fn typeface(host: &Host) -> Result<Typeface, Error> {
    if let Some(known) = TYPEFACE.with_borrow(Clone::clone) {
        return Ok(known);
    }
    let [regular, bold] = host.fonts().await?;
    let typeface = Typeface::new(&regular, &bold);
    TYPEFACE.set(Some(typeface.clone()));
    Ok(typeface)
}

async fn png(export: &mut Export) -> Result<Vec<u8>, Error> {
    let mut canvas = Canvas::new(export.pixels())?;
    canvas.draw(&export.frame(0, Raster::data_url).svg).await?;
    canvas.png().await
}

async fn gif(export: &mut Export, job: &Job) -> Result<Vec<u8>, Error> {
    let failure = |_| refusal!("share-cannot-draw");
    let mut canvas = Canvas::new(export.pixels())?;
    let mut gif = GifWriter::new(Vec::new(), export.pixels()).map_err(failure)?;
    for index in 0..export.frames() {
        job.pause(index as f32 / export.frames() as f32).await?;
        let frame = export.frame(index, Raster::data_url);
        canvas.draw(&frame.svg).await?;
        gif.add(&canvas.rgba()?, frame.delay).map_err(failure)?;
    }
    gif.finish().map_err(failure)
}

async fn video(export: &mut Export, codec: Codec, job: &Job) -> Result<Vec<u8>, Error> {
    let mut canvas = Canvas::new(export.pixels())?;
    let mut recorder = Recorder::new(codec, export.pixels())?;
    for index in 0..export.frames() {
        let frame = export.frame(index, Raster::data_url);
        canvas.draw(&frame.svg).await?;
        for _ in 0..frame.video_frames() {
            recorder.add(&canvas.element).await?;
            job.pause(index as f32 / export.frames() as f32).await?;
        }
    }
    recorder.finish().await
}
