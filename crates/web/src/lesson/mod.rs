//! The routes `#/lesson`, the list of lessons, and `#/lesson/NAME`.

use perfect_play_player::host::Host;
use yew::prelude::*;

use crate::tool::Tool;

#[derive(PartialEq, Properties)]
pub struct LessonProps {
    /// What follows `/lesson/` in the route. It is empty for the list.
    pub name: AttrValue,
    pub dark: bool,
    pub host: Host,
    pub on_tool: Callback<Tool>,
}

#[component]
pub fn Lesson(props: &LessonProps) -> Html {
    let (node, host) = (use_node_ref(), props.host.clone());
    let root = node.clone();
    use_effect_with(props.name.clone(), move |name| {
        host.run("route", &format!("/lesson/{name}"), &root.get().into(), Callback::noop());
    });
    html! { <div class="route" ref={node} /> }
}
