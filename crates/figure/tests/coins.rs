//! What Burning Coins reads, says and asks.

mod support;

use perfect_play_figure::scene::TargetKind;
use perfect_play_figure::{Answers, Figure, Hint, Play, Reply, Story, ViewState};
use support::territory::labels;
use support::{SIZES, parsed, settle};

fn told(figure: &str, step: usize) -> String {
    let story = parsed(figure).story();
    story.sentence(step.min(story.last_step()), &ViewState::default()).plain()
}

fn asking() -> ViewState {
    ViewState { answers: Answers::Asking, ..ViewState::default() }
}

#[test]
fn the_default_figure_and_its_steps_are_frozen() {
    assert_eq!(parsed("coins").to_string(), "coins?row=8,15,3,7,10,2,9,4");
    for (view, last, starts) in [
        ("table", 44, [0, 16, 37]),
        ("memo", 48, [0, 34, 48]),
        ("tree", 150, [0, 75, 150]),
        ("shortcut", 8, [0, 4, 8]),
    ] {
        let story = parsed(&format!("coins?view={view}")).story();
        let chapters: Vec<_> = story.chapters().iter().map(|chapter| chapter.start).collect();
        assert_eq!((story.last_step(), chapters), (last, starts.to_vec()), "{view}");
    }
    assert_eq!(
        told("coins", 29),
        "Taking the 3 guarantees 12. Taking the 9 guarantees 18. So 18 goes into the table."
    );
    assert_eq!(told("coins", 44), "Second takes the last coin, the 4. First wins, 30 to 28.");
    // SplitMix64's first two numbers for seed 0, modulo 20, plus one.
    let drawn = [0xE220_A839_7B1D_CDAF_u64, 0x6E78_9E6A_A1B9_65F4].map(|bits| bits % 20 + 1);
    assert_eq!(parsed("coins?random=2").value("row"), format!("{},{}", drawn[0], drawn[1]));
}

#[test]
fn refusals_name_their_cause() {
    let too_many = format!("coins?row={}", "1,".repeat(5001));
    for (figure, cause) in [
        ("coins?row=", "empty"),
        ("coins?row=3 zz", "“zz”"),
        ("coins?row=-10000000001", "10,000,000,000"),
        ("coins?random=0", "“0”"),
        ("coins?random=5001", "5,000"),
        (&too_many, "5,000"),
        ("coins?row=1,2&random=3", "not both"),
        ("coins?moves=L,X", "“X”"),
        ("coins?color=red", "“red”"),
    ] {
        let error = figure.parse::<Figure>().unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
}

#[test]
fn a_row_that_looks_like_thousands_survives_its_link() {
    for row in ["1 100", "5 100 200", "-5 250", "100 200 300", "7 0 1000"] {
        let figure = parsed("coins").with("row", row).unwrap();
        assert_eq!(parsed(&figure.to_string()).solve(), figure.solve(), "{row}");
    }
}

#[test]
fn every_view_goes_on_from_the_moves() {
    let figure = "coins?row=8,15,3,7&moves=L";
    assert_eq!(parsed(figure).story().moves(9), ["L", "L", "R", "L"]);
    assert!(told(figure, 9).ends_with("Second wins, 18 to 15."));
    assert!(told(&format!("{figure}&view=tree"), 9).starts_with("Second can be sure of 18"));
    assert!(
        told(&format!("{figure}&view=shortcut"), 5)
            .contains("Add those and halve: Second gets 18.")
    );
}

#[test]
fn the_counts_shown_are_those_of_a_real_run() {
    fn calls(start: usize, len: usize, memo: &mut Option<Vec<(usize, usize)>>) -> usize {
        if len <= 2 || memo.as_ref().is_some_and(|memo| memo.contains(&(start, len))) {
            return 1;
        }
        memo.iter_mut().for_each(|memo| memo.push((start, len)));
        1 + [2, 1, 1, 0].map(|skipped| calls(start + skipped, len - 2, memo)).iter().sum::<usize>()
    }
    for coins in 1..=12 {
        let (plain, memoised) = (calls(0, coins, &mut None), calls(0, coins, &mut Some(vec![])));
        for (view, count) in [("tree", plain), ("memo", memoised)] {
            let story = parsed(&format!("coins?random={coins}&view={view}")).story();
            let scene = |step| story.scene(step, SIZES[0], &ViewState::default());
            let description = scene(story.last_step() - 2).description.replace(',', "");
            assert!(description.contains(&format!("Calls: {count} ")), "{description}");
            let rows = scene(story.last_step()).tables.remove(0).rows;
            let work: Vec<usize> =
                rows.iter().map(|row| row[1].replace(',', "").parse().unwrap()).collect();
            assert_eq!(work[..3], [plain, memoised, coins * (coins + 1) / 2]);
        }
    }
    assert!(told("coins?view=memo", 47).ends_with("20 of the 36 cells are never touched."));
}

#[test]
fn past_their_limits_tree_and_memo_offer_the_table() {
    for (view, most) in [("tree", 12), ("memo", 60)] {
        let story = |coins| parsed(&format!("coins?random={coins}&view={view}")).story();
        assert!(story(most).offer(0).is_none());
        assert_eq!(story(most + 1).offer(0).unwrap().figure, format!("coins?random={}", most + 1));
        let sentence = story(most + 1).sentence(0, &ViewState::default()).plain();
        assert!(sentence.contains(&format!("up to {most} coins")), "{sentence}");
    }
}

#[test]
fn a_blank_limit_notice_keeps_its_counts_back() {
    let story = parsed("coins?random=13&view=tree").story();
    let blank = ViewState { answers: Answers::Blank, ..ViewState::default() };
    for (state, cells) in [(ViewState::default(), "91"), (blank, "?")] {
        let scene = story.scene(0, SIZES[0], &state);
        assert_eq!(scene.tables[0].rows[2][1], cells);
        assert_eq!(labels(&scene).contains(&"91"), cells == "91");
    }
}

#[test]
fn the_table_ends_on_the_result() {
    for size in SIZES {
        let scene = parsed("coins").story().scene(44, size, &ViewState::default());
        for text in ["First wins, 30 to 28", "f(1, 8) promised 30 to First"] {
            assert!(labels(&scene).contains(&text), "{text} at {size:?}");
        }
    }
}

#[test]
fn a_waiting_call_shows_what_has_returned_so_far() {
    for size in SIZES {
        let scene = parsed("coins?view=memo").story().scene(14, size, &ViewState::default());
        for text in ["Left", "3 + min(19, 19)", "4 + min(?, ?)", "7 + min(9, 10)"] {
            assert!(labels(&scene).contains(&text), "{text} at {size:?}");
        }
    }
}

#[test]
fn moves_are_judged_only_on_request() {
    let mut play = Play::new(&parsed("coins?row=8,15,3,7&view=play"));
    for (all_moves, outcomes) in [
        (false, ["leaves coins 2 to 4", "leaves coins 1 to 3"]),
        (true, ["loses 15 to 18", "wins 22 to 11"]),
    ] {
        play.all_moves = all_moves;
        for size in SIZES {
            let scene = play.scene(0, size, &ViewState::default());
            assert!(outcomes.iter().all(|text| labels(&scene).contains(text)), "{size:?}");
            assert_eq!(scene.description.contains("wins"), all_moves);
        }
    }
}

#[test]
fn the_cells_that_one_reads_can_be_picked_or_typed() {
    let (story, mut state) = (parsed("coins").story(), asking());
    assert!(story.question(27).unwrap().plain().contains("coins 1 to 5"));
    assert!(matches!(story.check(27, "1-4", &mut state), Reply::Wrong(_)));
    assert!(matches!(story.check(27, "4-6", &mut state), Reply::Wrong(_)));
    for picked in ["2-4", "2-4", "1-3"] {
        assert!(matches!(story.check(27, picked, &mut state), Reply::Partly(_)));
    }
    assert_eq!(story.check(27, "3-5", &mut state), Reply::Right);
    assert_eq!(story.check(27, "f(3, 5) f(1,3), f(2,4)", &mut asking()), Reply::Right);
}

#[test]
fn a_value_is_hidden_while_it_is_asked_for() {
    let story = parsed("coins").story();
    let (shown, hidden) =
        (story.scene(28, SIZES[0], &ViewState::default()), story.scene(28, SIZES[0], &asking()));
    assert_eq!([&shown, &hidden].map(|scene| &*scene.tables[0].rows[1][6]), ["24", "empty"]);
    // It shows once, among the numbers to pick from.
    assert_eq!(labels(&hidden).iter().filter(|&&text| text == "24").count(), 1);
    assert_eq!(story.check(28, "24", &mut asking()), Reply::Right);
    assert!(matches!(story.check(28, "23", &mut asking()), Reply::Wrong(_)));

    let blank = ViewState { answers: Answers::Blank, ..ViewState::default() };
    let sheet = story.scene(story.exercise().step, SIZES[0], &blank);
    assert!(
        sheet.tables[0]
            .rows
            .iter()
            .all(|row| row[1..].iter().all(|cell| ["", "empty"].contains(&&**cell)))
    );
}

#[test]
fn every_question_can_be_answered_on_the_figure() {
    for row in [
        "row=8,15,3,7,10,2,9,4",
        "row=5,5,5,5",
        "row=4,-1,0,-7,3,-1",
        "row=7",
        "random=12",
        "random=40",
        "random=99",
    ] {
        for view in ["table", "memo", "tree", "shortcut"] {
            let story = parsed(&format!("coins?{row}&view={view}")).story();
            for step in (0..=story.last_step()).filter(|&step| story.question(step).is_some()) {
                for size in SIZES {
                    let mut state = asking();
                    let targets = story.scene(step, size, &state).targets;
                    let mut choices =
                        targets.iter().filter(|target| target.kind == TargetKind::Choose);
                    let is_answered = choices
                        .any(|target| story.check(step, &target.id, &mut state) == Reply::Right);
                    assert!(is_answered, "{row} {view} step {step} at {size:?}");
                }
            }
        }
    }
}

#[test]
fn either_end_is_right_in_a_tie() {
    let story = parsed("coins?row=5,5,5,5").story();
    assert_eq!(
        ["L", "right"].map(|end| story.check(11, end, &mut asking())),
        [Reply::Right, Reply::Right]
    );
}

#[test]
fn a_mistake_is_explained_from_the_table() {
    let mut play = Play::new(&parsed("coins?row=8,15,3,7&view=play"));
    play.hint = Hint::Move;
    let said = |play: &Play, step| play.sentence(step, &ViewState::default()).plain();
    assert_eq!(
        said(&play, 0),
        "Take the 7 on the right. Then Computer can be sure of only 11 from the rest. After the other end, it would be 18."
    );
    play.hint = Hint::None;
    play.make_move(0, "left").unwrap();
    settle(&mut play, 1);
    assert_eq!(
        said(&play, 1),
        "Taking the 8 costs you 7 points. It guarantees only 15 from these coins. The 7 on the right guarantees 22."
    );
}

#[test]
fn equal_ends_are_told_apart() {
    assert_eq!(
        told("coins?row=2,1,2,3", 8),
        "Taking the left 2 guarantees 3. Taking the right 2 guarantees 3. So 3 goes into the table."
    );
}
