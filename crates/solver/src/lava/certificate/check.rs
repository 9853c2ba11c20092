//! Checks a certificate, in whole 256ths of a km.
//!
//! After player 1's first km the gaps are a ≥ b, and the claim is that player 2 gains at least 0.
//! The check trusts four things that are proved by hand: the strip lemma, the full-lease lemma, the
//! pairing bound, and the three regions of [`is_proved_by_hand`]. A certificate is a list of numbers:
//!
//! ```text
//! square = 0 | 1 move | 2 square square square square     by hand, by a strategy, or in quarters
//! move   = GAP LEFT hold                                  a lease, with LEFT free beside it
//! hold   = 0 | 1 (GAP LEFT REACH move)* 0                 by pairing, or an answer to each lease
//! ```

const KM: i32 = 256;
/// Numbers are 16 bits, so no longer gap can be named.
pub const LONGEST_KM: u16 = 255;

/// The rule that a certificate breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// It does not follow the grammar.
    Malformed,
    /// A lease does not lie in a gap.
    IllegalLease,
    /// The pairing bound does not give what is claimed.
    GainTooSmall,
    /// A position, or a lease of player 1's, has no answer.
    Unanswered,
}

/// Checks every real length from `from` to `from + 1` km. Part k covers k ≤ a - b ≤ k + 1 km.
pub fn lengths(from: u16, parts: &[Vec<u16>]) -> Result<(), Flaw> {
    require((1..LONGEST_KM).contains(&from) && parts.len() == usize::from(from), Flaw::Unanswered)?;
    let sum = i32::from(from) * KM - KM / 2;
    parts.iter().zip(0..).try_for_each(|(part, k)| {
        Reader::all_of(part, |reader| reader.square(sum, k * KM + KM / 2, KM / 2))
    })
}

/// Checks that player 2 gains at least `gain` from the gaps `a` and `b`, on turn 2.
pub fn position(a: u16, b: u16, gain: i16, strategy: &[u16]) -> Result<(), Flaw> {
    Reader::all_of(strategy, |reader| {
        reader.second_gains(&[a.into(), b.into()], 2 * KM, gain.into())
    })
}

/// Whether the three regions together hold all gaps within `reach` of `a` and `b` in all.
fn is_proved_by_hand(a: i32, b: i32, reach: i32) -> bool {
    a - b + reach <= 4 * KM || b + reach <= 2 * KM || (b + reach <= 3 * KM && a + reach <= 9 * KM)
}

struct Reader<'a>(std::slice::Iter<'a, u16>);

impl<'a> Reader<'a> {
    fn all_of(
        numbers: &'a [u16],
        read: impl FnOnce(&mut Self) -> Result<(), Flaw>,
    ) -> Result<(), Flaw> {
        let mut reader = Self(numbers.iter());
        read(&mut reader)?;
        require(reader.0.len() == 0, Flaw::Malformed)
    }

    fn next(&mut self) -> Result<i32, Flaw> {
        self.0.next().map(|&number| number.into()).ok_or(Flaw::Malformed)
    }

    /// All gaps whose a + b and a - b are each within `reach` of these. Their two lengths differ
    /// from the centre's by at most `reach` in all, so a gain of `reach` there settles them.
    fn square(&mut self, sum: i32, difference: i32, reach: i32) -> Result<(), Flaw> {
        require((sum + difference) % 2 == 0, Flaw::Malformed)?;
        let (a, b) = ((sum + difference) / 2, (sum - difference) / 2);
        match self.next()? {
            0 => require(is_proved_by_hand(a, b, reach), Flaw::Unanswered),
            1 if b >= 0 => self.second_gains(&[a, b], 2 * KM, reach),
            2 if reach % 2 == 0 => {
                let half = reach / 2;
                let corners = [(-half, -half), (-half, half), (half, -half), (half, half)];
                corners
                    .into_iter()
                    .try_for_each(|(x, y)| self.square(sum + x, difference + y, half))
            }
            _ => Err(Flaw::Malformed),
        }
    }

    /// Player 2 moves, and gains at least `need`.
    fn second_gains(&mut self, gaps: &[i32], allowance: i32, need: i32) -> Result<(), Flaw> {
        let (gap, left) = (self.next()?, self.next()?);
        // With no land left, player 2 names a gap of 0.
        let rest = if gaps.is_empty() && gap == 0 && left == 0 {
            Vec::new()
        } else {
            after(gaps, gap, left, allowance)?
        };
        self.first_is_held(&rest, allowance + KM, gap.min(allowance) - need)
    }

    /// Player 1 moves, and gains at most `most`. The gaps are in order, longest first.
    fn first_is_held(&mut self, gaps: &[i32], allowance: i32, most: i32) -> Result<(), Flaw> {
        match self.next()? {
            0 => {
                return require(
                    gaps.iter().rev().fold(0, |rest, gap| gap - rest) <= most,
                    Flaw::GainTooSmall,
                );
            }
            kind => require(kind == 1 && !gaps.is_empty(), Flaw::Malformed)?,
        }
        // Moving a lease by `reach` changes two gaps by that much, so its answer needs twice it.
        let mut answered = Vec::new();
        while let gap @ 1.. = self.next()? {
            let (left, reach) = (self.next()?, self.next()?);
            let need = gap.min(allowance) - most + 2 * reach;
            self.second_gains(&after(gaps, gap, left, allowance)?, allowance + KM, need)?;
            answered.push((gap, left - reach, left + reach));
        }
        // By symmetry, the piece on the left is at most half of what a lease leaves.
        answered.sort_unstable();
        gaps.iter().try_for_each(|&gap| {
            let spans = answered.iter().filter(|span| span.0 == gap);
            let end = spans
                .fold(-1, |end, &(_, from, to)| if from <= end.max(0) { end.max(to) } else { end });
            require(2 * end >= gap - gap.min(allowance), Flaw::Unanswered)
        })
    }
}

/// The gaps, longest first, once a full lease or the whole of `gap` is taken.
fn after(gaps: &[i32], gap: i32, left: i32, allowance: i32) -> Result<Vec<i32>, Flaw> {
    let right = gap - gap.min(allowance) - left;
    let place = gaps.iter().position(|&free| free == gap).filter(|_| right >= 0);
    let place = place.ok_or(Flaw::IllegalLease)?;
    let mut rest = [&gaps[..place], &gaps[place + 1..], &[left, right]].concat();
    rest.retain(|&length| length > 0);
    rest.sort_unstable_by(|a, b| b.cmp(a));
    Ok(rest)
}

fn require(holds: bool, flaw: Flaw) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(flaw) }
}
