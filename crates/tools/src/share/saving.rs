//! Making a file and downloading it, with progress and Stop.

use std::cell::RefCell;
use std::rc::Rc;

use perfect_play_player::dom;
use perfect_play_player::host::Host;
use perfect_play_player::ui::{Alert, Button};
use perfect_play_text::{Error, t};
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::prelude::*;

use super::choices::Choices;
use super::files::{self, File, Job};
use super::handover;
use super::order::{Format, Order};

#[derive(Clone, Default, PartialEq)]
enum State {
    #[default]
    Idle,
    /// So many hundredths are done.
    Working(u8),
    Said(String),
    Failed(Error),
}

/// Makes one file at a time. A new one takes the place of any that is being made.
#[derive(Clone)]
pub struct Saver {
    state: UseStateHandle<State>,
    /// The job that is under way.
    job: Rc<RefCell<Option<Job>>>,
    /// What had the focus at the start, and gets it back when Stop goes.
    starter: Rc<RefCell<Option<Element>>>,
}

/// A change of `subject` stops the file that is being made, which would differ from the preview.
#[hook]
pub fn use_saver<T: Clone + PartialEq + 'static>(subject: T) -> Saver {
    let (state, job) =
        (use_state_eq(State::default), use_memo(subject.clone(), |_| RefCell::default()));
    let saver = Saver { state, job, starter: use_mut_ref(|| None) };
    use_effect_with(subject, {
        let saver = saver.clone();
        move |_| move || saver.stop()
    });
    saver
}

impl Saver {
    /// A callback that saves what `choices` show.
    pub fn saves<T>(&self, choices: &Choices, format: Format, host: &Host) -> Callback<T> {
        let (saver, order, host) = (self.clone(), Order::new(choices, format), host.clone());
        Callback::from(move |_| {
            let (order, host) = (order.clone(), host.clone());
            saver.start(async move |job| files::make(order?, format, &host, job).await);
        })
    }

    pub fn start(&self, make: impl AsyncFnOnce(&Job) -> Result<File, Error> + 'static) {
        let state = self.state.clone();
        let job =
            Job::new(Callback::from(move |done| state.set(State::Working((100.0 * done) as u8))));
        self.job.replace(Some(job.clone())).inspect(Job::stop);
        self.starter.replace(dom::document().active_element());
        self.state.set(State::Working(0));
        let saver = self.clone();
        spawn_local(async move {
            let made = make(&job).await;
            if !job.is_stopped() {
                saver.job.take();
                saver.end(made.map_or_else(State::Failed, |file| State::Said(download(&file))));
            }
        });
    }

    pub fn view(&self) -> Html {
        let saver = self.clone();
        let stop = move |_| {
            saver.starter.borrow().as_ref().inspect(|starter| dom::focus(starter));
            saver.stop();
        };
        let said = if let State::Said(text) = &*self.state { text.as_str() } else { "" };
        html! {
            <div class="share-outcome">
                <p class="note" aria-live="polite">{ said }</p>
                if let State::Working(done) = *self.state {
                    <div class="share-row share-busy">
                        <progress aria-label={t!("share-progress")} max="100" value={done.to_string()} />
                        <Button label={t!("share-stop")} onclick={stop} />
                    </div>
                }
                if let State::Failed(error) = &*self.state {
                    <Alert message={error.to_string()} />
                }
            </div>
        }
    }

    fn stop(&self) {
        let stopped = self.job.take().inspect(Job::stop);
        self.end(stopped.map_or(State::Idle, |_| State::Said(t!("share-stopped"))));
    }

    fn end(&self, state: State) {
        let is_on_stop = |focused: Element| dom::is_within(&focused, ".share-busy");
        if dom::document().active_element().is_some_and(is_on_stop) {
            self.starter.borrow().as_ref().inspect(|starter| dom::focus(starter));
        }
        self.state.set(state);
    }
}

/// Gives what to say about it.
fn download(file: &File) -> String {
    handover::download(&file.name, file.media_type, &file.bytes);
    let (name, size) = (&file.name, file.bytes.len().div_ceil(1000));
    match file.media_type {
        "video/webm" => t!("share-saved-webm", name, size),
        _ => t!("share-saved", name, size),
    }
}
