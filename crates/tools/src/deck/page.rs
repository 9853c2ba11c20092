//! The page for a route under `#/deck` or `#/class`.

use perfect_play_player::ui::add_style_sheet;
use perfect_play_web::{Tool, ToolProps};
use yew::prelude::*;

use super::add::STYLES;
use super::class::ClassView;
use super::editor::Editor;
use super::notices::Refused;
use super::route::Route;
use super::shelf::ShelfPage;

#[component]
pub fn DeckPage(props: &ToolProps) -> Html {
    add_style_sheet(STYLES);
    let route = use_memo(props.tool.clone(), |tool| match tool {
        Tool::Route(fragment) => Route::read(fragment),
        _ => Ok(Route::Shelf),
    });
    let (dark, host) = (props.dark, props.host.clone());
    match (*route).clone() {
        Ok(Route::Shelf) => html! { <ShelfPage {dark} {host} /> },
        Ok(Route::Edit(source)) => html! { <Editor {source} {dark} {host} /> },
        Ok(Route::Class(deck, first)) => html! { <ClassView {deck} {first} {dark} {host} /> },
        Err(cause) => html! { <Refused {cause} /> },
    }
}
