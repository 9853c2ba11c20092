//! The table over its row of coins, as `table`, `memo` and `play` show it.

mod cells;
mod explore;
mod headers;
mod heat;
mod layout;

pub use cells::{HIT, WAITING};
pub use explore::explore;

use super::row;
use crate::games::coins::steps::Snapshot;
use crate::games::coins::words;
use crate::scene::widgets::row::Slots;
use crate::scene::{Color, Key, Point, Rect, Scene, TargetKind};
use crate::{Answers, ViewState};
use heat::Scale;
use layout::Layout;

/// Draws the table and the coins. Returns where the coins are, and the room for a panel.
pub fn draw(scene: &mut Scene, snapshot: &Snapshot, state: &ViewState) -> (Slots, Rect) {
    let Layout { table, gutter, map, coins, legend, panel } =
        Layout::new(snapshot, scene.size, state.camera);
    let (puzzle, left, view) = (snapshot.puzzle(), snapshot.coins.run(), table.view);
    let pointed = snapshot.pointed(state);
    let focus = pointed.or(snapshot.focus);
    // While a game is on, the ends of what is left must stay in reach.
    let lit = if snapshot.path.is_empty() { focus } else { pointed.filter(|_| view.fits) };
    let lit = lit.unwrap_or(left);
    let (shown, pitch) = if view.fits { (table.whole, view.pitch.x) } else { (lit, 120.0) };
    let slots =
        Slots::new(row::coin_room(puzzle), table.whole.places(), shown.places(), coins, pitch);
    let has_cone = view.fits && !table.is_grid && focus == Some(lit);
    if let Some(span) = slots.span(lit.places()).filter(|_| has_cone) {
        let (top, foot) = (table.center(lit), span.y + 10.0);
        let cone = [top, Point::new(span.right(), foot), Point::new(span.x, foot)];
        scene.polygon(Key::new("cone"), &cone).fill(Color::FocusWash);
        scene.rect(Key::new("cone").at(0), span, 12.0).fill(Color::FocusWash);
    }

    let scale = legend.filter(|_| snapshot.has_values()).map(|_| Scale::new(puzzle, table.whole));
    if let (Some(scale), Some(legend)) = (&scale, legend) {
        scale.legend(scene, legend);
    }
    if !view.fits {
        let painted = if view.is_readable { map.as_ref() } else { Some(&table) };
        scene.raster = painted.map(|on| heat::raster(on, scale.as_ref(), snapshot));
        if !snapshot.asks_cells {
            scene.target(TargetKind::Map, "map".to_owned(), view.area, words::table::map());
        }
    }
    headers::axes(scene, &table, gutter);
    cells::trail(scene, snapshot, &table);
    if view.is_readable {
        // A bar for the best move would answer a question.
        let bars = scale.as_ref().filter(|_| state.answers == Answers::Shown);
        cells::cells(scene, snapshot, &table, focus, map.map(|map| map.view.area), bars);
    } else if let Some(at) = focus.map(|run| table.center(run)).filter(|&at| view.area.contains(at))
    {
        scene.circle(Key::new("cursor"), at, 6.0).fill(Color::Coin).stroke(Color::Ink, 2.0);
    }
    if let Some(map) = map {
        view.locate_on(scene, &map.view);
    }
    row::draw(scene, &slots, puzzle, left, lit);
    scene.description =
        words::game::board(&snapshot.coins).then(words::table::state(table.whole, focus)).plain();
    (slots, panel)
}
