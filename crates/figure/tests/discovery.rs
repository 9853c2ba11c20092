//! The map, guesses, Nim's other rules, and what a classroom needs of them.

mod support;

use perfect_play_figure::deck::{Deck, Slide, Tour, Worksheet};
use perfect_play_figure::scene::{Key, TargetKind};
use perfect_play_figure::session::{Command, Options, Session};
use perfect_play_figure::{Answers, Figure, Gesture, Guessing, Progress, View, ViewState};
use perfect_play_text::Language;
use support::{SIZES, check_scene, check_step, parsed};

fn open(figure: &str) -> Session {
    Session::new(&parsed(figure), Options::default())
}

fn choose(session: &mut Session, id: &str) -> String {
    session.run(Command::Choose(id.to_owned()));
    session.sentence().plain()
}

fn said(figure: &str) -> String {
    open(figure).sentence().plain()
}

/// What the map of these keys says of `rule`, or why it cannot be read.
fn tested(keys: &str, rule: &str) -> String {
    let mut session = open(&format!("{keys}&view=map&help=none"));
    session.run(Command::Set("guess", rule.to_owned()));
    session.refusal().map_or_else(|| session.sentence().plain(), ToString::to_string)
}

/// All that is seen or heard.
fn everything(session: &Session) -> String {
    let scene = session.scene(SIZES[0]);
    let texts = Vec::from_iter(scene.shapes.iter().map(|shape| &shape.form));
    format!("{:?}", (session.sentence(), texts, scene.targets, scene.tables, scene.description))
}

#[test]
fn a_watched_map_gives_each_squares_reason_and_then_the_pattern() {
    let step = |step: &str| said(&format!("nim?piles=21&rule=misere&max=3&view=map&step={step}"));
    assert!(step("1").contains("With 0 there is no move. If it is your turn, you have won"));
    assert!(step("5").contains("From 4 you can leave 1"));
    assert!(step("6").contains("From 5 there are 3 moves"));
    assert!(step("last").contains("17, then 13, 9, 5 and 1"), "{}", step("last"));
    assert!(said("nim?piles=4,4&view=map&step=last").contains("a = b"));
    assert!(said("wythoff?step=last").contains("golden ratio"));
}

#[test]
fn a_large_figure_gets_a_corner_and_says_so() {
    for (piles, squares, note) in
        [("500", 101, "100"), ("31,900", 31 * 31, "30"), ("9,9,9,9", 729, "three piles")]
    {
        let session = open(&format!("nim?piles={piles}&view=map&step=last"));
        assert_eq!(session.step(), squares + 1);
        let description = session.scene(SIZES[0]).description;
        assert!(
            description.contains("Only a corner") && description.contains(note),
            "{description}"
        );
        check_step(session.story(), squares, &ViewState::default(), &session.figure());
    }
}

#[test]
fn marks_are_kept_in_the_link_and_a_wrong_one_is_played_against_the_learner() {
    let mut session = open("nim?piles=2,2&view=map&help=none");
    for mark in ["lose", "win", "win", "win"] {
        assert!(choose(&mut session, mark).starts_with("Yes"));
    }
    assert!(
        choose(&mut session, "win")
            .starts_with("Do you win? Then beat me. You start, with 1 and 1.")
    );
    let mut reloaded = open(&session.figure().to_string());
    assert_eq!(reloaded.scene(SIZES[0]), session.scene(SIZES[0]));
    assert!(choose(&mut reloaded, "move 0:1").contains("I win"));
    assert!(reloaded.scene(SIZES[0]).description.contains("4 of 9"));

    choose(&mut reloaded, "pick 2:1");
    assert!(choose(&mut reloaded, "lose").contains("I will start. I leave 1 and 1."));
    reloaded.restart(0);
    assert_eq!(reloaded.figure().to_string(), "nim?piles=2,2&view=map&help=none");
}

#[test]
fn marks_outlast_larger_piles_but_not_other_rules() {
    let figure = parsed("nim?piles=2,2&view=map&help=ask&marks=3&guess=a%3Db");
    assert_eq!(figure.with("piles", "8 8").unwrap().value("marks"), "3");
    for (key, value) in [("piles", "2 2 2"), ("rule", "misere"), ("take", "1 3")] {
        assert!(!figure.with(key, value).unwrap().has_notes(), "{key}");
    }
    for bad in ["marks=z", "at=3:0", "trial=you,2:2,1:1", "trial=computer,2:2"] {
        assert!(format!("nim?piles=2,2&{bad}").parse::<Figure>().is_err(), "{bad}");
    }
}

#[test]
fn every_state_of_a_map_by_hand_draws_cleanly() {
    let long = "guess=a%2Fa%3D1";
    for keys in [
        "nim?piles=21&max=3",
        "nim?piles=100&take=squares",
        "nim?piles=8,8",
        "nim?piles=7,7,3",
        "wythoff?piles=30,30",
    ] {
        for notes in ["", "guess=a%3C1", long] {
            let mut session = open(&format!("{keys}&view=map&help=none&{notes}"));
            for id in ["", "refute", "stop", "lose", "win", "play"] {
                choose(&mut session, id);
                for size in SIZES {
                    check_scene(
                        &session.scene(size),
                        size,
                        &format!("{} at {size:?}", session.figure()),
                    );
                }
            }
        }
    }
}

#[test]
fn a_tap_or_an_arrow_picks_a_square() {
    let (mut session, size) = (open("nim?piles=3,3&view=map&help=ask"), SIZES[0]);
    let map = session
        .scene(size)
        .targets
        .into_iter()
        .find(|target| target.kind == TargetKind::Surface)
        .unwrap();
    let to = map.area.at(0.8, 0.2);
    session.run(Command::Gesture(size, Gesture::Release { from: to, to }));
    assert_eq!(session.figure().value("at"), "3:3");
    for (dx, dy) in [(1, 0), (0, 1), (-1, 0), (-1, 0)] {
        session.run(Command::Gesture(size, Gesture::Arrow { dx, dy, shift: false }));
    }
    assert_eq!(session.figure().value("at"), "1:2");
}

#[test]
fn without_help_a_won_square_and_a_lost_one_look_alike() {
    // Whether the last coin wins turns these squares from lost to won, and must change nothing else.
    for at in ["1:1", "0:1"] {
        let [mut normal, mut misere] = ["normal", "misere"]
            .map(|rule| open(&format!("nim?piles=3,3&rule={rule}&view=map&help=none&at={at}")));
        let commands = [
            Command::Hint,
            Command::Proof(true),
            Command::Set("proof", "on".into()),
            Command::Next,
        ];
        for command in commands.into_iter().chain([Command::Choose("play".into())]) {
            normal.run(command.clone());
            misere.run(command);
            assert_eq!(everything(&normal), everything(&misere));
        }
    }
}

#[test]
fn a_figure_for_a_class_has_no_help_and_none_of_the_teachers_work() {
    for (figure, unaided) in [
        ("nim?piles=3,4,5&step=9&quiz=on", "nim?piles=3,4,5&opponent=human&help=none"),
        (
            "nim?piles=1,1&view=play&moves=1:1,2:1&show=moves",
            "nim?piles=1,1&opponent=human&help=none",
        ),
        (
            "nim?piles=4,4&view=map&step=last&guess=a%3Db",
            "nim?piles=4,4&view=map&opponent=human&help=none",
        ),
    ] {
        let figure = parsed(figure).unaided();
        assert_eq!(figure.to_string(), unaided);
        assert_eq!(Vec::from_iter(figure.views().iter().map(|view| view.name)), ["play", "map"]);
    }
}

#[test]
fn a_right_rule_is_told_how_far_it_was_checked() {
    for (keys, rule, reach) in [
        ("nim?piles=4,4", "A = b", "30"),
        ("nim?piles=9&max=3", "n mod 4 = 0", "100"),
        ("nim?piles=9&max=3", "n is a multiple of 4", "100"),
        ("nim?piles=9&max=3", "0.25n = floor(n ÷ 4)", "100"),
        ("nim?piles=3,3&max=1", "a + b is even", "30"),
        ("nim?piles=3,3&max=1", "a + b not is odd", "30"),
        ("nim?piles=3,3&max=1", "a + b is 2 multiple of", "30"),
        ("nim?piles=9&take=1,3,4", "n % 7 == 0 or n mod 7 = 2", "100"),
        ("nim?piles=1,1,1", "a xor b xor c = 0", "8"),
        ("wythoff?piles=3,3", "min(a, b) = floor(1.618 × abs(a − b))", "30"),
    ] {
        let answer = tested(keys, rule);
        assert!(
            answer.contains("Your rule fits") && answer.contains(&format!("up to {reach}.")),
            "{rule}: {answer}"
        );
    }
}

#[test]
fn a_wrong_rule_gets_its_smallest_failure_ready_to_play() {
    assert!(tested("nim?piles=8,8", "(a + b) is even").contains("with 2 and 0 you can win"));
    assert!(tested("nim?piles=8,8", "a = 0 and b = 0").contains("with 1 and 1 you lose"));
    assert!(tested("nim?piles=8,8", "a / b = 1").contains("cannot be worked out with 0 and 0"));

    // This one fails only beyond the map, which grows to hold that square.
    let mut session = open("nim?piles=22&take=squares&view=map&help=none");
    session.run(Command::Set("guess", "n mod 5 = 0 or n mod 5 = 2".to_owned()));
    assert!(session.sentence().plain().contains("with 25 you can win"));
    assert!(choose(&mut session, "refute").contains("I leave 0"));
    assert_eq!(session.figure().value("piles"), "25");
}

#[test]
fn a_rule_is_said_to_fit_the_map_only_if_it_fits_every_square_on_show() {
    let answer = tested("nim?piles=5,5,1", "a xor b xor c = 0 and c < 2");
    assert!(answer.contains("fits this whole map") && answer.contains("you lose"), "{answer}");
    // This one fails first at 0 and 2, which is beyond the map, but also on it.
    let answer = tested("nim?piles=5,1", "a = b or b = 2 or a = 5");
    assert!(answer.starts_with("Not always: with 5 and 0"), "{answer}");
}

#[test]
fn an_unreadable_guess_takes_away_the_last_verdict_and_keeps_the_marks() {
    let mut session = open("nim?piles=4,4&view=map&help=none&marks=3&guess=a%3Db");
    assert!(everything(&session).contains("rule fits"));
    session.run(Command::Set("guess", "a = d".to_owned()));
    assert!(session.refusal().is_some() && !everything(&session).contains("rule fits"));
    assert_eq!(session.figure().value("marks"), "3");
}

#[test]
fn xor_has_a_button_only_with_three_piles_and_can_always_be_typed() {
    for (piles, is_offered) in [("9", false), ("4,4", false), ("4,4,1", true)] {
        let story = parsed(&format!("nim?piles={piles}&view=map&help=none")).story();
        assert_eq!(story.guessing().unwrap().words.contains(&"xor".to_owned()), is_offered);
    }
    assert!(tested("nim?piles=4,4", "a xor b = 0").contains("Your rule fits all"));
}

#[test]
fn a_guess_that_cannot_be_read_is_told_where_and_why() {
    for (rule, cause) in [
        ("a = c", "Character 5: we do not know “c”"),
        ("a + = b", "Character 5: a number or a pile"),
        ("(a = b", "Character 1: this bracket"),
        ("a + b", "only a number"),
        ("a =", "stops too soon"),
        ("a + b mod 2 = 0", "Character 7: is “mod” for the whole sum"),
        ("a and b", "Character 3: “and” works on things that are true or false"),
        ("a = 1234567890", "up to 9 digits"),
        (&format!("{}a{} = b", "(".repeat(9), ")".repeat(9)), "Character 9: at most 8 brackets"),
        (&format!("{}a = b", "a + ".repeat(30)), "too long"),
    ] {
        let answer = tested("nim?piles=4,4", rule);
        assert!(answer.contains(cause), "{rule}: {answer}");
    }
}

#[test]
fn a_guess_is_written_in_the_readers_language_and_linked_in_english() {
    let figure = parsed("nim?piles=4,4&view=map&help=ask");
    let english = "not (a + b) mod 3 is even or min(a, b) is a multiple of 2 and a xor b is odd";
    let _language = Language::PSEUDO.enter();
    let shown = figure.with("guess", english).unwrap().story().guessing().unwrap();
    assert!(
        english.split([' ', '(']).all(|word| word.len() < 3 || !shown.guess.contains(word)),
        "{}",
        shown.guess
    );
    assert_eq!(figure.with("guess", &shown.guess).unwrap().value("guess"), english);
}

#[test]
fn buttons_write_a_rule_and_take_it_back() {
    let guessing = open("nim?piles=30&view=map&help=ask").story().guessing().unwrap();
    let mut rules = vec![String::new()];
    for word in ["n", "is", "a multiple of", "1", "2"] {
        assert!(
            guessing.words.contains(&word.to_owned()) || Guessing::DIGITS.contains(&word),
            "{word}"
        );
        rules.push(Guessing::with_word(&rules[rules.len() - 1], word));
    }
    assert_eq!(rules[5], "n is a multiple of 12");
    assert!(rules.windows(2).all(|pair| guessing.without_last_word(&pair[1]) == pair[0]));
}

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

/// Answers every question of a `grundy` quiz, wrongly at first in the steps of `slips`. Gives the steps asked.
fn take_quiz(session: &mut Session, slips: &[usize]) -> Vec<usize> {
    let mut asked = Vec::new();
    while session.quiz_result().is_none() {
        if !session.is_asking() {
            assert!(session.step() < session.range().last, "the quiz has no end");
            session.run(Command::Next);
            continue;
        }
        asked.push(session.step());
        if slips.contains(&session.step()) {
            choose(session, "9");
            *session = open(&session.figure().to_string());
        }
        choose(session, &[0, 1, 0, 1, 2, 3, 2][(session.step() - 1) % 7].to_string());
    }
    asked
}

#[test]
fn a_quiz_ends_with_a_score_and_asks_the_missed_questions_again_on_new_numbers() {
    let mut session = open("nim?piles=12&take=1,3,4&view=grundy&quiz=on");
    let asked = take_quiz(&mut session, &[5, 9]).len();
    let result = session.quiz_result().unwrap();
    assert_eq!((result.right, result.asked), (asked - 2, asked));

    session.retry_missed();
    assert_ne!(session.figure().value("piles"), "12");
    assert_eq!(take_quiz(&mut session, &[]).len(), 2);
    let result = session.quiz_result().unwrap();
    assert_eq!((result.right, result.asked), (2, 2));
}

#[test]
fn every_games_missed_questions_come_again() {
    for figure in ["coins?row=8,15,3,7", "nim", "lava?length=7", "wythoff"] {
        let mut session = open(&format!("{}&quiz=on", parsed(figure)));
        // Revealing an answer counts as missing it.
        assert!(
            (0..400)
                .any(|_| session.run(Command::Next).is_empty() && session.quiz_result().is_some()),
            "{figure}"
        );
        assert_eq!(session.quiz_result().unwrap().right, 0);
        session.retry_missed();
        assert!(session.is_asking(), "{figure}");
        assert_ne!(session.figure().start().settings(), parsed(figure).start().settings());
    }
}

fn deck(figures: &[&str]) -> Deck {
    let slide = |figure: &&str| Slide {
        figure: (*figure).into(),
        answer: "Take 3.".into(),
        ..Slide::default()
    };
    Deck { title: String::new(), slides: figures.iter().map(slide).collect() }
}

#[test]
fn a_variant_has_other_numbers_the_same_winner_and_as_many_best_moves() {
    for figure in [
        "nim?piles=7,11,13",
        "nim?piles=5,6,3",
        "coins?row=3,6,4,0,2",
        "wythoff?piles=10,14",
        "lava?length=7",
    ] {
        let figure = parsed(figure);
        let outline = |figure: &Figure| (figure.solve().winner, figure.solve().best.unwrap().len());
        for variant in (0..4).map(|seed| figure.variant(seed, &|_| true).unwrap()) {
            assert_ne!(variant.to_string(), figure.to_string());
            assert_eq!(outline(&variant), outline(&figure), "{variant}");
        }
    }
}

#[test]
fn a_worksheets_variants_differ_and_each_has_its_own_key() {
    let slides =
        ["nim?piles=9,6,4&step=1", "nim?piles=9,6,4&step=9", "coins?row=8,15,3,7", "nim?piles=0"];
    let mut worksheet = Worksheet::in_variants(&deck(&slides), 12);
    while worksheet.prepare() != Progress::Done {}
    let sheets = Vec::from_iter(worksheet.problems().chunks(3));
    assert_eq!(sheets.len(), 12);
    for (variant, sheet) in sheets.iter().enumerate() {
        assert!(
            sheet
                .iter()
                .all(|problem| problem.variant == variant && problem.slides[0].answer.is_empty())
        );
        for earlier in &sheets[..variant] {
            assert!(
                (0..2).all(|at| earlier[at].blank != sheet[at].blank
                    && earlier[at].solved != sheet[at].solved)
            );
        }
        // An empty pile has no variant, and the teacher is told.
        assert_eq!(
            Vec::from_iter(sheet.iter().map(|problem| problem.warnings.len())),
            [0, 0, variant.min(1)]
        );
    }
}

#[test]
fn a_map_prints_blank_and_filled_whatever_is_marked() {
    let story = parsed("nim?piles=2,1&view=map&help=none&marks=3").story();
    let cells = |answers| {
        story.printed(860.0, answers).unwrap().tables[0]
            .rows
            .iter()
            .map(|row| row[1..].join(","))
            .collect::<Vec<_>>()
    };
    assert_eq!(cells(Answers::Blank), [",,", ",,"]);
    assert_eq!(cells(Answers::Shown), ["lose,win,win", "win,lose,win"]);
}

#[test]
fn a_students_marks_outlast_their_slide() {
    let mut tour = Tour::new(deck(&["nim?piles=2,2&view=map&help=none", "nim"]).for_class(), 0);
    tour.note(&parsed("nim?piles=2,2&view=map&help=none&marks=3"));
    assert!(tour.go_to(1) && tour.go_to(0));
    assert_eq!(tour.figure().unwrap().unwrap().0.value("marks"), "3");
}

#[test]
fn a_tour_takes_up_earlier_work_and_skips_what_is_damaged() {
    let start = || Tour::new(deck(&["nim?piles=2,2&view=map&help=none"]).for_class(), 0);
    let worked = parsed("nim?piles=2,2&view=map&help=none&marks=3&guess=a%20%3D%20b");
    let (mut earlier, mut later) = (start(), start());
    earlier.note(&worked);
    later.resume(&format!("{}0 chess\nx nim\n7", earlier.work()));
    assert_eq!(later.figure().unwrap().unwrap().0.to_string(), worked.to_string());
}

#[test]
fn a_maps_variants_are_within_a_fifth_of_its_size() {
    for (keys, own) in [("5,5,1&help=none", 72), ("7,7,3&help=none", 256), ("12,9", 130)] {
        let mut worksheet =
            Worksheet::in_variants(&deck(&[&format!("nim?view=map&piles={keys}")]), 6);
        while worksheet.prepare() != Progress::Done {}
        assert_eq!(worksheet.problems().len(), 6);
        for problem in worksheet.problems() {
            let rows = problem.blank.as_ref().unwrap().tables.iter().flat_map(|table| &table.rows);
            let squares: usize = rows.map(|row| row.len() - 1).sum();
            assert!(squares.abs_diff(own) <= own / 5, "{keys}: {squares}");
        }
    }
}

#[test]
fn the_21_game_is_played_second_from_its_map() {
    let mut examples = parsed("nim").game().examples.iter();
    let map = parsed(examples.find(|example| example.figure.contains("piles=21")).unwrap().figure);
    let game = map.at_step(Figure::LAST_STEP).switched_to(&View::PLAY, &[]);
    assert_eq!((game.value("side").as_str(), game.moves().len()), ("2", 0));
}

#[test]
fn the_coins_beyond_a_grundy_number_have_no_ring_or_badge() {
    let is_ringed = |rules: &str| {
        let scene = open(&format!("nim?piles=5,6,9&{rules}&step=4")).scene(SIZES[0]);
        scene.shapes.iter().any(|shape| shape.key == Key::new("rounds").at(0))
    };
    assert!(is_ringed("max=3") && !is_ringed("take=1,3,4"));
}
