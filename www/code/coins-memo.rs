// Burning Coins by recursion with a memo: O(n^2) time and memory.
// Reads a count of cases, then for each n and n coins. Prints the first player's total.

use std::cmp::{max, min};
use std::io;

/// `None` means "not known yet", since 0 and -1 are values like any other.
type Memo = Vec<Vec<Option<i64>>>;

/// f(s, e) is the most that the player to move can be sure of from coins s to e.
// @begin
fn f(v: &[i64], memo: &mut Memo, s: usize, e: usize) -> i64 {
    if e - s < 2 {
        return max(v[s], v[e]); // @base
    }
    if let Some(known) = memo[s][e] {
        return known; // @hit
    }
    let mut f = |s, e| f(v, memo, s, e);
    let left = v[s] + min(f(s + 2, e), f(s + 1, e - 1)); // @call
    let right = v[e] + min(f(s + 1, e - 1), f(s, e - 2));
    *memo[s][e].insert(max(left, right)) // @best
}
// @end

fn main() {
    let input = io::read_to_string(io::stdin()).expect("the input is text");
    let mut words = input.split_whitespace();
    let mut next = || words.next().and_then(|word| word.parse::<i64>().ok()).expect("a number");
    for _ in 0..next() {
        let v: Vec<i64> = (0..next()).map(|_| next()).collect();
        let mut memo = vec![vec![None; v.len()]; v.len()];
        println!("{}", if v.is_empty() { 0 } else { f(&v, &mut memo, 0, v.len() - 1) });
    }
}
