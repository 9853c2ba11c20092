//! Motion: the picture part of the way from one scene to the next.

use super::geometry::mix;
use super::{Color, Entrance, Font, Form, Point, Rect, Shape, Theme};

/// The shapes at `time`, from 0 to 1, on the way from `before` to `after`.
///
/// Those of `after` come first, and then those that fade out.
/// The result may itself be the `before` of another tween, so motion can be interrupted.
pub fn tween(before: &[Shape], after: &[Shape], time: f32, theme: Theme) -> Vec<Shape> {
    if time >= 1.0 {
        return after.to_vec();
    }
    let mut stays = vec![false; before.len()];
    let mut moving = Vec::with_capacity(after.len());
    let mut next = 0;
    for shape in after {
        let share = ease((time - shape.delay) / (1.0 - shape.delay));
        // Scenes mostly keep their order, so the match is nearly always the next shape.
        let found = (next..before.len()).chain(0..next).find(|&at| before[at].key == shape.key);
        moving.push(match found {
            Some(at) => {
                (stays[at], next) = (true, at + 1);
                between(&before[at], shape, share, theme)
            }
            None => between(&entering(shape), shape, share, theme),
        });
    }
    let fade = 1.0 - ease(2.5 * time);
    for (shape, _) in before.iter().zip(stays).filter(|&(_, stays)| !stays && fade > 0.0) {
        moving.push(Shape { opacity: shape.opacity * fade, ..shape.clone() });
    }
    moving
}

fn ease(time: f32) -> f32 {
    let time = time.clamp(0.0, 1.0);
    time * time * (3.0 - 2.0 * time)
}

/// The shape as it is at the start of its entrance.
fn entering(shape: &Shape) -> Shape {
    let mut start = shape.clone();
    // A traveller must be seen to leave, so it starts out less than fully transparent.
    start.opacity *= if shape.entrance == Entrance::Fade || shape.delay > 0.0 { 0.0 } else { 0.6 };
    match (shape.entrance, &mut start.form) {
        (Entrance::Slide(offset), form) => form.shift(offset.x, offset.y),
        (Entrance::From(origin), Form::Rect { area, .. }) => *area = origin,
        (Entrance::Flip(origin), Form::Rect { area, .. }) => {
            *area = Rect { x: origin.right(), width: -origin.width, ..origin };
        }
        (Entrance::From(origin) | Entrance::Flip(origin), form) => {
            let (from, to) = (origin.center(), form.bounds().center());
            form.shift(from.x - to.x, from.y - to.y);
        }
        (Entrance::Grow, Form::Path { points, .. }) => {
            let first = points.first().copied().unwrap_or_default();
            points.fill(first);
        }
        (Entrance::Fade | Entrance::Grow, _) => {}
    }
    start
}

fn between(from: &Shape, to: &Shape, share: f32, theme: Theme) -> Shape {
    let paint = |from: Option<Color>, to: Option<Color>| match (from, to) {
        (Some(from), Some(to)) if from != to => {
            Some(Color::Exact(theme.rgb(from).towards(theme.rgb(to), share)))
        }
        _ if share < 0.5 => from,
        _ => to,
    };
    let mut form = form_between(&from.form, &to.form, share);
    if to.hop != 0.0 && from.form.bounds().center() != to.form.bounds().center() {
        form.shift(0.0, -to.hop * 4.0 * share * (1.0 - share));
    }
    Shape {
        form,
        fill: paint(from.fill, to.fill),
        stroke: paint(from.stroke, to.stroke),
        stroke_width: mix(from.stroke_width, to.stroke_width, share),
        dashed: if share < 0.5 { from.dashed } else { to.dashed },
        opacity: mix(from.opacity, to.opacity, share),
        ..*to
    }
}

fn form_between(from: &Form, to: &Form, share: f32) -> Form {
    match (from, to) {
        (Form::Rect { area: a, radius: round }, Form::Rect { area: b, radius }) => {
            let corner = |at: f32| a.at(at, at).towards(b.at(at, at), share);
            let area = Rect::between(corner(0.0), corner(1.0));
            Form::Rect { area, radius: mix(*round, *radius, share) }
        }
        (Form::Path { points: a, .. }, Form::Path { points: b, trace }) if a.len() == b.len() => {
            let points: Vec<Point> = a.iter().zip(b).map(|(a, b)| a.towards(*b, share)).collect();
            Form::Path { points, trace: *trace }
        }
        (Form::Text { at: a, text: old, font: was }, Form::Text { at: b, text, font })
            if was.align == font.align =>
        {
            Form::Text {
                at: a.towards(*b, share),
                text: if share < 0.5 { old } else { text }.clone(),
                font: Font { size: mix(was.size, font.size, share), ..*font },
            }
        }
        _ => if share < 0.5 { from } else { to }.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Key, Scene};

    const LEFT: Rect = Rect::new(0.0, 0.0, 20.0, 10.0);
    const RIGHT: Rect = Rect::new(100.0, 0.0, 20.0, 10.0);

    fn lease(area: Rect, entrance: Entrance) -> Vec<Shape> {
        let mut scene = Scene::default();
        scene.rect(Key::new("lease"), area, 0.0).enter(entrance);
        scene.shapes
    }

    fn halfway(before: &[Shape], after: &[Shape]) -> Rect {
        tween(before, after, 0.5, Theme::default())[0].form.bounds()
    }

    #[test]
    fn a_shape_travels_by_its_key() {
        let moved = halfway(&lease(LEFT, Entrance::Fade), &lease(RIGHT, Entrance::Fade));
        assert_eq!(moved, Rect::new(50.0, 0.0, 20.0, 10.0));
    }

    #[test]
    fn a_flip_is_edge_on_at_the_mirror_line() {
        let flipping = halfway(&[], &lease(RIGHT, Entrance::Flip(LEFT)));
        assert_eq!(flipping, Rect::new(60.0, 0.0, 0.0, 10.0));
    }

    #[test]
    fn a_shape_that_leaves_fades_and_is_gone() {
        let before = lease(LEFT, Entrance::Fade);
        assert_eq!(tween(&before, &[], 0.2, Theme::default())[0].opacity, 0.5);
        assert!(tween(&before, &[], 0.5, Theme::default()).is_empty());
    }
}
