//! What the search has proved so far.

/// Bounds on the value of nodes. Keys are stored whole, so no collision can give a wrong answer.
#[derive(Default)]
pub(super) struct Table {
    /// Open addressing, at most three quarters full. The length is 0 or a power of two.
    slots: Vec<Slot>,
    used: usize,
    /// The keys, one after another.
    keys: Vec<u8>,
    /// The key of the node last looked for.
    key: Vec<u8>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u32,
    /// Where the key ends in `keys`, or 0 if the slot is free.
    key_end: u32,
    least: i32,
    most: i32,
}

impl Table {
    const FIRST_SLOTS: usize = 64;

    /// The bounds known for `node`.
    pub fn get(&mut self, node: &[u64]) -> Option<(i32, i32)> {
        let (index, _) = self.find(node);
        self.slots.get(index).filter(|slot| slot.key_end != 0).map(|slot| (slot.least, slot.most))
    }

    /// Records whether the value of `node` reaches `need`.
    pub fn record(&mut self, node: &[u64], need: i32, reached: bool) {
        if self.is_crowded() {
            self.grow();
        }
        let (index, hash) = self.find(node);
        let slot = &mut self.slots[index];
        if slot.key_end == 0 {
            self.keys.extend_from_slice(&self.key);
            self.used += 1;
            *slot = Slot { hash, key_end: self.keys.len() as u32, least: i32::MIN, most: i32::MAX };
        }
        if reached {
            slot.least = need;
        } else {
            slot.most = need - 1;
        }
    }

    /// The most bytes held at once, if one more node is recorded.
    pub fn bytes(&self) -> usize {
        let copies = if self.is_crowded() { 3 } else { 1 };
        copies * self.slots.len() * size_of::<Slot>() + 2 * self.keys.len()
    }

    fn is_crowded(&self) -> bool {
        self.used >= self.slots.len() / 4 * 3
    }

    /// The slot that holds `node` or is free for it, and the node's hash.
    fn find(&mut self, node: &[u64]) -> (usize, u32) {
        self.key.clear();
        let mut hash = 0;
        // The length comes last, so that no key is the tail of another.
        for &word in node {
            hash = mix(hash, word);
            push_varint(&mut self.key, word);
        }
        push_varint(&mut self.key, node.len() as u64);
        let hash = (hash >> 32) as u32;
        let mask = self.slots.len().wrapping_sub(1);
        let mut index = hash as usize & mask;
        while let Some(slot) = self.slots.get(index).filter(|slot| slot.key_end != 0) {
            if slot.hash == hash && self.keys[..slot.key_end as usize].ends_with(&self.key) {
                break;
            }
            index = (index + 1) & mask;
        }
        (index, hash)
    }

    fn grow(&mut self) {
        let size = (2 * self.slots.len()).max(Self::FIRST_SLOTS);
        let old = std::mem::replace(&mut self.slots, vec![Slot::default(); size]);
        for slot in old.iter().filter(|slot| slot.key_end != 0) {
            let mut index = slot.hash as usize & (size - 1);
            while self.slots[index].key_end != 0 {
                index = (index + 1) & (size - 1);
            }
            self.slots[index] = *slot;
        }
    }
}

fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(29) ^ word).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// Seven bits a byte. The top bit is clear in the first byte only, so keys can be read backwards.
fn push_varint(bytes: &mut Vec<u8>, mut word: u64) {
    bytes.push(word as u8 & 0x7F);
    while word > 0x7F {
        word >>= 7;
        bytes.push(word as u8 | 0x80);
    }
}
