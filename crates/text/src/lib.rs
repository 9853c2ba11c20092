//! Words as data: every string that a person reads is a whole message in `locales/`.
//!
//! ```
//! use perfect_play_solver::Player;
//! use perfect_play_text::{Names, sentence, t};
//!
//! assert_eq!(t!("list-more", count = 1500), "1,500 more");
//!
//! let _names = Names::against_computer(Player::FIRST, 2).enter();
//! assert_eq!(sentence!("play-to-move", mover = Player::FIRST).plain(), "It is your move.");
//! ```
//!
//! The [`Language`] and the players' [`Names`] are not passed to each call. As with a locale in C,
//! they are entered for a scope, so that the code between a figure and its words need not know them.

mod argument;
mod catalog;
mod compat;
mod error;
pub mod labels;
mod language;
mod list;
#[cfg_attr(target_arch = "wasm32", path = "locale/browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "locale/native.rs")]
mod locale;
mod marks;
pub mod measure;
mod names;
pub mod number;
mod pseudo;
mod scope;
mod sentence;
mod value;

pub use argument::{Argument, Km, message};
pub use catalog::Part;
pub use error::{Error, quote};
pub use labels::label;
pub use language::Language;
pub use list::{all_of, listed, one_of};
pub use names::{Names, is_reader, name_of, player_name};
pub use scope::Scope;
pub use sentence::{Sentence, Span};

/// A message as a [`Sentence`], with its emphasis: `sentence!("nim-takes", mover, count = 3)`.
#[macro_export]
macro_rules! sentence {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message($id, &[$((stringify!($name), &$crate::argument!($name $(= $value)?))),*])
    };
}

/// A message as plain text: `t!("share-title")`.
#[macro_export]
macro_rules! t {
    ($($message:tt)*) => { $crate::sentence!($($message)*).plain() };
}

/// A message as an [`Error`]: `refusal!("keys-twice", key = quote(key))`.
#[macro_export]
macro_rules! refusal {
    ($($message:tt)*) => { $crate::Error::new($crate::t!($($message)*)) };
}

/// Lets `mover` stand for `mover = mover`.
#[doc(hidden)]
#[macro_export]
macro_rules! argument {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}
