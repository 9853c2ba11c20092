//! What a move does, why it is made, and why it is a mistake.

use super::Wording;
use crate::Sentence;
use crate::games::territory::rules::{Plot, Strategy};
use crate::games::territory::steps::advice::Grounds;
use perfect_play_text::{sentence, t};

pub fn takes(land: &dyn Wording, plot: Plot) -> Sentence {
    sentence!("territory-takes", mover = land.mover(), plot = land.name(plot))
}

/// A move, and why it is made.
pub fn choice(land: &dyn Wording, plot: Plot, grounds: Grounds) -> Sentence {
    takes(land, plot).then(reason(land, grounds))
}

pub fn hint(land: &dyn Wording, plot: Plot, grounds: Grounds) -> Sentence {
    sentence!("territory-take", plot = land.name(plot)).then(reason(land, grounds))
}

fn reason(land: &dyn Wording, grounds: Grounds) -> Sentence {
    match grounds {
        Grounds::Solved(value) => {
            let (outcome, amount) = land.worth(value);
            sentence!("territory-guarantees", outcome, amount)
        }
        Grounds::SureMirror(lead) => {
            let outcome = if lead == 0 { "tie" } else { "win-by" };
            sentence!("territory-mirror-guarantees", outcome, amount = land.amount(lead))
        }
        Grounds::Unsolved => sentence!("territory-guessing").then(land.rule_of_thumb()),
        Grounds::Follows(Strategy::RuleOfThumb) => {
            sentence!("territory-no-mirror-move").then(land.rule_of_thumb())
        }
        Grounds::Follows(Strategy::Mirror) => sentence!("territory-mirror-move"),
        Grounds::Follows(Strategy::Greedy) => sentence!("territory-greedy-move"),
        Grounds::Follows(Strategy::Random) => sentence!("territory-random-move"),
    }
}

/// What `played` cost, and why `better`, which keeps `value`, beats it.
pub fn mistake(land: &dyn Wording, played: Plot, cost: i32, better: Plot, value: i32) -> Sentence {
    let plot = land.name(played);
    let loss = match value {
        _ if land.values_are_leads() => {
            sentence!("territory-mistake-costs", plot, amount = land.amount(cost))
        }
        1.. => sentence!("territory-mistake-gives-up-win", plot),
        _ => sentence!("territory-mistake-gives-up-tie", plot),
    };
    let why = match land.sure_mirror() {
        Some((mirror, _)) if mirror == better => sentence!("territory-better-mirrors"),
        _ if better.size > played.size => {
            let amount = land.amount((land.cells(better) - land.cells(played)) as i32);
            sentence!("territory-better-takes-more", amount).then(land.compare(played, better))
        }
        _ => land.compare(played, better),
    };
    loss.then(better_move(land, better, value)).then(why)
}

pub fn better_move(land: &dyn Wording, plot: Plot, value: i32) -> Sentence {
    let (outcome, amount) = land.worth(value);
    sentence!("territory-better", outcome, plot = land.name(plot), amount)
}

/// How a person's `turn`th move lost, by the next player's winning `reply` if that is known.
pub fn loss(land: &dyn Wording, played: Plot, turn: usize, reply: Option<Plot>) -> Sentence {
    match reply {
        Some(reply) => {
            let rival = land.owner(land.made() + 1);
            sentence!("territory-lost-to-reply", turn, rival, reply = land.name(reply))
        }
        None => sentence!("territory-lost-by", turn, plot = land.name(played)),
    }
}

/// What a move of this value leads to, as a label.
pub fn outcome(land: &dyn Wording, value: i32) -> String {
    let (outcome, amount) = land.worth(value);
    t!("territory-label-outcome", outcome, amount)
}

/// A move and what it leads to, as a label.
pub fn option(land: &dyn Wording, plot: Plot, value: i32) -> String {
    t!("territory-label-option", plot = land.name(plot), worth = outcome(land, value))
}

/// Where the keyboard has put the move, and whether the last key could not shift it.
pub fn cursor(land: &dyn Wording, plot: Plot, is_stuck: bool) -> Sentence {
    let stop = if is_stuck { sentence!("territory-cursor-stuck") } else { Sentence::default() };
    stop.then(sentence!("territory-cursor", plot = land.name(plot)))
}
