//! Each player's total as a bar, who leads, what the turn allows and what is proved.

use super::Overlay;
use crate::games::territory::words::{Wording, standing};
use crate::scene::{Chip, Color, Entrance, Font, Key, Point, Rect, Scene, Size};
use perfect_play_solver::Player;
use perfect_play_text::t;

/// From this width on, the bars stand beside the standing and not under it.
const WIDE: f32 = 560.0;

/// The height that it needs under a board.
pub fn scoreboard_height(size: Size, players: usize) -> f32 {
    let bars = players as f32 * 17.0;
    if size.is_narrow() { 62.0 + bars.max(52.0) } else { bars.max(size.height * 0.18).min(110.0) }
}

pub fn draw(scene: &mut Scene, room: Rect, land: &dyn Wording, overlay: &Overlay) {
    let (bars, standing) = if room.width >= WIDE {
        room.split_left(room.width - (room.width * 0.3).max(250.0) - 16.0, 16.0)
    } else {
        let (standing, bars) = room.split_top((room.height * 0.4).clamp(56.0, 84.0), 4.0);
        (bars, standing)
    };
    draw_bars(scene, bars, land, overlay);
    if !overlay.worksheet {
        draw_standing(scene, standing, land, overlay, room.width >= WIDE);
    }
}

fn draw_standing(
    scene: &mut Scene,
    room: Rect,
    land: &dyn Wording,
    overlay: &Overlay,
    right: bool,
) {
    let pitch = (room.height / 3.0).min(26.0);
    let leader = match land.leaders()[..] {
        [player] => Color::Player(player),
        _ => Color::Ink,
    };
    let turn = land.made() as u32 + u32::from(!overlay.looks_back);
    let mut turn = land.allowance(turn);
    if land.is_over() && !overlay.looks_back {
        turn.clear();
    }
    let proof = overlay.proof.map(|study| standing::proof(land, study)).unwrap_or_default();
    let small = Font::new((pitch * 0.68).min(15.0));
    let lines = [
        (standing::label(land), Font::new(pitch * 0.88).bold(), leader),
        (turn, small, Color::Muted),
        (proof, small, Color::Ink),
    ];
    for (index, (text, font, ink)) in lines.iter().enumerate() {
        let (x, font) = if right { (room.right(), font.right()) } else { (room.x, font.left()) };
        let at = Point::new(x, room.center().y + (index as f32 - 1.0) * pitch);
        if let Some(font) = font.fit(text, room.width).filter(|_| !text.is_empty()) {
            scene.text(Key::new("standing").at(index), at, text, font).fill(*ink);
        }
    }
}

fn draw_bars(scene: &mut Scene, room: Rect, land: &dyn Wording, overlay: &Overlay) {
    let (totals, count) = (land.totals(), land.players() as f32);
    let pitch = (room.height / count).min(36.0);
    let size = (pitch * 0.55).clamp(12.0, if room.width < 400.0 { 14.0 } else { 17.0 });
    let font = Font::new(size).bold().left();
    // With two players one lead tells both, and the standing has it.
    let forced = overlay.proof.filter(|_| land.players() > 2 && land.values_are_leads());
    let beside = if forced.is_some() { 7.0 * size } else { 0.0 };
    let names = Player::all(land.players()).map(|player| Scene::player_width(size, player));
    let names = names.fold(5.0 * size, f32::max).min(0.4 * room.width);
    let left = room.x + names + 0.4 * size;
    let widest = font.width(&land.amount(land.extent() as i32 - 1)) + 1.4 * size;
    let longest = (room.right() - left - widest - beside).max(8.0);
    let most = totals.iter().fold(land.extent() as f32 * 1.2 / count, |a, &b| a.max(b as f32));
    for player in Player::all(land.players()) {
        let (key, index) = (Key::new("score").at(player.index()), player.index());
        let y = room.center().y + (index as f32 + 0.5 - count / 2.0) * pitch;
        scene.player_within(key, Point::new(room.x, y), size, names, player);
        let bar = |from: u32, to: u32| {
            let x = |cells| left + longest * cells as f32 / most;
            Rect::new(x(from), y - 0.32 * pitch, (x(to) - x(from)).max(2.0), 0.64 * pitch)
        };
        if overlay.worksheet {
            let blank = Rect::new(left, y - 0.42 * pitch, 6.0 * size, 0.84 * pitch);
            scene.chip(key.part("blank"), blank, "", size, Chip::EMPTY);
            continue;
        }
        let (total, color) = (totals[index], Color::Player(player));
        let mut settled = total;
        if overlay.just_mirrored && land.owner(land.made() - 1) == player {
            settled -= land.cells(land.plot(land.made() - 1));
            let gain = scene.rect(key.at(land.made()), bar(settled, total), 4.0);
            let gain = gain.fill(Color::PlayerWash(player)).stroke(color, 1.5).dashed(true);
            gain.enter(Entrance::From(bar(settled, settled)));
        }
        scene.rect(key.part("bar"), bar(0, settled), 4.0).fill(color);
        let (text, end) = (land.amount(total as i32), room.right() - beside);
        let at = Point::new((bar(0, total).right() + 8.0).min(end - font.width(&text)), y);
        scene.text(key.part("total"), at, &text, font);
        if let Some(lead) = forced.and_then(|study| study.found.value(player)) {
            let (at, text) = (
                Point::new(room.right(), y),
                t!("territory-label-sure-lead", lead = land.signed(lead)),
            );
            let font = Font::new(size - 2.0).right();
            scene.text(key.part("forced"), at, &text, font).fill(Color::Muted);
        }
    }
}
