//! What the lava lease says in its own words.

pub mod crumbs;
mod gaps;

use super::rules::{Segment, grid_with_middle};
use super::steps::atlas::{Lengths, upsets};
use crate::games::territory::rules::{Land, Plot};
use crate::games::territory::steps::atlas::{Chart, Place, Results};
use crate::games::territory::words::Wording;
use crate::games::territory::words::atlas::AtlasWording;
use crate::{Offer, Sentence, number};
use perfect_play_solver::Player;
use perfect_play_solver::lava::endgame;
use perfect_play_text::{Km, all_of, labels, sentence, t};

const FIRST: Player = Player::FIRST;
const SECOND: Player = Player::SECOND;

impl Wording for Segment {
    fn name(&self, plot: Plot) -> String {
        t!("lava-section", from = self.km(plot.x), to = self.km(plot.x + plot.size))
    }

    fn number(&self, cells: i32) -> String {
        number::distance(i64::from(cells) * i64::from(self.grid()))
    }

    fn amount(&self, cells: i32) -> String {
        t!("lava-amount", length = Km(i64::from(cells) * i64::from(self.grid())))
    }

    fn rules(&self) -> Sentence {
        sentence!("lava-rules", length = self.km(self.extent()), grid = self.km(1))
    }

    fn how_to_move(&self) -> Sentence {
        sentence!("lava-how-to-move", mover = self.mover(), turn = self.0.turn())
    }

    fn allowance(&self, turn: u32) -> String {
        t!("lava-label-allowance", turn)
    }

    fn why_over(&self) -> Sentence {
        Sentence::default()
    }

    fn scope(&self) -> Sentence {
        sentence!("lava-scope", grid = self.km(1))
    }

    fn without_grid(&self, values: &[i32]) -> Option<Sentence> {
        let (km, (&first, later)) = (self.0.cells_per_km(), values.split_first()?);
        match later {
            [_] if first < km.min(self.extent()) as i32 => {
                Some(sentence!("lava-no-grid-first-by-km"))
            }
            [_] => None,
            _ if later.iter().any(|&lead| lead > 0) => Some(sentence!("lava-no-grid-no-later")),
            _ => (first <= 0 && self.extent() < 3 * km).then(|| sentence!("lava-no-grid-first")),
        }
    }

    fn board(&self) -> Sentence {
        sentence!("lava-board", length = self.km(self.extent()), grid = self.km(1))
            .then(gaps::free_land(self))
    }

    fn controls(&self) -> String {
        t!("lava-controls")
    }

    fn no_room(&self) -> Sentence {
        sentence!("lava-no-room")
    }

    fn rule_of_thumb(&self) -> Sentence {
        sentence!("lava-rule-of-thumb")
    }

    fn mirror_idea(&self) -> Sentence {
        sentence!("lava-idea-mirror")
    }

    fn idea(&self) -> Sentence {
        if endgame::applies(&self.0) {
            sentence!("lava-idea-endgame")
        } else {
            sentence!("lava-idea-gaps", next = self.0.turn() + 1)
        }
    }

    fn compare(&self, played: Plot, better: Plot) -> Sentence {
        if endgame::applies(&self.0) {
            return self.idea();
        }
        if better.size > played.size {
            return Sentence::default();
        }
        let [played, better] = [played, better].map(|plot| {
            let longest = endgame::lengths(&self.after(plot).0).into_iter().take(4);
            all_of(longest.map(|cells| self.km(cells as u32)))
        });
        sentence!("lava-compare-gaps", better, played)
    }

    fn takes_middle(&self, middle: Plot) -> Sentence {
        if middle.size == self.extent() {
            return sentence!("lava-takes-all", first = FIRST);
        }
        let (from, to) = (self.km(middle.x), self.km(middle.x + middle.size));
        sentence!("lava-takes-middle", first = FIRST, from, to)
    }

    fn halves(&self) -> Sentence {
        sentence!("lava-halves", length = self.km(self.plot(0).x), second = SECOND)
    }

    fn takes_twin(&self, plot: Plot) -> Sentence {
        let original = self.name(self.twin(plot));
        sentence!("lava-twin", second = SECOND, original, first = FIRST, plot = self.name(plot))
    }

    fn no_middle(&self) -> Sentence {
        sentence!("lava-no-middle", first = FIRST)
    }

    fn with_a_middle(&self) -> Offer {
        let length = self.extent() * self.grid();
        let (label, length) = match grid_with_middle(length) {
            Some(grid) => (t!("lava-offer-grid", grid = Km(grid.into())), length),
            // An odd number of metres has its middle km on no grid, but one metre more has.
            None => (t!("lava-offer-length", length = Km((length + 1).into())), length + 1),
        };
        Offer { label, figure: format!("lava?length={}", number::km(length.into())) }
    }

    fn ask_middle(&self) -> Sentence {
        sentence!("lava-ask-middle")
    }

    fn how_to_answer(&self, example: &str) -> Sentence {
        sentence!("lava-how-to-answer", example)
    }

    fn not_middle(&self, plot: Plot) -> Sentence {
        sentence!("lava-not-middle", left = self.km(plot.x), right = self.km(self.twin(plot).x))
    }

    fn worksheet(&self) -> Sentence {
        sentence!("lava-worksheet", second = SECOND, first = FIRST)
    }
}

impl AtlasWording for Lengths {
    fn chapters(&self) -> &'static [&'static str] {
        &[labels::TERRITORY_QUESTION, labels::TERRITORY_FINDING, labels::LAVA_MORE_PLAYERS]
    }

    fn rules(&self) -> Sentence {
        sentence!("lava-atlas-rules", grid = Km(self.grid.into()))
    }

    fn axes(&self) -> [String; 2] {
        [t!("lava-atlas-length-axis"), t!("lava-atlas-players-axis")]
    }

    fn column_name(&self, column: u32) -> String {
        number::distance(self.metres(column))
    }

    fn game_name(&self, place: Place) -> String {
        t!("lava-atlas-game", length = Km(self.metres(place.column)), players = place.row)
    }

    fn title(&self, chart: Chart) -> String {
        let grid = Km(self.grid.into());
        match (chart, self.players) {
            (Chart::Winners, _) => t!("lava-atlas-title-winners", grid),
            (Chart::Leads, 2) => t!("lava-atlas-title-lead", first = FIRST, grid),
            (Chart::Leads, _) => t!("lava-atlas-title-leads", grid),
        }
    }

    fn finding(&self, step: usize, results: &Results) -> Sentence {
        let (players, grid) = (self.players, i64::from(self.grid));
        match (step, self.largest_lead(results)) {
            (2.., _) => self.who_else_wins(results),
            (1, Some((reach, most))) => {
                let (reach, most) = (Km(self.metres(reach)), Km(i64::from(most) * grid));
                sentence!("lava-atlas-leads", players, reach, most).then(match players {
                    2 => sentence!("lava-atlas-no-grid-two"),
                    _ => sentence!("lava-atlas-no-grid-more", first = FIRST),
                })
            }
            _ => match players {
                2 => sentence!("lava-atlas-question-two", first = FIRST),
                _ => sentence!("lava-atlas-question-more", players),
            }
            .then(sentence!("lava-atlas-method")),
        }
    }
}

impl Lengths {
    fn who_else_wins(&self, results: &Results) -> Sentence {
        let (upsets, grid) = (upsets(results), Km(self.grid.into()));
        let on_grid = match upsets.first() {
            None => sentence!("lava-atlas-no-upset", grid),
            Some(&(place, winner)) => {
                let (game, count) = (self.game_name(place), upsets.len());
                sentence!("lava-atlas-upsets", grid, winner, game, count)
            }
        };
        sentence!("lava-atlas-question-upsets", first = FIRST)
            .then(on_grid)
            .then(sentence!("lava-atlas-no-grid-upsets"))
    }
}
