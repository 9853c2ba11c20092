//! A scene for screen readers: the board in words, and its tables as real tables.

use perfect_play_figure::scene::{Scene, Table};
use yew::Html;

use crate::controls::{block, element, text};

pub fn reading(scene: &Scene) -> Html {
    let mut parts = vec![block("p", "", vec![text(&scene.description)])];
    parts.extend(scene.tables.iter().map(table));
    block("div", "unseen", parts)
}

fn table(table: &Table) -> Html {
    let row = |cells: &[String], is_head: bool| {
        let cell = |(index, words): (usize, &String)| {
            let (tag, scope) = match index {
                _ if is_head && !words.is_empty() => ("th", "col"),
                0 if !is_head => ("th", "row"),
                _ => ("td", ""),
            };
            element(tag, &[("scope", scope)], vec![text(words)])
        };
        block("tr", "", cells.iter().enumerate().map(cell).collect())
    };
    let caption = block("caption", "", vec![text(&table.caption)]);
    let head = block("thead", "", vec![row(&table.columns, true)]);
    let body = block("tbody", "", table.rows.iter().map(|cells| row(cells, false)).collect());
    block("table", "", vec![caption, head, body])
}
