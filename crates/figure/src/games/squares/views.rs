//! Squares' position and views: those of every game for land, over a [`Rectangle`].

use super::rules::Rectangle;
use super::steps::Sizes;
use crate::games::territory::views::atlas::{self, Atlas};
use crate::games::territory::views::mirror;
use crate::games::territory::views::position::Territory;
use crate::{Error, Keys, Position, View};

pub const MIRROR: View = mirror::view::<Rectangle>();

pub const ATLAS: View = atlas::view(|figure| {
    let rectangle: &Rectangle = Territory::land(figure.start());
    Atlas::boxed(figure, rectangle.clone(), Sizes::like(rectangle))
});

pub fn start(keys: &Keys) -> Result<Box<dyn Position>, Error> {
    Rectangle::from_keys(keys).map(Territory::boxed)
}
