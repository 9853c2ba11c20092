//! The atlas of the lava lease: the leads and the winner, by length and number of players.

use super::land::Segment;
use super::read::KM;
use super::sentences;
use crate::games::territory::atlas::{self, Atlas, Chart, Place, Plan, Results, Step, Survey};
use crate::games::territory::{Land, Territory};
use crate::{Figure, Sentence, View, typed};
use perfect_play_solver::Player;
use perfect_play_solver::lava::Position;

pub const VIEW: View = atlas::view(tell);

const MOST_PLAYERS: u32 = Player::MOST as u32;

/// Columns are lengths and rows are numbers of players.
struct Lengths {
    /// In metres.
    grid: u32,
    /// The cells from one column to the next: more than one only on very fine grids.
    stride: u32,
    players: u32,
}

fn tell(figure: &Figure) -> Box<dyn crate::Story> {
    let grid = Territory::end(figure).metres_per_cell().unwrap_or(1) as u32;
    let players = figure.start().players() as u32;
    let mut files = Vec::new();
    let most_filed = match grid {
        500 | KM => MOST_PLAYERS,
        250 => 2,
        _ => 0,
    };
    for row in 2..=most_filed {
        files.push((format!("atlas/lava-{}-{row}.csv", figure.value("grid")), row));
    }
    let plan = Plan {
        steps: &[
            Step { chart: Chart::Leads, title: atlas::QUESTION },
            Step { chart: Chart::Leads, title: atlas::FINDING },
            Step { chart: Chart::Winners, title: sentences::MORE_PLAYERS },
        ],
        axes: [sentences::LENGTH_AXIS, sentences::PLAYERS_AXIS],
        rows: 2..=MOST_PLAYERS,
        columns: 32,
        is_symmetric: false,
        files,
    };
    Atlas::boxed(figure, plan, Box::new(Lengths { grid, stride: (KM / 4 / grid).max(1), players }))
}

impl Lengths {
    fn km(&self, cells: i32) -> String {
        crate::number::km(i64::from(cells) * i64::from(self.grid))
    }

    /// The largest lead that anyone can force, among the lengths that are known without a break.
    fn largest_lead(&self, results: &Results) -> Option<Sentence> {
        let (mut reach, mut most) = (0, 0);
        while let Some(leads) = results.at(Place { column: reach + 1, row: self.players }) {
            (reach, most) = (reach + 1, leads.iter().fold(most, |most, &lead| lead.max(most)));
        }
        (reach > 0)
            .then(|| sentences::atlas_leads(self.players, &self.column_name(reach), &self.km(most)))
    }

    fn upsets(&self, results: &Results) -> Sentence {
        let mut upsets = results.places().into_iter().filter_map(|place| {
            Some((place, results.winner(place).filter(|&winner| winner != Player::FIRST)?))
        });
        let first = upsets.next().map(|(place, winner)| (self.name(place), winner));
        sentences::atlas_upsets(&self.km(1), first, 1 + upsets.count())
    }
}

impl Survey for Lengths {
    fn land(&self, place: Place) -> Option<Box<dyn Land>> {
        let position =
            Position::new(place.column * self.stride, KM / self.grid, place.row as usize);
        Some(Box::new(Segment(position.ok()?)))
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

    fn column_name(&self, column: u32) -> String {
        self.km((column * self.stride) as i32)
    }

    fn name(&self, place: Place) -> String {
        sentences::atlas_point(&self.column_name(place.column), place.row)
    }

    fn title(&self, chart: Chart) -> String {
        sentences::atlas_title(chart == Chart::Leads, self.players, &self.km(1))
    }

    fn sentence(&self, step: usize, results: &Results) -> Sentence {
        let finding = match step {
            0 => None,
            1 => self.largest_lead(results),
            _ => Some(self.upsets(results)),
        };
        finding.unwrap_or_else(|| sentences::atlas_question(self.players))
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
