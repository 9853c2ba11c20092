//! A game's puzzles, with those that have been won.

use perfect_play_figure::puzzles::Puzzle;
use perfect_play_figure::{SHOWCASES, Showcase};
use perfect_play_player::ui::{Icon, Kind};
use perfect_play_text::{label, t};
use yew::prelude::*;

use crate::emblem::emblem;
use crate::route::{ladder_link, link};
use crate::storage;

pub fn ladder(showcase: &'static Showcase) -> Html {
    let solved = storage::solved();
    let won = Puzzle::ladder(showcase).filter(|puzzle| solved.has(puzzle)).count();
    let all = showcase.ladder.len();
    let next = solved.first_open(showcase).map(|puzzle| puzzle.path());
    let rungs = (1..).zip(Puzzle::ladder(showcase)).map(|(number, puzzle)| {
        rung(number, &puzzle, solved.has(&puzzle), next == Some(puzzle.path()))
    });
    let tab = |other: &Showcase| {
        let current = (other.game.name == showcase.game.name).then_some("page");
        html! { <a href={ladder_link(other)} aria-current={current}>{ label(other.tab) }</a> }
    };
    html! {
        <div class="ladder">
            <nav class="segments" aria-label={t!("page-ladders")}>
                { for SHOWCASES.iter().copied().map(tab) }
                <a href="#/daily">{ t!("page-daily") }</a>
            </nav>
            <div class="ladder-head dark">
                { emblem(showcase, true) }
                <h1>{ t!("page-ladder", game = label(showcase.game.title)) }</h1>
                <p>{ t!("page-ladder-progress", won, all, is_complete = won == all) }</p>
                if let Some(path) = &next {
                    <a class={Kind::Gold.class()} href={link(path)}>{ t!("page-ladder-go", won) }</a>
                }
            </div>
            <ol class="rungs">{ for rungs }</ol>
        </div>
    }
}

fn rung(number: usize, puzzle: &Puzzle, is_solved: bool, is_next: bool) -> Html {
    let Some(rung) = puzzle.rung() else { return Html::default() };
    let class = classes!(is_solved.then_some("solved"), is_next.then_some("next"));
    html! {
        <li>
            <a href={link(&puzzle.path())} {class}>
                <span class="rung-number">{ number }</span>
                <b>{ label(rung.title) }</b>
                if is_solved {
                    <span role="img" aria-label={t!("page-solved")}>{ Icon::CHECK.html() }</span>
                    <span class="note">{ label(rung.idea) }</span>
                }
            </a>
        </li>
    }
}
