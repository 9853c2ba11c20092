//! The widths of text in an author's font, as the browser sets it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use perfect_play_text::measure::Ruler;

use crate::dom;

/// Large, so that the browser's rounding does not count.
const EM_PX: u8 = 100;
/// A large table has more numbers than are worth remembering.
const MOST_REMEMBERED: usize = 4096;

/// A ruler for the CSS `font-family`. It holds only until another font loads.
pub fn for_font(family: &str) -> Option<Ruler> {
    let canvas = dom::scratch_canvas()?;
    let fonts = ["normal", "bold"].map(|weight| format!("{weight} {EM_PX}px {family}"));
    let known = RefCell::<[HashMap<String, f32>; 2]>::default();
    Some(Rc::new(move |text, bold| {
        let known = &mut known.borrow_mut()[usize::from(bold)];
        if let Some(&width) = known.get(text) {
            return width;
        }
        canvas.set_font(&fonts[usize::from(bold)]);
        let width = canvas
            .measure_text(text)
            .map_or(0.0, |metrics| metrics.width() as f32 / f32::from(EM_PX));
        if known.len() == MOST_REMEMBERED {
            known.clear();
        }
        known.insert(text.to_owned(), width);
        width
    }))
}
