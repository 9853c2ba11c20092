//! The picture of a land: its board, its scoreboard, its words for screen readers, and gestures.

use super::{Drawing, Overlay, scoreboard};
use crate::games::territory::words::{Wording, moves, standing};
use crate::scene::{Scene, Size, Table, TargetKind};
use crate::{Action, Gesture, ViewState};
use perfect_play_text::t;

const TABLE_ROWS: usize = 40;

pub fn draw(land: &dyn Drawing, size: Size, overlay: &Overlay) -> Scene {
    let mut scene = Scene::new(size);
    let (board, scores) = land.layout(size);
    if overlay.playable {
        scene.target(TargetKind::Surface, "board".to_owned(), board, land.controls());
    }
    land.draw(&mut scene, board, overlay);
    scoreboard::draw(&mut scene, scores, land, overlay);
    if overlay.worksheet {
        scene.description = land.worksheet().plain();
    } else {
        scene.description = standing::description(land, overlay.proof).plain();
        tabulate(&mut scene, land, overlay);
    }
    scene
}

fn tabulate(scene: &mut Scene, land: &dyn Wording, overlay: &Overlay) {
    let made = (land.made().saturating_sub(TABLE_ROWS)..land.made()).map(|index| {
        let turn = t!("territory-row-turn", turn = index + 1, player = land.owner(index));
        vec![turn, land.name(land.plot(index))]
    });
    let marked = overlay.marked_moves(land).into_iter().take(4 * TABLE_ROWS);
    let legal = marked.map(|(plot, value)| vec![land.name(plot), moves::outcome(land, value)]);
    let tables = [
        Table {
            caption: t!("territory-moves-made"),
            columns: vec![t!("territory-column-turn"), t!("territory-column-took")],
            rows: made.collect(),
        },
        Table {
            caption: t!("territory-legal-moves"),
            columns: vec![t!("territory-column-move"), t!("territory-column-result")],
            rows: legal.collect(),
        },
    ];
    scene.tables.extend(tables.into_iter().filter(|table| !table.rows.is_empty()));
}

/// Shapes the draft, which lives in the view's focus, and makes it the move on release or Enter.
pub fn gesture(
    land: &dyn Drawing,
    size: Size,
    overlay: &Overlay,
    state: &mut ViewState,
    gesture: Gesture,
) -> Option<Action> {
    if !overlay.playable {
        return None;
    }
    if let (Gesture::Confirm, Some(plot)) = (gesture, overlay.draft) {
        state.focus = None;
        return Some(Action::Choose(land.write(plot)));
    }
    let draft = land.draft(land.layout(size).0, overlay, gesture);
    state.focus = draft.map(|plot| land.write(plot));
    match (gesture, draft) {
        (Gesture::Release { .. }, Some(_)) => state.focus.take().map(Action::Choose),
        (Gesture::Release { .. }, None) => Some(Action::Say(land.no_room())),
        (Gesture::Arrow { .. } | Gesture::Confirm, Some(plot)) => {
            let stuck = overlay.draft == draft && gesture != Gesture::ARRIVAL;
            Some(Action::Say(moves::cursor(land, plot, stuck)))
        }
        _ => None,
    }
}
