//! The bar that steps, plays and scrubs.

use perfect_play_figure::number;
use perfect_play_figure::session::Command;
use yew::prelude::*;

use super::{Controls, Message, View};
use crate::controls::{Icon, block, only_if, select, text};

const SPEEDS: [(&str, &str); 5] =
    [("50", "½×"), ("100", "1×"), ("200", "2×"), ("400", "4×"), ("1000", "10×")];

impl View<'_> {
    pub(super) fn transport(&self) -> Html {
        let session = self.session;
        let (step, range) = (session.step(), session.range());
        let autoplay = if session.is_autoplaying() {
            self.button("Pause", Command::Pause).icon(Icon::PAUSE)
        } else {
            self.button("Play", Command::Play).icon(Icon::PLAY).enabled(range.first < range.last)
        };
        let can_go_on = step < range.last || session.is_asking() || session.is_covered();
        let previous = self.button("Previous step", Command::Previous).enabled(step > range.first);
        let next = self.button("Next step", Command::Next).enabled(can_go_on);
        let steps = vec![
            previous.icon(Icon::PREVIOUS).class("icon").html(),
            autoplay.class("icon main").html(),
            next.icon(Icon::NEXT).class("icon").html(),
        ];
        let parts = vec![
            block("div", "steps", steps),
            self.timeline(),
            only_if(self.controls == Controls::Full, self.extras()),
        ];
        block("div", if session.is_covered() { "transport covered" } else { "transport" }, parts)
    }

    fn extras(&self) -> Html {
        let session = self.session;
        let [step, last] = [session.step(), session.range().last].map(|n| number::count(n as u64));
        let widest = format!("--widest:{}ch", 2 * last.len() + 2);
        let count = html! { <span class="count" ~style={widest}>{ text(&format!("{step} / {last}")) }</span> };
        let speed =
            select("Speed", &SPEEDS, &self.player.speed.to_string(), self.on_text(Message::Speed));
        let (is_play, predict) = (session.play().is_some(), session.options().predict);
        let predict = self.button("Predict", Command::Predict(!predict)).switch(predict);
        let label = if is_play { "Explain this position" } else { "Play from here" };
        let other_view = self.button(label, Command::SwitchView).html();
        let parts = vec![
            count,
            speed,
            only_if(!is_play, predict.html()),
            only_if(session.can_switch_view(), other_view),
        ];
        block("div", "extras", parts)
    }
}
