//! The strip with its crumbs, each drawn far larger than it is.

use super::layout::Board;
use crate::games::lava::steps::crumbs::{Role, Script};
use crate::games::lava::words::crumbs::description;
use crate::games::territory::draw::{Overlay, picture};
use crate::games::territory::rules::Land;
use crate::scene::{Color, Entrance, Key, Point, Rect, Scene, Size};
use perfect_play_text::t;

pub fn draw(script: &Script, step: usize, size: Size) -> Scene {
    let (land, latest) = (script.at(step), script.move_at(step));
    let overlay = Overlay { looks_back: latest.is_some(), ..Overlay::default() };
    let (mut scene, board) =
        (picture::draw(&land, size, &overlay), Board::new(&land, size, &overlay));
    scene.description = description(&land).plain();
    let radius = (board.ground.height / 10.0).clamp(3.0, 8.0);
    for index in (0..land.made()).filter(|&index| script.roles[index] == Role::Crumb) {
        // Crumbs lie side by side, so each player's have a depth of their own.
        let (key, player) = (Key::new("crumb").at(index), land.owner(index));
        let depth = 0.22 + 0.2 * player.index().saturating_sub(2) as f32;
        let at = board.part(board.ground, land.plot(index)).at(0.5, depth);
        let start = scene.shapes.len();
        scene.circle(key, at, radius + 2.0).fill(Color::Surface);
        scene.mark(key.part("mark"), at, 0.75 * radius, player);
        scene.since(start).enter(Entrance::Slide(Point::new(0.0, -board.surface.height)));
    }
    match latest {
        Some((index, Role::Crumb)) => point_at_crumb(&mut scene, &board, index),
        Some((index, Role::Mirror)) => draw_reflection(&mut scene, &board, index),
        _ => {}
    }
    scene
}

fn point_at_crumb(scene: &mut Scene, board: &Board, index: usize) {
    let (key, color) = (Key::new("latest").at(index), Color::Player(board.segment.owner(index)));
    let crumb = board.part(board.surface, board.segment.plot(index)).at(0.5, 1.0);
    let (font, label) = board.font.bold().squeeze(&t!("lava-crumbs-label"), board.sky.width / 2.0);
    let half = font.width(&label) / 2.0 + 8.0;
    let y = (board.sky.y + 10.0).max(board.sky.bottom() - 52.0);
    let at = Point::new(crumb.x.min(board.sky.right() - half).max(board.sky.x + half), y);
    scene.line(key, &[Point::new(crumb.x, y), crumb]).stroke(color, 2.0).enter(Entrance::Grow);
    scene.rect(key.part("tag"), Rect::around(at, 2.0 * half + 4.0, 20.0), 6.0).fill(color);
    scene.text(key.part("label"), at, &label, font).fill(Color::Surface);
}

/// An arrow from Second's latest lease to its image, which is the move at `index`.
fn draw_reflection(scene: &mut Scene, board: &Board, index: usize) {
    let (land, key, start) = (board.segment, Key::new("latest").at(index), scene.shapes.len());
    let foot = |index| board.part(board.sky, land.plot(index)).at(0.5, 0.4);
    let (from, to) = (foot(index + 1 - land.players()), foot(index));
    let lift = |share| Point::new(from.towards(to, share).x, board.sky.y - 6.0);
    scene.curve(key, [from, lift(0.25), lift(0.75), to]).enter(Entrance::Grow);
    scene.arrowhead(key.part("head"), lift(0.75), to, 10.0).delay(0.8);
    scene.since(start).stroke(Color::Player(land.owner(index)), 2.5);
}
