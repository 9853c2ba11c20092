//! The rules of a game for land.

use crate::{Error, Keys, Setting, typed};
use perfect_play_solver::search::Search;
use perfect_play_solver::{Player, SplitMix64};
use perfect_play_text::{label, labels};

/// The number of players that `keys` ask for.
pub fn read_players(keys: &Keys) -> Result<usize, Error> {
    let text = keys.get("players").unwrap_or("2");
    Ok(typed::natural(text, 2, Player::MOST as u64, &label(labels::TERRITORY_PLAYERS))? as usize)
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
    /// How many moves are made.
    fn made(&self) -> usize;
    /// What the move at `index` took.
    fn plot(&self, index: usize) -> Plot;
    /// The land in a plot.
    fn cells(&self, plot: Plot) -> u32;
    /// All the land, free or not.
    fn extent(&self) -> u32;
    /// What each player holds.
    fn totals(&self) -> &[u32];
    /// Whether the game has ended.
    fn is_over(&self) -> bool;

    /// The legal move that `text` names.
    fn read(&self, text: &str) -> Result<Plot, Error>;
    /// The same from the numbers in a quiz's answer, where a plot of `size` is expected.
    fn read_answer(&self, text: &str, size: u32) -> Result<Plot, Error>;
    /// A move's canonical form.
    fn write(&self, plot: Plot) -> String;
    /// Makes a legal move.
    fn take(&mut self, plot: Plot);

    /// Starts an exact search.
    fn search(&self) -> Search<Plot>;
    /// Whether a game of this size is well within the search's budget, from its first move on.
    fn is_within_reach(&self) -> bool;
    /// A cell's length, where a search's values are leads and not just a win, a tie or a loss.
    fn metres_per_cell(&self) -> Option<i32>;
    /// The strategy's move, if it has one.
    fn pick(&self, strategy: Strategy, random: &mut SplitMix64) -> Option<Plot>;
    /// Whether the rules allow the mirror strategy, given a middle to take.
    fn allows_mirror(&self) -> bool;
    /// The mirror image of a plot.
    fn twin(&self, plot: Plot) -> Plot;
    /// Who can mirror from here to the end, and their lead then.
    fn guarantee(&self) -> Option<(Player, i32)>;

    fn players(&self) -> usize {
        self.totals().len()
    }

    fn values_are_leads(&self) -> bool {
        self.metres_per_cell().is_some()
    }

    /// Who makes the move at `index`.
    fn owner(&self, index: usize) -> Player {
        Player::after(index, self.players())
    }

    fn mover(&self) -> Player {
        self.owner(self.made())
    }

    /// Everyone who holds the most.
    fn leaders(&self) -> Vec<Player> {
        let most = self.totals().iter().max();
        Player::all(self.players()).filter(|at| self.totals().get(at.index()) == most).collect()
    }

    /// The largest total and the next, which are equal in a tie.
    fn top_two(&self) -> (u32, u32) {
        let rank =
            |(most, next): (u32, u32), &total: &u32| (most.max(total), next.max(most.min(total)));
        self.totals().iter().fold((0, 0), rank)
    }

    /// The move of a strategy that draws no lots.
    fn follow(&self, strategy: Strategy) -> Option<Plot> {
        self.pick(strategy, &mut SplitMix64::new(0))
    }

    /// The mirror move, if the mover can keep mirroring from it to the end, and their lead then.
    fn sure_mirror(&self) -> Option<(Plot, i32)> {
        let (_, lead) = self.guarantee().filter(|&(player, _)| player == self.mover())?;
        Some((self.follow(Strategy::Mirror)?, lead))
    }

    /// The plot that the move at `index` mirrors, if it mirrors the one before.
    fn original(&self, index: usize) -> Option<Plot> {
        let before = self.plot(index.checked_sub(1)?);
        (self.allows_mirror() && self.twin(before) == self.plot(index)).then_some(before)
    }

    /// A legal move other than `secret`, written out to show how a move is typed.
    fn example(&self, secret: Option<Plot>) -> String {
        let mut random = SplitMix64::new(0);
        let others = std::iter::repeat_with(|| self.pick(Strategy::Random, &mut random));
        let mut moves = [self.follow(Strategy::Greedy)].into_iter().chain(others.take(8)).flatten();
        let plot = moves.find(|&plot| Some(plot) != secret).or(secret);
        plot.map(|plot| self.write(plot)).unwrap_or_default()
    }

    /// The position after a legal move.
    fn after(&self, plot: Plot) -> Self
    where
        Self: Clone,
    {
        let mut next = self.clone();
        next.take(plot);
        next
    }
}
