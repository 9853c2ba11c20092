//! The solver's position of squares, as a land.

use super::{board, draft, read, sentences};
use crate::games::territory::{Land, Overlay, Plot, Strategy, Topic};
use crate::number::whole;
use crate::scene::{Rect, Scene, Size};
use crate::{Error, Gesture, Offer, Sentence, Setting};
use perfect_play_solver::search::Search;
use perfect_play_solver::squares::{self, Position, Sides, Square, mirror};
use perfect_play_solver::{Player, SplitMix64};

pub struct Rectangle(pub Position);

impl Rectangle {
    pub fn is_up_to(&self) -> bool {
        self.0.sides() == Sides::UpTo
    }

    /// Every free square of `side`, in board order.
    pub fn places(&self, side: u32) -> Vec<Plot> {
        let mut places = Vec::new();
        for y in 0..self.0.height() {
            let corners = self.0.corners(y, side);
            for x in (0..self.0.width()).filter(|x| corners >> x & 1 == 1) {
                places.push(Plot { x, y, size: side });
            }
        }
        places
    }
}

impl From<Square> for Plot {
    fn from(Square { x, y, side }: Square) -> Self {
        Self { x, y, size: side }
    }
}

impl From<Plot> for Square {
    fn from(Plot { x, y, size }: Plot) -> Self {
        Self { x, y, side: size }
    }
}

impl Land for Rectangle {
    fn settings(&self) -> Vec<Setting> {
        vec![
            Setting::new("size", format!("{}x{}", self.0.width(), self.0.height()), true),
            Setting::new("sides", read::SIDES[usize::from(self.is_up_to())], self.is_up_to()),
        ]
    }

    fn copy(&self) -> Box<dyn Land> {
        Box::new(Self(self.0.clone()))
    }

    fn made(&self) -> usize {
        self.0.squares().len()
    }

    fn plot(&self, index: usize) -> Plot {
        self.0.squares()[index].into()
    }

    fn totals(&self) -> &[u32] {
        self.0.totals()
    }

    fn lead(&self, player: Player) -> i32 {
        self.0.lead(player)
    }

    fn cells(&self, plot: Plot) -> u32 {
        plot.size * plot.size
    }

    fn extent(&self) -> u32 {
        self.0.width() * self.0.height()
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    fn read(&self, text: &str) -> Result<Plot, Error> {
        read::square(self, text).map(Plot::from)
    }

    fn write(&self, Plot { x, y, size }: Plot) -> String {
        if self.is_up_to() { format!("{x}:{y}:{size}") } else { format!("{x}:{y}") }
    }

    fn take(&mut self, plot: Plot) {
        let played = self.0.play(plot.into());
        debug_assert!(played.is_ok(), "only legal moves are taken");
    }

    fn search(&self) -> Search<Plot> {
        self.0.search().converted()
    }

    fn metres_per_cell(&self) -> Option<i32> {
        None
    }

    fn pick(&self, strategy: Strategy, random: &mut SplitMix64) -> Option<Plot> {
        let square = match strategy {
            Strategy::Greedy => squares::greedy(&self.0),
            Strategy::Random => squares::random(&self.0, random),
            Strategy::RuleOfThumb => squares::rule_of_thumb(&self.0),
            Strategy::Mirror => mirror::next_move(&self.0),
        };
        square.map(Plot::from)
    }

    fn allows_mirror(&self) -> bool {
        self.is_up_to()
    }

    fn twin(&self, plot: Plot) -> Plot {
        mirror::half_turn(&self.0, plot.into()).into()
    }

    fn guarantee(&self) -> Option<(Player, i32)> {
        mirror::guarantee(&self.0)
    }

    fn with_a_middle(&self) -> Offer {
        let odd = |side: u32| (side | 1).min(Position::LONGEST_SIDE - 1);
        let (width, height) = (odd(self.0.width()), odd(self.0.height()));
        let figure = format!("squares?size={width}x{height}&sides=up-to&view=mirror");
        Offer { label: sentences::offer(width, height), figure }
    }

    fn name(&self, plot: Plot) -> String {
        sentences::square(plot)
    }

    fn number(&self, cells: i32) -> String {
        whole(cells.into())
    }

    fn unit(&self) -> &'static str {
        "km²"
    }

    fn say(&self, topic: Topic) -> Sentence {
        sentences::on(self, topic)
    }

    fn layout(&self, size: Size) -> (Rect, Rect) {
        board::layout(self, size)
    }

    fn draw(&self, scene: &mut Scene, room: Rect, overlay: &Overlay) {
        board::Board::new(self, room).draw(scene, overlay);
    }

    fn draft(&self, room: Rect, overlay: &Overlay, gesture: Gesture) -> Option<Plot> {
        draft::shape(&board::Board::new(self, room), overlay, gesture)
    }
}
