//! What a game tells the search.

use crate::Player;

/// A move of any game, as a number. Board order is the order of these numbers.
pub type Code = u64;

/// Where [`Game::next_child`] has got to. It starts as zeros.
///
/// Any cursor suits any node, and lowering the last entry by one gives the last child again.
pub(crate) type Cursor = [u32; 3];

/// A node's first word: the turn, or as much of it as still matters.
pub(crate) const TURN: usize = 0;
/// A node's second word: how many moves others make before the hero's next.
pub(crate) const WAIT: usize = 1;

/// The values that a question can have: `least`, `least + step`, and so on up to `most`.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    pub least: i32,
    pub most: i32,
    pub step: i32,
}

/// A position as the search sees it: one player, the hero, plays against all the others.
///
/// A *node* is a position cut down to the words that decide its future, so that many positions
/// share one. Its *value* is what the hero can be sure to add to their score from there.
pub(crate) trait Game {
    /// How many play.
    fn player_count(&self) -> usize;
    /// Whose turn it is.
    fn to_move(&self) -> Player;
    /// The first legal move in board order after `previous`, which is 0 at the start.
    fn move_after(&self, previous: Code) -> Option<Code>;
    /// The position after a legal move.
    fn after(&self, code: Code) -> Box<dyn Game>;
    /// The work that it takes to copy the position and make its node.
    fn weight(&self) -> usize;
    /// The final scores that are told apart. Those beyond count as the nearest end.
    fn scale(&self, hero: Player) -> Scale;
    /// Appends the position's node to `node`, and returns the hero's score so far.
    fn root(&self, hero: Player, node: &mut Vec<u64>) -> i32;
    /// The least and the most that the node's value can be. They meet once the game is over.
    fn bounds(&self, node: &[u64]) -> (i32, i32);
    /// Whether bounds often show a move to be good, so that all moves are worth a glance first.
    fn rewards_a_glance(&self) -> bool;
    /// Appends the next child to the empty `child`, and returns what its move adds to the score.
    fn next_child(&self, node: &[u64], cursor: &mut Cursor, child: &mut Vec<u64>) -> Option<i32>;
}

/// The [`WAIT`] of a position.
pub(crate) fn wait(game: &dyn Game, hero: Player) -> u64 {
    let players = game.player_count();
    ((hero.index() + players - game.to_move().index()) % players) as u64
}

/// The [`WAIT`] of a node's children.
pub(crate) fn next_wait(node: &[u64], players: usize) -> u64 {
    node[WAIT].checked_sub(1).unwrap_or(players as u64 - 1)
}
