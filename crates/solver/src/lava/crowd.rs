//! Bounds for three or more players.

/// The least and the most that the hero can add to their lead, given at least one gap.
///
/// `behind` holds how far each rival trails the best of them, and `gaps` is sorted, longest first.
pub(super) fn bounds(wait: usize, behind: &[u64], gaps: &[u64], allowance: u64) -> (i32, i32) {
    let free = gaps.iter().sum::<u64>() as i32;
    let first = gaps[0].min(allowance) as i32;
    let closest = behind.iter().fold(u64::MAX, |closest, &cells| closest.min(cells)) as i32;
    if wait == 0 {
        // The hero takes all they may now; at worst one rival gets the rest.
        (first - (free - first - closest).max(0), free)
    } else {
        // The mover takes all they may now; at best the hero gets the rest.
        let overtakes = (first - behind[behind.len() - wait] as i32).max(0);
        (-free, free - first - overtakes)
    }
}
