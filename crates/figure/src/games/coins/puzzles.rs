//! The game's card and its puzzles.

use super::{draw, rules};
use crate::{Game, Player, Rung, Showcase, SplitMix64};
use perfect_play_solver::coins::{Position, Row, Strategy, Table};
use perfect_play_text::labels;

pub const fn showcase(game: &'static Game) -> Showcase {
    Showcase {
        game,
        tab: labels::COINS_TAB,
        tagline: labels::COINS_TAGLINE,
        emblem: draw::emblem::scene,
        ladder: LADDER,
        daily,
        annex: None,
    }
}

const LADDER: &[Rung] = &[
    rung(labels::COINS_RUNG_1, labels::COINS_IDEA_1, "coins?row=5,2,3"),
    rung(labels::COINS_RUNG_2, labels::COINS_IDEA_2, "coins?row=3,8,2,4"),
    rung(labels::COINS_RUNG_3, labels::COINS_IDEA_3, "coins?row=2,1,9,4"),
    rung(labels::COINS_RUNG_4, labels::COINS_IDEA_4, "coins?row=3,6,4,0,2"),
    rung(labels::COINS_RUNG_5, labels::COINS_IDEA_5, "coins?row=2,3,6,4,9,6"),
    rung(labels::COINS_RUNG_6, labels::COINS_IDEA_6, "coins?row=2,3,5,3,7,5"),
    open_rung(labels::COINS_RUNG_7, labels::COINS_IDEA_7, "coins?row=5,9,5,1,8,8,3"),
    open_rung(labels::COINS_RUNG_8, labels::COINS_IDEA_8, "coins?row=5,9,1,3,2"),
    rung(labels::COINS_RUNG_9, labels::COINS_IDEA_9, "coins?row=6,11,5,12,11,7,10,5"),
    rung(labels::COINS_RUNG_10, labels::COINS_IDEA_10, "coins?row=10,4,6,1,2,9,5,9"),
    open_rung(labels::COINS_RUNG_11, labels::COINS_IDEA_11, "coins?row=5,6,11,4,13,1,5,14,7"),
    rung(labels::COINS_RUNG_12, labels::COINS_IDEA_12, "coins?row=9,18,2,8,17,6,20,20,13,7,11,13"),
];

const fn rung(title: &'static str, idea: &'static str, figure: &'static str) -> Rung {
    Rung { title, idea, figure, asks_who_starts: false }
}

/// A rung on which the person chooses who starts.
const fn open_rung(title: &'static str, idea: &'static str, figure: &'static str) -> Rung {
    Rung { title, idea, figure, asks_who_starts: true }
}

/// Draws rows of 7 or 8 coins until the first player can win one, but loses it by greed.
fn daily(random: &mut SplitMix64) -> String {
    loop {
        let Ok(row) = Row::random(7 + random.below(2) as usize, random.next_u64()) else {
            continue;
        };
        let table = Table::new(row);
        let winners = [Strategy::Perfect, Strategy::Greedy].map(|first| winner(&table, first));
        if winners == [Some(Player::FIRST), Some(Player::SECOND)] {
            return format!("coins?row={}", rules::written(table.row().values()));
        }
    }
}

/// Who wins when the first player keeps to `first`, and the second never slips.
fn winner(table: &Table, first: Strategy) -> Option<Player> {
    let mut position = Position::start(table.row());
    for strategy in [first, Strategy::Perfect].into_iter().cycle().take(table.row().count()) {
        position = position.play(table.row(), strategy.choose(table, position)?).ok()?;
    }
    table.winner(position)
}
