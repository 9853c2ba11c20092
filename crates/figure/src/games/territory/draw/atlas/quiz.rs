//! What an atlas asks before it shows a chart: who can force a win in one small game.

use crate::ViewState;
use crate::games::territory::draw::{Drawing, Overlay, text};
use crate::games::territory::words::atlas as words;
use crate::scene::{Chip, Font, Key, Rect, Scene, Size, TargetKind};
use perfect_play_solver::Player;

/// The least room across for an answer, and the room down.
const NARROWEST: f32 = 70.0;
const ROW: f32 = 48.0;

/// An answer as a target's id: a player's number, or 0 for nobody.
pub fn id(winner: Option<Player>) -> String {
    winner.map_or(0, Player::number).to_string()
}

/// The game's empty board, over the answers.
pub fn draw(land: &dyn Drawing, size: Size, state: &ViewState) -> Scene {
    let (answers, content) = (Vec::from_iter(words::candidates(land.players())), size.content());
    let rows = answers.len().div_ceil(((content.width / NARROWEST) as usize).max(1));
    let columns = answers.len().div_ceil(rows);
    let room = content.split_top(content.height - rows as f32 * ROW, 0.0).1;
    let room = Rect::around(room.center(), room.width.min(160.0 * columns as f32), room.height);

    // The board is laid out as ever, and the answers cover the room of its totals.
    let under_board = size.height - land.rooms(size).board.bottom();
    let mut scene = Scene::new(Size::new(size.width, (room.y + under_board).min(size.height)));
    land.draw(&mut scene, &Overlay::default());
    let off_centre = size.width / 2.0 - land.rooms(scene.size).board.center().x;
    scene.shapes.iter_mut().for_each(|shape| shape.form.shift(off_centre, 0.0));
    (scene.size, scene.description) = (size, land.board().plain());
    for (index, &winner) in answers.iter().enumerate() {
        let (key, area) = (Key::new("answer").at(index), text::cell(room, (columns, rows), index));
        let look = if state.focus == Some(id(winner)) { Chip::FOCUS } else { Chip::SOURCE };
        let name = words::winner_name(winner);
        scene.chip(key, area.inset(4.0, 4.0), "", 0.0, look);
        text::line(
            &mut scene,
            key.part("name"),
            area.inset(8.0, 0.0),
            &name,
            Font::new(18.0).bold(),
        );
        scene.target(TargetKind::Choose, id(winner), area, name);
    }
    scene
}
