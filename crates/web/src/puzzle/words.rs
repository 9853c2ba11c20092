//! What a puzzle says around its board.

use perfect_play_figure::puzzles::{Place, Puzzle};
use perfect_play_figure::session::Session;
use perfect_play_figure::{Ending, Hint, Play, Sentence};
use perfect_play_text::{label, sentence, t};

pub fn title(puzzle: &Puzzle) -> String {
    match (puzzle.place(), puzzle.rung()) {
        (Place::Ladder(number), Some(rung)) => t!("page-rung", number, title = label(rung.title)),
        (Place::FrontDoor, _) => t!("page-door-heading"),
        _ => t!("page-daily"),
    }
}

/// How the game ended, if its end is on show.
pub fn ending(session: &Session) -> Option<Ending> {
    session.play().filter(|play| play.is_over(session.step())).and_then(Play::ending)
}

/// Whether the puzzle is on show as it was given.
pub fn is_at_start(session: &Session) -> bool {
    session.step() == session.range().first
}

#[derive(Default)]
pub struct Words {
    /// The result, which takes the title's place.
    pub result: Option<String>,
    /// The rules, or after a win the idea that the puzzle teaches.
    pub lead: Sentence,
    /// Whether even a phone should find room for the lead.
    pub is_lead_needed: bool,
    /// What a screen reader is told first, since the heading shows it.
    pub unseen: Sentence,
    pub status: Sentence,
}

impl Words {
    pub fn new(puzzle: &Puzzle, session: &Session, is_choosing: bool) -> Self {
        let Some(play) = session.play() else { return Self::default() };
        let figure = play.figure();
        let _voice = figure.enter();
        let mut words =
            Self { lead: figure.start().rules(), status: session.sentence(), ..Self::default() };
        if let Some(ending) = ending(session) {
            words.tell_result(play, ending);
            if let Some(rung) = puzzle.rung().filter(|_| ending == Ending::Won) {
                (words.lead, words.is_lead_needed) = (Sentence::literal(&label(rung.idea)), true);
            }
        } else if is_at_start(session) && play.hint == Hint::None {
            words.is_lead_needed = true;
            // The step's own sentence would repeat the rules, but a remark on a gesture is news.
            let usual = session.story().sentence(session.step(), &Default::default());
            if is_choosing {
                words.status = sentence!("page-who-starts");
            } else if words.status == usual && play.is_persons_turn(session.step()) {
                words.status = figure.up_to(session.step()).end().status();
            } else if words.status == usual {
                words.status = sentence!("page-computer-starts");
            }
        }
        words
    }

    fn tell_result(&mut self, play: &Play, ending: Ending) {
        let end = play.figure().end();
        let totals = end.verdict().totals.unwrap_or_default();
        let score = totals.iter().max().zip(totals.iter().min());
        self.result = Some(match (ending, score) {
            (Ending::Won, Some((most, least))) => t!("page-won-by", most, least),
            (Ending::Won, None) => t!("page-won"),
            (Ending::Lost, Some((most, least))) => t!("page-lost-by", most, least),
            (Ending::Lost, None) => t!("page-lost"),
            _ => t!("page-tied"),
        });
        if score.is_some() {
            (self.unseen, self.status) = (end.status(), play.epilogue());
        }
    }
}
