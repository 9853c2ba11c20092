//! A map in the room that a screen gives it, or on paper.

use super::layout::Layout;
use super::picture::Picture;
use super::{card, squares};
use crate::games::impartial::steps::Choice;
use crate::games::impartial::words::board as words;
use crate::scene::{Color, Font, Key, Rect, Scene, Size, TargetKind};
use crate::{Action, Gesture};
use perfect_play_text::t;

const NOTE: f32 = 17.0;
const GAP: f32 = 14.0;
const TALLEST_ON_PAPER: f32 = 760.0;

struct Panels {
    map: Rect,
    notes: Rect,
    card: Rect,
    banner: Option<Rect>,
}

impl Panels {
    fn new(picture: &Picture, size: Size) -> Self {
        let (content, piles, has_banner) =
            (size.content(), picture.corner.len(), picture.banner.is_some());
        let is_stacked = size.is_narrow()
            || size.height > 0.7 * size.width
            || (piles == 1 && size.height >= 330.0);
        let (map, card, banner) = if is_stacked {
            let share = if piles == 1 { 0.42 } else { 0.3 };
            let (map, below) = content
                .split_top(content.height - (content.height * share).clamp(96.0, 200.0) - 4.0, 4.0);
            let (card, banner) = below.split_left(below.width * 0.58, GAP);
            match has_banner && !size.is_narrow() {
                true => (map, card, Some(banner)),
                false => {
                    (map, Rect::around(below.center(), below.width.min(620.0), below.height), None)
                }
            }
        } else {
            let (map, side) =
                content.split_left(content.width * if piles == 3 { 0.62 } else { 0.48 }, GAP);
            let (card, banner) =
                side.inset(0.0, 4.0).split_top((side.height - 8.0).min(230.0), GAP);
            match has_banner {
                true => (map, card, Some(banner)),
                false => (
                    map,
                    Rect::around(side.center(), side.width, (side.height - 8.0).min(280.0)),
                    None,
                ),
            }
        };
        let (map, notes) = map.split_top(map.height - NOTE * picture.notes.len() as f32, 0.0);
        Self { map, notes, card, banner }
    }
}

pub fn scene(picture: &Picture, size: Size, focus: Option<&str>) -> Scene {
    let (mut scene, panels) = (Scene::new(size), Panels::new(picture, size));
    let layout = map(&mut scene, picture, panels.map, panels.notes);
    if picture.picks {
        scene.target(TargetKind::Surface, "map".to_owned(), layout.bounds(), t!("map-surface"));
    }
    for left in picture.reach.iter().filter(|_| picture.plays) {
        scene.target(
            TargetKind::Choose,
            Choice::Move(left.clone()).id(),
            layout.slot(left),
            words::move_target(left),
        );
    }
    card::draw(&mut scene, picture, panels.card, focus);
    if let Some((banner, area)) = picture.banner.as_ref().zip(panels.banner) {
        card::banner(&mut scene, banner, area);
    }
    scene
}

/// A tap or an arrow key picks a square.
pub fn gesture(picture: &Picture, size: Size, gesture: Gesture) -> Option<Action> {
    let layout = Layout::new(&picture.corner, Panels::new(picture, size).map);
    let square = match gesture {
        _ if !picture.picks || gesture == Gesture::ARRIVAL => return None,
        Gesture::Release { to, .. } => {
            picture.cells.iter().find(|cell| layout.slot(&cell.square).contains(to))?.square.clone()
        }
        Gesture::Arrow { dx, dy, .. } => {
            layout.neighbour(picture.in_hand.as_ref().unwrap_or(&picture.corner), dx, dy)?
        }
        _ => return None,
    };
    Some(Action::Choose(Choice::Pick(square).id()))
}

/// The map alone, with squares that a pencil can write in.
pub fn printed(picture: &Picture, width: f32) -> Scene {
    let tallest = Rect::new(
        0.0,
        0.0,
        width,
        if picture.corner.len() == 2 {
            120.0 + 22.0 * picture.corner[1] as f32
        } else {
            TALLEST_ON_PAPER
        },
    );
    let height = Layout::new(&picture.corner, tallest).bounds().height + 1.0;
    let mut scene = Scene::new(Size::new(width, height + NOTE * picture.notes.len() as f32));
    let (area, notes) = scene.size.frame().split_top(height, 0.0);
    let layout = map(&mut scene, picture, area, notes);
    picture.cells.iter().for_each(|cell| squares::outline(&mut scene, &layout, &cell.square));
    scene
}

fn map(scene: &mut Scene, picture: &Picture, area: Rect, notes: Rect) -> Layout {
    let layout = Layout::new(&picture.corner, area);
    squares::draw(scene, picture, &layout);
    let top = layout.bounds().bottom().min(notes.y);
    for (index, note) in picture.notes.iter().enumerate() {
        let (font, text) = Font::new(14.0).squeeze(note, notes.width);
        let line = Rect { y: top + NOTE * index as f32, height: NOTE, ..notes };
        scene.text(Key::new("note").at(index), line.center(), &text, font).fill(Color::Muted);
    }
    let in_hand = picture.in_hand.is_some().then_some(&picture.card.piles[..]);
    let description = [words::description(&picture.corner, in_hand)];
    scene.description = [&description[..], &picture.notes].concat().join("\n");
    scene.tables = squares::tables(picture);
    layout
}
