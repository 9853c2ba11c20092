//! Lava's position and views: those of every game for land, over a [`Segment`].

mod crumbs;

pub use crumbs::CRUMBS;

use super::rules::Segment;
use super::steps::atlas::Lengths;
use crate::games::territory::views::atlas::{self, Atlas};
use crate::games::territory::views::mirror;
use crate::games::territory::views::position::Territory;
use crate::{Error, Keys, Position, View};

pub const MIRROR: View = mirror::view::<Segment>();

pub const ATLAS: View = atlas::view(|figure| {
    let segment: &Segment = Territory::land(figure.start());
    Atlas::boxed(figure, segment.clone(), Lengths::like(segment))
});

pub fn start(keys: &Keys) -> Result<Box<dyn Position>, Error> {
    Segment::from_keys(keys).map(Territory::boxed)
}
