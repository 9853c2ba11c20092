//! A student against their own program.

use gloo_timers::future::TimeoutFuture;
use perfect_play_figure::session::{Command, Options};
use perfect_play_figure::{Error, Figure, Player as Side};
use perfect_play_player::host::Host;
use perfect_play_player::player::{
    Controls, Layout, Look, Order, Parts, Player, Remote, Report, Setting, Start,
};
use perfect_play_player::same::Same;
use perfect_play_player::ui::{Button, Kind, SentenceText};
use perfect_play_solver::nim::{Move, Position, Rules};
use perfect_play_text::t;
use yew::prelude::*;

use super::turn::{Blunder, Turn, written};
use crate::write::fault::Fault;
use crate::write::sandbox::Sandbox;
use crate::write::task::{Game, joined};

/// Time to see one's own move land.
const PAUSE_MS: u32 = 700;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub source: AttrValue,
    pub piles: Vec<u64>,
    pub dark: bool,
    pub host: Host,
    pub on_fault: Callback<Fault>,
}

pub enum Message {
    /// These moves have been made.
    Moved(Vec<String>),
    /// The program's answer to the question of this number.
    Answered(usize, Result<Turn, Fault>),
    /// A new game, with the program on this side.
    Begin(Side),
}

pub struct Duel {
    side: Side,
    start: Option<Same<Start>>,
    remote: Remote,
    layout: Layout,
    /// The moves on show. There are none until the player has reported.
    moves: Option<Vec<String>>,
    /// Counts the positions, so that an answer to an earlier one is dropped.
    question: usize,
    is_thinking: bool,
    blunder: Option<Blunder>,
}

impl Component for Duel {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self {
            side: Side::SECOND,
            start: start(&context.props().piles, Side::SECOND).ok(),
            remote: Remote::default(),
            layout: Layout::new(board_and_sentence),
            moves: None,
            question: 0,
            is_thinking: false,
            blunder: None,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Moved(moves) if self.moves.as_ref() != Some(&moves) => {
                let position = position_after(&props.piles, &moves);
                let position = position.filter(|now| !now.is_over() && now.mover() == self.side);
                (self.moves, self.is_thinking) = (Some(moves), position.is_some());
                self.question += 1;
                if let Some(position) = position {
                    let (question, source) = (self.question, props.source.clone());
                    context.link().send_future(async move {
                        Message::Answered(question, think(&source, &position).await)
                    });
                }
            }
            Message::Answered(question, answer) if question == self.question => match answer {
                Ok(turn) => {
                    self.blunder = self.blunder.take().or(turn.blunder);
                    self.remote.run(Command::Choose(written(turn.played)));
                    self.remote.send(Order::Focus);
                }
                Err(fault) => props.on_fault.emit(fault),
            },
            Message::Begin(side) => {
                (self.side, self.start) = (side, start(&props.piles, side).ok());
                (self.moves, self.blunder) = (None, None);
                self.question += 1;
            }
            _ => return false,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let look = Look { dark: props.dark, controls: Controls::None, setting: Setting::Embed };
        let is_over = self.moves.as_ref().and_then(|moves| position_after(&props.piles, moves));
        // Until the end, pointing at a blunder would be a hint.
        let blunder = self.blunder.as_ref().filter(|_| is_over.is_some_and(|now| now.is_over()));
        let table = blunder.and_then(|blunder| blunder.figure().ok());
        html! {
            <>
                <div class="duel" inert={self.is_thinking}>
                    if let Some(start) = &self.start {
                        <Player
                            start={start.clone()} {look} host={props.host.clone()}
                            remote={self.remote.clone()} layout={self.layout.clone()}
                            on_report={link.callback(|report: Report| Message::Moved(report.moves))}
                        />
                    }
                </div>
                if let Some(blunder) = blunder {
                    <p><SentenceText sentence={blunder.sentence()} /></p>
                }
                <p class="actions">
                    <Button label={t!("write-you-start")} onclick={link.callback(|_| Message::Begin(Side::SECOND))} />
                    <Button label={t!("write-it-starts")} onclick={link.callback(|_| Message::Begin(Side::FIRST))} />
                    if let Some(table) = table {
                        <a class={Kind::Quiet.class()} href={format!("#{table}")}>{ t!("write-show-blunder") }</a>
                    }
                </p>
            </>
        }
    }
}

fn board_and_sentence(parts: Parts) -> Html {
    html! {
        <>
            { parts.board }
            <div class="headline">
                <p class="verdict" role="status"><SentenceText sentence={parts.session.sentence()} /></p>
                if let Some(confirm) = parts.confirm { { confirm } }
            </div>
        </>
    }
}

/// To the figure both sides are people, and the program's moves are made for it.
fn start(piles: &[u64], side: Side) -> Result<Same<Start>, Error> {
    let mut names = [t!("write-name-program"), t!("write-name-person")];
    names.rotate_left(side.index());
    let game = format!("nim?piles={}&view=play&opponent=human&help=none", joined(piles, ","));
    let figure = game.parse::<Figure>()?.with("names", &names.join(","))?;
    Ok(Same::new(Start { figure, options: Options::default(), autoplay: false }))
}

fn position_after(piles: &[u64], moves: &[String]) -> Option<Position> {
    moves.iter().try_fold(Position::new(piles.to_vec(), Rules::default()).ok()?, |now, played| {
        let (place, take) = played.split_once(':')?;
        now.play(Move { pile: place.parse::<usize>().ok()? - 1, take: take.parse().ok()? }).ok()
    })
}

async fn think(source: &str, position: &Position) -> Result<Turn, Fault> {
    TimeoutFuture::new(PAUSE_MS).await;
    Turn::ask(&Sandbox::start(Game::Nim, source).await?, position, &mut Vec::new()).await
}
