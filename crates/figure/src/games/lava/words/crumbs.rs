//! What the `crumbs` view says.

use super::gaps::free_land;
use crate::Sentence;
use crate::games::lava::rules::Segment;
use crate::games::lava::steps::crumbs::{Role, Script};
use crate::games::territory::rules::Land;
use crate::games::territory::words::{Wording, standing};
use perfect_play_solver::Player;
use perfect_play_text::sentence;

pub fn tell(script: &Script, step: usize) -> Sentence {
    let end = &script.end;
    let (index, role) = match script.move_at(step) {
        Some(made) => made,
        None if step == 0 => return sentence!("lava-crumbs-question", second = Player::SECOND),
        None if end.made() == 1 => return standing::sentence(end),
        None => {
            return standing::sentence(end).then(sentence!(
                "lava-crumbs-moral",
                first = Player::FIRST,
                second = Player::SECOND
            ));
        }
    };
    let (mover, plot) = (end.owner(index), end.name(end.plot(index)));
    match role {
        Role::Middle => end.takes_middle(end.plot(index)),
        Role::Grab => sentence!("lava-crumbs-grab", mover, plot),
        Role::Crumb => sentence!("lava-crumbs-nibble", mover),
        Role::Mirror => sentence!("lava-crumbs-mirror", mover, plot),
    }
}

/// The position, for those who cannot see it. The script's grid of metres stands in for none.
pub fn description(land: &Segment) -> Sentence {
    sentence!("lava-crumbs-board", length = land.km(land.extent()))
        .then(free_land(land))
        .then(standing::totals(land))
        .then(standing::sentence(land))
}

/// The worksheet's task, with the rules of the game that has no grid.
pub fn task(land: &Segment) -> Sentence {
    let (players, length) = (land.players(), land.km(land.extent()));
    sentence!("lava-crumbs-problem", players, length, second = Player::SECOND)
}
