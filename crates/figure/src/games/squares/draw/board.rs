//! The rectangle from above, with its squares, its centre and the marks on its cells.

use super::layout::{Board, EDGE, LEGEND};
use super::marks;
use crate::games::territory::draw::claims::plot_key;
use crate::games::territory::draw::marks::legend as legend_of_marks;
use crate::games::territory::draw::{Overlay, text};
use crate::games::territory::rules::{Land, Plot};
use crate::games::territory::words::Wording;
use crate::scene::{Color, Entrance, Font, Key, Point, Rect, Rgb, Scene};
use perfect_play_solver::squares::mirror;
use perfect_play_text::t;

const CRUST: Color = Color::Exact(Rgb(0x5E4840));
const MOST_CELLS_NUMBERED: usize = 500;

impl Board<'_> {
    pub fn draw(&self, scene: &mut Scene, overlay: &Overlay) {
        let (land, position): (&dyn Wording, _) = (self.rectangle, &self.rectangle.0);
        let cover = |Plot { x, y, size }| [x, y, x + size, y + size];
        let pixels = (position.width(), position.height());
        let shown = overlay.plots(scene, land, self.area, pixels, &cover);
        self.draw_ground(scene, overlay);
        let mut legend = None;
        if overlay.free_land && self.rectangle.is_up_to() && mirror::centre(position).is_some() {
            if overlay.all_moves.is_none() {
                self.number_pairs(scene, overlay);
            }
        } else if overlay.free_land && !self.rectangle.places(position.turn() + 1).is_empty() {
            self.shade_next_places(scene);
            legend = Some(t!("squares-label-shaded"));
        }
        self.draw_grid(scene);
        overlay.draw_claims(scene, land, &shown, &|plot| self.place(plot));
        if overlay.mirror && !overlay.on_paper && (overlay.just_mirrored || !land.is_over()) {
            self.draw_half_turn(scene, overlay);
        }
        let marks = marks::place(self, overlay);
        marks.iter().for_each(|mark| mark.draw(scene, land, overlay, None));
        let meaning = t!("squares-label-marks", up_to = self.rectangle.is_up_to());
        let legend = legend_of_marks(land, overlay, &marks, meaning).or(legend).unwrap_or_default();
        let below = Rect { y: self.area.bottom() + EDGE + 2.0, height: LEGEND, ..self.room };
        text::line(scene, Key::new("legend"), below, &legend, Font::new(14.0)).fill(Color::Muted);
    }

    /// The field from above, as a slab of rock whose edge shows the magma under it.
    fn draw_ground(&self, scene: &mut Scene, overlay: &Overlay) {
        let (key, start) = (Key::new("ground"), scene.shapes.len());
        if scene.raster.is_none() {
            scene.rect(key, self.area, 0.0).fill(Color::Rock).opacity(0.55);
        }
        let edge = Rect { y: self.area.bottom(), height: EDGE, ..self.area };
        let (crust, magma) = edge.split_top(0.4 * EDGE, 0.0);
        scene.rect(key.part("crust"), crust, 0.0).fill(CRUST);
        scene.rect(key.part("magma"), magma, 0.0).fill(Color::Lava);
        // On paper the ground is pale, to be written on.
        scene.since(start).opacity(if overlay.on_paper { 0.3 } else { 1.0 });
    }

    fn draw_grid(&self, scene: &mut Scene) {
        let (width, height) = (self.rectangle.0.width(), self.rectangle.0.height());
        let font = Font::new((self.cell / 3.0).min(14.0));
        let every = [1, 2, 5].into_iter().find(|&km| km as f32 * self.cell >= 18.0).unwrap_or(10);
        // Each way, one path runs along every line and back, so that 64 lines are one shape.
        for (name, count, across) in [("columns", width, true), ("rows", height, false)] {
            let (key, mut comb) = (Key::new(name), Vec::new());
            for at in 0..=count {
                let (start, end, label) = if across {
                    let start = self.corner(at, 0);
                    (start, self.corner(at, height), start.shifted(self.cell / 2.0, -11.0))
                } else {
                    let start = self.corner(0, at);
                    (start, self.corner(width, at), start.shifted(-11.0, self.cell / 2.0))
                };
                comb.extend([start, end, start]);
                if at < count && at % every == 0 {
                    scene
                        .text(key.at(at as usize), label, &at.to_string(), font)
                        .fill(Color::Muted);
                }
            }
            scene.line(key, &comb).stroke(Color::Ink, 1.0).opacity(0.18);
        }
        scene.rect(Key::new("edge"), self.area, 0.0).stroke(CRUST, 1.2);
    }

    /// Gives each free cell the same number as its half-turn, where numbers fit.
    fn number_pairs(&self, scene: &mut Scene, overlay: &Overlay) {
        let (width, last) = (self.rectangle.0.width(), self.rectangle.extent() - 1);
        for cell in self.rectangle.places(1).into_iter().take(MOST_CELLS_NUMBERED) {
            let index = cell.y * width + cell.x;
            let mut covers = [overlay.draft, overlay.suggested].into_iter().flatten();
            if self.cell >= 22.0 && !covers.any(|plot| self.place(plot).overlaps(self.place(cell)))
            {
                let (key, pair) =
                    (Key::new("pair").at(index as usize), index.min(last - index) + 1);
                let font = Font::new((self.cell / 3.0).min(20.0));
                scene.label_in(key, self.place(cell), &pair.to_string(), font);
            }
        }
    }

    /// Shades the land that the next turn's square could cover.
    fn shade_next_places(&self, scene: &mut Scene) {
        let position = &self.rectangle.0;
        let side = position.turn() + 1;
        for y in 0..position.height() {
            let tops = y.saturating_sub(side - 1)..=y;
            let corners = tops.fold(0, |all, top| all | position.corners(top, side));
            let mut cells = (0..side.min(u64::BITS)).fold(0, |all, shift| all | corners << shift);
            while cells != 0 {
                let from = cells.trailing_zeros();
                let to = from + (cells >> from).trailing_ones();
                let run = Rect::between(self.corner(from, y), self.corner(to, y + 1));
                let key = Key::new("room").at(y as usize).at(from as usize);
                scene.rect(key, run, 0.0).fill(Color::FocusFill);
                cells &= u64::MAX.unbounded_shl(to);
            }
        }
    }

    /// A ring about the centre, or an arrow that swings round it from a square to its half-turn.
    fn draw_half_turn(&self, scene: &mut Scene, overlay: &Overlay) {
        let (land, center): (&dyn Wording, _) = (self.rectangle, self.area.center());
        let (index, radius) =
            (land.made().saturating_sub(1), (0.56 * self.cell).min(self.cell / 2.0 + 4.0));
        let Some(original) = land.original(index) else {
            if mirror::centre(&self.rectangle.0).is_some() && !overlay.free_land {
                let ring = scene.circle(Key::new("centre"), center, radius);
                ring.stroke(Color::Ink, 1.4).dashed(true);
            }
            return;
        };
        // Its ends are on the line between the squares' centres, short of their labels.
        let area = self.place(original);
        let offset = area.center().shifted(-center.x, -center.y);
        let distance = (offset.x * offset.x + offset.y * offset.y).sqrt();
        // The swing clears the centre square where there is room for that.
        let radius = if distance > 1.45 * self.cell { 0.78 * self.cell } else { radius };
        let along = |pixels: f32| center.towards(area.center(), pixels / distance);
        let reach = (distance - 0.3 * area.width).max(radius + 2.0);
        let mut path = vec![along(reach)];
        let mut spoke = along(radius).shifted(-center.x, -center.y);
        for _ in 0..=12 {
            path.push(center.shifted(spoke.x, spoke.y));
            // A turn of 15 degrees.
            spoke =
                Point::new(0.966 * spoke.x - 0.259 * spoke.y, 0.259 * spoke.x + 0.966 * spoke.y);
        }
        path.push(along(-reach));
        let (key, start) = (plot_key(index).part("turn"), scene.shapes.len());
        scene.line(key, &path).enter(Entrance::Grow);
        scene.arrowhead(key.part("head"), center, along(-reach), radius.min(10.0)).delay(0.8);
        scene.since(start).stroke(Color::Ink, 2.0);
    }
}
