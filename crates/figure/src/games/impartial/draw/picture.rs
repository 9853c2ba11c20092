//! What a map's picture shows, before it is laid out.

use crate::Answers;
use crate::games::impartial::rules::guess::Finding;
use crate::games::impartial::rules::{Chart, Square};
use crate::games::impartial::steps::{Choice, Sheet, Step, Tour};
use crate::games::impartial::words::{board as words, sheet as sheet_words};
use perfect_play_text::t;

pub struct Cell {
    pub square: Square,
    /// Whether it is lost, if that is on show.
    pub is_lost: Option<bool>,
    /// Whether the learner's guess calls it lost.
    pub is_guessed: bool,
}

pub struct Button {
    pub choice: Choice,
    pub name: String,
}

/// The position in hand, as coins.
#[derive(Default)]
pub struct Card {
    pub piles: Vec<u64>,
    /// The pile that sets the scale.
    pub tallest: u64,
    pub title: String,
    pub text: String,
    /// Whether it offers "I win" and "I lose".
    pub asks: bool,
    pub link: Option<Button>,
}

/// What is said of the guess.
pub struct Banner {
    pub text: String,
    /// None where it only invites a guess.
    pub holds: Option<bool>,
    pub link: Option<Button>,
}

#[derive(Default)]
pub struct Picture {
    pub corner: Square,
    pub cells: Vec<Cell>,
    pub in_hand: Option<Square>,
    /// Where a move from there can go.
    pub reach: Vec<Square>,
    /// The one of those that wins.
    pub winning: Option<Square>,
    /// The slopes of lines from the first square, along which the lost squares lie.
    pub slopes: &'static [f32],
    /// Whether any square can be picked, or else whether those in reach are moves.
    pub picks: bool,
    pub plays: bool,
    /// Lines under the map.
    pub notes: Vec<String>,
    pub card: Card,
    pub banner: Option<Banner>,
}

impl Picture {
    /// The map, with the verdict on each square that `is_shown` accepts by its place and its piles.
    pub fn new(chart: &Chart, is_shown: &dyn Fn(usize, &Square) -> bool) -> Self {
        let cell = |(index, square): (usize, &Square)| Cell {
            square: square.clone(),
            is_lost: is_shown(index, square).then(|| chart.is_lost(square)),
            is_guessed: false,
        };
        let corner = chart.subject.corner();
        let tallest = corner.iter().copied().max().unwrap_or(0);
        let card =
            Card { piles: corner.clone(), tallest, title: t!("map-card-title"), ..Card::default() };
        let (cells, notes) =
            (chart.squares.iter().enumerate().map(cell).collect(), words::cut(&chart.subject));
        Self { corner, cells, card, notes: Vec::from_iter(notes), ..Self::default() }
    }

    fn hold(&mut self, chart: &Chart, square: &Square, is_lost: Option<bool>) {
        // A small position gets large coins, but the scale changes only now and then.
        let tallest = square.iter().copied().max().unwrap_or(0);
        self.card.tallest = if tallest <= 4 {
            4
        } else {
            self.card.tallest.min(tallest.next_multiple_of(10)).max(tallest)
        };
        (self.card.piles, self.card.text) = (square.clone(), words::verdict(is_lost));
        self.in_hand = chart.subject.square_of(square);
        self.reach = chart.moves(square);
        self.reach.retain(|left| chart.subject.square_of(left).is_some());
    }
}

pub fn of_step(tour: &Tour, step: usize, answers: Answers, slopes: &'static [f32]) -> Picture {
    let (chart, step) = (&tour.chart, if answers == Answers::Blank { 0 } else { step });
    let is_asked = answers == Answers::Asking && tour.asked(step).is_some();
    let mut picture = Picture::new(chart, &|index, _| index + usize::from(is_asked) < step);
    match tour.step(step) {
        Step::Puzzle => picture.card.text = words::verdict(None),
        Step::Square(square) => {
            picture.hold(chart, square, (!is_asked).then(|| chart.is_lost(square)));
            picture.winning = chart.winning_move(square).filter(|_| !is_asked);
            picture.card.asks = is_asked;
        }
        Step::Pattern => {
            picture.card.text = words::verdict(Some(chart.is_lost(&picture.corner)));
            picture.slopes = slopes;
        }
    }
    picture
}

pub fn of_sheet(sheet: &Sheet, answers: Answers) -> Picture {
    let chart = &sheet.chart;
    if answers == Answers::Blank {
        return Picture::new(chart, &|_, _| false);
    }
    let mut picture = Picture::new(chart, &|_, square| sheet.is_marked(square));
    picture.notes.insert(0, sheet_words::progress(sheet));
    if let Some(guess) = &sheet.notes.guess {
        for cell in &mut picture.cells {
            cell.is_guessed = guess.says_lost(&cell.square) == Some(true);
        }
    }
    let (square, button) = (sheet.in_hand(), |choice, name| Some(Button { choice, name }));
    picture.hold(chart, square, sheet.is_marked(square).then(|| chart.is_lost(square)));
    if let Some(game) = sheet.game() {
        let tallest = picture.card.tallest;
        picture.hold(chart, game.now(), None);
        picture.plays = true;
        (picture.card.tallest, picture.card.text) = (tallest, t!("map-card-playing"));
        picture.card.link = button(Choice::Stop, t!("map-stop"));
    } else {
        (picture.picks, picture.card.asks) = (true, !sheet.is_marked(square));
        picture.card.link = match sheet.counterexample().filter(|_| sheet.has_just_guessed()) {
            _ if chart.moves(square).is_empty() => None,
            Some(_) => button(Choice::Refute, t!("map-play-it")),
            None => button(Choice::Play, t!("map-not-sure")),
        };
    }
    let is_offered = picture.card.link.as_ref().is_some_and(|link| link.choice == Choice::Refute);
    let can_refute = sheet.counterexample().is_some_and(|square| !chart.moves(square).is_empty());
    picture.banner = Some(Banner {
        text: sheet_words::finding(sheet).map_or_else(|| t!("map-invitation"), |said| said.plain()),
        holds: sheet.finding.as_ref().map(|finding| matches!(finding, Finding::Holds)),
        link: button(Choice::Refute, t!("map-play-it"))
            .filter(|_| can_refute && !is_offered && !picture.plays),
    });
    picture
}
