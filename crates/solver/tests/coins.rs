//! Burning Coins against a brute force that plays out every game.

use perfect_play_solver::coins::*;
use perfect_play_solver::{Player, SplitMix64};

/// The mover's total, by trying every game.
fn brute(coins: &[i64]) -> i64 {
    match coins {
        [] => 0,
        [_, after_left @ ..] => {
            let opponent = brute(after_left).min(brute(&coins[..coins.len() - 1]));
            coins.iter().sum::<i64>() - opponent
        }
    }
}

fn row(values: &[i64]) -> Row {
    Row::new(values.to_vec()).unwrap()
}

/// Rows full of ties, zeros and negative coins, and rows that need 64 bits.
fn rows(count: usize, longest: u64) -> impl Iterator<Item = Row> {
    let mut random = SplitMix64::new(7);
    (0..count).map(move |case| {
        let size = [1, 3, 1_000, 200_000_000, Row::LARGEST_VALUE][case % 5];
        let len = 1 + random.below(longest);
        let values = (0..len).map(|_| random.below(2 * size as u64 + 1) as i64 - size);
        Row::new(values.collect()).unwrap()
    })
}

fn cells(whole: Run) -> impl Iterator<Item = Run> {
    (0..).map_while(move |index| whole.cell_at(index))
}

/// The least that `player` ends with by following `strategy`, whatever the opponent does.
fn worst_case(table: &Table, position: Position, player: Player, strategy: Strategy) -> i64 {
    let after = |end| worst_case(table, position.play(table.row(), end).unwrap(), player, strategy);
    match strategy.choose(table, position) {
        None => position.held()[player.index()],
        Some(end) if position.mover() == player => after(end),
        Some(_) => after(End::Left).min(after(End::Right)),
    }
}

#[test]
fn every_cell_choice_and_cost_agrees_with_the_brute_force() {
    for row in rows(300, 11) {
        let table = Table::new(row.clone());
        for run in cells(row.whole()) {
            let value = brute(&row.values()[run.places()]);
            assert_eq!(table.value(run), value);
            let taking = |end| row.sum(run) - brute(&row.values()[run.without(end).places()]);
            for &end in run.ends() {
                assert_eq!(table.choice(run, end).total, taking(end));
                assert_eq!(table.cost(run, end), value - taking(end));
                assert_eq!(table.best_ends(run).contains(&end), taking(end) == value);
            }
        }
    }
}

#[test]
fn every_cell_of_a_long_row_agrees_with_a_table_that_keeps_them_all() {
    for row in rows(50, 70) {
        let (table, mut below) = (Table::new(row.clone()), vec![0; row.count() + 1]);
        for run in cells(row.whole()) {
            below[run.start] = row.sum(run) - below[run.start].min(below[run.start + 1]);
            assert_eq!(table.value(run), below[run.start]);
        }
    }
}

#[test]
fn the_perfect_game_earns_the_totals() {
    for row in rows(200, 40) {
        let table = Table::new(row.clone());
        let end = Position::after(&row, &table.perfect_game(row.whole())).unwrap();
        assert_eq!(end.held(), table.totals(Position::start(&row)));
        assert_eq!(end.play(&row, End::Left), Err(NoCoinLeft));
    }
}

#[test]
fn leads_either_side_of_32_bits_are_right() {
    let most = i64::from(i32::MAX);
    for values in [[most - 1, 0, 0, -1], [most, 0, 0, -1], [most, -most, most, -most]] {
        let row = row(&values.repeat(2)[..6]);
        assert_eq!(Table::new(row.clone()).value(row.whole()), brute(row.values()));
        assert_eq!(Table::new(self::row(&values)).value(Run::new(0, 4)), brute(&values));
    }
}

#[test]
fn cells_fill_by_length_then_from_the_left() {
    let whole = Run::new(3, 40);
    let expected = (1..=40).flat_map(|len| (3..=43 - len).map(move |start| Run::new(start, len)));
    assert!(cells(whole).eq(expected));
    let largest = Run::new(0, Row::MOST_COINS);
    for index in (0..largest.cell_count()).rev().step_by(997) {
        assert_eq!(largest.cell_index(largest.cell_at(index).unwrap()), Some(index));
    }
    assert_eq!(whole.cell_index(Run::new(2, 5)), None);
    assert_eq!(whole.cell_at(usize::MAX), None);
}

#[test]
fn the_shortcut_agrees_with_the_table() {
    for row in rows(1_000, 60).chain(rows(5, 5_000)) {
        let (table, run) = (Table::new(row.clone()), row.whole());
        let mut judge = Judge::new(row.count());
        row.values().iter().for_each(|&coin| judge.push(coin));
        assert_eq!(judge.total(), table.value(run));
        let rest = run.without(End::Left);
        let shortcut = Shortcut::new(&row, rest);
        assert_eq!((shortcut.lead, shortcut.total), (table.lead(rest), table.value(rest)));
    }
}

#[test]
fn each_fusing_keeps_the_lead() {
    for row in rows(200, 11) {
        let shortcut = Shortcut::new(&row, row.whole());
        let after = |fuses| shortcut.pieces_after(&row, row.whole(), fuses);
        for (done, fuse) in shortcut.fuses.iter().enumerate() {
            assert_eq!(after(done)[fuse.at..][..3], fuse.parts);
            let values: Vec<_> = after(done + 1).iter().map(|piece| piece.value).collect();
            assert_eq!(2 * brute(&values) - values.iter().sum::<i64>(), shortcut.lead);
        }
        assert_eq!(after(usize::MAX), shortcut.pieces);
    }
}

#[test]
fn both_recursions_find_every_value_in_the_counted_calls() {
    for row in rows(200, 14).chain(rows(20, 70)) {
        let (table, run) = (Table::new(row.clone()), row.whole());
        let (plain, memoised) = (Trace::plain(&row, run), Trace::memoised(&row, run));
        assert_eq!((plain.is_some(), memoised.is_some()), (run.len <= 12, run.len <= 60));
        for trace in plain.iter().chain(&memoised) {
            let calls = trace.nodes.iter().filter(|node| node.kind != NodeKind::Min);
            assert!(calls.clone().all(|node| node.value == table.value(node.run)));
            assert!(calls.clone().all(|node| node.run.len % 2 == run.len % 2));
            assert_eq!(calls.count(), trace.calls());
            for (at, node) in trace.nodes.iter().enumerate() {
                assert_eq!(trace.events[node.entered], Event::Enter(at));
                assert_eq!(trace.events[node.returned], Event::Return(at));
                assert_eq!(trace.stack(at).len(), node.depth + 1);
                assert!(trace.children(at).all(|child| trace.nodes[child].parent == Some(at)));
            }
        }
        let work = Work::new(&row, run);
        if let Some(trace) = plain {
            assert_eq!(work.plain_calls, Count::Exact(trace.calls() as u64));
        }
        if let Some(trace) = memoised {
            let stores = trace.nodes.iter().filter(|node| node.kind == NodeKind::Max).count();
            assert_eq!(work.memoised_calls, trace.calls() as u64);
            assert_eq!(work.memoised_stores, stores as u64);
        }
    }
}

#[test]
fn huge_call_counts_are_rounded() {
    let row = Row::random(5_000, 0).unwrap();
    for len in (1..=5_000).step_by(7).chain([5_000]) {
        let terms = usize::div_ceil(len, 2) as u32;
        let log = f64::from(terms) * 4_f64.log10() - 3_f64.log10();
        match Work::new(&row, Run::new(0, len)).plain_calls {
            Count::Exact(calls) => assert_eq!(calls, (4_u64.pow(terms) - 1) / 3),
            Count::About { leading, exponent } => {
                assert!((100..1000).contains(&leading));
                assert_eq!(10_f64.powf(log - f64::from(exponent) + 2.0).round() as u64, leading);
            }
        }
    }
}

#[test]
fn strategies_keep_their_promises_against_any_opponent() {
    for row in rows(300, 11) {
        let (table, start) = (Table::new(row.clone()), Position::start(&row));
        for player in Player::all(2) {
            let total = worst_case(&table, start, player, Strategy::Perfect);
            assert_eq!(total, table.totals(start)[player.index()]);
        }
        if row.count() % 2 == 0 {
            let [odd, even] = parity_sums(&row, row.whole());
            assert!(worst_case(&table, start, Player::FIRST, Strategy::Parity) >= odd.max(even));
        }
    }
}

#[test]
fn greedy_loses_a_won_row() {
    let table = Table::new(row(&[3, 6, 4, 0, 2]));
    let start = Position::start(table.row());
    assert_eq!(table.totals(start), [8, 7]);
    assert!(worst_case(&table, start, Player::FIRST, Strategy::Greedy) < 8);
}

#[test]
fn a_lost_player_sets_a_trap_for_greedy() {
    let mut traps_on_the_right = 0;
    for row in rows(3_000, 9) {
        let (table, start, run) = (Table::new(row.clone()), Position::start(&row), row.whole());
        if table.best_ends(run).len() < 2 {
            continue;
        }
        let trap = |end| {
            let rest = run.without(end);
            table.cost(rest, greedy_end(&row, rest).unwrap())
        };
        let chosen = perfect_end(&table, start).unwrap();
        if table.lead(run) < 0 {
            assert!(trap(chosen) >= trap(chosen.other()));
            traps_on_the_right += usize::from(trap(End::Right) > trap(End::Left));
        } else {
            assert_eq!(chosen, End::Left);
        }
    }
    assert!(traps_on_the_right > 0);
}

#[test]
fn rows_past_the_limits_are_refused() {
    assert_eq!(Row::new(vec![]), Err(RowError::Empty));
    assert_eq!(Row::random(usize::MAX, 0), Err(RowError::TooManyCoins));
    assert_eq!(Row::new(vec![0, i64::MIN]), Err(RowError::ValueTooLarge { place: 1 }));
}

#[test]
fn a_table_gives_the_same_leads_however_much_of_it_is_filled() {
    for row in rows(20, 40) {
        let (full, mut sliced) = (Table::new(row.clone()), Table::unfilled(row.clone()));
        for len in 0..=row.count() {
            assert_eq!(sliced.filled_len(), len);
            assert!(cells(row.whole()).all(|run| sliced.lead(run) == full.lead(run)));
            sliced.fill(1);
        }
    }
}
