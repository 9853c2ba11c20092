//! The steps of `tree` and `memo`: a real run of the recursion, call by call.

use super::position::Coins;
use super::work::{self, Method};
use super::{memo, questions, table, tree, words};
use crate::scene::{Scene, Size};
use crate::{
    Action, Answers, Chapter, Exercise, Figure, Gesture, Reply, Sentence, Story, ViewState,
};
use perfect_play_solver::coins::{End, Event, Node, NodeKind, Trace};

/// How many of the first returns are asked about.
const QUESTIONS: usize = 6;

struct Recursion {
    coins: Coins,
    method: Method,
    trace: Trace,
    /// The event of each step from 1 on. A summary and the comparison of work follow them.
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

impl Moment<'_> {
    pub fn has_entered(&self, node: &Node) -> bool {
        node.entered < self.time
    }

    pub fn has_returned(&self, node: &Node) -> bool {
        node.returned < self.time
    }

    pub fn is_over(&self) -> bool {
        self.time == self.trace.events.len()
    }

    /// The nodes from the root down to the one in play.
    pub fn stack(&self) -> Vec<usize> {
        self.node.map(|node| self.trace.stack(node)).unwrap_or_default()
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
}

pub fn tell_tree(figure: &Figure) -> Box<dyn Story> {
    tell(figure, Method::Tree)
}

pub fn tell_memo(figure: &Figure) -> Box<dyn Story> {
    tell(figure, Method::Memo)
}

fn tell(figure: &Figure, method: Method) -> Box<dyn Story> {
    let coins = Coins::of(figure);
    if coins.now.is_over() {
        return table::tell(figure);
    }
    let record = if method == Method::Memo { Trace::memoised } else { Trace::plain };
    let Some(trace) = record(&coins.puzzle.row, coins.run()) else {
        return work::too_long(figure, method);
    };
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
    Box::new(Recursion { coins, method, trace, events, asked })
}

impl Recursion {
    fn event(&self, step: usize) -> Option<usize> {
        self.events.get(step.checked_sub(1)?).copied()
    }

    fn node(&self, step: usize) -> Option<usize> {
        self.event(step).map(|event| self.trace.events[event].node())
    }

    fn moment(&self, step: usize, answers: Answers) -> Moment<'_> {
        let step = if answers == Answers::Blank { 0 } else { step };
        let is_asking = answers == Answers::Asking && self.asked.contains(&step);
        let time = match self.event(step) {
            Some(event) => event + usize::from(!is_asking),
            None if step == 0 => 0,
            None => self.trace.events.len(),
        };
        Moment { coins: &self.coins, trace: &self.trace, time, node: self.node(step), is_asking }
    }

    fn compares(&self, step: usize, state: &ViewState) -> bool {
        step == self.last_step() && state.answers != Answers::Blank
    }
}

impl Story for Recursion {
    fn last_step(&self) -> usize {
        self.events.len() + 2
    }

    fn chapters(&self) -> Vec<Chapter> {
        let [left, right, comparison] = words::RECURSION_CHAPTERS;
        let mut chapters = vec![Chapter { start: 0, title: left }];
        let turns_right = |step: &usize| {
            self.node(*step).is_some_and(|node| {
                let top = self.trace.stack(node).get(1).map(|&top| self.trace.nodes[top].taken);
                top == Some(Some(End::Right))
            })
        };
        let turn = (1..self.events.len()).find(turns_right);
        chapters.extend(turn.map(|start| Chapter { start, title: right }));
        chapters.push(Chapter { start: self.last_step(), title: comparison });
        chapters
    }

    fn sentence(&self, step: usize, state: &ViewState) -> Sentence {
        let (moment, is_memo) = (self.moment(step, state.answers), self.method == Method::Memo);
        if let Some(question) = self.question(step).filter(|_| moment.is_asking) {
            return question;
        }
        if moment.time == 0 {
            let plan = if is_memo { words::MEMO_PLAN } else { words::TREE_PLAN };
            return words::opening(&self.coins, plan);
        }
        if self.compares(step, state) {
            return work::sentence(&self.coins);
        }
        if let Some(run) = is_memo.then(|| memo::picture(&moment).pointed(state)).flatten() {
            return words::cell_explained(&self.coins.puzzle, run);
        }
        match moment.node {
            Some(node) => words::call(&moment, node, is_memo),
            None if is_memo => words::memo_summary(&moment),
            None => words::tree_summary(&moment),
        }
    }

    fn scene(&self, step: usize, size: Size, state: &ViewState) -> Scene {
        let moment = self.moment(step, state.answers);
        match self.method {
            _ if self.compares(step, state) => work::scene(&self.coins, self.method, size, state),
            Method::Memo => memo::scene(&moment, size, state),
            _ => tree::scene(&moment, size),
        }
    }

    fn moves(&self, _step: usize) -> Vec<String> {
        self.coins.moves()
    }

    fn exercise(&self) -> Exercise {
        let (step, is_memo) = (self.events.len() + 1, self.method == Method::Memo);
        let task = Sentence::marked(if is_memo { words::MEMO_TASK } else { words::TREE_TASK });
        Exercise { step, task, answer: self.sentence(step, &ViewState::default()) }
    }

    fn stride(&self, step: usize) -> usize {
        let leap = (step + self.events.len() / 200).min(self.events.len());
        leap.max(step) + 1
    }

    fn question(&self, step: usize) -> Option<Sentence> {
        let node = self.node(step).filter(|_| self.asked.contains(&step))?;
        Some(words::ask_return(&self.coins, &self.trace.nodes[node]))
    }

    fn check(&self, step: usize, answer: &str, _state: &mut ViewState) -> Reply {
        match self.node(step).map(|node| &self.trace.nodes[node]) {
            Some(node) if node.kind == NodeKind::Min => {
                questions::check_number(answer, node.value, &words::not_the_smaller)
            }
            Some(node) => questions::check_value(&self.coins.puzzle, node.run, answer),
            None => Reply::Right,
        }
    }

    fn gesture(
        &self,
        step: usize,
        size: Size,
        state: &mut ViewState,
        gesture: Gesture,
    ) -> Option<Action> {
        memo::picture(&self.moment(step, state.answers)).gesture(size, state, gesture)
    }
}
