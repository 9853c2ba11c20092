//! What the players are called.

use std::cell::RefCell;
use std::rc::Rc;

use fluent_bundle::FluentArgs;
use perfect_play_solver::Player;

use crate::catalog;
use crate::labels::{self, label};
use crate::scope::Scope;

thread_local! {
    static CURRENT: RefCell<Names> = RefCell::default();
}

/// What one figure calls its players. By default they are First, Second and so on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names(Kind);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    ByTurn,
    Given(Rc<[String]>),
    AgainstComputer {
        reader: Player,
        players: usize,
    },
}

impl Names {
    /// These names, in the order of the turns. A player with none keeps the default.
    pub fn given(names: &[String]) -> Self {
        Self(Kind::Given(names.into()))
    }

    /// You and Computer, in a game of `players`.
    pub fn against_computer(reader: Player, players: usize) -> Self {
        Self(Kind::AgainstComputer { reader, players })
    }

    /// Uses these names until the scope is dropped.
    pub fn enter(&self) -> Scope<Self> {
        Scope::enter(&CURRENT, self.clone())
    }
}

/// Whether `player` is the one that messages call "you".
pub fn is_reader(player: Player) -> bool {
    CURRENT.with_borrow(
        |names| matches!(names.0, Kind::AgainstComputer { reader, .. } if reader == player),
    )
}

/// What `player` is called now, for a label. A message takes the [`Player`] itself.
pub fn name_of(player: Player) -> String {
    let by_turn = || label(player_name(player));
    CURRENT.with_borrow(|names| match &names.0 {
        Kind::ByTurn => by_turn(),
        Kind::Given(names) => {
            let given = names.get(player.index()).filter(|name| !name.is_empty());
            given.cloned().unwrap_or_else(by_turn)
        }
        Kind::AgainstComputer { reader, .. } if *reader == player => label(labels::PLAYER_YOU),
        Kind::AgainstComputer { players: 2, .. } => label(labels::PLAYER_COMPUTER),
        Kind::AgainstComputer { reader, .. } => {
            let number = player.number() - u8::from(player > *reader);
            catalog::format(
                "player-one-computer",
                Some(&FluentArgs::from_iter([("number", number)])),
            )
        }
    })
}

/// A player's default name, in English.
pub fn player_name(player: Player) -> &'static str {
    const NAMES: [&str; Player::MOST] = [
        labels::PLAYER_1,
        labels::PLAYER_2,
        labels::PLAYER_3,
        labels::PLAYER_4,
        labels::PLAYER_5,
        labels::PLAYER_6,
    ];
    NAMES[player.index() % Player::MOST]
}
