//! What the player does by itself: autoplay, searching and loading data.

use gloo_timers::callback::Timeout;
use perfect_play_figure::Progress;
use perfect_play_figure::session::Command;
use yew::Context;

use super::{Message, Player, pace};
use crate::dom;

impl Player {
    /// Starts whatever the session is waiting for, unless that is already under way.
    pub(super) fn keep_time(&mut self, context: &Context<Self>) {
        if !context.props().visible {
            (self.tick, self.thought) = (None, None);
            return;
        }
        let after = |delay_ms: u32, message: Message| {
            let link = context.link().clone();
            Timeout::new(delay_ms, move || link.send_message(message))
        };
        if self.thought.is_none() && self.session.progress() != Progress::Done {
            self.thought = Some(after(0, Message::Think));
        }
        if self.tick.is_none() {
            let wait = pace::wait_ms(&self.session, self.speed);
            self.tick = wait.map(|wait| after(wait, Message::Run(Command::Tick)));
        }
        if let Some(name) = self.session.story().wanted_data().filter(|_| !self.is_loading) {
            self.is_loading = true;
            let asked = name.clone();
            let done = context.link().callback(move |text| Message::Data(asked.clone(), text));
            context.props().host.load(&name, done);
        }
    }

    /// Searches for a moment. Returns whether it is time to show what has been found.
    pub(super) fn think(&mut self, context: &Context<Self>) -> bool {
        const REDRAW_EVERY_MS: f64 = 120.0;
        self.thought = None;
        let progress = dom::for_a_moment(&mut || {
            self.session.think();
            self.session.progress()
        });
        let is_due = progress == Progress::Done || dom::now() - self.drawn_at > REDRAW_EVERY_MS;
        if is_due {
            self.redraw(context.props(), self.motion_ms);
        } else {
            self.keep_time(context);
        }
        is_due
    }
}
