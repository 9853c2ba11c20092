//! The core's traits, implemented by joining steps, words and drawing.

pub mod atlas;
pub mod mirror;
pub mod position;

/// The name of the view in which First mirrors.
const MIRROR: &str = "mirror";
/// The name of the view in which the other players gang up on one.
pub const CRUMBS: &str = "crumbs";
