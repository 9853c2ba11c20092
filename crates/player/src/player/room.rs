//! How large and how strongly a figure is drawn where it stands.

use perfect_play_figure::scene::{Font, Size, Viewport};

use super::Setting;
use crate::dom;

/// Past these sizes a figure is magnified instead of being spread out.
const ROOMIEST_AT_A_DESK: Size = Size::new(1214.0, 440.0);
const ROOMIEST_BEFORE_A_CLASS: Size = Size::new(830.0, 330.0);

pub fn viewport(size: Size, setting: Setting) -> Viewport {
    let roomiest =
        if setting == Setting::Presentation { ROOMIEST_BEFORE_A_CLASS } else { ROOMIEST_AT_A_DESK };
    let scale = (size.width / roomiest.width).min(size.height / roomiest.height).max(1.0);
    Viewport { size, smallest_text: Font::SMALLEST * scale }
}

pub fn wants_contrast() -> bool {
    dom::media_matches("(forced-colors: active), (prefers-contrast: more)")
}
