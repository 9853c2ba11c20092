//! The players' trays, which hold the coins that they have taken.

use super::row::{coin_key, coin_room, note};
use crate::Player;
use crate::games::coins::rules::{Coins, leader};
use crate::scene::widgets::coin;
use crate::scene::widgets::numeral::fitted;
use crate::scene::{Color, Font, Key, Point, Rect, Scene};

/// From this width on, the two trays stand side by side.
pub const ABREAST: f32 = 560.0;
/// From this height on, a tray has its coins under its name.
const TWO_LINES: f32 = 80.0;

/// What the trays hold.
pub struct Trays {
    /// The key and value of each coin, in the order in which they were taken.
    pub taken: Vec<(Key, i64)>,
    /// Who took the first of them.
    pub opener: Player,
    /// The room that any coin's value needs.
    pub coin_room: f32,
    pub winner: Option<Player>,
}

impl Trays {
    pub fn of(coins: &Coins) -> Self {
        let places = coins.taken_places().into_iter();
        Self {
            taken: places.map(|place| (coin_key(place), coins.puzzle.coin(place))).collect(),
            opener: Player::FIRST,
            coin_room: coin_room(&coins.puzzle),
            winner: leader(coins.now.held()).filter(|_| coins.now.is_over()),
        }
    }

    /// Draws both at the top of `area`.
    pub fn draw(&self, scene: &mut Scene, area: Rect) {
        let (first, second) = if area.width >= ABREAST || area.height < 56.0 {
            let gap = (area.width * 0.024).min(16.0);
            Rect { height: area.height.min(100.0), ..area }
                .split_left((area.width - gap) / 2.0, gap)
        } else {
            let gap = (area.height * 0.07).min(10.0);
            let height = ((area.height - gap) / 2.0).min(104.0);
            Rect { height: 2.0 * height + gap, ..area }.split_top(height, gap)
        };
        self.tray(scene, first, Player::FIRST);
        self.tray(scene, second, Player::SECOND);
    }

    fn tray(&self, scene: &mut Scene, area: Rect, player: Player) {
        let (key, is_tall) = (Key::new("tray").at(player.index()), area.height >= TWO_LINES);
        let tray = scene.rect(key, area, if is_tall { 20.0 } else { area.height / 2.0 });
        if self.winner == Some(player) {
            tray.fill(Color::PlayerWash(player)).stroke(Color::Player(player), 2.5);
        } else {
            tray.fill(Color::Panel);
        }
        let own = self.taken.iter().skip(usize::from(player != self.opener)).step_by(2);
        let own: Vec<(Key, i64)> = own.copied().collect();

        let size = (area.height * 0.3).min(area.width / 18.0).clamp(13.0, 20.0);
        let inside = area.inset((area.height * 0.3).min(area.width * 0.05).clamp(8.0, 22.0), 2.0);
        let (head, mut shelf) = inside.split_top(if is_tall { 36.0 } else { inside.height }, 0.0);
        let font = Font::new((size * 1.45).min(head.height - 2.0)).bold().right();
        let total_room = inside.width * if is_tall { 0.42 } else { 0.3 };
        let total = fitted(own.iter().map(|coin| coin.1).sum(), total_room);
        let (font, total) = font.squeeze(&total, total_room.max(46.0));
        let beside_total = inside.width - font.width(&total).max(font.size * 1.2) - 8.0;
        // Both names get the same room, so that the coins line up.
        let longest = Player::all(2).map(|any| Scene::player_width(size, any)).fold(0.0, f32::max);
        let name_room = longest.min(if is_tall { beside_total } else { beside_total * 0.68 });
        scene.player_within(key.part("name"), head.at(0.0, 0.5), size, name_room, player);
        scene.text(key.part("total"), head.at(1.0, 0.5), &total, font);
        if !is_tall {
            shelf = Rect { width: beside_total, ..inside }.split_left(name_room, 6.0).1;
        }
        self.shelve(scene, key, shelf, &own);
    }

    /// Lines coins up, smaller as they get more. A full shelf shows the latest.
    fn shelve(&self, scene: &mut Scene, key: Key, shelf: Rect, coins: &[(Key, i64)]) {
        let side = (shelf.height * 0.78).max(22.0).min(shelf.height).min(52.0);
        let least = (self.coin_room + 8.0).max(side.min(25.0));
        let pitch = (shelf.width / coins.len().max(1) as f32).min(side + 3.0).max(least);
        let slots = ((shelf.width + 0.5) / pitch) as usize;
        let has_dots = coins.len() > slots && slots > 1;
        let shown = coins.len().min(slots - usize::from(has_dots));
        let first = Point::new(shelf.x + pitch / 2.0, shelf.center().y);
        let mut slot = Rect::around(first, pitch - 2.0, side);
        if has_dots {
            note(scene, key.part("earlier"), slot, "…", 16.0);
            slot.x += pitch;
        }
        for &(key, value) in &coins[coins.len() - shown..] {
            coin::draw(scene, key, slot, value).hop(36.0);
            slot.x += pitch;
        }
    }
}
