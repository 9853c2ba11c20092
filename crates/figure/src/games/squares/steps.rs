//! The games in the atlas of squares: who can force a win, by width and height.

use super::rules::Rectangle;
use crate::games::territory::steps::atlas::{Chart, Place, Plan, Results, Survey};
use perfect_play_solver::Player;
use perfect_play_solver::squares::{Position, Sides};

/// Columns are widths and rows are heights.
pub struct Sizes {
    pub sides: Sides,
    pub players: usize,
}

impl Sizes {
    /// The atlas for the rules and the players of `rectangle`.
    pub fn like(rectangle: &Rectangle) -> Self {
        Self { sides: rectangle.0.sides(), players: rectangle.0.players() }
    }
}

/// The longest side up to which every rectangle is known.
pub fn reach(results: &Results) -> u32 {
    let is_known = |column| (1..=column).all(|row| results.at(Place { column, row }).is_some());
    (1..).take_while(|&column| is_known(column)).count() as u32
}

/// In how many rectangles with sides up to `reach` `player` can force a win.
pub fn wins(results: &Results, reach: u32, player: Player) -> usize {
    let places = (1..=reach).flat_map(|row| (1..=reach).map(move |column| Place { column, row }));
    places.filter(|&place| results.winner(place) == Some(player)).count()
}

impl Survey for Sizes {
    type Land = Rectangle;

    fn plan(&self) -> Plan {
        let (longest, files) = match self.sides {
            Sides::UpTo => (7, Vec::new()),
            Sides::Exact => (12, vec![(format!("atlas/squares-{}.csv", self.players), 0)]),
        };
        Plan {
            charts: &[Chart::Winners, Chart::Winners],
            players: self.players as u32,
            rows: 1..=longest,
            columns: longest,
            columns_on_paper: 4,
            is_symmetric: true,
            files,
        }
    }

    fn land(&self, place: Place) -> Option<Rectangle> {
        Position::new(place.column, place.row, self.sides, self.players).ok().map(Rectangle)
    }

    fn read(&self, fields: &[&str], _row: u32) -> Option<(Place, Vec<i32>)> {
        let [width, height, winner] = *fields else { return None };
        let winner: usize = if winner.is_empty() { 0 } else { winner.parse().ok()? };
        let values = (1..=self.players).map(|player| i32::from(player == winner)).collect();
        Some((Place { column: width.parse().ok()?, row: height.parse().ok()? }, values))
    }

    fn sample(&self, _chart: Chart) -> Option<Place> {
        Some(Place { column: 4, row: 2 })
    }
}
