//! A few piles of coins, with their counts.

use crate::games::impartial::rules::guess::pile_name;
use crate::number;
use crate::scene::widgets::stack::{self, CoinSize};
use crate::scene::{Color, Font, Key, Point, Rect, Scene};

/// A taller pile is one block.
const TALLEST: u64 = 100;
const COINS_IN_STACK: u64 = 10;

/// A coin that has been drawn.
pub struct Coin {
    pub pile: usize,
    /// The coins that would be left if it and those above it were taken.
    pub below: u64,
    pub area: Rect,
}

/// Draws `piles` to the scale of `tallest`. Coins above the counts in `kept` are about to be taken.
pub fn draw(
    scene: &mut Scene,
    area: Rect,
    [piles, kept]: [&[u64]; 2],
    tallest: u64,
    ink: Color,
) -> Vec<Coin> {
    let label = (area.height * 0.17).clamp(16.0, 30.0);
    let (stacks, labels) = area.split_top(area.height - label, 0.0);
    let width =
        (area.width / piles.len() as f32).min(if tallest > COINS_IN_STACK { 300.0 } else { 150.0 });
    let mut coins = Vec::new();
    for (pile, &count) in piles.iter().enumerate() {
        let x = area.center().x + width * (pile as f32 - piles.len() as f32 / 2.0);
        let (key, slot) =
            (Key::new("pile").at(pile), Rect { x, width, ..stacks }.inset(width * 0.06, 2.0));
        let font = Font::new(label * 0.72).bold();
        let room = Rect { x, width, ..labels }.inset(((width - 34.0) / 4.0).clamp(0.0, 8.0), 0.0);
        let name = counted(&format!("{} = ", pile_name(pile, piles.len())), count, room.width);
        scene.label_in(key, room, &name, font).fill(ink);
        if tallest > TALLEST {
            let height = 8.0 + (slot.height - 8.0) * (count as f32 / tallest as f32);
            let block =
                Rect { y: slot.bottom() - height, height, ..slot.inset(slot.width * 0.18, 0.0) };
            let drawn = stack::cylinder(
                scene,
                key.part("block"),
                block,
                (block.width / 4.0).min(height / 2.0),
            );
            drawn.opacity(if count == 0 { 0.15 } else { 1.0 });
            continue;
        }
        let (across, rows) =
            (tallest.div_ceil(COINS_IN_STACK).max(1), tallest.clamp(1, COINS_IN_STACK));
        let size = CoinSize::within(
            slot.width / across as f32,
            (slot.height / (rows as f32 + CoinSize::OVERHANG)).min(34.0),
        );
        let used = count.div_ceil(COINS_IN_STACK) as f32;
        for below in 0..count {
            let (column, row) = (below / COINS_IN_STACK, below % COINS_IN_STACK);
            let middle =
                slot.center().x + size.stack_width() * (column as f32 - (used - 1.0) / 2.0);
            let foot = Point::new(middle, slot.bottom() - size.pitch * row as f32);
            let is_top = below + 1 == count || row + 1 == COINS_IN_STACK;
            let coin = stack::coin(
                scene,
                key.nth(below),
                foot.shifted(size.sway(pile, below), 0.0),
                size,
                is_top,
            );
            coin.opacity(if below < kept[pile] { 1.0 } else { 0.3 });
            let height = size.pitch * if is_top { 1.0 + CoinSize::OVERHANG } else { 1.0 };
            let area = Rect::new(
                middle - size.stack_width() / 2.0,
                foot.y - height,
                size.stack_width(),
                height,
            );
            coins.push(Coin { pile, below, area });
        }
        if count == 0 {
            let place = Rect::around(
                slot.at(0.5, 1.0).shifted(0.0, -5.0),
                size.width.max(16.0).min(slot.width),
                8.0,
            );
            scene.rect(key.part("empty"), place, 4.0).stroke(ink, 1.2).dashed(true).opacity(0.5);
        }
    }
    coins
}

/// `symbols` and then `coins`, which are rounded only if they would not fit in `width`.
pub fn counted(symbols: &str, coins: u64, width: f32) -> String {
    let exact = format!("{symbols}{}", number::count(coins));
    match Font::new(Font::SMALLEST).bold().fit(&exact, width) {
        Some(_) => exact,
        None => format!("{symbols}{}", number::short_count(coins)),
    }
}
