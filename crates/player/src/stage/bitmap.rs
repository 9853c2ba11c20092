//! A scene's raster on a canvas. An `<image>` would flicker, and a strict policy would block it.

use perfect_play_figure::scene::{Raster, Rect, Size, Theme, svg};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

/// Lays the canvas over `area` of a scene of `size`. The style sheet does the scaling, since
/// measuring the stage here would force a layout in the middle of every step.
pub(super) fn place(canvas: &HtmlCanvasElement, area: Rect, size: Size) {
    let lengths = [
        ("scene-width", size.width),
        ("scene-height", size.height),
        ("x", area.x),
        ("y", area.y),
        ("width", area.width),
        ("height", area.height),
    ];
    let mut style = String::new();
    for (name, length) in lengths {
        style.extend(["--", name, ":", &svg::number(length), ";"]);
    }
    let _ = js_sys::Reflect::set(canvas, &"style".into(), &style.into());
}

pub fn paint(canvas: &HtmlCanvasElement, raster: &Raster, theme: Theme) {
    let mut palette = [[0u8; 4]; 256];
    for (entry, &color) in palette.iter_mut().zip(&raster.palette) {
        let [red, green, blue] = theme.rgb(color).channels();
        *entry = [red, green, blue, u8::MAX];
    }
    let pixels: Vec<_> = raster.pixels.iter().map(|&pixel| palette[usize::from(pixel)]).collect();
    canvas.set_width(raster.width as u32);
    canvas.set_height(raster.height() as u32);
    if let Ok(Some(context)) = canvas.get_context("2d")
        && let Ok(image) = ImageData::new_with_u8_clamped_array(
            Clamped(pixels.as_flattened()),
            raster.width as u32,
        )
    {
        let _ =
            context.unchecked_into::<CanvasRenderingContext2d>().put_image_data(&image, 0.0, 0.0);
    }
}
