//! The atlas of squares: who can force a win, by width and height.

use super::land::Rectangle;
use super::sentences;
use crate::games::territory::atlas::{self, Atlas, Chart, Place, Plan, Results, Step, Survey};
use crate::games::territory::{Land, each_player};
use crate::{Figure, Sentence, View};
use perfect_play_solver::Player;
use perfect_play_solver::squares::{Position, Sides};

pub const VIEW: View = atlas::view(tell);

/// Columns are widths and rows are heights.
struct Rectangles {
    sides: Sides,
    players: usize,
}

fn tell(figure: &Figure) -> Box<dyn crate::Story> {
    let (up_to, players) = (figure.start().suits("mirror"), figure.start().players());
    let longest = if up_to { 7 } else { 12 };
    let plan = Plan {
        steps: &[
            Step { chart: Chart::Winners, title: atlas::QUESTION },
            Step { chart: Chart::Winners, title: atlas::FINDING },
        ],
        axes: [sentences::WIDTH_AXIS, sentences::HEIGHT_AXIS],
        rows: 1..=longest,
        columns: longest,
        is_symmetric: true,
        files: if up_to { Vec::new() } else { vec![(format!("atlas/squares-{players}.csv"), 0)] },
    };
    let sides = if up_to { Sides::UpTo } else { Sides::Exact };
    Atlas::boxed(figure, plan, Box::new(Rectangles { sides, players }))
}

impl Survey for Rectangles {
    fn land(&self, place: Place) -> Option<Box<dyn Land>> {
        let position = Position::new(place.column, place.row, self.sides, self.players).ok()?;
        Some(Box::new(Rectangle(position)))
    }

    fn read(&self, fields: &[&str], _row: u32) -> Option<(Place, Vec<i32>)> {
        let [width, height, winner] = *fields else { return None };
        let winner: usize = if winner.is_empty() { 0 } else { winner.parse().ok()? };
        let values = (1..=self.players).map(|player| i32::from(player == winner)).collect();
        Some((Place { column: width.parse().ok()?, row: height.parse().ok()? }, values))
    }

    fn column_name(&self, column: u32) -> String {
        column.to_string()
    }

    fn name(&self, place: Place) -> String {
        sentences::by(place.column, place.row)
    }

    fn title(&self, _chart: Chart) -> String {
        sentences::atlas_title(self.players)
    }

    fn sentence(&self, step: usize, results: &Results) -> Sentence {
        let is_known = |column| (1..=column).all(|row| results.at(Place { column, row }).is_some());
        let reach = (1..).take_while(|&column| is_known(column)).count() as u32;
        let Some(land) = self.land(Place { column: reach, row: reach }).filter(|_| step > 0) else {
            return sentences::atlas_question(self.sides == Sides::UpTo);
        };
        let count = |player: Player| {
            let places =
                (0..reach * reach).map(|at| Place { column: at % reach + 1, row: at / reach + 1 });
            places.filter(|&place| results.winner(place) == Some(player)).count().to_string()
        };
        sentences::atlas_finding(reach, &each_player(&*land, &count))
    }

    fn sample(&self, _chart: Chart) -> Option<Place> {
        Some(Place { column: 4, row: 2 })
    }
}
