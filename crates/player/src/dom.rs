//! Small conveniences over the browser's API.

use perfect_play_figure::Progress;
use perfect_play_figure::scene::Size;
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, Document, Element, Event, HtmlCanvasElement, ResizeObserver, Window,
};
use yew::Callback;

#[wasm_bindgen]
extern "C" {
    /// An HTML or SVG element. Both can take the focus, but share no class that says so.
    type Focusable;

    #[wasm_bindgen(method)]
    fn focus(this: &Focusable, options: &js_sys::Object);

    /// A document or a shadow root.
    type Root;

    #[wasm_bindgen(method, getter, js_name = activeElement)]
    fn active_element(this: &Root) -> Option<Element>;

    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn media_matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}

/// A canvas of one pixel that is in no page, to ask the browser about fonts and colours.
pub fn scratch_canvas() -> Option<CanvasRenderingContext2d> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(1);
    canvas.set_height(1);
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// The element that an event happened to.
pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

pub fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

/// Whether `element` or one of its ancestors matches.
pub fn is_within(element: &Element, selector: &str) -> bool {
    element.closest(selector).is_ok_and(|found| found.is_some())
}

pub fn find(parent: &Element, selector: &str) -> Option<Element> {
    parent.query_selector(selector).ok().flatten()
}

/// Moves the focus without scrolling: a figure never takes its page's scroll.
pub fn focus(element: &Element) {
    let options = js_sys::Object::new();
    let _ = js_sys::Reflect::set(&options, &"preventScroll".into(), &JsValue::TRUE);
    element.unchecked_ref::<Focusable>().focus(&options);
}

/// The element with the focus, if it is `parent` or in it.
pub fn focused_in(parent: &Element) -> Option<Element> {
    let active = parent.get_root_node().unchecked_into::<Root>().active_element();
    active.filter(|active| parent.contains(Some(active)))
}

/// An element's size before any transform, never rounded up: a scene that large would be shrunk.
pub fn size_of(element: &Element) -> Size {
    let on_screen = element.get_bounding_client_rect();
    let side = |rounded: i32, exact: f64| {
        (rounded - i32::from((0.001..1.0).contains(&(f64::from(rounded) - exact)))) as f32
    };
    let width = side(element.client_width(), on_screen.width());
    Size::new(width, side(element.client_height(), on_screen.height()))
}

/// Repeats `work` until it is done, or for about as long as one frame can spare.
pub fn for_a_moment(work: &mut dyn FnMut() -> Progress) -> Progress {
    const MOMENT_MS: f64 = 12.0;
    let start = now();
    loop {
        let progress = work();
        if progress == Progress::Done || now() - start >= MOMENT_MS {
            return progress;
        }
    }
}

/// Reports each change in the size of what it watches, until it is dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _handler: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(resized: Callback<()>) -> Option<Self> {
        let handler = Closure::<dyn Fn()>::new(move || resized.emit(()));
        let observer = ResizeObserver::new(handler.as_ref().unchecked_ref()).ok()?;
        Some(Self { observer, _handler: handler })
    }

    /// Watching an element twice is the same as once.
    pub fn watch(&self, element: &Element) {
        self.observer.observe(element);
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// What this tab keeps over a reload. A browser may deny it.
pub fn tab_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok().flatten()
}
