//! Stepping, autoplay, covers and turns, with no screen.

use perfect_play_figure::session::{Command, Event, News, Options, Session, StepRange, Tick};
use perfect_play_figure::{Ending, Figure, Player, Progress};

fn open(figure: &str, options: Options) -> Session {
    Session::new(&figure.parse().unwrap(), options)
}

fn ranged(steps: &str) -> Options {
    Options { steps: steps.parse().unwrap(), ..Options::default() }
}

fn steps_of_autoplay(session: &mut Session, most: usize) -> Vec<usize> {
    session.run(Command::Play);
    let mut steps = vec![session.step()];
    while session.pending_tick().is_some() && steps.len() < most {
        session.run(Command::Tick);
        steps.push(session.step());
    }
    steps
}

#[test]
fn a_range_includes_both_ends_and_has_edges() {
    let mut session = open("coins", ranged("3..4"));
    assert_eq!(session.run(Command::Previous), [Event::Edge(-1)]);
    assert_eq!(session.run(Command::Next), [Event::Step]);
    assert_eq!(session.run(Command::Next), [Event::Edge(1)]);
    assert_eq!(session.step(), 4);
}

#[test]
fn ranges_are_read_as_typed() {
    let ends = |text: &str| {
        text.parse().map(|range: StepRange| range.within(50)).map(|r| (r.first, r.last))
    };
    assert_eq!(
        ["3..9", "3 … last", "..9", "7", "60..70", "3–9"].map(ends),
        [(3, 9), (3, 50), (0, 9), (7, 7), (50, 50), (3, 9)].map(Ok)
    );
    assert!(ends("9..3").unwrap_err().message().contains("9..3"));
    assert!(ends("-3").unwrap_err().message().contains("-3"));
}

#[test]
fn autoplay_stops_at_the_end_unless_it_loops() {
    assert_eq!(steps_of_autoplay(&mut open("coins", ranged("3..5")), 9), [3, 4, 5]);
    let looping = Options { looping: true, ..ranged("3..5") };
    assert_eq!(steps_of_autoplay(&mut open("coins?step=4", looping), 5), [4, 5, 3, 4, 5]);
}

#[test]
fn a_cover_shows_the_puzzle_until_the_next_click() {
    let mut session =
        open("coins?row=8,15,3,7&step=last", Options { spoiler: true, ..Options::default() });
    assert!(!session.sentence().plain().contains("22"));
    assert_eq!(session.run(Command::Next), []);
    assert!(session.sentence().plain().contains("22"));
}

#[test]
fn the_computer_waits_after_a_mistake_and_not_after_a_good_move() {
    let mut session = open("nim?piles=8,6,3&view=play", Options::default());
    session.run(Command::Choose("1:1".into()));
    assert_eq!((session.is_holding_back(), session.pending_tick()), (true, None));
    session.run(Command::Undo);
    session.run(Command::Choose("1 : 3".into()));
    assert_eq!(session.pending_tick(), Some(Tick::Move));
    assert_eq!(session.figure().moves(), ["1:3"]);
}

#[test]
fn looking_back_loses_no_move_and_a_new_move_branches() {
    let mut session =
        open("nim?piles=8,6,3&view=play&moves=1:3,2:6,1:2&step=1", Options::default());
    assert_eq!(session.pending_tick(), None);
    session.run(Command::Choose("2:1".into()));
    assert!(session.refusal().is_some_and(|refusal| refusal.message().contains("not your turn")));
    session.run(Command::Redo);
    session.run(Command::Choose("3:3".into()));
    assert_eq!(
        session.figure().to_string(),
        "nim?piles=8,6,3&view=play&moves=1:3,2:6,3:3&pause=on"
    );
}

#[test]
fn a_game_resumed_from_its_link_goes_on_alike() {
    let play_on = |link: &str, most: usize| {
        let mut session = open(link, Options::default());
        for _ in 0..most {
            session.run(Command::Tick);
        }
        session.figure().to_string()
    };
    let start = "nim?piles=30,20,10&view=play&side=none&opponent=random&seed=7";
    assert_ne!(play_on(start, 2), play_on(start, 60));
    assert_eq!(play_on(&play_on(start, 2), 60), play_on(start, 60));
}

/// Carries out `commands`, letting the computer think and move after each.
fn after(figure: &str, commands: impl IntoIterator<Item = Command>) -> Session {
    let mut session = open(figure, Options::default());
    for command in commands {
        session.run(command);
        while session.progress() != Progress::Done || session.pending_tick() == Some(Tick::Move) {
            session.think();
            session.run(Command::Tick);
        }
    }
    session
}

fn choose(text: &str) -> Command {
    Command::Choose(text.into())
}

fn set(key: &'static str, value: &str) -> Command {
    Command::Set(key, value.into())
}

#[test]
fn an_option_starts_from_the_position_on_show() {
    for (key, value) in [("opponent", "greedy"), ("side", "1"), ("view", "pairing")] {
        let session =
            after("nim?piles=8,6,3&view=play", [choose("1:3"), Command::Undo, set(key, value)]);
        assert_eq!(session.figure().moves(), [""; 0], "{key}");
    }
    assert_eq!(after("coins?step=9", [set("layout", "grid"), set("color", "lead")]).step(), 9);
    assert_eq!(after("coins?step=9", [set("row", "1 2 3 4 5")]).step(), 0);
}

#[test]
fn a_finished_game_is_explained_from_its_start() {
    let session = after("nim?piles=2,1&view=play&moves=1:2,2:1", [set("view", "pairing")]);
    assert_eq!(session.figure().to_string(), "nim?piles=2,1");
}

#[test]
fn a_mistake_still_stops_the_game_after_a_reload_or_a_redo() {
    let redone = after("nim?piles=8,6,3&view=play", [choose("1:1"), Command::Undo, Command::Redo]);
    let reloaded = Session::new(&redone.figure(), Options::default());
    assert!(redone.is_holding_back() && reloaded.is_holding_back());
}

#[test]
fn a_hint_at_a_mistake_is_for_the_person() {
    let session = after("nim?piles=8,6,3&view=play", [choose("2:2"), Command::Hint, Command::Hint]);
    assert_eq!(session.step(), 0);
    assert!(session.sentence().plain().contains("3 from pile 1"));
}

#[test]
fn a_hidden_proof_stays_hidden() {
    let commands = [
        Command::Proof(false),
        set("piles", "1 2 4"),
        Command::Open("nim?piles=3,3&view=play".into()),
    ];
    let link = after("nim?view=play", commands).figure().to_string();
    assert!(!open(&link, Options::default()).play().unwrap().proof, "{link}");
}

#[test]
fn a_question_is_still_asked_after_a_reload() {
    let mut session = after("nim", [Command::Predict(true)]);
    while !session.is_asking() {
        session.run(Command::Next);
    }
    let reloaded = open(&session.figure().to_string(), Options::default());
    assert!(reloaded.is_asking());
    assert_eq!(reloaded.sentence(), session.sentence());
}

#[test]
fn with_help_on_request_a_loss_is_explained_only_at_the_end() {
    let link = "coins?row=6,10,2,3,5,4&view=play&help=ask";
    let session = after(link, [choose("L")]);
    assert_eq!(session.step(), 2, "the computer does not wait");
    assert!(!session.play().unwrap().proof && !session.sentence().plain().contains("mistake"));

    let mut session = after(link, [choose("L"), choose("R"), choose("R")]);
    assert_eq!(session.take_news(), [News::Result(Some(Player::SECOND))]);
    let play = session.play().unwrap();
    assert_eq!((play.ending(), play.losing_step()), (Some(Ending::Lost), Some(1)));
    assert!(session.sentence().plain().ends_with("You could have won."));
    let why = play.why().unwrap();
    assert_eq!((why.view().name, why.moves().len()), ("table", 0));
    session.restart(0);
    assert_eq!(session.figure().to_string(), link);
}

#[test]
fn taking_the_last_coin_in_misere_is_named_as_the_losing_move() {
    let session = after("nim?piles=5&rule=misere&view=play", [choose("1:5")]);
    assert_eq!(session.play().unwrap().losing_step(), Some(1));
    assert!(session.sentence().plain().contains("could have won"));
}

#[test]
fn a_game_stays_the_same_game_while_its_help_changes() {
    for link in ["nim?piles=5,4,2&view=play", "coins?view=play&moves=R,L", "lava?view=play&side=2"]
    {
        let game: Figure = link.parse().unwrap();
        for help in ["full", ""] {
            let again = game.with("help", "none").unwrap().with("help", help).unwrap();
            assert_eq!(again.to_string(), game.to_string());
        }
    }
}

#[test]
fn with_no_help_nothing_leads_to_the_method() {
    let commands = [
        Command::Hint,
        Command::Proof(true),
        Command::AllMoves(true),
        Command::SwitchView,
        set("view", "pairing"),
    ];
    let session = after("nim?piles=8,6,3&help=none&proof=on&hint=move", commands);
    assert_eq!(session.figure().to_string(), "nim?piles=8,6,3&help=none");
    assert!(session.figure().is_play() && !session.can_switch_view());
}

#[test]
fn computers_can_be_paused_and_stepped() {
    let mut session = open("nim?piles=9,8,7&view=play&side=none", Options::default());
    assert!(session.is_autoplaying());
    session.run(Command::Pause);
    session.run(Command::Next);
    assert_eq!((session.step(), session.pending_tick()), (1, None));
    session.run(Command::Play);
    assert_eq!(session.pending_tick(), Some(Tick::Move));
}

#[test]
fn the_next_person_is_named_after_a_mistake() {
    let session = after("nim?piles=8,6,3&view=play&opponent=human&names=Ada,Bo", [choose("1:1")]);
    assert!(session.sentence().plain().ends_with("Bo moves next."));
}

#[test]
fn a_cover_hides_a_result_and_lifting_it_starts_the_story() {
    let covered = |figure| open(figure, Options { spoiler: true, ..Options::default() });
    let size = perfect_play_figure::scene::Size::new(800.0, 420.0);
    let start = "coins?row=1,5,1&view=play";
    assert_eq!(
        covered("coins?row=1,5,1&view=play&moves=L,L,L").scene(size),
        covered(start).scene(size)
    );
    let mut session = covered("nim");
    session.run(Command::Next);
    assert!(session.is_autoplaying());
    assert_eq!(session.take_news(), [News::Reveal]);
}

#[test]
fn names_survive_a_link_whatever_they_hold() {
    for names in ["Ada,Bo", ",Bo", "A&B #1?,x=y+z %41", "Dr. No.,<b>*é*</b>", "&amp;,(x)"] {
        let figure = "nim".parse::<Figure>().unwrap().with("names", names).unwrap();
        assert_eq!(figure.to_string().parse::<Figure>().unwrap().value("names"), names);
    }
    assert_eq!("nim?names=%00+%00".parse::<Figure>().unwrap().value("names"), "");
    assert!("nim?names=a,b,c".parse::<Figure>().unwrap_err().message().contains("3 names"));
    assert!(format!("nim?names={}", "x".repeat(25)).parse::<Figure>().is_err());
}

#[test]
fn an_opponent_that_may_guess_is_not_called_perfect() {
    let label = |text: &str| text.parse::<Figure>().unwrap().opponent_choices()[0].1;
    assert_eq!(
        ["lava?length=13", "lava?length=60.5", "squares?size=22x22"].map(label),
        ["Perfect", "Strongest", "Strongest"]
    );
}
