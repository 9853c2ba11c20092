//! The `grundy` view's picture: the row of numbers, and the card on which the next one is found.

use crate::Answers;
use crate::games::impartial::draw::{CARD_INK, Layout, backing, coins, squares};
use crate::games::nim::steps::{Row, RowStep};
use crate::scene::{Chip, Color, Font, Key, Rect, Scene, Size, Table, TargetKind};
use perfect_play_text::t;

/// The most numbers on the card, and the most piles.
const MOST_CHIPS: u64 = 9;
const MOST_PILES: usize = 6;

pub fn scene(row: &Row, step: usize, answers: Answers, size: Size) -> Scene {
    let (mut scene, content) = (Scene::new(size), size.content());
    let at = row.step(if answers == Answers::Blank { 0 } else { step });
    let is_asked = answers == Answers::Asking && row.asked(step).is_some();
    let (line, below) =
        content.split_top(content.height - (content.height * 0.4).clamp(90.0, 190.0) - 4.0, 4.0);
    numbers(&mut scene, row, at, is_asked, line);
    let card =
        backing(&mut scene, Rect::around(below.center(), below.width.min(720.0), below.height));
    match at {
        RowStep::Pile(coins) => mex(&mut scene, row, coins, is_asked, card),
        _ => piles(&mut scene, row, at == RowStep::Piles, card),
    }
    scene
}

pub fn printed(row: &Row, answers: Answers, width: f32) -> Scene {
    let height = Layout::new(&[row.last], Rect::new(0.0, 0.0, width, 420.0)).bounds().height + 1.0;
    let mut scene = Scene::new(Size::new(width, height));
    let (at, area) = (
        if answers == Answers::Shown { RowStep::Period } else { RowStep::Puzzle },
        scene.size.frame(),
    );
    let layout = numbers(&mut scene, row, at, false, area);
    (0..=row.last).for_each(|coins| squares::outline(&mut scene, &layout, &[coins]));
    scene
}

/// A 0 looks like the map's lost square, which it is. Each other number has a hue.
fn colors(number: u64) -> (Color, Color) {
    if number == 0 {
        squares::LOST
    } else {
        (Color::HueWash(number as u8), Color::Hue(number as u8))
    }
}

fn numbers(scene: &mut Scene, row: &Row, at: RowStep, is_asked: bool, area: Rect) -> Layout {
    let layout = Layout::new(&[row.last], area);
    layout.draw_labels(scene);
    let known = match at {
        RowStep::Puzzle => 0,
        RowStep::Pile(coins) => coins + u64::from(!is_asked),
        _ => row.last + 1,
    };
    let (mut columns, mut cells) = (vec![t!("grundy-table-pile")], vec![t!("grundy-the-number")]);
    for coins in 0..=row.last {
        let (key, tile) = (squares::key("square", &[coins]), layout.tile(&[coins]));
        let number = (coins < known).then(|| row.piles.worth(coins));
        let (fill, ink) = number.map_or((Color::Panel, Color::Ink), colors);
        let text = number.map(|number| number.to_string()).unwrap_or_default();
        scene
            .rect(key, tile, layout.radius())
            .fill(fill)
            .stroke(Color::Line, if number.is_none() { 1.0 } else { 0.0 });
        scene
            .label_in(key.part("number"), tile, &text, Font::new(layout.cell * 0.46).bold())
            .fill(ink);
        columns.push(coins.to_string());
        cells.push(text);
    }
    let ringed: Vec<u64> = match (at, row.period) {
        (RowStep::Pile(coins), _) => {
            row.reach(coins)
                .into_iter()
                .for_each(|left| squares::edge(scene, &layout, &[left], false));
            vec![coins]
        }
        (RowStep::Period, Some((start, length))) => {
            (start..=row.last).filter(|coins| coins - start < length).collect()
        }
        (RowStep::Piles, _) => {
            (0..=row.last).filter(|coins| row.piles.piles().contains(coins)).collect()
        }
        _ => Vec::new(),
    };
    for (index, coins) in ringed.into_iter().enumerate() {
        let ring =
            scene.rect(Key::new("in hand").at(index), layout.slot(&[coins]), layout.radius() + 1.0);
        ring.stroke(Color::Focus, (layout.cell * 0.08).clamp(2.0, 4.0));
    }
    scene.description = t!("grundy-description", last = row.last);
    scene.tables.push(Table { caption: t!("grundy-table"), columns, rows: vec![cells] });
    layout
}

/// The numbers from 0 up, with those that can be reached, and the first that cannot.
fn mex(scene: &mut Scene, row: &Row, pile: u64, is_asked: bool, card: Rect) {
    let (stack, side) = card.split_left(card.width * 0.26, 8.0);
    coins::draw(scene, stack, [&[pile], &[pile]], pile.next_multiple_of(10).max(10), CARD_INK);
    let (number, reached) = (row.piles.worth(pile), row.reached_numbers(pile));
    // There is a number past all that can be reached, so the last one gives nothing away.
    let count = (reached.last().map_or(0, |largest| largest + 1) + 2).max(4);
    let shown = count.min(MOST_CHIPS);
    let first = (number + 2).saturating_sub(shown);
    let pitch = (side.width / shown as f32).min(side.height * 0.55).min(64.0);
    let (title, chips) = Rect::around(side.center(), side.width, pitch + 32.0).split_top(26.0, 6.0);
    let (font, text) = Font::new(18.0).squeeze(&t!("grundy-card"), title.width);
    scene.text(Key::new("card title"), title.center(), &text, font).fill(CARD_INK);
    for index in 0..shown {
        let (value, offset) = (first + index, index as f32 + 0.5 - shown as f32 / 2.0);
        let area =
            Rect::around(chips.center().shifted(pitch * offset, 0.0), pitch - 5.0, pitch - 5.0);
        let look = match value {
            _ if is_asked => Chip::marked(Color::Surface, Color::Line),
            _ if value == number => {
                Chip { ink: Color::CoinInk, ..Chip::marked(Color::Coin, Color::CoinEdge) }
            }
            _ if reached.contains(&value) => {
                Chip::marked(Color::Source, Color::Player(perfect_play_solver::Player::FIRST))
            }
            _ => Chip::EMPTY,
        };
        let is_spare = !is_asked && value != number && !reached.contains(&value);
        scene
            .chip(Key::new("chip").nth(value), area, &value.to_string(), pitch * 0.42, look)
            .opacity(if is_spare { 0.35 } else { 1.0 });
        if is_asked {
            scene.target(
                TargetKind::Choose,
                value.to_string(),
                area,
                t!("grundy-target", number = value),
            );
        }
    }
}

/// The figure's own piles, each under its number if that is known by now.
fn piles(scene: &mut Scene, row: &Row, has_numbers: bool, card: Rect) {
    let piles = &row.piles.piles()[..row.piles.piles().len().min(MOST_PILES)];
    let width = (card.width / piles.len() as f32).min(170.0);
    for (index, &coins) in piles.iter().enumerate() {
        let middle =
            card.center().shifted(width * (index as f32 + 0.5 - piles.len() as f32 / 2.0), 0.0);
        let side = (card.height * 0.5).min(width - 8.0).min(60.0);
        let (name, tile) = Rect::around(middle, width - 4.0, side + 30.0).split_top(26.0, 4.0);
        let (key, tile) = (Key::new("own pile").at(index), Rect::around(tile.center(), side, side));
        let (count, font) = (crate::number::short_count(coins), Font::new(18.0).bold());
        let wordings = [t!("grundy-card-pile", coins = count), count];
        super::style::fitted(scene, key, name, &wordings, font).fill(CARD_INK);
        let text = if has_numbers { row.piles.worth(coins).to_string() } else { "?".to_owned() };
        let look = Chip { ink: Color::CoinInk, ..Chip::marked(Color::Coin, Color::CoinEdge) };
        scene.chip(key.part("number"), tile, &text, side * 0.46, look);
    }
}
