//! What stands in for a tool while the wasm that holds the tools is on its way.

use perfect_play_figure::Error;
use perfect_play_player::host::Host;
use perfect_play_player::ui::{Alert, Button, Icon, Kind};
use perfect_play_text::t;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::tool::{Tool, ToolProps};

/// Once that wasm has come, it starts the page again from the address, with the tool open.
#[component]
pub fn Fetching(props: &ToolProps) -> Html {
    let (failure, tries) = (use_state(|| None::<Error>), use_state(|| 0_u32));
    let is_route = matches!(props.tool, Tool::Route(_));
    use_effect_with((props.tool.clone(), *tries), {
        let (host, failure) = (props.host.clone(), failure.clone());
        move |(tool, _)| {
            // The address already holds a route.
            let request = serde_wasm_bindgen::to_value(tool).ok().filter(|_| !is_route);
            failure.set(None);
            spawn_local(async move {
                failure.set(host.upgrade(&request.unwrap_or_default()).await.err())
            });
        }
    });
    let try_again = move |_| tries.set(*tries + 1);
    html! {
        <div class={if is_route { "fetching" } else { "fetching toast" }}>
            if let Some(error) = &*failure {
                <Alert message={error.message().to_owned()} />
                <Button label={t!("page-fetch-again")} onclick={try_again} />
                if !is_route {
                    <Button
                        label={t!("control-close")} kind={Kind::Icon} icon={Icon::CLOSE}
                        onclick={props.on_close.reform(|_| ())}
                    />
                }
            } else {
                <p aria-live="polite">{ t!("page-fetching") }</p>
            }
        </div>
    }
}

/// Lets the wasm that is on its way start with no tool open.
pub fn withdraw(host: Host) {
    spawn_local(async move { _ = host.upgrade(&JsValue::UNDEFINED).await });
}
