//! Coins: one, the row of them, and the players' trays.

use super::position::{Coins, MOVES};
use super::puzzle::Puzzle;
use super::words;
use crate::scene::{Color, Font, Key, Point, Rect, Scene, Shapes, TargetKind};
use crate::{Player, number};
use perfect_play_solver::coins::Run;

/// The height of the positions under a row.
const CAPTION: f32 = 16.0;
/// The face, rim and value of a coin in play, and of one that recedes.
const LIT: [Color; 3] = [Color::Coin, Color::CoinEdge, Color::CoinInk];
const DIM: [Color; 3] = [Color::FocusWash, Color::Line, Color::Muted];

fn fits(text: &str, room: f32) -> bool {
    Font::new(Font::SMALLEST).bold().width(text) <= room
}

/// `value` in full if that fits in `room`, and else rounded.
pub fn fitted(value: i64, room: f32) -> String {
    let exact = number::whole(value);
    if fits(&exact, room) { exact } else { number::short(value) }
}

/// Writes `value` in `area`: in full, on two lines if need be, and rounded only as a last resort.
pub fn numeral(scene: &mut Scene, key: Key, area: Rect, value: i64, font: Font, ink: Color) {
    let exact = number::whole(value);
    let cut = if value.abs() < 1_000_000 { 0 } else { exact.len() - 7 };
    let (high, low) = exact.split_at_checked(cut).unwrap_or_default();
    let is_split = !fits(&exact, area.width) && !high.is_empty() && area.height >= 26.0;
    if is_split && fits(high, area.width) && fits(low, area.width) {
        let size = (area.height * 0.33).min(area.width / 4.2).min(15.0);
        let font = Font { bold: font.bold, ..Font::new(size) };
        for (index, line) in [high, low].into_iter().enumerate() {
            let at = area.center().shifted(0.0, (index as f32 - 0.5) * (font.size + 0.5));
            scene.text(key.at(index), at, line, font).fill(ink);
        }
    } else {
        scene.label_in(key, area, &fitted(value, area.width), font).fill(ink);
    }
}

/// A coin as high as `slot`. It widens within the slot for a long number.
pub fn coin<'a>(scene: &'a mut Scene, key: Key, slot: Rect, value: i64) -> Shapes<'a> {
    painted_coin(scene, key, slot, value, LIT)
}

fn painted_coin<'a>(
    scene: &'a mut Scene,
    key: Key,
    slot: Rect,
    value: i64,
    [fill, rim, ink]: [Color; 3],
) -> Shapes<'a> {
    let (start, label) = (scene.shapes.len(), fitted(value, slot.width - 4.0));
    let height = slot.height.min(slot.width);
    let font = Font::new(height * 0.3 + 5.0).bold();
    let needed = Font::new(height * 0.28).bold().width(&number::whole(value)) + 10.0;
    let face = Rect::around(
        slot.center(),
        needed.min(height * 1.4 + 20.0).max(height).min(slot.width),
        height,
    );
    scene.rect(key, face, height / 2.0).fill(fill).stroke(rim, 1.6);
    let margin = if face.width > (font.width(&label) * 0.8 + 12.0).min(58.0) { 4.0 } else { 1.0 };
    numeral(scene, key.part("value"), face.inset(margin, 0.0), value, font, ink);
    scene.since(start)
}

/// Where a coin was.
pub fn gap(scene: &mut Scene, key: Key, slot: Rect) {
    let radius = slot.width.min(slot.height) / 2.0 - 2.0;
    scene.circle(key, slot.center(), radius).stroke(Color::Line, 1.2).dashed(true);
}

/// Text that recedes, left out if it does not fit.
pub fn note(scene: &mut Scene, key: Key, area: Rect, text: &str, size: f32) {
    scene.label_in(key, area, text, Font::new(size)).fill(Color::Muted);
}

/// Where the coins of a row stand. A long row shows only the ends of the run in play.
pub struct Strip {
    area: Rect,
    pitch: f32,
    /// The place of the coin in each slot; none where coins are left out.
    places: Vec<Option<usize>>,
}

impl Strip {
    /// The coins of `whole`, in the middle of `area` and at most `pitch` apart. A value needs `room`.
    pub fn new(room: f32, whole: Run, focus: Run, area: Rect, pitch: f32) -> Self {
        let least = room.max(14.0) + 6.0;
        let roomy = least.max(area.height - CAPTION).max(room + 16.0).max(38.0);
        let fits = whole.len <= 24 && whole.len as f32 * least <= area.width + 0.5;
        let slots = if fits { whole.len } else { whole.len.min((area.width / roomy) as usize) };
        let first = focus.start.saturating_sub(slots.saturating_sub(focus.len) / 2);
        let first = first.min(whole.start + whole.len - slots).max(whole.start);
        let place = |slot: usize| {
            if focus.len <= slots || slot < slots / 2 {
                Some(first + slot)
            } else {
                (slot > slots / 2).then(|| focus.start + focus.len + slot - slots)
            }
        };
        let pitch = pitch.min(area.width / slots.max(1) as f32);
        let area = Rect::around(area.center(), pitch * slots as f32, area.height);
        Self { area, pitch, places: (0..slots).map(place).collect() }
    }

    /// The slot of the coin at `place`, with its caption.
    pub fn slot(&self, place: usize) -> Option<Rect> {
        self.places.iter().position(|&shown| shown == Some(place)).map(|index| self.nth(index))
    }

    /// Every slot, with the place of its coin.
    pub fn slots(&self) -> Vec<(Option<usize>, Rect)> {
        self.places.iter().enumerate().map(|(index, &place)| (place, self.nth(index))).collect()
    }

    /// The room for the coin in a slot, and for its caption.
    pub fn parts(slot: Rect) -> (Rect, Rect) {
        let (face, caption) = slot.split_top(slot.height - CAPTION, 0.0);
        (face.inset(1.0, 3.0), caption)
    }

    /// The box around the coins of `run`.
    pub fn span(&self, run: Run) -> Option<Rect> {
        let (left, right) = (self.slot(run.start)?, self.slot(run.last())?);
        (!run.is_empty()).then(|| Rect::between(left.at(0.0, 0.0), right.at(1.0, 1.0)))
    }

    /// Draws the coins that are `left`, and gaps for the others. Those outside `focus` recede.
    pub fn draw(&self, scene: &mut Scene, puzzle: &Puzzle, left: Run, focus: Run) {
        if let Some(span) = self.span(focus).filter(|_| focus != left) {
            scene.rect(Key::new("run"), span, 12.0).fill(Color::FocusWash);
        }
        for (place, slot) in self.slots() {
            let (face, caption) = Self::parts(slot);
            let Some(place) = place else {
                note(scene, Key::new("left out"), face, "…", 20.0);
                continue;
            };
            let label = (place + 1).to_string();
            note(scene, Key::new("position").at(place), caption, &label, 12.0);
            if left.places().contains(&place) {
                let paint = if focus.places().contains(&place) { LIT } else { DIM };
                painted_coin(scene, coin_key(place), face, puzzle.coin(place), paint);
            } else {
                gap(scene, Key::new("gap").at(place), face);
            }
        }
    }

    /// Invites `player` to pick an end of `run`. `values` has each place's coin.
    pub fn offer_ends(&self, scene: &mut Scene, values: &[i64], run: Run, player: Player) {
        for &end in run.ends() {
            if let Some(slot) = self.slot(run.place(end)) {
                let ring = scene.rect(Key::new("offer").at(end as usize), slot, 10.0);
                ring.stroke(Color::Player(player), 1.4).dashed(true);
                let label = words::take(values[run.place(end)], end);
                scene.target(TargetKind::Choose, MOVES[end as usize].to_owned(), slot, label);
            }
        }
    }

    fn nth(&self, index: usize) -> Rect {
        Rect { x: self.area.x + index as f32 * self.pitch, width: self.pitch, ..self.area }
    }
}

fn coin_key(place: usize) -> Key {
    Key::new("coin").at(place)
}

/// What each player has taken so far.
pub fn trays(scene: &mut Scene, area: Rect, coins: &Coins) {
    let (mut run, mut taken) = (coins.puzzle.row.whole(), Vec::new());
    for &end in &coins.taken {
        taken.push((run.place(end), coins.puzzle.coin(run.place(end))));
        run = run.without(end);
    }
    trays_of(scene, area, &taken, Player::FIRST, coins.puzzle.coin_room, &coin_key);
}

/// Two trays, one over the other, that hold the coins taken in turn from `opener` on: each with
/// the number of its key and its value. A full tray shows its latest coins.
pub fn trays_of(
    scene: &mut Scene,
    area: Rect,
    taken: &[(usize, i64)],
    opener: Player,
    coin_room: f32,
    key_of: &dyn Fn(usize) -> Key,
) {
    let gap = (area.height * 0.05).min(10.0);
    let height = ((area.height - gap) / 2.0).min(110.0);
    for player in Player::all(2) {
        let key = Key::new("tray").at(player.index());
        let tray = Rect { y: area.y + player.index() as f32 * (height + gap), height, ..area };
        scene.rect(key, tray, 10.0).fill(Color::PlayerWash(player));
        let own: Vec<_> = taken.iter().skip(usize::from(player != opener)).step_by(2).collect();
        let total = own.iter().map(|coin| coin.1).sum();

        let (is_tall, inside) = (height >= 64.0, tray.inset(8.0, 2.0));
        let size = if is_tall { 17.0 } else { 13.0 };
        let font = Font::new(size + 3.0).bold().right();
        let total = fitted(total, inside.width * if is_tall { 0.42 } else { 0.2 });
        let (head, mut shelf) = inside.split_top(if is_tall { 30.0 } else { inside.height }, 0.0);
        if !is_tall {
            shelf = inside.split_left(5.2 * size, 0.0).1;
            shelf.width -= font.width(&total).max(30.0) + 4.0;
        }
        scene.player(key.part("name"), head.at(0.0, 0.5), size, player);
        scene.text(key.part("total"), head.at(1.0, 0.5), &total, font).fill(Color::Player(player));

        let side = (shelf.height - 2.0).min(46.0);
        let pitch = side.max(coin_room + 6.0) + 3.0;
        let slots = ((shelf.width / pitch) as usize).max(1);
        let hidden = if own.len() > slots { own.len() + 1 - slots.max(2) } else { 0 };
        let mut slot =
            Rect::around(Point::new(shelf.x + pitch / 2.0, shelf.center().y), pitch - 3.0, side);
        if hidden > 0 && slots > 1 {
            note(scene, key.part("earlier"), slot, "…", 16.0);
            slot.x += pitch;
        }
        for &&(id, value) in &own[hidden..] {
            coin(scene, key_of(id), slot, value).hop(36.0);
            slot.x += pitch;
        }
    }
}
