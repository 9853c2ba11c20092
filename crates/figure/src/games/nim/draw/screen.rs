//! A picture in the room that a screen gives it.

use super::layout::Layout;
use super::picture::Picture;
use super::{captions, overview, piles, placement, table, targets};
use crate::games::nim::words::board as words;
use crate::scene::{Scene, Size};
use crate::{Action, Gesture, ViewState};

pub fn scene(picture: &Picture, size: Size, state: &ViewState) -> Scene {
    let (mut scene, layout) = (Scene::new(size), Layout::new(picture, size, state));
    let placed = placement::of_all(picture, &layout);
    overview::draw(&mut scene, picture, &layout);
    piles::draw(&mut scene, picture, &layout, &placed);
    targets::offer(&mut scene, picture, &layout);
    captions::draw(&mut scene, picture, &layout, &placed);
    if picture.has_table {
        table::draw(&mut scene, picture, &layout, &placed);
    }
    scene.description = description(picture);
    scene
}

pub fn description(picture: &Picture) -> String {
    let (player, has_won) = picture.player();
    let turn = words::turn(player, has_won);
    words::description(&turn, &picture.before_holding(), picture.footer.first())
}

pub fn gesture(
    picture: &Picture,
    size: Size,
    state: &mut ViewState,
    gesture: Gesture,
) -> Option<Action> {
    overview::gesture(picture, &Layout::new(picture, size, state), state, gesture)
}
