//! The table over its row of coins, as `table`, `memo` and `play` show it.

mod cells;
mod explore;
mod headers;
mod heat;
mod layout;

pub use explore::explore;
pub use layout::{fits_on_paper, height};

use super::row;
use crate::games::coins::steps::Snapshot;
use crate::games::coins::words;
use crate::scene::widgets::row::Slots;
use crate::scene::{Color, Key, Point, Rect, Scene, TargetKind};
use crate::{Answers, ViewState};
use cells::Cells;
use heat::Scale;
use layout::{Layout, RunTable};
use perfect_play_solver::coins::Run;

/// Draws the table and the coins. Returns where the coins are, and the room for a panel.
pub fn draw(scene: &mut Scene, snapshot: &Snapshot, state: &ViewState) -> (Slots, Rect) {
    let layout = Layout::new(snapshot, scene.size, state.camera);
    (draw_in(scene, &layout, snapshot, state), layout.panel)
}

/// Draws the whole table and its coins at the top of `area`. Returns their bottom.
pub fn print(scene: &mut Scene, snapshot: &Snapshot, area: Rect) -> f32 {
    let layout = Layout::on_paper(snapshot, area);
    draw_in(scene, &layout, snapshot, &ViewState::default());
    layout.panel.y
}

fn draw_in(scene: &mut Scene, layout: &Layout, snapshot: &Snapshot, state: &ViewState) -> Slots {
    let Layout { table, gutter, controls, coins, legend, .. } = *layout;
    let (puzzle, left, view) = (snapshot.puzzle(), snapshot.coins.run(), table.view);
    let pointed = snapshot.pointed(state);
    let focus = pointed.or(snapshot.focus);
    // While a game is on, the ends of what is left must stay in reach.
    let lit = if snapshot.path.is_empty() { focus } else { pointed.filter(|_| view.fits) };
    let lit = lit.unwrap_or(left);
    let (shown, pitch) = if view.fits { (table.whole, view.pitch.x) } else { (lit, 120.0) };
    let slots =
        Slots::new(row::coin_room(puzzle), table.whole.places(), shown.places(), coins, pitch);
    if view.fits && !table.is_grid && focus == Some(lit) {
        cone(scene, &table, &slots, lit);
    }

    let scale = legend.filter(|_| snapshot.has_values()).map(|_| Scale::new(puzzle, table.whole));
    if let (Some(scale), Some(legend)) = (&scale, legend) {
        scale.legend(scene, legend);
    }
    if let Some(controls) = controls {
        let painted = if view.is_readable { controls.map } else { Some(view) };
        scene.raster =
            painted.map(|view| heat::raster(&RunTable { view, ..table }, scale.as_ref(), snapshot));
        scene.target(TargetKind::Map, "map".to_owned(), view.area, words::table::map());
    }
    headers::axes(scene, &table, gutter);
    if view.is_readable {
        // A bar for the best move would answer a question.
        let bars = scale.as_ref().filter(|_| state.answers == Answers::Shown);
        let covered = controls.map(|controls| controls.covered()).unwrap_or_default();
        Cells { snapshot, table: &table, focus, bars }.draw(scene, &covered);
    } else {
        trail(scene, snapshot, &table);
        if let Some(at) = focus.map(|run| table.center(run)).filter(|&at| view.area.contains(at)) {
            scene.circle(Key::new("cursor"), at, 6.0).fill(Color::Coin).stroke(Color::Ink, 2.0);
        }
    }
    controls.inspect(|controls| controls.draw(scene));
    row::draw(scene, &slots, puzzle, left, lit);
    scene.description =
        words::game::board(&snapshot.coins).then(words::table::state(table.whole, focus)).plain();
    slots
}

/// The backdrop that ties a cell of a pyramid to the coins that it stands for.
fn cone(scene: &mut Scene, table: &RunTable, slots: &Slots, run: Run) {
    let Some(span) = slots.span(run.places()) else { return };
    let (top, foot) = (table.center(run), span.y + 10.0);
    let corners = [top, Point::new(span.right(), foot), Point::new(span.x, foot)];
    scene.polygon(Key::new("cone"), &corners).fill(Color::FocusWash);
    scene.rect(Key::new("cone").at(0), span, 12.0).fill(Color::FocusWash);
}

/// The game's path over a heat map, in as many pieces as it takes to keep it in view.
fn trail(scene: &mut Scene, snapshot: &Snapshot, table: &RunTable) {
    let (mut points, stride) = (Vec::new(), (2.0 / table.view.pitch.y) as usize + 1);
    let mut piece = 0;
    for (index, &run) in snapshot.path.iter().enumerate() {
        let (at, is_last) = (table.center(run), index + 1 == snapshot.path.len());
        let is_in_view = table.view.area.contains(at);
        if is_in_view && (is_last || index.is_multiple_of(stride)) {
            points.push(at);
        }
        if (is_last || !is_in_view) && !points.is_empty() {
            let key = Key::new("path").at(piece);
            scene.line(key.part("halo"), &points).stroke(Color::Surface, 8.0);
            scene.line(key, &points).stroke(Color::Ink, 2.6);
            points.clear();
            piece += 1;
        }
    }
}
