//! A scene on screen: its shapes in motion, its bitmap, and its targets.

pub mod bitmap;
mod dom_writer;
mod input;
mod keyboard;
mod picture;
mod pointer;
mod reading;
mod targets;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_render::{AnimationFrame, request_animation_frame};
use perfect_play_figure::scene::{Scene, Shape, TargetKind, svg, tween};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::dom;
use input::{Input, Props};
use picture::Picture;
pub use reading::Reading;

pub enum Message {
    Frame,
    CursorMoved,
}

pub struct Stage {
    root: NodeRef,
    canvas: NodeRef,
    picture: Picture,
    /// How many of the picture's shapes are a scene's. Those after them are fading out.
    staying: usize,
    motion: Option<Motion>,
    inputs: Rc<Inputs>,
    bitmap_stale: bool,
    listeners: Vec<EventListener>,
}

/// What the listeners need to answer an event at once. A busy Yew delivers a message later, when
/// the event can no longer be held back and, in a shadow root, has lost its target.
struct Inputs {
    props: RefCell<Props>,
    /// The target that Tab arrives at.
    cursor: RefCell<String>,
    pointers: RefCell<pointer::Pointers>,
}

impl Inputs {
    fn answer(&self, kind: &str, root: Element, event: &Event) {
        let input = Input { props: &self.props.borrow(), root, event };
        match kind {
            "keydown" if self.pointers.borrow_mut().cancel_drag(&input, event.unchecked_ref()) => {}
            "keydown" => keyboard::press(&input, event.unchecked_ref()),
            "focusin" => keyboard::arrive(&input, &mut self.cursor.borrow_mut()),
            "focusout" => keyboard::leave(&input, event.unchecked_ref()),
            _ => self.pointers.borrow_mut().handle(&input, kind),
        }
    }
}

struct Motion {
    from: Vec<Shape>,
    started: f64,
    lasts: f64,
    _frame: AnimationFrame,
}

/// Bound here and not by Yew, whose wheel listeners are passive and so cannot hold back a scroll.
const INPUTS: [&str; 12] = [
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "pointerleave",
    "mousedown",
    "touchstart",
    "click",
    "wheel",
    "keydown",
    "focusin",
    "focusout",
];

impl Component for Stage {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self {
            root: NodeRef::default(),
            canvas: NodeRef::default(),
            picture: Picture::new(context.props().scene.shapes.clone(), context.props().theme),
            staying: context.props().scene.shapes.len(),
            motion: None,
            inputs: Rc::new(Inputs {
                props: RefCell::new(context.props().clone()),
                cursor: RefCell::default(),
                pointers: RefCell::default(),
            }),
            bitmap_stale: true,
            listeners: Vec::new(),
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let props = context.props();
        self.inputs.props.replace(props.clone());
        self.bitmap_stale |= props.theme != old.theme || props.scene.raster != old.scene.raster;
        if props.theme != old.theme {
            self.picture = Picture::new(self.picture.shapes().to_vec(), props.theme);
        }
        if props.scene.shapes == old.scene.shapes {
            return true;
        }
        if props.motion_ms == 0.0 || must_jump(&old.scene, &props.scene, self.bitmap_stale) {
            self.motion = None;
            self.picture.show(props.scene.shapes.clone());
            self.staying = props.scene.shapes.len();
        } else {
            // Shapes that began to fade anew at every step would pile up under a held key.
            let (from, lasts) = (self.picture.shapes()[..self.staying].to_vec(), props.motion_ms);
            self.motion =
                Some(Motion { from, started: dom::now(), lasts, _frame: next_frame(context) });
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Frame => {
                let Some(motion) = self.motion.take() else { return false };
                let time = ((dom::now() - motion.started) / motion.lasts) as f32;
                self.picture.show(tween(&motion.from, &props.scene.shapes, time, props.theme));
                self.staying = props.scene.shapes.len();
                self.motion =
                    (time < 1.0).then(|| Motion { _frame: next_frame(context), ..motion });
                false
            }
            Message::CursorMoved => true,
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let scene = &context.props().scene;
        let has = |kind| scene.targets.iter().any(|target| target.kind == kind);
        let class = match (has(TargetKind::Map), has(TargetKind::Surface)) {
            (true, _) => "stage has-map",
            (_, true) => "stage has-surface",
            _ => "stage",
        };
        html! {
            <div {class} ref={&self.root} tabindex="-1">
                <canvas ref={&self.canvas} aria-hidden="true" hidden={scene.raster.is_none()} />
                <svg viewBox={svg::view_box(scene.size)} role="group" aria-label={&context.props().label}>
                    { self.picture.html() }
                    { targets::view(&scene.targets, &self.inputs.cursor.borrow()) }
                </svg>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first_render: bool) {
        let Some(root) = self.root.cast::<Element>() else { return };
        if first_render {
            for kind in INPUTS {
                let (inputs, link, stage) =
                    (self.inputs.clone(), context.link().clone(), root.clone());
                let options = EventListenerOptions::enable_prevent_default();
                let handler = move |event: &Event| {
                    inputs.answer(kind, stage.clone(), event);
                    if kind == "focusin" {
                        link.send_message(Message::CursorMoved);
                    }
                };
                self.listeners.push(EventListener::new_with_options(&root, kind, options, handler));
            }
        }
        let Props { scene, theme, .. } = context.props();
        if let (Some(raster), Some(canvas)) = (&scene.raster, self.canvas.cast()) {
            bitmap::place(&canvas, raster.area, scene.size);
            if std::mem::take(&mut self.bitmap_stale) {
                bitmap::paint(&canvas, raster, *theme);
            }
        }
    }
}

/// Whether a scene with a bitmap is shown without motion. A bitmap cannot be tweened, so shapes
/// would lag behind a large one that changes. With a small map, only a short way is worth gliding.
fn must_jump(from: &Scene, to: &Scene, bitmap_changes: bool) -> bool {
    let Some(raster) = &to.raster else { return false };
    let is_new = |shape: &&Shape| from.shapes.iter().all(|old| old.key != shape.key);
    (bitmap_changes && raster.area.width > to.size.width / 4.0)
        || to.shapes.iter().filter(is_new).count() > to.shapes.len() / 5
}

fn next_frame(context: &Context<Stage>) -> AnimationFrame {
    let link = context.link().clone();
    request_animation_frame(move |_| link.send_message(Message::Frame))
}
