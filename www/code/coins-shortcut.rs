// Burning Coins by Tomasz Idziaszek's method: O(n) time and memory.
// Reads a count of cases, then for each n and n coins. Prints the first player's total.

use std::io;

/// A peak and its two neighbours count as one coin. With no peak left, greedy is perfect.
fn best_total(v: &[i64]) -> i64 {
    // @begin
    let mut row = Vec::new();
    for mut z in v.iter().copied() {
        while let [.., x, y] = row[..] {
            if x > y || z > y {
                break;
            }
            z = x - y + z; // @fuse
            row.truncate(row.len() - 2);
        }
        row.push(z);
    }
    let (mut lead, mut sign) = (0, 1); // @valley
    let mut rest = &row[..];
    while let ([first, ..], [.., last]) = (rest, rest) {
        if first >= last {
            lead += sign * first; // @left
            rest = &rest[1..];
        } else {
            lead += sign * last; // @right
            rest = &rest[..rest.len() - 1];
        }
        sign = -sign;
    }
    (v.iter().sum::<i64>() + lead) / 2 // @total
    // @end
}

fn main() {
    let input = io::read_to_string(io::stdin()).expect("the input is text");
    let mut words = input.split_whitespace();
    let mut next = || words.next().and_then(|word| word.parse::<i64>().ok()).expect("a number");
    for _ in 0..next() {
        let v: Vec<i64> = (0..next()).map(|_| next()).collect();
        println!("{}", best_total(&v));
    }
}
