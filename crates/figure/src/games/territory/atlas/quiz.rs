//! What an atlas asks before it shows a chart: who can force a win in one small game.

use super::sentences;
use crate::games::territory::study::Study;
use crate::games::territory::{Land, Overlay, Topic};
use crate::scene::{Chip, Key, Rect, Scene, Size, TargetKind};
use crate::{Reply, ViewState, player_name, typed};
use perfect_play_solver::Player;

/// More search than any sample takes.
const SLICES: u32 = 50;
/// The least room across for an answer.
const NARROWEST: f32 = 80.0;

/// Each player, and then nobody.
fn answers(land: &dyn Land) -> Vec<&'static str> {
    let mut names: Vec<_> = Player::all(land.players()).map(player_name).collect();
    names.push(sentences::NOBODY);
    names
}

/// The game's empty board, with the answers in the scoreboard's place.
pub fn draw(land: &dyn Land, size: Size, state: &ViewState) -> Scene {
    let (mut scene, (board, room), names) = (Scene::new(size), land.layout(size), answers(land));
    land.draw(&mut scene, board, &Overlay::default());
    scene.description = land.say(Topic::Board).plain();
    let across = names.len().min((room.width / NARROWEST) as usize).max(1);
    let rows = names.len().div_ceil(across) as f32;
    let (width, height) = ((room.width / across as f32).min(150.0), (room.height / rows).min(52.0));
    let all = Rect::around(room.center(), width * across as f32, height * rows);
    for (index, &name) in names.iter().enumerate() {
        let (x, y) = ((index % across) as f32 * width, (index / across) as f32 * height);
        let area = Rect::new(all.x + x, all.y + y, width, height).inset(4.0, 4.0);
        let look = if state.focus.as_deref() == Some(name) { Chip::FOCUS } else { Chip::SOURCE };
        scene.chip(Key::new("answer").at(index), area, name, 18.0, look);
        scene.target(TargetKind::Choose, name.to_owned(), area, name.to_owned());
    }
    scene
}

pub fn check(land: &dyn Land, answer: &str) -> Reply {
    let named = match typed::choice(answer, &answers(land), sentences::THE_ANSWER) {
        Ok(index) => Player::all(land.players()).nth(index),
        Err(error) => return error.into(),
    };
    let found = Study::brief(land, &mut { SLICES });
    if named == found.winner() { Reply::Right } else { Reply::Wrong(sentences::wrong(land, named)) }
}
