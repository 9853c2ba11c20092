//! The players' trays, which hold the coins that they have taken.

use super::row::{coin_key, coin_room, note};
use crate::Player;
use crate::games::coins::rules::Coins;
use crate::scene::widgets::coin;
use crate::scene::widgets::numeral::fitted;
use crate::scene::{Color, Font, Key, Point, Rect, Scene};

/// What each player has taken so far.
pub fn draw(scene: &mut Scene, area: Rect, coins: &Coins) {
    let places = coins.taken_places().into_iter();
    let taken: Vec<_> = places.map(|place| (place, coins.puzzle.coin(place))).collect();
    trays_of(scene, area, &taken, Player::FIRST, coin_room(&coins.puzzle), &coin_key);
}

/// Two trays, one over the other, that hold the coins taken in turn from `opener` on: each with
/// the number of its key and its value. A full tray shows its latest coins.
pub fn trays_of(
    scene: &mut Scene,
    area: Rect,
    taken: &[(usize, i64)],
    opener: Player,
    coin_room: f32,
    key_of: &dyn Fn(usize) -> Key,
) {
    let gap = (area.height * 0.05).min(10.0);
    let height = ((area.height - gap) / 2.0).min(110.0);
    for player in Player::all(2) {
        let key = Key::new("tray").at(player.index());
        let tray = Rect { y: area.y + player.index() as f32 * (height + gap), height, ..area };
        scene.rect(key, tray, 10.0).fill(Color::PlayerWash(player));
        let own: Vec<_> = taken.iter().skip(usize::from(player != opener)).step_by(2).collect();
        let total = own.iter().map(|coin| coin.1).sum();

        let (is_tall, inside) = (height >= 64.0, tray.inset(8.0, 2.0));
        let size = if is_tall { 17.0 } else { 13.0 };
        let font = Font::new(size + 3.0).bold().right();
        let total = fitted(total, inside.width * if is_tall { 0.42 } else { 0.2 });
        let (head, mut shelf) = inside.split_top(if is_tall { 30.0 } else { inside.height }, 0.0);
        if !is_tall {
            shelf = inside.split_left(5.2 * size, 0.0).1;
            shelf.width -= font.width(&total).max(30.0) + 4.0;
        }
        scene.player(key.part("name"), head.at(0.0, 0.5), size, player);
        scene.text(key.part("total"), head.at(1.0, 0.5), &total, font).fill(Color::Player(player));

        let side = (shelf.height - 2.0).min(46.0);
        let pitch = side.max(coin_room + 6.0) + 3.0;
        let slots = ((shelf.width / pitch) as usize).max(1);
        let hidden = if own.len() > slots { own.len() + 1 - slots.max(2) } else { 0 };
        let mut slot =
            Rect::around(Point::new(shelf.x + pitch / 2.0, shelf.center().y), pitch - 3.0, side);
        if hidden > 0 && slots > 1 {
            note(scene, key.part("earlier"), slot, "…", 16.0);
            slot.x += pitch;
        }
        for &&(id, value) in &own[hidden..] {
            coin::draw(scene, key_of(id), slot, value).hop(36.0);
            slot.x += pitch;
        }
    }
}
