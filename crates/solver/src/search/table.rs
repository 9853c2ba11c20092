//! What the search has proved so far.

/// Bounds on the value of nodes. Keys are stored whole, so no collision can give a wrong answer.
#[derive(Default)]
pub(super) struct Table {
    /// Open addressing, at most three quarters full. The length is 0 or a power of two.
    slots: Vec<Slot>,
    used: usize,
    /// The keys, one after another, in pages that never move. A long key has a page to itself.
    pages: Vec<Vec<u8>>,
    page_bytes: usize,
    /// The key of the node last looked for.
    key: Vec<u8>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u32,
    /// Where the key starts, as its page from 1 times `PAGE` plus its offset. 0 is a free slot.
    place: u32,
    least: i32,
    most: i32,
}

const PAGE: usize = 1 << 14;

impl Table {
    const FIRST_SLOTS: usize = 64;

    /// The bounds known for `node`.
    pub fn get(&mut self, node: &[u64]) -> Option<(i32, i32)> {
        let (index, _) = self.find(node);
        self.slots.get(index).filter(|slot| slot.place != 0).map(|slot| (slot.least, slot.most))
    }

    /// Records whether the value of `node` reaches `need`.
    pub fn record(&mut self, node: &[u64], need: i32, reached: bool) {
        if self.is_crowded() {
            self.grow();
        }
        let (index, hash) = self.find(node);
        if self.slots[index].place == 0 {
            self.slots[index] =
                Slot { hash, place: self.store_key(), least: i32::MIN, most: i32::MAX };
            self.used += 1;
        }
        let slot = &mut self.slots[index];
        if reached {
            slot.least = need;
        } else {
            slot.most = need - 1;
        }
    }

    /// The most bytes held at once, if one more node is recorded.
    ///
    /// Growing holds the new slots, the old, and the holes that all earlier slots have left.
    pub fn bytes(&self) -> usize {
        let copies = if self.is_crowded() { 4 } else { 1 };
        copies * self.slots.len() * size_of::<Slot>() + self.page_bytes
    }

    fn store_key(&mut self) -> u32 {
        if self.pages.last().is_none_or(|page| page.len() + self.key.len() > PAGE) {
            let size = self.key.len().max(PAGE);
            self.pages.push(Vec::with_capacity(size));
            self.page_bytes += size;
        }
        let number = self.pages.len();
        let page = &mut self.pages[number - 1];
        let place = number * PAGE + page.len();
        page.extend_from_slice(&self.key);
        place as u32
    }

    fn is_crowded(&self) -> bool {
        self.used >= self.slots.len() / 4 * 3
    }

    /// The slot that holds `node` or is free for it, and the node's hash.
    fn find(&mut self, node: &[u64]) -> (usize, u32) {
        self.key.clear();
        let mut hash = 0;
        // The length comes first, so that no key is the start of another.
        push_varint(&mut self.key, node.len() as u64);
        for &word in node {
            hash = mix(hash, word);
            push_varint(&mut self.key, word);
        }
        let hash = (hash >> 32) as u32;
        let mask = self.slots.len().wrapping_sub(1);
        let mut index = hash as usize & mask;
        while let Some(slot) = self.slots.get(index).filter(|slot| slot.place != 0) {
            let (page, offset) = (slot.place as usize / PAGE - 1, slot.place as usize % PAGE);
            if slot.hash == hash && self.pages[page][offset..].starts_with(&self.key) {
                break;
            }
            index = (index + 1) & mask;
        }
        (index, hash)
    }

    fn grow(&mut self) {
        let size = (2 * self.slots.len()).max(Self::FIRST_SLOTS);
        let old = std::mem::replace(&mut self.slots, vec![Slot::default(); size]);
        for slot in old.iter().filter(|slot| slot.place != 0) {
            let mut index = slot.hash as usize & (size - 1);
            while self.slots[index].place != 0 {
                index = (index + 1) & (size - 1);
            }
            self.slots[index] = *slot;
        }
    }
}

fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(29) ^ word).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// Seven bits a byte. The top bit is clear in the last byte only.
fn push_varint(bytes: &mut Vec<u8>, mut word: u64) {
    while word > 0x7F {
        bytes.push(word as u8 | 0x80);
        word >>= 7;
    }
    bytes.push(word as u8);
}
