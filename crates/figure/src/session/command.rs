//! What goes into a session, and what comes out.

use crate::scene::Size;
use crate::{Gesture, Player};

/// Something that a person, a timer or a script asks of a [`Session`](super::Session).
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// One step on. First it lifts a spoiler's cover, or reveals the answer to a question.
    Next,
    /// One step back.
    Previous,
    /// Straight to this step, with no question asked.
    Seek(usize),
    /// Start autoplay; at the end, from the start.
    Play,
    /// Stop autoplay.
    Pause,
    /// The wait that [`pending_tick`](super::Session::pending_tick) asked for is over.
    Tick,
    /// Switch predicting on or off.
    Predict(bool),
    /// The target with this id is pointed at, or none is.
    Focus(Option<String>),
    /// This move or answer, from a target or as typed.
    Choose(String),
    /// This gesture, on the scene laid out for this size.
    Gesture(Size, Gesture),
    /// Open this figure string.
    Open(String),
    /// Set a key of the figure.
    Set(&'static str, String),
    /// From watching to playing this position, or back.
    SwitchView,
    /// Give up the search.
    StopThinking,
    /// Back to a person's previous turn.
    Undo,
    /// On to a person's next turn.
    Redo,
    /// Let the computer answer a mistake.
    GoOn,
    /// Show the next hint, or after the last none.
    Hint,
    /// Show or hide the proof beside the board.
    Proof(bool),
    /// Mark every legal move, or stop.
    AllMoves(bool),
}

/// Something that a command brought about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Another step is showing.
    Step,
    /// A move was made in `play`.
    Move {
        /// The move.
        played: String,
        /// Who made it.
        player: Player,
    },
    /// A step past the end (1) or before the start (-1) was asked for.
    Edge(i8),
    /// Another figure is showing.
    Opened,
}

/// Something that a figure's host may want to hear of, besides its [`Event`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum News {
    /// A move ended the game, with this winner or with none.
    Result(Option<Player>),
    /// A spoiler's cover was lifted.
    Reveal,
    /// A question was answered, rightly or not.
    Answer(bool),
}

/// What a session is waiting to do by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tick {
    /// Autoplay's next step, once the sentence has been read.
    Step,
    /// Autoplay's next stride, as a frame of a film.
    Stride,
    /// The computer's move.
    Move,
}
