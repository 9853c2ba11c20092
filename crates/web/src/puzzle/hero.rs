//! The dark panel that holds a puzzle: its heading, its sentence, its board and its buttons.
//!
//! The build writes the front door's first state ahead of the wasm, in the same markup
//! (`crates/figure/examples/front_door.rs`).

use perfect_play_figure::Ending;
use perfect_play_figure::puzzles::{Place, Puzzle, Solved};
use perfect_play_player::player::Parts;
use perfect_play_player::ui::{Icon, SentenceText};
use perfect_play_text::{label, t};
use yew::prelude::*;

use super::actions::Actions;
use super::words::{self, Words};
use crate::route::ladder_link;

pub fn hero(actions: &Actions, parts: Parts) -> Html {
    let (puzzle, session) = (actions.attempt.puzzle(), parts.session);
    let words = Words::new(puzzle, session, actions.attempt.figure().is_none());
    let is_front_door = puzzle.place() == Place::FrontDoor;
    let is_won = words::ending(session) == Some(Ending::Won);
    let buttons = actions.html(&parts);
    html! {
        <section class={classes!("hero", "dark", is_won.then_some("won"))}>
            <div class="hero-words">
                if !is_front_door {
                    { trail(puzzle, &actions.solved) }
                }
                <h1>
                    if let Some(result) = words.result {
                        { result }
                    } else if is_front_door {
                        <span class="roomy-only">{ words::title(puzzle) }</span>
                        <span class="phone-only">{ t!("page-door-heading-short") }</span>
                    } else {
                        { words::title(puzzle) }
                    }
                </h1>
                <p class="roomy-only"><SentenceText sentence={words.lead.clone()} /></p>
            </div>
            <div class="hero-table">
                <p class="hero-status" role="status">
                    <span class="unseen"><SentenceText sentence={words.unseen} /></span>
                    if words.is_lead_needed {
                        <span class="phone-only"><SentenceText sentence={words.lead} />{ " " }</span>
                    }
                    if let Some(refusal) = session.refusal() {
                        { refusal.message() }
                    } else {
                        <SentenceText sentence={words.status} />
                    }
                </p>
                { parts.board }
            </div>
            <div class="hero-actions">{ buttons }</div>
        </section>
    }
}

/// The way back to the game's ladder, and a dot for each of its puzzles.
fn trail(puzzle: &Puzzle, solved: &Solved) -> Html {
    let showcase = puzzle.showcase();
    let won = Puzzle::ladder(showcase).filter(|rung| solved.has(rung)).count();
    let all = showcase.ladder.len();
    let dot = |rung: Puzzle| {
        let class = classes!(
            solved.has(&rung).then_some("solved"),
            (rung.place() == puzzle.place()).then_some("here")
        );
        html! { <i {class} /> }
    };
    html! {
        <div class="trail">
            <a href={ladder_link(showcase)} aria-label={t!("page-ladder-link", game = label(showcase.tab))}>
                { Icon::LEFT.html() }{ label(showcase.tab) }
            </a>
            if puzzle.rung().is_some() {
                <span role="img" aria-label={t!("page-ladder-progress", won, all, is_complete = won == all)}>
                    { for Puzzle::ladder(showcase).map(dot) }
                </span>
            }
        </div>
    }
}
