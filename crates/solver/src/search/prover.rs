//! Alpha-beta with a null window, on a stack of its own so that it can stop after any node.

use super::game::{Cursor, Game, WAIT};
use super::table::Table;

/// Answers one question at a time: does this node's value reach this need?
#[derive(Default)]
pub(super) struct Prover {
    table: Table,
    frames: Vec<Frame>,
    /// The nodes of all frames, one after another.
    words: Vec<u64>,
    child: Vec<u64>,
    /// The work done so far: for each node made, its words and a fixed share.
    pub work: u64,
}

struct Frame {
    start: u32,
    need: i32,
    cursor: Cursor,
    /// A first pass over the children looks for one that settles the question without search.
    glancing: bool,
}

impl Prover {
    const WORK_PER_NODE: u64 = 8;

    pub fn is_idle(&self) -> bool {
        self.frames.is_empty()
    }

    pub fn bytes(&self) -> usize {
        self.table.bytes() + 2 * size_of_val(&self.words[..]) + 2 * size_of_val(&self.frames[..])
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
        let frame = self.frames.last_mut()?;
        let node = &self.words[frame.start as usize..];
        let hero_moves = node[WAIT] == 0;
        self.child.clear();
        match game.next_child(node, &mut frame.cursor, &mut self.child) {
            Some(gain) => {
                let (need, glancing) = (frame.need - gain, frame.glancing);
                let reached = self.visit(game, need, glancing)?;
                if reached == hero_moves { self.settle(reached) } else { None }
            }
            None if frame.glancing => {
                (frame.glancing, frame.cursor) = (false, Cursor::default());
                None
            }
            None => self.settle(!hero_moves),
        }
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
            self.frames.push(Frame { start, need, cursor: Cursor::default(), glancing: true });
            self.words.extend_from_slice(&self.child);
        }
        known
    }

    /// Closes the top frame, and each below it whose mover wants this answer.
    fn settle(&mut self, reached: bool) -> Option<bool> {
        while let Some(frame) = self.frames.pop() {
            self.table.record(&self.words[frame.start as usize..], frame.need, reached);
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
