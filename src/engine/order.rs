//! Sorting, for the page's core.

use std::collections::BinaryHeap;

/// From the least. Each use of a slice's own sort would add some kilobytes to the first download.
pub fn sorted<Item: Ord>(items: impl IntoIterator<Item = Item>) -> Vec<Item> {
    BinaryHeap::from_iter(items).into_sorted_vec()
}
