//! The segment in cross-section: leases on the surface, rock and lava below, arcs in the sky.

use super::layout::Board;
use super::options;
use crate::games::territory::draw::Overlay;
use crate::games::territory::draw::claims::plot_key;
use crate::games::territory::rules::{Land, Plot};
use crate::games::territory::words::Wording;
use crate::scene::{Chip, Color, Entrance, Font, Key, Point, Rect, Scene};
use perfect_play_text::t;

const MOST_ARCS: usize = 12;

impl Board<'_> {
    pub fn draw(&self, scene: &mut Scene, overlay: &Overlay) {
        let (land, length): (&dyn Wording, _) = (self.segment, self.segment.extent());
        scene.rect(Key::new("ground"), self.ground, 0.0).fill(Color::Lava);
        let pixels = length.min(1000);
        let pixel = |stake: u32| stake * pixels / length;
        let cover = |plot: Plot| [pixel(plot.x), 0, pixel(plot.x + plot.size), 1];
        let shown = overlay.plots(scene, land, self.surface, (pixels, 1), &cover);
        for &index in &shown {
            let (key, shaft) = (plot_key(index), self.part(self.ground, land.plot(index)));
            let drilled = Entrance::From(Rect { height: 0.0, ..shaft });
            let column = scene.rect(key.part("shaft"), shaft, 0.0).enter(drilled).delay(0.5);
            column.fill(Color::Player(land.owner(index))).opacity(0.2);
            let area = Rect { height: shaft.height.min(38.0), ..shaft.inset(1.0, 0.0) };
            let labels = [t!("lava-label-turn", turn = index + 1), (index + 1).to_string()];
            if let Some(label) = labels.iter().find(|label| self.font.width(label) < area.width) {
                scene.label_in(key.part("turn"), area, label, self.font).delay(0.5);
            }
        }
        self.draw_axis(scene);
        if overlay.free_land || land.made() == 0 {
            self.draw_gaps(scene, overlay);
        }
        if overlay.all_moves.is_some() {
            options::draw(self, scene, overlay);
        } else if overlay.mirror {
            self.draw_mirror(scene, overlay);
        }
        overlay.draw_claims(scene, land, &shown, &|plot| self.part(self.surface, plot));
        if let Some(plot) = overlay.draft.filter(|_| overlay.all_moves.is_none()) {
            let (text, font) = (land.name(plot), self.font.bold());
            let (half, top) = (font.width(&text) / 2.0, self.part(self.surface, plot).at(0.5, 0.0));
            let x = top.x.min(self.sky.right() - half).max(self.sky.x + half);
            scene.text(Key::new("stakes"), Point::new(x, top.y - 13.0), &text, font);
        }
    }

    fn draw_axis(&self, scene: &mut Scene) {
        let (segment, y) = (self.segment, self.ground.bottom());
        let (length, grid) = (segment.extent(), segment.grid());
        // The shortest round distance that is on the grid and at least so many pixels, in cells.
        let round = |pixels: &dyn Fn(u32) -> f32| {
            let metres = (0..21).map(|at| [1, 2, 5][at % 3] * 10u32.pow(at as u32 / 3));
            let mut cells = metres.filter(|metres| metres % grid == 0).map(|metres| metres / grid);
            cells.find(|&cells| cells as f32 * self.scale() >= pixels(cells)).unwrap_or(length)
        };
        let widest =
            |cells| self.font.width(&segment.number((length - length % cells + cells) as i32));
        let whole_km = segment.0.cells_per_km();
        let labelled = round(&|cells| {
            let room = widest(cells).max(self.font.width(&segment.number(length as i32))) + 8.0;
            if cells < whole_km { 3.0 * self.font.size + room } else { room }
        });
        let minor = if self.scale() >= 8.0 { 1 } else { labelled };
        let end_label = self.font.width(&segment.number(length as i32)) + widest(labelled) / 2.0;
        let mut comb = Vec::new();
        for stake in (0..length).step_by(minor as usize).chain([length]) {
            let at = Point::new(self.x(stake), y);
            let is_major = stake % labelled == 0 || stake == length;
            comb.extend([at, at.shifted(0.0, if is_major { 8.0 } else { 4.0 }), at]);
            if stake == length || (is_major && self.x(length) - at.x > end_label) {
                let (key, label) =
                    (Key::new("stake").at(stake as usize), segment.number(stake as i32));
                let x = at.x.min(scene.size.width - self.font.width(&label) / 2.0 - 1.0);
                scene.text(key, Point::new(x, y + 19.0), &label, self.font).fill(Color::Muted);
            }
        }
        scene.line(Key::new("axis"), &comb).stroke(Color::Ink, 1.2);
    }

    /// Picks out the gaps, each with its length.
    fn draw_gaps(&self, scene: &mut Scene, overlay: &Overlay) {
        for &gap in self.segment.0.gaps().iter().take(60) {
            let (key, area) =
                (Key::new("gap").at(gap.from as usize), self.part(self.surface, gap.into()));
            let look = if overlay.free_land { Chip::FOCUS } else { Chip::EMPTY };
            scene.chip(key, area.inset(0.0, 1.0), "", 0.0, look);
            if overlay.draft.is_none() && overlay.suggested.is_none() {
                let label = t!("lava-label-free", length = self.segment.km(gap.cells()));
                scene.label_in(key.part("length"), area.inset(6.0, 0.0), &label, Font::new(17.0));
            }
        }
    }

    fn draw_mirror(&self, scene: &mut Scene, overlay: &Overlay) {
        let land: &dyn Wording = self.segment;
        let (top, key) = (self.sky.at(0.5, 0.0), Key::new("mirror"));
        let label = t!("lava-label-mirror-line");
        scene.text(key, top.shifted(0.0, 10.0), &label, self.font).fill(Color::Muted);
        let below = self.ground.at(0.5, 0.0).shifted(0.0, self.ground.height.min(36.0));
        let stretches =
            [[top.shifted(0.0, 24.0), self.sky.at(0.5, 1.0)], [below, self.ground.at(0.5, 1.0)]];
        for (index, ends) in stretches.iter().enumerate() {
            scene
                .line(key.at(index), ends)
                .stroke(Color::Ink, 1.4)
                .dashed(true)
                .enter(Entrance::Grow);
        }
        for index in land.made().saturating_sub(2 * MOST_ARCS)..land.made() {
            let Some(original) = land.original(index) else { continue };
            let foot = |plot| self.part(self.sky, plot).at(0.5, 1.0).shifted(0.0, -6.0);
            let (from, to) = (foot(original), foot(land.plot(index)));
            let reach = (to.x - from.x).abs() / self.sky.width;
            let rise = (self.sky.height - 8.0) * (0.2 + 0.8 * reach);
            let lift = |share| from.towards(to, share).shifted(0.0, -rise);
            let (key, is_last) = (plot_key(index).part("arc"), index + 1 == land.made());
            let start = scene.shapes.len();
            scene.curve(key, [from, lift(0.18), lift(0.82), to]).enter(Entrance::Grow);
            if is_last && overlay.just_mirrored {
                scene.arrowhead(key.part("head"), lift(0.82), to, 11.0).delay(0.8);
                scene.since(start).stroke(Color::Player(land.owner(index)), 2.5);
            } else {
                scene.since(start).stroke(Color::Muted, 1.3).opacity(0.5);
            }
        }
    }
}
