//! What squares says in its own words.

use super::rules::Rectangle;
use super::steps::{Sizes, reach, wins};
use crate::games::territory::rules::{Land, Plot};
use crate::games::territory::steps::atlas::{Chart, Place, Results};
use crate::games::territory::words::atlas::AtlasWording;
use crate::games::territory::words::{Wording, standing};
use crate::{Offer, Sentence, number};
use perfect_play_solver::Player;
use perfect_play_solver::squares::{Position, Sides};
use perfect_play_text::{labels, sentence, t};

const FIRST: Player = Player::FIRST;
const SECOND: Player = Player::SECOND;

fn size(rectangle: &Rectangle) -> String {
    t!("squares-size", width = rectangle.0.width(), height = rectangle.0.height())
}

impl Wording for Rectangle {
    fn name(&self, Plot { x, y, size }: Plot) -> String {
        t!("squares-square", side = size, x, y)
    }

    fn number(&self, cells: i32) -> String {
        number::whole(cells.into())
    }

    fn amount(&self, cells: i32) -> String {
        t!("squares-amount", area = cells)
    }

    fn rules(&self) -> Sentence {
        sentence!("squares-rules", up_to = self.is_up_to(), size = size(self))
    }

    fn how_to_move(&self) -> Sentence {
        let (mover, turn) = (self.mover(), self.0.turn());
        sentence!("squares-how-to-move", up_to = self.is_up_to(), mover, turn)
    }

    fn allowance(&self, turn: u32) -> String {
        t!("squares-label-allowance", up_to = self.is_up_to(), turn)
    }

    fn why_over(&self) -> Sentence {
        match self.0.sides() {
            Sides::UpTo => Sentence::default(),
            Sides::Exact => sentence!("squares-end", turn = self.0.turn()),
        }
    }

    fn scope(&self) -> Sentence {
        sentence!("squares-scope")
    }

    fn without_grid(&self, values: &[i32]) -> Option<Sentence> {
        (self.is_up_to() && *values.first()? <= 0).then(|| sentence!("squares-no-grid-first"))
    }

    fn board(&self) -> Sentence {
        sentence!("squares-board", size = size(self), free = self.0.free())
    }

    fn controls(&self) -> String {
        t!("squares-controls", up_to = self.is_up_to())
    }

    fn no_room(&self) -> Sentence {
        sentence!("squares-no-room")
    }

    fn rule_of_thumb(&self) -> Sentence {
        sentence!("squares-rule-of-thumb")
    }

    fn mirror_idea(&self) -> Sentence {
        sentence!("squares-idea-mirror")
    }

    fn idea(&self) -> Sentence {
        let next = self.0.turn() + 1;
        match (self.0.sides(), self.places(next).is_empty()) {
            (Sides::UpTo, true) => sentence!("squares-idea-no-larger"),
            (Sides::UpTo, false) => sentence!("squares-idea-break-up", next),
            (Sides::Exact, true) => sentence!("squares-idea-last", next),
            (Sides::Exact, false) => sentence!("squares-idea-block", next),
        }
    }

    fn compare(&self, played: Plot, better: Plot) -> Sentence {
        let (next, lands) = (self.0.turn() + 1, [played, better].map(|plot| self.after(plot)));
        let (mut sides, rule) = match self.0.sides() {
            Sides::UpTo => (2..next + 1, Sentence::default()),
            Sides::Exact => (next..next + 4, sentence!("squares-last-wins")),
        };
        let counts = |side| lands.each_ref().map(|land| land.places(side).len());
        // A side that fits after only one of the two tells them apart best.
        let fits_once = |&side: &u32| counts(side).iter().filter(|&&count| count > 0).count() == 1;
        let side = sides.find(fits_once).unwrap_or(next);
        match counts(side) {
            [played, better] if played == better => rule,
            [played, better] => {
                rule.then(sentence!("squares-compare-places", better, side, played))
            }
        }
    }

    fn takes_middle(&self, middle: Plot) -> Sentence {
        sentence!("squares-takes-middle", first = FIRST, x = middle.x, y = middle.y)
    }

    fn halves(&self) -> Sentence {
        sentence!("squares-halves")
    }

    fn takes_twin(&self, plot: Plot) -> Sentence {
        let original = self.name(self.twin(plot));
        sentence!("squares-twin", second = SECOND, original, first = FIRST, plot = self.name(plot))
    }

    fn no_middle(&self) -> Sentence {
        sentence!("squares-no-middle")
    }

    fn with_a_middle(&self) -> Offer {
        let odd = |side: u32| (side | 1).min(Position::LONGEST_SIDE - 1);
        let (width, height) = (odd(self.0.width()), odd(self.0.height()));
        let figure = format!("squares?size={width}x{height}&sides=up-to&view=mirror");
        Offer { label: t!("squares-offer", width, height), figure }
    }

    fn ask_middle(&self) -> Sentence {
        sentence!("squares-ask-middle")
    }

    fn how_to_answer(&self, example: &str) -> Sentence {
        sentence!("squares-how-to-answer", example)
    }

    fn not_middle(&self, plot: Plot) -> Sentence {
        sentence!("squares-not-middle", second = SECOND, plot = self.name(self.twin(plot)))
    }

    fn worksheet(&self) -> Sentence {
        sentence!("squares-worksheet", second = SECOND, first = FIRST)
    }
}

impl AtlasWording for Sizes {
    fn chapters(&self) -> &'static [&'static str] {
        &[labels::TERRITORY_QUESTION, labels::TERRITORY_FINDING]
    }

    fn rules(&self) -> Sentence {
        sentence!("squares-atlas-rules", players = self.players, up_to = self.sides == Sides::UpTo)
    }

    fn axes(&self) -> [String; 2] {
        [t!("squares-atlas-width-axis"), t!("squares-atlas-height-axis")]
    }

    fn column_name(&self, column: u32) -> String {
        number::count(column.into())
    }

    fn game_name(&self, place: Place) -> String {
        t!("squares-size", width = place.column, height = place.row)
    }

    fn title(&self, _chart: Chart) -> String {
        t!("squares-atlas-title", players = self.players)
    }

    fn finding(&self, step: usize, results: &Results) -> Sentence {
        let reach = reach(results);
        if step == 0 || reach == 0 {
            return sentence!("squares-atlas-question", up_to = self.sides == Sides::UpTo);
        }
        let count = |player| number::count(wins(results, reach, player) as u64);
        let wins = standing::each_player(self.players, count);
        let finding = sentence!("squares-atlas-finding", count = reach * reach, reach, wins);
        match self.sides {
            Sides::UpTo => finding.then(sentence!("squares-no-grid-first")),
            Sides::Exact => finding,
        }
    }
}
