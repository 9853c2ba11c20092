//! The rules of lava, and the strategies that need no search.

use perfect_play_solver::lava::{self, Lease, MoveError, Position, SetupError, mirror};
use perfect_play_solver::{Player, SplitMix64};

fn after(length: u32, cells_per_km: u32, leases: &[(u32, u32)]) -> Position {
    let mut position = Position::new(length, cells_per_km, 2).unwrap();
    leases.iter().for_each(|&(from, to)| position.play(Lease { from, to }).unwrap());
    position
}

#[test]
fn a_bad_setup_names_its_cause() {
    assert_eq!(Position::new(0, 1, 2), Err(SetupError::Length));
    assert_eq!(Position::new(1_000_001, 1, 2), Err(SetupError::Length));
    assert_eq!(Position::new(5, 0, 2), Err(SetupError::Grid));
    assert_eq!(Position::new(5, 1, 7), Err(SetupError::Players));
}

#[test]
fn an_illegal_lease_names_its_cause_and_changes_nothing() {
    let start = after(9, 1, &[(7, 8), (2, 4)]);
    for ((from, to), error) in [
        ((5, 5), MoveError::Empty),
        ((6, 5), MoveError::Empty),
        ((8, u32::MAX), MoveError::OffSegment),
        ((0, 4), MoveError::TooLong { allowance: 3 }),
        ((3, 6), MoveError::Overlaps { lease: Lease::at(2, 2), owner: Player::SECOND }),
        ((6, 9), MoveError::Overlaps { lease: Lease::at(7, 1), owner: Player::FIRST }),
    ] {
        let mut position = start.clone();
        assert_eq!(position.play(Lease { from, to }), Err(error));
        assert_eq!(position, start);
    }
    assert_eq!(after(1, 1, &[(0, 1)]).check(Lease::at(0, 1)), Err(MoveError::GameOver));
}

#[test]
fn the_middle_km_must_be_on_the_grid() {
    assert_eq!(mirror::middle(&after(6, 1, &[])), None);
    assert_eq!(mirror::middle(&after(12, 2, &[])), Some(Lease { from: 5, to: 7 }));
    assert_eq!(mirror::middle(&after(1, 2, &[])), Some(Lease { from: 0, to: 1 }));
}

#[test]
fn a_gap_across_the_centre_proves_nothing() {
    assert_eq!(mirror::guarantee(&after(9, 1, &[(0, 1)])), None);
    assert_eq!(mirror::guarantee(&after(9, 1, &[(0, 1), (8, 9)])), None);
}

#[test]
fn the_mirror_ends_one_km_ahead_of_any_opponent() {
    for seed in 0..300 {
        let mut random = SplitMix64::new(seed);
        let km = 1 + random.below(4) as u32;
        let mut position = after(km + 2 * random.below(40) as u32, km, &[]);
        while !position.is_over() {
            assert_eq!(mirror::guarantee(&position), Some((Player::FIRST, km as i32)));
            let lease = match position.mover() {
                Player::FIRST => mirror::next_move(&position),
                _ => position.legal_moves().nth(random.below(position.move_count()) as usize),
            };
            position.play(lease.unwrap()).unwrap();
        }
        assert_eq!(position.lead(Player::FIRST), km as i32);
    }
}

#[test]
fn simple_strategies_play_legally_to_the_end() {
    for seed in 0..100 {
        let mut random = SplitMix64::new(seed);
        let mut position = Position::new(1 + seed as u32, 2, 2 + seed as usize % 5).unwrap();
        while let Some(greedy) = lava::greedy(&position) {
            let longest = position.legal_moves().min_by_key(|lease| u32::MAX - lease.cells());
            assert_eq!(Some(greedy), longest);
            assert_eq!(position.check(lava::rule_of_thumb(&position).unwrap()), Ok(()));
            position.play(lava::random(&position, &mut random).unwrap()).unwrap();
        }
        assert_eq!(position.totals().iter().sum::<u32>(), position.length());
    }
}
