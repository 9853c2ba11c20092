//! Encodes what a canvas shows as a video: MP4 where the browser has H.264, and otherwise WebM.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Promise;
use perfect_play_figure::export::Frame;
use perfect_play_player::dom;
use perfect_play_text::{Error, refusal};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlCanvasElement;

use super::mux::{self, EncodedFrame, Track};
use super::webcodecs::{
    Chunk, Config, EncodeOptions, Handlers, Metadata, Support, Timing, VideoEncoder, VideoFrame,
    dictionary,
};

const FRAME_MS: usize = 1000 / Frame::VIDEO_RATE;
const FRAMES_A_KEY_FRAME: usize = 4 * Frame::VIDEO_RATE;
/// More frames than this in the encoder's queue would only take memory.
const LONGEST_QUEUE: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
pub struct Codec {
    /// Its name in WebCodecs.
    name: &'static str,
    /// Its name in a WebM file, unless it goes into an MP4.
    in_webm: Option<&'static str>,
}

impl Codec {
    /// H.264's baseline profile plays everywhere, and never reorders frames. Its second level is
    /// for very large pictures.
    const BY_PREFERENCE: [Self; 4] = [
        Self { name: "avc1.42e028", in_webm: None },
        Self { name: "avc1.42e034", in_webm: None },
        Self { name: "vp09.00.41.08", in_webm: Some("V_VP9") },
        Self { name: "vp8", in_webm: Some("V_VP8") },
    ];

    /// The best that this browser has for a video of this size.
    pub async fn find(pixels: (usize, usize)) -> Result<Self, Error> {
        for codec in Self::BY_PREFERENCE {
            if let Ok(asked) = VideoEncoder::is_config_supported(&codec.config(pixels))
                && let Ok(answer) = JsFuture::from(asked).await
                && let Ok(Support { supported: true }) = serde_wasm_bindgen::from_value(answer)
            {
                return Ok(codec);
            }
        }
        Err(refusal!("share-no-video"))
    }

    pub fn is_webm(self) -> bool {
        self.in_webm.is_some()
    }

    fn config(self, (width, height): (usize, usize)) -> JsValue {
        /// Enough for crisp text. A picture that stands still uses far less.
        const BITS_A_PIXEL_A_SECOND: usize = 5;
        let (bitrate, framerate) = (BITS_A_PIXEL_A_SECOND * width * height, Frame::VIDEO_RATE);
        dictionary(&Config { codec: self.name, width, height, bitrate, framerate })
    }
}

pub struct Recorder {
    codec: Codec,
    encoder: VideoEncoder,
    track: Rc<RefCell<Track>>,
    frames: usize,
    _output: Closure<dyn Fn(Chunk, Option<Metadata>)>,
}

impl Recorder {
    pub fn new(codec: Codec, pixels: (usize, usize)) -> Result<Self, Error> {
        let track = Rc::new(RefCell::new(Track { pixels, ..Track::default() }));
        let output = Closure::<dyn Fn(_, _)>::new({
            let track = track.clone();
            move |chunk: Chunk, metadata: Option<Metadata>| {
                keep(&mut track.borrow_mut(), &chunk, metadata)
            }
        });
        // An error closes the encoder, and so makes the next call fail.
        let error = Closure::once_into_js(|_: JsValue| ());
        let handlers = dictionary(&Handlers { output: output.as_ref().clone(), error });
        let encoder = VideoEncoder::new(&handlers).map_err(failure)?;
        encoder.configure(&codec.config(pixels)).map_err(failure)?;
        Ok(Self { codec, encoder, track, frames: 0, _output: output })
    }

    /// Adds what `canvas` shows as one frame.
    pub async fn add(&mut self, canvas: &HtmlCanvasElement) -> Result<(), Error> {
        let duration = 1000.0 * FRAME_MS as f64;
        let timing = Timing { timestamp: duration * self.frames as f64, duration };
        let frame = VideoFrame::new(canvas, &dictionary(&timing)).map_err(failure)?;
        let options = EncodeOptions { key_frame: self.frames.is_multiple_of(FRAMES_A_KEY_FRAME) };
        let queued = self.encoder.encode(&frame, &dictionary(&options));
        frame.close();
        queued.map_err(failure)?;
        self.frames += 1;
        while self.encoder.queue_size() > LONGEST_QUEUE {
            self.wait_for_room().await;
        }
        Ok(())
    }

    pub async fn finish(self) -> Result<Vec<u8>, Error> {
        JsFuture::from(self.encoder.flush()).await.map_err(failure)?;
        let track = Track { length: (self.frames * FRAME_MS) as u64, ..self.track.take() };
        match self.codec.in_webm {
            Some(codec) => mux::webm(&track, codec),
            None => mux::mp4(track),
        }
        .map_err(failure)
    }

    async fn wait_for_room(&self) {
        /// The first encoders had no `dequeue` event.
        const LONGEST_WAIT_MS: i32 = 50;
        let room = Promise::new(&mut |go_on, _| {
            self.encoder.set_ondequeue(&go_on);
            let window = dom::window();
            let _ = window
                .set_timeout_with_callback_and_timeout_and_arguments_0(&go_on, LONGEST_WAIT_MS);
        });
        let _ = JsFuture::from(room).await;
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        let _ = self.encoder.close();
    }
}

fn keep(track: &mut Track, chunk: &Chunk, metadata: Option<Metadata>) {
    if let Some(description) = metadata.and_then(|data| data.decoder_config()?.description_bytes())
    {
        track.description = description;
    }
    let mut bytes = vec![0; chunk.byte_length()];
    chunk.copy_to(&mut bytes);
    let time = (chunk.timestamp() / 1000.0).round() as u64;
    track.frames.push(EncodedFrame { time, is_key: chunk.kind() == "key", bytes });
}

fn failure<Cause>(_: Cause) -> Error {
    refusal!("share-video-failed")
}
