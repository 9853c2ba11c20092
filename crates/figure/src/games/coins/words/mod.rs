//! Every sentence and label of Burning Coins, from `locales/en/coins.ftl`.

mod common;
pub mod game;
pub mod paper;
pub mod quiz;
pub mod recursion;
pub mod shortcut;
pub mod table;
pub mod work;

pub use common::cell_name;
