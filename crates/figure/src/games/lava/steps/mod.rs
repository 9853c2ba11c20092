//! What happens at each step of the views that only lava has.

pub mod atlas;
pub mod crumbs;
