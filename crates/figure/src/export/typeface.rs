//! Our font inside an SVG file, which sees no page's fonts.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::scene::svg::Element;

/// The regular and bold faces of the font that scenes are measured in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typeface {
    style_sheet: Rc<str>,
}

impl Typeface {
    /// From the bytes of two WOFF2 files.
    pub fn new(regular: &[u8], bold: &[u8]) -> Self {
        let rules = [("normal", regular), ("bold", bold)].map(|(weight, file)| {
            format!(
                "@font-face{{font-family:'Perfect Play Nunito';font-weight:{weight};\
                 src:url(data:font/woff2;base64,{})}}",
                STANDARD.encode(file)
            )
        });
        Self { style_sheet: rules.concat().into() }
    }

    pub(super) fn element(&self) -> Element {
        Element { text: self.style_sheet.to_string(), ..Element::new("style") }
    }
}
