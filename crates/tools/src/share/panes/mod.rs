//! The dialog's panes. Each has its main controls, a preview, and further options.

mod clip;
mod embed;
mod frame;
mod link;
mod platform;

pub use clip::ClipPane;
pub use embed::EmbedPane;
pub use link::LinkPane;
