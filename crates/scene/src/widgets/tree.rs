//! A tree drawn from its root down, which folds what does not fit.
//!
//! The widget places nodes and draws edges. What a node shows is its user's business.

use crate::{Entrance, Key, Point, Rect, Scene, Shapes};
use std::ops::Range;

/// The least height of a level: a node, and a note under it.
const LOWEST_LEVEL: f32 = 32.5;
/// More nodes side by side are too many to follow.
const MOST_ABREAST: usize = 16;

/// A tree whose nodes are numbers. The root is 0.
pub trait Tree {
    /// How many levels it has.
    fn height(&self) -> usize;

    /// The nodes directly below `node`, from left to right.
    fn children(&self, node: usize) -> Vec<usize>;

    /// The nodes from the root down to the one in play. They always show their children.
    fn path(&self) -> &[usize];

    /// Whether a child of that path should show its children too, where the tree is wide enough.
    fn is_worth_unfolding(&self, node: usize) -> bool;
}

/// A node in view.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Placed {
    /// Its number.
    pub node: usize,
    /// Its level, from 0.
    pub level: usize,
    /// Its box.
    pub area: Rect,
    /// Whether it has children that are left out.
    pub is_folded: bool,
    /// Where the edge to it starts. The root has none.
    pub edge_start: Option<Point>,
}

impl Placed {
    /// Draws the edge that leads to it, which has no paint until given one.
    pub fn edge<'a>(&self, scene: &'a mut Scene, key: Key) -> Option<Shapes<'a>> {
        let ends = [self.edge_start?, self.area.at(0.5, 0.0)];
        Some(scene.line(key, &ends).enter(Entrance::Grow))
    }
}

/// The part of a tree that is in view: the levels that fit, down to those in play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TreeView {
    /// The levels in view.
    pub levels: Range<usize>,
    /// Their nodes, level by level.
    pub nodes: Vec<Placed>,
    area: Rect,
    pitch: f32,
}

/// A node's place across its level.
#[derive(Clone, Copy)]
struct Spot {
    node: usize,
    x: f32,
    parent_x: f32,
    is_folded: bool,
}

impl TreeView {
    /// Lays `tree` out in `area`. A node needs `node_width`, with the gap to the next.
    pub fn new(tree: &impl Tree, area: Rect, node_width: f32) -> Self {
        let needed = node_width.max(area.width / (MOST_ABREAST as f32 + 0.01));
        let shown = tree.height().min((area.height / LOWEST_LEVEL) as usize);
        let top = (tree.path().len().max(1) + 1).min(tree.height()).saturating_sub(shown);
        let pitch = (area.height / shown as f32).min(110.0);
        let mut view = Self { levels: top..top + shown, nodes: Vec::new(), area, pitch };
        let height = (pitch * 0.5).clamp(19.0, 40.0);
        let levels = spread(tree, area, needed).into_iter().enumerate();
        for (level, (spots, share)) in levels.skip(top).take(shown) {
            let width = (height * 1.6 + needed * 0.6).min(share - 4.0);
            let edge_y =
                if level > top { view.middle(level - 1) + height / 2.0 } else { area.y - 4.0 };
            for Spot { node, x, parent_x, is_folded } in spots {
                let area = Rect::around(Point::new(x, view.middle(level)), width, height);
                let edge_start = (level > 0).then_some(Point::new(parent_x, edge_y));
                view.nodes.push(Placed { node, level, area, is_folded, edge_start });
            }
        }
        view
    }

    /// Whether no edge runs through `area`, so that a note can stand there.
    pub fn is_clear(&self, area: Rect) -> bool {
        let mut edges =
            self.nodes.iter().filter_map(|node| Some((node.edge_start?, node.area.at(0.5, 0.0))));
        !edges.any(|(from, to)| {
            let at = |y: f32| from.towards(to, ((y - from.y) / (to.y - from.y)).clamp(0.0, 1.0));
            Rect::between(at(area.y), at(area.bottom())).overlaps(area)
        })
    }

    /// The stripe that a level in view takes.
    pub fn band(&self, level: usize) -> Rect {
        let y = self.area.y + (level - self.levels.start) as f32 * self.pitch;
        Rect { y, height: self.pitch, ..self.area }
    }

    /// The height of the middle of that level's nodes. It leaves room for a note under them.
    pub fn middle(&self, level: usize) -> f32 {
        self.band(level).y + (self.pitch - 13.0) / 2.0 + (self.pitch - LOWEST_LEVEL).min(13.0) * 0.3
    }
}

/// Each level's nodes, at least `pitch` apart, with the width that each may take. Below the levels
/// that fit whole, only the nodes at or near the path are unfolded.
fn spread(tree: &impl Tree, area: Rect, pitch: f32) -> Vec<(Vec<Spot>, f32)> {
    let (path, x) = (tree.path(), area.center().x);
    let room = ((area.width / pitch) as usize).min(MOST_ABREAST);
    let mut levels = Vec::new();
    let mut level = vec![Spot { node: 0, x, parent_x: x, is_folded: false }];
    // How many nodes the level would have if it were full.
    let mut full: usize = 1;
    while !level.is_empty() {
        let families: Vec<_> = level.iter().map(|spot| tree.children(spot.node)).collect();
        let next_full = full.saturating_mul(families.iter().map(Vec::len).fold(1, usize::max));
        let share = |count: usize| (area.width / count as f32).max(pitch);
        let parent = levels.len().checked_sub(1).and_then(|above| path.get(above));
        let near =
            parent.filter(|_| room >= 8).map(|&node| tree.children(node)).unwrap_or_default();
        let mut next = Vec::new();
        for (spot, children) in level.iter_mut().zip(families) {
            let is_open = next_full <= room
                || path.contains(&spot.node)
                || (near.contains(&spot.node) && tree.is_worth_unfolding(spot.node));
            spot.is_folded = !is_open && !children.is_empty();
            let first = spot.x - (children.len() as f32 - 1.0) / 2.0 * share(next_full);
            for (index, node) in children.into_iter().enumerate().filter(|_| is_open) {
                let x = first + index as f32 * share(next_full);
                next.push(Spot { node, x, parent_x: spot.x, is_folded: false });
            }
        }
        push_apart(&mut next, area, pitch);
        levels.push((std::mem::replace(&mut level, next), share(full)));
        full = next_full;
    }
    levels
}

fn push_apart(spots: &mut [Spot], area: Rect, pitch: f32) {
    let mut limit = area.x - pitch / 2.0;
    for spot in spots.iter_mut() {
        limit = spot.x.max(limit + pitch);
        spot.x = limit;
    }
    limit = area.right() + pitch / 2.0;
    for spot in spots.iter_mut().rev() {
        limit = spot.x.min(limit - pitch);
        spot.x = limit;
    }
}
