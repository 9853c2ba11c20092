//! Moving about a table that does not fit: by pointer, finger and keys.

use super::layout::Layout;
use crate::games::coins::rules::{cell_id, read_cell};
use crate::games::coins::steps::Snapshot;
use crate::games::coins::words::table as words;
use crate::scene::Size;
use crate::scene::widgets::table::Camera;
use crate::{Action, Gesture, ViewState};

/// Zooms, pans, and moves the cursor.
pub fn explore(
    snapshot: &Snapshot,
    size: Size,
    state: &mut ViewState,
    gesture: Gesture,
) -> Option<Action> {
    let Layout { table, controls, .. } = Layout::new(snapshot, size, state.camera);
    let (view, controls) = (table.view, controls?);
    let is_clear = |at| !controls.covered().iter().any(|area| area.contains(at));
    let under = |at| view.cell_under(at).filter(|_| is_clear(at)).map(|cell| table.run(cell));
    let cursor =
        state.focus.as_deref().and_then(read_cell).filter(|&run| table.whole.contains(run));
    let cursor = cursor.or(snapshot.focus).unwrap_or(table.whole);
    let (camera, chosen) = match gesture {
        Gesture::Hover(at) => {
            state.focus = under(at).map(cell_id);
            return None;
        }
        Gesture::Drag { from, to, by } => {
            (controls.steered(from, to).unwrap_or(view.dragged(by)), None)
        }
        Gesture::Zoom { at, factor } => (view.zoomed(at, factor), None),
        Gesture::Release { from, to } if from == to => {
            let in_play = Some(table.center(cursor)).filter(|&at| view.area.contains(at));
            match controls.tapped(to, in_play.unwrap_or(view.area.center())) {
                Some(camera) => (camera, None),
                None if view.is_readable => (view.camera(), Some(under(to)?)),
                None => (controls.closer(to), Some(under(to)?)),
            }
        }
        Gesture::Release { .. } => return None,
        Gesture::Confirm if view.is_readable => (Camera::FAR, Some(cursor)),
        Gesture::Confirm => (Camera::close_to(table.middle(cursor)), Some(cursor)),
        Gesture::Arrow { dx, dy, shift } => {
            let leap = if view.is_readable { 1.0 } else { (24.0 / view.pitch.y).max(1.0) };
            let leap = leap as i32 * if shift { 5 } else { 1 };
            let run =
                table.run(view.lattice.outline.moved(table.cell(cursor), dx * leap, dy * leap));
            (Camera { center: table.middle(run), ..view.camera() }, Some(run))
        }
    };
    state.camera = Some(camera);
    let run = chosen?;
    state.focus = Some(cell_id(run));
    Some(Action::Say(match snapshot.pointed(state) {
        Some(run) => words::cell_explained(snapshot.puzzle(), run),
        None => words::cell_named(run),
    }))
}
