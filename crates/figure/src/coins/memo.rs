//! The picture of `memo`: the cells that the recursion has reached, and its call stack.

use super::board::Picture;
use super::panel::{self, Reveal};
use super::pieces::{fitted, note};
use super::recursion::Moment;
use super::{questions, words};
use crate::ViewState;
use crate::scene::{Chip, Color, Entrance, Font, Key, Point, Rect, Scene, Size};
use perfect_play_solver::coins::{End, NodeKind};

const WAITING: Chip = Chip::marked(Color::Surface, Color::Focus);
const HIT: Chip = Chip::marked(Color::HueWash(6), Color::Good);

pub fn picture(moment: &Moment) -> Picture<'static> {
    let (nodes, whole) = (&moment.trace.nodes, moment.coins.run());
    let mut picture = Picture::new(moment.coins.clone(), whole);
    let mut is_known = vec![false; whole.cell_count()];
    for node in nodes.iter().filter(|node| moment.has_returned(node)) {
        is_known[whole.cell_index(node.run).unwrap_or_default()] = true;
    }
    if moment.time > 0 {
        picture.filled =
            Some(Box::new(move |run| whole.cell_index(run).is_some_and(|at| is_known[at])));
    }
    picture.is_memo = true;
    picture.fades_other_rows = moment.is_over() && moment.node.is_none();
    for index in moment.stack() {
        let node = &nodes[index];
        if moment.node != Some(index) {
            picture.marked.push((node.run, WAITING));
        } else if node.kind == NodeKind::Hit {
            picture.marked.push((node.run, HIT));
        }
        (picture.focus, picture.shows_sources) = (Some(node.run), node.kind == NodeKind::Max);
    }
    picture
}

pub fn scene(moment: &Moment, size: Size, state: &ViewState) -> Scene {
    let (mut scene, picture, puzzle) = (Scene::new(size), picture(moment), &*moment.coins.puzzle);
    let area = picture.draw(&mut scene, state).1;
    let asked = picture.focus.filter(|_| moment.is_asking);
    let summed_up = picture.fades_other_rows.then_some(picture.whole);
    if let Some(run) = picture.pointed(state).or(asked).or(summed_up) {
        let reveal = if moment.is_asking { Reveal::Sources } else { Reveal::All };
        let area = panel::heading(&mut scene, area, &words::cell_heading(Some(run)));
        let area = panel::recurrence(&mut scene, area, puzzle, run, reveal);
        if moment.is_asking {
            questions::offer_numbers(&mut scene, area, &questions::guesses(puzzle, run));
        } else {
            panel::code(&mut scene, area, &words::MEMO_CODE, None);
        }
        return scene;
    }
    let heading = words::stack_heading(moment.tally());
    let area = panel::heading(&mut scene, area, &heading);
    let code_height =
        if area.height > 260.0 && area.width > 330.0 { area.height * 0.46 } else { 24.0 };
    let (frames, code) = area.split_top(area.height - code_height - 4.0, 4.0);
    stack(&mut scene, frames, moment);
    let line = moment.node.map(|node| &moment.trace.nodes[node]).map(|node| match node.kind {
        NodeKind::Base => 1,
        NodeKind::Hit => 2,
        _ if moment.has_returned(node) => 5,
        _ => 3,
    });
    panel::code(&mut scene, code, &words::MEMO_CODE, line);
    scene.description += &words::stack_state(moment, &heading);
    scene
}

/// The calls at work, the latest at the bottom, each with what its own four calls have returned.
fn stack(scene: &mut Scene, area: Rect, moment: &Moment) {
    let (nodes, stack) = (&moment.trace.nodes, moment.stack());
    let deepest = moment.coins.run().len.div_ceil(2).min(5);
    let pitch = (area.height / deepest as f32).clamp(25.0, 46.0);
    let room = ((area.height + 1.0) / pitch) as usize;
    let hidden = if stack.len() > room { stack.len() + 1 - room } else { 0 };
    let mut row = Rect { height: pitch - 3.0, ..area };
    if hidden > 0 {
        note(scene, Key::new("earlier calls"), row, &words::earlier_calls(hidden), 14.0);
        row.y += pitch;
    }
    if stack.is_empty() {
        scene.chip(Key::new("no call"), row, words::EMPTY_STACK, 14.0, Chip::EMPTY);
    }
    for &index in &stack[hidden..] {
        let (node, key, start) = (&nodes[index], Key::new("frame").at(index), scene.shapes.len());
        let look = match node.kind {
            NodeKind::Hit => HIT,
            _ if moment.node == Some(index) => Chip::FOCUS,
            _ => Chip::PLAIN,
        };
        scene.chip(key, row, "", 0.0, look);
        let (name, rest) = row.inset(6.0, 3.0).split_left(row.width * 0.22, 2.0);
        let size = (pitch * 0.42).min(17.0);
        scene.label_in(key.part("name"), name, &words::cell_name(node.run), Font::new(size).bold());
        if node.kind != NodeKind::Max {
            let value = fitted(node.value, rest.width - 110.0);
            scene.label_in(
                key.part("answer"),
                rest,
                &words::answered(node.kind, &value),
                Font::new(size),
            );
        }
        for (place, child) in moment.trace.children(index).enumerate() {
            // The calls for each end stand as a pair.
            let share = 0.235 * place as f32
                + if nodes[child].taken == Some(End::Right) { 0.06 } else { 0.0 };
            let slot = Rect { x: rest.x + rest.width * share, width: rest.width * 0.22, ..rest };
            if moment.has_returned(&nodes[child]) {
                scene.chip(
                    key.at(place),
                    slot,
                    &fitted(nodes[child].value, slot.width - 4.0),
                    size,
                    Chip::SOURCE,
                );
            } else {
                scene.chip(key.at(place), slot, "", size, Chip::EMPTY);
            }
        }
        scene.since(start).enter(Entrance::Slide(Point::new(0.0, -pitch / 2.0)));
        row.y += pitch;
    }
}
