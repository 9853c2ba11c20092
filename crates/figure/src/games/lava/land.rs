//! The solver's lava position, as a land.

use super::read::{self, KM};
use super::{board, draft, sentences};
use crate::games::territory::{Land, Overlay, Plot, Strategy, Topic};
use crate::number::km;
use crate::scene::{Rect, Scene, Size};
use crate::{Error, Gesture, Offer, Sentence, Setting};
use perfect_play_solver::lava::{self, Lease, Position, mirror};
use perfect_play_solver::search::Search;
use perfect_play_solver::{Player, SplitMix64};

pub struct Segment(pub Position);

impl Segment {
    /// Metres in a cell.
    pub fn grid(&self) -> u32 {
        KM / self.0.cells_per_km()
    }

    /// Cells as km, without the unit.
    pub fn km(&self, cells: u32) -> String {
        self.number(cells as i32)
    }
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
        let is_default = self.grid() == read::default_grid(self.extent() * self.grid());
        vec![
            Setting::new("length", self.km(self.extent()), true),
            Setting::new("grid", self.km(1), !is_default),
        ]
    }

    fn copy(&self) -> Box<dyn Land> {
        Box::new(Self(self.0.clone()))
    }

    fn made(&self) -> usize {
        self.0.leases().len()
    }

    fn plot(&self, index: usize) -> Plot {
        self.0.leases()[index].into()
    }

    fn totals(&self) -> &[u32] {
        self.0.totals()
    }

    fn lead(&self, player: Player) -> i32 {
        self.0.lead(player)
    }

    fn cells(&self, plot: Plot) -> u32 {
        plot.size
    }

    fn extent(&self) -> u32 {
        self.0.length()
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    fn read(&self, text: &str) -> Result<Plot, Error> {
        read::lease(self, text).map(Plot::from)
    }

    fn write(&self, plot: Plot) -> String {
        format!("{}-{}", self.km(plot.x), self.km(plot.x + plot.size))
    }

    fn take(&mut self, plot: Plot) {
        let played = self.0.play(plot.into());
        debug_assert!(played.is_ok(), "only legal moves are taken");
    }

    fn search(&self) -> Search<Plot> {
        self.0.search().converted()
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

    fn with_a_middle(&self) -> Offer {
        let length = self.extent() * self.grid();
        // An odd number of metres has its middle km on no grid, but one metre more has.
        let grid = read::grid_with_middle(length);
        let length = km((length + u32::from(grid.is_none())).into());
        Offer { label: sentences::offer(&length, grid), figure: format!("lava?length={length}") }
    }

    fn name(&self, plot: Plot) -> String {
        sentences::section(self, plot.into())
    }

    fn number(&self, cells: i32) -> String {
        km(i64::from(cells) * i64::from(self.grid()))
    }

    fn unit(&self) -> &'static str {
        "km"
    }

    fn say(&self, topic: Topic) -> Sentence {
        sentences::on(self, topic)
    }

    fn layout(&self, size: Size) -> (Rect, Rect) {
        board::layout(size, self.0.players())
    }

    fn draw(&self, scene: &mut Scene, room: Rect, overlay: &Overlay) {
        board::Board::new(self, room, overlay).draw(scene, overlay);
    }

    fn draft(&self, room: Rect, overlay: &Overlay, gesture: Gesture) -> Option<Plot> {
        draft::shape(&board::Board::new(self, room, overlay), overlay, gesture).map(Plot::from)
    }
}
