//! `perfect-play arena` with Python bots.

use std::fs;

use perfect_play_figure::deck::Deck;
use perfect_play_figure::{Figure, Player};
use serde_json::Value;

use crate::support::{Folder, START_HELPER, text};

const WINNING_MOVE: &str = "
    total = 0
    for coins in piles: total ^= coins
    for pile, coins in enumerate(piles):
        if coins ^ total < coins: return pile, coins - (coins ^ total)
";

/// The bot that the docs hand out.
fn starter() -> &'static str {
    let docs = include_str!("../../../../docs/programming.md");
    docs.split_once("```python").unwrap().1.split_once("```").unwrap().0.trim()
}

/// That bot, with `lines` at the start of its function.
fn starter_with(lines: &str) -> String {
    starter().replace("def move(piles):", &format!("def move(piles):\n    {}", lines.trim()))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn figure(of: &Value) -> Figure {
    text(&of["figure"]).parse().unwrap()
}

/// Holds a game's winner and blunder against what its figure says.
fn check_played_out(game: &Value) {
    let whole = figure(game);
    assert!(whole.end().mover().is_none(), "{game}");
    let winner = whole.solve().winner.map(|number| Player::after(usize::from(number) - 1, 2));
    assert_eq!(
        game["winner"],
        winner.map_or(Value::Null, |side| game["players"][side.index()].clone())
    );
    let Some(loser) = winner.map(|winner| winner.other()) else { return };
    let value = |moves: usize| whole.up_to(moves).end().value(loser);
    let first_slip = (1..=whole.moves().len()).find(|&number| value(number) < value(number - 1));
    assert_eq!(
        game["blunder"]["number"].as_u64().map(|number| number as usize),
        first_slip,
        "{game}"
    );
    if let Some(number) = first_slip {
        let before = figure(&game["blunder"]);
        assert!(!before.is_play() && before.moves() == &whole.moves()[..number - 1], "{game}");
    }
}

#[test]
fn a_bot_that_hangs_and_one_that_cheats_lose_and_the_rest_play_on() {
    let Some(folder) = Folder::needing("python3") else { return };
    assert_eq!(starter().lines().count(), 10);
    folder.write("starter.py", starter());
    folder.write("my bot.py", &starter_with(WINNING_MOVE));
    folder.write("cheat.py", &starter_with("return 0, piles[0] + 1"));
    // A first move has longer, so it hangs at its second.
    let hanging = "input(); print(1, 1, flush=True); time.sleep(90)";
    folder.write("hang.py", &format!("{START_HELPER}{hanging}"));
    let results = folder.json(
        r#"arena nim --games 2 --time 1 --json --deck final.html --bot 'Cheat=python3 cheat.py'
           --bot 'Hang=python3 hang.py' --bot 'Starter=python3 starter.py'
           --bot 'R&D=python3 "my bot.py"'"#,
    );
    folder.assert_none_left();

    let standings = list(&results["standings"]).iter();
    let wins =
        Vec::from_iter(standings.map(|bot| (text(&bot["name"]), bot["wins"].as_u64().unwrap())));
    assert_eq!(wins, [("R&D", 6), ("Starter", 4), ("Hang", 2), ("Cheat", 0)], "{results}");
    for game in list(&results["games"]) {
        let plays = |name: &str| list(&game["players"]).contains(&name.into());
        if plays("Cheat") {
            assert!(text(&game["forfeit"]).contains("illegal move"), "{game}");
        } else if plays("Hang") {
            assert!(text(&game["forfeit"]).contains("no answer in 1 s"), "{game}");
        } else {
            check_played_out(game);
        }
    }

    let file = fs::read_to_string(folder.path("final.html")).unwrap();
    let route = file.split_once(r#"id="saved-fragment">"/deck/"#).unwrap().1;
    let deck: Deck = route.split('"').next().unwrap().parse().unwrap();
    assert_eq!(deck.slides[0].title, "Game 1: Starter against R&D");
    assert!(deck.slides.last().unwrap().note.contains("Cheat"));
    assert!(deck.slides.iter().all(|slide| slide.figure.parse::<Figure>().is_ok()));
}

#[test]
fn every_pair_plays_the_seeds_positions_from_both_sides() {
    let folder = Folder::new();
    for (game, key) in [("nim", "piles"), ("coins", "row")] {
        let line = format!("arena {game} --bot random greedy perfect --games 7 --json");
        let results = folder.json(&line);
        assert_eq!(results, folder.json(&line));
        assert_ne!(results, folder.json(&format!("{line} --seed 1")));
        assert_eq!(results["standings"][0]["name"], "perfect");
        let games = list(&results["games"]);
        assert_eq!(games.len(), 3 * 8);
        for (at, game) in games.iter().enumerate() {
            check_played_out(game);
            assert_eq!(game["players"][0], games[at ^ 1]["players"][1]);
            assert_eq!(figure(game).value(key), figure(&games[at % 8 / 2 * 2]).value(key));
        }
    }
}

#[test]
fn a_coins_bot_is_shown_the_row_that_is_left() {
    let Some(folder) = Folder::needing("python3") else { return };
    let greedy = "
for line in open(0):
    row = [int(word) for word in line.split()]
    print('L' if row[0] >= row[-1] else 'R', flush=True)";
    folder.write("bot.py", greedy);
    let moves = |bot: &str| {
        let results = folder.json(&format!("arena coins --bot {bot} perfect --games 2 --json"));
        Vec::from_iter(list(&results["games"]).iter().map(|game| figure(game).moves().to_vec()))
    };
    assert_eq!(moves("'Mine=python3 bot.py'"), moves("greedy"));
}

#[test]
fn a_crash_a_flood_and_nonsense_forfeit_with_the_reason() {
    let Some(folder) = Folder::needing("python3") else { return };
    for (program, reason) in [
        ("1 / 0", "ZeroDivisionError"),
        ("pass", "ended without an answer"),
        ("while True: print('L' * 9999)", "more than 1,000 bytes"),
        ("print('left')", "“left”, which is not L or R"),
    ] {
        folder.write("bot.py", program);
        let output = folder.run("arena coins --bot 'Bad=python3 bot.py' random --games 2");
        let report = String::from_utf8(output.stdout).unwrap();
        assert_eq!(report.matches("Bad forfeits").count(), 2, "{report}");
        assert!(output.status.success() && report.contains(reason), "{report}");
    }
}

#[test]
fn a_slip_of_the_organisers_stops_it_before_any_game() {
    let Some(folder) = Folder::needing("python3") else { return };
    for (bots, cause) in [
        ("perfect", "at least two"),
        ("perfect perfect", "Two bots are called “perfect”"),
        ("perfect clever", "“clever” is no bot"),
        ("perfect A=./missing", "Cannot start “./missing”"),
        ("perfect A=", "is empty"),
        ("perfect A,B=python3", "no comma"),
    ] {
        let message = folder.refusal(&format!("arena nim --bot {bots}"));
        assert!(message.contains(cause), "{message}");
    }
}
