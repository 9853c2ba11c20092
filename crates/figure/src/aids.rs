//! How much help a figure allows, and which of it is on show.

/// How much help a figure allows: its key `help`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Help {
    /// The proof shows, and a mistake stops the game.
    #[default]
    Full,
    /// Proof and hints wait until they are asked for, and mistakes wait for the review.
    Ask,
    /// Nothing gives the method or an answer away.
    None,
}

impl Help {
    pub(crate) const ALL: [Self; 3] = [Self::Full, Self::Ask, Self::None];
    pub(crate) const NAMES: [&str; 3] = ["full", "ask", "none"];
}

/// How far a quiz has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Quiz {
    #[default]
    Off,
    /// The next key step will be asked.
    On,
    /// This step's question is waiting for its answer.
    Asking,
}

impl Quiz {
    pub const ALL: [Self; 3] = [Self::Off, Self::On, Self::Asking];
    pub const NAMES: [&str; 3] = ["off", "on", "asking"];
}

/// How much of a hint is showing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    /// Nothing.
    #[default]
    None,
    /// The idea that leads to the move.
    Idea,
    /// The move itself.
    Move,
}

impl Hint {
    pub(crate) const ALL: [Self; 3] = [Self::None, Self::Idea, Self::Move];
    pub(crate) const NAMES: [&str; 3] = ["none", "idea", "move"];

    /// What the hint button shows after this.
    #[must_use]
    pub fn next(self) -> Self {
        match self {
            Self::None => Self::Idea,
            Self::Idea => Self::Move,
            Self::Move => Self::None,
        }
    }
}

/// What a reader would miss after a reload, besides the moves and the step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aids {
    pub help: Help,
    /// Whether the proof is beside the board, if that is not left to `help`.
    pub proof: Option<bool>,
    /// Whether each legal move is marked with what it leads to.
    pub all_moves: bool,
    pub hint: Hint,
    /// Whether the game waits: at a mistake, or because its watcher paused it.
    pub paused: bool,
    pub quiz: Quiz,
}

impl Aids {
    pub fn shows_proof(self) -> bool {
        self.proof.unwrap_or(self.help == Help::Full)
    }

    /// These aids, less any that their `help` forbids.
    pub fn allowed(self) -> Self {
        match self.help {
            Help::None => Self { help: Help::None, paused: self.paused, ..Self::default() },
            _ => self,
        }
    }

    /// Those that outlast a change of position.
    pub fn lasting(self) -> Self {
        let quiz = if self.quiz == Quiz::Off { Quiz::Off } else { Quiz::On };
        Self { hint: Hint::None, paused: false, quiz, ..self }
    }
}
