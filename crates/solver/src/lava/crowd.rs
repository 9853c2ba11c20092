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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::SplitMix64;

    /// The final lead of the hero, whose total is the first, by trying every move.
    fn minimax(totals: &mut [i32], mover: usize, gaps: &[u64], allowance: u64) -> i32 {
        let mut leads = Vec::new();
        for (index, &gap) in gaps.iter().enumerate() {
            for cells in 1..=gap.min(allowance) {
                for left in 0..=(gap - cells) / 2 {
                    let pieces = [left, gap - cells - left];
                    let next = [&gaps[..index], &gaps[index + 1..], &pieces].concat();
                    totals[mover] += cells as i32;
                    leads.push(minimax(totals, (mover + 1) % totals.len(), &next, allowance + 1));
                    totals[mover] -= cells as i32;
                }
            }
        }
        let lead = if mover == 0 { leads.iter().max() } else { leads.iter().min() };
        lead.copied().unwrap_or(totals[0] - totals[1..].iter().max().unwrap())
    }

    #[test]
    fn the_bounds_hold_in_made_up_positions() {
        let mut random = SplitMix64::new(1);
        for _ in 0..3_000 {
            let players = 3 + random.below(4) as usize;
            let mut behind: Vec<_> = (1..players).map(|_| random.below(5)).collect();
            behind[random.below(players as u64 - 1) as usize] = 0;
            let mut gaps: Vec<_> = (0..=random.below(4)).map(|_| 1 + random.below(5)).collect();
            while gaps.iter().sum::<u64>() > 8 {
                gaps.pop();
            }
            gaps.sort_unstable_by(|a, b| b.cmp(a));
            let (wait, allowance) = (random.below(players as u64) as usize, 1 + random.below(5));

            let mut totals: Vec<_> = [0].iter().chain(&behind).map(|&by| -(by as i32)).collect();
            let lead = minimax(&mut totals, (players - wait) % players, &gaps, allowance);
            let (least, most) = bounds(wait, &behind, &gaps, allowance);
            assert!((least..=most).contains(&lead), "{wait} {behind:?} {gaps:?} {allowance}");
        }
    }
}
