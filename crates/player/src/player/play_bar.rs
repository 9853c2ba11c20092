//! The controls of a game in progress: sides, aids, and undo.

use perfect_play_figure::session::Command;
use perfect_play_figure::{Figure, Hint};
use yew::prelude::*;

use super::{Controls, Message, View};
use crate::controls::{block, only_if, opponent_select, side_select};

impl View<'_> {
    pub(super) fn play_bar(&self, figure: &Figure) -> Html {
        let session = self.session;
        let Some(play) = session.play() else { return Html::default() };
        let sides = vec![
            side_select(figure, self.on_text(|side| Message::Run(Command::Set("side", side)))),
            opponent_select(
                figure,
                self.on_text(|name| Message::Run(Command::Set("opponent", name))),
            ),
        ];
        let hint = match play.hint {
            Hint::None => "Hint",
            Hint::Idea => "Show the move",
            Hint::Move => "Hide the hint",
        };
        let aids = vec![
            self.button(hint, Command::Hint).enabled(!play.is_over(session.step())).html(),
            self.button("Show all moves", Command::AllMoves(!play.all_moves))
                .pressed(play.all_moves)
                .html(),
            self.button("Proof", Command::Proof(!play.proof)).pressed(play.proof).html(),
        ];
        let history = vec![
            self.button("Undo", Command::Undo).enabled(session.turn_towards(-1).is_some()).html(),
            self.button("Redo", Command::Redo).enabled(session.turn_towards(1).is_some()).html(),
            self.button("New game", Command::Set("moves", String::new())).html(),
        ];
        let is_full = self.controls == Controls::Full;
        let groups = vec![
            block("div", "group", aids),
            block("div", "group", history),
            only_if(is_full, self.entry("Your move", "Type a move", "Move")),
            only_if(is_full, block("div", "group sides", sides)),
        ];
        block("div", if session.is_covered() { "play-bar covered" } else { "play-bar" }, groups)
    }
}
