//! The picture of `tree`: the plain recursion's calls, folded where they do not fit.

use super::pieces::{Strip, fitted, note};
use super::position::Coins;
use super::puzzle::Puzzle;
use super::recursion::Moment;
use super::{questions, words};
use crate::scene::{Chip, Color, Entrance, Font, Key, Point, Rect, Scene, Size, Table};
use perfect_play_solver::coins::{End, Node, NodeKind};

/// The least height of a level: a node, and the count of the calls folded into it.
const LEVEL: f32 = 32.5;

/// A node in view.
#[derive(Clone, Copy)]
struct Placed {
    index: usize,
    x: f32,
    parent_x: f32,
    is_folded: bool,
}

pub fn scene(moment: &Moment, size: Size) -> Scene {
    let (mut scene, puzzle, whole) = (Scene::new(size), &*moment.coins.puzzle, moment.coins.run());
    let (nodes, content) = (&moment.trace.nodes, size.content());
    let (head, body) = content
        .split_top(if size.is_narrow() { 78.0 } else { (content.height * 0.14).max(50.0) }, 6.0);
    let (row, aside) = if size.is_narrow() {
        head.split_top(48.0, 2.0)
    } else {
        head.split_left(head.width * 0.6, 16.0)
    };
    let lit = moment.node.map_or(whole, |node| nodes[node].run);
    Strip::new(puzzle.coin_room, whole, lit, row, 64.0).draw(&mut scene, puzzle, whole, lit);
    let tally = words::tally(moment.tally(), false);
    match moment.node.filter(|_| moment.is_asking) {
        Some(node) if nodes[node].kind == NodeKind::Min => {
            questions::offer_numbers(&mut scene, aside, &moment.replies(node));
        }
        Some(_) => questions::offer_numbers(&mut scene, aside, &questions::guesses(puzzle, lit)),
        None => drop(scene.label_in(Key::new("tally"), aside, &tally, Font::new(19.0).bold())),
    }
    draw_levels(&mut scene, body, moment);
    scene.description = words::board(moment.coins) + &words::stack_state(moment, &tally);
    scene
}

fn draw_levels(scene: &mut Scene, body: Rect, moment: &Moment) {
    let (nodes, puzzle) = (&moment.trace.nodes, &*moment.coins.puzzle);
    let (gutter, area) = body.split_left(if body.width < 600.0 { 30.0 } else { 62.0 }, 0.0);
    let needed =
        (2.0 * puzzle.cell_room.min(Puzzle::ROUNDED_ROOM) + 22.0).max(62.0).max(area.width / 16.01);
    let levels = place(moment, area, needed);
    let depth = (moment.coins.run().len - 1) / 2 * 2 + 1;
    let shown = depth.min((area.height / LEVEL) as usize);
    let deepest = moment.node.map_or(0, |node| nodes[node].depth) + 2;
    let top = deepest.min(depth).saturating_sub(shown);
    let pitch = (area.height / shown as f32).min(110.0);
    let height = (pitch * 0.5).clamp(19.0, 40.0);
    let band =
        |level: usize| Rect { y: body.y + (level - top) as f32 * pitch, height: pitch, ..body };
    let middle =
        |level: usize| band(level).y + (pitch - 13.0) / 2.0 + (pitch - LEVEL).min(13.0) * 0.3;

    let mut is_repeated = vec![false; nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        is_repeated[node.first] |= node.first != index && moment.has_entered(node);
    }
    for level in top..top + shown {
        let (key, player) = (Key::new("level").at(level), moment.coins.player_after(level));
        if level % 2 == 1 {
            scene.rect(key, band(level), 8.0).fill(Color::Panel);
        }
        let at = Point::new(gutter.x + gutter.width * 0.88, middle(level));
        let font = Font::new(gutter.width / 4.0).bold().right();
        scene
            .text(key.part("name"), at, words::LEVELS[level % 2], font)
            .fill(Color::Player(player));
        if gutter.width > 40.0 {
            scene.mark(key.part("mark"), Point::new(gutter.x + 11.0, at.y), 5.0, player);
        }
    }
    let (stack, mut rows) = (moment.stack(), Vec::new());
    for (level, placed) in levels.iter().enumerate().skip(top).take(shown) {
        let room = (area.width / (1 << level) as f32).max(needed) - 4.0;
        let width = (height * 1.6 + needed * 0.6).min(room);
        for &Placed { index, x, parent_x, is_folded } in placed {
            let (node, key) = (&nodes[index], Key::new("node").at(index));
            let (chip, is_waiting) =
                (Rect::around(Point::new(x, middle(level)), width, height), stack.contains(&index));
            let has_entered = moment.has_entered(node);
            if level > 0 {
                let from =
                    if level > top { middle(level - 1) + height / 2.0 } else { body.y - 4.0 };
                let color = if is_waiting {
                    Color::Focus
                } else if has_entered {
                    Color::Muted
                } else {
                    Color::Line
                };
                let edge =
                    scene.line(key.part("edge"), &[Point::new(parent_x, from), chip.at(0.5, 0.0)]);
                edge.stroke(color, if is_waiting { 2.4 } else { 1.0 }).enter(Entrance::Grow);
            }
            let hue = (node.run.start + 3 * level / 2) as u8;
            let mut look = match node.kind {
                _ if !has_entered => Chip::EMPTY,
                NodeKind::Base | NodeKind::Max if is_repeated[node.first] => {
                    Chip::marked(Color::HueWash(hue), Color::Hue(hue))
                }
                _ => Chip { ink: Color::Ink, edge: Color::Muted, ..Chip::PLAIN },
            };
            if moment.node == Some(index) {
                look = if look.bold { look } else { Chip::FOCUS };
                scene
                    .rect(Key::new("in play"), chip.inset(-3.0, -3.0), 9.0)
                    .stroke(Color::Focus, 2.4);
            }
            // Before the first call the empty nodes are named, so that they can be filled in.
            let is_named = has_entered || moment.time == 0;
            let label = if is_named { label(moment, node, width - 4.0) } else { String::new() };
            scene.chip(key, chip, &label, (height * 0.5).min(width / 5.2).max(13.0), look);
            if is_folded && moment.has_returned(node) {
                let under = Rect { y: chip.bottom() - 0.5, height: 14.0, ..chip };
                note(scene, key.part("folded"), under, &words::folded(node.calls), 12.0);
            }
            if has_entered && node.kind != NodeKind::Min {
                rows.push(words::call_row(node, moment.has_returned(node)));
            }
        }
    }
    let columns = words::CALL_COLUMNS.map(str::to_owned).to_vec();
    scene.tables.push(Table { caption: words::CALLS_CAPTION.to_owned(), columns, rows });
}

/// A call's positions and value, or a reply's coin and what it leaves: as much as fits in `room`.
fn label(moment: &Moment, node: &Node, room: f32) -> String {
    let value = moment.has_returned(node).then(|| fitted(node.value, room / 2.0 - 4.0));
    let write = |is_brief| match node.kind {
        NodeKind::Min => words::reply_label(
            &fitted(taken_coin(moment.coins, node), room / 2.0 - 4.0),
            value.as_deref(),
        ),
        _ => words::call_label(node.run, value.as_deref(), is_brief),
    };
    let fits = |label: &String| Font::new(Font::SMALLEST).bold().width(label) <= room;
    [false, true].map(write).into_iter().find(fits).or(value).unwrap_or_default()
}

/// The coin whose taking the reply `node` answers.
pub fn taken_coin(coins: &Coins, node: &Node) -> i64 {
    let is_left = node.taken == Some(End::Left);
    coins.puzzle.coin(if is_left { node.run.start - 1 } else { node.run.last() + 1 })
}

/// The nodes in view, level by level, at least `pitch` apart. Below the levels that fit whole,
/// only the calls at work and their own children are unfolded.
fn place(moment: &Moment, area: Rect, pitch: f32) -> Vec<Vec<Placed>> {
    let (nodes, stack, x) = (&moment.trace.nodes, moment.stack(), area.center().x);
    let room = ((area.width / pitch) as usize).min(16);
    let mut levels = Vec::new();
    let mut level = vec![Placed { index: 0, x, parent_x: x, is_folded: false }];
    while !level.is_empty() {
        let (mut next, whole_level) = (Vec::new(), 2 << levels.len());
        let spread = (area.width / whole_level as f32).max(pitch) / 2.0;
        for placed in &mut level {
            let node = &nodes[placed.index];
            let is_near = room >= 8
                && moment.has_entered(node)
                && node.parent.is_some_and(|parent| stack.contains(&parent));
            let is_open = whole_level <= room || is_near || stack.contains(&placed.index);
            placed.is_folded = !is_open && node.kind != NodeKind::Base;
            for (child, side) in
                moment.trace.children(placed.index).zip([-spread, spread]).filter(|_| is_open)
            {
                next.push(Placed {
                    index: child,
                    x: placed.x + side,
                    parent_x: placed.x,
                    is_folded: false,
                });
            }
        }
        let mut limit = area.x - pitch / 2.0;
        for placed in &mut next {
            limit = placed.x.max(limit + pitch);
            placed.x = limit;
        }
        limit = area.right() + pitch / 2.0;
        for placed in next.iter_mut().rev() {
            limit = placed.x.min(limit - pitch);
            placed.x = limit;
        }
        levels.push(std::mem::replace(&mut level, next));
    }
    levels
}
