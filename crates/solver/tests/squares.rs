//! The rules of squares, and the strategies that need no search.

use perfect_play_solver::squares::{self, MoveError, Position, SetupError, Sides, Square, mirror};
use perfect_play_solver::{Player, SplitMix64};

#[test]
fn a_bad_setup_names_its_cause() {
    assert_eq!(Position::new(0, 1, Sides::Exact, 2), Err(SetupError::Size));
    assert_eq!(Position::new(3, 65, Sides::Exact, 2), Err(SetupError::Size));
    assert_eq!(Position::new(3, 3, Sides::Exact, 1), Err(SetupError::Players));
    assert_eq!(Position::new(3, 3, Sides::UpTo, 3), Err(SetupError::UpToNeedsTwo));
}

#[test]
fn an_illegal_square_names_its_cause() {
    let mut position = Position::new(64, 3, Sides::Exact, 2).unwrap();
    let first = Square { x: 63, y: 1, side: 1 };
    position.play(first).unwrap();
    for ((x, y, side), error) in [
        ((0, 0, 1), MoveError::WrongSide { turn: 2 }),
        ((0, 0, u32::MAX), MoveError::WrongSide { turn: 2 }),
        ((0, 2, 2), MoveError::OffBoard),
        ((u32::MAX, 0, 2), MoveError::OffBoard),
        ((62, 0, 2), MoveError::Overlaps { square: first, owner: Player::FIRST }),
    ] {
        assert_eq!(position.play(Square { x, y, side }), Err(error));
    }
    position.play(Square { x: 0, y: 0, side: 2 }).unwrap();
    position.play(Square { x: 60, y: 0, side: 3 }).unwrap();
    assert_eq!(position.check(Square { x: 9, y: 0, side: 4 }), Err(MoveError::GameOver));
}

#[test]
fn the_mirror_ends_one_square_km_ahead_of_any_opponent() {
    for seed in 0..100 {
        let mut random = SplitMix64::new(seed);
        let [width, height] = [(); 2].map(|()| 1 + 2 * random.below(7) as u32);
        let mut position = Position::new(width, height, Sides::UpTo, 2).unwrap();
        while !position.is_over() {
            assert_eq!(mirror::guarantee(&position), Some((Player::FIRST, 1)));
            let moves: Vec<_> = position.legal_moves().collect();
            let square = match position.mover() {
                Player::FIRST => mirror::next_move(&position).unwrap(),
                _ => moves[random.below(moves.len() as u64) as usize],
            };
            position.play(square).unwrap();
        }
        assert_eq!(position.lead(Player::FIRST), 1);
    }
}

#[test]
fn simple_strategies_play_legally_to_the_end() {
    for (seed, sides) in (0..40).zip([Sides::Exact, Sides::UpTo].into_iter().cycle()) {
        let mut random = SplitMix64::new(seed);
        let mut position = Position::new(64 - seed as u32, 1 + seed as u32 / 4, sides, 2).unwrap();
        while let Some(greedy) = squares::greedy(&position) {
            let largest = position.legal_moves().min_by_key(|square| u32::MAX - square.side);
            assert_eq!(Some(greedy), largest);
            assert_eq!(position.check(squares::rule_of_thumb(&position).unwrap()), Ok(()));
            position.play(squares::random(&position, &mut random).unwrap()).unwrap();
        }
        assert!(position.is_over());
    }
}
