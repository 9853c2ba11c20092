//! Alpha-beta with a null window, on a stack of its own so that it can stop after any node.

use super::game::{Cursor, Game, WAIT};
use super::table::Table;

const DEPTHS: usize = 16;
const KILLERS: usize = 8;

/// Answers one question at a time: does this node's value reach this need?
#[derive(Default)]
pub(super) struct Prover {
    table: Table,
    frames: Vec<Frame>,
    /// The nodes of all frames, one after another.
    words: Vec<u64>,
    child: Vec<u64>,
    /// For each depth, the moves that last settled a node there, latest first.
    killers: [[Cursor; KILLERS]; DEPTHS],
    /// The work done so far: for each node made, its words and a fixed share.
    pub work: u64,
}

struct Frame {
    start: u32,
    need: i32,
    cursor: Cursor,
    pass: Pass,
}

/// The passes over a node's children, in order.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    /// Looks for a child whose bounds settle the question.
    Glance,
    /// Tries the killer of this rank.
    Killer(u8),
    /// Searches every child.
    Full,
}

impl Prover {
    const WORK_PER_NODE: u64 = 8;

    pub fn is_idle(&self) -> bool {
        self.frames.is_empty()
    }

    pub fn bytes(&self) -> usize {
        self.table.bytes() + 2 * size_of_val(&self.words[..]) + 2 * size_of_val(&self.frames[..])
    }

    pub fn forget(&mut self) {
        self.table = Table::default();
    }

    pub fn abandon(&mut self) {
        self.frames.clear();
        self.words.clear();
    }

    /// Starts on a question, and answers it if that takes no search.
    pub fn ask(&mut self, game: &dyn Game, node: &[u64], need: i32) -> Option<bool> {
        self.child.clear();
        self.child.extend_from_slice(node);
        self.visit(game, need, false)
    }

    /// Looks at one more node, and gives the answer if that was the last.
    pub fn step(&mut self, game: &dyn Game) -> Option<bool> {
        let killers = &self.killers[self.frames.len() % DEPTHS];
        let frame = self.frames.last_mut()?;
        let node = &self.words[frame.start as usize..];
        let hero_moves = node[WAIT] == 0;
        if let Pass::Killer(rank) = frame.pass {
            match killers.get(usize::from(rank)).filter(|killer| killer[2] > 0) {
                Some(&[a, b, c]) => {
                    (frame.pass, frame.cursor) = (Pass::Killer(rank + 1), [a, b, c - 1])
                }
                None => (frame.pass, frame.cursor) = (Pass::Full, Cursor::default()),
            }
        }
        self.child.clear();
        let Some(gain) = game.next_child(node, &mut frame.cursor, &mut self.child) else {
            match frame.pass {
                Pass::Glance => (frame.pass, frame.cursor) = (Pass::Full, Cursor::default()),
                Pass::Killer(_) => {}
                Pass::Full => return self.settle(!hero_moves),
            }
            return None;
        };
        let (need, glancing) = (frame.need - gain, frame.pass == Pass::Glance);
        let reached = self.visit(game, need, glancing)?;
        if reached == hero_moves { self.settle(reached) } else { None }
    }

    /// Answers for `child` from what is known, or else opens its frame unless `glancing`.
    fn visit(&mut self, game: &dyn Game, need: i32, glancing: bool) -> Option<bool> {
        self.work += Self::WORK_PER_NODE + self.child.len() as u64;
        let decide = |(least, most)| (least >= need || most < need).then_some(least >= need);
        let known = decide(game.bounds(&self.child));
        if glancing {
            return known;
        }
        let known = known.or_else(|| self.table.get(&self.child).and_then(decide));
        if known.is_none() {
            let start = self.words.len() as u32;
            let pass = if game.rewards_a_glance() { Pass::Glance } else { Pass::Killer(0) };
            self.frames.push(Frame { start, need, cursor: Cursor::default(), pass });
            self.words.extend_from_slice(&self.child);
        }
        known
    }

    /// Closes the top frame, and each below it whose mover wants this answer.
    fn settle(&mut self, reached: bool) -> Option<bool> {
        while let Some(frame) = self.frames.pop() {
            let node = &self.words[frame.start as usize..];
            self.table.record(node, frame.need, reached);
            if frame.pass != Pass::Glance && (node[WAIT] == 0) == reached {
                let mut moving = frame.cursor;
                for killer in &mut self.killers[(self.frames.len() + 1) % DEPTHS] {
                    std::mem::swap(killer, &mut moving);
                    if moving == frame.cursor {
                        break;
                    }
                }
            }
            self.words.truncate(frame.start as usize);
            let parent = self.frames.last();
            if parent
                .is_some_and(|parent| (self.words[parent.start as usize + WAIT] == 0) != reached)
            {
                return None;
            }
        }
        Some(reached)
    }
}
