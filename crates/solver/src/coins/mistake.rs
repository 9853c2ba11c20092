//! The classic wrong solutions, to recognise one by its answers.

use super::{Judge, Row, Run, parity_sums};

/// A well-known way to get the first player's total wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// The mover takes the larger end.
    Greedy,
    /// The mover chooses well, but counts on the opponent to take the larger end.
    GreedyOpponent,
    /// It has `max` for `min`, so the opponent helps.
    MaxForMin,
    /// It gives the mover's lead in place of their total.
    Lead,
    /// It gives the larger of the odd and the even positions' sums.
    Parity,
}

/// How a recurrence picks one of the two ends.
#[derive(Clone, Copy)]
enum Pick {
    Most,
    Least,
    LargerCoin,
}

impl Mistake {
    /// Rows on which no two of the mistakes agree throughout. No row holds a coin twice, so it
    /// does not matter how a program breaks ties.
    pub const TELLING_ROWS: [&[i64]; 6] = [
        &[8, 15, 3, 7],
        &[3, 6, 4, 1, 2],
        &[6, 10, 2, 3, 5, 4],
        &[12, 3, 9, 7, 2, 6, 5],
        &[8, 15, 3, 7, 10, 2, 9, 4],
        &[5, 1, 19, 30, 4, 11, 2, 17, 26, 9],
    ];

    /// The mistake that gives these `answers` for [`Self::TELLING_ROWS`], if one does.
    pub fn recognise(answers: &[i64]) -> Option<Self> {
        use Pick::{LargerCoin, Least, Most};
        let gives = |solve: &dyn Fn(&[i64]) -> i64| Self::TELLING_ROWS.map(solve) == answers;
        let recurrences = [
            (Self::Greedy, LargerCoin, LargerCoin),
            (Self::Greedy, LargerCoin, Least),
            (Self::GreedyOpponent, Most, LargerCoin),
            (Self::MaxForMin, Most, Most),
        ];
        let found = recurrences.iter().find(|&&(_, own, other)| gives(&|v| total(v, own, other)));
        (found.map(|&(mistake, ..)| mistake))
            .or_else(|| gives(&lead).then_some(Self::Lead))
            .or_else(|| gives(&richer_parity).then_some(Self::Parity))
    }
}

impl Pick {
    /// `totals` are what the left and the right end of `coins` lead to.
    fn choose(self, coins: &[i64], [left, right]: [i64; 2]) -> i64 {
        match self {
            Self::Most => left.max(right),
            Self::Least => left.min(right),
            Self::LargerCoin if coins.first() >= coins.last() => left,
            Self::LargerCoin => right,
        }
    }
}

fn total(coins: &[i64], own: Pick, other: Pick) -> i64 {
    let Some(last) = coins.len().checked_sub(1) else { return 0 };
    let after_reply = |rest: &[i64]| match rest.len() {
        0 => 0,
        len => other.choose(rest, [&rest[1..], &rest[..len - 1]].map(|v| total(v, own, other))),
    };
    own.choose(
        coins,
        [coins[0] + after_reply(&coins[1..]), coins[last] + after_reply(&coins[..last])],
    )
}

fn lead(coins: &[i64]) -> i64 {
    let mut judge = Judge::new(coins.len());
    coins.iter().for_each(|&coin| judge.push(coin));
    judge.lead()
}

fn richer_parity(coins: &[i64]) -> i64 {
    let sums = Row::new(coins.to_vec()).map(|row| parity_sums(&row, Run::new(0, coins.len())));
    sums.map_or(0, |[odd, even]| odd.max(even))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mistake_has_answers_of_its_own() {
        use Pick::{LargerCoin, Least, Most};
        let of =
            |solve: &dyn Fn(&[i64]) -> i64| Mistake::recognise(&Mistake::TELLING_ROWS.map(solve));
        assert_eq!(of(&|v| total(v, Most, Least)), None);
        assert_eq!(of(&|v| total(v, LargerCoin, Least)), Some(Mistake::Greedy));
        assert_eq!(of(&|v| total(v, Most, LargerCoin)), Some(Mistake::GreedyOpponent));
        assert_eq!(of(&|v| total(v, Most, Most)), Some(Mistake::MaxForMin));
        assert_eq!(of(&lead), Some(Mistake::Lead));
        assert_eq!(of(&richer_parity), Some(Mistake::Parity));
    }
}
