//! The picture of `table`: the table, beside the formula for the cell in play.

use super::formula::{self, Reveal};
use super::trays::Trays;
use super::{panel, row, table};
use crate::ViewState;
use crate::games::coins::steps::{Filling, Question, guesses};
use crate::games::coins::words;
use crate::scene::{Rect, Scene, Size};

/// The lines of the pseudo-code that fill a short run's cell, and a longer one's.
const BASE_LINE: usize = 2;
const MAX_LINE: usize = 6;

/// The picture, and the place that it leaves for real code.
pub fn scene(
    filling: &Filling,
    step: usize,
    size: Size,
    state: &ViewState,
) -> (Scene, Option<Rect>) {
    let (mut scene, snapshot) = (Scene::new(size), filling.snapshot(step, state));
    let (slots, mut area) = table::draw(&mut scene, &snapshot, state);
    let (coins, asked) = (&snapshot.coins, filling.waiting(step, state));
    let shown = snapshot.pointed(state).or(snapshot.focus);
    let has_trays = !snapshot.path.is_empty() || filling.whole.is_empty();
    if area.height >= panel::LOWEST_HEADED {
        let is_over = has_trays && shown.is_none();
        let heading =
            if is_over { words::game::heading(coins) } else { words::table::heading(shown) };
        area = panel::heading(&mut scene, area, &heading);
    }
    let reveal = match asked {
        Some(Question::Sources(_)) => Reveal::Coins,
        Some(_) => Reveal::Sources,
        None => Reveal::All,
    };
    area = match shown {
        Some(run) => formula::draw(&mut scene, area, &coins.puzzle, run, reveal),
        None if has_trays => {
            panel::result(&mut scene, area, coins, &words::game::promised(&filling.coins))
        }
        None => panel::prose(&mut scene, area, &words::table::meaning()),
    };
    if has_trays {
        Trays::of(coins).draw(&mut scene, area);
    }
    match asked {
        Some(Question::End) => {
            row::offer_ends(
                &mut scene,
                &slots,
                coins.puzzle.row.values(),
                coins.run(),
                coins.now.mover(),
            );
        }
        Some(Question::Value(run)) => {
            panel::offer_numbers(&mut scene, area, &guesses(&coins.puzzle, run))
        }
        None if !has_trays => {
            let line = shown.map(|run| if run.len > 2 { MAX_LINE } else { BASE_LINE });
            let place = panel::code(&mut scene, area, &coins.puzzle, words::table::code(), line);
            return (scene, place);
        }
        _ => {}
    }
    (scene, None)
}
