//! The piles: coins or labelled blocks, in groups that are tied to their partners.

use super::grid::Grid;
use super::layout::Layout;
use super::parts::Kind;
use super::picture::Picture;
use super::placement::{Placed, group};
use super::style::{fitted, hues, partners};
use crate::games::nim::rules::round;
use crate::games::nim::words::board::{self as words, Wordings};
use crate::scene::widgets::stack::{self, CoinSize};
use crate::scene::{Color, Entrance, Font, Key, Point, Rect, Scene};
use perfect_play_solver::nim::{Base, Move, Pairing};

/// What is left to see of coins that have been taken.
const GHOST: f32 = 0.16;
/// Coins beyond a Grundy number are faded, but can still be taken.
const SPARE: f32 = 0.42;
/// Below this pitch, the labels of two groups would touch.
const LEAST_LABELLED_PITCH: f32 = 8.0;

struct Painter<'a> {
    scene: &'a mut Scene,
    picture: &'a Picture,
    layout: &'a Layout,
    /// The winning moves, if they are marked.
    wins: Vec<Move>,
    /// The pile and size of each group that has no partner.
    unpaired: Vec<(usize, usize)>,
}

/// The box around a part.
struct Outline {
    key: Key,
    edge: Color,
    fill: Option<Color>,
    is_dashed: bool,
    label: Wordings,
}

pub fn draw(scene: &mut Scene, picture: &Picture, layout: &Layout, placed: &[Placed]) {
    let wins = picture.marked_wins();
    let mut painter = Painter { scene, picture, layout, wins, unpaired: Vec::new() };
    painter.ties(placed);
    for part in placed {
        match layout.grid {
            Some(grid) => painter.coins_in_outline(part, grid),
            None => painter.block(part),
        }
    }
}

impl Painter<'_> {
    fn ties(&mut self, placed: &[Placed]) {
        let pairing = Pairing::new(&self.picture.tabled(), self.picture.base);
        let width = self.layout.grid.map_or(2.0, |grid| (grid.coin.pitch / 8.0).clamp(2.0, 4.0));
        for size in self.picture.paired_from..pairing.columns() {
            let (pairs, left_over) = partners(&pairing, self.layout, size);
            let left_over = left_over.filter(|_| !pairing.is_paired(size));
            self.unpaired.extend(left_over.map(|pile| (pile, size)));
            for [left, right] in pairs.into_iter().filter(|_| !self.layout.has_buttons) {
                let ends = group(placed, left, size).zip(group(placed, right, size));
                let Some((from, to)) = ends else { continue };
                let (from, to) = (from.at(1.0, 0.5), to.at(0.0, 0.5));
                let bend = (to.x - from.x) * 0.7;
                let points = [from, from.shifted(bend * 0.7, 0.0), to.shifted(-bend, 0.0), to];
                let recedes = self.picture.size.is_some_and(|in_play| in_play != size);
                self.scene
                    .curve(Key::new("tie").at(size).at(left).at(right), points)
                    .stroke(hues(size).0, width)
                    .opacity(if recedes { 0.55 } else { 1.0 })
                    .enter(Entrance::Grow)
                    .delay(0.3);
            }
        }
    }

    /// Whether these are the coins beyond a pile's Grundy number, which must not pass for a group.
    fn is_spare(&self, part: &Placed) -> bool {
        part.kind == Kind::Rounds && self.picture.piles.grundy().is_some()
    }

    /// None for coins that are not split.
    fn outline(&self, &Placed { pile, kind, coins, below, .. }: &Placed) -> Option<Outline> {
        let named = |name| Key::new(name).at(pile);
        let plain = |key, edge, fill| Outline {
            key,
            edge,
            fill,
            is_dashed: false,
            label: words::amount(coins),
        };
        Some(match kind {
            Kind::Whole => return None,
            Kind::Group(size) => {
                // In threes a pile may hold two of a size, which need a key each.
                let twin = if self.picture.base == Base::Three { below / coins % 3 } else { 0 };
                let (edge, fill) = hues(size);
                Outline {
                    is_dashed: self.unpaired.contains(&(pile, size)),
                    label: vec![words::size(self.picture.base, size)],
                    ..plain(named("group").at(size).nth(twin), edge, Some(fill))
                }
            }
            Kind::Rounds => Outline {
                label: words::rounds(coins, self.picture.piles.rules()),
                ..plain(named("rounds"), Color::Muted, Some(Color::Panel))
            },
            Kind::OtherSizes => plain(named("others").nth(below), Color::Muted, Some(Color::Panel)),
            Kind::Held => plain(named("loose"), Color::Player(self.picture.player().0), None),
            Kind::Taken => {
                let taker = self.picture.piles.mover().other();
                Outline { is_dashed: true, ..plain(named("loose"), Color::Player(taker), None) }
            }
        })
    }

    fn frame(&mut self, outline: &Outline, area: Rect, radius: f32, line: f32) {
        let frame = self.scene.rect(outline.key, area, radius);
        let frame = frame.stroke(outline.edge, line).dashed(outline.is_dashed);
        if let Some(fill) = outline.fill {
            frame.fill(fill);
        }
    }

    /// A part with too many coins to draw, and their number on it.
    fn block(&mut self, part: &Placed) {
        let (area, font) = (part.area, Font::new(17.0).bold());
        if let Some(outline) = self.outline(part) {
            if self.is_spare(part) {
                self.scene.rect(outline.key, area, 8.0).fill(Color::Panel);
            } else {
                self.frame(&outline, area, 8.0, 1.8);
            }
            let room = area.inset(2.0, 0.0);
            fitted(self.scene, outline.key.part("label"), room, &outline.label, font)
                .fill(outline.edge);
            return;
        }
        let (key, face) =
            (Key::new("block").at(part.pile), (area.width / 4.0).min(area.height / 3.0));
        stack::cylinder(self.scene, key, area, face);
        let side = area.split_top(face, 0.0).1.inset(2.0, 0.0);
        fitted(self.scene, key.part("label"), side, &words::amount(part.coins), font)
            .fill(Color::CoinInk);
    }

    fn coins_in_outline(&mut self, part: &Placed, grid: Grid) {
        if self.is_spare(part) {
            return (0..part.coins).for_each(|index| self.coin(part, grid, index));
        }
        let (outline, pitch) = (self.outline(part), grid.coin.pitch);
        let radius = (pitch * 0.55).min(18.0);
        if let Some(outline) = &outline {
            self.frame(outline, part.area, radius, (pitch / 12.0).clamp(1.3, 3.0));
        }
        if outline.is_none() && grid.across > 1 {
            // Stacks that stand side by side need a tray, to be seen as one pile.
            let tray = self.scene.rect(Key::new("tray").at(part.pile), part.area, radius);
            tray.fill(Color::Panel).stroke(Color::Line, 1.5);
        }
        (0..part.coins).for_each(|index| self.coin(part, grid, index));
        if let Some(outline) = outline.filter(|outline| outline.fill.is_some())
            && pitch >= LEAST_LABELLED_PITCH
        {
            self.badge(part, &outline, (pitch * 0.95).clamp(15.0, 30.0));
        }
    }

    /// A part's label, on the left edge of its outline.
    fn badge(&mut self, part: &Placed, outline: &Outline, height: f32) {
        let (font, text) = (Font::new(height * 0.62).bold(), &outline.label[0]);
        let width = (font.width(text) + height * 0.4).max(height);
        let centred = Rect::around(part.area.at(0.0, 0.5), width, height);
        let area = Rect { x: centred.x.max(self.layout.slot(part.pile).x), ..centred };
        let key = outline.key.part("badge");
        self.scene.rect(key, area, height / 2.0).fill(outline.edge);
        self.scene.text(key.part("label"), area.center(), text, font).fill(Color::Surface);
    }

    fn coin(&mut self, part: &Placed, grid: Grid, index: u64) {
        let (pile, below) = (part.pile, part.below + index);
        let sway = match round(&self.picture.piles).filter(|_| part.kind == Kind::Rounds) {
            // Rounds lean left and right in turn, so that they can be counted.
            Some(round) => {
                (((index / round) % 2) as f32 * 2.0 - 1.0) * CoinSize::SWAY * grid.coin.width
            }
            None => grid.coin.sway(pile + (index % grid.across) as usize, below / grid.across),
        };
        let (key, foot) =
            (Key::new("coin").at(pile).nth(below), part.foot(grid, index).shifted(sway, 0.0));
        let opacity = match part.kind {
            Kind::Taken => GHOST,
            _ if self.is_spare(part) => SPARE,
            _ => 1.0,
        };
        let coin = stack::coin(self.scene, key, foot, grid.coin, part.is_top(grid, index));
        coin.opacity(opacity);
        if let Some(next) = self.picture.move_at(pile, below) {
            self.mark(key.part("mark"), grid.coin.rim(foot), grid.coin.pitch, next);
        }
    }

    /// Says on a coin what taking it leads to, if that is on show.
    fn mark(&mut self, key: Key, at: Point, pitch: f32, next: Move) {
        if self.wins.contains(&next) {
            let radius = (pitch * 0.42).clamp(5.5, 15.0);
            let disc = self.scene.circle(key.part("disc"), at, radius);
            disc.fill(Color::Good).stroke(Color::Surface, 1.5);
            self.scene
                .yes_or_no(key, at, radius * 0.52, true)
                .stroke(Color::Surface, radius * 0.22);
        } else if self.picture.marks_losses {
            let radius = (pitch * 0.19).min(7.0);
            self.scene.yes_or_no(key, at, radius, false).stroke(Color::CoinInk, radius * 0.2 + 0.8);
        }
    }
}
