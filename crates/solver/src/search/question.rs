//! Finds a value by asking whether it reaches one need after another.

use super::game::{Game, Scale};
use super::prover::Prover;
use crate::Player;

/// The final score that a player can guarantee in a position, held to a scale.
pub(super) struct Question {
    node: Vec<u64>,
    score: i32,
    /// The values that are still possible.
    open: Scale,
    need: i32,
    stride: i32,
}

impl Question {
    pub fn new(game: &dyn Game, hero: Player, scale: Scale, guess: i32) -> Self {
        let mut node = Vec::new();
        let score = game.root(hero, &mut node);
        let (least, most) = game.bounds(&node);
        let on_scale = |value: i32| {
            let above = value.max(scale.least).min(scale.most) - scale.least;
            scale.least + above - above % scale.step
        };
        let least = on_scale(score + least + scale.step - 1);
        let open = Scale { least, most: on_scale(score + most), ..scale };
        let need = on_scale(guess).max(open.least + scale.step).min(open.most);
        Self { node, score, open, need, stride: 0 }
    }

    /// Looks at one more node, and gives the value once it is known.
    pub fn step(&mut self, game: &dyn Game, prover: &mut Prover) -> Option<i32> {
        let Scale { least, most, step } = &mut self.open;
        if least == most {
            return Some(*least);
        }
        let reached = if prover.is_idle() {
            prover.ask(game, &self.node, self.need - self.score)
        } else {
            prover.step(game)
        }?;
        // The value is mostly near the guess: gallop away from it, then halve what is left.
        self.stride = (self.stride + self.stride / 2 + 1).min(*most - *least);
        if reached {
            *least = self.need;
            self.need += self.stride * *step;
        } else {
            *most = self.need - *step;
            self.need -= self.stride * *step;
        }
        if self.need <= *least || self.need > *most {
            self.need = *most - (*most - *least) / *step / 2 * *step;
        }
        None
    }
}
