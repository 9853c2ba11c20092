//! Moving about a table that does not fit: by pointer, finger and keys.

use super::board::Picture;
use super::questions::{cell_id, read_cells};
use super::words;
use crate::scene::{Point, Size};
use crate::{Action, Camera, Gesture, ViewState};

impl Picture<'_> {
    /// Zooms, pans, and moves the cursor on a table that does not fit.
    pub fn gesture(&self, size: Size, state: &mut ViewState, gesture: Gesture) -> Option<Action> {
        let sheet = self.sheet(size, state.camera);
        let middle = sheet.area.center();
        let mut camera = Camera { center: sheet.to_units(middle), scale: sheet.scale };
        let under = |at| Some(sheet.to_units(at)).and_then(|at| sheet.run_at(at.x, at.y));
        let cursor =
            state.focus.as_deref().and_then(read_cells).and_then(|runs| runs.first().copied());
        let cursor = cursor.filter(|&run| self.whole.contains(run)).or(self.focus);
        let cursor = cursor.unwrap_or(self.whole);
        let chosen = match gesture {
            Gesture::Hover(at) => {
                state.focus = under(at).map(cell_id);
                return None;
            }
            Gesture::Drag { by, .. } => {
                camera.center = sheet.to_units(middle.shifted(-by.x, -by.y));
                None
            }
            Gesture::Zoom { at, factor } => {
                camera.scale *= factor;
                let zoomed = self.sheet(size, Some(camera));
                let offset = Point::new(
                    (middle.x - at.x) / zoomed.pitch.x,
                    (middle.y - at.y) / zoomed.pitch.y,
                );
                camera = Camera {
                    center: sheet.to_units(at).shifted(offset.x, offset.y),
                    scale: zoomed.scale,
                };
                None
            }
            Gesture::Release { from, to } if from == to => {
                let run = under(to)?;
                if !sheet.is_readable {
                    camera = Camera { center: sheet.unit(run), scale: sheet.scales[1] };
                }
                Some(run)
            }
            Gesture::Release { .. } => return None,
            Gesture::Confirm => {
                let scale = sheet.scales[usize::from(!sheet.is_readable)];
                camera = Camera { center: sheet.unit(cursor), scale };
                Some(cursor)
            }
            Gesture::Arrow { dx, dy, shift } => {
                let leap = if sheet.is_readable { 1.0 } else { (24.0 / sheet.pitch.y).max(1.0) };
                let leap = leap as i32 * if shift { 5 } else { 1 };
                let run = sheet.moved(cursor, dx * leap, dy * leap);
                camera.center = sheet.unit(run);
                Some(run)
            }
        };
        state.camera = Some(camera);
        let run = chosen?;
        state.focus = Some(cell_id(run));
        Some(Action::Say(match self.pointed(state) {
            Some(run) => words::cell_explained(&self.coins.puzzle, run),
            None => words::cell_named(run),
        }))
    }
}
