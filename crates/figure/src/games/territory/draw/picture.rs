//! The picture of a land: its board, its scoreboard, its words for screen readers, and gestures.

use super::{Drawing, Overlay, scoreboard, text};
use crate::games::territory::words::{Wording, moves, standing};
use crate::scene::{Font, Key, Rect, Scene, Size, Table, TargetKind};
use crate::{Action, Gesture, Sentence, ViewState};
use perfect_play_text::{sentence, t};

const TABLE_ROWS: usize = 40;
/// The moves that a printed picture lists.
const MOST_MOVES_PRINTED: usize = 72;

pub fn draw(land: &dyn Drawing, size: Size, overlay: &Overlay) -> Scene {
    let mut scene = Scene::new(size);
    let rooms = land.rooms(size);
    if overlay.playable {
        scene.target(TargetKind::Surface, "board".to_owned(), rooms.board, land.controls());
    }
    land.draw(&mut scene, overlay);
    scoreboard::draw_totals(&mut scene, rooms.scores, land, overlay);
    if overlay.worksheet {
        scene.description = land.worksheet().plain();
    } else {
        scoreboard::draw_notes(&mut scene, rooms.notes, land, overlay);
        scene.description = standing::description(land, overlay.proof).plain();
        tabulate(&mut scene, land, overlay);
    }
    scene
}

/// The picture for paper, over a list of its moves, whose ends a ruler could not tell exactly.
pub fn print(land: &dyn Drawing, width: f32, overlay: &Overlay) -> Scene {
    const LINE: f32 = 22.0;
    let mut scene = draw(land, Size::new(width, land.height(width, false)), overlay);
    let listed = (0..land.made().min(MOST_MOVES_PRINTED)).filter(|&at| overlay.shows(land, at));
    let (listed, columns) = (Vec::from_iter(listed), (width / 260.0).max(1.0) as usize);
    let rows = listed.len().div_ceil(columns);
    let room = Rect { y: scene.size.height, height: rows as f32 * LINE, ..scene.size.content() };
    scene.size.height += room.height;
    for (place, &index) in listed.iter().enumerate() {
        let (player, plot) = (land.owner(index), land.name(land.plot(index)));
        let label = t!("territory-printed-move", turn = index + 1, player, plot);
        let area = text::cell(room, (columns, rows), place).inset(4.0, 0.0);
        text::line(&mut scene, Key::new("listed").at(index), area, &label, Font::new(15.0).left());
    }
    scene
}

/// What [`print`] leaves out.
pub fn print_warning(land: &dyn Wording) -> Option<Sentence> {
    let (count, most) = (land.made(), MOST_MOVES_PRINTED);
    (count > most).then(|| sentence!("territory-too-many-to-print", count, most))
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
    let draft = land.draft(size, overlay, gesture);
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
