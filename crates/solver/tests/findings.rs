//! Each formula of `docs/findings.md` against the stored atlas or a fresh search.

use perfect_play_solver::Player;
use perfect_play_solver::atlas::Surveyor;
use perfect_play_solver::{lava, squares};

/// The rows of a file of the atlas. An empty field reads as 0.
fn stored(name: &str) -> Vec<Vec<f64>> {
    let path = format!("{}/../../www/atlas/{name}.csv", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let field = |field: &str| if field.is_empty() { 0.0 } else { field.parse().unwrap() };
    let rows: Vec<_> =
        text.lines().skip(1).map(|row| row.split(',').map(field).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

/// The winner's number, or 0.
fn winner(width: u32, height: u32, players: usize) -> u32 {
    let position = squares::Position::new(width, height, squares::Sides::Exact, players).unwrap();
    Surveyor::new(50_000_000).winner(&position).map_or(0, |player| Player::number(player).into())
}

#[test]
fn player_one_leads_by_a_km_or_by_one_cell_less() {
    for grid in [1.0, 0.5, 0.25] {
        for row in stored(&format!("lava-{grid}-2")).iter().filter(|row| row[0] >= 1.0) {
            let middle_is_on_grid = (row[0] - 1.0) % (2.0 * grid) == 0.0;
            assert_eq!(row[1], if middle_is_on_grid { 1.0 } else { 1.0 - grid }, "{row:?}");
        }
    }
}

#[test]
fn up_to_nine_km_that_holds_on_finer_grids() {
    let mut surveyor = Surveyor::new(50_000_000);
    for km in [4, 5, 8, 10, 20, 25] {
        for length in km..=9 * km {
            let lead = surveyor.leads(&lava::Position::new(length, km, 2).unwrap())[0];
            assert_eq!(lead, (km - (length - km) % 2) as i32);
        }
    }
}

#[test]
fn among_more_players_only_short_segments_have_a_winner() {
    for players in 3..=6 {
        let winners = |grid| {
            let rows = stored(&format!("lava-{grid}-{players}")).into_iter();
            let winner = |row: Vec<f64>| Some((row[0], (1..=players).find(|&n| row[n] > 0.0)?));
            rows.filter_map(winner).collect::<Vec<_>>()
        };
        assert_eq!(winners("1"), [(1.0, 1), (4.0, 2)]);
        assert_eq!(winners("0.5"), [(0.5, 1), (1.0, 1), (1.5, 1), (2.0, 1)]);
    }
}

#[test]
fn in_a_long_strip_the_height_names_the_winner() {
    for players in 2..=6 {
        let rows = stored(&format!("squares-{players}")).into_iter();
        for row in rows.filter(|row| row[0] > 1.5 * row[1] * (row[1] - 1.0)) {
            assert_eq!(row[2], (row[1] - 1.0) % f64::from(players) + 1.0, "{row:?}");
        }
    }
}

#[test]
fn the_blocking_count_gives_a_strips_threshold_up_to_height_six() {
    let count = |side: u32, players: u32| {
        let rivals = (1..side).filter(|turn| turn % players != side % players);
        rivals.map(|turn| turn + side - 1).sum::<u32>() + side
    };
    let threshold = |side: u32, players: u32| {
        let last_player = (side - 1) % players + 1;
        let widths = (side..=count(side, players)).rev();
        let holds = |width| winner(width, side, players as usize) == last_player;
        widths.take_while(|&width| holds(width)).last().unwrap()
    };
    for (players, widths) in [(2, [4, 7, 14, 19, 30]), (3, [4, 10, 15, 25, 38])] {
        for (side, width) in (2..).zip(widths) {
            assert_eq!((count(side, players), threshold(side, players)), (width, width));
        }
    }
    assert_eq!((count(7, 2), threshold(7, 2)), (37, 36));
}
