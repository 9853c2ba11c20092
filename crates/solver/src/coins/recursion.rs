//! The recursion for `f`, plain or memoised, recorded as it runs.

use super::{End, Row, Run};

/// How a node of the call tree gets its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    /// A call on one or two coins: the larger. It is never stored in the memo.
    Base,
    /// A call that tries both ends and keeps the better.
    Max,
    /// The opponent's reply: the worse of two calls. It is no call itself, and only the plain
    /// trace has it.
    Min,
    /// A call that the memo answers.
    Hit,
}

/// A node of the call tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    /// The coins that are left.
    pub run: Run,
    /// How it gets its value.
    pub kind: NodeKind,
    /// `f` of the run; for a [`NodeKind::Min`], the smaller of its children's values.
    pub value: i64,
    /// The node above it.
    pub parent: Option<usize>,
    /// How many nodes are above it.
    pub depth: usize,
    /// The end that the maximiser took last on the way here; none at the root.
    pub taken: Option<End>,
    /// The end that the opponent took in reply; none at the root and at a [`NodeKind::Min`].
    pub reply: Option<End>,
    /// The first node with the same run: this one, unless it is a repeat.
    pub first: usize,
    /// The first node after its subtree.
    pub subtree_end: usize,
    /// The calls of `f` in its subtree, its own included.
    pub calls: usize,
    /// The calls of `f` made before it is entered.
    pub calls_before: usize,
    /// The place of its [`Event::Enter`] in [`Trace::events`].
    pub entered: usize,
    /// The place of its [`Event::Return`].
    pub returned: usize,
}

/// One moment of a run, with the node's place in [`Trace::nodes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The node goes on the stack.
    Enter(usize),
    /// It has its value and leaves the stack. If memoised, a [`NodeKind::Max`] is stored now.
    Return(usize),
}

impl Event {
    /// The node that it is about.
    pub const fn node(self) -> usize {
        match self {
            Self::Enter(node) | Self::Return(node) => node,
        }
    }
}

/// The record of a real run of the recursion.
#[derive(Clone, Debug)]
pub struct Trace {
    /// The call tree in the order of entry. The root is first.
    pub nodes: Vec<Node>,
    /// Every entry and return, in order.
    pub events: Vec<Event>,
}

impl Trace {
    /// The most coins that [`Self::plain`] takes.
    pub const MOST_PLAIN: usize = 12;
    /// The most coins that [`Self::memoised`] takes.
    pub const MOST_MEMOISED: usize = 60;

    /// The plain recursion, with max and min levels apart. None if `run` is empty or too long.
    pub fn plain(row: &Row, run: Run) -> Option<Self> {
        (1..=Self::MOST_PLAIN).contains(&run.len).then(|| Recorder::record(row, run, false))
    }

    /// The memoised recursion, one node a call. None if `run` is empty or too long.
    pub fn memoised(row: &Row, run: Run) -> Option<Self> {
        (1..=Self::MOST_MEMOISED).contains(&run.len).then(|| Recorder::record(row, run, true))
    }

    /// `f` of the whole run.
    pub fn value(&self) -> i64 {
        self.nodes[0].value
    }

    /// How often `f` was called.
    pub fn calls(&self) -> usize {
        self.nodes[0].calls
    }

    /// The nodes directly below `node`, in order.
    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        let within = move |child| (child < self.nodes[node].subtree_end).then_some(child);
        std::iter::successors(within(node + 1), move |&child| within(self.nodes[child].subtree_end))
    }

    /// The stack while `node` is at work: from the root down to it.
    pub fn stack(&self, node: usize) -> Vec<usize> {
        let above = |&node: &usize| self.nodes[node].parent;
        let mut stack: Vec<_> = std::iter::successors(Some(node), above).collect();
        stack.reverse();
        stack
    }
}

struct Recorder<'a> {
    values: &'a [i64],
    whole: Run,
    memoised: bool,
    /// For each cell, the first node on its run. With the memo on, that node holds the value.
    firsts: Vec<Option<usize>>,
    current: Option<usize>,
    calls: usize,
    trace: Trace,
}

impl Recorder<'_> {
    fn record(row: &Row, whole: Run, memoised: bool) -> Trace {
        let mut recorder = Recorder {
            values: row.values(),
            whole,
            memoised,
            firsts: vec![None; whole.cell_count()],
            current: None,
            calls: 0,
            trace: Trace { nodes: Vec::new(), events: Vec::new() },
        };
        recorder.call(whole, None, None);
        recorder.trace
    }

    fn call(&mut self, run: Run, taken: Option<End>, reply: Option<End>) -> i64 {
        let node = self.enter(run, taken, reply);
        self.calls += 1;
        let first = self.trace.nodes[node].first;
        let (kind, value) = if run.len <= 2 {
            (NodeKind::Base, self.values[run.start].max(self.values[run.last()]))
        } else if self.memoised && first != node {
            (NodeKind::Hit, self.trace.nodes[first].value)
        } else {
            (NodeKind::Max, self.take(run, End::Left).max(self.take(run, End::Right)))
        };
        self.leave(node, kind, value);
        value
    }

    fn take(&mut self, run: Run, end: End) -> i64 {
        let rest = run.without(end);
        let node = (!self.memoised).then(|| self.enter(rest, Some(end), None));
        let mut worst = i64::MAX;
        for reply in End::BOTH {
            worst = worst.min(self.call(rest.without(reply), Some(end), Some(reply)));
        }
        if let Some(node) = node {
            self.leave(node, NodeKind::Min, worst);
        }
        self.values[run.place(end)] + worst
    }

    fn enter(&mut self, run: Run, taken: Option<End>, reply: Option<End>) -> usize {
        let Trace { nodes, events } = &mut self.trace;
        let node = nodes.len();
        let cell = self.whole.cell_index(run);
        let parent = self.current.replace(node);
        nodes.push(Node {
            run,
            parent,
            taken,
            reply,
            depth: parent.map_or(0, |parent| nodes[parent].depth + 1),
            first: cell.map_or(node, |cell| *self.firsts[cell].get_or_insert(node)),
            calls_before: self.calls,
            entered: events.len(),
            // The rest is known when it returns.
            kind: NodeKind::Base,
            value: 0,
            subtree_end: 0,
            calls: 0,
            returned: 0,
        });
        events.push(Event::Enter(node));
        node
    }

    fn leave(&mut self, node: usize, kind: NodeKind, value: i64) {
        let Trace { nodes, events } = &mut self.trace;
        let (subtree_end, returned) = (nodes.len(), events.len());
        let calls = self.calls - nodes[node].calls_before;
        nodes[node] = Node { kind, value, subtree_end, calls, returned, ..nodes[node] };
        self.current = nodes[node].parent;
        events.push(Event::Return(node));
    }
}
