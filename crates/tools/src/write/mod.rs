//! Write your own: a student's JavaScript, run in a sandbox and held against the solver.
//!
//! The address holds the puzzle, and never the code. Only a button runs code.

mod coins;
mod desk;
mod drafts;
mod editor;
mod fault;
mod nim;
mod sandbox;
mod task;

use perfect_play_player::ui::add_style_sheet;
use perfect_play_web::{Tool, ToolProps};
use yew::prelude::*;

use desk::Desk;

/// How the routes of this page start.
const ROUTE: &str = "/write";

pub fn is_its_route(route: &str) -> bool {
    route.get(..ROUTE.len()).is_some_and(|start| start.eq_ignore_ascii_case(ROUTE))
}

#[component]
pub fn WritePage(props: &ToolProps) -> Html {
    add_style_sheet(include_str!("../../../../www/styles/write.css"));
    let Tool::Route(route) = &props.tool else { return Html::default() };
    let (dark, host) = (props.dark, props.host.clone());
    let figure = route[ROUTE.len()..].trim_start_matches('/').to_owned();
    html! { <><Desk key={route.as_str()} {figure} {dark} {host} /></> }
}
