//! Files of coins or piles: the contest format, and a spreadsheet's row or column.
//!
//! Bytes are decoded to text, and the text is read as counted cases or as a sheet. The command
//! streams them through a [`Reader`]; the page calls [`offer`] on a whole file.

mod counted;
mod decoder;
mod file;
mod reader;
mod readings;
mod rows;
mod sheet;
mod value;

pub use decoder::decoded;
pub use file::{COIN_FILE, Case, CoinFile, Entry, Menu, PILE_FILE, offer, open};
pub use reader::{Format, Reader};
pub use value::{Sink, Value};

/// The most text that is held at once: a sheet, or a file in the page.
pub const MOST_BYTES: usize = 32_000_000;
