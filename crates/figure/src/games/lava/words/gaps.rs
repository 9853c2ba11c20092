//! The free land, for those who cannot see it.

use crate::Sentence;
use crate::games::lava::rules::Segment;
use crate::games::territory::words::Wording;
use perfect_play_text::{all_of, sentence};

pub fn free_land(land: &Segment) -> Sentence {
    match land.0.gaps() {
        [] => sentence!("lava-board-full"),
        gaps => {
            let gaps = all_of(gaps.iter().map(|&gap| land.name(gap.into())));
            sentence!("lava-board-free", gaps)
        }
    }
}
