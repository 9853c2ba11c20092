//! The pane that Share opens on: the link, and the picture.

use perfect_play_player::ui::{Alert, Button, Dialog, Icon};
use perfect_play_text::{Error, t};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::frame::{PaneProps, pane};
use crate::share::address_form::AddressForm;
use crate::share::choices::edit;
use crate::share::copy_field::CopyField;
use crate::share::files::File;
use crate::share::order::{Format, Order};
use crate::share::prepared::use_prepared;
use crate::share::qr::QrCode;
use crate::share::saving::use_saver;
use crate::share::{fields, handover, previews, site};

const QR: Icon = Icon::drawn("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2z");

#[component]
pub fn LinkPane(props: &PaneProps) -> Html {
    let PaneProps { form, host } = props;
    let preparation = use_prepared(Order::new(form, Format::Png), host);
    let saver = use_saver((**form).clone());
    let download = |label: String, name: String, format| {
        html! { <Button {label} {name} icon={Icon::DOWNLOAD} onclick={saver.saves(form, format, host)} /> }
    };
    let preview = html! {
        <>
            { previews::picture(&preparation, form) }
            <div class="share-row">
                { download(t!("share-png"), t!("share-download-png"), Format::Png) }
                { download(t!("share-svg"), t!("share-download-svg"), Format::Svg) }
                { saver.view() }
            </div>
        </>
    };
    let options = html! {
        <>
            { fields::look(form) }
            { fields::title(form) }
            { fields::shape(form, form.picture_shape, |choices, shape| choices.picture_shape = shape) }
            { fields::width(form) }
        </>
    };
    let more = html! {
        <>
            { fields::folded(t!("share-picture-options"), options) }
            <Offline form={form.clone()} host={host.clone()} />
        </>
    };
    pane(html! { <Link form={form.clone()} host={host.clone()} /> }, preview, more)
}

#[component]
fn Link(PaneProps { form, .. }: &PaneProps) -> Html {
    let (redraw, shows_code, refusal) =
        (use_force_update(), use_state(|| false), use_state(|| None::<Error>));
    let link = form.link();
    let send = {
        let (title, link, refusal) = (form.figure.title(), link.clone(), refusal.setter());
        move |_| {
            let (title, link, refusal) = (title.clone(), link.clone(), refusal.clone());
            spawn_local(async move { refusal.set(handover::send(&title, &link).await.err()) });
        }
    };
    let show_code = Callback::from({
        let shows_code = shows_code.setter();
        move |is_shown| shows_code.set(is_shown)
    });
    let is_challenge = form.before_challenge.is_some();
    let challenge = edit(form, move |choices, _| match is_challenge {
        true => choices.end_challenge(),
        // A game's moves are its player's own try. An explanation's moves set up its puzzle.
        false => choices.start_challenge(if choices.figure.is_play() { 0 } else { usize::MAX }),
    });
    html! {
        <>
            <AddressForm on_change={move |()| redraw.force_update()} />
            <CopyField label={t!("share-link")} action={t!("share-copy-link")} text={link.clone()}>
                if handover::has_share_sheet() {
                    <Button label={t!("share-send")} icon={Icon::SHARE} onclick={send} />
                }
                <Button label={t!("share-qr")} icon={QR} onclick={show_code.reform(|_| true)} />
            </CopyField>
            if let Some(refusal) = &*refusal {
                <Alert message={refusal.to_string()} />
            }
            if let Some(warning) = site::length_warning(&link) {
                <p class="share-warning">{ warning }</p>
            }
            <div class="share-offer">
                if form.puzzle_page.is_none() {
                    <Button label={t!("share-challenge")} pressed={is_challenge} onclick={challenge} />
                }
                <p class="note">{ t!("share-challenge-note") }</p>
            </div>
            if *shows_code {
                <Dialog title={t!("share-qr-title")} class="share-qr" on_close={show_code.reform(|()| false)}>
                    <QrCode {link} />
                </Dialog>
            }
        </>
    }
}

#[component]
fn Offline(PaneProps { form, host }: &PaneProps) -> Html {
    let saver = use_saver(form.figure.clone());
    let onclick = {
        let (saver, figure, host) = (saver.clone(), form.figure.clone(), host.clone());
        move |_| {
            let (figure, host) = (figure.clone(), host.clone());
            saver.start(async move |_| {
                let bytes = host.offline_file(&figure.to_string()).await?.into();
                Ok(File { name: figure.file_name("html", true), media_type: "text/html", bytes })
            });
        }
    };
    html! {
        <div class="share-offer">
            <Button label={t!("share-offline")} icon={Icon::DOWNLOAD} {onclick} />
            <p class="note">{ t!("share-offline-note") }</p>
            { saver.view() }
        </div>
    }
}
