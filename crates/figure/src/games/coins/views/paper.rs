//! What a worksheet leaves out, to be said before printing.

use crate::Sentence;
use crate::games::coins::draw::paper::{row_fits, table_fits, tree_fits};
use crate::games::coins::rules::Coins;
use crate::games::coins::words::paper as words;

pub fn row_warning(coins: &Coins) -> Option<Sentence> {
    (!row_fits(coins)).then(|| words::row_left_out(coins))
}

pub fn table_warning(coins: &Coins) -> Option<Sentence> {
    let is_left_out = !coins.now.is_over() && !table_fits(coins);
    row_warning(coins).or_else(|| is_left_out.then(|| words::table_left_out(coins)))
}

pub fn tree_warning(coins: &Coins) -> Option<Sentence> {
    (!tree_fits(coins)).then(|| words::tree_left_out(coins))
}
