//! Pictures that several games share. They know no rules.

pub mod coin;
pub mod numeral;
pub mod row;
pub mod stack;
pub mod table;
pub mod tree;
