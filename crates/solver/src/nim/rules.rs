//! The variants of the game.

use std::num::NonZeroU64;

/// Which Nim is played. The default is normal play with no limit on a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// Whether the last coin loses.
    pub misere: bool,
    /// The most coins that one move may take.
    pub max: Option<NonZeroU64>,
}

impl Rules {
    /// The most that may be taken from `pile`.
    pub fn most_from(self, pile: u64) -> u64 {
        self.max.map_or(pile, |max| pile.min(max.get()))
    }

    /// The part of `pile` that counts: what is left after rounds of `max + 1`, or else all of it.
    #[inline]
    pub fn remainder(self, pile: u64) -> u64 {
        self.max.and_then(|max| max.checked_add(1)).map_or(pile, |round| pile % round)
    }

    /// How many to take from `pile` to leave the remainder `target`, if a move can.
    pub(super) fn take_to_leave(self, pile: u64, target: u64) -> Option<u64> {
        let remainder = self.remainder(pile);
        let take = if target <= remainder {
            remainder - target
        } else {
            // Breaking into a whole round raises the remainder.
            self.max?.get().checked_sub(target)? + remainder + 1
        };
        (1..=pile).contains(&take).then_some(take)
    }
}
