//! Nim's other rules, and Grundy numbers.

mod support;

use perfect_play_figure::scene::Key;
use perfect_play_figure::{Figure, ViewState};
use support::sessions::{choose, open, said};
use support::{SIZES, check_step, parsed};

#[test]
fn the_grundy_view_fills_by_mex_and_the_pairing_view_pairs_its_numbers() {
    let row = "nim?piles=12&take=1,3,4&view=grundy";
    assert!(said(&format!("{row}&step=6")).contains("The smallest that is missing, the mex, is 3"));
    assert!(said(&format!("{row}&step=15")).contains("repeats every 7"));
    let table = open(&format!("{row}&step=last")).scene(SIZES[0]).tables.remove(0);
    assert_eq!(table.rows[0][1..].concat(), "0101232".repeat(2));
    assert!(said("nim?piles=12&take=squares&view=grundy&step=14").contains("never repeats"));
    assert!(said("nim?piles=5,6,9&take=1,3,4&step=1").contains("3, 2 and 0"));
}

#[test]
fn a_take_away_game_explains_refusals_hints_and_mistakes() {
    let mut session = open("nim?piles=12&take=1,3,4&view=play");
    choose(&mut session, "1:2");
    assert!(session.refusal().unwrap().message().contains("you can take 1, 3 or 4"));
    assert!(choose(&mut session, "1:1").contains("taking 3 from pile 1"));
    assert!(said("nim?piles=12&take=1,3,4&view=play&hint=move").starts_with("Take 3 from pile 1."));
    assert!(said("nim?piles=3&take=2&view=play&moves=1:2").contains("No move is left, so you win"));
    for (keys, cause) in
        [("piles=1000001&take=1", "1,000,000"), ("piles=3,4&take=1&rule=misere", "one pile")]
    {
        let refusal = format!("nim?{keys}").parse::<Figure>().unwrap_err();
        assert!(refusal.message().contains(cause), "{refusal}");
    }
}

#[test]
fn the_largest_games_of_each_new_rule_draw_cleanly() {
    let counts = Vec::from_iter((1..=100).map(|at| (at * at * 7).to_string())).join(";");
    for keys in [
        format!("nim?piles=99999;5;70000&take={counts}"),
        format!("nim?piles={}&take=squares", "2000;37;".repeat(32)),
        "nim?piles=1000000&take=1000000&rule=misere".to_owned(),
        "wythoff?piles=1000000000000000000;618033988749894849".to_owned(),
    ] {
        let figure = parsed(&format!("{keys}&hint=move&show=moves"));
        for figure in figure.views().into_iter().map(|view| figure.in_view(view)) {
            let story = figure.story();
            for step in
                [0, 1, story.last_step() / 2, story.last_step().max(1) - 1, story.last_step()]
            {
                check_step(&*story, step.min(story.last_step()), &ViewState::default(), &figure);
            }
        }
    }
}

#[test]
fn the_coins_beyond_a_grundy_number_have_no_ring_or_badge() {
    let is_ringed = |rules: &str| {
        let scene = open(&format!("nim?piles=5,6,9&{rules}&step=4")).scene(SIZES[0]);
        scene.shapes.iter().any(|shape| shape.key == Key::new("rounds").at(0))
    };
    assert!(is_ringed("max=3") && !is_ringed("take=1,3,4"));
}
