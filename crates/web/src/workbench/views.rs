//! The tabs of a figure's views, with Play first.

use perfect_play_figure::puzzles::showcase_of;
use perfect_play_figure::{Annex, Example, Figure, Help, View};
use perfect_play_player::ui::{Menu, MenuItem};
use perfect_play_text::{label, t};
use yew::prelude::*;

use super::bar::{Action, Bar};
use crate::route::link;

/// Any views past these wait in a menu.
const MOST_TABS: usize = 4;

pub fn tabs(bar: &Bar) -> Html {
    let figure = bar.figure;
    let annex = showcase_of(figure.game()).and_then(|showcase| showcase.annex.as_ref());
    let annex = annex.filter(|_| figure.help() != Help::None);
    let mut views = figure.views();
    views.retain(|view| annex.is_none_or(|annex| !annex.views.contains(&view.name)));
    views.sort_by_key(|view| view.name != View::PLAY.name);
    let (tabs, more) = views.split_at(views.len().min(MOST_TABS));
    html! {
        <nav class="segments views" aria-label={t!("page-views")}>
            for view in tabs {
                <a
                    key={view.name} href={href(figure, view)} onclick={switch(bar, view)}
                    aria-current={(view.name == figure.view().name).then_some("page")}
                >
                    { label(view.label) }
                </a>
            }
            if !more.is_empty() {
                { more_menu(bar, more) }
            }
            if let Some(annex) = annex {
                { annex_menu(bar, annex) }
            }
        </nav>
    }
}

/// Its button takes the name of the view on show, if that is one of its own.
fn more_menu(bar: &Bar, views: &[&'static View]) -> Html {
    let current = views.iter().find(|view| view.name == bar.figure.view().name);
    let name = current.map_or_else(|| t!("page-more-views"), |view| label(view.label));
    html! {
        <Menu label={name} class={classes!(current.map(|_| "current"))} panel_class="narrow">
            for view in views {
                <MenuItem
                    label={label(view.label)} href={href(bar.figure, view)}
                    onclick={switch(bar, view)} current={view.name == bar.figure.view().name}
                />
            }
        </Menu>
    }
}

/// For a new tab or a copied link.
fn href(figure: &Figure, view: &'static View) -> String {
    link(&figure.in_view(view).sealed())
}

/// A plain click starts from the step on show, which the link is too costly to follow.
fn switch(bar: &Bar, view: &'static View) -> Callback<MouseEvent> {
    let (on_act, is_on_show) = (bar.on_act.clone(), view.name == bar.figure.view().name);
    Callback::from(move |click: MouseEvent| {
        if click.ctrl_key() || click.meta_key() || click.shift_key() {
            return;
        }
        click.prevent_default();
        if !is_on_show {
            on_act.emit(Action::View(view));
        }
    })
}

fn annex_menu(bar: &Bar, annex: &'static Annex) -> Html {
    let figure = bar.figure;
    let is_annexed = annex.views.contains(&figure.view().name);
    let item = |entry: &'static Example| {
        html! { <MenuItem label={label(entry.title)} onclick={bar.on_click(Action::Example(entry))} /> }
    };
    html! {
        <Menu label={label(annex.title)} class={classes!(is_annexed.then_some("current"))}>
            { for annex.entries.iter().map(item) }
        </Menu>
    }
}
