//! The part of a game that its map shows, and who wins there.

use perfect_play_solver::impartial::{self, Impartial, Map};

/// A position on the map: one, two or three small piles.
pub type Square = Vec<u64>;

/// The tallest pile on a map of one, two and three piles.
const TALLEST: [u64; 3] = [100, 30, 8];

/// A game, and the piles that it starts from.
pub struct Subject {
    pub game: Box<dyn Impartial>,
    pub piles: Vec<u64>,
}

impl Subject {
    /// How many of the piles the map shows. Any others are empty on it.
    pub fn dimensions(&self) -> usize {
        self.piles.len().min(TALLEST.len())
    }

    /// The tallest pile on any map of this game.
    pub fn tallest(&self) -> u64 {
        TALLEST[self.dimensions() - 1]
    }

    /// The last square of this map.
    pub fn corner(&self) -> Square {
        self.piles[..self.dimensions()].iter().map(|&pile| pile.min(self.tallest())).collect()
    }

    /// Whether the piles are beyond the map, which is then only a corner of the game.
    pub fn is_cut(&self) -> bool {
        self.square_of(&self.piles).is_none()
    }

    /// The square of `piles`, if this map has one.
    pub fn square_of(&self, piles: &[u64]) -> Option<Square> {
        let (shown, others) = piles.split_at_checked(self.dimensions())?;
        let fits = shown.iter().zip(self.corner()).all(|(&pile, most)| pile <= most);
        (fits && others.iter().all(|&pile| pile == 0)).then(|| shown.to_vec())
    }

    /// A number for `square` that is the same on every map of as many piles.
    pub fn index(&self, square: &[u64]) -> usize {
        impartial::index(square, self.tallest() + 1)
    }
}

/// A subject, solved as far as its largest map.
pub struct Chart {
    pub subject: Subject,
    /// The squares on show, fewest coins first.
    pub squares: Vec<Square>,
    map: Map,
}

impl Chart {
    pub fn new(subject: Subject) -> Self {
        let map = Map::new(&*subject.game, subject.dimensions(), subject.tallest());
        Self { squares: impartial::positions(&subject.corner()), subject, map }
    }

    pub fn is_lost(&self, square: &[u64]) -> bool {
        self.map.is_lost(square)
    }

    pub fn moves(&self, square: &[u64]) -> Vec<Square> {
        self.subject.game.moves(square)
    }

    /// The first lost square that a move from `square` reaches.
    pub fn winning_move(&self, square: &[u64]) -> Option<Square> {
        self.moves(square).into_iter().find(|left| self.is_lost(left))
    }
}
