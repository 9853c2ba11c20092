//! The chart of leads against length. Its finding is the empty band that no lead reaches.

use super::layout::Layout;
use crate::games::territory::draw::text;
use crate::games::territory::steps::atlas::Place;
use crate::scene::{Color, Font, Key, Point, Rect, Scene};
use perfect_play_solver::Player;
use perfect_play_text::t;

/// The height that a label takes over a row of equal leads.
const LABEL: f32 = 24.0;
/// Fewer equal leads than this get no label.
const FEWEST_LABELLED: usize = 4;

/// The vertical axis, in cells.
struct Scale {
    area: Rect,
    least: i32,
    most: i32,
}

impl Scale {
    fn y(&self, cells: i32) -> f32 {
        self.area.at(0.0, (self.most - cells) as f32 / (self.most - self.least) as f32).y
    }

    fn across(&self, cells: i32) -> [Point; 2] {
        [self.area.x, self.area.right()].map(|x| Point::new(x, self.y(cells)))
    }
}

pub fn draw(scene: &mut Scene, layout: &Layout, known: &[Place]) {
    let land = layout.atlas.land;
    let km = 1000 / land.metres_per_cell().unwrap_or(1);
    let lead = |place, player: Player| {
        layout.atlas.results.at(place).map_or(0, |leads| leads[player.index()])
    };
    let leads =
        || layout.players().flat_map(|player| known.iter().map(move |&at| lead(at, player)));
    let (least, highest) = (leads().fold(0, i32::min), leads().fold(0, i32::max));
    let area = Rect { height: layout.cell.height, ..layout.plot }.inset(0.0, 8.0);
    // The empty band keeps a third of the height, however low a crowd's leads fall.
    let scale = Scale { area, least, most: (highest + km.max((highest - least) / 2)).max(2 * km) };

    draw_axis(scene, layout, &scale, km, if known.is_empty() { scale.most } else { highest });
    if known.is_empty() {
        return draw_columns(scene, layout, area);
    }
    draw_ceiling(scene, layout, &scale, highest);
    let (count, radius) = (layout.players().count(), (0.5 * layout.cell.width).clamp(2.0, 6.0));
    for player in layout.players() {
        let key = Key::new("leads").at(player.index());
        // Equal leads fan out a little, so that no mark hides another.
        let fan = 0.5 * radius * (player.index() as f32 - (count - 1) as f32 / 2.0);
        let point =
            |&place| Point::new(layout.area(place).center().x + fan, scale.y(lead(place, player)));
        let points: Vec<Point> = known.iter().map(point).collect();
        if count > 1 {
            scene.line(key, &points).stroke(Color::Player(player), 1.3).opacity(0.45);
        }
        for (place, &at) in known.iter().zip(&points) {
            scene
                .mark(key.at(place.column as usize), at, radius, player)
                .opacity(layout.atlas.strength(*place));
        }
    }
    if count == 1 {
        count_equal_leads(scene, layout, &scale, &Vec::from_iter(leads()));
    }
}

/// A number at each whole km that has room for one, and a line at those up to `highest`.
fn draw_axis(scene: &mut Scene, layout: &Layout, scale: &Scale, km: i32, highest: i32) {
    let every = 1 + (16.0 / (scale.y(0) - scale.y(km))) as i32;
    for whole in (scale.least / km..=scale.most / km).filter(|whole| whole % every == 0) {
        let (key, cells) = (Key::new("level").nth(whole as u64), whole * km);
        if cells <= highest {
            let ink = if cells == 0 { Color::Muted } else { Color::Line };
            scene.line(key, &scale.across(cells)).stroke(ink, 1.0);
        }
        let (at, label) =
            (scale.across(cells)[0].shifted(-6.0, 0.0), layout.atlas.land.signed(cells));
        layout.label(scene, key.part("km"), at, &label, layout.font.right());
    }
}

/// A line for each length of an empty chart, to mark its lead on, where there is room to.
fn draw_columns(scene: &mut Scene, layout: &Layout, area: Rect) {
    for place in layout.places().into_iter().filter(|_| layout.cell.width >= 24.0) {
        let ends = [area.y, area.bottom()].map(|y| Point::new(layout.area(place).center().x, y));
        scene.line(Key::new("length").at(place.column as usize), &ends).stroke(Color::Line, 1.0);
    }
}

/// The band over the `highest` lead, which says that it is empty.
fn draw_ceiling(scene: &mut Scene, layout: &Layout, scale: &Scale, highest: i32) {
    let (key, line) = (Key::new("beyond"), scale.across(highest));
    let band = Rect::between(scale.area.at(0.0, 0.0), line[1]);
    scene.rect(key, band, 0.0).fill(Color::FocusWash);
    scene.line(key.part("ceiling"), &line).stroke(Color::Focus, 2.0);
    let label = t!("territory-atlas-never-above", amount = layout.atlas.land.amount(highest));
    let room =
        Rect { height: band.height - if has_counts(layout, band) { LABEL } else { 0.0 }, ..band };
    let font = Font::new((0.6 * room.height).min(26.0)).bold();
    text::line(scene, key.part("label"), room.inset(8.0, 0.0), &label, font);
}

fn has_counts(layout: &Layout, band: Rect) -> bool {
    layout.players().count() == 1 && band.height >= 2.0 * LABEL
}

/// Says over each row of equal leads how many lengths it has.
fn count_equal_leads(scene: &mut Scene, layout: &Layout, scale: &Scale, leads: &[i32]) {
    // The highest row shares the empty band with that band's own label.
    let mut above = scale.area.y + LABEL;
    let count = |lead| leads.iter().filter(|&&other| other == lead).count();
    let rows = (scale.least..=scale.most).rev().map(|lead| (lead, count(lead)));
    for (lead, count) in rows.filter(|&(_, count)| count >= FEWEST_LABELLED) {
        let y = scale.y(lead);
        if y - std::mem::replace(&mut above, y) >= LABEL {
            let label =
                t!("territory-atlas-equal-leads", count, amount = layout.atlas.land.amount(lead));
            let room = Rect { y: y - LABEL, height: LABEL - 8.0, ..scale.area };
            let key = Key::new("equal").nth(lead as u64);
            text::line(scene, key, room, &label, layout.font.bold())
                .fill(Color::Player(Player::FIRST));
        }
    }
}
