//! What the front door has below its game: a card for each game, and the other ways in.

use perfect_play_figure::puzzles::Puzzle;
use perfect_play_figure::{SHOWCASES, Sentence, Showcase};
use perfect_play_player::ui::{Icon, Kind, SentenceText};
use perfect_play_text::{label, sentence, t};
use yew::prelude::*;

use crate::emblem::emblem;
use crate::route::{ladder_link, today, watch_link};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub dark: bool,
    /// A writer wants to see how a figure is embedded.
    pub on_embed: Callback<()>,
}

#[component]
pub fn WaysIn(props: &Props) -> Html {
    let game = label(Puzzle::game_of_day(today()).game.title);
    let words =
        |sentence: Sentence| html! { <><SentenceText {sentence} />{ Icon::RIGHT.html() }</> };
    html! {
        <>
            <ul class="game-cards">
                { for SHOWCASES.iter().map(|showcase| card(showcase, props.dark)) }
            </ul>
            <nav class="ways-in" aria-label={t!("page-ways-in")}>
                <a href="#/daily">{ words(sentence!("page-way-daily", game)) }</a>
                <a href="#/lesson">{ words(sentence!("page-way-teaching")) }</a>
                <button type="button" onclick={props.on_embed.reform(|_| ())}>
                    { words(sentence!("page-way-writing")) }
                </button>
            </nav>
        </>
    }
}

fn card(showcase: &Showcase, dark: bool) -> Html {
    let title = format!("card-{}", showcase.game.name);
    html! {
        <li class="game-card">
            { emblem(showcase, dark) }
            <h2 id={title.clone()}>{ label(showcase.game.title) }</h2>
            <p>{ label(showcase.tagline) }</p>
            <div>
                <a class={Kind::Plain.class()} href={ladder_link(showcase)} aria-describedby={title.clone()}>
                    { t!("page-puzzles") }
                </a>
                <a class={Kind::Quiet.class()} href={watch_link(showcase)} aria-describedby={title}>
                    { t!("page-see-why") }
                </a>
            </div>
        </li>
    }
}
