// Nim by Charles Bouton's rule: leave piles whose XOR is 0. O(n) time.
// Reads a count of cases, then for each n and n piles. Prints who wins: first or second.
// The winning move goes to standard error, which a judge does not read.

use std::io;

/// The pile to take from, and how many coins to take.
// @begin
fn winning_move(piles: &[u64]) -> Option<(usize, u64)> {
    let mut nim_sum = 0;
    for pile in piles { // @split
        nim_sum ^= pile; // @pair
    }
    if nim_sum == 0 { // @verdict
        return None; // @lost
    }
    piles.iter().enumerate().find_map(|(i, &pile)| {
        let keep = pile ^ nim_sum; // @keep
        let can_reach = keep < pile; // @pick
        can_reach.then(|| (i, pile - keep)) // @take
    })
}
// @end

fn main() {
    let input = io::read_to_string(io::stdin()).expect("the input is text");
    let mut words = input.split_whitespace();
    let mut next = || words.next().and_then(|word| word.parse::<u64>().ok()).expect("a number");
    for _ in 0..next() {
        let piles: Vec<u64> = (0..next()).map(|_| next()).collect();
        match winning_move(&piles) {
            Some((pile, take)) => {
                println!("first");
                eprintln!("take {take} from pile {pile}");
            }
            None => println!("second"),
        }
    }
}
