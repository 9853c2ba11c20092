//! The step's sentence, and whatever the step needs from the person before it can go on.

use perfect_play_figure::Progress;
use perfect_play_figure::session::Command;
use yew::prelude::*;

use super::{Message, Setting, View};
use crate::controls::{alert, block, element, runs};
use crate::text_field::{self, text_field};

impl View<'_> {
    pub(super) fn caption(&self) -> Html {
        let session = self.session;
        // Autoplay would flood a screen reader, which hears the step that it stops on.
        let live = if session.is_autoplaying() && !session.is_asking() { "off" } else { "polite" };
        let attributes = [("role", "status"), ("aria-live", live), ("class", "sentence")];
        let sentence = session.sentence();
        let sentence = element("p", &attributes, runs(&sentence));
        let refusal = session.refusal().map(|refusal| alert(refusal.message()));
        let prompts = [self.prompt(), self.thinking()].concat();
        block(
            "div",
            "caption",
            vec![sentence, block("div", "prompts", prompts), refusal.unwrap_or_default()],
        )
    }

    pub(super) fn entry(
        &self,
        label: &'static str,
        hint: &'static str,
        button: &'static str,
    ) -> Html {
        text_field(text_field::Props {
            label,
            hint,
            value: AttrValue::default(),
            revision: self.player.revision,
            invalid: self.session.refusal().is_some(),
            button: Some(button),
            on_enter: self.on_text(|text| Message::Run(Command::Choose(text))),
        })
    }

    /// There the room answers aloud, so there is no field to type in.
    fn is_in_class(&self) -> bool {
        self.context.props().look.setting == Setting::Presentation
    }

    fn prompt(&self) -> Vec<Html> {
        let session = self.session;
        let main = |label: String, command| self.button(label, command).class("button main").html();
        if session.is_covered() {
            vec![main("Show the answer".into(), Command::Next)]
        } else if session.is_asking() {
            let entry =
                (!self.is_in_class()).then(|| self.entry("Your answer", "Your answer", "Check"));
            entry.into_iter().chain([self.button("Reveal", Command::Next).html()]).collect()
        } else if session.is_holding_back() {
            vec![
                main("Take it back".into(), Command::Undo),
                self.button("Go on", Command::GoOn).html(),
            ]
        } else if let Some(offer) = session.offer() {
            vec![main(offer.label, Command::Open(offer.figure))]
        } else {
            self.review()
        }
    }

    /// At the end of a game, the way back to the moves that decided it.
    fn review(&self) -> Vec<Html> {
        const MOST_LISTED: usize = 3;
        let play = self.session.play().filter(|play| play.is_over(self.session.step()));
        let Some(review) = play.and_then(|play| play.review()) else { return Vec::new() };
        let mut steps: Vec<usize> = review.turning_point.into_iter().collect();
        let others = review.mistakes.iter().map(|mistake| mistake.step);
        steps.extend(others.filter(|&step| Some(step) != review.turning_point));
        let button = |&step: &usize| {
            let (label, class) = match review.turning_point {
                Some(turn) if turn == step => (format!("See move {step}"), "button main"),
                _ => (format!("Slip at move {step}"), "button"),
            };
            self.button(label, Command::Seek(step)).class(class).html()
        };
        steps.iter().take(MOST_LISTED).map(button).collect()
    }

    fn thinking(&self) -> Vec<Html> {
        let Progress::Working(done) = self.session.progress() else { return Vec::new() };
        let percent = ((done * 100.0) as u32).to_string();
        let meter = [("aria-label", "Searching"), ("max", "100"), ("value", &percent)];
        let stop = self.button("Stop", Command::StopThinking).html();
        vec![block("div", "thinking", vec![element("progress", &meter, Vec::new()), stop])]
    }
}
