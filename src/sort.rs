//! This module sorts lists of pieces, which are short and often nearly in order.

/// Sorts `items` with a stable insertion sort. The standard library's sort is slower on a few
/// items, and adds some kilobytes to the binary for each type that it sorts.
#[inline(always)]
pub(crate) fn sort_few<T: Copy>(items: &mut [T], is_before: impl Fn(T, T) -> bool) {
    for mut place in 1..items.len() {
        let item = items[place];
        while place > 0 && is_before(item, items[place - 1]) {
            items[place] = items[place - 1];
            place -= 1;
        }
        items[place] = item;
    }
}
