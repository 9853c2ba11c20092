//! A figure given on the command line, or on standard input.

use std::error::Error;
use std::io::{self, Read};

use perfect_play_figure::{Figure, LONGEST_FIGURE, contest};

/// Reads `argument` as a figure string, or for `-` what standard input holds.
pub fn read(argument: &str) -> Result<Figure, Box<dyn Error>> {
    if argument != "-" {
        return Ok(argument.parse()?);
    }
    // One character past the limit, at four bytes each, is enough to be refused for its length.
    let most_bytes = 4 * (LONGEST_FIGURE as u64 + 3);
    let mut bytes = Vec::new();
    io::stdin().lock().take(most_bytes).read_to_end(&mut bytes)?;
    Ok(contest::decoded(&bytes)?.trim_end_matches(['\r', '\n']).parse()?)
}
