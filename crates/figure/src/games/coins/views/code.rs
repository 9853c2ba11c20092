//! The line of its program that each view's step is at. The programs are in `www/code/`.

use super::too_long::TooLong;
use crate::code::Traced;
use crate::games::coins::draw;
use crate::games::coins::steps::{Filling, Fusing, Method, Recursion, Stage};
use crate::scene::{Rect, Scene, Size};
use crate::{Answers, Story, ViewState};
use perfect_play_solver::coins::{End, NodeKind};

fn program(method: Method) -> Result<&'static str, String> {
    Ok(["coins-tree", "coins-memo", "coins-table", "coins-shortcut"][method as usize])
}

fn side(end: End) -> &'static str {
    ["left", "right"][end as usize]
}

/// A table has a panel beside it, unless it is on a phone.
fn has_panel(width: f32) -> bool {
    !Size::new(width, 0.0).is_narrow()
}

impl Traced for Filling {
    fn program_name(&self) -> Result<&'static str, String> {
        program(Method::Table)
    }

    fn mark(&self, step: usize) -> Option<&'static str> {
        self.cell(step).map(|run| if run.len > 2 { "best" } else { "base" })
    }

    fn has_place(&self, width: f32) -> bool {
        has_panel(width)
    }

    fn scene_with_place(
        &self,
        step: usize,
        size: Size,
        state: &ViewState,
    ) -> (Scene, Option<Rect>) {
        draw::filling::scene(self, step, size, state)
    }
}

impl Traced for Recursion {
    fn program_name(&self) -> Result<&'static str, String> {
        program(self.method)
    }

    fn mark(&self, step: usize) -> Option<&'static str> {
        let moment = self.moment(step, Answers::Shown);
        let node = &self.trace.nodes[moment.node?];
        Some(match node.kind {
            NodeKind::Base => "base",
            NodeKind::Hit => "hit",
            NodeKind::Min => side(node.taken?),
            NodeKind::Max if moment.has_returned(node) => "best",
            NodeKind::Max => "call",
        })
    }

    fn has_place(&self, width: f32) -> bool {
        self.method == Method::Memo && has_panel(width)
    }

    fn scene_with_place(
        &self,
        step: usize,
        size: Size,
        state: &ViewState,
    ) -> (Scene, Option<Rect>) {
        if self.method == Method::Memo && step < self.final_step() {
            return draw::memo::scene(&self.moment(step, state.answers), size, state);
        }
        (self.scene(step, size, state), None)
    }
}

impl Traced for Fusing {
    fn program_name(&self) -> Result<&'static str, String> {
        program(Method::Shortcut)
    }

    fn mark(&self, step: usize) -> Option<&'static str> {
        match self.stage(step, Answers::Shown) {
            Stage::Fuse(_) => Some("fuse"),
            Stage::Valley => Some("valley"),
            Stage::Pick(done) => Some(side(self.record.picks[done].end)),
            Stage::Total => Some("total"),
            Stage::Row | Stage::Comparison => None,
        }
    }
}

impl Traced for TooLong {
    fn program_name(&self) -> Result<&'static str, String> {
        program(self.method)
    }

    fn mark(&self, _step: usize) -> Option<&'static str> {
        None
    }
}
