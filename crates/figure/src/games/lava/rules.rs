//! The solver's lava position as a land, and its keys and moves from text.

use crate::games::territory::rules::{Land, Plot, Strategy, read_players};
use crate::{Error, Keys, Setting, number, quote, typed};
use perfect_play_solver::lava::{self, Lease, MoveError, Position, mirror};
use perfect_play_solver::search::Search;
use perfect_play_solver::{Player, SplitMix64};
use perfect_play_text::{Km, Language, label, labels, refusal};

/// Metres in a km.
pub const KM: u32 = 1000;
const LONGEST: u64 = 1000 * KM as u64;
const DEFAULT_LENGTH: &str = "13";

/// The strip of land, with its leases so far.
#[derive(Clone)]
pub struct Segment(pub Position);

impl Segment {
    pub fn from_keys(keys: &Keys) -> Result<Self, Error> {
        let typed_length = keys.get("length").unwrap_or(DEFAULT_LENGTH);
        let bad_length = || refusal!("lava-bad-length", text = quote(typed_length));
        let length = match typed::metres(typed_length, &label(labels::LAVA_LENGTH))? {
            length @ 1..=LONGEST => length as u32,
            _ => return Err(bad_length()),
        };
        let grid = match keys.get("grid") {
            None => default_grid(length),
            Some(text) => match typed::metres(text, &label(labels::LAVA_GRID))? {
                grid if u64::from(KM).is_multiple_of(grid) => grid as u32,
                _ => return Err(refusal!("lava-bad-grid", text = quote(text))),
            },
        };
        if !length.is_multiple_of(grid) {
            let (text, grid) = (quote(typed_length), Km(grid.into()));
            return Err(refusal!("lava-length-off-grid", text, grid));
        }
        let position = Position::new(length / grid, KM / grid, read_players(keys)?);
        position.map(Self).map_err(|_| bad_length())
    }

    /// Metres in a cell.
    pub fn grid(&self) -> u32 {
        KM / self.0.cells_per_km()
    }

    /// So many cells, for a message.
    pub fn km(&self, cells: u32) -> Km {
        Km(i64::from(cells) * i64::from(self.grid()))
    }

    /// So many cells, as a figure string writes them.
    fn written(&self, cells: u32) -> String {
        number::km(self.km(cells).0)
    }

    /// The lease between two stakes of `text`, which may not be legal.
    fn between(&self, stakes: Option<(&str, &str)>, text: &str) -> Result<Lease, Error> {
        let unreadable = || {
            let example = self.example(self.follow(Strategy::Mirror));
            refusal!("lava-not-a-lease", text = quote(text), example)
        };
        let grid = u64::from(self.grid());
        let stake = |stake: &str| match typed::metres(stake, "").map_err(|_| unreadable())? {
            metres if metres > LONGEST => Err(self.refuse(text, MoveError::OffSegment)),
            metres if metres.is_multiple_of(grid) => Ok((metres / grid) as u32),
            _ => Err(refusal!("lava-stake-off-grid", text = quote(text), grid = self.km(1))),
        };
        let (from, to) = stakes.ok_or_else(unreadable)?;
        Ok(Lease { from: stake(from)?, to: stake(to)? })
    }

    fn legal(&self, lease: Lease, text: &str) -> Result<Plot, Error> {
        self.0.check(lease).map(|()| lease.into()).map_err(|cause| self.refuse(text, cause))
    }

    fn refuse(&self, text: &str, cause: MoveError) -> Error {
        let text = quote(text);
        match cause {
            MoveError::Empty => refusal!("lava-backwards", text),
            MoveError::TooLong { .. } => refusal!("lava-too-long", text, turn = self.0.turn()),
            MoveError::Overlaps { lease, owner } => {
                let (from, to) = (self.km(lease.from), self.km(lease.to));
                refusal!("lava-overlaps", text, from, to, owner)
            }
            MoveError::OffSegment | MoveError::GameOver => {
                refusal!("lava-off-the-strip", text, length = self.km(self.extent()))
            }
        }
    }
}

/// The grid in metres that a figure has if it names none.
fn default_grid(length: u32) -> u32 {
    grid_with_middle(length).or_else(|| coarsest_grid(length, length)).unwrap_or(1)
}

/// The coarsest grid of at most half a km that holds this length and its middle km.
pub fn grid_with_middle(length: u32) -> Option<u32> {
    let beside = length.saturating_sub(KM);
    coarsest_grid(length, beside / 2).filter(|_| beside.is_multiple_of(2))
}

fn coarsest_grid(length: u32, stake: u32) -> Option<u32> {
    (1..=KM / 2).rev().find(|&grid| [KM, length, stake].iter().all(|at| at.is_multiple_of(grid)))
}

impl From<Lease> for Plot {
    fn from(lease: Lease) -> Self {
        Self { x: lease.from, y: 0, size: lease.cells() }
    }
}

impl From<Plot> for Lease {
    fn from(plot: Plot) -> Self {
        Self::at(plot.x, plot.size)
    }
}

impl Land for Segment {
    fn settings(&self) -> Vec<Setting> {
        let is_default = self.grid() == default_grid(self.extent() * self.grid());
        vec![
            Setting::new("length", self.written(self.extent()), true),
            Setting::new("grid", self.written(1), !is_default),
        ]
    }

    fn made(&self) -> usize {
        self.0.leases().len()
    }

    fn plot(&self, index: usize) -> Plot {
        self.0.leases()[index].into()
    }

    fn cells(&self, plot: Plot) -> u32 {
        plot.size
    }

    fn extent(&self) -> u32 {
        self.0.length()
    }

    fn totals(&self) -> &[u32] {
        self.0.totals()
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// Reads `2-3.5`, `2 3.5` or `km 2 to 3.5`, and in another language any phrase with two numbers.
    fn read(&self, text: &str) -> Result<Plot, Error> {
        if Language::current().is_translation() && text.contains(char::is_alphabetic) {
            return self.read_answer(text, 0);
        }
        let words = text.to_ascii_lowercase().replace("to", "-");
        let words = words.trim_start_matches("km").trim_ascii();
        let stakes = words.split_once('-').or_else(|| words.split_once(' '));
        self.legal(self.between(stakes, text)?, text)
    }

    /// Takes the two numbers of any phrase, in either order.
    fn read_answer(&self, text: &str, _size: u32) -> Result<Plot, Error> {
        let words = text.split(|letter| !matches!(letter, '0'..='9' | '.' | ','));
        let numbers = words.map(|word| word.trim_end_matches(['.', ',']));
        let stakes = match numbers.filter(|number| !number.is_empty()).collect::<Vec<_>>()[..] {
            _ if text.starts_with('-') => None,
            [from, to] => Some((from, to)),
            // One number is no lease, so this comma is not a decimal point.
            [both] => both.split_once(',').filter(|(_, to)| !to.contains(',')),
            _ => None,
        };
        let Lease { from, to } = self.between(stakes, text)?;
        self.legal(Lease { from: from.min(to), to: from.max(to) }, text)
    }

    fn write(&self, plot: Plot) -> String {
        format!("{}-{}", self.written(plot.x), self.written(plot.x + plot.size))
    }

    fn take(&mut self, plot: Plot) {
        let played = self.0.play(plot.into());
        debug_assert!(played.is_ok(), "only legal moves are taken");
    }

    fn search(&self) -> Search<Plot> {
        self.0.search().converted()
    }

    fn is_within_reach(&self) -> bool {
        // The longest of each kind take about a seventh of the budget.
        let most_cells = match (self.players(), self.0.cells_per_km()) {
            (2, 1) => 60,
            (2, _) => 66,
            (3, _) => 32,
            _ => 24,
        };
        self.extent() <= most_cells
    }

    fn metres_per_cell(&self) -> Option<i32> {
        Some(self.grid() as i32)
    }

    fn pick(&self, strategy: Strategy, random: &mut SplitMix64) -> Option<Plot> {
        let lease = match strategy {
            Strategy::Greedy => lava::greedy(&self.0),
            Strategy::Random => lava::random(&self.0, random),
            Strategy::RuleOfThumb => lava::rule_of_thumb(&self.0),
            Strategy::Mirror => mirror::next_move(&self.0),
        };
        lease.map(Plot::from)
    }

    fn allows_mirror(&self) -> bool {
        self.0.players() == 2
    }

    fn twin(&self, plot: Plot) -> Plot {
        mirror::reflect(&self.0, plot.into()).into()
    }

    fn guarantee(&self) -> Option<(Player, i32)> {
        mirror::guarantee(&self.0)
    }
}
