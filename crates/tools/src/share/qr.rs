//! A link as a QR code.

use perfect_play_player::ui::Alert;
use perfect_play_text::t;
use qrcodegen::QrCodeEcc;
use yew::prelude::*;

use super::styles;

/// The white border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;
/// With more modules a side than this, a projected code is too fine for the back row.
const COARSE: i32 = 57;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: AttrValue,
}

/// It is as wide as its parent, and black on white in any theme.
#[component]
pub fn QrCode(props: &Props) -> Html {
    styles::add();
    // The least error correction gives the largest modules, and a screen has no stains.
    let Ok(code) = qrcodegen::QrCode::encode_text(&props.link, QrCodeEcc::Low) else {
        return html! { <Alert message={t!("share-qr-too-long", length = props.link.len())} /> };
    };
    let size = code.size();
    let modules = (0..size).flat_map(|y| (0..size).map(move |x| (x, y)));
    let path: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", size + 2 * QUIET_ZONE);
    html! {
        <>
            if size > COARSE {
                <p class="share-warning">{ t!("share-qr-fine") }</p>
            }
            <svg class="qr-code" viewBox={view_box} role="img" aria-label={t!("share-qr-picture")}>
                <path d={path} shape-rendering="crispEdges" />
            </svg>
        </>
    }
}
