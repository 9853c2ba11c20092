// Burning Coins by plain recursion: O(2^n) time, so only for short rows.
// Reads a count of cases, then for each n and n coins. Prints the first player's total.

use std::cmp::{max, min};
use std::io;

/// f(s, e) is the most that the player to move can be sure of from coins s to e.
// @begin
fn f(v: &[i64], s: usize, e: usize) -> i64 { // @call
    if e - s < 2 {
        return max(v[s], v[e]); // @base
    }
    let f = |s, e| f(v, s, e);
    let left = v[s] + min(f(s + 2, e), f(s + 1, e - 1)); // @left
    let right = v[e] + min(f(s + 1, e - 1), f(s, e - 2)); // @right
    max(left, right) // @best
}
// @end

fn main() {
    let input = io::read_to_string(io::stdin()).expect("the input is text");
    let mut words = input.split_whitespace();
    let mut next = || words.next().and_then(|word| word.parse::<i64>().ok()).expect("a number");
    for _ in 0..next() {
        let v: Vec<i64> = (0..next()).map(|_| next()).collect();
        println!("{}", if v.is_empty() { 0 } else { f(&v, 0, v.len() - 1) });
    }
}
