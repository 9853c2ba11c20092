//! The steps of `tree` and `memo`: a real run of the recursion, call by call.

use super::snapshot::{Filled, Mark, Snapshot};
use super::work::Method;
use crate::Answers;
use crate::games::coins::rules::Coins;
use perfect_play_solver::coins::{End, Event, Node, NodeKind, Trace};

/// How many of the first returns are asked about.
const QUESTIONS: usize = 6;

/// A run of the recursion. A summary and the comparison of work follow its last return.
pub struct Recursion {
    pub coins: Coins,
    pub method: Method,
    pub trace: Trace,
    /// The event of each step from 1 on.
    events: Vec<usize>,
    asked: Vec<usize>,
}

/// The recursion as one step shows it.
pub struct Moment<'a> {
    pub coins: &'a Coins,
    pub trace: &'a Trace,
    /// How many events have happened.
    pub time: usize,
    /// The node in play.
    pub node: Option<usize>,
    /// The nodes from the root down to that one.
    pub stack: Vec<usize>,
    /// Whether its value is being asked for.
    pub is_asking: bool,
}

/// What a run has done so far.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub calls: usize,
    /// Calls on a run that was called before.
    pub repeats: usize,
    pub hits: usize,
}

impl Recursion {
    /// Runs it on the coins that are left, unless they are too many for `method`.
    pub fn new(coins: Coins, method: Method) -> Option<Self> {
        let record = if method == Method::Memo { Trace::memoised } else { Trace::plain };
        let trace = record(&coins.puzzle.row, coins.run())?;
        let (mut events, mut asked) = (Vec::new(), Vec::new());
        for (index, &event) in trace.events.iter().enumerate() {
            let node = &trace.nodes[event.node()];
            let is_return = matches!(event, Event::Return(_));
            if is_return || node.kind == NodeKind::Max {
                events.push(index);
            }
            let combines = matches!(node.kind, NodeKind::Max | NodeKind::Min);
            if is_return && (event.node() == 0 || (combines && asked.len() < QUESTIONS)) {
                asked.push(events.len());
            }
        }
        Some(Self { coins, method, trace, events, asked })
    }

    /// The step at which the first call returns.
    pub fn answer_step(&self) -> usize {
        self.events.len()
    }

    pub fn summary_step(&self) -> usize {
        self.answer_step() + 1
    }

    pub fn final_step(&self) -> usize {
        self.summary_step() + 1
    }

    /// The first step with a node that `is_wanted`.
    pub fn first_step(&self, is_wanted: impl Fn(usize, &Node) -> bool) -> Option<usize> {
        let has_it = |node: usize| is_wanted(node, &self.trace.nodes[node]);
        (1..self.answer_step()).find(|&step| self.node(step).is_some_and(has_it))
    }

    /// The step at which the first call turns to its right end.
    pub fn right_end_step(&self) -> Option<usize> {
        self.first_step(|index, _| {
            let branch = self.trace.stack(index).get(1).copied();
            branch.is_some_and(|branch| self.trace.nodes[branch].taken == Some(End::Right))
        })
    }

    /// The node whose value is asked for before `step`.
    pub fn asked(&self, step: usize) -> Option<&Node> {
        self.node(step).filter(|_| self.asked.contains(&step)).map(|node| &self.trace.nodes[node])
    }

    /// The step that autoplay shows after `step`.
    pub fn autoplay_after(&self, step: usize) -> usize {
        (step + self.answer_step() / 200).min(self.answer_step()).max(step) + 1
    }

    pub fn moment(&self, step: usize, answers: Answers) -> Moment<'_> {
        let step = if answers == Answers::Blank { 0 } else { step };
        let is_asking = answers == Answers::Asking && self.asked.contains(&step);
        let time = match self.event(step) {
            Some(event) => event + usize::from(!is_asking),
            None if step == 0 => 0,
            None => self.trace.events.len(),
        };
        let node = self.node(step);
        let stack = node.map(|node| self.trace.stack(node)).unwrap_or_default();
        Moment { coins: &self.coins, trace: &self.trace, time, node, stack, is_asking }
    }

    fn event(&self, step: usize) -> Option<usize> {
        self.events.get(step.checked_sub(1)?).copied()
    }

    fn node(&self, step: usize) -> Option<usize> {
        self.event(step).map(|event| self.trace.events[event].node())
    }
}

impl Moment<'_> {
    pub fn has_entered(&self, node: &Node) -> bool {
        node.entered < self.time
    }

    pub fn has_returned(&self, node: &Node) -> bool {
        node.returned < self.time
    }

    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        for (index, node) in self.trace.nodes.iter().enumerate() {
            if self.has_entered(node) && node.kind != NodeKind::Min {
                tally.calls += 1;
                tally.repeats += usize::from(node.first != index);
                tally.hits += usize::from(node.kind == NodeKind::Hit);
            }
        }
        tally
    }

    /// The values of the two calls under a reply.
    pub fn replies(&self, node: usize) -> [i64; 2] {
        let first = &self.trace.nodes[node + 1];
        [first.value, self.trace.nodes[first.subtree_end].value]
    }

    /// The coin whose taking the reply `node` answers.
    pub fn answered_coin(&self, node: &Node) -> i64 {
        let is_left = node.taken == Some(End::Left);
        self.coins.puzzle.coin(if is_left { node.run.start - 1 } else { node.run.last() + 1 })
    }

    /// The memo as a table: the cells that the recursion has reached.
    pub fn memo(&self) -> Snapshot {
        let (nodes, whole) = (&self.trace.nodes, self.coins.run());
        let mut table = Snapshot::empty(self.coins.clone(), whole);
        let mut is_known = vec![false; whole.cell_count()];
        for node in nodes.iter().filter(|node| self.has_returned(node)) {
            is_known[whole.cell_index(node.run).unwrap_or_default()] = true;
        }
        if self.time > 0 {
            table.filled = Filled::Known(is_known);
        }
        table.fades_other_rows = self.time == self.trace.events.len() && self.node.is_none();
        for &index in &self.stack {
            let node = &nodes[index];
            if self.node != Some(index) {
                table.marked.push((node.run, Mark::Waiting));
            } else if node.kind == NodeKind::Hit {
                table.marked.push((node.run, Mark::Hit));
            }
            (table.focus, table.shows_sources) = (Some(node.run), node.kind == NodeKind::Max);
        }
        table
    }
}
