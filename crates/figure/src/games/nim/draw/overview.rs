//! A strip with a bar for every pile, which says which piles are shown and chooses others.

use super::layout::{Layout, window};
use super::picture::Picture;
use super::style::fitted;
use crate::games::nim::rules::tallest;
use crate::games::nim::words::board as words;
use crate::scene::{Chip, Color, Font, Key, Point, Rect, Scene, TargetKind};
use crate::{Action, Camera, Gesture, Sentence, ViewState};

/// The room for the bars, and for the words beside them.
fn halves(strip: Rect) -> (Rect, Rect) {
    strip.split_left(strip.width - 112.0, 4.0)
}

pub fn draw(scene: &mut Scene, picture: &Picture, layout: &Layout) {
    let Some((bars, note)) = layout.overview.map(halves) else { return };
    let (key, piles, shown) = (Key::new("overview"), picture.piles.piles(), &layout.shown);
    let width = bars.width / piles.len() as f32;
    let left = |pile: usize| bars.x + width * pile as f32;
    let frame = Rect { x: left(shown.start), width: width * shown.len() as f32, ..bars };
    scene.chip(key, frame.inset(0.0, 1.0), "", 0.0, Chip::FOCUS);
    let scale = (bars.height - 9.0) / tallest(&picture.piles).max(1) as f32;
    for (pile, &coins) in piles.iter().enumerate() {
        let height = 1.0 + scale * coins as f32;
        let bar = Rect::new(left(pile), bars.bottom() - 4.0 - height, width, height);
        let color = if coins > 0 { Color::Focus } else { Color::Line };
        scene.rect(key.at(pile), bar.inset(width * 0.2, 0.0), 0.0).fill(color);
    }
    let wordings = words::window(shown, piles.len());
    fitted(scene, key.part("note"), note, &wordings, Font::new(13.0)).fill(Color::Muted);
    scene.target(TargetKind::Surface, "piles".to_owned(), bars, words::overview());
}

pub fn gesture(
    picture: &Picture,
    layout: &Layout,
    state: &mut ViewState,
    gesture: Gesture,
) -> Option<Action> {
    let (bars, count) = (halves(layout.overview?).0, picture.piles.piles().len());
    let (length, half) = (layout.shown.len(), layout.shown.len() / 2);
    let middle = match gesture {
        Gesture::Drag { to, .. } | Gesture::Release { to, .. } => {
            (to.x - bars.x) / bars.width * count as f32
        }
        Gesture::Arrow { dx, .. } => (layout.shown.start + half) as f32 + dx as f32 * length as f32,
        _ => return None,
    };
    state.camera = Some(Camera { center: Point::new(middle, picture.moment()), scale: 1.0 });
    let wordings = words::window(&window(middle as usize, length, count), count);
    matches!(gesture, Gesture::Arrow { .. }).then(|| Action::Say(Sentence::literal(&wordings[0])))
}
