//! The whole call tree on its side, since paper is taller than it is wide. The two calls under a
//! last reply stand side by side.

use super::sheet::{USABLE, coins_in_lines, cut, sheet};
use crate::Answers;
use crate::games::coins::draw::row::cell_room;
use crate::games::coins::draw::tree::{hues, node_look};
use crate::games::coins::rules::Coins;
use crate::games::coins::steps::Moment;
use crate::games::coins::words::recursion as words;
use crate::number;
use crate::scene::widgets::tree::Tree;
use crate::scene::{Color, Font, Key, Point, Rect, Scene};
use perfect_play_solver::coins::NodeKind;

/// A longer row has 256 last replies, and a sheet has room for 32.
const MOST_COINS: usize = 8;
const LINE: f32 = 29.0;
/// The room between two levels, for their edges.
const GAP: f32 = 14.0;

pub fn fits(coins: &Coins) -> bool {
    let columns = coins.run().len.div_ceil(2) * 2;
    let label = cell_room(&coins.puzzle) + cell_room(&coins.puzzle).max(34.0) + 22.0;
    coins.run().len <= MOST_COINS && columns as f32 * (label + GAP) <= USABLE
}

/// The tree of a finished run under its coins, or the coins alone if it does not fit.
pub fn scene(moment: &Moment, width: f32, answers: Answers) -> Scene {
    let (mut scene, area) = sheet(moment.coins, width);
    let top = coins_in_lines(&mut scene, area, moment.coins);
    if !fits(moment.coins) {
        return cut(scene, top);
    }
    let pitch = (area.width / (moment.height() + 1) as f32).min(220.0);
    for level in 0..moment.height() {
        let at = Point::new(area.x + level as f32 * pitch + 4.0, top + 12.0);
        let name = scene.text(
            Key::new("level").at(level),
            at,
            &words::level_name(level),
            Font::new(14.0).bold().left(),
        );
        name.fill(Color::Player(moment.coins.player_after(level)));
    }
    let (boxes, hues) = (boxes(moment, Point::new(area.x, top + 24.0), pitch), hues(moment));
    let is_key = answers != Answers::Blank;
    for (index, (node, &area)) in moment.trace.nodes.iter().zip(&boxes).enumerate() {
        let key = Key::new("node").at(index);
        // Two calls side by side touch and share one edge, or the second would look like a child.
        let is_second = |parent: usize| index - 1 != parent && boxes[index - 1].y == area.y;
        if let Some(parent) = node.parent.filter(|&parent| !is_second(parent)) {
            let from = boxes[parent];
            scene
                .line(key.part("edge"), &[from.at(1.0, 0.5), area.at(0.0, 0.5)])
                .stroke(Color::Muted, 1.0);
        }
        scene.chip(key, area, "", 0.0, node_look(hues[node.first].filter(|_| is_key)));
        let value = if is_key { number::whole(node.value) } else { String::new() };
        let label = match node.kind {
            NodeKind::Min => {
                words::reply_label(&number::whole(moment.answered_coin(node)), Some(&value))
            }
            _ => words::call_labels(node.run, Some(&value))[0].clone(),
        };
        let (font, label) = Font::new(13.0).left().squeeze(label.trim_end(), area.width - 6.0);
        scene.text(key.part("label"), area.at(0.0, 0.5).shifted(4.0, 0.0), &label, font);
    }
    cut(scene, boxes.iter().map(|area| area.bottom()).fold(top, f32::max))
}

/// Each node's box, in a tree whose top left corner is `corner`.
fn boxes(moment: &Moment, corner: Point, pitch: f32) -> Vec<Rect> {
    let nodes = &moment.trace.nodes;
    // A line for each pair of base cases, and a node in the middle of the lines under it.
    let leaves_before =
        |index: usize| nodes[..index].iter().filter(|node| node.kind == NodeKind::Base).count();
    let place = |index: usize| {
        let (node, before) = (&nodes[index], leaves_before(index));
        let (first, last) = (before / 2, (leaves_before(node.subtree_end) - 1) / 2);
        let is_second = node.kind == NodeKind::Base && before % 2 == 1;
        let x = corner.x + node.depth as f32 * pitch + if is_second { pitch - GAP } else { 0.0 };
        Rect::new(x, corner.y + (first + last) as f32 / 2.0 * LINE, pitch - GAP, LINE - 4.0)
    };
    (0..nodes.len()).map(place).collect()
}
