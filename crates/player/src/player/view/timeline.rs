//! The slider: a track in one piece for each chapter, with their names under it.

use std::ops::Range;

use perfect_play_figure::scene::{Font, svg};
use perfect_play_figure::session::Command;
use perfect_play_text::{label, t};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Message, View};

/// As in the style sheet.
const NAME: Font = Font::new(13.0);
const NAME_GAP: f32 = 12.0;

/// A chapter, placed on the track.
#[derive(PartialEq)]
struct Stretch {
    start: usize,
    name: String,
    /// This and the name's width are in pixels.
    left: f32,
    name_width: f32,
}

impl View<'_> {
    pub(super) fn timeline(&self) -> Html {
        let (step, range) = (self.session.step(), self.session.range());
        let oninput = self.context.link().batch_callback(|event: InputEvent| {
            let slider: HtmlInputElement = event.target_dyn_into()?;
            Some(Message::Run(Command::Seek(slider.value_as_number() as usize)))
        });
        let stretches = self.stretches();
        let current = stretches.iter().rposition(|stretch| stretch.start <= step);
        let last = range.last;
        let place = match current {
            Some(index) => t!("player-step-in", step, last, chapter = stretches[index].name),
            None => t!("player-step-of", step, last),
        };
        let done = format!("--done:{}%", svg::number(100.0 * self.share(step)));
        let width = self.player.measured.track_width;
        html! {
            <div class="timeline" ref={&self.player.nodes.track} ~style={done}>
                <input
                    type="range" aria-label={t!("player-step")} aria-valuetext={place.clone()} title={place}
                    min={range.first.to_string()} max={last.to_string()} value={step.to_string()} {oninput}
                />
                <Track {stretches} {current} {width} send={&self.player.send} />
            </div>
        }
    }

    fn share(&self, step: usize) -> f32 {
        let range = self.session.range();
        step.saturating_sub(range.first) as f32 / (range.last - range.first).max(1) as f32
    }

    /// A chapter's name can give the answer away, so there are none under a cover.
    fn stretches(&self) -> Vec<Stretch> {
        let (range, width) = (self.session.range(), self.player.measured.track_width);
        let mut chapters = self.session.story().chapters();
        chapters.retain(|chapter| {
            (range.first..=range.last).contains(&chapter.start) && !self.session.is_covered()
        });
        // Step 0 is the puzzle, and needs no piece of its own.
        let opens = |start| start <= 1 && !self.figure.is_play();
        let stretches = chapters.into_iter().enumerate().map(|(index, chapter)| {
            let (start, name) = (chapter.start, label(chapter.title));
            let left = if index == 0 && opens(start) { 0.0 } else { width * self.share(start) };
            Stretch { start, left, name_width: NAME.width(&name), name }
        });
        stretches.collect()
    }
}

#[derive(PartialEq, Properties)]
struct TrackProps {
    stretches: Vec<Stretch>,
    current: Option<usize>,
    width: f32,
    send: Callback<Message>,
}

/// It changes only with the chapter. Within one, a CSS variable moves the thumb.
#[component]
fn Track(TrackProps { stretches, current, width, send }: &TrackProps) -> Html {
    let names = name_places(stretches, *current, *width).into_iter().map(|(index, place)| {
        let start = stretches[index].start;
        html! {
            <button
                key={index} type="button" class="chapter"
                ~style={format!("left:{}px", svg::number(place.start))}
                aria-current={(*current == Some(index)).then_some("step")}
                onclick={send.reform(move |_| Message::Run(Command::Seek(start)))}
            >
                { &stretches[index].name }
            </button>
        }
    });
    let pieces = pieces(stretches, *width);
    html! {
        <>
            <div class="track">{ pieces.clone() }</div>
            <div class="track done">{ pieces }</div>
            <div class="thumb" />
            <div>{ for names }</div>
        </>
    }
}

/// The track, cut where a chapter starts, unless that would leave a sliver.
fn pieces(stretches: &[Stretch], width: f32) -> Html {
    const LEAST: f32 = 10.0;
    let mut cuts = vec![0.0];
    for stretch in stretches {
        if stretch.left >= cuts[cuts.len() - 1] + LEAST && stretch.left <= width - LEAST {
            cuts.push(stretch.left);
        }
    }
    cuts.push(width.max(1.0));
    let piece = |ends: &[f32]| html! { <span ~style={format!("flex:{}", svg::number(ends[1] - ends[0]))} /> };
    cuts.windows(2).map(piece).collect()
}

/// The chapters whose names have room, and where. The current one is placed first.
fn name_places(
    stretches: &[Stretch],
    current: Option<usize>,
    width: f32,
) -> Vec<(usize, Range<f32>)> {
    let mut placed: Vec<(usize, Range<f32>)> = Vec::new();
    for index in current.into_iter().chain(0..stretches.len()) {
        let length = stretches[index].name_width;
        let left = stretches[index].left.min(width - length);
        let place = left..left + length + NAME_GAP;
        let clashes =
            placed.iter().any(|(_, other)| other.start < place.end && place.start < other.end);
        if left >= 0.0 && !clashes {
            placed.push((index, place));
        }
    }
    placed.sort_by_key(|(index, _)| *index);
    placed
}
