//! A whole chart: its results, its axes, its notes, and its table for screen readers.

use super::layout::Layout;
use super::selection::{self, Selection};
use super::{leads, notes, winners};
use crate::games::territory::steps::atlas::{Chart, Place};
use crate::games::territory::words::atlas as words;
use crate::scene::{Color, Font, Key, Scene, Table, TargetKind};
use crate::{Sentence, ViewState};
use perfect_play_text::{sentence, t};

/// The chart with no result in it. As the question that opens an atlas, it has a question mark.
pub fn draw_empty(layout: &Layout, is_question: bool) -> Scene {
    let mut scene = draw(layout, &[], sentence!("territory-atlas-hidden"), None);
    if is_question {
        let (key, center) = (Key::new("unknown"), layout.plot.center().shifted(0.0, -10.0));
        let radius = (layout.plot.height / 4.0).min(44.0);
        scene.circle(key, center, radius).fill(Color::FocusFill).stroke(Color::Focus, 2.0);
        scene.text(key.part("mark"), center, "?", Font::new(1.3 * radius).bold());
    }
    scene
}

/// The chart with all that is known. With a `state`, its games can be selected.
pub fn draw_results(layout: &Layout, state: Option<&ViewState>) -> Scene {
    let results = layout.atlas.results;
    let mut known = layout.places();
    known.retain(|&place| results.at(place).is_some());
    let source = if results.lacks_a_file {
        sentence!("territory-atlas-file-missing").then(sentence!("territory-atlas-reload"))
    } else if !known.iter().all(|&place| layout.atlas.games.can_open(place)) {
        if known.len() < layout.places().len() {
            sentence!("territory-atlas-pale-and-blank")
        } else {
            sentence!("territory-atlas-pale")
        }
    } else {
        sentence!("territory-atlas-source")
    };
    let selected = state.and_then(|state| Selection::read(layout, state));
    let mut scene = draw(layout, &known, source, selected);
    if state.is_some() {
        scene.target(
            TargetKind::Surface,
            "atlas".to_owned(),
            layout.plot,
            t!("territory-atlas-controls"),
        );
    }
    if let Some(selected) = selected {
        selection::draw(&mut scene, layout, selected);
    }
    scene
}

fn draw(layout: &Layout, known: &[Place], source: Sentence, selected: Option<Selection>) -> Scene {
    let (mut scene, atlas) = (Scene::new(layout.size), layout.atlas);
    let [across, mut up] = atlas.words.axes();
    match layout.chart {
        Chart::Leads => {
            leads::draw(&mut scene, layout, known);
            up = t!("territory-atlas-lead-axis");
        }
        Chart::Winners => winners::draw(&mut scene, layout, known),
    }
    number_columns(&mut scene, layout);
    let (plot, font) = (layout.plot, layout.font);
    layout.label(
        &mut scene,
        Key::new("across"),
        plot.at(0.5, 1.0).shifted(0.0, 8.0),
        &across,
        font,
    );
    layout.label(
        &mut scene,
        Key::new("up"),
        plot.at(0.0, 0.0).shifted(-22.0, -11.0),
        &up,
        font.left(),
    );

    let title = atlas.words.title(layout.chart);
    let caption = selected.map(|Selection { place, has_buttons }| {
        let caption = atlas.games.caption(place);
        if has_buttons || !atlas.games.can_open(place) {
            caption
        } else {
            caption.then(sentence!("territory-atlas-select"))
        }
    });
    let room = match selected {
        Some(Selection { has_buttons: true, .. }) => selection::under_buttons(layout),
        _ => notes::draw_heading(&mut scene, layout, &title, known),
    };
    notes::draw_note(&mut scene, layout, room, caption.as_ref(), &source);
    scene.description = sentence!("territory-atlas-description", title).then(source).plain();

    // A symmetric map has each game twice.
    let games = known.iter().filter(|place| !atlas.plan.is_symmetric || place.row <= place.column);
    let row = |&place: &Place| {
        let values = atlas.results.at(place).unwrap_or_default();
        vec![atlas.words.game_name(place), words::outcome(atlas.land, values)]
    };
    let columns = vec![t!("territory-atlas-column-game"), t!("territory-column-result")];
    scene.tables.push(Table { caption: title, columns, rows: games.map(row).collect() });
    scene
}

fn number_columns(scene: &mut Scene, layout: &Layout) {
    let (words, font) = (layout.atlas.words, layout.font);
    let numbered = |every: u32| (every..=layout.columns).step_by(every as usize);
    let fits = |&every: &u32| {
        let room = every as f32 * layout.cell.width - 7.0;
        numbered(every).all(|column| font.width(&words.column_name(column)) <= room)
    };
    for column in numbered([1, 2, 4, 10, 20].into_iter().find(fits).unwrap_or(40)) {
        let foot = layout.area(Place { column, row: layout.first_row }).at(0.5, 1.0);
        let key = Key::new("column").at(column as usize);
        layout.label(scene, key, foot.shifted(0.0, 11.0), &words.column_name(column), font);
    }
}
