//! The work of all four methods on one row, side by side.

use super::position::Coins;
use super::{panel, words};
use crate::scene::{Color, Entrance, Font, Key, Rect, Scene, Size, Table};
use crate::{Answers, Chapter, Exercise, Figure, Offer, Sentence, Story, ViewState};
use perfect_play_solver::coins::{Count, Work};

/// A way to solve a row, from the slowest to the fastest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Tree,
    Memo,
    Shortcut = 3,
}

/// The steps of the plain recursion, the memoised one, the table and the shortcut.
fn counts(coins: &Coins) -> [Count; 4] {
    let work = Work::new(&coins.puzzle.row, coins.run());
    let [memo, table, shortcut] =
        [work.memoised_calls, work.table_cells, work.shortcut_steps].map(Count::Exact);
    [work.plain_calls, memo, table, shortcut]
}

pub fn sentence(coins: &Coins) -> Sentence {
    words::comparison(counts(coins))
}

/// A bar for each method, with `method` marked. With blank answers the counts are left to fill in.
pub fn scene(coins: &Coins, method: Method, size: Size, state: &ViewState) -> Scene {
    let (mut scene, counts) = (Scene::new(size), counts(coins));
    let (heading, is_blank) =
        (words::work_heading(coins.run().len), state.answers == Answers::Blank);
    scene.description = heading.clone();
    let area = panel::heading(&mut scene, size.content(), &heading);
    let lengths = counts.map(|count| match count {
        Count::Exact(steps) => steps as f32,
        Count::About { .. } => f32::MAX,
    });
    let longest = lengths.into_iter().fold(1.0, f32::max);
    let pitch = (area.height / 4.0).min(120.0);
    let font = Font::new((pitch * 0.21).min(size.width / 22.0)).bold();
    let mut rows = Vec::new();
    for (index, [name, unit, growth]) in words::METHODS.into_iter().enumerate() {
        let key = Key::new("method").at(index);
        let row = Rect { y: area.y + index as f32 * pitch, height: pitch - 6.0, ..area };
        let is_shown = index == method as usize;
        scene.rect(key, row, 10.0).fill(if is_shown { Color::FocusWash } else { Color::Panel });
        let row = row.inset(12.0, 0.0);
        let steps = if is_blank { "?".to_owned() } else { words::steps(counts[index]) };
        scene.text(key.part("name"), row.at(0.0, 0.22), name, font.left());
        let small = Font::new(font.size * 0.75);
        scene.text(key.part("growth"), row.at(0.0, 0.82), growth, small.left()).fill(Color::Muted);
        scene.text(key.part("unit"), row.at(1.0, 0.82), unit, small.right()).fill(Color::Muted);
        let fitting = font.right().fit(&steps, row.width - font.width(name) - 8.0);
        let fitting = fitting.unwrap_or(Font::new(Font::SMALLEST).right());
        scene.text(key.part("steps"), row.at(1.0, 0.22), &steps, fitting);
        if !is_blank {
            let width = (row.width * (lengths[index] / longest)).max(3.0);
            let bar = Rect::new(row.x, row.y + row.height * 0.42, width, row.height * 0.22);
            let color = if is_shown { Color::Focus } else { Color::Muted };
            let entrance = Entrance::From(Rect { width: 0.0, ..bar });
            scene.rect(key.part("bar"), bar, 1.5).fill(color).enter(entrance);
        }
        rows.push(vec![name.to_owned(), steps, unit.to_owned()]);
    }
    let columns = words::WORK_COLUMNS.map(str::to_owned).to_vec();
    scene.tables.push(Table { caption: heading, columns, rows });
    scene
}

/// What `tree` and `memo` show of a row that is too long for them.
struct TooLong {
    figure: Figure,
    coins: Coins,
    method: Method,
}

pub fn too_long(figure: &Figure, method: Method) -> Box<dyn Story> {
    Box::new(TooLong { figure: figure.clone(), coins: Coins::of(figure), method })
}

impl Story for TooLong {
    fn last_step(&self) -> usize {
        0
    }

    fn chapters(&self) -> Vec<Chapter> {
        Vec::new()
    }

    fn sentence(&self, _step: usize, _state: &ViewState) -> Sentence {
        words::too_long(self.method == Method::Memo, self.coins.run().len)
    }

    fn scene(&self, _step: usize, size: Size, state: &ViewState) -> Scene {
        scene(&self.coins, self.method, size, state)
    }

    fn moves(&self, _step: usize) -> Vec<String> {
        self.coins.moves()
    }

    fn exercise(&self) -> Exercise {
        let (task, answer) =
            (Sentence::marked(words::WORK_TASK), Sentence::marked(words::WORK_ANSWER));
        Exercise { step: 0, task, answer }
    }

    fn offer(&self, _step: usize) -> Option<Offer> {
        let figure = self.figure.with("view", "table").ok()?.to_string();
        Some(Offer { label: words::SHOW_TABLE.to_owned(), figure })
    }
}
