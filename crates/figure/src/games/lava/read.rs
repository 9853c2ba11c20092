//! Lava's keys and moves, from text.

use super::land::Segment;
use super::sentences;
use crate::games::territory::{Territory, read_players};
use crate::{Error, Keys, typed};
use perfect_play_solver::lava::{Lease, MoveError, Position};

/// Metres in a km.
pub const KM: u32 = 1000;
const LONGEST: u64 = 1000 * KM as u64;
const DEFAULT_LENGTH: &str = "13";

pub fn start(keys: &Keys) -> Result<Box<dyn crate::Position>, Error> {
    let typed_length = keys.get("length").unwrap_or(DEFAULT_LENGTH);
    let length = typed::metres(typed_length, sentences::THE_LENGTH)?;
    if !(1..=LONGEST).contains(&length) {
        return Err(sentences::bad_length(typed_length));
    }
    let length = length as u32;
    let grid = match keys.get("grid") {
        None => default_grid(length),
        Some(text) => match typed::metres(text, sentences::THE_GRID)? {
            grid if u64::from(KM).is_multiple_of(grid) => grid as u32,
            _ => return Err(sentences::bad_grid(text)),
        },
    };
    if !length.is_multiple_of(grid) {
        return Err(sentences::length_off_grid(typed_length, grid));
    }
    match Position::new(length / grid, KM / grid, read_players(keys)?) {
        Ok(position) => Ok(Territory::boxed(Box::new(Segment(position)))),
        Err(_) => Err(sentences::bad_length(typed_length)),
    }
}

/// The grid in metres that a figure has if it names none.
pub fn default_grid(length: u32) -> u32 {
    grid_with_middle(length).or_else(|| coarsest_grid(length, length)).unwrap_or(1)
}

/// The coarsest grid of at most half a km that holds this length and its middle km.
pub fn grid_with_middle(length: u32) -> Option<u32> {
    let beside = length.saturating_sub(KM);
    coarsest_grid(length, beside / 2).filter(|_| beside.is_multiple_of(2))
}

fn coarsest_grid(length: u32, stake: u32) -> Option<u32> {
    (1..=KM / 2).rev().find(|&grid| [KM, length, stake].iter().all(|at| at.is_multiple_of(grid)))
}

/// The legal lease that `text` names: `2-3.5`, or in words, `km 2 to 3.5`.
pub fn lease(segment: &Segment, text: &str) -> Result<Lease, Error> {
    let words = text.to_ascii_lowercase().replace("to", "-");
    let stakes = words.trim_start_matches("km").split_once('-');
    let (from, to) = stakes.ok_or_else(|| sentences::not_a_lease(text))?;
    let stake = |stake: &str| {
        let metres = typed::metres(stake, "").map_err(|_| sentences::not_a_lease(text))?;
        let grid = u64::from(segment.grid());
        if metres > LONGEST {
            return Err(sentences::illegal(segment, text, MoveError::OffSegment));
        }
        if !metres.is_multiple_of(grid) {
            return Err(sentences::stake_off_grid(text, segment.grid()));
        }
        Ok((metres / grid) as u32)
    };
    let lease = Lease { from: stake(from)?, to: stake(to)? };
    segment.0.check(lease).map_err(|cause| sentences::illegal(segment, text, cause))?;
    Ok(lease)
}
