//! The dark card with the position in hand, and the banner that answers a guess.

use super::coins;
use super::picture::{Banner, Button, Picture};
use crate::games::impartial::steps::Choice;
use crate::games::impartial::words::board as words;
use crate::scene::{Color, Font, Key, Point, Rect, Rgb, Scene, TargetKind};

/// The card is night blue in both themes, as the front door is, so its colours are literal.
const CARD: Color = Color::Exact(Rgb(0x171C45));
pub const CARD_INK: Color = Color::Exact(Rgb(0xFFFFFF));
const CARD_MUTED: Color = Color::Exact(Rgb(0xCDD4FA));
const WIN_BUTTON: (Color, Color) = (Color::Exact(Rgb(0xD5EEE4)), Color::Exact(Rgb(0x0C5A50)));

/// The card itself. Returns the room on it.
pub fn backing(scene: &mut Scene, area: Rect) -> Rect {
    scene.rect(Key::new("card"), area, 18.0).fill(CARD).stroke(Color::Line, 1.0);
    let margin = (area.height * 0.07).clamp(6.0, 18.0);
    area.inset(margin + 3.0, margin)
}

pub fn draw(scene: &mut Scene, picture: &Picture, area: Rect, focus: Option<&str>) {
    let (card, room) = (&picture.card, backing(scene, area));
    let (stacks, side) = match room.width < 280.0 && room.height > 150.0 {
        true => room.split_top(room.height - 112.0, 2.0),
        false => room.split_left(room.width * 0.43, room.width * 0.03),
    };
    let is_pointed_at = |left: &&Vec<u64>| {
        [Choice::Move, Choice::Leave]
            .iter()
            .any(|choice| Some(&*choice(left.to_vec()).id()) == focus)
    };
    let pointed = picture.reach.iter().filter(|_| picture.plays).find(is_pointed_at);
    let kept = pointed.or(picture.winning.as_ref()).unwrap_or(&card.piles);
    for coin in coins::draw(scene, stacks, [&card.piles, kept], card.tallest, CARD_INK) {
        let mut left = card.piles.clone();
        left[coin.pile] = coin.below;
        if picture.plays && picture.reach.contains(&left) {
            let name = words::coin_target(coin.pile, card.piles[coin.pile] - coin.below);
            scene.target(TargetKind::Choose, Choice::Leave(left).id(), coin.area, name);
        }
    }
    words_and_buttons(scene, picture, side);
}

/// Each thing keeps its place whether or not the others show, so that no button moves.
fn words_and_buttons(scene: &mut Scene, picture: &Picture, area: Rect) {
    let (card, key) = (&picture.card, Key::new("card"));
    let is_roomy = area.height >= 150.0;
    let heights = if is_roomy { [32.0, 32.0, 52.0, 40.0] } else { [0.0, 22.0, 48.0, 32.0] };
    let is_used = picture.picks || picture.plays || card.asks;
    let total: f32 = heights[..if is_used { 4 } else { 2 }].iter().sum();
    let scale = (area.height / total).min(1.0);
    let mut rest = Rect::around(area.center(), area.width.min(300.0), total * scale);
    let [title, text, buttons, link] = heights.map(|height| {
        let row;
        (row, rest) = rest.split_top(height * scale, 0.0);
        row
    });
    let mut line = |name, row: Rect, text: &str, font: Font, ink| {
        let (font, text) = font.left().squeeze(text, row.width);
        scene.text(key.part(name), row.at(0.0, 0.5), &text, font).fill(ink);
    };
    if is_roomy {
        line("title", title, &card.title, Font::new(24.0).bold(), CARD_INK);
    }
    line("text", text, &card.text, Font::new(18.0), if is_roomy { CARD_MUTED } else { CARD_INK });
    let (left, right) = buttons.inset(0.0, 2.0).split_left(buttons.width / 2.0 - 5.0, 10.0);
    for (is_lost, area) in [(false, left), (true, right)].into_iter().filter(|_| card.asks) {
        let (key, name) = (key.part("mark").at(is_lost.into()), words::mark_button(is_lost));
        let (fill, ink) = if is_lost { (CARD, CARD_INK) } else { WIN_BUTTON };
        scene
            .rect(key, area, area.height / 2.0)
            .fill(fill)
            .stroke(if is_lost { CARD_MUTED } else { fill }, 2.0);
        let (font, text) = Font::new(18.0).bold().squeeze(&name, area.width - 16.0);
        scene.text(key.part("name"), area.center(), &text, font).fill(ink);
        scene.target(TargetKind::Choose, Choice::Mark(is_lost).id(), area, name);
    }
    if let Some(button) = &card.link {
        draw_link(scene, key.part("link"), link, button, CARD_MUTED);
    }
}

pub fn banner(scene: &mut Scene, banner: &Banner, area: Rect) {
    let key = Key::new("banner");
    let (fill, accent) = match banner.holds {
        None => (Color::Panel, Color::Muted),
        Some(true) => (Color::HueWash(2), Color::Hue(2)),
        Some(false) => (Color::HueWash(7), Color::Hue(7)),
    };
    let link_width = if banner.link.is_some() { 92.0 } else { 0.0 };
    let width = area.width - 32.0 - link_width;
    let needed = |font: Font| font.wrap(&banner.text, width).len() as f32 * font.size * 1.35;
    // The sentence under the picture has said it too, so it can be left out.
    let fonts = [18.0, 15.0, 12.0].map(Font::new);
    let Some(font) = fonts.into_iter().find(|&font| needed(font) + 16.0 <= area.height) else {
        return;
    };
    let area = Rect { height: (needed(font) + 32.0).min(area.height), ..area };
    scene.rect(key, area, 16.0).fill(fill);
    let text = Rect::new(area.x + 16.0, area.center().y - needed(font) / 2.0, width, 0.0);
    scene.paragraph(key, text, &banner.text, font, Color::Ink);
    if let Some(button) = &banner.link {
        let place = Rect { x: area.right() - link_width - 8.0, width: link_width, ..area };
        draw_link(scene, key.part("link"), place, button, accent);
    }
}

fn draw_link(scene: &mut Scene, key: Key, area: Rect, button: &Button, ink: Color) {
    let (font, text) = Font::new(16.0).bold().left().squeeze(&button.name, area.width - 14.0);
    let start = area.at(0.0, 0.5);
    scene.text(key, start, &text, font).fill(ink);
    let tip = Point::new(start.x + font.width(&text) + 10.0, start.y + 1.0);
    scene.arrowhead(key.part("arrow"), tip.shifted(-1.0, 0.0), tip, 5.0).stroke(ink, 1.8);
    scene.target(TargetKind::Choose, button.choice.id(), area, button.name.clone());
}
