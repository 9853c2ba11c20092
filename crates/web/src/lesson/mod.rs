//! The lessons. Their text is HTML in `locales/LANG/lessons/`, to which this adds cues and a deck.
//!
//! The `reader` shows one at the route `#/lesson/NAME`. The build also writes each as its `own_page`,
//! which reads without any of this.

mod cues;
mod markup;
mod own_page;
mod place;
mod reader;
mod teaching;
mod work;

pub use reader::Lesson;
