//! The piles: coins or labelled blocks, in substacks that are tied to their partners.

use super::layout::{Grid, LIFT, Layout, TAG};
use super::parts::{self, Kind, PADDING, Part};
use super::picture::{Loose, Picture};
use super::style::{count_font, fitted, hues, partners};
use crate::games::nim::rules::moves;
use crate::games::nim::words::board as words;
use crate::scene::{Chip, Color, Entrance, Font, Key, Point, Rect, Scene, TargetKind};
use perfect_play_solver::nim::{Base, Move, Pairing};

/// The width of a button that takes coins from a pile of blocks.
const BUTTON: f32 = 46.0;

/// A part of a pile, and where it stands.
pub struct Placed {
    pile: usize,
    part: Part,
    area: Rect,
}

/// Where the substack of `size` in `pile` stands.
pub fn substack(placed: &[Placed], pile: usize, size: usize) -> Option<Rect> {
    let found = placed.iter().find(|at| at.pile == pile && at.part.kind == Kind::Substack(size));
    found.map(|found| found.area)
}

struct Painter<'a> {
    scene: &'a mut Scene,
    picture: &'a Picture,
    layout: &'a Layout,
    /// The winning moves, if they are marked.
    wins: Vec<Move>,
    /// The pile and size of each substack that has no partner.
    unpaired: Vec<(usize, usize)>,
    /// The pile and size of each substack from whose right side a tie starts.
    tied: Vec<(usize, usize)>,
}

pub fn draw(scene: &mut Scene, picture: &Picture, layout: &Layout) -> Vec<Placed> {
    let mut placed = Vec::new();
    for pile in layout.shown.clone() {
        place(picture, layout, pile, &mut placed);
    }
    let wins = if picture.marks_wins { picture.piles.winning_moves() } else { Vec::new() };
    let mut painter =
        Painter { scene, picture, layout, wins, unpaired: Vec::new(), tied: Vec::new() };
    painter.ties(&placed);
    painter.winner(&placed);
    for pile in layout.shown.clone() {
        let (mut below, mut top) = (0, layout.stacks.bottom());
        for (index, at) in placed.iter().filter(|at| at.pile == pile).enumerate() {
            painter.part(at, index, below);
            (below, top) = (below + at.part.coins, at.area.y);
        }
        if picture.playable && layout.grid.is_none() {
            painter.buttons(pile);
        }
        painter.tag(pile, top);
        painter.caption(pile);
    }
    placed
}

fn has_buttons(picture: &Picture, layout: &Layout) -> bool {
    picture.in_play && layout.grid.is_none()
}

/// The room for a pile's blocks, its tag and its caption: its slot, less any buttons.
fn column(picture: &Picture, layout: &Layout, pile: usize) -> Rect {
    let slot = layout.slot(pile);
    if !has_buttons(picture, layout) {
        return slot;
    }
    let both = Rect::around(slot.center(), slot.width.min(BUTTON + 140.0), slot.height);
    Rect { width: both.width - BUTTON, ..both }
}

fn place(picture: &Picture, layout: &Layout, pile: usize, placed: &mut Vec<Placed>) {
    let room = column(picture, layout, pile);
    let sizes = if layout.grid.is_some() { 0..64 } else { layout.sizes.clone() };
    let parts = parts::of(picture, pile, sizes);
    // Each block has room for its label, and the rest of the height is to scale.
    let least = (room.height / parts.len().max(1) as f32).min(26.0);
    let total: f32 = parts.iter().map(|part| part.coins as f32).sum();
    let tallest = picture.piles.piles().iter().fold(total, |most, &coins| most.max(coins as f32));
    let spare = (room.height * total / tallest - least * parts.len() as f32).max(0.0);
    let mut floor = room.bottom();
    for part in parts {
        let (width, height, gap) = match layout.grid {
            Some(Grid { across, pitch }) => {
                let width = (pitch * (2.7 * across as f32).min(1.5 * across as f32 + 1.2)) + 8.0;
                let height = pitch * (part.coins.div_ceil(across) as f32 + PADDING);
                (width.min(room.width * 0.66), height, pitch * 0.22)
            }
            None => (
                (room.width * if picture.in_play { 0.9 } else { 0.76 }).min(130.0),
                least + spare * (part.coins as f32 / total),
                2.0,
            ),
        };
        floor -= height;
        if part.kind == Kind::Held {
            floor -= (floor - room.y).clamp(0.0, 2.0 * LIFT);
        }
        let area = Rect::new(room.center().x - width / 2.0, floor + gap, width, height - gap);
        placed.push(Placed { pile, part, area });
    }
}

impl Painter<'_> {
    fn ties(&mut self, placed: &[Placed]) {
        let pairing = Pairing::new(&self.picture.piles, self.picture.base);
        for size in self.picture.paired_from..pairing.columns() {
            let (pairs, left_over) = partners(&pairing, self.layout, size);
            let left_over = left_over.filter(|_| !pairing.is_paired(size));
            self.unpaired.extend(left_over.map(|pile| (pile, size)));
            for [left, right] in pairs {
                let ends = substack(placed, left, size).zip(substack(placed, right, size));
                let Some((from, to)) = ends.filter(|_| !has_buttons(self.picture, self.layout))
                else {
                    continue;
                };
                let (from, to) = (from.at(1.0, 0.5), to.at(0.0, 0.5));
                let bend = (to.x - from.x) * 0.55;
                let points = [from, from.shifted(bend, 0.0), to.shifted(-bend, 0.0), to];
                let recedes = self.picture.size.is_some_and(|in_play| in_play != size);
                self.scene
                    .curve(Key::new("tie").at(size).at(left).at(right), points)
                    .stroke(hues(size).0, if self.layout.grid.is_some() { 3.0 } else { 2.0 })
                    .opacity(if recedes { 0.4 } else { 1.0 })
                    .enter(Entrance::Grow)
                    .delay(0.3);
                self.tied.push((left, size));
            }
        }
    }

    /// Draws the part that is `index` from the bottom of its pile, above `below` coins.
    fn part(&mut self, at: &Placed, index: usize, below: u64) {
        let Placed { pile, part: Part { kind, coins }, area } = *at;
        let mut key = Key::new("part").at(pile).at(index);
        let mut label = words::amount(coins);
        let (mut look, mut is_boxed) = (Chip { fill: Color::Panel, ..Chip::PLAIN }, true);
        match kind {
            Kind::Substack(size) => {
                let (edge, fill) = hues(size);
                // In threes a pile may hold two of a size, one on an odd and one on an even level.
                let twin = if self.picture.base == Base::Three { below / coins % 3 } else { 0 };
                key = Key::new("substack").at(pile).at(size).nth(twin);
                let dashed = self.unpaired.contains(&(pile, size));
                look = Chip { dashed, ink: edge, ..Chip::marked(fill, edge) };
                label = vec![words::size(self.picture.base, size)];
            }
            Kind::Rounds => {
                (look.edge, label) =
                    (Color::Muted, words::rounds(coins, self.picture.piles.rules()))
            }
            Kind::OtherSizes => {}
            Kind::Whole => {
                look = Chip { ink: Color::CoinInk, ..Chip::marked(Color::Coin, Color::CoinEdge) };
                is_boxed = false;
            }
            Kind::Held => (look, is_boxed) = (Chip::FOCUS, false),
            Kind::Taken => (look, is_boxed) = (Chip::EMPTY, false),
        }
        let grid = self.layout.grid;
        if is_boxed || grid.is_none() {
            let radius = grid.map_or(5.0, |grid| grid.pitch * 0.36);
            let (bottom, top) = (self.lift(pile, below), self.lift(pile, below + (coins - 1)));
            let stretched = Rect { y: area.y - top, height: area.height + top - bottom, ..area };
            let outline = self.scene.rect(key, stretched, radius).fill(look.fill);
            outline.stroke(look.edge, 1.8).dashed(look.dashed);
            let font = Font::new(grid.map_or(16.0, |grid| (grid.pitch * 0.6).min(19.0))).bold();
            let room = if grid.is_some() { self.beside(at) } else { area.inset(1.0, 0.0) };
            if grid.is_some() {
                self.patch(key, room, &label, font);
            }
            fitted(self.scene, key.part("label"), room, &label, font).fill(look.ink);
        }
        if let Some(grid) = grid {
            self.coins(at, below, grid);
        }
    }

    /// How far the coin that has `below` coins under it is lifted.
    fn lift(&self, pile: usize, below: u64) -> f32 {
        let from_top = self.picture.piles.piles()[pile].saturating_sub(below);
        let lifted = self.picture.lifted.filter(|next| next.pile == pile && from_top <= next.take);
        lifted.and(self.layout.grid).map_or(0.0, |grid| (grid.pitch * 0.3).min(LIFT))
    }

    /// Names the winner in the room that the coins have left.
    fn winner(&mut self, placed: &[Placed]) {
        let (player, true) = self.picture.player() else { return };
        let stacks = self.layout.stacks;
        let top = placed.last().map_or(stacks.bottom(), |last| last.area.y);
        let room = Rect { height: top - TAG - 6.0 - stacks.y, ..stacks };
        if room.height > 40.0 {
            let (text, font) = (words::turn(player, true), Font::new(stacks.width / 11.0).bold());
            self.scene.label_in(Key::new("winner"), room, &text, font).fill(Color::Player(player));
        }
    }

    /// Clears the ground for a label, so that no tie strikes it out.
    fn patch(&mut self, key: Key, area: Rect, wordings: &[String], font: Font) {
        let width = (font.width(&wordings[0]) + 2.0).min(area.width);
        let patch = Rect::around(area.center(), width, font.size.min(area.height));
        self.scene.rect(key.part("patch"), patch, 4.0).fill(Color::Surface);
    }

    /// The room for a part's label: to its right, unless a tie starts there.
    fn beside(&self, at: &Placed) -> Rect {
        let width = ((self.layout.slot(at.pile).width - at.area.width) / 2.0 - 2.0).max(0.0);
        let width = width.min(if at.part.kind == Kind::Rounds { 46.0 } else { 26.0 });
        let is_tied = |size| self.tied.contains(&(at.pile, size));
        let on_left = matches!(at.part.kind, Kind::Substack(size) if is_tied(size));
        let x = if on_left { at.area.x - width - 2.0 } else { at.area.right() + 2.0 };
        Rect { x, width, ..at.area.inset(0.0, -1.0) }
    }

    fn coins(&mut self, at: &Placed, below: u64, Grid { across, pitch }: Grid) {
        let (picture, Placed { pile, part, area }) = (self.picture, at);
        let height = picture.piles.piles()[*pile];
        let inside = area.inset((pitch * 0.2).min(area.width * 0.08), pitch * 0.165);
        let width = inside.width / across as f32;
        for index in 0..part.coins {
            let (x, y) = ((index % across) as f32 * width, (index / across + 1) as f32 * pitch);
            let cell = Rect::new(inside.x + x, inside.bottom() - y, width, pitch);
            // Pointing at a coin takes it and all that are above it.
            let next = Move { pile: *pile, take: height.saturating_sub(below + index) };
            let is_legal = picture.piles.play(next).is_ok();
            let lift = self.lift(*pile, below + index);
            let is_lifted = is_legal && lift > 0.0;
            let face =
                Rect { y: cell.y - lift, ..cell }.inset((width * 0.06).min(3.0), pitch * 0.08);
            let (key, wins) = (Key::new("coin").at(*pile).nth(below + index), self.wins(next));
            let starts_round =
                index % across == 0 && index > 0 && picture.piles.rules().remainder(index) == 0;
            if part.kind == Kind::Rounds && starts_round {
                let ends = [area.x, area.right()].map(|x| Point::new(x, cell.bottom()));
                self.scene.line(key.part("round"), &ends).stroke(Color::Muted, 1.0);
            }
            let player = picture.piles.mover().other();
            let (fill, edge) = match part.kind {
                Kind::Taken => (Color::Surface, Color::Player(player)),
                _ if wins => (Color::Good, Color::Good),
                Kind::Held => (Color::PlayerWash(player), Color::Player(player)),
                _ if is_lifted => {
                    (Color::PlayerWash(player.other()), Color::Player(player.other()))
                }
                _ => (Color::Coin, Color::CoinEdge),
            };
            let is_gone = part.kind == Kind::Taken;
            let coin = self.scene.rect(key, face, face.height / 2.0).fill(fill);
            coin.stroke(edge, 1.4).dashed(is_gone).opacity(if is_gone { 0.6 } else { 1.0 });
            if wins || (is_legal && picture.marks_losses) {
                let radius = (pitch * if wins { 0.26 } else { 0.17 }).min(8.0);
                let on_coin = if is_lifted { Color::Ink } else { Color::CoinInk };
                self.scene
                    .yes_or_no(key.part("mark"), face.center(), radius, wins)
                    .stroke(if wins { Color::Surface } else { on_coin }, radius * 0.2 + 0.8);
            }
            if is_legal {
                self.offer(next, cell);
            }
        }
    }

    /// A few amounts to take from a pile that is too large to point at coin by coin.
    fn buttons(&mut self, pile: usize) {
        let (slot, piles) = (self.layout.slot(pile), &self.picture.piles);
        let most = piles.rules().most_from(piles.piles()[pile]);
        let count = most.min((slot.height / 26.0) as u64).min(6);
        let pitch = (slot.height / count.max(1) as f32).min(36.0);
        let x = column(self.picture, self.layout, pile).right();
        for index in 0..count {
            let halved = (most >> (count - 1 - index)).max(index + 1);
            let next = Move { pile, take: if index == 0 { 1 } else { halved } };
            let y = slot.bottom() - pitch * (count - index) as f32;
            let (key, area) =
                (Key::new("button").at(pile).nth(index), Rect::new(x, y, BUTTON - 4.0, pitch));
            let look = match self.picture.lifted {
                _ if self.wins(next) => Chip::marked(Color::Surface, Color::Good),
                Some(lifted) if lifted == next => Chip::FOCUS,
                _ => Chip { edge: Color::Muted, ..Chip::PLAIN },
            };
            self.scene.chip(key, area.inset(0.0, 2.0), "", 0.0, look);
            if self.picture.marks_losses {
                self.scene.yes_or_no(key.part("mark"), area.at(0.92, 0.14), 3.5, self.wins(next));
            }
            let wordings = words::button(next.take, piles.piles()[pile], count - 1 - index);
            fitted(self.scene, key.part("label"), area.inset(2.0, 0.0), &wordings, Font::new(14.0));
            self.offer(next, area);
        }
    }

    /// Names the move that concerns a pile, above its `top`.
    fn tag(&mut self, pile: usize, top: f32) {
        let (picture, mover) = (self.picture, self.picture.piles.mover());
        let winning = self.wins.iter().find(|next| next.pile == pile).copied();
        let lifted = picture.lifted.filter(|next| next.pile == pile);
        let (wordings, color) = match (lifted, winning, picture.loose) {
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
        let room = column(picture, self.layout, pile);
        let top = top - self.lift(pile, u64::MAX);
        let (key, area) =
            (Key::new("tag").at(pile), Rect { y: top - TAG - 2.0, height: TAG - 2.0, ..room });
        let font = Font::new(self.layout.captions.height * 0.36).bold();
        self.patch(key, area, &wordings, font);
        fitted(self.scene, key, area, &wordings, font).fill(color);
        // On a pile of blocks, a marked or hinted move may have no button of its own.
        if let Some(next) = winning.or(lifted) {
            self.offer(next, area.inset(0.0, -2.0));
        }
    }

    fn caption(&mut self, pile: usize) {
        let (key, room) = (Key::new("caption").at(pile), column(self.picture, self.layout, pile));
        let whole = Rect { x: room.x + 1.0, width: room.width - 2.0, ..self.layout.captions };
        let floor = Rect::around(room.at(0.5, 1.0).shifted(0.0, 2.0), room.width * 0.82, 1.5);
        self.scene.rect(key.part("floor"), floor, 0.0).fill(Color::Line);
        let (count, name) = whole.split_top(whole.height - (whole.height * 0.36).max(14.0), 0.0);
        let coins = words::amount(self.picture.piles.piles()[pile]);
        fitted(
            self.scene,
            key,
            count,
            &coins,
            count_font(self.picture, count.height * 0.8 + 1.0, count.width),
        );
        let font = Font::new(name.height * 0.8);
        fitted(self.scene, key.part("name"), name, &words::pile(pile), font).fill(Color::Muted);
    }

    fn wins(&self, next: Move) -> bool {
        self.wins.contains(&next)
    }

    /// Makes `area` the target for a move, unless that move has one.
    fn offer(&mut self, next: Move, area: Rect) {
        let id = moves::written(next);
        if self.picture.playable && self.scene.targets.iter().all(|target| target.id != id) {
            let outcome = self.picture.marks_wins.then(|| self.wins(next));
            let label = words::move_target(next, outcome);
            self.scene.target(TargetKind::Choose, id, area, label);
        }
    }
}
