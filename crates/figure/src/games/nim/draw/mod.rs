//! The one picture that both views draw: the piles, and the pairing table beside them.

mod layout;
mod of_position;
mod of_step;
mod overview;
mod parts;
mod picture;
mod piles;
mod style;
mod table;

pub use of_position::of_position;
pub use of_step::of_step;

use super::words::board as words;
use crate::scene::{Color, Font, Key, Rect, Scene, Size};
use crate::{Action, Gesture, ViewState};
use layout::Layout;
use picture::Picture;

pub fn scene(picture: &Picture, size: Size, state: &ViewState) -> Scene {
    let (mut scene, layout) = (Scene::new(size), Layout::new(picture, size, state));
    heading(&mut scene, picture, layout.heading);
    overview::draw(&mut scene, picture, &layout);
    let groups = piles::draw(&mut scene, picture, &layout);
    if picture.has_table {
        table::draw(&mut scene, picture, &layout, &groups);
    }
    let (player, has_won) = picture.player();
    let turn = words::turn(player, has_won);
    scene.description =
        words::description(&turn, &picture.before_holding(), picture.footer.first());
    scene
}

pub fn gesture(
    picture: &Picture,
    size: Size,
    state: &mut ViewState,
    gesture: Gesture,
) -> Option<Action> {
    overview::gesture(picture, &Layout::new(picture, size, state), state, gesture)
}

fn heading(scene: &mut Scene, picture: &Picture, area: Rect) {
    let (key, (player, has_won)) = (Key::new("heading"), picture.player());
    let font = Font::new(area.height * 0.7);
    let (at, indent) = (area.at(0.0, 0.5), font.size * 1.2);
    let own = key.at(player.index());
    scene.mark(own.part("mark"), at.shifted(indent * 0.4, 0.0), indent * 0.32, player);
    let (named, text) =
        font.bold().left().squeeze(&words::turn(player, has_won), area.width - indent);
    scene.text(own, at.shifted(indent, 0.0), &text, named).fill(Color::Player(player));
    let room = area.width - indent - named.width(&text) - 10.0;
    if let Some(variant) = words::variant(picture.piles.rules())
        && let Some(font) = font.right().fit(&variant, room)
    {
        scene.text(key, area.at(1.0, 0.5), &variant, font).fill(Color::Muted);
    }
}
