//! What lava and squares say alike. What each says in its own words is a [`Topic`].

use super::advice::{self, Grounds};
use super::study::{Findings, Study, winner};
use super::{Land, Plot, Strategy};
use crate::number::count;
use crate::{Sentence, listed, player_name, say};
use perfect_play_solver::Player;

/// Something that each game puts in its own words.
#[derive(Clone, Copy)]
pub enum Topic {
    Rules,
    /// What the mover may take, and how.
    HowToMove,
    /// What a turn allows, as a label.
    Allowance(u32),
    /// Why the game is over, if land is still free.
    End,
    /// The board's name, with its keys.
    Controls,
    /// Why a press took nothing.
    NoRoom,
    /// The land and what is free, for those who cannot see it.
    Board,
    /// What a verdict holds for.
    Scope,
    RuleOfThumb,
    /// A first hint, where the mirror move is the one to find.
    MirrorIdea,
    /// A first hint elsewhere.
    Idea,
    /// Why the first of these moves is worse than the second, other than by its size.
    Compare(Plot, Plot),
    /// First takes this middle.
    Middle(Plot),
    /// What is free beside the middle pairs up.
    Halves,
    /// First mirrors the last move with this one.
    Twin(Plot),
    NoMiddle,
    AskMiddle,
    NotMiddle(Plot),
    AskTwin(Plot),
    Worksheet,
}

pub const CREDIT: &str =
    "From Dennis Shasha's column “Fighting for Lava” (Communications of the ACM, April 2019).";
pub const PLAYERS: &str = "The number of players";
pub const MOVES_SO_FAR: &str = "The moves so far";
pub const RESULT: &str = "Result";
pub const SEARCHING: &str = "Searching…";
pub const MOVES_UNSOLVED: &str = "The moves are not solved exactly";
pub const ONLY_BEST_MARKED: &str = "Only the best moves are marked";
/// A table's caption, then its columns.
pub const MOVES_MADE: [&str; 3] = ["The latest moves", "Turn", "Took"];
pub const LEGAL_MOVES: [&str; 3] = ["Moves and what they lead to", "Move", "Guarantees"];

pub fn opening(takes_middle: bool) -> &'static str {
    if takes_middle { "Take the middle" } else { "The first move" }
}

pub fn middle_game(mirrors: bool) -> &'static str {
    if mirrors { "Mirror every move" } else { "Play it out" }
}

pub fn suggestion(is_hint: bool) -> &'static str {
    if is_hint { "hint" } else { "mirror" }
}

pub fn turn_of(index: usize, player: &str) -> String {
    format!("{}, {player}", index + 1)
}

pub fn can_force(land: &dyn Land, lead: i32) -> String {
    format!("can force {}", land.signed(lead))
}

/// What a search's value is worth to its player, as the object of a sentence.
pub fn outcome(land: &dyn Land, value: i32) -> String {
    match value {
        _ if land.values_are_leads() => lead(land, value),
        1.. => "a win".to_owned(),
        0 => "a draw".to_owned(),
        _ => "no win".to_owned(),
    }
}

fn lead(land: &dyn Land, cells: i32) -> String {
    let amount = land.amount(cells.abs());
    match cells {
        1.. => format!("a win by {amount}"),
        0 => "a draw".to_owned(),
        _ => format!("a loss by at most {amount}"),
    }
}

pub fn standing(land: &dyn Land) -> String {
    let Some((player, lead)) = land.leader() else {
        let level = if land.players() == 2 { "Level" } else { "Nobody leads" };
        return if land.is_over() { "A draw" } else { level }.to_owned();
    };
    let (player, lead) = (player_name(player), land.amount(lead));
    if land.is_over() {
        format!("{player} wins by {lead}")
    } else {
        format!("{player} leads by {lead}")
    }
}

/// What is proved, as a label.
pub fn proof(land: &dyn Land, study: &Study) -> String {
    match (forced(land, &study.found.values), land.guarantee()) {
        (Some(forced), _) => forced,
        (_, Some((player, cells))) if cells >= 0 => {
            format!("Mirroring gives {} {}", player_name(player), lead(land, cells))
        }
        _ => if study.done { "Not solved exactly" } else { SEARCHING }.to_owned(),
    }
}

/// Who can force what, given each player's value.
pub fn forced(land: &dyn Land, values: &[i32]) -> Option<String> {
    let (winner, two) = (winner(values), land.players() == 2);
    let value = *values.get(winner.unwrap_or(Player::FIRST).index())?;
    Some(match winner {
        Some(player) => format!("{} can force {}", player_name(player), outcome(land, value)),
        None => if two { "Perfect play is a draw" } else { "Nobody can force a win" }.to_owned(),
    })
}

/// Each player's name and amount, as a list.
pub fn each_player(land: &dyn Land, amount: &dyn Fn(Player) -> String) -> String {
    let item = |player| format!("{} {}", player_name(player), amount(player));
    listed(&Player::all(land.players()).map(item).collect::<Vec<_>>(), "and")
}

fn totals(land: &dyn Land) -> String {
    each_player(land, &|player| land.amount(land.totals()[player.index()] as i32))
}

pub fn description(land: &dyn Land, study: Option<&Study>) -> Sentence {
    let proof = study.map(|study| say!("{}.", proof(land, study))).unwrap_or_default();
    land.say(Topic::Board).then(say!("Totals: {}. {}.", totals(land), standing(land))).then(proof)
}

pub fn result(land: &dyn Land) -> Sentence {
    land.say(Topic::End).then(say!("*{}.* Totals: {}.", standing(land), totals(land)))
}

pub fn verdict(land: &dyn Land, found: &Findings) -> Sentence {
    if land.is_over() {
        return say!("The game is over.").then(result(land));
    }
    let mover = player_name(land.mover());
    let mut said = Sentence::default();
    if !found.exact {
        said = say!("This position is not solved exactly: it is beyond the search's budget.");
    }
    if let Some(forced) = forced(land, &found.values) {
        said = said.then(say!("{forced}."));
        if land.players() > 2 && land.values_are_leads() {
            let leads = each_player(land, &|player| land.signed(found.values[player.index()]));
            said =
                said.then(say!("The lead in km that each can force against all others: {leads}."));
        }
    } else if let Some((player, cells)) = land.guarantee() {
        let (player, lead) = (player_name(player), lead(land, cells));
        said = said.then(say!("It is proved that mirroring guarantees {player} {lead}."));
    }
    if !found.best.is_empty() {
        let best: Vec<_> = found.best.iter().map(|&plot| land.name(plot)).collect();
        said = said.then(say!("Best for {mover}: {}.", listed(&best, "or")));
    } else if found.exact {
        said = said.then(say!("{mover} has no winning move."));
    }
    said.then(land.say(Topic::Scope))
}

pub fn takes(land: &dyn Land, plot: Plot) -> Sentence {
    say!("{} takes *{}*.", player_name(land.mover()), land.name(plot))
}

fn grounds(land: &dyn Land, grounds: Grounds) -> Sentence {
    match grounds {
        Grounds::Solved(..0) if !land.values_are_leads() => {
            say!("No move forces a win, so this one leaves the fewest good replies found.")
        }
        Grounds::Solved(value @ ..0) => say!("That limits the loss to {}.", land.amount(-value)),
        Grounds::Solved(value) => say!("That guarantees {}.", outcome(land, value)),
        Grounds::SureMirror(cells) => {
            say!("This is not solved exactly, but mirroring guarantees {}.", lead(land, cells))
        }
        Grounds::Unsolved => say!("This is not solved exactly.").then(land.say(Topic::RuleOfThumb)),
        Grounds::Follows(Strategy::RuleOfThumb) => {
            say!("There is no mirror move.").then(land.say(Topic::RuleOfThumb))
        }
        Grounds::Follows(Strategy::Mirror) => say!("That is the mirror move."),
        Grounds::Follows(Strategy::Greedy) => say!("That is the most that this turn can take."),
        Grounds::Follows(Strategy::Random) => say!("It was picked at random."),
    }
}

pub fn choice(land: &dyn Land, plot: Plot, why: Grounds) -> Sentence {
    takes(land, plot).then(grounds(land, why))
}

pub fn hint(land: &dyn Land, plot: Plot, why: Grounds) -> Sentence {
    say!("Take *{}*.", land.name(plot)).then(grounds(land, why))
}

pub fn mistake(land: &dyn Land, plot: Plot, cost: i32, better: Plot, value: i32) -> Sentence {
    let played = land.name(plot);
    let loss = match value {
        _ if land.values_are_leads() => {
            say!("Taking {played} *costs {}* of lead.", land.amount(cost))
        }
        1.. => say!("Taking {played} *gives up the win*."),
        _ => say!("Taking {played} *gives up the draw*."),
    };
    let why = match land.sure_mirror() {
        Some((mirror, _)) if mirror == better => {
            say!("After that, what is free pairs up, and every move can be mirrored.")
        }
        _ if better.size > plot.size => {
            let more = land.amount((land.cells(better) - land.cells(plot)) as i32);
            say!("It takes {more} more now.").then(land.say(Topic::Compare(plot, better)))
        }
        _ => land.say(Topic::Compare(plot, better)),
    };
    loss.then(say!("Better was *{}*, for {}.", land.name(better), outcome(land, value))).then(why)
}

pub fn cursor(land: &dyn Land, plot: Plot, stuck: bool) -> Sentence {
    let stop = if stuck { say!("It can go no further.") } else { Sentence::default() };
    stop.then(say!("Enter takes *{}*.", land.name(plot)))
}

pub fn can_first_win() -> Sentence {
    say!("Can First be sure to win?")
}

pub fn who_wins(mover: Player) -> Sentence {
    say!("{} is to move. Who wins, and how?", player_name(mover))
}

/// One of the figure's own moves: whether it mirrors, and whether it is best.
pub fn replayed(land: &dyn Land, plot: Plot, study: &Study) -> Sentence {
    let mirror = match land.sure_mirror() {
        _ if land.follow(Strategy::Mirror) == Some(plot) => {
            grounds(land, Grounds::Follows(Strategy::Mirror))
        }
        Some((mirror, _)) => say!("That is not the mirror move, which is {}.", land.name(mirror)),
        None => say!("That is not a mirror move."),
    };
    let found = &study.found;
    let judgement = match advice::recommend(land, found) {
        _ if !study.done => say!("The search has yet to say whether it is best."),
        _ if found.best.contains(&plot) => say!("It is *a best move*."),
        (better, Grounds::Solved(value)) if !found.best.is_empty() => {
            say!("It is *not the best*: {} guarantees {}.", land.name(better), outcome(land, value))
        }
        _ if found.exact => say!("No move here forces a win."),
        _ => say!("Whether it is best is not solved exactly."),
    };
    takes(land, plot).then(mirror).then(judgement)
}

/// A move of the played-out game that is not First's mirror move.
pub fn played_on(land: &dyn Land, plot: Plot, why: Grounds) -> Sentence {
    let said = choice(land, plot, why);
    match land.guarantee() {
        Some((Player::FIRST, _)) if land.mover() != Player::FIRST => said.then(say!(
            "{} for now. The mirror image of that move is still free.",
            standing(&*land.after(plot))
        )),
        _ => said,
    }
}

pub fn ending(end: &dyn Land, skipped: usize, all_mirrored: bool) -> Sentence {
    let rest = match skipped {
        0 => Sentence::default(),
        _ => say!(
            "The game goes on to turn {}, with Second taking all it may.",
            count(end.made() as u64)
        ),
    };
    let why = if all_mirrored && end.made() > 1 {
        say!("Each of Second's moves has a twin, so the middle decides, whatever Second does.")
    } else {
        Sentence::default()
    };
    rest.then(result(end)).then(why)
}

pub fn key(end: &dyn Land) -> Sentence {
    let moves: Vec<_> = (0..end.made()).step_by(2).map(|at| end.name(end.plot(at))).collect();
    say!("First takes {}.", listed(&moves, "and")).then(result(end))
}

pub fn wrong_size(land: &dyn Land, plot: Plot, right: Plot) -> Sentence {
    let amount = |plot| land.amount(land.cells(plot) as i32);
    say!("That is {}, but the mirror strategy takes {} here.", amount(plot), amount(right))
}

pub fn wrong_twin(land: &dyn Land, plot: Plot) -> Sentence {
    say!(
        "That would mirror {}. The twin is as far from the middle as Second's move, on the other side.",
        land.name(land.twin(plot))
    )
}
