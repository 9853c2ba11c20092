//! The words around the piles: whose move it is, each pile's count, and the move on it.

use super::layout::{Layout, SMALL_LINE};
use super::picture::{Loose, Picture};
use super::placement::Placed;
use super::style::{count_font, fitted};
use crate::games::nim::words::board as words;
use crate::number::count;
use crate::scene::{Color, Entrance, Font, Key, Point, Rect, Scene};
use perfect_play_solver::nim::Move;

pub fn draw(scene: &mut Scene, picture: &Picture, layout: &Layout, placed: &[Placed]) {
    let has_banner = winner(scene, picture, layout, placed);
    if let Some(area) = layout.heading {
        heading(scene, picture, area, picture.is_game && !has_banner);
    }
    let wins = picture.marked_wins();
    for pile in layout.shown.clone() {
        let winning = wins.iter().find(|next| next.pile == pile).copied();
        if let Some(top) = placed.iter().rfind(|part| part.pile == pile) {
            let area = Rect {
                y: top.area.y - layout.tag,
                height: layout.tag - 2.0,
                ..layout.column(pile)
            };
            tag(scene, picture, pile, winning, area);
        }
        caption(scene, picture, layout, pile);
    }
}

fn heading(scene: &mut Scene, picture: &Picture, area: Rect, names_turn: bool) {
    let (key, font) = (Key::new("heading"), Font::new(area.height * 0.7));
    let mut room = area.width;
    // Unusual rules matter more than whose move it is, which the sentence says too.
    if let Some(variant) = words::variant(&picture.piles) {
        let (font, text) = font.squeeze(&variant, area.width);
        let (at, font) =
            if names_turn { (area.at(1.0, 0.5), font.right()) } else { (area.center(), font) };
        scene.text(key, at, &text, font).fill(Color::Muted);
        room -= font.width(&text) + 10.0;
    }
    let ((player, has_won), indent) = (picture.player(), font.size * 1.2);
    if names_turn && room > 4.0 * indent {
        let (key, at) = (key.at(player.index()), area.at(0.0, 0.5));
        scene.mark(key.part("mark"), at.shifted(indent * 0.4, 0.0), indent * 0.32, player);
        let (font, text) = font.bold().left().squeeze(&words::turn(player, has_won), room - indent);
        scene.text(key, at.shifted(indent, 0.0), &text, font).fill(Color::Player(player));
    }
}

/// Names the winner in the room that the coins have left, and says whether there was enough.
fn winner(scene: &mut Scene, picture: &Picture, layout: &Layout, placed: &[Placed]) -> bool {
    let (player, true) = picture.player() else { return false };
    let stacks = layout.stacks;
    let top = placed.iter().map(|part| part.area.y - layout.tag).fold(stacks.bottom(), f32::min);
    let room = Rect { y: stacks.y - layout.tag, height: top - stacks.y + layout.tag, ..stacks };
    if room.height < 36.0 {
        return false;
    }
    let size = (stacks.width / 8.0).min(room.height * 0.6).min(64.0);
    let (font, text) = Font::new(size).bold().squeeze(&words::turn(player, true), room.width);
    let rising = Entrance::Slide(Point::new(0.0, size / 2.0));
    scene
        .text(Key::new("winner"), room.center(), &text, font)
        .fill(Color::Player(player))
        .enter(rising)
        .delay(0.3);
    true
}

/// Names the move that concerns a pile, above it.
fn tag(scene: &mut Scene, picture: &Picture, pile: usize, winning: Option<Move>, area: Rect) {
    let mover = picture.piles.mover();
    let (wordings, color) =
        match (picture.lifted.filter(|next| next.pile == pile), winning, picture.loose) {
            (Some(next), ..) => (words::take(next.take), Color::Player(mover)),
            (_, Some(next), _) => (words::take(next.take), Color::Good),
            (.., Some(Loose::Held(held))) if held.pile == pile => {
                (words::held(held.take), Color::Player(mover.other()))
            }
            (.., Some(Loose::Taken(last))) if last.pile == pile => {
                (words::took(mover.other(), last.take), Color::Player(mover.other()))
            }
            _ => return,
        };
    let (key, font) = (Key::new("tag").at(pile), Font::new(area.height * 0.8).bold());
    if picture.split > 0 {
        // A tie may pass here, and must not strike the words out.
        let width = (font.width(&wordings[0]) + 4.0).min(area.width);
        let patch = Rect::around(area.center(), width, font.size);
        scene.rect(key.part("patch"), patch, 4.0).fill(Color::Surface);
    }
    fitted(scene, key, area, &wordings, font).fill(color);
}

fn caption(scene: &mut Scene, picture: &Picture, layout: &Layout, pile: usize) {
    let (key, column) = (Key::new("count").at(pile), layout.column(pile).inset(1.0, 0.0));
    let area = Rect { x: column.x, width: column.width, ..layout.counts };
    let font = count_font(picture, area.height * 0.72, area.width);
    let coins = picture.piles.piles()[pile];
    let (before, after) = match (picture.lifted, picture.loose) {
        (Some(next), _) if next.pile == pile => (coins, coins - next.take),
        (_, Some(Loose::Held(held))) if held.pile == pile => (coins + held.take, coins),
        _ => (coins, coins),
    };
    if before == after || !change(scene, key, area, [before, after], font) {
        let ink = if before == 0 { Color::Muted } else { Color::Ink };
        fitted(scene, key, area, &words::amount(after), font).fill(ink);
    }
    if layout.names_piles {
        let name = Rect { y: area.bottom(), height: SMALL_LINE, ..area };
        fitted(scene, key.part("name"), name, &words::pile(pile), Font::new(13.0))
            .fill(Color::Muted);
    }
}

/// `5 → 3`, if it fits. The typeface has no arrow.
fn change(scene: &mut Scene, key: Key, area: Rect, counts: [u64; 2], font: Font) -> bool {
    let [before, after] = counts.map(count);
    let gap = 1.5 * font.size;
    let width = font.width(&before) + gap + font.width(&after);
    if width > area.width {
        return false;
    }
    let middle = area.center().shifted(font.width(&before) + (gap - width) / 2.0, 0.0);
    let along = |share: f32| middle.shifted(share * gap, 0.0);
    scene.text(key, along(-0.5).shifted(-font.width(&before) / 2.0, 0.0), &before, font);
    scene.text(key.part("after"), along(0.5), &after, font.left());
    let (tail, tip, line) = (along(-0.27), along(0.27), (font.size / 12.0).max(1.4));
    scene.line(key.part("arrow"), &[tail, tip]).stroke(Color::Muted, line);
    scene.arrowhead(key.part("tip"), tail, tip, font.size * 0.3).stroke(Color::Muted, line);
    true
}
