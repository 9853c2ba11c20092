//! The picture of `memo`: the cells that the recursion has reached, and its call stack.

use super::formula::{self, Reveal};
use super::row::note;
use super::{looks, panel, table};
use crate::games::coins::steps::{Moment, guesses};
use crate::games::coins::words::{self, recursion as said};
use crate::scene::{Chip, Color, Entrance, Font, Key, Point, Rect, Scene, Size};
use crate::{Sentence, ViewState, number};
use perfect_play_solver::coins::{End, NodeKind, Run};

/// The picture, and the place that it leaves for real code.
pub fn scene(moment: &Moment, size: Size, state: &ViewState) -> (Scene, Option<Rect>) {
    let (mut scene, snapshot, puzzle) = (Scene::new(size), moment.memo(), &*moment.coins.puzzle);
    let area = table::draw(&mut scene, &snapshot, state).1;
    let asked = snapshot.focus.filter(|_| moment.is_asking);
    let summed_up = snapshot.fades_other_rows.then_some(snapshot.whole);
    if let Some(run) = snapshot.pointed(state).or(asked).or(summed_up) {
        let reveal = if moment.is_asking { Reveal::Sources } else { Reveal::All };
        let has_heading = area.height >= panel::LOWEST_HEADED;
        let area = if has_heading {
            panel::heading(&mut scene, area, &words::table::heading(Some(run)))
        } else {
            area
        };
        let area = formula::draw(&mut scene, area, puzzle, run, reveal);
        if moment.is_asking {
            panel::offer_numbers(&mut scene, area, &guesses(puzzle, run));
            return (scene, None);
        }
        let place = panel::code(&mut scene, area, puzzle, said::memo_code(), None);
        return (scene, place);
    }
    let heading = said::tally(moment.tally(), true);
    let area = panel::heading(&mut scene, area, &heading);
    let code_height = if puzzle.code.is_real() && area.height > 200.0 {
        area.height * 0.6
    } else if area.height > 260.0 && area.width > 330.0 {
        area.height * 0.5
    } else if area.height > 100.0 {
        26.0
    } else {
        0.0
    };
    let (frames, code) = area.split_top(area.height - code_height - 4.0, 4.0);
    stack(&mut scene, frames, moment);
    let line = moment.node.map(|node| &moment.trace.nodes[node]).map(|node| match node.kind {
        NodeKind::Base => 1,
        NodeKind::Hit => 2,
        _ if moment.has_returned(node) => 5,
        _ => 3,
    });
    let place = panel::code(&mut scene, code, puzzle, said::memo_code(), line);
    scene.description =
        Sentence::literal(&scene.description).then(said::state(moment, &heading)).plain();
    (scene, place)
}

/// The calls at work, the latest at the bottom, each with both ends as far as it has worked them out.
fn stack(scene: &mut Scene, area: Rect, moment: &Moment) {
    let (nodes, stack) = (&moment.trace.nodes, &moment.stack);
    let (header, area) = area.split_top((area.height * 0.13).clamp(16.0, 24.0), 0.0);
    let deepest = moment.coins.run().len.div_ceil(2).min(5);
    let pitch = (area.height / deepest as f32).clamp(27.0, 46.0);
    let hidden = stack.len().saturating_sub(((area.height + 1.0) / pitch) as usize);
    let titles = End::BOTH.map(|end| words::game::end_name(Run::new(0, 2), end));
    for (column, title) in [said::stack_title(hidden)].iter().chain(&titles).enumerate() {
        note(scene, Key::new("stack").at(column), cell(header, column), title, 13.0);
    }
    let (mut row, font) = (
        Rect { height: pitch * 0.86, ..area },
        Font::new((pitch * 0.2 + 8.0).min(area.width / 24.0)),
    );
    if stack.is_empty() {
        scene.chip(Key::new("no call"), row, &said::empty_stack(), 14.0, looks::EMPTY);
    }
    for &index in &stack[hidden..] {
        let (node, key, start) = (&nodes[index], Key::new("frame").at(index), scene.shapes.len());
        let look = match node.kind {
            NodeKind::Hit => Chip::marked(Color::HueWash(4), Color::Good),
            _ if moment.node == Some(index) => Chip::marked(Color::FocusFill, Color::FocusFill),
            _ => looks::FILLED,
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
                sum(scene, key.at(column), cell(row, column), coin, [reply(), reply()], font);
            }
        } else {
            let both = Rect { width: row.width * 0.76, ..cell(row, 1) };
            scene.label_in(key.part("answer"), both, &said::answered(node), font);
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

/// A coin plus the smaller of two replies, as far as they are known, in as many digits as fit.
fn sum(scene: &mut Scene, key: Key, area: Rect, coin: i64, replies: [Option<i64>; 2], font: Font) {
    let texts = [number::whole, number::short].map(|write| said::sum(coin, replies, write));
    let fitting = texts.iter().find(|text| font.fit(text, area.width).is_some());
    scene.label_in(key, area, fitting.map_or("…", String::as_str), font);
}
