//! Nim under every rule against a search of the whole game.

use std::collections::HashMap;
use std::num::NonZeroU64;

use perfect_play_solver::SplitMix64;
use perfect_play_solver::nim::*;

struct Brute {
    rules: Rules,
    known: HashMap<Vec<u64>, bool>,
}

impl Brute {
    fn winning_moves(&mut self, piles: &[u64]) -> Vec<Move> {
        let max = self.rules.max.map_or(u64::MAX, NonZeroU64::get);
        let moves = (0..piles.len())
            .flat_map(|pile| (1..=piles[pile].min(max)).map(move |take| Move { pile, take }));
        let wins = |next: &Move| {
            let mut after = piles.to_vec();
            after[next.pile] -= next.take;
            !self.mover_wins(&after)
        };
        moves.filter(wins).collect()
    }

    fn mover_wins(&mut self, piles: &[u64]) -> bool {
        if piles.iter().all(|&pile| pile == 0) {
            return self.rules.misere;
        }
        if !self.known.contains_key(piles) {
            let wins = !self.winning_moves(piles).is_empty();
            self.known.insert(piles.to_vec(), wins);
        }
        self.known[piles]
    }
}

fn all_rules() -> impl Iterator<Item = Rules> {
    let maxima = [0, 1, 2, 3, 4, 5, u64::MAX - 1, u64::MAX].map(NonZeroU64::new);
    maxima.into_iter().flat_map(|max| [false, true].map(|misere| Rules { misere, max }))
}

/// Every position of three piles below 9.
fn small_positions(rules: Rules) -> impl Iterator<Item = Position> {
    (0..9 * 9 * 9).map(move |n| Position::new(vec![n / 81, n / 9 % 9, n % 9], rules).unwrap())
}

fn normal(piles: &[u64]) -> Position {
    Position::new(piles.to_vec(), Rules::default()).unwrap()
}

#[test]
fn verdicts_and_winning_moves_agree_with_the_search() {
    for rules in all_rules() {
        let mut brute = Brute { rules, known: HashMap::new() };
        for position in small_positions(rules) {
            assert_eq!(position.mover_wins(), brute.mover_wins(position.piles()), "{position:?}");
            assert_eq!(position.winning_moves(), brute.winning_moves(position.piles()));
        }
    }
}

#[test]
fn misere_changes_the_verdict_only_where_it_departs() {
    for position in all_rules().filter(|rules| rules.misere).flat_map(small_positions) {
        let plain = position.with_rules(Rules { misere: false, ..position.rules() });
        let flips = position.mover_wins() != plain.mover_wins();
        assert_eq!(flips, position.departure() == Some(Departure::OnlyOnes));
        let same_moves = position.winning_moves() == plain.winning_moves();
        assert!(same_moves || position.departure().is_some());
    }
}

#[test]
fn winning_moves_on_huge_piles_are_legal_and_win() {
    let mut random = SplitMix64::new(3);
    for rules in all_rules() {
        for count in 1..=64 {
            let piles = (0..count).map(|_| (u64::MAX >> random.below(3)) ^ random.below(99));
            let position = Position::new(piles.collect(), rules).unwrap();
            assert_eq!(position.mover_wins(), !position.winning_moves().is_empty());
            for next in position.winning_moves() {
                assert!(!position.play(next).unwrap().mover_wins());
            }
        }
    }
}

#[test]
fn perfect_wins_every_won_game() {
    for start in all_rules().flat_map(small_positions) {
        for opponent in [Strategy::Perfect, Strategy::Greedy, Strategy::Random(5)] {
            let mut position = start.clone();
            while !position.is_over() {
                let winning = position.mover() == start.winner();
                let strategy = if winning { Strategy::Perfect } else { opponent };
                position = position.play(strategy.choose(&position).unwrap()).unwrap();
            }
            let took_last = position.mover().other();
            assert_eq!(took_last == start.winner(), !start.rules().misere);
        }
    }
}

#[test]
fn a_lost_player_avoids_a_move_that_copying_answers() {
    let position = normal(&[1, 2, 3]);
    let next = perfect_move(&position).unwrap();
    let answers = position.play(next).unwrap().winning_moves();
    assert!(answers.iter().all(|answer| answer.take != next.take));
}

#[test]
fn digits_add_up_to_the_piles_and_pair_as_the_nim_sum_says() {
    for position in all_rules().flat_map(small_positions).chain([normal(&[u64::MAX, 1])]) {
        for base in [Base::Two, Base::Three] {
            let pairing = Pairing::new(&position, base);
            for (pile, &remainder) in pairing.remainders().iter().enumerate() {
                let coins = |column| pairing.digit(pile, column) as u64 * pairing.size(column);
                assert_eq!((0..pairing.columns()).map(coins).sum::<u64>(), remainder);
            }
        }
        let largest = position.nim_sum().checked_ilog2().map(|column| column as usize);
        assert_eq!(Pairing::new(&position, Base::Two).largest_unpaired(), largest);
    }
}

#[test]
fn base_three_is_shown_wrong_unless_moves_take_one_coin() {
    assert!(Pairing::new(&normal(&[2]), Base::Three).all_paired());
    for position in all_rules().flat_map(small_positions) {
        match base_three_counterexample(&position) {
            Some(found) => {
                let says_lost = Pairing::new(&found, Base::Three).all_paired();
                assert_eq!(says_lost, found.mover_wins());
            }
            None => assert_eq!(position.rules().max, NonZeroU64::new(1)),
        }
    }
}

#[test]
fn a_move_is_built_from_the_largest_size_down() {
    let position = normal(&[8, 6, 3]);
    assert_eq!(position.winning_moves(), [Move { pile: 0, take: 3 }]);
    let built = Construction::new(&position, Move { pile: 0, take: 3 }).unwrap();
    let steps: Vec<_> = built.digits().iter().map(|d| (d.change, d.size, d.so_far)).collect();
    assert_eq!(steps, [(Change::Drop, 8, 0), (Change::PutBack, 4, 4), (Change::PutBack, 1, 5)]);
    assert_eq!((built.dropped(), built.put_back(), built.raises()), (8, 5, false));
}

#[test]
fn illegal_moves_say_why() {
    let position = normal(&[5]).with_rules(Rules { misere: false, max: NonZeroU64::new(3) });
    let refusal = |pile, take| position.play(Move { pile, take }).unwrap_err();
    assert_eq!(refusal(1, 1), IllegalMove::NoSuchPile);
    assert_eq!(refusal(0, 0), IllegalMove::TakesNothing);
    assert_eq!(refusal(0, 4), IllegalMove::MoreThanMax(3));
    assert_eq!(refusal(0, 6), IllegalMove::MoreThanPile(5));
}
