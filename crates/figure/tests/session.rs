//! Stepping, autoplay, covers and turns, with no screen.

use perfect_play_figure::session::{Command, Event, Options, Session, StepRange, Tick};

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
