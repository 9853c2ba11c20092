//! Searches for a certificate, in the grammar that [`check`](super::check) describes.
//!
//! The search is not complete: it tries a few likely leases for player 2, and where they fail it
//! asks for less over a smaller range. A fault here can cost a proof, but never make a false one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::gaps::{Gaps, KM, Lease};

/// The distance between the places that player 2 tries.
const SPACING: usize = KM as usize / 4;
/// How many of them are searched. On the first move, a failure costs more.
const TRIES: usize = 30;
const FIRST_TRIES: usize = 120;
/// The widest and the narrowest reach that an answer is searched for.
const WIDEST: i32 = 48;
const NARROWEST: i32 = 16;

/// Part `index` of the certificate for the lengths from `from` to `from + 1` km.
pub fn part(from: u16, index: u16) -> Option<Vec<u16>> {
    let mut finder = Finder::default();
    let (sum, difference) = (i32::from(from) * KM - KM / 2, i32::from(index) * KM + KM / 2);
    finder.square(sum, difference, KM / 2).then_some(finder.written)
}

/// A strategy with which player 2 gains at least `gain` from the gaps `a` and `b`, on turn 2.
pub fn position(a: u16, b: u16, gain: i16) -> Option<Vec<u16>> {
    let mut finder = Finder::default();
    finder.gains(&Gaps::on_second_turn(a.into(), b.into()), gain.into()).then_some(finder.written)
}

#[derive(Default)]
struct Finder {
    written: Vec<u16>,
    /// For each turn, the lease that last worked. The next position is nearly the same.
    last_good: [Lease; 32],
}

/// The leases of player 1's in one gap that leave from `from` to `to` on their left.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Span {
    /// What the surest answer to the middle one has to spare. The tightest span is taken first,
    /// since it is the likeliest to fail.
    spare: Reverse<i32>,
    gap: i32,
    from: i32,
    to: i32,
}

impl Finder {
    fn write(&mut self, numbers: &[i32]) {
        self.written.extend(numbers.iter().map(|&number| number as u16));
    }

    /// Writes `numbers` and what `rest` writes, or nothing if that fails.
    fn attempt(&mut self, numbers: &[i32], rest: impl FnOnce(&mut Self) -> bool) -> bool {
        let before = self.written.len();
        self.write(numbers);
        let succeeded = rest(self);
        if !succeeded {
            self.written.truncate(before);
        }
        succeeded
    }

    fn square(&mut self, sum: i32, difference: i32, reach: i32) -> bool {
        let (a, b) = ((sum + difference) / 2, (sum - difference) / 2);
        let is_small = b + reach <= 3 * KM && a + reach <= 9 * KM;
        if difference + reach <= 4 * KM || b + reach <= 2 * KM || is_small {
            return self.attempt(&[0], |_| true);
        }
        let at_once = |finder: &mut Self| finder.gains(&Gaps::on_second_turn(a, b), reach);
        let half = reach / 2;
        let in_quarters = |finder: &mut Self| {
            [-half, half].into_iter().all(|x| {
                [-half, half].into_iter().all(|y| finder.square(sum + x, difference + y, half))
            })
        };
        (reach <= KM / 4 && b > 0 && self.attempt(&[1], at_once))
            || (reach > 4 && self.attempt(&[2], in_quarters))
    }

    /// Finds a lease with which player 2 gains at least `need`.
    fn gains(&mut self, gaps: &Gaps, need: i32) -> bool {
        let (surest, sure) = gaps.surest();
        if sure >= need {
            return self.attempt(&[surest.gap, surest.left, 0], |_| true);
        }
        if gaps.alternating_sum() < need || need > gaps.allowance {
            return false;
        }
        if gaps.short().next().is_some_and(|gap| self.takes(gaps, Lease { gap, left: 0 }, need)) {
            return true;
        }
        let turn = (gaps.allowance / KM) as usize;
        let tries = if turn == 2 { FIRST_TRIES } else { TRIES };
        let mut leases = candidates(gaps, need);
        // The ranking costs more than most tries, so the likeliest lease goes before it.
        let last = self.last_good[turn];
        let distance = |lease: &Lease| {
            let (left, gap) = (lease.left - last.left, lease.gap - last.gap);
            gap.abs() + left.abs().min((gap - left).abs())
        };
        let Some(nearest) = (0..leases.len()).min_by_key(|&place| distance(&leases[place])) else {
            return false;
        };
        let nearest = leases.remove(nearest);
        let found = self.takes(gaps, nearest, need).then_some(nearest).or_else(|| {
            leases
                .sort_by_cached_key(|&lease| difficulty(&gaps.after(lease), gaps.allowance - need));
            leases.into_iter().take(tries).find(|&lease| self.takes(gaps, lease, need))
        });
        found.inspect(|&lease| self.last_good[turn] = lease).is_some()
    }

    fn takes(&mut self, gaps: &Gaps, lease: Lease, need: i32) -> bool {
        self.attempt(&[lease.gap, lease.left], |finder| {
            finder.holds(&gaps.after(lease), gaps.size(lease) - need)
        })
    }

    /// Finds an answer to every lease of player 1's, so that they gain at most `most`.
    fn holds(&mut self, gaps: &Gaps, most: i32) -> bool {
        if gaps.alternating_sum() <= most {
            return self.attempt(&[0], |_| true);
        }
        let answers_all = |finder: &mut Self| {
            finder.answers_full_leases(gaps, gaps.allowance - most)
                && gaps
                    .short()
                    .all(|gap| finder.answers(gaps, Lease { gap, left: 0 }, 0, gap - most))
                && finder.attempt(&[0], |_| true)
        };
        gaps.surest().1 <= most && self.attempt(&[1], answers_all)
    }

    fn answers_full_leases(&mut self, gaps: &Gaps, need: i32) -> bool {
        let span = |gap, from, to| {
            let sure = gaps.after(Lease { gap, left: (from + to) / 2 }).surest().1;
            Span { spare: Reverse(sure - need), gap, from, to }
        };
        let mut open: BinaryHeap<Span> =
            gaps.long().map(|gap| span(gap, 0, (gap - gaps.allowance + 1) / 2)).collect();
        while let Some(Span { spare: Reverse(spare), gap, from, to }) = open.pop() {
            let left = (from + to) / 2;
            let (lease, whole) = (Lease { gap, left }, to - left);
            // The surest answer covers as far as it has to spare. Any other takes a search.
            let reach =
                if spare >= 2 * whole.min(NARROWEST) { whole.min(spare / 2) } else { whole };
            let is_worth_trying = spare >= 2 * reach || reach <= WIDEST;
            let covered =
                if is_worth_trying && self.answers(gaps, lease, reach, need) { reach } else { 0 };
            if covered == 0 && whole <= NARROWEST {
                return false;
            }
            let rest = [(from, left - covered), (left + covered, to)];
            open.extend(
                rest.into_iter()
                    .filter(|(from, to)| from < to)
                    .map(|(from, to)| span(gap, from, to)),
            );
        }
        true
    }

    /// Answers every lease within `reach` of this one, with a gain of `need`.
    fn answers(&mut self, gaps: &Gaps, lease: Lease, reach: i32, need: i32) -> bool {
        self.attempt(&[lease.gap, lease.left, reach], |finder| {
            finder.gains(&gaps.after(lease), need + 2 * reach)
        })
    }
}

/// Player 2's full leases that player 1 cannot refute by the pairing bound.
fn candidates(gaps: &Gaps, need: i32) -> Vec<Lease> {
    let places = gaps.long().flat_map(|gap| {
        let middle = (gap - gaps.allowance) / 2;
        (0..middle).step_by(SPACING).chain([middle]).map(move |left| Lease { gap, left })
    });
    places.filter(|&lease| gaps.after(lease).surest().1 <= gaps.allowance - need).collect()
}

/// A guess at the work of holding player 1 to `most`: the room for their leases, and how many of a
/// sample have no easy answer.
fn difficulty(gaps: &Gaps, most: i32) -> i32 {
    let easy = gaps.allowance - most + KM / 4;
    let of_gap = |gap: i32| {
        let rest = gap - gaps.allowance;
        let sample = (0..=rest / 2).step_by(3 * SPACING);
        rest + 4
            * KM
            * sample.filter(|&left| gaps.after(Lease { gap, left }).surest().1 < easy).count()
                as i32
    };
    gaps.long().map(of_gap).sum()
}
