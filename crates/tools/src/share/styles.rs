//! The style sheet of Share, and of the parts of it that other tools use.

use perfect_play_player::ui::add_style_sheet;

pub fn add() {
    add_style_sheet(include_str!("../../../../www/styles/share.css"));
}
