//! The comparison of the four methods.

use crate::games::coins::rules::Coins;
use crate::games::coins::steps::{Method, work};
use crate::{Sentence, number};
use perfect_play_solver::coins::{Count, Trace};
use perfect_play_text::{sentence, t};

/// The variant of a message for `method`.
fn variant(method: Method) -> &'static str {
    ["tree", "memo", "table", "shortcut"][method as usize]
}

/// A method's name, what its work is counted in, and how that grows.
pub fn method(method: Method) -> [String; 3] {
    let method = variant(method);
    [t!("coins-method", method), t!("coins-method-unit", method), t!("coins-method-growth", method)]
}

pub fn amount(count: Count) -> String {
    match count {
        Count::Exact(steps) => number::count(steps),
        Count::About { leading, exponent } => {
            // `distance` writes thousandths as a decimal, and `leading` is in hundredths.
            let leading = number::distance(10 * leading as i64);
            t!("coins-work-about", leading, exponent = exponent.to_string())
        }
    }
}

pub fn heading(count: usize) -> String {
    t!("coins-work-heading", count)
}

pub fn columns() -> Vec<String> {
    vec![t!("coins-column-method"), t!("coins-column-work"), t!("coins-column-unit")]
}

pub fn comparison(coins: &Coins) -> Sentence {
    let [plain, memo, table, shortcut] = work(coins).map(amount);
    sentence!("coins-comparison", plain, memo, table, shortcut)
}

pub fn too_long(method: Method, count: usize) -> Sentence {
    let most = if method == Method::Memo { Trace::MOST_MEMOISED } else { Trace::MOST_PLAIN };
    sentence!("coins-too-long", method = variant(method), most, count)
}

pub fn show_table() -> String {
    t!("coins-show-table")
}
