//! A pile taken apart, from the bottom up.

use super::picture::{Loose, Picture};
use crate::games::nim::rules::Piles;
use perfect_play_solver::nim::Base;
use std::ops::Range;

/// Every size that a group can have.
pub const ALL_SIZES: Range<usize> = 0..64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Coins that are not split.
    Whole,
    /// Whole rounds of `max + 1`, or the coins beyond a Grundy number.
    Rounds,
    /// All groups of sizes above or below those that the table shows.
    OtherSizes,
    /// A group of this size.
    Group(usize),
    /// Coins that a move would take.
    Held,
    /// Coins that the last move took.
    Taken,
}

#[derive(Clone, Copy)]
pub struct Part {
    pub kind: Kind,
    pub coins: u64,
}

/// How far a pile is taken apart.
pub struct Splitting<'a> {
    /// The game, for its rules.
    pub piles: &'a Piles,
    pub sets_rounds_aside: bool,
    /// The base of its groups, if it has any.
    pub base: Option<Base>,
    /// The sizes that get a group of their own.
    pub sizes: Range<usize>,
}

impl Splitting<'_> {
    pub fn parts(&self, coins: u64) -> Vec<Part> {
        let mut parts = Vec::new();
        let mut add = |kind, coins| parts.extend((coins > 0).then_some(Part { kind, coins }));
        let mut left = if self.sets_rounds_aside { self.piles.worth(coins) } else { coins };
        add(Kind::Rounds, coins - left);
        let Some(base) = self.base else {
            add(Kind::Whole, left);
            return parts;
        };
        let coins_in = |size: usize| (base as u64).checked_pow(size as u32);
        let smaller = coins_in(self.sizes.end).map_or(left, |larger| left % larger);
        add(Kind::OtherSizes, left - smaller);
        left = smaller;
        let needed = left.checked_ilog(base as u64).map_or(0, |largest| largest as usize + 1);
        for size in (self.sizes.start..needed).rev() {
            let group = coins_in(size).unwrap_or(u64::MAX);
            (0..left / group).for_each(|_| add(Kind::Group(size), group));
            left %= group;
        }
        add(Kind::OtherSizes, left);
        parts
    }
}

/// The parts of `pile` while nobody points at it.
pub fn resting(picture: &Picture, pile: usize, sizes: Range<usize>) -> Vec<Part> {
    let mut parts = splitting(picture, pile, sizes).parts(picture.piles.piles()[pile]);
    parts.extend(
        match picture.loose {
            Some(Loose::Held(next)) if next.pile == pile => Some((Kind::Held, next.take)),
            Some(Loose::Taken(last)) if last.pile == pile => Some((Kind::Taken, last.take)),
            _ => None,
        }
        .map(|(kind, coins)| Part { kind, coins }),
    );
    parts
}

/// The parts of `pile` as they are drawn: a move that is pointed at lifts its coins off the rest.
pub fn drawn(picture: &Picture, pile: usize, sizes: Range<usize>) -> Vec<Part> {
    let Some(lifted) = picture.lifted.filter(|next| next.pile == pile) else {
        return resting(picture, pile, sizes);
    };
    let mut splitting = splitting(picture, pile, sizes);
    if !picture.previews {
        // The groups that a move leaves would answer the question that is being asked.
        (splitting.sets_rounds_aside, splitting.base) = (false, None);
    }
    let mut parts = splitting.parts(picture.piles.piles()[pile] - lifted.take);
    parts.push(Part { kind: Kind::Held, coins: lifted.take });
    parts
}

fn splitting(picture: &Picture, pile: usize, sizes: Range<usize>) -> Splitting<'_> {
    Splitting {
        piles: &picture.piles,
        sets_rounds_aside: picture.shows_remainders,
        base: (pile < picture.split).then_some(picture.base),
        sizes,
    }
}
