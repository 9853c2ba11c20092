//! The `perfect-play` command.

fn main() {}
