//! Pictures that several games share.

pub mod stack;
