// Burning Coins by interval DP, shortest runs first: O(n^2) time and memory.
// Reads a count of cases, then for each n and n coins. Prints the first player's total.

use std::cmp::{max, min};
use std::io;

/// `f[s][e]` is the most that the player to move can be sure of from coins s to e.
fn best_total(v: &[i64]) -> i64 {
    let n = v.len();
    let mut f = vec![vec![0; n]; n];
    // @begin
    for len in 1..=n {
        for s in 0..=n - len {
            let e = s + len - 1;
            if len <= 2 {
                f[s][e] = max(v[s], v[e]); // @base
                continue;
            }
            let mid = f[s + 1][e - 1];
            let left = v[s] + min(mid, f[s + 2][e]);
            let right = v[e] + min(f[s][e - 2], mid);
            f[s][e] = max(left, right); // @best
        }
    }
    // @end
    f[0][n - 1]
}

fn main() {
    let input = io::read_to_string(io::stdin()).expect("the input is text");
    let mut words = input.split_whitespace();
    let mut next = || words.next().and_then(|word| word.parse::<i64>().ok()).expect("a number");
    for _ in 0..next() {
        let v: Vec<i64> = (0..next()).map(|_| next()).collect();
        println!("{}", if v.is_empty() { 0 } else { best_total(&v) });
    }
}
