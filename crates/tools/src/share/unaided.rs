//! The link and the QR code of a figure that allows no help, for a class.

use perfect_play_player::ui::{Dialog, Switch};
use perfect_play_text::t;
use perfect_play_web::ToolProps;
use yew::prelude::*;

use super::address_form::AddressForm;
use super::copy_field::CopyField;
use super::qr::QrCode;
use super::{site, styles};

#[component]
pub fn Unaided(props: &ToolProps) -> Html {
    styles::add();
    let redraw = use_force_update();
    let link = site::link_to(&props.figure.sealed());
    let (figure, on_open) = (props.figure.clone(), props.on_open.clone());
    let allow_help =
        move |_| figure.with("help", "ask").into_iter().for_each(|figure| on_open.emit(figure));
    html! {
        <Dialog title={t!("share-unaided-title")} class="share-unaided" on_close={&props.on_close}>
            <div class="share-fields">
                <Switch label={t!("page-unaided")} on=true on_switch={allow_help} />
                <p>{ t!("share-unaided-about") }</p>
                <AddressForm on_change={move |()| redraw.force_update()} />
                <CopyField label={t!("share-link")} action={t!("share-copy-link")} text={link.clone()} />
                <p class="note">{ t!("share-unaided-back") }</p>
            </div>
            <div><QrCode {link} /></div>
        </Dialog>
    }
}
