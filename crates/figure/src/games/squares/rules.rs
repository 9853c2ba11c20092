//! The solver's position of squares as a land, and its keys and moves from text.

use crate::games::territory::rules::{Land, Plot, Strategy, read_players};
use crate::{Error, Keys, Setting, quote, typed};
use perfect_play_solver::search::Search;
use perfect_play_solver::squares::{self, MoveError, Position, Sides, Square, mirror};
use perfect_play_solver::{Player, SplitMix64};
use perfect_play_text::{refusal, t};

/// The values of `sides`, default first.
pub const SIDES: [&str; 2] = ["exact", "up-to"];
const DEFAULT_SIZE: &str = "7x5";

/// The field, with its squares so far.
#[derive(Clone)]
pub struct Rectangle(pub Position);

impl Rectangle {
    pub fn from_keys(keys: &Keys) -> Result<Self, Error> {
        let size = typed::unwrapped(keys.get("size").unwrap_or(DEFAULT_SIZE));
        let not_a_size = || refusal!("squares-not-a-size", text = quote(size));
        let (width, height) = size.split_once(['x', 'X', '*']).ok_or_else(not_a_size)?;
        let side = |text: &str, what: String| {
            let text = typed::without_km(text.trim_ascii());
            typed::natural(text, 1, Position::LONGEST_SIDE.into(), &what).map(|side| side as u32)
        };
        let width = side(width, t!("squares-width"))?;
        let height = side(height, t!("squares-height"))?;
        let sides = [Sides::Exact, Sides::UpTo][keys.choice("sides", &SIDES)?];
        let players = read_players(keys)?;
        let position = Position::new(width, height, sides, players);
        position.map(Self).map_err(|_| refusal!("squares-up-to-needs-two", players))
    }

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

    /// The legal square that `numbers` give, out of `text`. Without a side, it has `usual_side`.
    fn square(&self, numbers: &[&str], usual_side: Option<u32>, text: &str) -> Result<Plot, Error> {
        let read = |number: &&str| typed::natural(number, 0, u32::MAX.into(), "").ok();
        let numbers: Option<Vec<_>> = numbers.iter().map(|at| Some(read(at)? as u32)).collect();
        let square = match (numbers.as_deref(), usual_side) {
            (Some(&[x, y]), Some(side)) | (Some(&[x, y, side]), _) => Square { x, y, side },
            _ => {
                let (up_to, example) =
                    (self.is_up_to(), self.example(self.follow(Strategy::Mirror)));
                return Err(refusal!("squares-not-a-square", up_to, text = quote(text), example));
            }
        };
        self.0.check(square).map(|()| square.into()).map_err(|cause| self.refuse(text, cause))
    }

    fn refuse(&self, text: &str, cause: MoveError) -> Error {
        let text = quote(text);
        match cause {
            MoveError::WrongSide { turn } => {
                refusal!("squares-wrong-side", up_to = self.is_up_to(), text, turn)
            }
            MoveError::Overlaps { square: Square { x, y, side }, owner } => {
                refusal!("squares-overlaps", text, side, x, y, owner)
            }
            MoveError::OffBoard | MoveError::GameOver => {
                let (width, height) = (self.0.width(), self.0.height());
                refusal!("squares-off-the-board", text, width, height)
            }
        }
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
            Setting::new("sides", SIDES[usize::from(self.is_up_to())], self.is_up_to()),
        ]
    }

    fn made(&self) -> usize {
        self.0.squares().len()
    }

    fn plot(&self, index: usize) -> Plot {
        self.0.squares()[index].into()
    }

    fn cells(&self, plot: Plot) -> u32 {
        plot.size * plot.size
    }

    fn extent(&self) -> u32 {
        self.0.width() * self.0.height()
    }

    fn totals(&self) -> &[u32] {
        self.0.totals()
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// Reads `X:Y:SIDE`, or `X:Y` where the turn fixes the side.
    fn read(&self, text: &str) -> Result<Plot, Error> {
        let side = (!self.is_up_to()).then(|| self.0.turn());
        self.square(&Vec::from_iter(text.split(':')), side, text)
    }

    /// Takes a corner with or without its side, or a square as sentences name it: `2x2 at 5:0`.
    fn read_answer(&self, text: &str, size: u32) -> Result<Plot, Error> {
        let words = text.split(|letter| !matches!(letter, '0'..='9' | '.' | '-'));
        let numbers = words.map(|word| word.trim_end_matches('.'));
        match numbers.filter(|number| !number.is_empty()).collect::<Vec<_>>()[..] {
            [side, again, x, y] if side == again => self.square(&[x, y, side], None, text),
            ref numbers => self.square(numbers, Some(size), text),
        }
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

    fn is_within_reach(&self) -> bool {
        let most_cells = match (self.0.sides(), self.players()) {
            (Sides::UpTo, _) => 30,
            (Sides::Exact, 2) => 200,
            (Sides::Exact, _) => 144,
        };
        self.extent() <= most_cells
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
}
