//! What was found of a recurrence, in words and as its table.

use perfect_play_figure::Sentence;
use perfect_play_player::ui::{Button, Kind, SentenceText};
use perfect_play_solver::coins::{Mistake, Run};
use perfect_play_text::{sentence, t};
use yew::prelude::*;

use super::table::{name, pyramid, readings};
use super::trial::{Attempt, Classic, Findings, Search};
use crate::write::task::joined;

/// `on_row` gets another row to run the code on.
pub fn view(findings: &Findings, on_row: &Callback<Vec<i64>>) -> Html {
    let (attempt, wrong) = (&findings.attempt, findings.attempt.first_wrong());
    let row = attempt.right.row().values();
    let smallest = match &findings.search {
        Ok(Search::Wrong { smallest, .. }) if smallest != row => Some(smallest.clone()),
        _ => None,
    };
    html! {
        <>
            <p class="verdict" role="status"><SentenceText sentence={verdict(findings)} /></p>
            { pyramid(attempt) }
            if let Some(run) = wrong {
                { readings(attempt, run) }
            }
            <p class="actions">
                if let Some(smallest) = smallest {
                    <Button
                        label={t!("write-smallest", row = joined(&smallest, " "))}
                        onclick={on_row.reform(move |_| smallest.clone())}
                    />
                }
                if let Some(run) = wrong {
                    <a class={Kind::Quiet.class()} href={explanation(attempt, run)}>{ t!("write-see-cell") }</a>
                }
            </p>
        </>
    }
}

fn verdict(findings: &Findings) -> Sentence {
    let attempt = &findings.attempt;
    let here = attempt.first_wrong().map(|run| {
        let (cell, right) = (name(run), attempt.right.value(run));
        match attempt.value(run) {
            Some(value) => sentence!("write-first-wrong", cell, value, right),
            None => sentence!("write-stopped-at", cell, right),
        }
    });
    match &findings.search {
        Ok(Search::Right(count)) => here.unwrap_or_else(|| sentence!("write-right", count)),
        Ok(Search::Wrong { smallest, classic }) => {
            let is_smallest = smallest == attempt.right.row().values();
            here.unwrap_or_else(|| sentence!("write-right-only-here"))
                .then(classic.map(diagnosis).unwrap_or_default())
                .then(if is_smallest {
                    sentence!("write-is-smallest")
                } else {
                    Sentence::default()
                })
        }
        Err(_) => here.unwrap_or_else(|| sentence!("write-right-only-here")),
    }
}

fn diagnosis(classic: Classic) -> Sentence {
    match classic {
        Classic::NoBaseCase => sentence!("write-classic-base"),
        Classic::Other(Mistake::Greedy) => sentence!("write-classic-greedy"),
        Classic::Other(Mistake::GreedyOpponent) => sentence!("write-classic-greedy-opponent"),
        Classic::Other(Mistake::MaxForMin) => sentence!("write-classic-max"),
        Classic::Other(Mistake::Lead) => sentence!("write-classic-lead"),
        Classic::Other(Mistake::Parity) => sentence!("write-classic-parity"),
        Classic::Other(_) => Sentence::default(),
    }
}

/// The step of the right table that fills the cell of `run`.
fn explanation(attempt: &Attempt, run: Run) -> String {
    let step = attempt.whole().cell_index(run).map_or(0, |index| index + 1);
    format!("#coins?row={}&code=javascript&step={step}", joined(attempt.right.row().values(), ","))
}
