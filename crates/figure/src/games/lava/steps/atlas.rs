//! The games in lava's atlas: the leads and the winner, by length and number of players.

use crate::games::lava::rules::{KM, Segment};
use crate::games::territory::rules::Land;
use crate::games::territory::steps::atlas::{Chart, Place, Plan, Results, Survey};
use crate::{number, typed};
use perfect_play_solver::Player;
use perfect_play_solver::lava::Position;

const MOST_PLAYERS: u32 = Player::MOST as u32;

/// Columns are lengths and rows are numbers of players.
pub struct Lengths {
    /// In metres.
    pub grid: u32,
    /// The cells from one column to the next: more than one only on very fine grids.
    stride: u32,
    pub players: u32,
}

impl Lengths {
    /// The atlas for the grid and the players of `segment`.
    pub fn like(segment: &Segment) -> Self {
        let grid = segment.grid();
        Self { grid, stride: (KM / 4 / grid).max(1), players: segment.players() as u32 }
    }

    /// A column's length.
    pub fn metres(&self, column: u32) -> i64 {
        (column * self.stride * self.grid).into()
    }

    /// The last column that is known without a break, and the largest lead in cells up to there.
    pub fn largest_lead(&self, results: &Results) -> Option<(u32, i32)> {
        let known = (1..).map_while(|column| results.at(Place { column, row: self.players }));
        let most = known.clone().flatten().fold(0, |most, &lead| lead.max(most));
        Some((known.count() as u32, most)).filter(|&(reach, _)| reach > 0)
    }
}

/// The games that a player other than First can win.
pub fn upsets(results: &Results) -> Vec<(Place, Player)> {
    let winners = results.places().into_iter().filter_map(|at| Some((at, results.winner(at)?)));
    winners.filter(|&(_, winner)| winner != Player::FIRST).collect()
}

impl Survey for Lengths {
    type Land = Segment;

    fn plan(&self) -> Plan {
        let most_filed = match self.grid {
            500 | KM => MOST_PLAYERS,
            250 => 2,
            _ => 0,
        };
        let grid = number::km(self.grid.into());
        // The first chart needs only the file of the figure's own players, so it waits for no other.
        let rows =
            [self.players].into_iter().chain((2..=MOST_PLAYERS).filter(|&row| row != self.players));
        let file = |row| (format!("atlas/lava-{grid}-{row}.csv"), row);
        let files = rows.filter(|&row| row <= most_filed).map(file).collect();
        Plan {
            charts: &[Chart::Leads, Chart::Leads, Chart::Winners],
            players: self.players,
            rows: 2..=MOST_PLAYERS,
            columns: 32,
            columns_on_paper: 6,
            is_symmetric: false,
            files,
        }
    }

    fn land(&self, place: Place) -> Option<Segment> {
        let cells = place.column * self.stride;
        Position::new(cells, KM / self.grid, place.row as usize).ok().map(Segment)
    }

    fn read(&self, fields: &[&str], row: u32) -> Option<(Place, Vec<i32>)> {
        let mut cells = Vec::new();
        for field in fields {
            let metres = typed::metres(field.trim_start_matches('-'), "").ok()?;
            let size = i32::from(i16::try_from(metres / u64::from(self.grid)).ok()?);
            cells.push(if field.starts_with('-') { -size } else { size });
        }
        let (&length, leads) = cells.split_first()?;
        (leads.len() == row as usize)
            .then(|| (Place { column: length as u32, row }, leads.to_vec()))
    }

    fn sample(&self, chart: Chart) -> Option<Place> {
        let km = KM / self.grid;
        let place = match chart {
            // The middle km of this length is off the grid.
            Chart::Leads => Place { column: 3 * km + 1, row: self.players },
            Chart::Winners => Place { column: 4 * km, row: 3 + u32::from(self.players == 3) },
        };
        (km <= 4).then_some(place)
    }
}
