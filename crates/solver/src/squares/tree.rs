//! Squares as the search sees them.
//!
//! After the turn and the wait, a node holds a set of cells, a word a row. With exact sides they
//! are the top left corners at which the turn's square fits; otherwise they are the free cells.

use super::{Position, Search, Sides, Square, rows};
use crate::Player;
use crate::search::Budget;
use crate::search::game::{self, Code, Cursor, Game, Scale, TURN, WAIT};

const ROWS: usize = 2;

impl Position {
    /// Starts an exact search within [`Budget::STANDARD`]. Where that is hopeless it does no work.
    pub fn search(&self) -> Search {
        self.search_within(if self.is_hopeless() { Budget::NOTHING } else { Budget::STANDARD })
    }

    /// Starts an exact search.
    pub fn search_within(&self, budget: Budget) -> Search {
        Search::new(Box::new(self.clone()), budget, decode).counting_only_wins()
    }

    /// Whether there is far too much room for the squares that matter.
    fn is_hopeless(&self) -> bool {
        let places = |side| (0..self.height()).map(|y| self.corners(y, side).count_ones()).sum();
        let places: u32 = match self.sides() {
            Sides::Exact => places(self.turn() + 4),
            Sides::UpTo => 4 * places(2),
        };
        places > 300
    }
}

fn encode(square: Square) -> Code {
    u64::from(square.y << 16 | square.x << 8 | square.side)
}

fn decode(code: Code) -> Square {
    let code = code as u32;
    Square { y: code >> 16, x: code >> 8 & 0xFF, side: code & 0xFF }
}

impl Game for Position {
    fn player_count(&self) -> usize {
        self.players()
    }

    fn to_move(&self) -> Player {
        self.mover()
    }

    fn move_after(&self, previous: Code) -> Option<Code> {
        self.square_after(decode(previous)).map(encode)
    }

    fn after(&self, code: Code) -> Box<dyn Game> {
        let mut next = self.clone();
        let played = next.play(decode(code));
        debug_assert!(played.is_ok());
        Box::new(next)
    }

    fn weight(&self) -> usize {
        100 + self.squares().len() + 20 * self.height() as usize
    }

    fn scale(&self, _: Player) -> Scale {
        Scale { least: -1, most: 1, step: if self.sides() == Sides::Exact { 2 } else { 1 } }
    }

    fn root(&self, hero: Player, node: &mut Vec<u64>) -> i32 {
        node.push(u64::from(self.turn()));
        node.push(game::wait(self, hero));
        node.extend_from_slice(self.free_rows());
        if self.sides() == Sides::UpTo {
            node[TURN] = u64::from(rows::largest_side(&node[ROWS..], self.turn()));
            return self.lead(hero);
        }
        (1..self.turn()).for_each(|_| rows::erode(&mut node[ROWS..]));
        trim(node);
        0
    }

    fn bounds(&self, node: &[u64]) -> (i32, i32) {
        let cells = &node[ROWS..];
        if self.sides() == Sides::Exact {
            // Whoever places last wins: each of their squares is larger than the matching square
            // of any other player, counting back from the end.
            let hero_wins = if cells.is_empty() {
                node[WAIT] as usize == self.players() - 1
            } else if rows::can_block(cells, node[TURN] as u32) {
                node[WAIT] == 0
            } else {
                return (-1, 1);
            };
            return if hero_wins { (1, 1) } else { (-1, -1) };
        }
        let free = rows::count(cells) as i32;
        let largest = (node[TURN] * node[TURN]) as i32;
        let (least, most) = if largest <= 1 && rows::largest_side(cells, 2) <= 1 {
            // Only single cells are left, and the players take them in turn.
            (free % 2, free % 2)
        } else {
            // The mover can take the largest square, and the other player may be able to mirror.
            (2 * largest - free, if rows::pair_up(cells, self.width()) { 0 } else { free })
        };
        if node[WAIT] == 0 { (least, most) } else { (-most, -least) }
    }

    fn rewards_a_glance(&self) -> bool {
        self.sides() == Sides::UpTo
    }

    /// Larger squares come first, then board order.
    fn next_child(&self, node: &[u64], cursor: &mut Cursor, child: &mut Vec<u64>) -> Option<i32> {
        let (cells, turn) = (&node[ROWS..], node[TURN] as u32);
        let exact = self.sides() == Sides::Exact;
        let [shortfall, y, from] = cursor;
        let (x, y, side) = loop {
            let side = turn.checked_sub(*shortfall).filter(|&side| side > 0)?;
            if *y as usize >= cells.len() {
                if exact {
                    return None;
                }
                (*shortfall, *y) = (*shortfall + 1, 0);
                continue;
            }
            let corners = match (exact, turn) {
                (true, 1) => rows::one_of_each_kind(self.width(), self.height(), *y),
                (true, _) => cells[*y as usize],
                (false, _) => rows::corners(cells, *y, side),
            };
            let ahead = corners.unbounded_shr(*from);
            if ahead != 0 {
                *from += ahead.trailing_zeros() + 1;
                break (*from - 1, *y, side);
            }
            (*y, *from) = (*y + 1, 0);
        };
        child.extend_from_slice(node);
        child[WAIT] = game::next_wait(node, self.players());
        if exact {
            // The next square overlaps this one if its corner is within `side` above or to the left.
            let (top, left) = (y.saturating_sub(side), x.saturating_sub(side));
            rows::erode(&mut child[ROWS..]);
            rows::clear(&mut child[ROWS..], top, y + side - top, rows::span(left, x + side));
            child[TURN] += 1;
            trim(child);
            return Some(0);
        }
        rows::clear(&mut child[ROWS..], y, side, rows::span(x, x + side));
        // A turn beyond the largest free square allows no more than that square's side does.
        child[TURN] = u64::from(rows::largest_side(&child[ROWS..], turn + 1));
        let area = (side * side) as i32;
        Some(if node[WAIT] == 0 { area } else { -area })
    }
}

/// Moves a node's cells to the top left and drops the empty rows below, as place does not matter.
fn trim(node: &mut Vec<u64>) {
    let cells = &mut node[ROWS..];
    let left = cells.iter().fold(0, |all, row| all | row).trailing_zeros();
    let top = cells.iter().take_while(|&&row| row == 0).count();
    let height = cells[top..].iter().rposition(|&row| row != 0).map_or(0, |last| last + 1);
    (0..height).for_each(|y| cells[y] = cells[top + y] >> left);
    node.truncate(ROWS + height);
}
