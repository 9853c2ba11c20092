//! Each pruning rule against plain minimax, on every set of gaps of up to 14 cells.

use super::*;
use std::collections::HashMap;

/// What the mover gains, by trying every move.
fn minimax(gaps: &[u8], turn: u32, km: u32, known: &mut HashMap<(Vec<u8>, u32), i32>) -> i32 {
    if let Some(&value) = known.get(&(gaps.to_vec(), turn)) {
        return value;
    }
    let mut best = None;
    for (index, &gap) in gaps.iter().enumerate() {
        for cells in (1..=gap).filter(|&cells| u32::from(cells) <= turn * km) {
            for left in 0..=gap - cells {
                let mut next =
                    [&gaps[..index], &gaps[index + 1..], &[left, gap - cells - left]].concat();
                next.retain(|&gap| gap > 0);
                next.sort_unstable();
                best = best.max(Some(i32::from(cells) - minimax(&next, turn + 1, km, known)));
            }
        }
    }
    *known.entry((gaps.to_vec(), turn)).or_insert(best.unwrap_or(0))
}

/// Every list of gaps, longest first, with at most `cells` in all and none above `longest`.
fn gap_lists(cells: u8, longest: u8) -> Vec<Vec<u8>> {
    let starting_with = |first| {
        let rests = gap_lists(cells - first, first).into_iter();
        rests.map(move |rest| [vec![first], rest].concat())
    };
    (1..=longest.min(cells)).flat_map(starting_with).chain([Vec::new()]).collect()
}

/// Gives `check` the gaps, the turn, the cells in a km and the true value of each small position.
fn for_each_position(mut check: impl FnMut(&Gaps, u32, u32, i32)) {
    for km in 1..=3 {
        let mut known = HashMap::new();
        for gaps in gap_lists(14, 14) {
            for turn in 1..=5 {
                check(&Gaps::new(&gaps), turn, km, minimax(&gaps, turn, km, &mut known));
            }
        }
    }
}

#[test]
fn the_pairing_bound_holds_and_is_the_value_of_an_endgame() {
    for_each_position(|gaps, turn, km, value| {
        let bound = bounds::pairing(gaps.lengths());
        assert!(value <= bound);
        assert!(value == bound || u32::from(gaps.longest()) > turn * km);
    });
}

#[test]
fn the_greedy_bound_holds_and_is_sometimes_met_below_zero() {
    let mut met = 0;
    for_each_position(|gaps, turn, km, value| {
        let bound = bounds::greedy(gaps.lengths(), (turn * km).into(), km.into());
        assert!(value >= bound);
        met += u32::from(value == bound && bound < 0);
    });
    assert!(met > 0);
}

#[test]
fn no_sure_gain_exceeds_the_value() {
    for_each_position(|gaps, turn, km, value| {
        let sure = gaps.sure_gain(turn * km);
        assert!(sure <= value);
        assert!(sure == value || u32::from(gaps.longest()) > turn * km);
    });
}

#[test]
fn the_sure_gain_is_that_of_the_best_cut_of_any_gap() {
    let mut random = crate::SplitMix64::new(5);
    for _ in 0..2_000 {
        let lengths: Vec<u8> = (0..=random.below(5)).map(|_| 1 + random.below(120) as u8).collect();
        let (gaps, allowance) = (Gaps::new(&lengths), 1 + random.below(30) as u8);
        let gains = cuts(&gaps, allowance)
            .map(|(cells, cut)| cells - bounds::pairing(gaps.after(cut).lengths()));
        assert_eq!(Some(gaps.sure_gain(allowance.into())), gains.max(), "{lengths:?} {allowance}");
    }
}

/// Every full lease and every whole gap, with the cells that it takes.
fn cuts(gaps: &Gaps, allowance: u8) -> impl Iterator<Item = (i32, Cut)> {
    gaps.lengths().iter().enumerate().flat_map(move |(index, &gap)| {
        let rest = gap.saturating_sub(allowance);
        (0..=rest / 2)
            .map(move |short| (i32::from(gap - rest), Cut { index, long: rest - short, short }))
    })
}

#[test]
fn the_rules_for_choosing_moves_lose_nothing() {
    let mut known = [(); 3].map(|()| HashMap::new());
    for_each_position(|gaps, turn, km, value| {
        let mut worth = |(cells, cut): (i32, Cut)| {
            (
                cut,
                cells
                    - minimax(gaps.after(cut).lengths(), turn + 1, km, &mut known[km as usize - 1]),
            )
        };
        let moves: Vec<_> = cuts(gaps, (turn * km) as u8).map(&mut worth).collect();
        assert_eq!(moves.iter().map(|&(_, worth)| worth).max().unwrap_or(0), value);
        for pair in moves.windows(2) {
            let [(first, before), (second, after)] = [pair[0], pair[1]];
            assert!(first.index != second.index || before.abs_diff(after) <= 2, "a cell further");
            assert!(first.long > 0 || before >= after, "a shorter whole gap");
        }
    });
}

#[test]
fn the_search_finds_every_value_with_a_large_cache_or_a_tiny_one() {
    for bytes in [0, 1_000_000] {
        let mut searches = [1, 2, 3].map(|km| TwoPlayerSearch::new(km, bytes));
        for_each_position(|gaps, turn, km, value| {
            assert_eq!(searches[km as usize - 1].value(gaps, turn), value);
        });
    }
}

#[test]
fn different_gaps_pack_differently() {
    let lists = gap_lists(12, 12);
    let keys: std::collections::HashSet<_> =
        lists.iter().map(|gaps| Gaps::new(gaps).pack()).collect();
    assert_eq!(keys.len(), lists.len());
    assert_eq!(Gaps::new(&[1; 13]).pack(), None);
}
