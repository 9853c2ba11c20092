//! Every puzzle can be won and teaches something, and its route holds a game over a reload.

use perfect_play_figure::puzzles::{Attempt, Day, Place, Puzzle, Solved, showcase_of};
use perfect_play_figure::session::{Command, Options, Session};
use perfect_play_figure::{Ending, Figure, GAMES, Opponent, Progress, SHOWCASES, SplitMix64};

/// 1 January 2026.
const FIRST_DAY: Day = 20_454;

fn rungs() -> impl Iterator<Item = Puzzle> {
    SHOWCASES.iter().flat_map(|showcase| Puzzle::ladder(showcase))
}

/// The ways to begin: the person moves next, or where they may choose, the computer does.
fn beginnings(puzzle: &Puzzle) -> Vec<Figure> {
    let waiting = puzzle.asks_who_starts().then(|| puzzle.figure(false));
    [puzzle.figure(true)].into_iter().chain(waiting).collect()
}

/// The finished game of a person who plays as `style` does, against the puzzle's own computer.
fn played(start: &Figure, style: Opponent) -> Session {
    let mut session = Session::new(start, Options::default());
    loop {
        while session.progress() != Progress::Done {
            session.think();
        }
        let figure = session.figure();
        let command = match figure.end().mover() {
            None => return session,
            mover if mover == figure.side() => {
                figure.solve();
                Command::Choose(figure.end().choose(style, &mut SplitMix64::new(0)).played)
            }
            Some(_) => Command::Tick,
        };
        assert!(!session.run(command).is_empty(), "{figure} is stuck");
    }
}

fn wins(start: &Figure, style: Opponent) -> bool {
    played(start, style).play().unwrap().ending() == Some(Ending::Won)
}

#[test]
fn every_rung_is_solved_exactly_and_is_won_from_one_side() {
    for puzzle in rungs() {
        let mut winnable = beginnings(&puzzle);
        assert!(winnable[0].solve().exact, "{}", puzzle.path());
        winnable.retain(|start| wins(start, Opponent::Perfect));
        assert_eq!(winnable.len(), 1, "{}", puzzle.path());
    }
}

#[test]
fn greed_wins_no_rung_from_the_third_on() {
    for puzzle in rungs().filter(|puzzle| matches!(puzzle.place(), Place::Ladder(3..))) {
        for start in beginnings(&puzzle) {
            let ending = played(&start, Opponent::Greedy).play().unwrap().ending();
            assert_eq!(ending, Some(Ending::Lost), "{} as {start}", puzzle.path());
        }
    }
}

#[test]
fn the_front_door_and_three_years_of_dailies_can_be_won_but_not_by_greed() {
    let dailies = (FIRST_DAY..FIRST_DAY + 3 * 365).map(Puzzle::daily);
    let mut seen = std::collections::BTreeSet::new();
    for start in dailies.chain([Puzzle::front_door()]).map(|puzzle| puzzle.figure(true)) {
        if seen.insert(start.to_string()) {
            assert!(wins(&start, Opponent::Perfect), "{start}");
            assert!(!wins(&start, Opponent::Greedy), "{start}");
        }
    }
}

#[test]
fn a_loss_by_greed_has_a_reason_to_show() {
    let later = rungs().filter(|puzzle| matches!(puzzle.place(), Place::Ladder(3..)));
    for puzzle in later.chain([Puzzle::front_door()]) {
        let start = puzzle.figure(true);
        let session = played(&start, Opponent::Greedy);
        let play = session.play().unwrap();
        let why = play.why().unwrap();
        assert!(session.figure().moves().starts_with(why.moves()), "{start}");
        assert_eq!(play.losing_step().is_some(), wins(&start, Opponent::Perfect), "{start}");
    }
}

#[test]
fn a_route_restores_its_attempt_even_on_a_later_day() {
    for puzzle in rungs().chain([Puzzle::front_door(), Puzzle::daily(FIRST_DAY)]) {
        let fresh = Attempt::new(puzzle.clone());
        assert_eq!(fresh.to_string(), puzzle.path());
        assert_eq!(fresh.figure().is_none(), puzzle.asks_who_starts());
        for start in beginnings(&puzzle) {
            let mut session = played(&start, Opponent::Greedy);
            for command in [Command::Pause, Command::Undo, Command::Hint] {
                session.run(command);
                let route = fresh.at(session.figure()).to_string();
                let restored = Attempt::read(&route, FIRST_DAY + 1).unwrap().unwrap();
                let figure = restored.figure().unwrap();
                assert_eq!(figure.to_string(), session.figure().to_string(), "{route}");
            }
        }
    }
}

#[test]
fn a_bad_route_is_named() {
    let game = SHOWCASES[0].game.name;
    for (route, cause) in [
        ("/puzzles/chess/1", "“chess”"),
        (&format!("/puzzles/{game}/0"), "“0”"),
        (&format!("/puzzles/{game}/99999999999999999999"), "“99999999999999999999”"),
        ("/daily?day=soon", "“soon”"),
        ("/?moves=sideways", "“sideways”"),
    ] {
        let error = Attempt::read(route, FIRST_DAY).err().unwrap();
        assert!(error.message().contains(cause), "{route}: {error}");
    }
    assert!(Attempt::read("/lesson/nim", FIRST_DAY).unwrap().is_none());
}

#[test]
fn following_next_leads_through_every_puzzle_once() {
    let (mut solved, mut paths) = (Solved::default(), Vec::new());
    let mut next = Some(Puzzle::front_door());
    while let Some(puzzle) = next {
        assert!(!paths.contains(&puzzle.path()));
        paths.push(puzzle.path());
        solved.add(&puzzle);
        next = solved.next_after(&puzzle, FIRST_DAY);
    }
    assert_eq!(paths.len(), rungs().count() + 2);

    let mut restored = Solved::default();
    restored.merge(&solved.write());
    assert_eq!(restored, solved);
    assert!(!restored.has(&Puzzle::daily(FIRST_DAY + 1)));
}

#[test]
fn every_game_is_under_a_tab() {
    for game in GAMES {
        assert!(showcase_of(game).is_some(), "{}", game.name);
    }
}
