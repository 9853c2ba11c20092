//! The control characters that mark emphasis and names inside a sentence.

use perfect_play_solver::Player;

/// Starts emphasis, or ends it.
pub const EMPHASIS: char = '\u{1}';
/// Ends a name.
pub const NAME_END: char = '\u{2}';
/// Starts the first player's name. The other players' marks follow it.
const FIRST_NAME: u8 = 0x10;

pub fn name_start(player: Player) -> char {
    char::from(FIRST_NAME + player.index() as u8)
}

/// The player whose name `mark` starts.
pub fn named(mark: char) -> Option<Player> {
    let index = (mark as usize).checked_sub(FIRST_NAME.into())?;
    (index < Player::MOST).then(|| Player::after(index, Player::MOST))
}

pub fn is_mark(letter: char) -> bool {
    letter == EMPHASIS || letter == NAME_END || named(letter).is_some()
}

/// `text`, with nothing in it that could pass for a mark.
pub fn unmarked(text: &str) -> String {
    text.replace(is_mark, "")
}
