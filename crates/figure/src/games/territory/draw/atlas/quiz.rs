//! What an atlas asks before it shows a chart: who can force a win in one small game.

use crate::ViewState;
use crate::games::territory::draw::{Drawing, Overlay};
use crate::games::territory::words::atlas as words;
use crate::scene::{Chip, Key, Rect, Scene, Size, TargetKind};
use perfect_play_solver::Player;

/// The least room across for an answer.
const NARROWEST: f32 = 80.0;

/// An answer as a target's id: a player's number, or 0 for nobody.
pub fn id(winner: Option<Player>) -> String {
    winner.map_or(0, Player::number).to_string()
}

/// The game's empty board, with the answers in the scoreboard's place.
pub fn draw(land: &dyn Drawing, size: Size, state: &ViewState) -> Scene {
    let (mut scene, (board, room)) = (Scene::new(size), land.layout(size));
    let names: Vec<_> = words::candidates(land.players()).collect();
    land.draw(&mut scene, board, &Overlay::default());
    scene.description = land.board().plain();
    let across = names.len().min((room.width / NARROWEST) as usize).max(1);
    let rows = names.len().div_ceil(across) as f32;
    let (width, height) = ((room.width / across as f32).min(150.0), (room.height / rows).min(52.0));
    let all = Rect::around(room.center(), width * across as f32, height * rows);
    for (index, &winner) in names.iter().enumerate() {
        let name = words::winner_name(winner);
        let (x, y) = ((index % across) as f32 * width, (index / across) as f32 * height);
        let area = Rect::new(all.x + x, all.y + y, width, height).inset(4.0, 4.0);
        let look = if state.focus == Some(id(winner)) { Chip::FOCUS } else { Chip::SOURCE };
        scene.chip(Key::new("answer").at(index), area, &name, 18.0, look);
        scene.target(TargetKind::Choose, id(winner), area, name);
    }
    scene
}
