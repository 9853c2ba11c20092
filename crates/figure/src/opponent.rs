//! The ways in which the other side can be played.

use perfect_play_text::labels;

/// Who makes the moves that the person does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// A best move; when lost, the one that is hardest to answer.
    Perfect,
    /// Whatever takes most now.
    Greedy,
    /// Any legal move, drawn from the figure's seed.
    Random,
    /// Another person at the same screen.
    Human,
    /// Keep to the odd or the even places of a row.
    Parity,
    /// Reflect the last move.
    Mirror,
}

impl Opponent {
    /// Its name in a figure string, and its label in English.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Perfect => ("perfect", labels::OPPONENT_PERFECT),
            Self::Greedy => ("greedy", labels::OPPONENT_GREEDY),
            Self::Random => ("random", labels::OPPONENT_RANDOM),
            Self::Human => ("human", labels::OPPONENT_HUMAN),
            Self::Parity => ("parity", labels::OPPONENT_PARITY),
            Self::Mirror => ("mirror", labels::OPPONENT_MIRROR),
        }
    }
}
