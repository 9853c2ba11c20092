//! What the player does by itself: autoplay, searching and loading data.

use gloo_timers::callback::Timeout;
use perfect_play_figure::Progress;
use perfect_play_figure::session::Command;
use yew::Context;

use super::{Message, Player, Props, pace};
use crate::dom;

/// After this long a data file counts as missing, so that those after it get their turn.
const PATIENCE_MS: u32 = 10_000;

#[derive(Default)]
pub struct Clock {
    pub is_running: bool,
    /// When the search's findings were last drawn.
    pub drawn_at: f64,
    tick: Option<Timeout>,
    thought: Option<Timeout>,
    /// The data file that is on its way, and the end of the wait for it.
    loading: Option<(String, Timeout)>,
}

impl Clock {
    /// Forgets the wait for the next tick, which belonged to what was on show before.
    pub fn restart_wait(&mut self) {
        self.tick = None;
    }
}

impl Player {
    /// Starts whatever the session is waiting for, unless that is already under way.
    pub(super) fn keep_time(&mut self, context: &Context<Self>) {
        let clock = &mut self.clock;
        clock.is_running = context.props().visible;
        if !clock.is_running {
            (clock.tick, clock.thought) = (None, None);
            return;
        }
        let after = |delay_ms: u32, message: Message| {
            let link = context.link().clone();
            Timeout::new(delay_ms, move || link.send_message(message))
        };
        if clock.thought.is_none() && self.session.progress() != Progress::Done {
            clock.thought = Some(after(0, Message::Think));
        }
        if clock.tick.is_none() {
            let wait = pace::wait_ms(&self.session, self.speed);
            clock.tick = wait.map(|wait| after(wait, Message::Run(Command::Tick)));
        }
        if let Some(name) = self.session.story().wanted_data()
            && clock.loading.as_ref().is_none_or(|(asked, _)| *asked != name)
        {
            let patience = after(PATIENCE_MS, Message::Data(name.clone(), None));
            clock.loading = Some((name.clone(), patience));
            let host = context.props().host.clone();
            context.link().send_future(async move {
                let text = host.text(&name).await.ok();
                Message::Data(name, text)
            });
        }
    }

    /// Searches for a moment. Returns whether it is time to show what has been found.
    pub(super) fn think(&mut self, context: &Context<Self>) -> bool {
        const REDRAW_EVERY_MS: f64 = 120.0;
        self.clock.thought = None;
        let progress = dom::for_a_moment(&mut || {
            self.session.think();
            self.session.progress()
        });
        let is_done = progress == Progress::Done;
        let is_due = is_done || dom::now() - self.clock.drawn_at > REDRAW_EVERY_MS;
        if is_due {
            self.redraw(context.props(), self.motion_ms);
        } else {
            self.keep_time(context);
        }
        if is_done {
            self.report(context.props(), Vec::new(), Vec::new());
        }
        is_due
    }

    pub(super) fn receive(&mut self, props: &Props, name: &str, text: Option<&str>) {
        self.clock.loading.take_if(|(asked, _)| asked == name);
        // The figure may have changed while the file was on its way.
        if self.session.story().wanted_data().as_deref() == Some(name) {
            self.session.receive_data(text);
            self.redraw(props, 0.0);
        }
    }
}
