//! The controls that the player, the page and its tools are made of. Their look is in
//! `www/styles/controls.css`.

mod button;
mod dialog;
mod fields;
mod icon;
mod menu;
mod styles;
mod text_field;
mod translation;
mod words;

pub use button::{Button, Kind};
pub use dialog::Dialog;
pub use fields::{Choices, Select, Switch};
pub use icon::Icon;
pub use menu::{Menu, MenuItem};
pub use styles::{add_style_sheet, player_styles, prepare_page};
pub use text_field::TextField;
pub use translation::Guard;
pub(crate) use words::use_language;
pub use words::{Alert, SentenceText};
