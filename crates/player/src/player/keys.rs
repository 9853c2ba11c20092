//! The keys that step through a figure.

use perfect_play_figure::Figure;
use perfect_play_figure::session::{Command, Session};
use web_sys::KeyboardEvent;

use crate::dom;

/// What a key asks for, unless the control that has the focus has its own use for it.
pub fn command(event: &KeyboardEvent, session: &Session) -> Option<Command> {
    let target = dom::target(event)?;
    let modified = event.ctrl_key() || event.meta_key() || event.alt_key() || event.shift_key();
    let within = |selector| dom::is_within(&target, selector);
    if event.default_prevented() || modified || within("dialog, perfect-play") {
        return None;
    }
    // A question takes the focus, and must not stop someone who is stepping through by arrows.
    let is_unanswered = dom::is(&target, ".prompts input:placeholder-shown");
    let has_own_keys = dom::is(&target, "input[type=text], select, textarea") && !is_unanswered;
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
        " " if within("button, summary") || is_unanswered => return None,
        " " if session.is_autoplaying() => Command::Pause,
        " " => Command::Play,
        _ => return None,
    })
}
