//! What a picture shows, before it is laid out.

use crate::ViewState;
use crate::games::nim::rules::{Piles, moves};
use crate::games::nim::words::board::{self as words, Answer, Wordings};
use perfect_play_solver::Player;
use perfect_play_solver::nim::{Base, Move};

/// Coins that a move has parted from a pile, drawn above what is left of it.
#[derive(Clone, Copy)]
pub enum Loose {
    /// In the mover's hand, while the move is worked out.
    Held(Move),
    /// Gone with the last move.
    Taken(Move),
}

/// What to draw. A size is a column of the solver's [`Pairing`], and a row of the drawn table.
pub struct Picture {
    pub piles: Piles,
    pub base: Base,
    /// The pile that sets the scale.
    pub tallest: u64,
    pub has_table: bool,
    /// Whether whole rounds of `max + 1` are set aside.
    pub shows_remainders: bool,
    /// How many piles are split into groups.
    pub split: usize,
    /// The smallest size that has been paired up.
    pub paired_from: usize,
    /// The pile in play.
    pub pile: Option<usize>,
    /// The size in play.
    pub size: Option<usize>,
    pub loose: Option<Loose>,
    /// The move that a hint gives.
    pub hinted: Option<Move>,
    /// A move that is pointed at, by a person or by the hint.
    pub lifted: Option<Move>,
    /// Whether the table shows what that move would leave.
    pub previews: bool,
    pub marks_wins: bool,
    pub marks_losses: bool,
    /// Whether it is a game in progress, and not a step of an explanation.
    pub is_game: bool,
    /// Whether room is kept for making moves.
    pub in_play: bool,
    /// Whether moves are targets.
    pub playable: bool,
    /// The line under the table, in ever shorter wordings.
    pub footer: Wordings,
    /// Answers to choose from, in place of that line.
    pub answers: Vec<Answer>,
}

impl Picture {
    /// The piles, whole, and an empty table.
    pub fn new(piles: &Piles, base: Base, tallest: u64) -> Self {
        Self {
            piles: piles.clone(),
            base,
            tallest,
            has_table: true,
            shows_remainders: false,
            split: 0,
            paired_from: usize::MAX,
            pile: None,
            size: None,
            loose: None,
            hinted: None,
            lifted: None,
            previews: false,
            marks_wins: false,
            marks_losses: false,
            is_game: false,
            in_play: false,
            playable: false,
            footer: Vec::new(),
            answers: Vec::new(),
        }
    }

    /// Splits every pile and pairs every size.
    pub fn solve(&mut self) {
        (self.shows_remainders, self.split, self.paired_from) = (true, usize::MAX, 0);
        self.footer = words::total(&self.piles, self.base);
    }

    /// Lifts the coins of the move that has the focus, if one has.
    pub fn point_at(&mut self, state: &ViewState) {
        if let Some(focus) = state.focus.as_ref().filter(|_| self.playable)
            && let Ok((next, _)) = moves::legal(&self.piles, focus)
        {
            self.lifted = Some(next);
        }
    }

    /// The piles that the table is about.
    pub fn tabled(&self) -> Piles {
        let previewed = self.lifted.filter(|_| self.previews);
        previewed.and_then(|next| self.piles.play(next).ok()).unwrap_or_else(|| self.piles.clone())
    }

    /// The winning moves, if they are marked.
    pub fn marked_wins(&self) -> Vec<Move> {
        if self.marks_wins { self.piles.winning_moves() } else { Vec::new() }
    }

    /// The legal move that takes the coin with `below` coins under it, and all above it.
    pub fn move_at(&self, pile: usize, below: u64) -> Option<Move> {
        let coins = self.piles.piles()[pile];
        let take = coins.saturating_sub(below);
        self.piles.allows(coins, take).then_some(Move { pile, take })
    }

    /// Who is to move or, if `true`, has won.
    pub fn player(&self) -> (Player, bool) {
        match self.loose {
            Some(Loose::Held(_)) => (self.piles.mover().other(), false),
            _ if self.piles.is_over() => (self.piles.winner(), true),
            _ => (self.piles.mover(), false),
        }
    }

    /// The coins in each pile, with those that are only held.
    pub fn before_holding(&self) -> Vec<u64> {
        let mut coins = self.piles.piles().to_vec();
        if let Some(Loose::Held(held)) = self.loose {
            coins[held.pile] += held.take;
        }
        coins
    }

    /// Changes whenever the picture turns to another move or pile.
    pub fn moment(&self) -> f32 {
        (self.piles.moves_made() * 100 + self.pile.map_or(0, |pile| pile + 1)) as f32
    }

    /// The pile that was chosen on the strip. A choice lasts until the game moves on.
    pub fn chosen_pile(&self, state: &ViewState) -> Option<usize> {
        let camera = state.camera.filter(|camera| camera.center.y == self.moment())?;
        Some(camera.center.x as usize)
    }
}
