//! Small test cases, for finding the smallest one on which a program fails.
//!
//! A case is a list of numbers. Of two, the smaller has fewer numbers; then only positive ones,
//! which are easier to think about; then the smaller sum of sizes. To shrink a failing case, take
//! the first of [`smaller`] that fails too, and repeat until none does.

use std::ops::RangeInclusive;

/// The longest case whose numbers are shrunk one by one.
const SHORT: usize = 16;

/// Every case of up to four numbers from -1 to 3 that are `allowed`, smallest first.
pub fn tiny(allowed: &RangeInclusive<i64>) -> Vec<Vec<i64>> {
    let values: Vec<i64> = (-1..=3).filter(|value| allowed.contains(value)).collect();
    let (mut all, mut latest) = (Vec::new(), vec![Vec::new()]);
    for _ in 0..4 {
        let longer =
            |case: &Vec<i64>| Vec::from_iter(values.iter().map(|&v| [case, &[v][..]].concat()));
        latest = latest.iter().flat_map(longer).collect();
        all.extend(latest.iter().cloned());
    }
    in_order(all)
}

/// Cases that are like `case` but smaller, smallest first. None is empty.
pub fn smaller(case: &[i64], allowed: &RangeInclusive<i64>) -> Vec<Vec<i64>> {
    let mut all = Vec::new();
    for cut in halvings(case.len() as i64).map(|cut| cut as usize) {
        all.extend([case[cut..].to_vec(), case[..case.len() - cut].to_vec()]);
    }
    // A sum that is too large needs no more than one number.
    let sum = i64::try_from(size(case).2).unwrap_or(i64::MAX);
    all.push(vec![sum.min(*allowed.end())]);
    let changes: [fn(i64) -> i64; 3] = [|_| 1, |value| value - value / 2, i64::abs];
    all.extend(changes.map(|change| case.iter().copied().map(change).collect()));
    for (at, &value) in case.iter().enumerate().filter(|_| case.len() <= SHORT) {
        let with = |middle: &[i64], from: usize| [&case[..at], middle, &case[from..]].concat();
        all.push(with(&[], at + 1));
        // Without two neighbours, the same player still moves last.
        all.extend((at + 2 <= case.len()).then(|| with(&[], at + 2)));
        let nearer = halvings(value).map(|step| value - step);
        all.extend(nearer.chain([1, value.abs()]).map(|value| with(&[value], at + 1)));
    }
    let is_allowed = |other: &[i64]| other.iter().all(|value| allowed.contains(value));
    all.retain(|other| !other.is_empty() && is_allowed(other) && is_smaller(other, case));
    in_order(all)
}

/// Whether `one` comes before `other`.
pub fn is_smaller(one: &[i64], other: &[i64]) -> bool {
    (size(one), one) < (size(other), other)
}

fn size(case: &[i64]) -> (usize, bool, u128) {
    let sum = case.iter().map(|value| u128::from(value.unsigned_abs())).sum();
    (case.len(), case.iter().any(|&value| value <= 0), sum)
}

fn in_order(mut cases: Vec<Vec<i64>>) -> Vec<Vec<i64>> {
    cases.sort_by(|one, other| (size(one), one).cmp(&(size(other), other)));
    cases.dedup();
    cases
}

/// `number`, its half, its quarter and so on, down to 1 or -1.
fn halvings(number: i64) -> impl Iterator<Item = i64> {
    std::iter::successors(Some(number), |step| Some(step / 2)).take_while(|&step| step != 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shrunk(mut case: Vec<i64>, fails: impl Fn(&[i64]) -> bool) -> Vec<i64> {
        while let Some(next) = smaller(&case, &(-9999..=9999)).into_iter().find(|c| fails(c)) {
            case = next;
        }
        case
    }

    #[test]
    fn shrinking_ends_at_the_edge_of_the_fault() {
        assert_eq!(shrunk(vec![7, -900, 4000, 12], |case| case.iter().any(|&v| v > 1000)), [1001]);
        assert_eq!(shrunk(vec![7, -900, 4000], |case| case.iter().any(|&v| v < 0)), [-1]);
        assert_eq!(shrunk(vec![900, 800, 700], |case| case.iter().sum::<i64>() > 2000), [2001]);
        assert_eq!(shrunk((1..=2500).collect(), |case| case.len() > 100), [1; 101]);
    }

    #[test]
    fn tiny_cases_are_all_there_and_keep_to_their_range() {
        assert_eq!(tiny(&(1..=1000)).len(), 3 + 9 + 27 + 81);
        assert_eq!(tiny(&(-5..=5))[..5], [[1], [2], [3], [0], [-1]]);
    }
}
