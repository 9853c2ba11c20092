//! Bounds for three or more players.

/// The least and the most that the hero can add to their lead, given at least one gap.
///
/// `behind` holds how far each rival trails the best of them, and its last `wait` move before the
/// hero. `gaps` is sorted, longest first.
pub(super) fn bounds(wait: usize, behind: &[u64], gaps: &[u64], allowance: u64) -> (i32, i32) {
    let free = gaps.iter().sum::<u64>() as i32;
    let first = gaps[0].min(allowance) as i32;
    let (later, sooner) = behind.split_at(behind.len() - wait);
    let (least, most) = match sooner.first() {
        // The hero takes all they may now; at worst the best rival gets the rest.
        None => (2 * first - free, free),
        // The mover takes all they may now; at best the hero gets the rest.
        Some(&mover) => (-free, free - first - (first - mover as i32).max(0)),
    };
    if gaps[0] > allowance {
        return (least, most);
    }
    // The allowance covers every gap, so whoever always takes the longest gap whole takes at
    // least as much as anyone does later. Hence a hero who does so matches each rival's lease from
    // the hero's next turn on, and a rival who does so matches each of the hero's from theirs on.
    let nth = |index| gaps.get(index).map_or(0, |&gap| gap as i32);
    let closest = |rivals: &[u64]| rivals.iter().fold(free, |least, &by| least.min(by as i32));
    let mut most = most.min(nth(wait) + closest(later));
    if wait == 0 {
        return (first - nth(1), most);
    }
    for (index, &by) in sooner.iter().enumerate() {
        // If all rivals do so, this one gets gap `index` and the hero at most gap `wait`.
        most = most.min(by as i32 - nth(index) + nth(wait));
    }
    ((closest(sooner) - first).min(0), most)
}
