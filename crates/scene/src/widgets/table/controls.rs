//! The ways to move about a table that does not fit: buttons that zoom, and a small map.

use super::outline::Outline;
use super::view::{Camera, TableView};
use crate::{Color, Key, Point, Rect, Scene};

/// The side of a button's target, which a finger can hit.
const BUTTON: f32 = 44.0;
/// How much a button or a tap zooms.
const ZOOM_STEP: f32 = 6.0;

/// The controls of a view. They stand in corners that a pyramid or a triangle leaves empty.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Controls {
    /// The whole table in small, while some of it is out of view.
    pub map: Option<TableView>,
    view: TableView,
    /// Zoom out, and zoom in.
    buttons: [Rect; 2],
}

impl Controls {
    /// The controls of `view`, unless all of it fits.
    pub fn of(view: &TableView) -> Option<Self> {
        let (area, width) = (view.area, (view.area.width * 0.16).max(56.0));
        let (map, button) = match view.lattice.outline {
            Outline::Pyramid(_) => {
                (area.at(1.0, 0.0).shifted(-4.0 - width, 4.0), area.at(0.0, 0.0))
            }
            _ => {
                let corner = area.at(0.0, 1.0);
                (
                    corner.shifted(2.0 * BUTTON + 6.0, -4.0 - width * 0.6),
                    corner.shifted(0.0, -BUTTON),
                )
            }
        };
        let map = view.lattice.overview(Rect::new(map.x, map.y, width, width * 0.6));
        let buttons = [0.0, BUTTON].map(|dx| Rect::new(button.x + dx, button.y, BUTTON, BUTTON));
        (!view.fits).then_some(Self {
            map: view.is_zoomed_in().then_some(map),
            view: *view,
            buttons,
        })
    }

    /// What they hide of the table.
    pub fn covered(&self) -> Vec<Rect> {
        let buttons = self.buttons.map(|button| button.inset(4.0, 4.0));
        buttons.into_iter().chain(self.map.map(|map| map.area.inset(-4.0, -4.0))).collect()
    }

    /// The camera after a press at `from` has come to `to`, if it began on the small map.
    pub fn steered(&self, from: Point, to: Point) -> Option<Camera> {
        let map = self.map.filter(|map| map.area.inset(-4.0, -4.0).contains(from))?;
        Some(Camera { center: map.to_units(to), ..self.view.camera() })
    }

    /// The camera after a tap, if it was on a control. Buttons zoom about `center`, in view.
    pub fn tapped(&self, at: Point, center: Point) -> Option<Camera> {
        let button = self.buttons.iter().position(|button| button.contains(at));
        let zoomed =
            button.map(|index| self.view.zoomed(center, [1.0 / ZOOM_STEP, ZOOM_STEP][index]));
        zoomed.or_else(|| self.steered(at, at))
    }

    /// The camera a step closer to the point `at`.
    pub fn closer(&self, at: Point) -> Camera {
        self.view.zoomed(at, ZOOM_STEP)
    }

    /// Draws them. A scene has only one bitmap: while the view is readable it should be the small
    /// map's, and otherwise that map is drawn here as a plain shape.
    pub fn draw(&self, scene: &mut Scene) {
        let can_zoom = [self.view.is_zoomed_in(), !self.view.is_readable];
        for (index, button) in self.buttons.into_iter().enumerate() {
            let (key, middle) = (Key::new("zoom").at(index), button.center());
            let ink = if can_zoom[index] { Color::Ink } else { Color::Line };
            scene.circle(key, middle, 16.0).fill(Color::Surface).stroke(ink, 1.5);
            for (stroke, (dx, dy)) in
                [(6.0, 0.0), (0.0, 6.0)].into_iter().enumerate().take(index + 1)
            {
                scene
                    .line(key.at(stroke), &[middle.shifted(-dx, -dy), middle.shifted(dx, dy)])
                    .stroke(ink, 2.2);
            }
        }
        if let Some(map) = &self.map {
            self.locate(scene, map);
        }
    }

    /// Marks on the small map the part that is in view.
    fn locate(&self, scene: &mut Scene, map: &TableView) {
        let (key, frame) = (Key::new("small map"), map.area.inset(-3.0, -3.0));
        if !self.view.is_readable {
            let corners = self.view.lattice.outline.corners().iter();
            let corners: Vec<Point> = corners.map(|&(x, y)| map.area.at(x, y)).collect();
            scene.rect(key.part("ground"), frame, 4.0).fill(Color::Surface);
            scene.polygon(key.part("outline"), &corners).fill(Color::Line);
        }
        scene.rect(key, frame, 4.0).stroke(Color::Line, 1.2);
        let [low, high] =
            [0.0, 1.0].map(|at| map.to_screen(self.view.to_units(self.view.area.at(at, at))));
        let seen = Rect::between(low, high);
        let seen = Rect::around(seen.center(), seen.width.max(5.0), seen.height.max(5.0));
        scene.rect(key.part("halo"), seen, 1.0).stroke(Color::Surface, 3.5);
        scene.rect(key.part("seen"), seen, 1.0).stroke(Color::Ink, 1.5);
    }
}
