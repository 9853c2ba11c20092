//! The same puzzle on other numbers, for a second round of a quiz or another copy of a worksheet.

use super::Figure;
use crate::{Opponent, Position, Progress};
use perfect_play_solver::SplitMix64;

const TRIES: u64 = 300;
/// The slices of search that one position gets, and that all tries get together.
const SLICES_EACH: usize = 8;
const SLICES_IN_ALL: usize = 100;

/// What two puzzles share if they are equally hard.
#[derive(PartialEq)]
struct Difficulty {
    is_solved: bool,
    winner: Option<u8>,
    best_moves: usize,
    is_greed_best: bool,
    own: Vec<u64>,
}

impl Figure {
    /// This figure with other numbers of about the same size in its set-up field, and the same
    /// moves. It has the same winner and as many best moves, and greed fares as well in it.
    /// Only one that `is_wanted` accepts is returned. Small puzzles may have none.
    pub fn variant(&self, seed: u64, is_wanted: &dyn Fn(&Self) -> bool) -> Option<Self> {
        let is_seeded = self.start.is_drawn_from_seed();
        let key = if is_seeded { "seed" } else { self.game.fields[0].key };
        let (mut random, mut slices) = (SplitMix64::new(seed), SLICES_IN_ALL);
        let difficulty = Difficulty::of(self.end(), &mut slices);
        let (own, moves) = (self.value(key), self.value("moves"));
        let mut tried = vec![own.clone()];
        for attempt in 0..TRIES {
            let text = match is_seeded {
                true => random.below(1_000_000).to_string(),
                // Where the nearest numbers will not do, it looks further and further.
                false => nudged(&own, 2 + attempt / 40, &mut random),
            };
            if tried.contains(&text) {
                continue;
            }
            let variant = self.with(key, &text).and_then(|figure| figure.with("moves", &moves));
            tried.push(text);
            if let Ok(variant) = variant.map(|variant| variant.at_step(self.step))
                && Difficulty::of(variant.end(), &mut slices) == difficulty
                && is_wanted(&variant)
            {
                return Some(variant);
            }
            if slices == 0 {
                break;
            }
        }
        None
    }
}

impl Difficulty {
    fn of(position: &dyn Position, slices: &mut usize) -> Self {
        // A copy, so that giving up its search does not stop the figure's own.
        let position = position.duplicate();
        let used = (0..SLICES_EACH).take_while(|_| position.think() != Progress::Done).count();
        *slices = slices.saturating_sub(used);
        position.stop_thinking();
        let verdict = position.verdict();
        let best = verdict.best.unwrap_or_default();
        let greedy = || position.choose(Opponent::Greedy, &mut SplitMix64::new(0)).played;
        Self {
            is_solved: verdict.exact,
            winner: verdict.winner,
            best_moves: best.len(),
            is_greed_best: !best.is_empty() && best.contains(&greedy()),
            own: position.difficulty(),
        }
    }
}

/// `text` with each whole number moved by up to a third of itself, or by `least`. A 0, and the
/// digits after a point, stay as they are.
fn nudged(text: &str, least: u64, random: &mut SplitMix64) -> String {
    let mut nudged = String::new();
    for piece in text.split_inclusive(|letter: char| !letter.is_ascii_digit()) {
        let digits = piece.trim_end_matches(|letter: char| !letter.is_ascii_digit());
        match digits.parse::<u64>() {
            Ok(number) if number > 0 && !nudged.ends_with('.') => {
                let reach = least.max(number / 3);
                let (low, high) =
                    (number.saturating_sub(reach).max(1), number.saturating_add(reach));
                nudged += &(low + random.below(high - low + 1)).to_string();
                nudged += &piece[digits.len()..];
            }
            _ => nudged += piece,
        }
    }
    nudged
}
