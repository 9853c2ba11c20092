//! Everything that squares says.

use super::land::Rectangle;
use super::read;
use crate::games::territory::{Land, Plot, Topic, example};
use crate::{Error, Example, Field, Sentence, error, player_name, quote, say};
use perfect_play_solver::squares::MoveError;

pub const TITLE: &str = "Squares";
pub const SIZE: Field = Field::text("size", "Size", "width x height, such as 7x5");
pub const SIDES: Field = Field::choice(
    "sides",
    "Sides",
    &[(read::SIDES[0], "Exactly the turn"), (read::SIDES[1], "Up to the turn")],
);
pub const THE_WIDTH: &str = "The width";
pub const THE_HEIGHT: &str = "The height";
pub const SHADED: &str = "Shaded: room for the next turn's square";
pub const WIDTH_AXIS: &str = "width, km";
pub const HEIGHT_AXIS: &str = "height, km";

pub const EXAMPLES: &[Example] = &[
    example("Place the last square: First can win 7×5", "squares?size=7x5"),
    example("Second can win 8×8, whatever First does", "squares?size=8x8&side=2"),
    example("Watch perfect play on 6×6", "squares?size=6x6&side=none"),
    example("Watch three players: Third wins 7×6", "squares?size=7x6&players=3&side=none"),
    example(
        "Take the centre, then answer with half-turns",
        "squares?size=7x5&sides=up-to&view=mirror",
    ),
    example(
        "Even sides leave no centre square",
        "squares?size=4x2&sides=up-to&view=mirror&opponent=perfect",
    ),
    example("Play with any side up to the turn", "squares?size=5x3&sides=up-to"),
    example("Atlas: who wins each rectangle", "squares?size=7x5&view=atlas"),
];

pub fn not_a_size(text: &str) -> Error {
    error!("The size must be a width and a height, such as 7x5, and {} is not.", quote(text))
}

pub fn up_to_needs_two(players: usize) -> Error {
    error!("Sides “up-to” need two players, not {players}. Choose two players or exact sides.")
}

pub fn not_a_square(text: &str, up_to: bool) -> Error {
    let form = if up_to { "X:Y:SIDE, such as 2:0:1" } else { "X:Y, such as 2:0" };
    error!("{} is not a square. Write its top left corner, from 0, as {form}.", quote(text))
}

pub fn illegal(rectangle: &Rectangle, text: &str, cause: MoveError) -> Error {
    let text = quote(text);
    match cause {
        MoveError::WrongSide { turn } => {
            error!("{text} has the wrong side: {}.", allowance(rectangle, turn))
        }
        MoveError::Overlaps { square: taken, owner } => {
            error!("{text} overlaps {}, which {} holds.", square(taken.into()), player_name(owner))
        }
        MoveError::OffBoard | MoveError::GameOver => {
            error!("{text} does not fit in the {} rectangle.", size(rectangle))
        }
    }
}

pub fn square(Plot { x, y, size }: Plot) -> String {
    format!("the {size}×{size} at {x}:{y}")
}

pub fn offer(width: u32, height: u32) -> String {
    format!("Use odd sides: {width}×{height}")
}

pub fn legend(up_to: bool) -> &'static str {
    if up_to {
        "Win, draw or loss for each side from that corner"
    } else {
        "Ticks: the top left corners that force a win"
    }
}

pub fn by(width: u32, height: u32) -> String {
    format!("{width}×{height}")
}

fn size(rectangle: &Rectangle) -> String {
    by(rectangle.0.width(), rectangle.0.height())
}

fn allowance(rectangle: &Rectangle, turn: u32) -> String {
    if rectangle.is_up_to() {
        format!("turn {turn} may place up to {turn}×{turn}")
    } else {
        format!("turn {turn} must place {turn}×{turn}")
    }
}

pub fn on(rectangle: &Rectangle, topic: Topic) -> Sentence {
    let (land, position): (&dyn Land, _) = (rectangle, &rectangle.0);
    let (turn, size, up_to) = (position.turn(), size(rectangle), rectangle.is_up_to());
    let (mover, next) = (player_name(land.mover()), turn + 1);
    let after = |plot: Plot| {
        let mut after = Rectangle(position.clone());
        after.take(plot);
        after
    };
    match topic {
        Topic::Rules if up_to => say!(
            "Players take turns to lease a free square of the {size} rectangle: 1×1, then up to \
             2×2, up to 3×3, and so on. The most area wins."
        ),
        Topic::Rules => say!(
            "Players take turns to lease a free square of the {size} rectangle: 1×1, then 2×2, \
             then 3×3, until one does not fit. The most area wins."
        ),
        Topic::HowToMove if up_to => say!("{mover} may place up to {turn}×{turn}: tap or drag."),
        Topic::HowToMove => say!("{mover} must place a {turn}×{turn} square."),
        Topic::Allowance(turn) => say!("{}", allowance(rectangle, turn)),
        Topic::End if up_to => Sentence::default(),
        Topic::End => say!("No {turn}×{turn} fits."),
        Topic::Controls if up_to => say!(
            "The rectangle. Arrows move your square, Shift and arrows resize it, Enter takes it."
        ),
        Topic::Controls => say!("The rectangle. Arrows move your square, Enter takes it."),
        Topic::NoRoom => say!("This turn's square does not fit there. Try where more is free."),
        Topic::Board => say!(
            "A {size} rectangle with {} free. Corners are column:row, from 0:0 at the top left.",
            land.amount(position.free() as i32)
        ),
        Topic::Scope => say!("Corners stand on whole km."),
        Topic::RuleOfThumb => {
            say!("Rule of thumb: the largest square, as near the centre as it fits.")
        }
        Topic::MirrorIdea => say!(
            "Can you leave land that *looks the same upside down*? Then you can copy every square."
        ),
        Topic::Idea if up_to && rectangle.places(next).is_empty() => {
            say!(
                "No larger square than this turn's fits any more. *What is the largest* that each move leaves?"
            )
        }
        Topic::Idea if up_to => say!(
            "Take much now, but mind what you leave: the next turn may place up to {next}×{next}. \
             Can you *break up the room* for it?"
        ),
        Topic::Idea if rectangle.places(next).is_empty() => {
            say!(
                "No {next}×{next} fits any more, so this square is the last, and *whoever places last wins*."
            )
        }
        Topic::Idea => say!(
            "Each square is larger than the last, so *whoever places last wins*. Can you block \
             the next player's {next}×{next}, or keep room for your own next square?"
        ),
        Topic::Compare(played, better) => {
            // A side that fits after only one of the two tells them apart best.
            let (played, better) = (after(played), after(better));
            let counts = |side| (better.places(side).len(), played.places(side).len());
            let fits_differ = |&side: &u32| (counts(side).0 == 0) != (counts(side).1 == 0);
            let mut sides = if up_to { 2..next + 1 } else { next..next + 4 };
            let side = sides.find(fits_differ).unwrap_or(next);
            let (then, now) = counts(side);
            let rule = if up_to { Sentence::default() } else { say!("Whoever places last wins.") };
            if then == now {
                return rule;
            }
            rule.then(say!("Places that it leaves for a {side}×{side}: {then}, instead of {now}."))
        }
        Topic::Middle(plot) => say!(
            "First takes *the centre square*, {}:{}, and is 1 km² ahead. The plan is to keep that lead.",
            plot.x,
            plot.y
        ),
        Topic::Halves => say!(
            "*A half-turn about the centre pairs up the free cells.* A square that held both cells \
             of a pair would cover the centre between them, so no square can overlap its own half-turn."
        ),
        Topic::Twin(plot) => say!(
            "Second took {}. Its half-turn, *{}*, must be free, because the free cells were paired \
             before that move, and turn {turn} allows more. First takes it.",
            square(land.twin(plot)),
            square(plot)
        ),
        Topic::NoMiddle => say!("A side is even, so *there is no centre square*."),
        Topic::AskMiddle => say!(
            "First wants to copy every move of Second. *Which square* comes first? Pick it, or type X:Y:SIDE."
        ),
        Topic::NotMiddle(plot) => say!(
            "Then Second could take {}, and its half-turn would be taken already.",
            square(land.twin(plot))
        ),
        Topic::AskTwin(plot) => say!(
            "Second took {}. *Where does the mirror move go?* Pick it, or type X:Y:SIDE.",
            square(plot)
        ),
        Topic::Worksheet => say!(
            "Second's squares are shown. First took the centre and answered each with its \
             half-turn: draw First's squares, and fill in both totals."
        ),
    }
}

pub fn atlas_title(players: usize) -> String {
    format!("Who can force a win, with {players} players")
}

pub fn atlas_question(up_to: bool) -> Sentence {
    let sides = if up_to { "any side up to t" } else { "side exactly t" };
    say!(
        "Turn t places a square of {sides}. *Who can force a win in each rectangle?* To find \
         out, we search one after another to the end."
    )
}

pub fn atlas_finding(reach: u32, wins: &str) -> Sentence {
    say!(
        "Forced wins among the {} rectangles up to {reach}×{reach}: *{wins}*. That is computed \
         exactly, on whole km; it proves nothing for larger ones.",
        reach * reach
    )
}
