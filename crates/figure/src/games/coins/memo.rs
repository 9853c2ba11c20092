//! The picture of `memo`: the cells that the recursion has reached, and its call stack.

use super::board::Picture;
use super::panel::{self, Reveal};
use super::pieces::note;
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
    let heading = words::tally(moment.tally(), true);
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

/// The calls at work, the latest at the bottom, each with both ends as far as it has worked them out.
fn stack(scene: &mut Scene, area: Rect, moment: &Moment) {
    let (nodes, stack) = (&moment.trace.nodes, moment.stack());
    let (header, area) = area.split_top((area.height * 0.13).clamp(16.0, 24.0), 0.0);
    let deepest = moment.coins.run().len.div_ceil(2).min(5);
    let pitch = (area.height / deepest as f32).clamp(27.0, 46.0);
    let hidden = stack.len().saturating_sub(((area.height + 1.0) / pitch) as usize);
    let titles = [&words::stack_title(hidden), words::TAKE[0], words::TAKE[1]];
    for (column, title) in titles.into_iter().enumerate() {
        note(scene, Key::new("stack").at(column), cell(header, column), title, 13.0);
    }
    let (mut row, font) = (
        Rect { height: pitch * 0.86, ..area },
        Font::new((pitch * 0.2 + 8.0).min(area.width / 24.0)),
    );
    if stack.is_empty() {
        scene.chip(Key::new("no call"), row, words::EMPTY_STACK, 14.0, Chip::EMPTY);
    }
    for &index in &stack[hidden..] {
        let (node, key, start) = (&nodes[index], Key::new("frame").at(index), scene.shapes.len());
        let look = match node.kind {
            NodeKind::Hit => HIT,
            _ if moment.node == Some(index) => Chip::FOCUS,
            _ => WAITING,
        };
        scene.chip(key, row, "", 0.0, Chip { bold: false, ..look });
        scene.label_in(key.part("name"), cell(row, 0), &words::cell_name(node.run), font.bold());
        if node.kind == NodeKind::Max {
            let mut calls = moment.trace.children(index);
            let mut reply = || {
                let call = &nodes[calls.next()?];
                moment.has_returned(call).then_some(call.value)
            };
            for end in End::BOTH {
                let (coin, column) =
                    (moment.coins.puzzle.coin(node.run.place(end)), 1 + end as usize);
                panel::sum(
                    scene,
                    key.at(column),
                    cell(row, column),
                    coin,
                    Some([reply(), reply()]),
                    font,
                );
            }
        } else {
            let both = Rect { width: row.width * 0.76, ..cell(row, 1) };
            scene.label_in(key.part("answer"), both, &words::answered(node), font);
        }
        scene.since(start).enter(Entrance::Slide(Point::new(0.0, -pitch / 2.0)));
        row.y += pitch;
    }
}

/// A column of the stack: the call, its left end, or its right end.
fn cell(row: Rect, column: usize) -> Rect {
    let (x, share) = [(0.0, 0.23), (0.23, 0.38), (0.61, 0.38)][column];
    Rect { x: row.x + row.width * x, width: row.width * share, ..row }.inset(3.0, 0.0)
}
