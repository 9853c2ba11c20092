//! Keeps the keyboard in the figure when the control that it was on goes away, and takes it to a
//! question and back.

use web_sys::Element;

use crate::dom;

#[derive(Default)]
pub struct Keeper {
    /// What had the focus before this render, and whether the keyboard put it there.
    before: Option<(Element, bool)>,
    /// Whether the focus is waiting on the stage for a move to make, as during the computer's turn.
    parked: bool,
    /// Whether the player's owner has asked for it to take the focus.
    is_asked_for: bool,
    /// The step whose question is waiting.
    question: Option<usize>,
    /// What had the focus until that question took it.
    interrupted: Option<Element>,
}

impl Keeper {
    pub fn ask(&mut self) {
        self.is_asked_for = true;
    }

    pub fn note(&mut self, root: &Element) {
        self.before = dom::focused_in(root).map(|element| {
            let by_keyboard = dom::is(&element, ":focus-visible");
            (element, by_keyboard)
        });
    }

    pub fn restore(&mut self, root: &Element) {
        let stage = || dom::find(root, ".stage");
        if self.is_asked_for
            && let Some(home) = root.has_attribute("tabindex").then(|| root.clone()).or_else(stage)
        {
            self.is_asked_for = false;
            dom::focus(&home);
        }
        let Some((before, by_keyboard)) = self.before.take() else { return };
        // A menu that closes has given the focus back to its button.
        let was_lost = !before.is_connected() && dom::focused_in(root).is_none();
        self.parked = (was_lost && by_keyboard) || (self.parked && dom::is(&before, ".stage"));
        let next = ".playing .target[tabindex='0']:not([role=img]), .playing .prompts .gold, \
            .by-hand .target[tabindex='0'][role=button]";
        if let Some(next) = self.parked.then(|| dom::find(root, next)).flatten() {
            self.parked = false;
            dom::focus(&next);
        } else if was_lost {
            let resumed = self.interrupted.take().filter(|element| element.is_connected());
            resumed.or_else(stage).inspect(dom::focus);
        }
    }

    /// A new question takes the focus, but only from its own figure or from nothing.
    pub fn follow_question(&mut self, root: &Element, question: Option<usize>, owns_page: bool) {
        if std::mem::replace(&mut self.question, question) == question {
            return;
        }
        self.interrupted = dom::focused_in(root).filter(|_| question.is_some());
        let is_free = || dom::document().active_element().is_none_or(|at| dom::is(&at, "body"));
        if question.is_some() && (self.interrupted.is_some() || (owns_page && is_free())) {
            // A phone's keyboard would cover the board, on which the answer can be tapped.
            let field = dom::find(root, ".prompts input");
            let field = field.filter(|_| !dom::media_matches("(pointer: coarse)"));
            field.or_else(|| dom::find(root, ".sentence")).inspect(dom::focus);
        }
    }
}
