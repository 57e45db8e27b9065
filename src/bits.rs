//! A set of small numbers, as a bit for each.

use crate::error::Result;
use crate::memory::try_vec;

/// An empty set for the numbers below `end`.
pub(crate) fn empty(end: usize) -> Result<Vec<u32>> {
    try_vec(0, end.div_ceil(32))
}

#[inline(always)]
pub(crate) fn has(set: &[u32], number: usize) -> bool {
    set[number / 32] >> (number % 32) & 1 == 1
}

/// Adds a number, and gives 1 if it was new. Whether it is, is a coin toss that a processor cannot
/// predict, so a search can count with this and not branch on it.
#[inline(always)]
pub(crate) fn add(set: &mut [u32], number: usize) -> usize {
    let word = &mut set[number / 32];
    let is_new = !*word >> (number % 32) & 1;
    *word |= 1 << (number % 32);
    is_new as usize
}

/// The places of the bits that are set in `word`, lowest first.
#[inline(always)]
pub(crate) fn ones(mut word: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}
