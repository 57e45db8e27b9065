//! Sorting for lists of pieces, which are short and often nearly in order.

/// Sorts by insertion, and keeps equal items in their order. The usual sort is slower on a few
/// items, and is some kilobytes to download for each type that it sorts.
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
