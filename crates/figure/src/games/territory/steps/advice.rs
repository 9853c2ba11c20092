//! The move that a computer makes or a hint gives, and the reason for it.

use super::study::Findings;
use crate::Opponent;
use crate::games::territory::rules::{Land, Plot, Strategy};
use perfect_play_solver::SplitMix64;

/// Why a move is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grounds {
    /// The search proved that it keeps this value.
    Solved(i32),
    /// The search gave no answer, but mirroring ends with this lead.
    SureMirror(i32),
    /// The search gave no answer, so the rule of thumb stands in.
    Unsolved,
    /// It is what the player's own strategy says.
    Follows(Strategy),
}

/// The move of `opponent` in a game that is not over.
pub fn choose(
    land: &dyn Land,
    found: &Findings,
    opponent: Opponent,
    random: &mut SplitMix64,
) -> (Plot, Grounds) {
    let strategy = match opponent {
        Opponent::Perfect => return best_known(land, found),
        Opponent::Greedy => Strategy::Greedy,
        Opponent::Mirror => Strategy::Mirror,
        _ => Strategy::Random,
    };
    match land.pick(strategy, random) {
        Some(plot) => (plot, Grounds::Follows(strategy)),
        None => (rule_of_thumb(land), Grounds::Follows(Strategy::RuleOfThumb)),
    }
}

/// The move to teach. Of equally good moves, the mirror's and the rule of thumb's have a reason.
pub fn recommend(land: &dyn Land, found: &Findings) -> (Plot, Grounds) {
    let (plot, grounds) = best_known(land, found);
    let simple = [land.sure_mirror().map(|sure| sure.0), land.follow(Strategy::RuleOfThumb)];
    (simple.into_iter().flatten().find(|plot| found.best.contains(plot)).unwrap_or(plot), grounds)
}

fn best_known(land: &dyn Land, found: &Findings) -> (Plot, Grounds) {
    if let Some((plot, value)) = found.perfect_move(land.mover()) {
        return (plot, Grounds::Solved(value));
    }
    match land.sure_mirror() {
        Some((plot, lead)) if lead >= 0 => (plot, Grounds::SureMirror(lead)),
        _ => (rule_of_thumb(land), Grounds::Unsolved),
    }
}

fn rule_of_thumb(land: &dyn Land) -> Plot {
    land.follow(Strategy::RuleOfThumb).expect("a game that is not over has a move")
}
