//! The numbers of each variant of a worksheet, drawn so that no two variants share them.

use crate::Figure;
use std::collections::BTreeMap;

pub(super) struct Variants {
    count: usize,
    /// By a puzzle's figure string. Slides that show steps of one puzzle get the same numbers.
    drawn: BTreeMap<String, Drawn>,
}

struct Drawn {
    /// The puzzle itself, and then its variants. They all differ.
    figures: Vec<Figure>,
    has_run_out: bool,
}

impl Variants {
    pub fn new(count: usize) -> Self {
        Self { count, drawn: BTreeMap::new() }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// `figure` as it is in this variant, and whether that repeats an earlier one for want of
    /// other numbers. Variants are asked for in order.
    pub fn of(&mut self, figure: &Figure, variant: usize) -> (Figure, bool) {
        let puzzle = figure.at_step(0).to_string();
        let first = || Drawn { figures: vec![figure.clone()], has_run_out: false };
        let drawn = self.drawn.entry(puzzle).or_insert_with(first);
        if drawn.figures.len() == variant && !drawn.has_run_out {
            let numbers = |figure: &Figure| (figure.start().settings(), figure.seed());
            let used = Vec::from_iter(drawn.figures.iter().map(numbers));
            let own = squares(figure);
            let is_wanted = |other: &Figure| {
                !used.contains(&numbers(other)) && squares(other).abs_diff(own) <= own / 5
            };
            let other = figure.variant(variant as u64, &is_wanted);
            drawn.has_run_out = other.is_none();
            drawn.figures.extend(other);
        }
        let count = drawn.figures.len();
        (drawn.figures[variant % count].at_step(figure.step()), variant >= count)
    }
}

/// The work in a map is its squares, whoever wins its last one. Any other view has none.
fn squares(figure: &Figure) -> usize {
    figure.can_be_worked().then(|| figure.story().squares_to_fill()).flatten().unwrap_or(0)
}
