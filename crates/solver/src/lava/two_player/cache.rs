//! A table of proved bounds that grows up to a limit, and then forgets what was cheapest to find.

/// A key in the low 104 bits, then a byte each for the least value, the most, and the effort.
type Entry = u128;

const KEY_BITS: u32 = 104;
const KEY: Entry = (1 << KEY_BITS) - 1;

/// One cache line. Free entries are 0.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

pub(super) struct Cache {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    used: usize,
}

impl Cache {
    const GROWTH: usize = 4;

    /// A cache that never holds more than `bytes`, even while it grows.
    pub fn new(bytes: usize) -> Self {
        let most_buckets = (bytes / size_of::<Bucket>() / (Self::GROWTH + 1) * Self::GROWTH).max(1);
        let mut first = most_buckets;
        while first > 1024 {
            first /= Self::GROWTH;
        }
        Self { buckets: vec![Bucket::default(); first], most_buckets, used: 0 }
    }

    /// Whether the value is known to reach `need`, or known not to. A key is not 0.
    pub fn get(&self, key: u128, need: i8) -> Option<bool> {
        let entry = self.buckets[self.index(key)].0.iter().find(|&&entry| entry & KEY == key)?;
        let [.., least, most, _] = entry.to_le_bytes();
        (least as i8 >= need || (most as i8) < need).then_some(least as i8 >= need)
    }

    /// Records an answer that took `nodes` to find. `need` is above `i8::MIN`.
    pub fn record(&mut self, key: u128, need: i8, reached: bool, nodes: u64) {
        if self.used > 2 * self.buckets.len() {
            self.grow();
        }
        let entry = self.entry(key);
        let mut bytes = entry.to_le_bytes();
        let [.., least, most, effort] = &mut bytes;
        if reached {
            *least = need as u8;
        } else {
            *most = (need - 1) as u8;
        }
        *effort = (*effort).max(nodes.max(1).ilog2() as u8);
        *entry = Entry::from_le_bytes(bytes);
    }

    /// The entry of `key`, made in the place of the cheapest if there is none.
    fn entry(&mut self, key: u128) -> &mut Entry {
        let index = self.index(key);
        let entries = &mut self.buckets[index].0;
        if let Some(place) = entries.iter().position(|&entry| entry & KEY == key) {
            return &mut entries[place];
        }
        // The effort is the top byte, so the least entry is a free one or else the cheapest.
        let place = (0..entries.len()).min_by_key(|&place| entries[place]).unwrap_or(0);
        self.used += usize::from(entries[place] == 0);
        let unbounded = u16::from_le_bytes([i8::MIN as u8, i8::MAX as u8]);
        entries[place] = key | Entry::from(unbounded) << KEY_BITS;
        &mut entries[place]
    }

    fn index(&self, key: u128) -> usize {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let hash = (key as u64 ^ ((key >> 64) as u64).wrapping_mul(ODD)).wrapping_mul(ODD);
        let hash = (hash ^ hash >> 32).wrapping_mul(ODD);
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }

    fn grow(&mut self) {
        let size = self.buckets.len() * Self::GROWTH;
        if size > self.most_buckets {
            return;
        }
        let old = std::mem::replace(&mut self.buckets, vec![Bucket::default(); size]);
        self.used = 0;
        for entry in old.into_iter().flat_map(|bucket| bucket.0).filter(|&entry| entry != 0) {
            *self.entry(entry & KEY) = entry;
        }
    }
}
