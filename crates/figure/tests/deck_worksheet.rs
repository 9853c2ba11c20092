//! Worksheets: each problem stands alone, and what paper lacks is said first.

use perfect_play_figure::deck::{Deck, Problem, Slide, Worksheet};
use perfect_play_figure::{Figure, GAMES, Progress};

fn worksheet(figures: &[&str]) -> Worksheet {
    let slide = |figure: &&str| Slide { figure: (*figure).into(), ..Slide::default() };
    Worksheet::new(&Deck { title: String::new(), slides: figures.iter().map(slide).collect() })
}

fn shipped(name: &str) -> Option<String> {
    std::fs::read_to_string(format!("{}/../../www/{name}", env!("CARGO_MANIFEST_DIR"))).ok()
}

fn finished(mut worksheet: Worksheet, load: fn(&str) -> Option<String>) -> Vec<Problem> {
    while worksheet.prepare() != Progress::Done {
        if let Some(name) = worksheet.wanted_data() {
            worksheet.receive_data(load(&name).as_deref());
        }
    }
    worksheet.problems().to_vec()
}

fn problems(figures: &[&str]) -> Vec<Problem> {
    finished(worksheet(figures), shipped)
}

#[test]
fn steps_of_one_figure_are_one_problem_and_a_game_stands_at_its_slides_step() {
    let game = "nim?piles=9,6,4&view=play&moves=1:2,2:6&step=1";
    let set = problems(&["nim?step=1", "nim?step=9", game, "chess"]);
    assert_eq!(set.iter().map(|problem| problem.slides.len()).collect::<Vec<_>>(), [2, 1, 1]);
    assert_eq!(set[1].blank, problems(&["nim?piles=9,6,4&view=play&moves=1:2"])[0].blank);
    assert!(set[1].task.plain().contains("Second"), "{}", set[1].task.plain());
    assert!(set[2].warnings[0].plain().contains("“chess”"));
}

#[test]
fn the_help_on_screen_changes_nothing_on_paper() {
    let set = problems(&["nim?view=play", "nim?view=play&help=none", "nim?view=play&hint=move"]);
    assert_eq!(set.len(), 1);
    assert_eq!(problems(&["nim?view=play&help=none"])[0].solved, set[0].solved);
}

#[test]
fn a_problem_explains_the_terms_of_its_picture_and_its_key_answers_only_what_was_asked() {
    for (figure, explanation) in [
        ("nim?piles=9&max=3&view=map", "one pile, with that many coins"),
        ("nim?piles=4,4&view=map&help=none", "a and b are the coins"),
        ("nim?piles=5,5,1&view=map", "a, b and c are the coins"),
        ("nim?piles=5,8&take=1,3,4&view=pairing", "the smallest of 0, 1, 2… that is missing"),
        ("wythoff?piles=7,5&view=play", "the queen stands in column a and row b"),
    ] {
        let task = problems(&[figure])[0].task.plain();
        assert!(task.contains(explanation), "{figure}: {task}");
    }
    let answer = problems(&["nim?piles=12&take=1,3,4&view=grundy"])[0].answer.plain();
    assert!(answer.contains("repeats every 7") && !answer.contains("12"), "{answer}");
}

#[test]
fn stop_ends_a_hard_search_and_still_solves_the_easy_problems() {
    let mut stopped = worksheet(&["squares?size=20x20&view=play", "nim"]);
    stopped.stop();
    for _ in 0..40 {
        stopped.prepare();
    }
    assert_eq!(stopped.prepare(), Progress::Done);
    let [hard, easy] = stopped.problems() else { panic!("two slides are two problems") };
    assert!(hard.warnings.iter().any(|warning| warning.plain().contains("stopped")));
    assert_eq!(easy, &problems(&["nim"])[0]);
}

#[test]
fn an_atlas_prints_its_stored_results_or_says_that_it_cannot() {
    let atlas = ["lava?view=atlas"];
    let (whole, lacking) = (problems(&atlas), finished(worksheet(&atlas), |_| None));
    let warns =
        |set: &[Problem]| set[0].warnings.iter().any(|said| said.plain().contains("downloaded"));
    assert_eq!([warns(&whole), warns(&lacking)], [false, true]);
    assert_ne!(whole[0].solved, lacking[0].solved);
}

#[test]
fn every_example_in_every_view_states_its_rules_once_and_fits_a_page() {
    const TALLEST: f32 = 1050.0;
    let mut faults = Vec::new();
    for example in GAMES.iter().flat_map(|game| game.examples) {
        let example: Figure = example.figure.parse().unwrap();
        for figure in example.views().into_iter().map(|view| example.in_view(view)) {
            let mut hurried = worksheet(&[&figure.to_string()]);
            hurried.stop();
            let problem = &finished(hurried, shipped)[0];
            // An atlas is about every size at once, and crumbs have no grid. Both have their own rules.
            let has_own_rules = ["atlas", "crumbs"].contains(&figure.view().name);
            let rules = figure.start().rules().plain();
            if !has_own_rules && problem.task.plain().matches(&rules).count() != 1 {
                faults.push(format!("{figure}: “{}” lacks “{rules}”", problem.task.plain()));
            }
            let pictures = [&problem.blank, &problem.solved].map(|scene| scene.as_ref().unwrap());
            if pictures.iter().any(|scene| scene.size.height > TALLEST) {
                faults.push(format!("{figure} is taller than a page"));
            }
            if problem.answer.plain().is_empty() {
                faults.push(format!("{figure} has no answer"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
