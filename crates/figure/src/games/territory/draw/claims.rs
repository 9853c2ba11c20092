//! The plots that players hold, the one that is suggested, and the one being drawn.

use super::Overlay;
use crate::games::territory::rules::{Land, Plot};
use crate::games::territory::words::Wording;
use crate::scene::{Color, Entrance, Font, Key, Raster, Rect, Scene};
use perfect_play_solver::Player;
use perfect_play_text::t;

/// Earlier plots than the last so many are pixels of a bitmap.
const PLOTS_AS_SHAPES: usize = 160;

impl Overlay<'_> {
    /// The indices of the plots to draw as shapes. The ones before them go into the scene's
    /// bitmap, `pixels` wide and high over `area`, in which `cover` gives each one's box.
    pub fn plots(
        &self,
        scene: &mut Scene,
        land: &dyn Land,
        area: Rect,
        (width, height): (u32, u32),
        cover: &dyn Fn(Plot) -> [u32; 4],
    ) -> Vec<usize> {
        let is_shown = |&index: &usize| self.shows(land, index);
        let older = land.made().saturating_sub(PLOTS_AS_SHAPES);
        if older > 0 {
            let mut pixels = vec![0; (width * height) as usize];
            for index in (0..older).filter(is_shown) {
                let [left, top, right, bottom] = cover(land.plot(index));
                for row in (top..bottom).map(|y| y * width) {
                    pixels[(row + left) as usize..(row + right) as usize]
                        .fill(land.owner(index).number());
                }
            }
            let mut palette = vec![Color::Panel];
            palette.extend(Player::all(land.players()).map(Color::Player));
            scene.raster = Some(Raster { area, width: width as usize, pixels, palette });
        }
        (older..land.made()).filter(is_shown).collect()
    }

    /// Draws the plots at `indices`, the suggestion and the draft, each where `place` puts it.
    pub fn draw_claims(
        &self,
        scene: &mut Scene,
        land: &dyn Wording,
        indices: &[usize],
        place: &dyn Fn(Plot) -> Rect,
    ) {
        for &index in indices {
            let (plot, is_last) = (land.plot(index), index + 1 == land.made());
            let area = place(plot);
            let entrance = match land.original(index) {
                // A flip would show the mirror to someone who has not asked for it.
                Some(original) if is_last && self.mirror => Entrance::Flip(place(original)),
                _ => Entrance::From(Rect::around(area.center(), 0.0, area.height)),
            };
            let (player, pending) = (land.owner(index), is_last && self.just_mirrored);
            Claim { plot, player, area, pending, entrance }.draw(scene, land, plot_key(index));
        }
        if let Some(index) = self.losing_move.filter(|&index| index < land.made()) {
            let (key, area) = (Key::new("loss"), place(land.plot(index)).inset(-3.0, -3.0));
            scene.rect(key, area, 10.0).stroke(Color::Focus, 3.0);
            scene
                .circle(key.part("badge"), area.at(1.0, 0.0), 7.0)
                .fill(Color::Surface)
                .stroke(Color::Focus, 2.0);
            scene.yes_or_no(key.part("cross"), area.at(1.0, 0.0), 3.5, false);
        }
        if let Some(plot) = self.suggested {
            let color = if self.suggestion_is_hint { Color::Focus } else { Color::Muted };
            let area = place(plot);
            scene.rect(Key::new("suggested"), area, 7.0).stroke(color, 2.0).dashed(true);
            if self.suggestion_is_hint {
                scene.since(scene.shapes.len() - 1).fill(Color::FocusFill).dashed(false);
            }
            if self.draft.is_none() && self.all_moves.is_none() {
                let label = if self.suggestion_is_hint {
                    t!("territory-label-hint")
                } else {
                    t!("territory-label-mirror")
                };
                scene.label_in(Key::new("suggestion"), area, &label, Font::new(15.0));
            }
        }
        if let Some(plot) = self.draft {
            let (player, area, entrance) = (land.mover(), place(plot), Entrance::Fade);
            Claim { plot, player, area, pending: true, entrance }.draw(
                scene,
                land,
                Key::new("draft"),
            );
        }
    }
}

/// The key of the plot that the move at `index` took.
pub fn plot_key(index: usize) -> Key {
    Key::new("plot").at(index)
}

/// A plot as it is drawn: a block with its player's mark and, where there is room, its amount.
struct Claim {
    plot: Plot,
    player: Player,
    area: Rect,
    /// Whether it is outlined and not solid.
    pending: bool,
    entrance: Entrance,
}

impl Claim {
    fn draw(&self, scene: &mut Scene, land: &dyn Wording, key: Key) {
        let (area, color) = (self.area, Color::Player(self.player));
        let room = area.width.min(area.height);
        let block = scene.rect(key, area, (room / 4.0).min(8.0)).enter(self.entrance);
        let ink = if self.pending {
            block.fill(Color::PlayerWash(self.player)).stroke(color, 2.0).dashed(room > 12.0);
            color
        } else {
            block.fill(color);
            Color::Surface
        };
        let (start, cells) = (scene.shapes.len(), land.cells(self.plot) as i32);
        let font = Font::new((area.height * 0.52).min(18.0)).bold().left();
        let radius = (room * 0.3).min(font.size * 0.3);
        let mut mark = area.center();
        for label in [land.amount(cells), land.number(cells)] {
            if let Some(font) = font.fit(&label, area.width - 2.8 * radius - 4.0) {
                mark.x -= font.width(&label) / 2.0 + 0.4 * radius;
                scene.text(key.part("amount"), mark.shifted(1.8 * radius, 0.0), &label, font);
                break;
            }
        }
        if radius > 2.0 {
            scene.mark(key.part("mark"), mark, radius, self.player);
        }
        scene.since(start).fill(ink).delay(if self.entrance == Entrance::Fade { 0.0 } else { 0.7 });
    }
}
