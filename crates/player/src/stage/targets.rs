//! A scene's targets as named, focusable elements.

use perfect_play_figure::scene::{Rect, Target, TargetKind, svg};
use yew::prelude::*;

use super::input::is_surface;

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
        let Rect { x, y, width, height } = target.area;
        let [x, y, width, height] = [x, y, width.max(0.0), height.max(0.0)].map(svg::number);
        // By key, the focus stays with a target and never slips to its neighbour.
        html! {
            <rect
                key={target.id.as_str()} class="target" {x} {y} {width} {height} rx="6" {role}
                aria-label={target.label.clone()} tabindex={if tabbable { "0" } else { "-1" }}
                data-id={target.id.clone()} data-index={index.to_string()}
            />
        }
    });
    elements.collect()
}

/// Whether a target is among those to look at, or those to choose from. A surface stands alone.
pub fn group_of(target: &Target) -> Option<bool> {
    (!is_surface(target)).then_some(target.kind == TargetKind::Look)
}
