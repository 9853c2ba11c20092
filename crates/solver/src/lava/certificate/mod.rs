//! A proof by machine that player 1 leads by no more than 1 km, wherever the stakes may stand.
//!
//! [`find`] searches for a certificate, and needs no trust. [`check`] is the proof. They share no
//! code, and `docs/findings.md` has the lemmas that the check rests on.
//!
//! ```
//! use perfect_play_solver::lava::certificate::{check, find};
//!
//! // Every real length from 12 to 13 km.
//! let parts: Option<Vec<_>> = (0..12).map(|part| find::part(12, part)).collect();
//! assert_eq!(check::lengths(12, &parts.unwrap()), Ok(()));
//! ```

pub mod check;
pub mod find;
mod gaps;
