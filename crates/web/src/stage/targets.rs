//! A scene's targets as named, focusable elements.

use perfect_play_figure::scene::{Target, TargetKind, svg};
use yew::prelude::*;
use yew::virtual_dom::{Key, VList};

use super::is_surface;
use super::mount::mounted;

/// Each surface is a tab stop. The targets to choose from share one, as do those to look at, and
/// the arrow keys move among them.
pub fn view(targets: &[Target], cursor: &str) -> Html {
    let stops = [false, true].map(|looks| {
        let group = || targets.iter().filter(|target| group_of(target) == Some(looks));
        group().find(|target| target.id == cursor).or_else(|| group().next())
    });
    let elements = targets.iter().enumerate().map(|(index, target)| {
        let role = match target.kind {
            TargetKind::Look => "img",
            TargetKind::Choose | TargetKind::Open => "button",
            TargetKind::Surface | TargetKind::Map => "application",
        };
        let tabbable =
            group_of(target).is_none_or(|looks| stops[usize::from(looks)] == Some(target));
        let mut element = svg::boxed("rect", target.area);
        element.set("class", "target").set("rx", "6").set("role", role);
        element.set("aria-label", &target.label).set("tabindex", if tabbable { "0" } else { "-1" });
        element.set("data-id", &target.id).number("data-index", index as f32);
        let mut tag = mounted(element);
        // By key, the focus stays with a target and never slips to its neighbour.
        tag.key = Some(Key::from(target.id.as_str()));
        Html::from(tag)
    });
    VList::with_children(elements.collect(), None).into()
}

/// Whether a target is among those to look at, or those to choose from. A surface stands alone.
pub fn group_of(target: &Target) -> Option<bool> {
    (!is_surface(target)).then_some(target.kind == TargetKind::Look)
}
