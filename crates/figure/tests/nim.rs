//! What Nim's figures say and ask, on known cases and against a brute force.

mod support;

use perfect_play_figure::scene::{Color, Entrance, Form, Scene, Shape};
use perfect_play_figure::{Answers, Figure, Hint, Play, Reply, Story, ViewState, player_name};
use support::{SIZES, check_scene, parsed, settle};

fn said(story: &dyn Story, step: usize) -> String {
    story.sentence(step, &ViewState::default()).plain()
}

fn all_said(figure: &str) -> String {
    let story = parsed(figure).story();
    (0..=story.last_step()).map(|step| said(&*story, step) + "\n").collect()
}

fn drawn(story: &dyn Story, step: usize, answers: Answers) -> Scene {
    story.scene(step, SIZES[0], &ViewState { answers, ..ViewState::default() })
}

fn rows(scene: &Scene) -> Vec<String> {
    scene.tables[0].rows.iter().map(|row| row.join(" ").trim_end().to_owned()).collect()
}

fn texts(scene: &Scene) -> Vec<String> {
    let text = |shape: &Shape| match &shape.form {
        Form::Text { text, .. } => Some(text.clone()),
        _ => None,
    };
    scene.shapes.iter().filter_map(text).collect()
}

fn refusal(figure: &str) -> String {
    figure.parse::<Figure>().unwrap_err().to_string()
}

fn mover_wins(piles: [u64; 3], misere: bool, max: u64) -> bool {
    if piles == [0; 3] {
        return misere;
    }
    moves(piles, max).any(|(_, after)| !mover_wins(after, misere, max))
}

fn moves(piles: [u64; 3], max: u64) -> impl Iterator<Item = (String, [u64; 3])> {
    (0..3).flat_map(move |pile| {
        (1..=piles[pile].min(max)).rev().map(move |take| {
            let mut after = piles;
            after[pile] -= take;
            (format!("{}:{take}", pile + 1), after)
        })
    })
}

#[test]
fn the_default_figure_keeps_its_steps() {
    let story = parsed("nim").story();
    let chapters: Vec<_> = story.chapters().iter().map(|at| (at.start, at.title)).collect();
    assert_eq!(chapters, [(1, "Split"), (4, "Pair up"), (8, "Find the move"), (15, "Play it out")]);
    assert_eq!(story.last_step(), 21);
    assert_eq!(story.moves(21).join(","), "1:3,2:3,1:5,2:2,3:2,2:1,3:1");
    assert_eq!(
        said(&*story, 13),
        "We flipped pile 1’s digit in each unpaired row. That is XOR with the nim-sum: \
         8 XOR 13 = 5. So take 3."
    );
    let table = |step| rows(&drawn(&*story, step, Answers::Shown));
    assert_eq!(table(8), ["8s 1 0 0 no", "4s 0 1 0 no", "2s 0 1 1 yes", "1s 0 0 1 no"]);
    assert_eq!(table(11), ["8s 0 0 0 yes", "4s 1 1 0 yes", "2s 0 1 1 yes", "1s 0 0 1 no"]);
    assert_eq!(table(15), ["8s 0 0 0 yes", "4s 1 1 0 yes", "2s 0 1 1 yes", "1s 1 0 1 yes"]);
}

#[test]
fn the_loser_follows_the_opponent_and_the_seed() {
    let game = |figure: &str| {
        let story = parsed(figure).story();
        story.moves(story.last_step()).join(",")
    };
    assert_eq!(game("nim?moves=1:3&opponent=greedy"), "1:3,2:6,1:2,1:3,3:3");
    assert_eq!(game("nim?opponent=random&seed=1"), "1:3,3:1,1:1,2:3,1:3,1:1,2:1,3:2,2:2");
}

#[test]
fn each_variant_tells_its_own_story() {
    for (figure, words) in [
        ("nim?piles=7,11,13", "take 1 from pile 1, 1 from pile 2 or 1 from pile 3."),
        ("nim?piles=5,6,3", "the nim-sum is 0. First must break a pair, so Second wins."),
        ("nim?piles=1,1,4&rule=misere", "Leave an odd number instead: take 3 from pile 3."),
        ("nim?piles=3,4,5&rule=misere", "Now it matters that the last coin loses"),
        ("nim?piles=21&rule=misere&max=3", "whole rounds of 4 change nothing"),
        ("nim?piles=21&rule=misere&max=3", "The winner leaves 17, then 13, 9, 5 and 1."),
        ("nim?piles=21&rule=misere&max=3", "That was the last coin, so Second wins."),
        ("nim?piles=9,6,4&max=3", "raises a remainder, and that can win too."),
        ("nim?piles=2&base=3", "That is wrong: First wins by taking 2 from pile 1."),
        ("nim?piles=8,6,3&base=3", "That is wrong"),
    ] {
        assert!(all_said(figure).contains(words), "{figure}:\n{}", all_said(figure));
    }
}

#[test]
fn a_digit_travels_from_its_group() {
    let scene = drawn(&*parsed("nim").story(), 1, Answers::Shown);
    let is_group = |origin| scene.shapes.iter().any(|shape| shape.form.bounds() == origin);
    assert!(scene.shapes.iter().any(|shape| {
        let is_one = matches!(&shape.form, Form::Text { text, .. } if text == "1");
        is_one && matches!(shape.entrance, Entrance::From(origin) if is_group(origin))
    }));
}

#[test]
fn questions_accept_exactly_the_answers_that_a_brute_force_does() {
    for (misere, max) in [(false, 9), (true, 9), (false, 2), (true, 2)] {
        for piles in (1..80).map(|code| [code % 5, code / 5 % 4, code / 20]) {
            let ([a, b, c], rule) = (piles, if misere { "misere" } else { "normal" });
            let figure = parsed(&format!("nim?piles={a},{b},{c}&rule={rule}&max={max}"));
            let (story, wins) = (figure.story(), mover_wins(piles, misere, max));
            let verdict = story.chapters()[2].start;
            let accepts = |step, answer: &str| {
                story.check(step, answer, &mut ViewState::default()) == Reply::Right
            };
            assert_eq!([accepts(verdict, "first"), accepts(verdict, "2")], [wins, !wins]);
            assert_eq!(story.question(verdict + 1).is_some(), wins, "{figure}");
            for (played, after) in moves(piles, max).filter(|_| wins) {
                let is_right = !mover_wins(after, misere, max);
                assert_eq!(accepts(verdict + 1, &played), is_right, "{figure}: {played}");
                let targets = drawn(&*story, verdict + 1, Answers::Asking).targets;
                assert!(targets.iter().any(|target| target.id == played), "{figure}: {played}");
            }
            let winner = if wins { "so First wins." } else { "so Second wins." };
            assert!(said(&*story, story.last_step()).ends_with(winner), "{figure}");
        }
    }
}

#[test]
fn asking_and_worksheets_hide_the_answer() {
    let story = parsed("nim").story();
    let asking = |step| drawn(&*story, step, Answers::Asking);
    assert_eq!(rows(&asking(5)), ["8s 1 0 0 no", "4s 0 1 0", "2s 0 1 1", "1s 0 0 1"]);
    assert_eq!(story.check(5, "No", &mut ViewState::default()), Reply::Right);
    assert!(!asking(8).description.contains("partner"));
    assert_eq!(asking(17).shapes, drawn(&*story, 16, Answers::Shown).shapes);
    let told = parsed("nim?piles=2&base=3").story();
    assert!((3..=told.last_step()).all(|step| told.question(step).is_none()));
    let exercise = story.exercise();
    assert_eq!(rows(&drawn(&*story, exercise.step, Answers::Blank)), ["8s", "4s", "2s", "1s"]);
    assert_eq!(exercise.answer.plain(), "First wins by taking 3 from pile 1. The nim-sum is 13.");
}

#[test]
fn play_explains_mistakes_and_hints_from_the_table() {
    let mut play = Play::new(&parsed("nim?view=play&moves=1:7"));
    play.think(1);
    assert_eq!(
        said(&play, 1),
        "That leaves the 4s unpaired, so Computer can win. \
         You had a win: taking 3 from pile 1 pairs every size."
    );
    play.hint = Hint::Idea;
    assert!(said(&play, 0).contains("without a partner is the 8"));
    play.hint = Hint::Move;
    assert_eq!(said(&play, 0), "Take 3 from pile 1. Now every group has a partner.");
    play.all_moves = true;
    let targets = drawn(&play, 0, Answers::Shown).targets;
    let winning = targets.iter().filter(|target| target.label.ends_with("wins"));
    // The three coins that the hint lifts are one target.
    assert_eq!(targets.len(), 6 + 6 + 3);
    assert_eq!(winning.map(|target| &target.id).collect::<Vec<_>>(), ["1:3"]);
}

#[test]
fn pointing_at_a_coin_lifts_those_above_it_and_no_target_moves() {
    let mut play = Play::new(&parsed("nim?view=play"));
    play.proof = false;
    let resting = drawn(&play, 0, Answers::Shown);
    let state = ViewState { focus: Some("2:4".to_owned()), ..ViewState::default() };
    let pointed = play.scene(0, SIZES[0], &state);
    let has_risen = |shape: &&Shape| {
        let is_same = |old: &&Shape| old.key == shape.key;
        let old = resting.shapes.iter().find(is_same);
        old.is_some_and(|old| shape.form.bounds().y < old.form.bounds().y - 1.0)
    };
    let faces = pointed.shapes.iter().filter(|shape| shape.fill == Some(Color::Coin));
    assert_eq!(faces.filter(has_risen).count(), 4);
    assert_eq!(texts(&pointed), ["Your move", "8", "Take 4", "6", "2", "3"].map(str::to_owned));
    assert_eq!(pointed.targets, resting.targets);
}

#[test]
fn refusals_quote_the_text_and_name_the_cause() {
    for (figure, words) in [
        ("nim?piles=3,-2", "“-2”"),
        ("nim?piles=18446744073709551616", "18,446,744,073,709,551,615"),
        ("nim?max=0", "must be from 1"),
        ("nim?base=4", "Choose from: 2, 3"),
        ("nim?moves=3:4", "“3:4” takes too many: that pile has 3 coins"),
        ("nim?max=2&moves=1:3", "at most 2 coins"),
        ("nim?moves=0:1", "“0:1” names no pile"),
        ("nim?moves=4294967297:1", "names no pile"),
        ("nim?moves=1:0", "takes nothing"),
        ("nim?moves=3", "“3” is not a move"),
        (&format!("nim?piles={}", "1,".repeat(65)), "at most 64 piles"),
    ] {
        assert!(refusal(figure).contains(words), "{figure}: {}", refusal(figure));
    }
}

#[test]
fn the_piles_on_which_threes_fail_can_be_opened() {
    let story = parsed("nim?piles=8,6,3&base=3").story();
    let offer = (0..=story.last_step()).find_map(|step| story.offer(step)).unwrap();
    let opened = parsed(&offer.figure).story();
    let said = |step| opened.sentence(step, &ViewState::default()).plain();
    assert!((0..=opened.last_step()).any(|step| said(step).contains("That is wrong")));
}

#[test]
fn a_hinted_move_on_a_pile_of_blocks_can_be_picked() {
    let mut play = Play::new(&parsed("nim?piles=1000,2026,1500&view=play"));
    for (hint, is_offered) in [(Hint::Idea, false), (Hint::Move, true)] {
        play.hint = hint;
        for size in SIZES {
            let targets = play.scene(0, size, &ViewState::default()).targets;
            assert_eq!(targets.iter().any(|target| target.id == "1:434"), is_offered, "{size:?}");
        }
    }
}

#[test]
fn a_move_can_be_given_in_words() {
    let played = |piles: &str, text: &str| {
        let mut position = parsed(&format!("nim?piles={piles}")).end().duplicate();
        position.play(text).unwrap_or_else(|error| error.to_string())
    };
    for text in [
        "1 from pile 1",
        "Take 1 from pile 1.",
        "9 to 8",
        "from 9 to 8",
        "9->8",
        "1 from the 9",
        "1 from 9",
        "1 coin from the pile of 9",
        "pile 1, take 1",
        "leave 8 in the first pile",
        "Take 1 from pile 1, leaving 8",
    ] {
        assert_eq!(played("9,6,4,10", text), "1:1", "{text}");
    }
    for (piles, text, expected) in [
        ("9,6,4,10", "all of pile 3", "3:4"),
        ("2000,5", "1,500 from pile 1", "1:1500"),
        ("21", "3", "1:3"),
        ("9,6,4,10", "1 from 4", "two different piles"),
        ("9,6,4,10", "7 to 3", "a pile of 7, and there is none"),
        ("9,6,4,10", "2 from pile 1, leaving 8", "It has 9"),
        ("9,6,4,10", "6 to 9", "It has 6"),
        ("9,6,4,10", "1 3", "is not a move"),
        ("9,6,4,10", "-1 from pile 1", "is not a move"),
        ("9,6,4,10", "1,5 from pile 1", "is not a move"),
        ("9,6,4,10", "1 from pile 5", "names no pile"),
    ] {
        assert!(played(piles, text).contains(expected), "{text}: {}", played(piles, text));
    }
}

#[test]
fn a_question_gives_its_format_and_takes_everyday_answers() {
    let story = parsed("nim?names=Ann+Lee,Ann").story();
    let is_right =
        |step, answer: &str| story.check(step, answer, &mut ViewState::default()) == Reply::Right;
    assert!(is_right(6, "Yes.") && is_right(5, "no, they don’t") && !is_right(5, "yes"));
    assert!(is_right(8, "ann lee") && is_right(8, "First wins") && is_right(8, "player 1"));
    assert!(!is_right(8, "Ann") && !is_right(8, "first or second"));
    assert!(is_right(9, "8 to 5") && !is_right(9, "8 to 4"));
    let buttons = drawn(&*story, 8, Answers::Asking).targets;
    assert_eq!(
        buttons.iter().map(|button| is_right(8, &button.id)).collect::<Vec<_>>(),
        [true, false]
    );
    for step in 0..=story.last_step() {
        assert_eq!(story.how_to_answer(step).is_some(), story.question(step).is_some());
    }
    assert_eq!(story.question_again(8).unwrap().plain(), "With perfect play, who wins?");
}

#[test]
fn a_loss_is_explained_by_what_the_move_allowed() {
    for (game, reason) in [
        ("piles=5&rule=misere&moves=1:5", "first move took every coin, and the last coin loses"),
        ("piles=5&rule=misere&moves=1:2,1:2,1:1", "leave you just the last coin"),
        ("piles=6,3&moves=1:6,2:3", "Computer could take all the coins that were left"),
        ("piles=3,1&moves=1:1,1:1,1:1,2:1", "leave two equal piles, and then copy you"),
        ("piles=1,2,6&moves=3:1,3:2,3:3,2:1,1:1,2:1", "first move left 1, 2 and 5"),
    ] {
        let mut play = Play::new(&parsed(&format!("nim?{game}&view=play&help=ask")));
        let last = play.last_step();
        settle(&mut play, last);
        assert!(said(&play, last).contains(reason), "{game}: {}", said(&play, last));
    }
}

#[test]
fn the_decisive_step_points_at_the_move_and_a_clip_keeps_the_argument() {
    for (figure, words) in [
        ("nim", "It is in pile 1, so take from there."),
        ("nim?piles=5,6,3", "always breaks a pair"),
        ("nim?piles=1,1,4&rule=misere", "take 3 from pile 3"),
    ] {
        let story = parsed(figure).story();
        assert!(said(&*story, story.decisive_step()).contains(words), "{figure}");
    }
    assert_eq!(parsed("nim").story().key_steps()[..5], [8, 15, 21, 0, 9]);
}

#[test]
fn without_the_proof_a_won_position_looks_like_a_lost_one() {
    for (game, counts) in
        [("piles=8,6,3", "8 6 3"), ("piles=5,6,3", "5 6 3"), ("piles=21&max=3", "21")]
    {
        let play = Play::new(&parsed(&format!("nim?{game}&view=play&help=none")));
        for answers in [Answers::Shown, Answers::Blank] {
            let scene = drawn(&play, 0, answers);
            let numbers = texts(&scene).into_iter().filter(|text| text.parse::<u64>().is_ok());
            assert_eq!(numbers.collect::<Vec<_>>().join(" "), counts);
            let is_plain =
                |shape: &Shape| !matches!(shape.stroke, Some(Color::Hue(_) | Color::Good));
            assert!(scene.tables.is_empty() && scene.shapes.iter().all(is_plain), "{game}");
            assert!(scene.description.ends_with("coins."), "{}", scene.description);
            assert!(scene.targets.iter().all(|target| !target.label.contains(':')));
        }
    }
    // Rows of four would show the rounds.
    let play = Play::new(&parsed("nim?piles=40&max=3&view=play&help=none"));
    for size in SIZES {
        let scene = play.scene(0, size, &ViewState::default());
        let faces = scene.shapes.iter().filter(|shape| shape.fill == Some(Color::Coin));
        let heights: Vec<_> = faces.map(|face| face.form.bounds().y).collect();
        assert_ne!(heights.iter().filter(|&&y| y == heights[0]).count(), 4, "{size:?}");
    }
}

#[test]
fn a_printed_problem_holds_the_rules_and_every_exact_count() {
    let many: Vec<_> = (1..=64).map(|pile| (pile * 1001).to_string()).collect();
    for view in ["pairing", "play"] {
        for (game, counts, is_drawn) in [
            ("piles=9,6,4&max=3&rule=misere&moves=1:2", vec!["7", "6", "4"], true),
            ("piles=1000,2026,1500", vec!["1,000", "2,026", "1,500"], true),
            (&format!("piles={}", many.join(",")), vec!["Pile 64 has 64,064 coins."], false),
            ("piles=123456789,5", vec!["Pile 1 has 123,456,789 coins."], false),
        ] {
            let figure = parsed(&format!("nim?{game}&view={view}&opponent=human"));
            let (story, mover) = (figure.story(), figure.end().mover().unwrap());
            let task = story.exercise().task.plain();
            assert!(task.starts_with(&figure.end().rules().plain()), "{task}");
            assert!(task.contains(&format!("{} moves next", player_name(mover))), "{task}");
            assert_eq!(story.print_warning().is_none(), is_drawn, "{figure}");
            let [sheet, key] = [Answers::Blank, Answers::Shown]
                .map(|answers| story.printed(860.0, answers).unwrap());
            for scene in [&sheet, &key] {
                check_scene(scene, scene.size, game);
                assert!(scene.targets.is_empty() && scene.size.height <= 1050.0, "{figure}");
            }
            assert!(
                counts.iter().all(|count| texts(&sheet).iter().any(|text| text == count)),
                "{figure}"
            );
            let moves = |scene| texts(scene).iter().filter(|text| text.starts_with("Take")).count();
            assert_eq!(
                [moves(&sheet), moves(&key)],
                [0, figure.solve().best.unwrap().len()],
                "{figure}"
            );
        }
    }
}
