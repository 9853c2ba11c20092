//! Everything that the lava lease says.

use super::land::Segment;
use crate::games::territory::{Land, Plot, Topic, example};
use crate::number::{decimal, km};
use crate::{Error, Example, Field, Sentence, error, listed, player_name, quote, say};
use perfect_play_solver::Player;
use perfect_play_solver::lava::{Lease, MoveError, endgame};

pub const TITLE: &str = "Lava lease";
pub const LENGTH: Field = Field::text("length", "Length", "in km, such as 13").in_unit("km");
pub const GRID: Field = Field::text("grid", "Grid", "km between stakes, such as 0.5").in_unit("km");
pub const THE_LENGTH: &str = "The length";
pub const THE_GRID: &str = "The grid";
pub const LENGTH_AXIS: &str = "length, km";
pub const PLAYERS_AXIS: &str = "players";
pub const MORE_PLAYERS: &str = "More players";

pub const EXAMPLES: &[Example] = &[
    example("Question 2: take the middle, then mirror", "lava?length=13"),
    example(
        "Warm-up: starting at the end loses",
        "lava?length=5&grid=1&moves=0-1,2-4&opponent=perfect",
    ),
    example("Question 1: starting in the middle wins", "lava?length=5&grid=1&moves=2-3,0-2,3-5"),
    example("The mirror is safe, but not always best", "lava?length=7&moves=3-4,0.5-2.5,4.5-6.5"),
    example("Whole-km stakes can leave no middle km", "lava?length=6&grid=1&opponent=perfect"),
    example("1,000 km: the mirror needs no search", "lava?length=1000"),
    example("Play: try to beat the perfect opponent", "lava?length=7&view=play"),
    example("Three players: Second can force a win", "lava?length=4&grid=1&players=3&side=2"),
    example("Watch three perfect players", "lava?length=12&grid=1&players=3&side=none"),
    example("Atlas: can First win by more than 1 km?", "lava?length=13&view=atlas"),
    example("Atlas: can a later player win?", "lava?length=13&grid=1&players=3&view=atlas&step=2"),
];

pub fn bad_length(text: &str) -> Error {
    error!("The length must be more than 0 and at most 1,000 km, and {} is not.", quote(text))
}

pub fn bad_grid(text: &str) -> Error {
    error!("The grid must divide 1 km evenly, as 1, 0.5 or 0.1 do, and {} does not.", quote(text))
}

pub fn length_off_grid(text: &str, grid: u32) -> Error {
    let grid = km(grid.into());
    error!("The length {} is not on the {grid} km grid. Change or clear the grid.", quote(text))
}

pub fn not_a_lease(text: &str) -> Error {
    error!("{} is not a lease. Write its two stakes in km, such as 2-3.5.", quote(text))
}

pub fn stake_off_grid(text: &str, grid: u32) -> Error {
    error!("{} has a stake that is not on the {} km grid.", quote(text), km(grid.into()))
}

pub fn illegal(segment: &Segment, text: &str, cause: MoveError) -> Error {
    let (text, turn) = (quote(text), segment.0.turn());
    match cause {
        MoveError::Empty => error!("{text} must end to the right of its start."),
        MoveError::TooLong { .. } => {
            error!("{text} is too long: turn {turn} may take up to {turn} km.")
        }
        MoveError::Overlaps { lease, owner } => {
            error!(
                "{text} overlaps {}, which {} holds.",
                section(segment, lease),
                player_name(owner)
            )
        }
        MoveError::OffSegment | MoveError::GameOver => {
            error!("{text} is not on free land between km 0 and {}.", segment.km(segment.extent()))
        }
    }
}

pub fn section(segment: &Segment, lease: Lease) -> String {
    format!("km {} to {}", segment.km(lease.from), segment.km(lease.to))
}

pub fn turn(turn: usize) -> String {
    format!("turn {turn}")
}

pub fn free(length: &str) -> String {
    format!("{length} km free")
}

pub fn mirror_line(segment: &Segment) -> String {
    format!("mirror line, km {}", halfway(segment, 0))
}

pub fn legend(is_complete: bool) -> &'static str {
    if is_complete {
        "Each lease's final lead; longer ones stand higher"
    } else {
        "Final leads of the longest leases only"
    }
}

pub fn option(section: &str, outcome: &str) -> String {
    format!("{section}: {outcome}")
}

pub fn offer(length: &str, grid: Option<u32>) -> String {
    match grid {
        Some(grid) => format!("Use the {} km grid", km(grid.into())),
        None => format!("Use {length} km"),
    }
}

/// The km mark that lies half of `metres` past the centre. It may be half a metre.
fn halfway(segment: &Segment, metres: i64) -> String {
    decimal((i64::from(segment.extent() * segment.grid()) + metres) * 5, 4)
}

pub fn on(segment: &Segment, topic: Topic) -> Sentence {
    let (land, position): (&dyn Land, _) = (segment, &segment.0);
    let (turn, length, grid) = (position.turn(), segment.km(land.extent()), segment.km(1));
    let amount = |cells: u32| land.amount(cells as i32);
    let gaps_after = |plot: Plot| {
        let mut next = Segment(position.clone());
        next.take(plot);
        let longest = endgame::lengths(&next.0).into_iter().take(4);
        listed(&longest.map(|cells| segment.km(cells as u32)).collect::<Vec<_>>(), "and")
    };
    match topic {
        Topic::Rules => say!(
            "Players take turns to lease one free section of {length} km of lava: up to 1 km, \
             then up to 2, then 3, and so on. The most km wins."
        ),
        Topic::HowToMove => {
            say!("{} may take up to {turn} km: drag along free land.", player_name(land.mover()))
        }
        Topic::Allowance(turn) => say!("turn {turn} may take up to {turn} km"),
        Topic::Controls => say!(
            "The segment. Left and right move your lease, up and down resize it, Enter takes it."
        ),
        Topic::NoRoom => say!("That land is leased already. Start on a free section."),
        Topic::Board => {
            let gaps: Vec<_> = position.gaps().iter().map(|&gap| section(segment, gap)).collect();
            let free = if gaps.is_empty() { "nothing".to_owned() } else { listed(&gaps, "and") };
            say!("A segment of {length} km, with stakes every {grid} km. Free: {free}.")
        }
        Topic::Scope => say!("Stakes stand on the {grid} km grid."),
        Topic::RuleOfThumb => {
            say!("Rule of thumb: as much as allowed, from the middle of the longest gap.")
        }
        Topic::MirrorIdea => {
            say!("Can you leave *two sides that look alike*? Then you can copy every lease.")
        }
        Topic::Idea | Topic::Compare(..) if endgame::applies(position) => say!(
            "The allowance now covers every gap, so it is best to take *the longest gap whole*."
        ),
        Topic::Idea => say!(
            "Look at *the gaps that you would leave*: the next turn may take {} km from one. \
             Can you take a lot, and leave only short gaps, or equal ones?",
            turn + 1
        ),
        Topic::Compare(played, better) if better.size <= played.size => say!(
            "The longest gaps that it leaves are {} km, instead of {} km.",
            gaps_after(better),
            gaps_after(played)
        ),
        Topic::Compare(..) | Topic::End => Sentence::default(),
        Topic::Middle(plot) if plot.size == land.extent() => {
            say!("Turn 1 may take up to 1 km, so First takes *the whole segment*.")
        }
        Topic::Middle(plot) => say!(
            "First takes *the middle km*, {}, and is 1 km ahead. The plan is to keep that lead.",
            land.name(plot)
        ),
        Topic::Halves => say!(
            "*The two sides are alike*, {} each, and no lease can cross the middle. So whatever \
             Second takes on one side is still free on the other.",
            amount(land.plot(0).x)
        ),
        Topic::Twin(plot) => say!(
            "Second took {}. Its reflection, *{}*, must be free, because the two sides were alike \
             before that move, and turn {turn} allows more. First takes it.",
            land.name(land.twin(plot)),
            land.name(plot)
        ),
        Topic::NoMiddle => say!(
            "Here *the middle km*, {} to {}, *is off the grid*, so First cannot mirror.",
            halfway(segment, -1000),
            halfway(segment, 1000)
        ),
        Topic::AskMiddle => {
            say!("First wants to copy every move of Second. *Which km* comes first?")
        }
        Topic::NotMiddle(plot) => say!(
            "That leaves {} on the left and {} on the right. To copy moves, the two must be alike.",
            amount(plot.x),
            amount(land.twin(plot).x)
        ),
        Topic::AskTwin(plot) => say!(
            "Second took {}. *Where does the mirror move go?* Draw it, or type it like 2-3.",
            land.name(plot)
        ),
        Topic::Worksheet => say!(
            "Second's leases on {length} km are shown. First played the mirror strategy: draw \
             First's leases with their turns, and fill in both totals."
        ),
    }
}

pub fn atlas_title(of_leads: bool, players: u32, grid: &str) -> String {
    match players {
        _ if !of_leads => format!("Who can force a win, on the {grid} km grid"),
        2 => format!("First's sure lead in km, on the {grid} km grid"),
        _ => format!("Each one's sure lead in km, on the {grid} km grid"),
    }
}

pub fn atlas_point(length: &str, players: u32) -> String {
    format!("{length} km with {players} players")
}

pub fn atlas_question(players: u32) -> Sentence {
    let question = match players {
        2 => say!("Mirroring from the middle km wins by 1 km. *Can First ever force more?*"),
        _ => say!(
            "*What lead can each of {players} players force*, against all the others together?"
        ),
    };
    question.then(say!("To find out, we search one length after another to the end."))
}

pub fn atlas_leads(players: u32, reach: &str, most: &str) -> Sentence {
    say!(
        "With {players} players, at the lengths shown up to {reach} km, the largest lead that \
         anyone can force is *{most} km*. That is exact, but proves nothing for other games."
    )
}

pub fn atlas_upsets(grid: &str, first: Option<(String, Player)>, count: usize) -> Sentence {
    say!("Can anyone but First force a win, against all the others?").then(match first {
        None => say!("*Not in any game shown*, on the {grid} km grid."),
        Some((game, winner)) => say!(
            "*Yes*, on the {grid} km grid: {} can, on {game}. Games like that on this map: {count}.",
            player_name(winner)
        ),
    })
}
