//! What Burning Coins reads, says and asks.

mod support;

use perfect_play_figure::scene::TargetKind;
use perfect_play_figure::session::{Command, Options, Session};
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

#[test]
fn an_end_can_be_named_by_its_side_its_value_or_the_figures_own_words() {
    let story = parsed("coins?row=3,6,4,0,2").story();
    let is_right = |answer| story.check(16, answer, &mut asking()) == Reply::Right;
    for answer in ["R", "Right.", "2", "the 2", "Take the 2 on the right", "the right one!"] {
        assert!(is_right(answer), "{answer}");
    }
    for answer in ["L", "3", "4", "-2", "the 3 on the right", "either", "left or right", "Yes."] {
        assert!(!is_right(answer), "{answer}");
    }
    // Here the two ends are worth the same, and only one is best.
    let reply = parsed("coins?row=2,9,1,2").story().check(11, "2", &mut asking());
    assert!(matches!(reply, Reply::Wrong(why) if why.plain().contains("left or right")));
}

#[test]
fn a_number_is_read_as_people_write_it_and_never_misread() {
    let story = parsed("coins?row=1006,6,2").story();
    let is_right = |step, answer| story.check(step, answer, &mut asking()) == Reply::Right;
    for answer in ["1008", "1,008", "1 008", "It is 1008.", "f(1, 3) = 1,008", "1006 + 2 = 1008"] {
        assert!(is_right(6, answer), "{answer}");
    }
    assert!(is_right(5, "6") && is_right(5, "6.0"));
    for answer in ["0,6", "0 6", ".6", "-6", "6.5", "6,0", "6 or 2", ""] {
        assert!(!is_right(5, answer), "{answer}");
    }
}

#[test]
fn every_question_says_how_to_answer_and_can_be_asked_again_alone() {
    for view in ["table", "memo", "tree", "shortcut"] {
        let story = parsed(&format!("coins?row=12,3,9,7,2,6,5,4&view={view}")).story();
        for step in 0..=story.last_step() {
            let Some(question) = story.question(step) else {
                assert_eq!(story.how_to_answer(step), None);
                continue;
            };
            assert!(question.plain().ends_with(&story.question_again(step).unwrap().plain()));
            assert!(story.how_to_answer(step).unwrap().plain().contains("type"));
        }
    }
}

#[test]
fn the_last_cell_does_not_tell_the_move_that_is_asked_next() {
    let figure = "coins?row=3,6,4,0,2";
    assert_eq!(
        told(figure, 15),
        "The last cell is the whole row. First can be sure of 8 from these coins. With perfect play, First wins, 8 to 7."
    );
    assert_eq!(
        parsed(figure).story().question(16).unwrap().plain(),
        "Which coin should First take?"
    );
}

#[test]
fn the_other_end_of_a_tie_is_called_equally_good() {
    let mut session =
        Session::new(&parsed("coins?row=3,1,3&step=7&quiz=asking"), Options::default());
    session.run(Command::Choose("R".to_owned()));
    let said = session.sentence().plain();
    assert!(said.starts_with("Correct. Both ends are equally good"), "{said}");
}

#[test]
fn every_view_says_who_wins_in_its_first_key_step() {
    for (row, result) in [
        ("8,15,3,7", "First wins, 22 to 11"),
        ("1,5,1", "Second wins, 5 to 2"),
        ("2,3,1", "a tie, 3 each"),
    ] {
        for view in ["table", "memo", "tree", "shortcut"] {
            let figure = format!("coins?row={row}&view={view}");
            let story = parsed(&figure).story();
            assert!(story.key_steps().iter().all(|&step| step <= story.last_step()));
            assert!(told(&figure, story.key_steps()[0]).contains(result), "{figure}");
        }
    }
}

#[test]
fn a_loss_names_its_coin_and_its_reason_compares_both_ends() {
    let mut play =
        Play::new(&parsed("coins?row=6,10,2,3,5,4&view=play&help=ask&moves=L,L,R,R,R,L"));
    settle(&mut play, 6);
    assert_eq!(
        play.epilogue().plain(),
        "Your first coin, the 6, uncovered the 10 for Computer. You could have won."
    );
    let why = play.why().unwrap();
    assert_eq!(
        told(&why.to_string(), why.step()),
        "First takes the 4 on the right. This coin guarantees 17 from what was left. The other end guarantees only 13."
    );
}
