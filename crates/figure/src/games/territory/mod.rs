//! What lava and squares share: players take plots of land in turn, and the most land wins.
//!
//! Each of the two is a [`Land`]. Search, play, the mirror's story and the atlas are written once,
//! over that trait and without generics, so that the page downloads them once.

mod advice;
pub mod atlas;
mod mirror;
mod picture;
mod playout;
mod position;
mod scoreboard;
mod sentences;
mod study;

pub use mirror::MIRROR;
pub use picture::{Overlay, TAP, plot_key};
pub use position::Territory;
pub use scoreboard::scoreboard_height;
pub use sentences::{CREDIT, Topic, each_player, outcome};

use crate::scene::{Rect, Scene, Size};
use crate::{Error, Example, Field, Gesture, Keys, Offer, Sentence, Setting, typed};
use perfect_play_solver::search::Search;
use perfect_play_solver::{Player, SplitMix64};

/// The control for the number of players.
pub const PLAYERS: Field = Field::choice(
    "players",
    "Players",
    &[("2", "2"), ("3", "3"), ("4", "4"), ("5", "5"), ("6", "6")],
);

/// An entry of the Examples menu.
pub const fn example(title: &'static str, figure: &'static str) -> Example {
    Example { title, figure }
}

/// The number of players that `keys` ask for.
pub fn read_players(keys: &Keys) -> Result<usize, Error> {
    let text = keys.get("players").unwrap_or("2");
    Ok(typed::natural(text, 2, Player::MOST as u64, sentences::PLAYERS)? as usize)
}

/// What one move takes: a section of `size` cells from `x`, or a square of side `size`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Plot {
    pub x: u32,
    pub y: u32,
    pub size: u32,
}

/// A way to move that needs no search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    Greedy,
    Random,
    RuleOfThumb,
    Mirror,
}

/// A position of lava or squares. Amounts of land are counted in cells.
pub trait Land {
    /// The game's own keys.
    fn settings(&self) -> Vec<Setting>;
    /// A copy to play on.
    fn copy(&self) -> Box<dyn Land>;
    /// How many moves are made.
    fn made(&self) -> usize;
    /// What the move at `index` took.
    fn plot(&self, index: usize) -> Plot;
    /// What each player holds.
    fn totals(&self) -> &[u32];
    /// What `player` holds, minus the most that another does.
    fn lead(&self, player: Player) -> i32;
    /// The land in a plot.
    fn cells(&self, plot: Plot) -> u32;
    /// All the land, free or not.
    fn extent(&self) -> u32;
    /// Whether the game has ended.
    fn is_over(&self) -> bool;
    /// The legal move that `text` names.
    fn read(&self, text: &str) -> Result<Plot, Error>;
    /// A move's canonical form.
    fn write(&self, plot: Plot) -> String;
    /// Makes a legal move.
    fn take(&mut self, plot: Plot);

    /// Starts an exact search.
    fn search(&self) -> Search<Plot>;
    /// A cell's length, where a search's values are leads and not just a win, a draw or a loss.
    fn metres_per_cell(&self) -> Option<i32>;
    /// The strategy's move, if it has one.
    fn pick(&self, strategy: Strategy, random: &mut SplitMix64) -> Option<Plot>;
    /// Whether the rules allow the mirror strategy, given a middle to take.
    fn allows_mirror(&self) -> bool;
    /// The mirror image of a plot.
    fn twin(&self, plot: Plot) -> Plot;
    /// Who can mirror from here to the end, and their lead then.
    fn guarantee(&self) -> Option<(Player, i32)>;
    /// The nearest puzzle that has a middle to take, for one that has none.
    fn with_a_middle(&self) -> Offer;

    /// A plot as sentences name it.
    fn name(&self, plot: Plot) -> String;
    /// An amount of land, without its unit.
    fn number(&self, cells: i32) -> String;
    /// The unit of those amounts.
    fn unit(&self) -> &'static str;
    /// What this game says on a topic.
    fn say(&self, topic: Topic) -> Sentence;

    /// The room for the board, and for the scoreboard.
    fn layout(&self, size: Size) -> (Rect, Rect);
    /// Draws the board in its room.
    fn draw(&self, scene: &mut Scene, room: Rect, overlay: &Overlay);
    /// The move that a gesture on that drawing makes of the overlay's draft, if any is there.
    fn draft(&self, room: Rect, overlay: &Overlay, gesture: Gesture) -> Option<Plot>;
}

impl dyn Land + '_ {
    pub fn players(&self) -> usize {
        self.totals().len()
    }

    pub fn values_are_leads(&self) -> bool {
        self.metres_per_cell().is_some()
    }

    pub fn owner(&self, index: usize) -> Player {
        Player::after(index, self.players())
    }

    pub fn mover(&self) -> Player {
        self.owner(self.made())
    }

    /// The player who holds strictly the most, and by how much.
    pub fn leader(&self) -> Option<(Player, i32)> {
        let mut leads = Player::all(self.players()).map(|player| (player, self.lead(player)));
        leads.find(|&(_, lead)| lead > 0)
    }

    /// The move of a strategy that draws no lots.
    pub fn follow(&self, strategy: Strategy) -> Option<Plot> {
        self.pick(strategy, &mut SplitMix64::new(0))
    }

    /// The mirror move, if the mover can keep mirroring from it to the end, and their lead then.
    pub fn sure_mirror(&self) -> Option<(Plot, i32)> {
        let (_, lead) = self.guarantee().filter(|&(player, _)| player == self.mover())?;
        Some((self.follow(Strategy::Mirror)?, lead))
    }

    /// The plot that the move at `index` mirrors, if it mirrors the one before.
    pub fn original(&self, index: usize) -> Option<Plot> {
        let before = self.plot(index.checked_sub(1)?);
        (self.allows_mirror() && self.twin(before) == self.plot(index)).then_some(before)
    }

    /// The position after a legal move.
    pub fn after(&self, plot: Plot) -> Box<dyn Land> {
        let mut next = self.copy();
        next.take(plot);
        next
    }

    /// An amount of land, with its unit.
    pub fn amount(&self, cells: i32) -> String {
        format!("{} {}", self.number(cells), self.unit())
    }

    /// A lead with its sign, without the unit.
    pub fn signed(&self, cells: i32) -> String {
        ["−", "", "+"][(cells.signum() + 1) as usize].to_owned() + &self.number(cells.abs())
    }
}
