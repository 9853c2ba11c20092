//! A deck on paper: preparing it, what to know before printing, and the pages as they will print.

mod paper;
mod picture;
mod printing;

pub(crate) use picture::picture;
pub(crate) use printing::Printing;
