//! A scene for screen readers: the board in words, and its tables as real tables.

use perfect_play_figure::scene::svg::Element;
use perfect_play_figure::scene::{Scene, Table};
use yew::Html;

use super::dom_writer::{DomWriter, Drawn, HTML};
use crate::same::Same;

pub struct Reading {
    writer: DomWriter,
    drawn: Drawn,
    shown: Option<Same<Scene>>,
}

impl Reading {
    pub(crate) fn new() -> Self {
        let mut writer = DomWriter::new(HTML);
        Self { drawn: writer.draw(around("div", Vec::new())), writer, shown: None }
    }

    pub fn html(&self) -> Html {
        self.drawn.html()
    }

    pub fn show(&mut self, scene: &Same<Scene>) {
        if self.shown.replace(scene.clone()).as_ref() == Some(scene) {
            return;
        }
        let mut parts = vec![words("p", &scene.description)];
        parts.extend(scene.tables.iter().map(table));
        self.writer.redraw(&mut self.drawn, around("div", parts));
    }
}

fn table(table: &Table) -> Element {
    let head = around("thead", vec![row(&table.columns, true)]);
    let body = around("tbody", table.rows.iter().map(|cells| row(cells, false)).collect());
    around("table", vec![words("caption", &table.caption), head, body])
}

fn row(cells: &[String], is_head: bool) -> Element {
    let cell = |(index, text): (usize, &String)| {
        let is_header = if is_head { !text.is_empty() } else { index == 0 };
        let mut cell = words(if is_header { "th" } else { "td" }, text);
        if is_header {
            cell.set("scope", if is_head { "col" } else { "row" });
        }
        cell
    };
    around("tr", cells.iter().enumerate().map(cell).collect())
}

fn words(tag: &'static str, text: &str) -> Element {
    Element { text: text.to_owned(), ..Element::new(tag) }
}

fn around(tag: &'static str, children: Vec<Element>) -> Element {
    Element { children, ..Element::new(tag) }
}
