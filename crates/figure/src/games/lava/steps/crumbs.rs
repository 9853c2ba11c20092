//! The scripted game of the `crumbs` view, in which the others hold Second back.
//!
//! First takes the middle km and mirrors Second. Everyone else takes only crumbs, which here are
//! 1 m long. Step 0 is the free strip, each move has a step, and the last step is the result.

use crate::games::lava::rules::{KM, Segment};
use crate::games::territory::rules::Land;
use perfect_play_solver::Player;
use perfect_play_solver::lava::{self, Lease, Position, mirror};

/// A move's part in the plan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Middle,
    /// Second takes as much as it may.
    Grab,
    Crumb,
    Mirror,
}

pub struct Script {
    start: Segment,
    pub end: Segment,
    pub roles: Vec<Role>,
}

impl Script {
    /// The game on a strip as long as `like`, with as many players, and stakes at every metre.
    pub fn new(like: &Segment) -> Self {
        let start = Position::new(like.extent() * like.grid(), KM, like.players());
        let start = start.map_or_else(|_| like.clone(), Segment);
        let (mut end, mut roles) = (start.clone(), Vec::new());
        while let Some((lease, role)) = next_move(&end.0) {
            end.take(lease.into());
            roles.push(role);
        }
        Self { start, end, roles }
    }

    pub fn last_step(&self) -> usize {
        self.roles.len() + 1
    }

    /// The position that `step` shows.
    pub fn at(&self, step: usize) -> Segment {
        let mut land = self.start.clone();
        (0..step.min(self.roles.len())).for_each(|index| land.take(self.end.plot(index)));
        land
    }

    /// The index and the role of the move that `step` is about.
    pub fn move_at(&self, step: usize) -> Option<(usize, Role)> {
        let index = step.checked_sub(1)?;
        Some((index, *self.roles.get(index)?))
    }
}

fn next_move(position: &Position) -> Option<(Lease, Role)> {
    let made = position.leases().len();
    if made == 0 {
        let cells = position.allowance().min(position.length());
        return Some((Lease::at((position.length() - cells) / 2, cells), Role::Middle));
    }
    if position.mover() == Player::SECOND {
        return Some((lava::greedy(position)?, Role::Grab));
    }
    let latest_grab = position.leases()[made - 1 - (made - 2) % position.players()];
    let image = mirror::reflect(position, latest_grab);
    // A crumb from the image's own gap is the one that costs First something.
    let gap = position.gaps().iter().find(|gap| gap.overlaps(image));
    match gap {
        Some(gap) if position.mover() == Player::FIRST => {
            Some((Lease { from: gap.from.max(image.from), to: gap.to.min(image.to) }, Role::Mirror))
        }
        _ => Some((Lease::at(gap.or(position.gaps().last())?.to - 1, 1), Role::Crumb)),
    }
}
