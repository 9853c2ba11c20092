//! Games on piles in which both players have the same moves. Such a game is described by its moves
//! alone, and its [`Map`] follows from them.
//!
//! ```
//! use perfect_play_solver::impartial::Map;
//! use perfect_play_solver::wythoff::Wythoff;
//!
//! let map = Map::new(&Wythoff, 2, 10);
//! assert!(map.is_lost(&[3, 5]) && !map.is_lost(&[4, 4]));
//! ```

/// The rules of a game on piles, which are the same for both players.
pub trait Impartial {
    /// What each move from `piles` leaves, in board order. A move makes some pile smaller, and none
    /// larger. Only small piles are asked about.
    fn moves(&self, piles: &[u64]) -> Vec<Vec<u64>>;

    /// Whether a player who cannot move wins. Normally they lose.
    fn is_misere(&self) -> bool {
        false
    }
}

/// Who wins each position up to some size, worked out backwards from the end of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    side: u64,
    lost: Vec<bool>,
}

impl Map {
    /// Solves every position of `count` piles of up to `tallest` coins.
    pub fn new(game: &dyn Impartial, count: usize, tallest: u64) -> Self {
        let mut map = Self { side: tallest + 1, lost: Vec::new() };
        // In this order, whatever a move leaves has been solved already.
        for piles in by_index(&vec![tallest; count]) {
            let is_lost = match &game.moves(&piles)[..] {
                [] => !game.is_misere(),
                moves => !moves.iter().any(|left| map.is_lost(left)),
            };
            map.lost.push(is_lost);
        }
        map
    }

    /// Whether the player to move loses against perfect play.
    ///
    /// # Panics
    /// May panic if `piles` are beyond the map.
    pub fn is_lost(&self, piles: &[u64]) -> bool {
        self.lost[index(piles, self.side)]
    }
}

/// A number for each position whose piles are under `side`, in which the first pile counts least.
pub fn index(piles: &[u64], side: u64) -> usize {
    piles.iter().rfold(0, |index, pile| index * side + pile) as usize
}

/// Every position up to the piles of `corner`, fewest coins first.
pub fn positions(corner: &[u64]) -> Vec<Vec<u64>> {
    let total = |piles: &[u64]| piles.iter().sum::<u64>() as usize;
    let mut by_total = vec![Vec::new(); total(corner) + 1];
    for piles in by_index(corner) {
        by_total[total(&piles)].push(piles);
    }
    by_total.concat()
}

fn by_index(corner: &[u64]) -> impl Iterator<Item = Vec<u64>> {
    let count: u64 = corner.iter().map(|tallest| tallest + 1).product();
    (0..count).map(move |mut rest| {
        let pile = |tallest: &u64| {
            let coins = rest % (tallest + 1);
            rest /= tallest + 1;
            coins
        };
        corner.iter().map(pile).collect()
    })
}
