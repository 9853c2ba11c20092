//! The squares of a map, and the same as tables for a screen reader.

use super::layout::Layout;
use super::picture::{Cell, Picture};
use crate::games::impartial::rules::guess::pile_name;
use crate::games::impartial::words::board as words;
use crate::scene::{Color, Entrance, Font, Key, Scene, Table};
use perfect_play_solver::Player;
use perfect_play_solver::impartial::index;

/// The fill and the letter of a won square.
pub const WON: (Color, Color) = (Color::HueWash(2), Color::Hue(2));
pub const LOST: (Color, Color) = (Color::Ink, Color::Surface);
const GUESSED: (Color, Color) = (Color::HueWash(5), Color::Hue(5));

pub fn key(name: &str, square: &[u64]) -> Key {
    square.iter().fold(Key::new(name), |key, &pile| key.nth(pile))
}

pub fn draw(scene: &mut Scene, picture: &Picture, layout: &Layout) {
    layout.draw_labels(scene);
    let (lost, others): (Vec<&Cell>, _) =
        picture.cells.iter().partition(|cell| cell.is_lost == Some(true));
    let letters = [false, true].map(words::letter);
    // The lines pass under the lost squares, and the others drop their letters for them.
    let letter = if picture.slopes.is_empty() { letters[0].as_str() } else { "" };
    others.into_iter().for_each(|cell| square(scene, picture, layout, cell, letter));
    lines(scene, layout, picture.slopes);
    lost.into_iter().for_each(|cell| square(scene, picture, layout, cell, &letters[1]));
    for left in &picture.reach {
        edge(scene, layout, left, picture.winning.as_ref() == Some(left));
    }
    if let Some(square) = &picture.in_hand {
        let ring = scene.rect(Key::new("in hand"), layout.slot(square), layout.radius() + 1.0);
        ring.stroke(Color::Focus, (layout.cell * 0.09).clamp(2.0, 4.0));
    }
}

/// The blue edge of a square that a move can reach, which is heavier if that move wins.
pub fn edge(scene: &mut Scene, layout: &Layout, square: &[u64], wins: bool) {
    let width = (layout.cell * 0.055).clamp(1.2, 2.6) * if wins { 2.0 } else { 1.0 };
    scene
        .rect(key("reach", square), layout.tile(square), layout.radius())
        .stroke(Color::Player(Player::FIRST), width);
}

/// On paper, an edge that survives a photocopier.
pub fn outline(scene: &mut Scene, layout: &Layout, square: &[u64]) {
    scene
        .rect(key("outline", square), layout.tile(square), layout.radius())
        .stroke(Color::Muted, 0.6);
}

/// Lines from the corner of a grid to its far sides.
fn lines(scene: &mut Scene, layout: &Layout, slopes: &[f32]) {
    let grid = layout.grid(0);
    for (index, slope) in slopes.iter().enumerate() {
        let (start, run) = (grid.at(0.0, 1.0), grid.width.min(grid.height / slope));
        let line =
            scene.line(Key::new("line").at(index), &[start, start.shifted(run, -run * slope)]);
        line.stroke(Color::Focus, (layout.cell * 0.1).clamp(2.0, 4.0)).enter(Entrance::Grow);
    }
}

fn square(scene: &mut Scene, picture: &Picture, layout: &Layout, cell: &Cell, letter: &str) {
    let (key, tile) = (key("square", &cell.square), layout.tile(&cell.square));
    let ((fill, ink), text) = match cell.is_lost {
        Some(true) => (LOST, letter),
        Some(false) => (WON, letter),
        None if picture.in_hand.as_ref() == Some(&cell.square) => {
            ((Color::Coin, Color::CoinInk), if picture.plays { "" } else { "?" })
        }
        None if cell.is_guessed => (GUESSED, ""),
        None => ((Color::Panel, Color::Ink), ""),
    };
    scene.rect(key, tile, layout.radius()).fill(fill);
    if layout.cell >= 17.0 {
        scene
            .label_in(key.part("letter"), tile, text, Font::new(layout.cell * 0.42).bold())
            .fill(ink);
    }
    if cell.is_guessed {
        let dot =
            scene.circle(key.part("guessed"), tile.at(0.82, 0.18), (layout.cell * 0.12).max(1.8));
        dot.fill(GUESSED.1).stroke(Color::Surface, (layout.cell * 0.03).max(0.6));
    }
}

/// One table for a line or a grid, and one for each grid of three piles.
pub fn tables(picture: &Picture) -> Vec<Table> {
    let (corner, piles) = (&picture.corner, picture.corner.len());
    let side = corner.iter().max().map_or(1, |tallest| tallest + 1);
    // A frame has hundreds of cells, and only a few wordings.
    let wordings = [None, Some(false), Some(true)]
        .map(|is_lost| [false, true].map(|is_guessed| words::cell(is_lost, is_guessed)));
    let mut said = vec![""; index(corner, side) + 1];
    for cell in &picture.cells {
        let verdict = cell.is_lost.map_or(0, |is_lost| 1 + usize::from(is_lost));
        said[index(&cell.square, side)] = &wordings[verdict][usize::from(cell.is_guessed)];
    }
    let counts = |pile: usize| 0..=corner.get(pile).copied().unwrap_or(0);
    let table = |c: u64| {
        let row = |b: u64| {
            let head =
                if piles == 1 { words::table_caption(None) } else { words::pile(1, piles, b) };
            let cells = counts(0).map(|a| said[index(&[a, b, c], side)].to_owned());
            [head].into_iter().chain(cells).collect()
        };
        let heads = counts(0).map(|a| format!("{} = {a}", pile_name(0, piles)));
        let (caption, columns) = (
            words::table_caption((piles == 3).then_some(c)),
            [String::new()].into_iter().chain(heads).collect(),
        );
        Table { caption, columns, rows: counts(1).map(row).collect() }
    };
    counts(2).map(table).collect()
}
