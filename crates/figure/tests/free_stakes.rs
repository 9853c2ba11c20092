//! The open questions with no grid, and the atlas's promise that a game can be won in `play`.

mod support;

use perfect_play_figure::{Action, Gesture, Hint, Opponent, Progress, SplitMix64, ViewState};
use support::territory::{check_story, told};
use support::{SIZES, parsed, settle};

#[test]
fn crumbs_and_a_mirror_keep_first_ahead_at_any_length() {
    for length in ["0.5", "1", "1.001", "1.004", "4", "5.001", "13", "1000"] {
        for players in [3, 6] {
            let figure = format!("lava?length={length}&players={players}&view=crumbs");
            assert!(told(&figure, usize::MAX).starts_with("First wins by"), "{figure}");
        }
    }
    for keys in ["length=1.004&players=6", "length=200&players=4"] {
        check_story(&format!("lava?{keys}&view=crumbs"));
    }
    let overturned = "lava?length=4&grid=1&players=3&view=crumbs";
    assert!(told(overturned, 3).starts_with("Third must move, and nibbles a crumb of 1 m"));
    assert!(told(overturned, 4).ends_with("km 2.5 to 3.999."));
    assert!(told(overturned, 5).starts_with("First wins by 0.999 km."));
    assert!(parsed("lava?view=crumbs").is_play(), "two players have nobody to nibble");
}

#[test]
fn a_result_that_depends_on_the_grid_says_so() {
    for (figure, is_overturned) in [
        ("lava?length=4&grid=1&players=3", true),
        ("lava?length=2&grid=1&players=3", true),
        ("lava?length=6&grid=1", true),
        ("squares?size=4x2&sides=up-to", true),
        ("lava?length=6", false),
        ("lava?length=0.5", false),
        ("lava?length=5&grid=1&players=3", false),
        ("lava?length=5&grid=1&moves=0-1", false),
        ("squares?size=4x2", false),
    ] {
        assert_eq!(
            parsed(figure).solve().summary.contains("With no grid"),
            is_overturned,
            "{figure}"
        );
    }
    assert!(told("lava?grid=1&view=atlas", 2).ends_with("no later player can force a win."));
}

#[test]
fn the_atlas_and_the_crumbs_say_what_is_proved() {
    let said = |figure: &str, step| {
        let mut story = parsed(figure).story();
        story.stop_thinking();
        settle(&mut *story, step);
        let state = ViewState::default();
        (story.sentence(step, &state).plain(), story.scene(step, SIZES[0], &state).description)
    };
    let (finding, _) = said("lava?view=atlas", 1);
    assert!(
        finding.contains("proved up to 11 km, checked by machine up to 69 km, and conjectured")
    );
    let (finding, chart) = said("lava?view=atlas", 2);
    assert!(finding.contains("it is proved") && chart.contains("A blank has not"), "{chart}");
    let crumbs = "lava?length=4&grid=1&players=3&view=crumbs";
    let (moral, board) = said(crumbs, 5);
    assert!(moral.contains("Whatever Second does"), "{moral}");
    assert!(board.starts_with("The strip is 4 km long, with no grid."), "{board}");
    assert!(!parsed(crumbs).story().exercise().task.plain().contains("every 1 km"));
}

#[test]
fn a_key_speaks_of_the_printed_chart_and_counts_a_long_list_of_moves() {
    for (figure, wanted) in [
        ("lava?view=atlas", "a lead of 0.5 km, 1 km, 0.5 km, 1 km, 0.5 km and 1 km."),
        ("squares?view=atlas", "these 16 games? First in 11 and Second in 5."),
        ("squares?size=7x5&view=play", "You have 29 winning moves, such as"),
        ("lava?length=13&view=play&moves=6-7&opponent=human", "has 52 equally good best moves"),
    ] {
        let mut story = parsed(figure).story();
        if figure.ends_with("atlas") {
            story.stop_thinking();
        }
        let step = story.exercise().step;
        settle(&mut *story, step);
        let answer = story.exercise().answer.plain();
        assert!(answer.contains(wanted), "{answer}");
    }
}

/// What Enter does at each of `places` of an atlas's chart.
fn selections(atlas: &str, step: usize, places: impl Iterator<Item = (u32, u32)>) -> Vec<Action> {
    let mut story = parsed(&format!("{atlas}&view=atlas")).story();
    story.stop_thinking();
    settle(&mut *story, step);
    let select = |(column, row)| {
        let mut state =
            ViewState { focus: Some(format!("{column}:{row}")), ..ViewState::default() };
        story.gesture(step, SIZES[0], &mut state, Gesture::Confirm).unwrap()
    };
    places.map(select).collect()
}

fn last_to_open(selections: Vec<Action>) -> String {
    let opened = selections.into_iter().rev().find_map(|action| match action {
        Action::Open(figure) => Some(figure),
        _ => None,
    });
    opened.unwrap()
}

/// Follows the hints against the computer. Returns the person's value at the end.
fn follow_hints(text: &str) -> i64 {
    let figure = parsed(text);
    let (side, mut position) = (figure.side().unwrap(), figure.start().duplicate());
    loop {
        while position.think() != Progress::Done {}
        let Some(mover) = position.mover() else { return position.value(side).unwrap() };
        let played = if mover == side {
            // "Take km 2 to 3. …" or "Take the 2×2 at 3:0. …"
            let hint = position.hint(Hint::Move).plain();
            let named = hint.split(". ").next().unwrap().trim_start_matches("Take ");
            named.rsplit(" at ").next().unwrap().to_owned()
        } else {
            position.choose(Opponent::Perfect, &mut SplitMix64::new(0)).played
        };
        position.play(&played).unwrap();
    }
}

/// A line of a data file, by its first fields.
fn filed(name: &str, start: &str) -> Vec<String> {
    let path = format!("{}/../../www/atlas/{name}.csv", env!("CARGO_MANIFEST_DIR"));
    let file = std::fs::read_to_string(path).unwrap();
    let line = file.lines().find_map(|line| line.strip_prefix(start)).unwrap();
    line.split(',').map(str::to_owned).collect()
}

#[test]
fn hints_deliver_the_lead_of_the_longest_strips_that_open() {
    // Each row's odd or even columns. With two players, one kind has a middle km and one has none.
    for (grid, players, columns) in [
        ("1", 2, (2..=170).step_by(2)),
        ("1", 2, (1..=169).step_by(2)),
        ("0.5", 2, (1..=179).step_by(2)),
        ("0.25", 2, (1..=159).step_by(2)),
        ("1", 3, (1..=50).step_by(1)),
        ("0.5", 6, (1..=36).step_by(1)),
    ] {
        let atlas = format!("lava?grid={grid}&players={players}");
        let game = last_to_open(selections(&atlas, 1, columns.map(|column| (column, players))));
        let (figure, cell) = (parsed(&game), grid.parse::<f64>().unwrap());
        let leads =
            filed(&format!("lava-{grid}-{players}"), &format!("{},", figure.value("length")));
        let promised: f64 = leads[figure.side().unwrap().index()].parse().unwrap();
        assert!(follow_hints(&game) as f64 * cell >= promised, "{game}");
    }
}

#[test]
fn hints_win_the_largest_rectangles_that_open() {
    for players in [2, 3, 6] {
        let squares: Vec<_> = (1..=23).map(|side| (side, side)).collect();
        let strips = (1..=23).map(|row| (23, row)).collect();
        for places in [squares, strips] {
            let atlas = format!("squares?players={players}");
            let game = last_to_open(selections(&atlas, 1, places.into_iter()));
            let size = parsed(&game).value("size").replace('x', ",");
            let has_winner =
                !filed(&format!("squares-{players}"), &format!("{size},"))[0].is_empty();
            assert!(parsed(&game).solve().exact, "{game}");
            assert!(!has_winner || follow_hints(&game) == 1, "{game}");
        }
    }
}

#[test]
fn a_game_beyond_the_search_is_a_result_only() {
    for (atlas, place) in [("squares?players=2", (22, 22)), ("lava?grid=0.5", (121, 2))] {
        let [Action::Say(said)] = &selections(atlas, 1, [place].into_iter())[..] else {
            panic!("{atlas} opens {place:?}")
        };
        assert!(said.plain().contains("result only"), "{atlas}");
    }
}
