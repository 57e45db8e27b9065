//! This module has helpers for bit sets, which the searches use to mark the states that they have
//! visited. A set is a slice of `u32`, and the number `n` is bit `n % 32` of word `n / 32`.

use crate::error::Result;
use crate::memory::try_vec;

/// Returns an empty set with room for the numbers below `end`.
pub(crate) fn empty(end: usize) -> Result<Vec<u32>> {
    try_vec(0, end.div_ceil(32))
}

#[inline(always)]
pub(crate) fn has(set: &[u32], number: usize) -> bool {
    set[number / 32] >> (number % 32) & 1 == 1
}

/// Adds a number to the set. Returns 1 if it was new, and 0 if it was already there.
///
/// The result is an integer so that a search can add it to a counter. A branch on it would be slow,
/// because the processor cannot predict whether a number is new.
#[inline(always)]
pub(crate) fn add(set: &mut [u32], number: usize) -> usize {
    let word = &mut set[number / 32];
    let is_new = !*word >> (number % 32) & 1;
    *word |= 1 << (number % 32);
    is_new as usize
}

/// Returns the indices of the bits that are set in `word`, lowest first.
#[inline(always)]
pub(crate) fn ones(mut word: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}
