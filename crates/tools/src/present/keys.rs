//! What a presenter can ask for, by which keys, and the list of them.

use perfect_play_player::dom;
use perfect_play_text::t;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Next,
    Previous,
    First,
    Last,
    Blank,
    Quiz,
    Proof,
    Theme,
    Note,
    FullScreen,
    Help,
    Leave,
}

/// What a key asks for, unless the control that has the focus has its own use for it.
pub fn action(event: &KeyboardEvent) -> Option<Action> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let target = dom::target(event)?;
    let is_on_board = dom::is(&target, ".target");
    Some(match name_of(event).as_str() {
        "pagedown" => Action::Next,
        "pageup" => Action::Previous,
        // A clicker's "start" button sends F5, which would reload the page.
        "f5" => Action::FullScreen,
        _ if dom::is(&target, "input, select, textarea") => return None,
        " " if !is_on_board && !dom::is(&target, "button") => Action::Next,
        "arrowright" | "arrowdown" if !is_on_board => Action::Next,
        "arrowleft" | "arrowup" if !is_on_board => Action::Previous,
        "home" => Action::First,
        "end" => Action::Last,
        "b" | "." => Action::Blank,
        "p" | "q" => Action::Quiz,
        "w" => Action::Proof,
        "d" => Action::Theme,
        "n" => Action::Note,
        "f" => Action::FullScreen,
        "?" => Action::Help,
        _ => return None,
    })
}

/// On a keyboard without Latin letters, a key goes by its place.
fn name_of(event: &KeyboardEvent) -> String {
    const LAST_LATIN: char = '\u{24F}';
    let key = event.key();
    let is_other_script =
        key.starts_with(|letter: char| letter.is_alphabetic() && letter > LAST_LATIN);
    if is_other_script { event.code().replace("Key", "") } else { key }.to_lowercase()
}

pub fn list() -> Html {
    let marked = |mark: &str| mark.to_owned();
    let rows = [
        (
            vec![t!("present-key-page-down"), marked("→"), t!("present-key-space")],
            t!("present-does-next"),
        ),
        (vec![t!("present-key-page-up"), marked("←")], t!("present-does-previous")),
        (vec![t!("present-key-home")], t!("present-does-first")),
        (vec![t!("present-key-end")], t!("present-does-last")),
        (vec![marked("B"), marked(".")], t!("present-does-blank")),
        (vec![marked("Q"), marked("P")], t!("present-does-quiz")),
        (vec![marked("W")], t!("present-does-proof")),
        (vec![marked("D")], t!("present-does-theme")),
        (vec![marked("N")], t!("present-does-note")),
        (vec![marked("F")], t!("present-full-screen")),
        (vec![marked("?")], t!("present-does-help")),
        (vec![t!("present-key-escape")], t!("present-does-leave")),
    ];
    html! {
        <table class="key-list">
            <tbody>
                for (keys, does) in rows {
                    <tr>
                        <th scope="row" translate="no">
                            for key in keys {
                                <kbd>{ key }</kbd>
                            }
                        </th>
                        <td>{ does }</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}
