//! Ways to choose a move. Each gives none when no coin is left.

use super::{End, Position, Row, Run, Table};
use crate::SplitMix64;

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// See [`perfect_end`].
    Perfect,
    /// See [`greedy_end`].
    Greedy,
    /// See [`parity_end`].
    Parity,
    /// Either end, drawn from this seed and the turn.
    Random(u64),
}

impl Strategy {
    /// Its move in `position`.
    pub fn choose(self, table: &Table, position: Position) -> Option<End> {
        let run = position.run();
        match self {
            Self::Perfect => perfect_end(table, position),
            Self::Greedy => greedy_end(table.row(), run),
            Self::Parity => parity_end(table.row(), run),
            Self::Random(seed) => {
                let mut random = SplitMix64::for_turn(seed, position.moves_made());
                run.ends().get(random.below(run.ends().len() as u64) as usize).copied()
            }
        }
    }
}

/// A best move, the left one in a tie. A mover who is lost breaks the tie by what is hardest to
/// answer: first by what a greedy answer would cost, then by what the worse answer would.
pub fn perfect_end(table: &Table, position: Position) -> Option<End> {
    let run = position.run();
    let best = table.best_ends(run);
    if best.len() < 2 || table.winner(position) != Some(position.mover().other()) {
        return best.first().copied();
    }
    let difficulty = |end| {
        let rest = run.without(end);
        let greedy = greedy_end(table.row(), rest).map(|reply| table.cost(rest, reply));
        (greedy, table.cost(rest, End::Left).max(table.cost(rest, End::Right)))
    };
    Some(if difficulty(End::Right) > difficulty(End::Left) { End::Right } else { End::Left })
}

/// The larger end, the left one in a tie.
pub fn greedy_end(row: &Row, run: Run) -> Option<End> {
    larger_end(row.values(), run)
}

#[inline]
pub(super) fn larger_end(values: &[i64], run: Run) -> Option<End> {
    (!run.is_empty())
        .then(|| if values[run.last()] > values[run.start] { End::Right } else { End::Left })
}

/// The totals of the 1st, 3rd, 5th... coins of `run`, and of its 2nd, 4th, 6th...
pub fn parity_sums(row: &Row, run: Run) -> [i64; 2] {
    let mut sums = [0; 2];
    for (offset, value) in row.values()[run.places()].iter().enumerate() {
        sums[offset % 2] += value;
    }
    sums
}

/// With an even count, the end in the richer of the [`parity_sums`]; keeping to this earns at
/// least that sum. With an odd count both ends are in one class, so it is [`greedy_end`].
pub fn parity_end(row: &Row, run: Run) -> Option<End> {
    if run.is_empty() || run.len % 2 == 1 {
        return greedy_end(row, run);
    }
    let [with_left, with_right] = parity_sums(row, run);
    Some(if with_right > with_left { End::Right } else { End::Left })
}
