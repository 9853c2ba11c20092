//! The pages: problems with room for the answers, and then their key.

use perfect_play_figure::deck::{Problem, Slide};
use perfect_play_player::same::Same;
use perfect_play_player::ui::SentenceText;
use perfect_play_text::t;
use yew::prelude::*;

use super::picture::picture;
use crate::present::Note;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub problems: Same<Vec<Problem>>,
}

#[component]
pub fn Questions(props: &Props) -> Html {
    html! {
        <section aria-label={t!("worksheet-name")}>
            <header>
                <h2 dir="auto">{ &props.title }</h2>
                <span class="blank">{ t!("worksheet-pupil") }</span>
                <span class="blank">{ t!("worksheet-date") }</span>
            </header>
            for (place, problem) in props.problems.iter().enumerate() {
                <article>
                    { heading(place, problem) }
                    <p><SentenceText sentence={problem.task.clone()} /></p>
                    { for problem.slides.iter().enumerate().map(own_question) }
                    if let Some(scene) = &problem.blank {
                        { picture(scene, false) }
                        <p class="blank answer">{ t!("worksheet-answer") }</p>
                    }
                </article>
            }
        </section>
    }
}

#[component]
pub fn Key(props: &Props) -> Html {
    html! {
        <section aria-label={t!("worksheet-key")}>
            <header>
                <h2>{ t!("worksheet-key-title", title = props.title.as_str()) }</h2>
            </header>
            for (place, problem) in props.problems.iter().enumerate() {
                <article>
                    { heading(place, problem) }
                    <p><SentenceText sentence={problem.task.clone()} /></p>
                    if let Some(scene) = &problem.solved {
                        <p class="solution"><SentenceText sentence={problem.answer.clone()} /></p>
                        { picture(scene, false) }
                    }
                    { for problem.slides.iter().map(own_answer) }
                </article>
            }
        </section>
    }
}

fn heading(place: usize, problem: &Problem) -> Html {
    let name = problem.slides.first().map(Slide::name).unwrap_or_default();
    html! { <h3><span class="number">{ place + 1 }</span>{ " " }<bdi>{ name }</bdi></h3> }
}

/// The first slide's title is the problem's heading.
fn own_question((place, slide): (usize, &Slide)) -> Html {
    html! {
        <>
            if place > 0 && !slide.title.trim().is_empty() {
                <h4 dir="auto">{ &slide.title }</h4>
            }
            <Note text={slide.note.clone()} />
        </>
    }
}

fn own_answer(slide: &Slide) -> Html {
    html! {
        if !slide.answer.trim().is_empty() {
            <Note text={slide.note.clone()} />
            <div class="solution"><Note text={slide.answer.clone()} /></div>
        }
    }
}
