//! The keys that step through a figure.

use perfect_play_figure::Figure;
use perfect_play_figure::session::{Command, Session};
use web_sys::KeyboardEvent;

use crate::dom;

/// What a key asks for, unless the control that has the focus has its own use for it.
pub fn command(event: &KeyboardEvent, session: &Session) -> Option<Command> {
    let target = dom::target(event)?;
    let modified = event.ctrl_key() || event.meta_key() || event.alt_key() || event.shift_key();
    let within = |selector| target.closest(selector).ok().flatten().is_some();
    if event.default_prevented() || modified || within("dialog, [popover], perfect-play") {
        return None;
    }
    let has_own_keys = dom::is(&target, "input[type=text], select, textarea");
    // Outside the player, up and down are the page's, to scroll with.
    let has_own_updown = !within(".player") || dom::is(&target, "input");
    Some(match event.key().as_str() {
        "PageDown" => Command::Next,
        "PageUp" => Command::Previous,
        _ if has_own_keys => return None,
        "ArrowRight" => Command::Next,
        "ArrowLeft" => Command::Previous,
        "ArrowDown" if !has_own_updown => Command::Next,
        "ArrowUp" if !has_own_updown => Command::Previous,
        "Home" => Command::Seek(0),
        "End" => Command::Seek(Figure::LAST_STEP),
        " " if within("button") => return None,
        " " if session.is_autoplaying() => Command::Pause,
        " " => Command::Play,
        _ => return None,
    })
}
