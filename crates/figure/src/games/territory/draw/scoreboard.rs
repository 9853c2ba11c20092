//! What stands beside a board: each player's total, what the turn allows, and what is proved.

use super::{Overlay, text};
use crate::games::territory::words::{Wording, standing};
use crate::scene::{Chip, Color, Entrance, Font, Key, Rect, Scene};
use perfect_play_solver::Player;
use perfect_play_text::t;

/// The height of the notes on one line.
pub const NOTES: f32 = 22.0;
/// The least height of one player's name, total and bar.
pub const ROW: f32 = 34.0;
/// From this width on, two players share one bar.
const WIDE: f32 = 560.0;

/// The height that the totals need under a board.
pub fn height(width: f32, players: usize) -> f32 {
    players.div_ceil(((width / 190.0) as usize).max(2)) as f32 * ROW
}

/// What the turn allows, or who has won; and beside or under that, what is proved.
pub fn draw_notes(scene: &mut Scene, room: Rect, land: &dyn Wording, overlay: &Overlay) {
    let is_stacked = room.height > 2.0 * NOTES;
    let font = Font::new(if is_stacked { 15.0 } else { (room.width / 22.0).min(16.0) });
    let (turn, ink) = match (land.is_over() && !overlay.looks_back, &land.leaders()[..]) {
        (true, &[winner]) => (standing::label(land), Color::Player(winner)),
        (true, _) => (standing::label(land), Color::Ink),
        _ => (land.allowance(land.made() as u32 + u32::from(!overlay.looks_back)), Color::Muted),
    };
    let proof = overlay.proof.map(|study| standing::proof(land, study)).unwrap_or_default();
    let (key, bold) = (Key::new("notes"), font.bold().left());
    if is_stacked {
        let (above, below) = room.split_top(NOTES, 2.0);
        text::line(scene, key, above, &turn, Font { size: font.size + 2.0, ..bold }).fill(ink);
        text::lines(scene, key.part("proof"), below, &proof, font.left());
    } else {
        let needs = [bold.width(&turn), font.width(&proof)];
        let (left, right) =
            room.split_left((room.width - 12.0) * needs[0] / (needs[0] + needs[1]), 12.0);
        text::line(scene, key, left, &turn, bold).fill(ink);
        text::line(scene, key.part("proof"), right, &proof, font.right());
    }
}

pub fn draw_totals(scene: &mut Scene, room: Rect, land: &dyn Wording, overlay: &Overlay) {
    let scores: Vec<_> =
        Player::all(land.players()).map(|at| Score::new(land, overlay, at)).collect();
    if let ([first, second], true, false) = (&scores[..], room.width >= WIDE, overlay.worksheet) {
        return draw_one_bar(scene, room, land, [first, second]);
    }
    let columns = scores.len().div_ceil(((room.height + 1.0) / ROW).max(1.0) as usize);
    let (rows, gap) = (scores.len().div_ceil(columns), (room.width / 36.0).clamp(8.0, 28.0));
    let fair_share = land.extent() as f32 / scores.len() as f32;
    let longest = (land.top_two().0 as f32).max(1.3 * fair_share);
    // With two players one lead tells both, and the notes have it.
    let study = overlay.proof.filter(|_| land.players() > 2 && land.values_are_leads());
    for (index, score) in scores.iter().enumerate() {
        let cell = text::cell(room.inset(-gap, 0.0), (columns, rows), index).inset(gap, 0.0);
        let size = (cell.width / 11.0).min(cell.height * 0.44).clamp(Font::SMALLEST, 20.0);
        let (above, mut below) =
            Rect::around(cell.center(), cell.width, size + 18.0).split_top(size + 4.0, 0.0);
        if overlay.worksheet {
            let (name, blank) = cell.inset(0.0, 2.0).split_left(cell.width * 0.55, 0.0);
            scene.player_within(score.key, name.at(0.0, 0.5), size, name.width - 8.0, score.player);
            scene.chip(score.key.part("blank"), blank, "", size, Chip::EMPTY);
            continue;
        }
        score.draw_name(scene, above, size);
        if let Some(lead) = study.and_then(|study| study.found.value(score.player)) {
            let label = t!("territory-label-sure-lead", lead = land.signed(lead));
            let (left, beside) = below.split_left(below.width * 0.35, 4.0);
            let font = Font::new(Font::SMALLEST).right();
            below = left;
            text::line(scene, score.key.part("forced"), beside, &label, font).fill(Color::Muted);
        }
        let track = Rect::around(below.center(), below.width, 8.0);
        scene.rect(score.key.part("track"), track, 4.0).fill(Color::Line).opacity(0.5);
        score.draw_bar(scene, track, |cells| cells as f32 / longest);
    }
}

/// The two totals grow from the ends of one bar, which is as long as all the land.
fn draw_one_bar(scene: &mut Scene, room: Rect, land: &dyn Wording, [first, second]: [&Score; 2]) {
    let size = (room.width / 42.0).min(room.height * 0.5).min(20.0);
    // The bar keeps its place, so each side has room for the widest total.
    let most = land.extent() as i32 - 1;
    let widest = t!("territory-label-sum", held = land.number(most), gain = land.amount(most));
    let name =
        Scene::player_width(size, first.player).max(Scene::player_width(size, second.player));
    let side = (name + Font::new(size).bold().width(&widest) + size).min(0.42 * room.width);
    let width = |score: &Score| score.width(size).min(side - 0.5 * size);
    first.draw_name(scene, Rect { width: width(first), ..room }, size);
    second.draw_name(scene, room.split_left(room.width - width(second), 0.0).1, size);

    let (key, extent) = (Key::new("tug"), land.extent() as f32);
    let track = Rect::around(room.center(), room.width - 2.0 * side, 0.8 * size);
    scene.rect(key, track, 8.0).fill(Color::Line).opacity(0.5);
    first.draw_bar(scene, track, |cells| cells as f32 / extent);
    second.draw_bar(scene, track, |cells| 1.0 - cells as f32 / extent);
    scene
        .line(key.part("half"), &[track.at(0.5, -0.3), track.at(0.5, 1.3)])
        .stroke(Color::Muted, 1.5);
}

/// What one player holds.
struct Score {
    key: Key,
    player: Player,
    /// What they held before a mirror move that is still being shown, and what they hold with it.
    settled: u32,
    total: u32,
    label: String,
}

impl Score {
    fn new(land: &dyn Wording, overlay: &Overlay, player: Player) -> Self {
        let total = land.totals()[player.index()];
        let (mut settled, mut label) = (total, land.amount(total as i32));
        if overlay.just_mirrored && land.owner(land.made() - 1) == player {
            settled -= land.cells(land.plot(land.made() - 1));
            let (held, gain) = (land.number(settled as i32), land.amount((total - settled) as i32));
            label = t!("territory-label-sum", held, gain);
        }
        Self { key: Key::new("score").at(player.index()), player, settled, total, label }
    }

    fn width(&self, size: f32) -> f32 {
        Scene::player_width(size, self.player)
            + Font::new(size).bold().width(&self.label)
            + 0.6 * size
    }

    /// The name at the left of `area`, and the total at its right.
    fn draw_name(&self, scene: &mut Scene, area: Rect, size: f32) {
        let (font, label) = Font::new(size).bold().right().squeeze(&self.label, 0.65 * area.width);
        let room = area.width - font.width(&label) - 0.4 * size;
        scene.player_within(self.key, area.at(0.0, 0.5), size, room, self.player);
        scene.text(self.key.part("total"), area.at(1.0, 0.5), &label, font);
    }

    /// `along` gives the share of `track` at which so many cells end.
    fn draw_bar(&self, scene: &mut Scene, track: Rect, along: impl Fn(u32) -> f32) {
        let bar = |from, to| Rect::between(track.at(along(from), 0.0), track.at(along(to), 1.0));
        let (color, radius) = (Color::Player(self.player), track.height / 2.0);
        scene.rect(self.key.part("bar"), bar(0, self.settled), radius).fill(color);
        if self.settled < self.total {
            scene
                .rect(self.key.at(self.total as usize), bar(self.settled, self.total), radius)
                .fill(Color::PlayerWash(self.player))
                .stroke(color, 1.5)
                .dashed(true)
                .enter(Entrance::From(bar(self.settled, self.settled)));
        }
    }
}
