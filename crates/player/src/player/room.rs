//! How large and how strongly a figure is drawn where it stands.

use perfect_play_figure::scene::{Size, Theme};

use super::interface::{Props, Setting};
use crate::dom;

/// Past these sizes a figure is magnified instead of being spread out.
const ROOMIEST_AT_A_DESK: Size = Size::new(1214.0, 460.0);
const ROOMIEST_BEFORE_A_CLASS: Size = Size::new(830.0, 330.0);
/// In less than these heights a board scrolls, since shrinking it would shrink its text.
const LEAST_WIDE_HEIGHT: f32 = 200.0;
const LEAST_NARROW_HEIGHT: f32 = 280.0;

/// The size to lay a scene out in, to be scaled to `frame`.
pub fn layout_size(frame: Size, natural_height: Option<f32>, setting: Setting) -> Size {
    let roomiest =
        if setting == Setting::Presentation { ROOMIEST_BEFORE_A_CLASS } else { ROOMIEST_AT_A_DESK };
    let scale = (frame.width / roomiest.width).min(frame.height / roomiest.height).max(1.0);
    let width = (frame.width / scale).max(Size::SMALLEST_NARROW.width);
    Size::new(width, (frame.height / scale).max(least_height(frame.width, natural_height)))
}

pub fn least_height(width: f32, natural_height: Option<f32>) -> f32 {
    let is_narrow = Size::new(width, 0.0).is_narrow();
    let least = if is_narrow { LEAST_NARROW_HEIGHT } else { LEAST_WIDE_HEIGHT };
    natural_height.map_or(least, |natural| natural.min(least))
}

pub fn theme(props: &Props) -> Theme {
    let strong = props.look.setting == Setting::Presentation
        || dom::media_matches("(forced-colors: active), (prefers-contrast: more)");
    props.styling.palette.suit(Theme { dark: props.look.dark, strong })
}
