//! Selecting a game of a chart.
//!
//! A mouse points at a game before it clicks. A finger cannot, so where games are too small to hit,
//! its tap only selects one, and brings up buttons that move the selection and open it.

use super::layout::Layout;
use crate::games::territory::draw::text;
use crate::games::territory::steps::atlas::{Chart, Place};
use crate::scene::{Chip, Color, Font, Key, Point, Rect, Scene, TargetKind};
use crate::{Gesture, ViewState};
use perfect_play_text::t;

/// A game this wide and high can be opened by one tap.
const EASY_TO_HIT: f32 = 24.0;
const BUTTON: f32 = 44.0;
/// Ends the view's focus while the buttons are up.
const WITH_BUTTONS: &str = ":buttons";

/// The selected game. It is kept in the view's focus.
#[derive(Clone, Copy)]
pub struct Selection {
    pub place: Place,
    pub has_buttons: bool,
}

impl Selection {
    pub fn read(layout: &Layout, state: &ViewState) -> Option<Self> {
        let focus = state.focus.as_deref()?;
        let (column, row) = focus.trim_end_matches(WITH_BUTTONS).split_once(':')?;
        let place =
            layout.moved(Place { column: column.parse().ok()?, row: row.parse().ok()? }, 0, 0);
        Some(Self { place, has_buttons: focus.ends_with(WITH_BUTTONS) })
    }

    fn write(self) -> String {
        let suffix = if self.has_buttons { WITH_BUTTONS } else { "" };
        format!("{}:{}{suffix}", self.place.column, self.place.row)
    }
}

/// What a gesture does besides moving the selection.
pub enum Outcome {
    Opens(Place),
    /// The keyboard has come to this game.
    Reaches(Place),
}

/// Moves the selection as `gesture` asks.
pub fn follow(layout: &Layout, state: &mut ViewState, gesture: Gesture) -> Option<Outcome> {
    let before = Selection::read(layout, state);
    let with_buttons = before.filter(|selected| selected.has_buttons);
    let is_on_buttons = |point| with_buttons.is_some() && bar(layout).contains(point);
    let place_at = |point| layout.places().into_iter().find(|&at| layout.area(at).contains(point));
    let select =
        |place: Option<Place>, has_buttons| place.map(|place| Selection { place, has_buttons });
    let (after, outcome) = match gesture {
        Gesture::Hover(at) | Gesture::Drag { from: at, .. } if is_on_buttons(at) => (before, None),
        Gesture::Release { from, .. } if is_on_buttons(from) => {
            let place = before?.place;
            match arrows(layout).find(|(area, _)| area.contains(from)) {
                Some((_, (dx, dy))) => (select(Some(layout.moved(place, dx, -dy)), true), None),
                None => (before, Some(Outcome::Opens(place))),
            }
        }
        Gesture::Hover(to) => (select(place_at(to), false).or(with_buttons), None),
        Gesture::Drag { to, .. } => (select(place_at(to), true).or(before), None),
        Gesture::Release { from, to } => {
            let place = place_at(to);
            let is_meant = layout.cell.width.min(layout.cell.height) >= EASY_TO_HIT
                || before.map(|selected| selected.place) == place;
            let opens = place.filter(|_| is_meant && from == to);
            (select(place, opens.is_none()).or(with_buttons), opens.map(Outcome::Opens))
        }
        Gesture::Arrow { dx, dy, .. } => {
            let first = layout.moved(Place { column: 0, row: 0 }, 0, 0);
            let place = before.map_or(first, |selected| layout.moved(selected.place, dx, -dy));
            (select(Some(place), with_buttons.is_some()), Some(Outcome::Reaches(place)))
        }
        Gesture::Confirm => (before, before.map(|selected| Outcome::Opens(selected.place))),
        Gesture::Zoom { .. } => (before, None),
    };
    state.focus = after.map(Selection::write);
    outcome
}

/// The room for all the buttons. They take the place of the chart's title.
fn bar(layout: &Layout) -> Rect {
    Rect { width: layout.notes.width.min(7.0 * BUTTON), height: BUTTON, ..layout.notes }
}

/// What the buttons leave of the room for notes.
pub fn under_buttons(layout: &Layout) -> Rect {
    layout.notes.split_top(BUTTON, 3.0).1
}

/// Each arrow's button, and how far it goes rightwards and downwards.
fn arrows(layout: &Layout) -> impl Iterator<Item = (Rect, (i32, i32))> {
    let (bar, count) = (bar(layout), if layout.rows > 1 { 4 } else { 2 });
    let areas = (0..count).map(move |index| Rect {
        x: bar.x + index as f32 * BUTTON,
        width: BUTTON,
        ..bar
    });
    areas.zip([(-1, 0), (1, 0), (0, -1), (0, 1)])
}

/// Marks the selected game, and draws the buttons if they are up.
pub fn draw(scene: &mut Scene, layout: &Layout, selected: Selection) {
    let (key, area) = (Key::new("selection"), layout.area(selected.place));
    match layout.chart {
        // An outline of a whole column would cross the chart's labels.
        Chart::Leads => scene.rect(key, area.inset(-2.5, 0.0), 3.0).fill(Color::Focus).opacity(0.3),
        Chart::Winners => scene.rect(key, area.inset(-1.0, -1.0), 3.0).stroke(Color::Ink, 2.0),
    };
    if !selected.has_buttons {
        return;
    }
    let mut rest = bar(layout);
    for (index, (area, (dx, dy))) in arrows(layout).enumerate() {
        let (key, way) = (key.at(index), Point::new(4.0 * dx as f32, 4.0 * dy as f32));
        scene.rect(key, area.inset(3.0, 3.0), BUTTON).fill(Color::Panel).stroke(Color::Line, 1.0);
        let tip = area.center().shifted(way.x, way.y);
        scene.arrowhead(key.part("arrow"), area.center(), tip, 9.0).stroke(Color::Ink, 2.2);
        rest = rest.split_left(BUTTON, 0.0).1;
    }
    if layout.atlas.games.can_open(selected.place) {
        scene.chip(key.part("open"), rest.inset(3.0, 3.0), "", 0.0, Chip::FOCUS);
        let font = Font::new(16.0).bold();
        text::line(
            scene,
            key.part("play"),
            rest.inset(8.0, 0.0),
            &t!("territory-atlas-play"),
            font,
        );
    }
    scene.target(
        TargetKind::Surface,
        "buttons".to_owned(),
        bar(layout),
        t!("territory-atlas-buttons"),
    );
}
