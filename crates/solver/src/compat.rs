//! Released items that have no use left.

/// Sorts `items` by `key`, keeping equal items in their order.
#[deprecated = "use the slice's own `sort_by_key`"]
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    items.sort_by_key(key);
}
