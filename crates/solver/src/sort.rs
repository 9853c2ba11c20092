//! A sort that adds little code for each type it sorts.

/// Sorts `items` by `key`, keeping equal items in their order, in O(n log n).
///
/// The standard sorts compile to kilobytes for each type, which the page's download cannot afford.
/// This one sorts indices, so all types share one copy of it. It allocates.
///
/// ```
/// let mut words = ["three", "one", "two"];
/// perfect_play_solver::sort_by_key(&mut words, |word| word.len());
/// assert_eq!(words, ["one", "two", "three"]);
/// ```
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let swaps = swaps_that_sort(items.len(), &|a, b| key(&items[a]) < key(&items[b]));
    for (place, &other) in swaps.iter().enumerate() {
        items.swap(place, other);
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps_that_sort(len: usize, less: &dyn Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut order = merge_sort(len, less);
    // Swaps move the items about: track where each stands, and which stands at each place.
    let mut place_of: Vec<usize> = (0..len).collect();
    let mut item_at = place_of.clone();
    for (place, wanted) in order.iter_mut().enumerate() {
        let (other, displaced) = (place_of[*wanted], item_at[place]);
        (place_of[displaced], item_at[other], *wanted) = (other, displaced, other);
    }
    order
}

fn merge_sort(len: usize, less: &dyn Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut order: Vec<usize> = (0..len).collect();
    let mut merged = order.clone();
    let mut width = 1;
    while width < len {
        for start in (0..len).step_by(2 * width) {
            let (middle, end) = (len.min(start + width), len.min(start + 2 * width));
            let (mut left, mut right) = (start, middle);
            for slot in &mut merged[start..end] {
                let from_right = left == middle || (right < end && less(order[right], order[left]));
                let next = if from_right { &mut right } else { &mut left };
                *slot = order[*next];
                *next += 1;
            }
        }
        std::mem::swap(&mut order, &mut merged);
        width *= 2;
    }
    order
}

#[cfg(test)]
mod tests {
    use crate::SplitMix64;

    #[test]
    fn agrees_with_the_standard_stable_sort() {
        let mut random = SplitMix64::new(1);
        for len in 0..200 {
            let mut ours: Vec<_> = (0..len).map(|place| (random.below(20), place)).collect();
            let mut theirs = ours.clone();
            super::sort_by_key(&mut ours, |item| item.0);
            theirs.sort_by_key(|item| item.0);
            assert_eq!(ours, theirs);
        }
    }
}
