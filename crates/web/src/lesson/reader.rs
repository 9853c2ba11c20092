//! The routes `#/lesson`, the list of lessons, `#/lesson/NAME` and `#/lesson/NAME/SECTION`.

use gloo_events::EventListener;
use perfect_play_figure::Error;
use perfect_play_player::dom;
use perfect_play_player::host::Host;
use perfect_play_player::ui::{Alert, Button, Kind};
use perfect_play_text::{Language, all_of, quote, refusal, t};
use web_sys::Element;
use yew::prelude::*;

use super::place::{Bookmark, Place};
use super::{cues, markup, teaching, work};
use crate::address::Address;
use crate::arrival::arrive;
use crate::route::link;
use crate::tool::Tool;

/// The files of `locales/en/lessons/`. An address can name no other.
const LESSONS: [&str; 6] = ["coins", "discover", "nim", "rules", "lava", "upstarts"];
const LIST: &str = "index";

#[derive(PartialEq, Properties)]
pub struct LessonProps {
    /// What follows `/lesson/` in the route. It is empty for the list.
    pub name: AttrValue,
    #[prop_or_default]
    pub dark: bool,
    pub host: Host,
    pub on_tool: Callback<Tool>,
}

#[component]
pub fn Lesson(props: &LessonProps) -> Html {
    // What follows the name may be a tracker's key, or a sentence's full stop.
    let path = props.name.split(['?', '&', '.']).next().unwrap_or_default().to_lowercase();
    let (name, section) = path.split_once('/').unwrap_or((&path, ""));
    let known = LESSONS.into_iter().find(|&known| known == name);
    let Some(file) = known.or(name.is_empty().then_some(LIST)) else {
        let cause = refusal!("lesson-unknown", name = quote(name), lessons = all_of(LESSONS));
        return html! { <Failure {cause} /> };
    };
    let (host, on_tool) = (props.host.clone(), props.on_tool.clone());
    html! { <><Article key={file} {file} section={section.to_owned()} {host} {on_tool} /></> }
}

#[derive(PartialEq, Properties)]
struct ArticleProps {
    file: &'static str,
    /// The id of the heading to open at.
    section: AttrValue,
    host: Host,
    on_tool: Callback<Tool>,
}

#[component]
fn Article(props: &ArticleProps) -> Html {
    let (text, tries) = (use_state(|| None::<Result<AttrValue, Error>>), use_state(|| 0_u32));
    let (node, is_loaded) = (use_node_ref(), matches!(*text, Some(Ok(_))));
    use_effect_with(*tries, {
        let (text, host, file) = (text.clone(), props.host.clone(), props.file);
        let language = Some(Language::current()).filter(|own| own.is_translation());
        let language = language.unwrap_or_default();
        move |_| {
            wasm_bindgen_futures::spawn_local(async move {
                let name = format!("locales/{}/lessons/{file}.html", language.tag());
                text.set(Some(host.text(&name).await.map(Into::into)));
            });
        }
    });
    use_effect_with(is_loaded, {
        let (node, on_tool) = (node.clone(), props.on_tool.clone());
        move |_| {
            let article = node.cast::<Element>();
            let cues = article.as_ref().map(cues::follow);
            let buttons = article
                .as_ref()
                .and_then(|article| teaching::offer_deck(article, "", Some(on_tool)));
            let work = article.as_ref().map(work::keep);
            move || {
                drop((cues, work));
                buttons.into_iter().for_each(yew::AppHandle::destroy);
            }
        }
    });
    use_effect_with((is_loaded, props.section.clone()), {
        let node = node.clone();
        move |(_, section)| {
            let reading = node.cast().map(|article| start_reading(article, section.clone()));
            move || drop(reading)
        }
    });
    match &*text {
        None => {
            html! { <div class="fetching"><p aria-live="polite">{ t!("page-fetching") }</p></div> }
        }
        Some(Err(cause)) => {
            let retry = Callback::from(move |_| tries.set(*tries + 1));
            html! { <Failure cause={cause.clone()} {retry} /> }
        }
        // This is our own text: nothing from the address reaches it.
        Some(Ok(text)) => html! {
            <article class="sheet lesson" ref={node}>{ Html::from_html_unchecked(text.clone()) }</article>
        },
    }
}

/// Opens where the reader left off, or else at `section`, or else at the top.
fn start_reading(article: Element, section: AttrValue) -> (Bookmark, EventListener) {
    let remembered = Place::remembered();
    dom::find(&article, "h1").iter().for_each(arrive);
    let heading =
        markup::all(&article, "h2[id]").into_iter().find(|heading| section == heading.id());
    if let Some(heading) = &heading {
        let _ = heading.set_attribute("tabindex", "-1");
        dom::focus(heading);
    }
    let start = heading.and_then(|heading| Place::of_heading(&article, &heading));
    let bookmark = Bookmark::new(&article, remembered.or(start.clone()));
    // A link to the section that the address already names changes no address.
    let again = EventListener::new(&article.clone(), "click", move |event| {
        let target = dom::target(event).and_then(|target| target.closest("a").ok()?);
        if target.and_then(|target| target.get_attribute("href"))
            == Some(link(&Address::fragment()))
        {
            start.iter().for_each(|start| start.show(&article));
        }
    });
    (bookmark, again)
}

#[derive(PartialEq, Properties)]
struct FailureProps {
    cause: Error,
    #[prop_or_default]
    retry: Option<Callback<MouseEvent>>,
}

#[component]
fn Failure(props: &FailureProps) -> Html {
    let heading = use_node_ref();
    use_effect_with(heading.clone(), |heading| heading.cast().iter().for_each(arrive));
    html! {
        <div class="sheet">
            <h1 ref={heading}>{ t!("lesson-not-opened") }</h1>
            <Alert message={props.cause.message().to_owned()} />
            <p class="row">
                if let Some(onclick) = &props.retry {
                    <Button label={t!("page-fetch-again")} kind={Kind::Gold} {onclick} />
                }
                <a class={Kind::Plain.class()} href="#/lesson">{ t!("page-lessons") }</a>
            </p>
        </div>
    }
}
