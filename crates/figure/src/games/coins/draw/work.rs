//! The work of all four methods on one row, side by side.

use super::panel;
use crate::games::coins::rules::Coins;
use crate::games::coins::steps::{Method, work};
use crate::games::coins::words::work as words;
use crate::scene::{Color, Entrance, Font, Key, Rect, Scene, Size, Table};
use crate::{Answers, ViewState};
use perfect_play_solver::coins::Count;

/// The height that it has a use for.
pub const HEIGHT: f32 = 300.0;

/// A bar for each method, with `method` marked. With blank answers the counts are left to fill in.
pub fn scene(coins: &Coins, method: Method, size: Size, state: &ViewState) -> Scene {
    let (mut scene, counts) = (Scene::new(size), work(coins));
    let (heading, is_blank) = (words::heading(coins.run().len), state.answers == Answers::Blank);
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
    for (index, [name, unit, growth]) in Method::ALL.map(words::method).into_iter().enumerate() {
        let key = Key::new("method").at(index);
        let row = Rect { y: area.y + index as f32 * pitch, height: pitch - 6.0, ..area };
        let is_shown = index == method as usize;
        scene.rect(key, row, 14.0).fill(if is_shown { Color::FocusFill } else { Color::Panel });
        let row = row.inset(12.0, 0.0);
        let steps = if is_blank { "?".to_owned() } else { words::amount(counts[index]) };
        let (steps_font, shown) = font.right().squeeze(&steps, row.width * 0.5);
        scene.text(key.part("steps"), row.at(1.0, 0.22), &shown, steps_font);
        let (name_font, shown) =
            font.left().squeeze(&name, row.width - steps_font.width(&shown) - 8.0);
        scene.text(key.part("name"), row.at(0.0, 0.22), &shown, name_font);
        let small = Font::new(font.size * 0.75);
        scene.text(key.part("growth"), row.at(0.0, 0.82), &growth, small.left()).fill(Color::Muted);
        scene.text(key.part("unit"), row.at(1.0, 0.82), &unit, small.right()).fill(Color::Muted);
        if !is_blank {
            let width = (row.width * (lengths[index] / longest)).max(3.0);
            let bar = Rect::new(row.x, row.y + row.height * 0.42, width, row.height * 0.22);
            let color = if is_shown { Color::Focus } else { Color::Muted };
            let entrance = Entrance::From(Rect { width: 0.0, ..bar });
            scene.rect(key.part("bar"), bar, 4.0).fill(color).enter(entrance);
        }
        rows.push(vec![name, steps, unit]);
    }
    let columns = words::columns();
    scene.tables.push(Table { caption: heading, columns, rows });
    scene
}
