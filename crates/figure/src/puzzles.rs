//! The puzzles of the ladders, and the puzzle of the day.
