//! The picture of `tree`: the plain recursion's calls, folded where they do not fit.

use super::row::{self, note};
use super::{looks, panel};
use crate::games::coins::steps::{Moment, guesses};
use crate::games::coins::words::{game, recursion as words};
use crate::scene::widgets::numeral::{ROUNDED_WIDTH, fitted};
use crate::scene::widgets::row::Slots;
use crate::scene::widgets::tree::{Placed, Tree, TreeView};
use crate::scene::{Chip, Color, Font, Key, Point, Rect, Scene, Size, Table};
use perfect_play_solver::coins::{Node, NodeKind};

/// The hues of repeated calls. Gold is left out, since it means "in play".
const HUES: [u8; 7] = [3, 2, 1, 4, 5, 6, 7];

impl Tree for Moment<'_> {
    fn height(&self) -> usize {
        (self.coins.run().len - 1) / 2 * 2 + 1
    }

    fn children(&self, node: usize) -> Vec<usize> {
        self.trace.children(node).collect()
    }

    fn path(&self) -> &[usize] {
        &self.stack
    }

    fn is_worth_unfolding(&self, node: usize) -> bool {
        self.has_entered(&self.trace.nodes[node])
    }
}

/// The height that the tree has a use for at `width`.
pub fn height(moment: &Moment, width: f32) -> f32 {
    let head = if Size::new(width, 0.0).is_narrow() { 116.0 } else { 80.0 };
    head + moment.height().clamp(4, 7) as f32 * 48.0
}

pub fn scene(moment: &Moment, size: Size) -> Scene {
    let (mut scene, puzzle, whole) = (Scene::new(size), &*moment.coins.puzzle, moment.coins.run());
    let (nodes, content) = (&moment.trace.nodes, size.content());
    let (head, body) = content
        .split_top(if size.is_narrow() { 94.0 } else { (content.height * 0.14).max(50.0) }, 6.0);
    let (row, aside) = if size.is_narrow() {
        head.split_top(48.0, 2.0)
    } else {
        head.split_left(head.width * 0.6, 16.0)
    };
    let lit = moment.node.map_or(whole, |node| nodes[node].run);
    let slots = Slots::new(row::coin_room(puzzle), whole.places(), lit.places(), row, 64.0);
    row::draw(&mut scene, &slots, puzzle, whole, lit);
    let tally = words::tally(moment.tally(), false);
    match moment.node.filter(|_| moment.is_asking) {
        Some(node) if nodes[node].kind == NodeKind::Min => {
            panel::offer_numbers(&mut scene, aside, &moment.replies(node));
        }
        Some(_) => panel::offer_numbers(&mut scene, aside, &guesses(puzzle, lit)),
        None => drop(scene.label_in(Key::new("tally"), aside, &tally, Font::new(19.0).bold())),
    }
    draw_levels(&mut scene, body, moment);
    scene.description = game::board(moment.coins).then(words::state(moment, &tally)).plain();
    scene
}

fn draw_levels(scene: &mut Scene, body: Rect, moment: &Moment) {
    let (gutter, area) = body.split_left(if body.width < 600.0 { 30.0 } else { 62.0 }, 0.0);
    let needed = 2.0 * row::cell_room(&moment.coins.puzzle).min(ROUNDED_WIDTH) + 22.0;
    let view = TreeView::new(moment, area, needed.max(62.0));
    for level in view.levels.clone() {
        let (key, player) = (Key::new("level").at(level), moment.coins.player_after(level));
        if level % 2 == 1 {
            scene
                .rect(key, Rect { x: body.x, width: body.width, ..view.band(level) }, 8.0)
                .fill(Color::Panel);
        }
        let at = Point::new(gutter.x + gutter.width * 0.88, view.middle(level));
        let (font, name) = Font::new(gutter.width / 4.0)
            .bold()
            .right()
            .squeeze(&words::level_name(level), gutter.width * 0.88 + 6.0);
        scene.text(key.part("name"), at, &name, font).fill(Color::Player(player));
        if gutter.width > 40.0 && font.width(&name) < gutter.width - 26.0 {
            scene.mark(key.part("mark"), Point::new(gutter.x + 11.0, at.y), 5.0, player);
        }
    }
    let (hues, mut rows) = (hues(moment), Vec::new());
    for placed in &view.nodes {
        let node = &moment.trace.nodes[placed.node];
        draw_node(scene, placed, moment, hues[node.first]);
        if placed.is_folded && moment.has_returned(node) {
            count_calls(scene, &view, placed, node.calls);
        }
        if moment.has_entered(node) && node.kind != NodeKind::Min {
            rows.push(words::call_row(node, moment.has_returned(node)));
        }
    }
    scene.tables.push(Table {
        caption: words::calls_caption(),
        columns: words::call_columns(),
        rows,
    });
}

/// Says under a folded node how many calls it stands for, unless an edge is in the way.
fn count_calls(scene: &mut Scene, view: &TreeView, placed: &Placed, calls: usize) {
    let text = words::folded(calls);
    let width = (Font::new(Font::SMALLEST).width(&text) + 1.0).min(placed.area.width);
    let under = Rect::around(placed.area.at(0.5, 1.0).shifted(0.0, 6.5), width, 14.0);
    if view.is_clear(under.inset(0.0, 2.0)) {
        note(scene, Key::new("folded").at(placed.node), under, &text, Font::SMALLEST);
    }
}

/// For each first call of a run that has been called again, the hue that those calls share.
pub fn hues(moment: &Moment) -> Vec<Option<u8>> {
    let mut hues = vec![None; moment.trace.nodes.len()];
    for (index, node) in moment.trace.nodes.iter().enumerate() {
        if node.first != index && node.kind != NodeKind::Min && moment.has_entered(node) {
            hues[node.first] = Some(HUES[(node.run.start + 3 * node.depth / 2) % HUES.len()]);
        }
    }
    hues
}

/// A node that has been entered, in the hue that it shares with its repeats if it has any.
pub fn node_look(hue: Option<u8>) -> Chip {
    let plain = Chip { ink: Color::Ink, edge: Color::Muted, ..Chip::PLAIN };
    hue.map_or(plain, |hue| Chip::marked(Color::HueWash(hue), Color::Hue(hue)))
}

fn draw_node(scene: &mut Scene, placed: &Placed, moment: &Moment, hue: Option<u8>) {
    let (node, key) = (&moment.trace.nodes[placed.node], Key::new("node").at(placed.node));
    let (area, has_entered) = (placed.area, moment.has_entered(node));
    if let Some(edge) = placed.edge(scene, key.part("edge")) {
        match (moment.stack.contains(&placed.node), has_entered) {
            (true, _) => edge.stroke(Color::Focus, 2.4),
            (_, true) => edge.stroke(Color::Muted, 1.0),
            _ => edge.stroke(Color::Line, 1.0),
        };
    }
    let is_in_play = moment.node == Some(placed.node);
    let look = match hue {
        Some(hue) if has_entered => node_look(Some(hue)),
        _ if is_in_play => looks::IN_PLAY,
        _ if moment.stack.contains(&placed.node) => looks::WAITING,
        _ if has_entered => node_look(None),
        _ => looks::EMPTY,
    };
    if is_in_play && hue.is_some() {
        scene.rect(Key::new("in play"), area.inset(-3.0, -3.0), 9.0).stroke(Color::Focus, 2.4);
    }
    // Before the first call the empty nodes are named, to show what is to come.
    let is_named = has_entered || moment.time == 0;
    let label = if is_named { label(moment, node, area.width - 4.0) } else { String::new() };
    scene.chip(key, area, &label, (area.height * 0.5).min(area.width / 5.2).max(13.0), look);
}

/// A call's positions and value, or a reply's coin and what it leaves: as much as fits in `room`.
fn label(moment: &Moment, node: &Node, room: f32) -> String {
    let write = |value| fitted(value, room / 2.0 - 4.0);
    let value = moment.has_returned(node).then(|| write(node.value));
    let labels = match node.kind {
        NodeKind::Min => {
            vec![words::reply_label(&write(moment.answered_coin(node)), value.as_deref())]
        }
        _ => words::call_labels(node.run, value.as_deref()).into(),
    };
    let fits = |label: &String| Font::new(Font::SMALLEST).bold().width(label) <= room;
    labels.into_iter().find(fits).or(value).unwrap_or_default()
}
