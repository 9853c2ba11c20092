//! Keeps an export prepared for the choices in hand.

use std::cell::RefCell;
use std::rc::Rc;

use perfect_play_figure::export::Export;
use perfect_play_figure::scene::Raster;
use perfect_play_player::host::Host;
use perfect_play_text::{Error, Sentence};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::files::{self, Job};
use super::order::Order;

/// An export that is ready to draw.
pub struct Prepared {
    pub order: Order,
    pub export: RefCell<Export>,
    /// The address of its first frame.
    pub poster: AttrValue,
    /// That frame in words: its board, and its sentence.
    pub description: String,
}

/// Nothing at first, and afterwards the last export until the next is ready.
pub type Preparation = Option<Result<Rc<Prepared>, Error>>;

#[hook]
pub fn use_prepared(order: Result<Order, Error>, host: &Host) -> Preparation {
    let preparation = use_state(|| None);
    let (setter, host) = (preparation.setter(), host.clone());
    use_effect_with(order, move |order| {
        let (order, job) = (order.clone(), Job::default());
        spawn_local({
            let job = job.clone();
            async move {
                let prepared = prepare(order, &host, &job).await;
                if !job.is_stopped() {
                    setter.set(Some(prepared));
                }
            }
        });
        move || job.stop()
    });
    (*preparation).clone()
}

async fn prepare(
    order: Result<Order, Error>,
    host: &Host,
    job: &Job,
) -> Result<Rc<Prepared>, Error> {
    // The dialog is painted first, and a choice that has already changed again costs nothing.
    job.pause(0.0).await?;
    let order = order?;
    let mut export = files::prepare(&order, host, job).await?;
    let step = export.range().first;
    let description =
        Sentence::literal(&export.scene(step).description).then(export.sentence(step));
    let poster = files::svg_address(&export.frame(0, Raster::data_url).svg).into();
    Ok(Rc::new(Prepared { order, export: export.into(), poster, description: description.plain() }))
}
