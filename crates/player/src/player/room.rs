//! How large and how strongly a figure is drawn where it stands.

use perfect_play_figure::scene::{Size, Theme};

use super::interface::{Props, Setting};
use crate::dom;

/// Past these sizes a figure is magnified instead of being spread out.
const ROOMIEST_AT_A_DESK: Size = Size::new(1214.0, 460.0);
const ROOMIEST_BEFORE_A_CLASS: Size = Size::new(830.0, 330.0);

/// The size to lay a scene out in, to be scaled to `frame`.
pub fn layout_size(frame: Size, natural_height: Option<f32>, setting: Setting) -> Size {
    let roomiest =
        if setting == Setting::Presentation { ROOMIEST_BEFORE_A_CLASS } else { ROOMIEST_AT_A_DESK };
    let scale = (frame.width / roomiest.width).min(frame.height / roomiest.height).max(1.0);
    let width = (frame.width / scale).max(Size::CRAMPED[0].width);
    Size::new(width, (frame.height / scale).max(least_height(frame.width, natural_height)))
}

/// In less than this a board scrolls, since shrinking it would shrink its text.
pub fn least_height(width: f32, natural_height: Option<f32>) -> f32 {
    let [narrow, wide] = Size::CRAMPED;
    let least = if width < wide.width { narrow.height } else { wide.height };
    natural_height.map_or(least, |natural| natural.min(least))
}

pub fn theme(props: &Props) -> Theme {
    let strong = props.look.setting == Setting::Presentation
        || dom::media_matches("(forced-colors: active), (prefers-contrast: more)");
    props.styling.palette.suit(Theme { dark: props.look.dark, strong })
}
