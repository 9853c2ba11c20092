//! The slider, with the chapters marked under it.

use perfect_play_figure::Chapter;
use perfect_play_figure::scene::{Font, svg};
use perfect_play_figure::session::Command;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Message, View};

/// As in the style sheet.
const THUMB_WIDTH: f32 = 18.0;
const LABEL: Font = Font::new(12.0);
const LABEL_PADDING: f32 = 14.0;

impl View<'_> {
    pub(super) fn timeline(&self) -> Html {
        let (step, range) = (self.session.step(), self.session.range());
        let oninput = self.context.link().callback(|event: InputEvent| {
            let slider: HtmlInputElement = event.target_unchecked_into();
            Message::Run(Command::Seek(slider.value_as_number() as usize))
        });
        let style = format!("--done:{}%", svg::number(100.0 * self.share(step)));
        html! {
            <div class="timeline" ref={&self.player.track}>
                <input
                    type="range" aria-label="Step" {oninput} ~style={style}
                    min={range.first.to_string()} max={range.last.to_string()} value={step.to_string()}
                />
                <div class="chapters">{ self.chapters() }</div>
            </div>
        }
    }

    fn share(&self, step: usize) -> f32 {
        let range = self.session.range();
        step.saturating_sub(range.first) as f32 / (range.last - range.first).max(1) as f32
    }

    /// Every chapter has a tick. Names go where there is room, the current chapter's first.
    fn chapters(&self) -> Html {
        let (range, width) = (self.session.range(), self.player.track_width);
        let mut chapters = self.session.story().chapters();
        chapters.retain(|chapter| (range.first..=range.last).contains(&chapter.start));
        let tick = |chapter: &Chapter| {
            THUMB_WIDTH / 2.0 + self.share(chapter.start) * (width - THUMB_WIDTH)
        };
        // A name that would run off the end stands before its tick.
        let span = |chapter: &Chapter| {
            let (at, length) = (tick(chapter), LABEL.width(chapter.title) + LABEL_PADDING);
            if at + length <= width { (at, at + length) } else { (at - length, at) }
        };
        let current = chapters.iter().rposition(|chapter| chapter.start <= self.session.step());
        let mut named = vec![false; chapters.len()];
        for index in current.into_iter().chain(0..chapters.len()) {
            let (left, right) = span(&chapters[index]);
            let clashes = |(other, &is_named): (&Chapter, &bool)| {
                is_named && span(other).0 < right && left < span(other).1
            };
            named[index] |= left >= 0.0 && !chapters.iter().zip(&named).any(clashes);
        }
        let is_under_a_name = |at: f32| {
            let mut spans = chapters.iter().zip(&named).filter(|(_, is_named)| **is_named);
            spans.any(|(other, _)| (span(other).0..span(other).1).contains(&at))
        };
        let mark = |(index, chapter): (usize, &Chapter)| {
            let left = if named[index] { span(chapter).0 } else { tick(chapter) };
            let name = self.button(chapter.title, Command::Seek(chapter.start));
            let name =
                if current == Some(index) { name.with("aria-current", "step") } else { name };
            let class = match named[index] {
                true if left < tick(chapter) => "before",
                false if is_under_a_name(left) => "unseen",
                _ => "",
            };
            let name = if named[index] { name.class("chapter").html() } else { Html::default() };
            html! { <span {class} ~style={format!("left:{}px", svg::number(left))}>{ name }</span> }
        };
        chapters.iter().enumerate().map(mark).collect()
    }
}
