//! What Nim's figures say and ask, on known cases and against a brute force.

mod support;

use perfect_play_figure::scene::{Entrance, Form, Scene, Shape};
use perfect_play_figure::{Answers, Figure, Hint, Play, Reply, Story, ViewState};
use support::{SIZES, parsed};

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
fn a_digit_travels_from_its_substack() {
    let scene = drawn(&*parsed("nim").story(), 1, Answers::Shown);
    let is_substack = |origin| scene.shapes.iter().any(|shape| shape.form.bounds() == origin);
    assert!(scene.shapes.iter().any(|shape| {
        let is_one = matches!(&shape.form, Form::Text { text, .. } if text == "1");
        is_one && matches!(shape.entrance, Entrance::From(origin) if is_substack(origin))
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
    assert_eq!(said(&play, 0), "Take 3 from pile 1. That pairs every size.");
    play.all_moves = true;
    let targets = drawn(&play, 0, Answers::Shown).targets;
    let winning = targets.iter().filter(|target| target.label.ends_with("wins"));
    assert_eq!(targets.len(), 8 + 6 + 3);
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
        old.is_some_and(|old| shape.form.bounds().y < old.form.bounds().y)
    };
    assert_eq!(pointed.shapes.iter().filter(has_risen).count(), 4);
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
