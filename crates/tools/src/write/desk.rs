//! The code on one side, and what came of running it on the other.

use futures_util::future::{AbortHandle, abortable};
use perfect_play_figure::{Error, GAMES};
use perfect_play_player::host::Host;
use perfect_play_player::same::Same;
use perfect_play_player::ui::{Alert, Button, Icon, Kind, Select, TextField};
use perfect_play_text::{label, t};
use perfect_play_web::{Address, arrive};
use yew::prelude::*;

use super::coins::{self, Findings};
use super::drafts::Drafts;
use super::editor::Editor;
use super::fault::Fault;
use super::nim::{Duel, Matches, MatchesView};
use super::task::{Game, Task, joined};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The figure string in the address.
    pub figure: AttrValue,
    pub dark: bool,
    pub host: Host,
}

pub enum Message {
    Edited(String),
    Starter(String),
    ResetOrUndo,
    /// What was typed for the coins or piles.
    Typed(String),
    Run,
    RunOn(Vec<i64>),
    Duel,
    Done(Outcome),
}

pub enum Outcome {
    Nothing,
    Running,
    Failed(Fault),
    Coins(Box<Findings>),
    Nim(Same<Matches>),
    /// A game against this code.
    Duel(AttrValue),
}

pub struct Desk {
    task: Task,
    /// Why the typed coins or piles were refused.
    refusal: Option<Error>,
    /// Why those of the address were.
    notice: Option<Error>,
    drafts: Drafts,
    outcome: Outcome,
    /// Stops the code that is running.
    running: Option<AbortHandle>,
    /// Counts the outcomes, so that each duel starts afresh.
    run: usize,
    /// Whether the code has changed since it ran, so that its line numbers no longer hold.
    is_edited: bool,
    heading: NodeRef,
}

impl Component for Desk {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (task, notice) = Task::read(&context.props().figure);
        Self {
            drafts: Drafts::open(task.game),
            task,
            refusal: None,
            notice,
            running: None,
            outcome: Outcome::Nothing,
            run: 0,
            is_edited: false,
            heading: NodeRef::default(),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Edited(text) => {
                self.drafts.write(text);
                self.is_edited = true;
            }
            Message::Starter(name) => {
                self.drafts.choose(&name);
                self.show(Outcome::Nothing);
            }
            Message::ResetOrUndo => {
                self.drafts.reset_or_undo();
                self.show(Outcome::Nothing);
            }
            Message::Typed(text) => match self.task.with(&text) {
                Ok(task) => self.take_up(task),
                Err(refusal) => self.refusal = Some(refusal),
            },
            Message::Run | Message::Duel if self.refusal.is_some() => return false,
            Message::Run => self.start(context),
            Message::RunOn(values) => {
                self.take_up(Task { values, ..self.task });
                self.start(context);
            }
            Message::Duel => self.show(Outcome::Duel(self.drafts.text().to_owned().into())),
            Message::Done(outcome) => self.outcome = outcome,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, game) = (context.link(), self.task.game);
        let tab = |other: Game| {
            let title =
                GAMES.iter().find(|known| known.name == other.name()).map(|known| known.title);
            html! {
                <a href={format!("#/write/{}", other.name())} aria-current={(other == game).then_some("page")}>
                    { title.map(label) }
                </a>
            }
        };
        html! {
            <div class="write">
                <div class="write-head">
                    <h1 ref={&self.heading}>{ t!("write-title") }</h1>
                    <nav class="segments" aria-label={t!("write-games")}>{ for Game::ALL.map(tab) }</nav>
                    <TextField
                        label={if game == Game::Coins { t!("write-coins") } else { t!("write-piles") }}
                        value={joined(&self.task.values, " ")} invalid={self.refusal.is_some()}
                        on_commit={link.callback(Message::Typed)}
                    />
                    if let Some(refusal) = self.refusal.as_ref().or(self.notice.as_ref()) {
                        <Alert message={refusal.to_string()} />
                    }
                </div>
                { self.code(context) }
                <section class="write-result" aria-label={t!("write-result")}>
                    { self.result(context) }
                    if let log @ [_, ..] = self.log() {
                        <pre class="log" tabindex="0" role="log" aria-label={t!("write-log")}>{ log.join("\n") }</pre>
                    }
                </section>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        self.heading.cast().filter(|_| first_render).inspect(arrive);
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.show(Outcome::Nothing);
    }
}

impl Desk {
    fn show(&mut self, outcome: Outcome) {
        self.running.take().inspect(AbortHandle::abort);
        (self.outcome, self.is_edited, self.notice) = (outcome, false, None);
        self.run += 1;
    }

    fn take_up(&mut self, task: Task) {
        Address::replace(&format!("/write/{}", task.figure()));
        (self.task, self.refusal) = (task, None);
        self.show(Outcome::Nothing);
    }

    fn start(&mut self, context: &Context<Self>) {
        self.show(Outcome::Running);
        let (task, source, piles) =
            (self.task.clone(), self.drafts.text().to_owned(), self.piles());
        let (run, handle) = abortable(async move {
            let outcome = match task.game {
                Game::Coins => {
                    Findings::of(&source, task.values).await.map(Box::new).map(Outcome::Coins)
                }
                Game::Nim => Matches::of(&source, piles).await.map(Same::new).map(Outcome::Nim),
            };
            Message::Done(outcome.unwrap_or_else(Outcome::Failed))
        });
        self.running = Some(handle);
        context.link().send_future_batch(async { run.await.ok() });
    }

    fn piles(&self) -> Vec<u64> {
        self.task.values.iter().map(|pile| pile.unsigned_abs()).collect()
    }

    fn fault(&self) -> Option<&Fault> {
        match &self.outcome {
            Outcome::Failed(fault) => Some(fault),
            Outcome::Coins(findings) => findings.fault(),
            Outcome::Nim(matches) => matches.fault.as_ref(),
            _ => None,
        }
    }

    fn log(&self) -> &[String] {
        match (self.fault(), &self.outcome) {
            (Some(fault), _) if !fault.log.is_empty() => &fault.log,
            (_, Outcome::Coins(findings)) => &findings.log,
            (_, Outcome::Nim(matches)) => &matches.log,
            _ => &[],
        }
    }

    fn code(&self, context: &Context<Self>) -> Html {
        let (link, drafts, game) = (context.link(), &self.drafts, self.task.game);
        html! {
            <div class="write-code">
                <Select
                    label={t!("write-start-from")} choices={drafts.choices()} value={drafts.name()}
                    on_pick={link.callback(Message::Starter)}
                />
                <Editor
                    text={drafts.text().to_owned()}
                    faulty_line={self.fault().filter(|_| !self.is_edited).and_then(|fault| fault.line)}
                    on_input={link.callback(Message::Edited)} on_run={link.callback(|()| Message::Run)}
                />
                <div class="actions">
                    <Button label={t!("write-run")} kind={Kind::Gold} icon={Icon::PLAY} onclick={link.callback(|_| Message::Run)} />
                    if game == Game::Nim {
                        <Button label={t!("write-duel")} onclick={link.callback(|_| Message::Duel)} />
                    }
                    <Button
                        label={if drafts.can_undo() { t!("write-undo") } else { t!("write-reset") }}
                        kind={Kind::Quiet} enabled={drafts.can_undo() || drafts.is_changed()}
                        onclick={link.callback(|_| Message::ResetOrUndo)}
                    />
                </div>
                if let Some(fault) = self.fault() {
                    <Alert message={fault.message(game)} />
                }
                if !drafts.is_kept {
                    <Alert message={t!("write-not-kept")} />
                }
            </div>
        }
    }

    fn result(&self, context: &Context<Self>) -> Html {
        let (link, dark, host) =
            (context.link(), context.props().dark, context.props().host.clone());
        let waiting =
            |text: String| html! { <p class="verdict waiting" role="status">{ text }</p> };
        let run = self.run;
        match (&self.outcome, self.task.game) {
            (Outcome::Running, _) => waiting(t!("write-running")),
            (Outcome::Coins(findings), _) => coins::view(findings, &link.callback(Message::RunOn)),
            (Outcome::Nim(matches), _) => {
                html! { <MatchesView matches={matches.clone()} {dark} {host} /> }
            }
            (Outcome::Duel(source), _) => {
                let on_fault = link.callback(|fault| Message::Done(Outcome::Failed(fault)));
                html! { <><Duel key={run} {source} piles={self.piles()} {dark} {host} {on_fault} /></> }
            }
            (_, Game::Coins) => waiting(t!("write-invite-coins")),
            (_, Game::Nim) => waiting(t!("write-invite-nim")),
        }
    }
}
