//! Has the browser turn SVG into pixels.

use gloo_timers::future::TimeoutFuture;
use js_sys::{Object, Promise, Reflect, Uint8Array};
use perfect_play_player::dom;
use perfect_play_text::{Error, refusal};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

pub fn svg_address(svg: &str) -> String {
    format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg))
}

pub struct Canvas {
    pub element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    has_drawn: bool,
}

impl Canvas {
    pub fn new((width, height): (usize, usize)) -> Result<Self, Error> {
        let element = dom::document().create_element("canvas").map_err(failure)?;
        let element: HtmlCanvasElement = element.unchecked_into();
        element.set_width(width as u32);
        element.set_height(height as u32);
        let options = Object::new();
        Reflect::set(&options, &"willReadFrequently".into(), &true.into()).map_err(failure)?;
        let context = element.get_context_with_context_options("2d", &options).map_err(failure)?;
        let context = context.ok_or_else(|| failure(JsValue::NULL))?.unchecked_into();
        Ok(Self { element, context, has_drawn: false })
    }

    /// Draws `svg`, which is opaque, in place of what was there.
    pub async fn draw(&mut self, svg: &str) -> Result<(), Error> {
        const FONT_WAIT_MS: u32 = 100;
        let image = HtmlImageElement::new().map_err(failure)?;
        let loaded = Promise::new(&mut |load, fail| {
            image.set_onload(Some(&load));
            image.set_onerror(Some(&fail));
        });
        image.set_src(&svg_address(svg));
        JsFuture::from(loaded).await.map_err(failure)?;
        let paint = || self.context.draw_image_with_html_image_element(&image, 0.0, 0.0);
        // Safari starts to read a picture's own font only when it first paints it.
        if !self.has_drawn {
            paint().map_err(failure)?;
            TimeoutFuture::new(FONT_WAIT_MS).await;
        }
        paint().map_err(failure)?;
        self.has_drawn = true;
        Ok(())
    }

    pub fn rgba(&self) -> Result<Vec<u8>, Error> {
        let (width, height) = (self.element.width().into(), self.element.height().into());
        Ok(self.context.get_image_data(0.0, 0.0, width, height).map_err(failure)?.data().0)
    }

    pub async fn png(&self) -> Result<Vec<u8>, Error> {
        let made = Promise::new(&mut |give, fail| {
            let _ = self.element.to_blob(&give).map_err(|cause| fail.call1(&JsValue::NULL, &cause));
        });
        let file: Blob = JsFuture::from(made).await.and_then(JsCast::dyn_into).map_err(failure)?;
        let bytes = JsFuture::from(file.array_buffer()).await.map_err(failure)?;
        Ok(Uint8Array::new(&bytes).to_vec())
    }
}

fn failure(_: JsValue) -> Error {
    refusal!("share-cannot-draw")
}
