//! Where a move is made: on a coin, or on a button beside a pile of blocks.
//!
//! No target depends on what is pointed at, so none moves under the pointer.

use super::grid::Grid;
use super::layout::{BUTTON, Layout};
use super::picture::Picture;
use super::placement;
use super::style::fitted;
use crate::games::nim::rules::moves;
use crate::games::nim::words::board as words;
use crate::scene::{Chip, Color, Font, Key, Rect, Scene, TargetKind};
use perfect_play_solver::nim::Move;

const MOST_BUTTONS: u64 = 6;

struct Offering<'a> {
    scene: &'a mut Scene,
    picture: &'a Picture,
    layout: &'a Layout,
    wins: Vec<Move>,
}

pub fn offer(scene: &mut Scene, picture: &Picture, layout: &Layout) {
    if !picture.playable {
        return;
    }
    let mut offering = Offering { scene, picture, layout, wins: picture.marked_wins() };
    for pile in layout.shown.clone() {
        match layout.grid {
            Some(grid) => offering.coins(pile, grid),
            None => offering.buttons(pile),
        }
    }
}

impl Offering<'_> {
    /// Choosing a coin takes it and all above it. The targets of a pile leave no gap between them.
    fn coins(&mut self, pile: usize, grid: Grid) {
        let (pitch, slot) = (grid.coin.pitch, self.layout.slot(pile));
        let width = if grid.across == 1 { slot.width - 4.0 } else { grid.coin.stack_width() };
        for part in placement::resting(self.picture, self.layout, pile) {
            for index in 0..part.coins {
                let Some(next) = self.picture.move_at(pile, part.below + index) else { continue };
                // A hint lifts its coins in one box, and a tap anywhere on that means the hint.
                let hinted =
                    self.picture.hinted.filter(|hinted| hinted.pile == pile && grid.across == 1);
                if hinted.is_some_and(|hinted| next.take < hinted.take) {
                    continue;
                }
                let foot = part.foot(grid, index);
                let top = if hinted == Some(next) {
                    self.layout.column(pile).y - self.layout.tag
                } else if part.is_top(grid, index) {
                    part.area.y - grid.gap() - grid.margin()
                } else {
                    foot.y - pitch
                };
                self.target(next, Rect::new(foot.x - width / 2.0, top, width, foot.y - top));
            }
        }
    }

    /// A few amounts to take from a pile that is too large to choose from coin by coin.
    fn buttons(&mut self, pile: usize) {
        let (column, coins) = (self.layout.column(pile), self.picture.piles.piles()[pile]);
        // Of a take-away set's counts, the buttons choose by place and not by size.
        let counts = self.picture.piles.grundy().map(|grundy| grundy.set().within(coins));
        let most = counts
            .map_or(self.picture.piles.rules().most_from(coins), |counts| counts.len() as u64);
        let count = most.min(((column.height / 30.0) as u64).clamp(1, MOST_BUTTONS));
        let pitch = (column.height / count.max(1) as f32).min(46.0);
        let mut offered = Vec::new();
        for index in 0..count {
            let halvings = count - 1 - index;
            let take = if index == 0 { 1 } else { (most >> halvings).max(index + 1) };
            let take = counts.map_or(take, |counts| counts[take as usize - 1].into());
            let y = column.bottom() - pitch * (count - index) as f32;
            let (next, area) =
                (Move { pile, take }, Rect::new(column.right(), y, BUTTON - 4.0, pitch));
            self.button(Key::new("button").at(pile).nth(index), next, area, halvings);
            offered.push(next);
        }
        // A marked or hinted move may have no button, and is then made on the pile itself.
        let named = self.wins.iter().copied().chain(self.picture.hinted);
        let unoffered = named.filter(|next| !offered.contains(next)).find(|next| next.pile == pile);
        if let Some(next) = unoffered {
            let tag = self.layout.tag;
            self.target(next, Rect { y: column.y - tag, height: column.height + tag, ..column });
        }
    }

    fn button(&mut self, key: Key, next: Move, area: Rect, halvings: u64) {
        let wins = self.wins.contains(&next);
        let look = match self.picture.lifted {
            _ if wins => Chip::marked(Color::Surface, Color::Good),
            Some(lifted) if lifted == next => Chip::FOCUS,
            _ => Chip { fill: Color::Panel, ..Chip::PLAIN },
        };
        self.scene.chip(key, area.inset(0.0, 2.0), "", 0.0, look);
        if self.picture.marks_losses {
            self.scene.yes_or_no(key.part("mark"), area.at(0.92, 0.14), 3.5, wins);
        }
        let wordings = match self.picture.piles.grundy() {
            Some(_) => words::count_button(next.take),
            None => words::button(next.take, self.picture.piles.piles()[next.pile], halvings),
        };
        fitted(
            self.scene,
            key.part("label"),
            area.inset(2.0, 0.0),
            &wordings,
            Font::new(14.0).bold(),
        );
        self.target(next, area);
    }

    fn target(&mut self, next: Move, area: Rect) {
        let outcome = self.picture.marks_wins.then(|| self.wins.contains(&next));
        let label = words::move_target(next, outcome);
        self.scene.target(TargetKind::Choose, moves::written(next), area, label);
    }
}
