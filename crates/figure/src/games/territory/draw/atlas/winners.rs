//! The map of who can force a win.

use super::layout::Layout;
use crate::games::territory::steps::atlas::Place;
use crate::number;
use crate::scene::{Color, Key, Point, Rect, Scene};
use perfect_play_solver::Player;

pub fn draw(scene: &mut Scene, layout: &Layout, known: &[Place]) {
    let results = layout.atlas.results;
    let radius = (0.27 * layout.cell.width.min(layout.cell.height)).min(10.0);
    // Neighbours with one winner share a band, which is what shows the map's pattern.
    let joins = |&a: &Place, &b: &Place| {
        let is_next = b.column == a.column + 1 && !a.column.is_multiple_of(layout.strip);
        is_next && results.winner(a) == results.winner(b)
    };
    let key = |place: Place| Key::new("game").at(place.row as usize).at(place.column as usize);
    for band in known.chunk_by(joins) {
        let (first, winner) = (layout.area(band[0]), results.winner(band[0]));
        let area = Rect { width: first.width * band.len() as f32, ..first };
        let fill = winner.map_or(Color::Panel, Color::PlayerWash);
        scene.rect(key(band[0]).part("band"), area, 0.0).fill(fill);
        for &place in band {
            let start = scene.shapes.len();
            draw_sign(scene, key(place), layout.area(place).center(), radius, winner);
            scene.since(start).opacity(layout.atlas.strength(place));
        }
    }
    for column in (1..=layout.columns).step_by(layout.strip as usize) {
        draw_grid(scene, layout, column);
    }
}

/// The lines and the rows' numbers of the strip that starts at `column`.
fn draw_grid(scene: &mut Scene, layout: &Layout, column: u32) {
    let (key, rows) = (Key::new("strip").at(column as usize), layout.rows);
    let columns = layout.strip.min(layout.columns + 1 - column);
    let top_left = layout.area(Place { column, row: layout.first_row + rows - 1 });
    let corner = |across: u32, down: u32| top_left.at(across as f32, down as f32);
    // One path runs along every line and back, so that they are all one shape.
    let downs = (0..=columns).rev().flat_map(|at| [corner(at, 0), corner(at, rows), corner(at, 0)]);
    let acrosses = (0..=rows).flat_map(|at| [corner(0, at), corner(columns, at), corner(0, at)]);
    scene.line(key, &Vec::from_iter(downs.chain(acrosses))).stroke(Color::Line, 0.8);

    let every = (layout.font.size / layout.cell.height).ceil() as u32;
    for row in (layout.first_row..layout.first_row + rows).filter(|row| row.is_multiple_of(every)) {
        let at = layout.area(Place { column, row }).at(0.0, 0.5).shifted(-6.0, 0.0);
        layout.label(
            scene,
            key.at(row as usize),
            at,
            &number::count(row.into()),
            layout.font.right(),
        );
    }
}

/// The winner's mark, or a dash for nobody.
pub fn draw_sign(scene: &mut Scene, key: Key, at: Point, radius: f32, winner: Option<Player>) {
    match winner {
        Some(player) => scene.mark(key, at, radius, player),
        None => scene
            .rect(key, Rect::around(at, 1.2 * radius, 1.5), 0.0)
            .fill(Color::Muted)
            .opacity(0.7),
    };
}
