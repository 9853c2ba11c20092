//! Who is who.

/// One of a game's players. Players are numbered from 1, and player 1 starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Player(u8);

impl Player {
    /// The player who starts.
    pub const FIRST: Self = Self(0);
    /// The player who moves second.
    pub const SECOND: Self = Self(1);
    /// The most players that any game has.
    pub const MOST: usize = 6;

    /// Whose turn it is once `moves` moves are made in a game of `players`.
    pub const fn after(moves: usize, players: usize) -> Self {
        Self((moves % players) as u8)
    }

    /// The players of a game of `players`, in the order of their turns.
    pub fn all(players: usize) -> impl Iterator<Item = Self> {
        (0..players as u8).map(Self)
    }

    /// The player's place in a list, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The player's number as people count, from 1.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The player's total minus the best other total.
    pub(crate) fn lead(self, totals: &[u32]) -> i32 {
        let others = Self::all(totals.len()).filter(|&other| other != self);
        let best = others.fold(0, |best, other| totals[other.index()].max(best));
        totals[self.index()] as i32 - best as i32
    }

    /// The opponent, in a game of two.
    pub const fn other(self) -> Self {
        Self(self.0 ^ 1)
    }
}
