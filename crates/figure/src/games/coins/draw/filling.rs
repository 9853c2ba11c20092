//! The picture of `table`: the table, beside the formula for the cell in play.

use super::panel::{self, Reveal};
use super::{row, table, trays};
use crate::ViewState;
use crate::games::coins::steps::{Filling, Question, guesses};
use crate::games::coins::words;
use crate::scene::{Color, Font, Key, Scene, Size};

pub fn scene(filling: &Filling, step: usize, size: Size, state: &ViewState) -> Scene {
    let (mut scene, picture) = (Scene::new(size), filling.snapshot(step, state));
    let (strip, mut area) = table::draw(&mut scene, &picture, state);
    let puzzle = &*filling.coins.puzzle;
    let asked = filling.waiting(step, state);
    let shown = picture.pointed(state).or(picture.focus);
    let has_trays = !picture.path.is_empty() || filling.whole.is_empty();
    if !has_trays || area.height > 200.0 {
        let heading = if has_trays && shown.is_none() {
            words::game::heading(&picture.coins)
        } else {
            words::table::heading(shown)
        };
        area = panel::heading(&mut scene, area, &heading);
    }
    let reveal = match asked {
        Some(Question::Sources(_)) => Reveal::Coins,
        Some(_) => Reveal::Sources,
        None => Reveal::All,
    };
    area = match shown {
        Some(run) => panel::recurrence(&mut scene, area, puzzle, run, reveal),
        None if has_trays => {
            panel::result(&mut scene, area, &picture.coins, &words::game::promised(&filling.coins))
        }
        None => {
            let font = Font::new(if size.is_narrow() { 13.0 } else { 16.0 });
            let key = Key::new("meaning");
            let used = scene.paragraph(key, area, &words::table::meaning(), font, Color::Muted);
            area.split_top(used, 14.0).1
        }
    };
    if asked == Some(Question::End) {
        let now = picture.coins.now;
        row::offer_ends(&mut scene, &strip, puzzle.row.values(), now.run(), now.mover());
    }
    if has_trays {
        trays::draw(&mut scene, area, &picture.coins);
    } else if let Some(Question::Value(run)) = asked {
        panel::offer_numbers(&mut scene, area, &guesses(puzzle, run));
    } else if asked.is_none() {
        let line = shown.map(|run| if run.len > 2 { 6 } else { 2 });
        panel::code(&mut scene, area, &words::table::code(), line);
    }
    scene
}
