//! What the `mirror` view says and asks.

use super::{Wording, moves, standing};
use crate::games::territory::rules::{Plot, Strategy};
use crate::games::territory::steps::advice::{self, Grounds};
use crate::games::territory::steps::mirror::{Beat, MirrorSteps};
use crate::games::territory::steps::study::Study;
use crate::{Chapter, Sentence};
use perfect_play_solver::Player;
use perfect_play_text::{all_of, labels, sentence, t};

pub fn chapters<L: Wording + Clone>(steps: &MirrorSteps<L>) -> Vec<Chapter> {
    let game = &steps.game;
    let opening = match game.given {
        0 if steps.has_halves => labels::TERRITORY_TAKE_MIDDLE,
        0 => labels::TERRITORY_FIRST_MOVE,
        _ => labels::TERRITORY_MOVES_SO_FAR,
    };
    let mut chapters = vec![Chapter { start: 0, title: opening }];
    if game.given.max(1) < game.shown() {
        let title = if game.grounds.contains(&Grounds::Follows(Strategy::Mirror)) {
            labels::TERRITORY_MIRROR_EVERY_MOVE
        } else {
            labels::TERRITORY_PLAY_OUT
        };
        chapters.push(Chapter { start: steps.step_of(game.given.max(1)), title });
    }
    chapters.push(Chapter { start: steps.last(), title: labels::TERRITORY_RESULT });
    chapters
}

/// The sentence of `step`.
pub fn tell<L: Wording + Clone>(steps: &MirrorSteps<L>, step: usize) -> Sentence {
    let (game, end) = (&steps.game, &steps.game.end);
    let index = match steps.beat(step) {
        Beat::Rules if game.middle().is_none() => return end.rules().then(end.no_middle()),
        Beat::Rules => {
            return end.rules().then(sentence!("territory-can-first-win", first = Player::FIRST));
        }
        Beat::Halves => return end.halves(),
        Beat::Result => return ending(end, game.shown(), game.is_all_mirrored()),
        Beat::Move(index) => index,
    };
    let (land, plot) = (game.after(index), game.plot(index));
    match index.checked_sub(game.given).map(|own| game.grounds[own]) {
        None => replayed(&land, plot, &steps.studies[index]),
        Some(Grounds::Follows(Strategy::Mirror)) if index == 0 => land.takes_middle(plot),
        Some(Grounds::Follows(Strategy::Mirror)) if index % 2 == 0 => land.takes_twin(plot),
        Some(grounds) => match land.guarantee() {
            Some((Player::FIRST, _)) if land.mover() != Player::FIRST => {
                let standing = standing::sentence(&land.after(plot));
                let image = sentence!("territory-image-is-free");
                moves::choice(&land, plot, grounds).then(standing).then(image)
            }
            _ => moves::choice(&land, plot, grounds),
        },
    }
}

/// One of the figure's own moves: whether it mirrors, and whether it is best.
fn replayed(land: &dyn Wording, plot: Plot, study: &Study) -> Sentence {
    let mirror = match land.sure_mirror() {
        _ if land.follow(Strategy::Mirror) == Some(plot) => sentence!("territory-mirror-move"),
        Some((mirror, _)) => sentence!("territory-not-the-mirror-move", plot = land.name(mirror)),
        None => sentence!("territory-not-a-mirror-move"),
    };
    let found = &study.found;
    let judgement = match advice::recommend(land, found) {
        _ if !study.done => sentence!("territory-unjudged"),
        _ if found.best.contains(&plot) => sentence!("territory-is-best"),
        (better, Grounds::Solved(value)) if !found.best.is_empty() => {
            sentence!("territory-is-not-best").then(moves::better_move(land, better, value))
        }
        _ if found.exact => sentence!("territory-none-wins"),
        _ => sentence!("territory-best-unknown"),
    };
    moves::takes(land, plot).then(mirror).then(judgement)
}

/// The result of a game whose first `shown` moves had a step each.
fn ending(end: &dyn Wording, shown: usize, is_all_mirrored: bool) -> Sentence {
    let (mut said, second) = (Sentence::default(), Player::SECOND);
    if shown < end.made() {
        said = sentence!("territory-skipped", turn = end.made(), second);
    }
    said = said.then(standing::result(end));
    if is_all_mirrored && end.made() > 1 {
        said = said.then(sentence!("territory-middle-decides", second));
    }
    said
}

/// What leads up to the question for the mirror move in `land`.
pub fn lead_in(land: &dyn Wording) -> Sentence {
    let (first, second) = (Player::FIRST, Player::SECOND);
    match land.made().checked_sub(1) {
        None => sentence!("territory-wants-to-copy", first, second),
        Some(last) => {
            sentence!("territory-took", player = second, plot = land.name(land.plot(last)))
        }
    }
}

/// That question itself.
pub fn question(land: &dyn Wording) -> Sentence {
    if land.made() == 0 { land.ask_middle() } else { sentence!("territory-ask-twin") }
}

/// Whether an answer with no number in it names the middle.
pub fn names_middle(answer: &str) -> bool {
    let (answer, words) = (answer.to_lowercase(), t!("territory-words-for-middle"));
    let is_named = words.split(',').any(|word| answer.contains(word.trim()));
    is_named && !answer.contains(|letter: char| letter.is_ascii_digit())
}

/// Why `plot` is not the mirror move, which is `right`.
pub fn wrong(land: &dyn Wording, plot: Plot, right: Plot) -> Sentence {
    let amount = |plot| land.amount(land.cells(plot) as i32);
    if plot.size != right.size {
        sentence!("territory-wrong-size", amount = amount(plot), right = amount(right))
    } else if land.made() == 0 {
        land.not_middle(plot)
    } else {
        sentence!(
            "territory-wrong-twin",
            plot = land.name(land.twin(plot)),
            second = Player::SECOND
        )
    }
}

/// The answer to the worksheet of a game that First mirrored throughout.
pub fn key(end: &dyn Wording) -> Sentence {
    let plots = all_of((0..end.made()).step_by(2).map(|index| end.name(end.plot(index))));
    sentence!("territory-key", first = Player::FIRST, plots).then(standing::result(end))
}
