//! Lava as the search sees it.
//!
//! After the turn and the wait, a node holds how far each rival is behind the best of them, in
//! the order of their turns after the hero's, and then the gaps' lengths, longest first.

use super::{Lease, Position, Search, bounds, crowd, endgame};
use crate::Player;
use crate::search::Budget;
use crate::search::game::{self, Code, Cursor, Game, Scale, TURN, WAIT};

const RIVALS: usize = 2;

impl Position {
    /// Starts an exact search within [`Budget::STANDARD`]. Where that is hopeless it does no work.
    pub fn search(&self) -> Search {
        self.search_within(if self.is_hopeless() { Budget::NOTHING } else { Budget::STANDARD })
    }

    /// Starts an exact search. A two-player endgame has its best moves at once, at any size.
    pub fn search_within(&self, budget: Budget) -> Search {
        let mut search = Search::new(Box::new(self.clone()), budget, decode);
        if let Some(lead) = endgame::lead(self) {
            let mut best = Vec::new();
            endgame::best_moves(self, |lease| best.push(encode(lease)));
            search.assume(lead, best);
        }
        search
    }

    /// Whether even the shortest game has far too many variations.
    fn is_hopeless(&self) -> bool {
        const MOST_BITS: u32 = 100;
        let bits_per_turn = u64::BITS - self.move_count().leading_zeros();
        let (mut free, mut turns) = (self.free(), 0);
        while free > 0 {
            free = free.saturating_sub(self.allowance() + turns * self.cells_per_km());
            turns += 1;
        }
        turns * bits_per_turn > MOST_BITS
    }
}

fn encode(lease: Lease) -> Code {
    u64::from(lease.from) << 32 | u64::from(lease.to)
}

fn decode(code: Code) -> Lease {
    Lease { from: (code >> 32) as u32, to: code as u32 }
}

impl Game for Position {
    fn player_count(&self) -> usize {
        self.players()
    }

    fn to_move(&self) -> Player {
        self.mover()
    }

    fn move_after(&self, previous: Code) -> Option<Code> {
        self.lease_after(decode(previous)).map(encode)
    }

    fn after(&self, code: Code) -> Box<dyn Game> {
        let mut next = self.clone();
        let played = next.play(decode(code));
        debug_assert!(played.is_ok());
        Box::new(next)
    }

    fn weight(&self) -> usize {
        100 + self.leases().len() + 10 * self.gaps().len()
    }

    fn scale(&self, hero: Player) -> Scale {
        let (lead, free) = (self.lead(hero), self.free() as i32);
        // Between two players each cell moves the lead by one, up or down.
        let step = if self.players() == 2 { 2 } else { 1 };
        Scale { least: lead - free, most: lead + free, step }
    }

    fn root(&self, hero: Player, node: &mut Vec<u64>) -> i32 {
        let (lead, totals) = (self.lead(hero), self.totals());
        let best_rival = totals[hero.index()] as i32 - lead;
        node.push(u64::from(self.turn()));
        node.push(game::wait(self, hero));
        for seat in 1..totals.len() {
            node.push((best_rival - totals[(hero.index() + seat) % totals.len()] as i32) as u64);
        }
        node.extend_from_slice(&endgame::lengths(self));
        lead
    }

    fn bounds(&self, node: &[u64]) -> (i32, i32) {
        let (behind, gaps) = node[RIVALS..].split_at(self.players() - 1);
        let Some(&longest) = gaps.first() else { return (0, 0) };
        let allowance = node[TURN] * u64::from(self.cells_per_km());
        if self.players() > 2 {
            return crowd::bounds(node[WAIT] as usize, behind, gaps, allowance);
        }
        let most = bounds::pairing(gaps);
        let km = u64::from(self.cells_per_km());
        let least = if longest <= allowance { most } else { bounds::greedy(gaps, allowance, km) };
        if node[WAIT] == 0 { (least, most) } else { (-most, -least) }
    }

    fn rewards_a_glance(&self) -> bool {
        self.players() == 2
    }

    /// Longer leases come first, then longer gaps, then places nearer the gap's end.
    fn next_child(&self, node: &[u64], cursor: &mut Cursor, child: &mut Vec<u64>) -> Option<i32> {
        let first_gap = RIVALS + self.players() - 1;
        let gaps = &node[first_gap..];
        let longest = gaps[0].min(node[TURN] * u64::from(self.cells_per_km()));
        let [shortfall, index, offset] = cursor;
        let (cells, rest) = loop {
            let cells = longest.checked_sub(u64::from(*shortfall)).filter(|&cells| cells > 0)?;
            match gaps.get(*index as usize).filter(|&&gap| gap >= cells) {
                Some(&gap) if 2 * u64::from(*offset) <= gap - cells => break (cells, gap - cells),
                Some(&gap) => (*index, *offset) = (gaps.partition_point(|&g| g >= gap) as u32, 0),
                None => (*shortfall, *index) = (*shortfall + 1, 0),
            }
        };
        child.extend_from_slice(node);
        child.remove(first_gap + *index as usize);
        for piece in [rest - u64::from(*offset), u64::from(*offset)] {
            if piece > 0 {
                let place = child[first_gap..].iter().take_while(|&&gap| gap > piece).count();
                child.insert(first_gap + place, piece);
            }
        }
        *offset += 1;
        // Once the allowance covers every gap, the turn no longer matters.
        child[TURN] = (node[TURN] + 1).min(child.get(first_gap).copied().unwrap_or(0));
        child[WAIT] = game::next_wait(node, self.players());
        if node[WAIT] == 0 {
            return Some(cells as i32);
        }
        let mover = first_gap - node[WAIT] as usize;
        let overtakes = cells.saturating_sub(node[mover]);
        child[RIVALS..first_gap].iter_mut().for_each(|behind| *behind += overtakes);
        child[mover] -= cells;
        Some(-(overtakes as i32))
    }
}
