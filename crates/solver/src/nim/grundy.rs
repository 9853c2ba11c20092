//! The Grundy numbers of a take-away set: a table of one row, which ends where it starts to repeat.

use super::TakeSet;

/// How a row repeats for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Period {
    /// The first pile from which it repeats.
    pub start: u64,
    /// The shortest length that repeats.
    pub length: u64,
}

/// Each pile's Grundy number: the smallest number that none of the piles it can become has.
///
/// It grows on demand, by one look at each count for each pile and two bytes a pile, and stops
/// growing once its period is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grundy {
    set: TakeSet,
    misere: bool,
    numbers: Vec<u16>,
    period: Option<Period>,
    /// The length at which the period is next looked for. It doubles, so looking takes linear time.
    next_look: usize,
}

impl Grundy {
    /// An empty row. In `misere` play a pile with no move counts as 1, so that 0 still means lost;
    /// but then the numbers of several piles cannot be combined.
    pub fn new(set: TakeSet, misere: bool) -> Self {
        Self { set, misere, numbers: Vec::new(), period: None, next_look: 64 }
    }

    /// The counts that a move may take.
    pub const fn set(&self) -> &TakeSet {
        &self.set
    }

    /// Whether a player who cannot move wins.
    pub const fn is_misere(&self) -> bool {
        self.misere
    }

    /// How the row repeats, if it has grown far enough to prove that.
    pub const fn period(&self) -> Option<Period> {
        self.period
    }

    /// The number of `pile`, if the row has grown far enough to know it.
    #[inline]
    pub fn get(&self, pile: u64) -> Option<u64> {
        let place = match self.period {
            Some(Period { start, length }) if pile >= start => start + (pile - start) % length,
            _ => pile,
        };
        self.numbers.get(usize::try_from(place).ok()?).map(|&number| number.into())
    }

    /// The largest number of any pile up to `tallest`, as far as the row has grown.
    pub fn largest(&self, tallest: u64) -> u64 {
        let piles = tallest.min(TakeSet::LARGEST) as usize + 1;
        self.numbers.iter().take(piles).max().map_or(0, |&number| number.into())
    }

    /// Grows until it knows every pile up to `tallest`, or up to [`TakeSet::LARGEST`] if that is less.
    pub fn grow_to(&mut self, tallest: u64) {
        let wanted = tallest.min(TakeSet::LARGEST) as usize + 1;
        while self.period.is_none() && self.numbers.len() < wanted {
            self.fill(wanted.min(self.next_look));
            if self.numbers.len() == self.next_look {
                self.next_look *= 2;
                self.period = self.find_period();
            }
        }
    }

    fn fill(&mut self, length: usize) {
        let start = self.numbers.len();
        self.numbers.resize(length, 0);
        let (all, mut fitting) = (self.set.counts(), self.set.within(start as u64).len());
        // No number exceeds the count of counts, which is 1,000 for squares. So the remainder below
        // changes nothing, and only spares a check of the bounds.
        let mut is_reached = [false; 1024];
        for pile in start..length {
            fitting += usize::from(all.get(fitting) == Some(&(pile as u32)));
            for &count in &all[..fitting] {
                is_reached[usize::from(self.numbers[pile - count as usize]) % is_reached.len()] =
                    true;
            }
            let missing = is_reached.iter().take_while(|&&is_reached| is_reached).count();
            is_reached[..=fitting].fill(false);
            self.numbers[pile] = if fitting == 0 { self.misere.into() } else { missing as u16 };
        }
    }

    /// A number depends only on those within the largest count before it. So once the last stretch
    /// of that length has occurred before, all that followed it then must follow again.
    fn find_period(&self) -> Option<Period> {
        let (numbers, reach) = (&self.numbers, *self.set.counts().last()? as usize);
        let length = last_recurrence(numbers, reach)?;
        let differs = |&pile: &usize| numbers[pile] != numbers[pile + length];
        let start = (0..numbers.len() - length).rfind(differs).map_or(0, |pile| pile + 1);
        Some(Period { start: start as u64, length: length as u64 })
    }
}

/// The least distance back at which the last `length` of `numbers` occur again. This is Knuth,
/// Morris and Pratt's search, run from the end.
fn last_recurrence(numbers: &[u16], length: usize) -> Option<usize> {
    if length >= numbers.len() {
        return None;
    }
    let from_end = |place: usize| numbers[numbers.len() - 1 - place];
    let (mut borders, mut matched) = (vec![0u32; length], 0);
    for place in 1..numbers.len() {
        while matched > 0 && from_end(place) != from_end(matched) {
            matched = borders[matched - 1] as usize;
        }
        matched += usize::from(from_end(place) == from_end(matched));
        if matched == length {
            return Some(place + 1 - length);
        }
        if place < length {
            borders[place] = matched as u32;
        }
    }
    None
}
