//! Keeps the keyboard in the figure when the control that it was on goes away.

use web_sys::Element;

use crate::dom;

#[derive(Default)]
pub struct Keeper {
    /// What had the focus before this render, and whether the keyboard put it there.
    before: Option<(Element, bool)>,
    /// Whether the focus is waiting on the stage for a move to make, as during the computer's turn.
    parked: bool,
}

impl Keeper {
    pub fn note(&mut self, root: &Element) {
        self.before = dom::focused_in(root).map(|element| {
            let by_keyboard = dom::is(&element, ":focus-visible");
            (element, by_keyboard)
        });
    }

    pub fn restore(&mut self, root: &Element) {
        let Some((before, by_keyboard)) = self.before.take() else { return };
        let was_lost = !before.is_connected();
        self.parked = (was_lost && by_keyboard) || (self.parked && dom::is(&before, ".stage"));
        let choice = dom::find(root, ".playing .target[tabindex='0']:not([role=img])");
        if let Some(choice) = choice.filter(|_| self.parked) {
            self.parked = false;
            dom::focus(&choice);
        } else if was_lost {
            dom::find(root, ".stage").inspect(dom::focus);
        }
    }
}
