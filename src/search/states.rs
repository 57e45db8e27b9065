//! This module is a hash table that numbers state keys from 0, in the order they are first seen.
//!
//! The keys are stored by number. The table itself uses linear probing, with one `u32` per slot.
//! The low bits of a key's hash choose the slot, so they need not be stored, and the state's number
//! takes their place. The high bits are kept, and rule out most other keys without reading them.
//! With 256 slots:
//!
//! ```text
//! hash of state 5    0xABCD_EF12    probing starts at slot 0x12
//! stored in a slot   0xABCD_EF05
//! ```

use std::hint::black_box;

use super::Budget;
use crate::error::Result;
use crate::memory::{reserve, try_vec};
use crate::pages::Pages;

/// `KEY_STEP` is the number of 16-bit words that are hashed or compared at once, as one `u64`. A
/// key's length must be a multiple of it.
pub(crate) const KEY_STEP: usize = 4;
/// `MAX_NOTES` is the most words of notes (see [`States`]) that a state may have.
const MAX_NOTES: usize = 16;
/// `EMPTY` marks a free slot. A used slot is never all ones, because there are fewer states than
/// slots.
const EMPTY: u32 = u32::MAX;
/// A new table has this many slots. It must be a power of two, and is small so that a short search
/// starts quickly.
const INITIAL_SLOTS: usize = 1 << 8;
/// The hash multiplies by 2^64 divided by the golden ratio, which spreads similar keys apart.
const HASH_MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
/// A growing table is cleared in parts of this size (1 MiB), and the search can be cancelled
/// between them.
const SLOTS_CLEARED_AT_ONCE: usize = 1 << 18;

// These rough weights convert the table's operations into units of a budget's work.
const WORK_PER_LOOKUP: usize = 4;
const WORK_PER_REINSERTION: usize = 2;
const SLOTS_CLEARED_PER_WORK: usize = 16;

/// `States` maps each key to its number, and each number to its key and its *notes*: a few extra
/// words that the caller may use as it likes.
pub(crate) struct States {
    /// A row for each state: its key and then its notes, which start as zero.
    rows: Pages<u16>,
    key_len: usize,
    notes_len: usize,
    /// The hash table. Its size is a power of two, and it is kept at most half full.
    slots: Vec<u32>,
    /// The most states that may be stored.
    limit: usize,
}

/// Iterates over a key as 64-bit chunks of [`KEY_STEP`] words.
#[inline(always)]
fn chunks_of(key: &[u16]) -> impl Iterator<Item = u64> {
    let chunks = key.as_chunks::<KEY_STEP>().0.iter();
    chunks.map(|words| words.iter().rfold(0, |chunk, &word| chunk << 16 | u64::from(word)))
}

impl States {
    /// Returns an empty table for up to `limit` states. Both lengths are in 16-bit words.
    pub(crate) fn new(key_len: usize, notes_len: usize, limit: usize) -> Result<Self> {
        let (rows, slots) = (Pages::new(key_len + notes_len), try_vec(EMPTY, INITIAL_SLOTS)?);
        Ok(Self { rows, key_len, notes_len, slots, limit })
    }

    /// Returns the memory that the rows and the slots take.
    pub(crate) fn bytes(&self) -> usize {
        self.rows.bytes() + size_of_val(&self.slots[..])
    }

    #[inline(always)]
    pub(crate) fn key(&self, number: u32) -> &[u16] {
        &self.rows.row(number)[..self.key_len]
    }

    #[inline(always)]
    pub(crate) fn notes(&self, number: u32) -> &[u16] {
        &self.rows.row(number)[self.key_len..]
    }

    #[inline(always)]
    pub(crate) fn notes_mut(&mut self, number: u32) -> &mut [u16] {
        &mut self.rows.row_mut(number)[self.key_len..]
    }

    #[inline(always)]
    pub(crate) fn hash(key: &[u16]) -> u32 {
        let mix = |hash: u64| (hash ^ hash >> 32).wrapping_mul(HASH_MULTIPLIER);
        (mix(chunks_of(key).fold(0, |hash, chunk| mix(hash ^ chunk))) >> 32) as u32
    }

    /// Loads into the processor's cache the slots and rows that looking up `hashes` will read. The
    /// cache misses then overlap, whereas lookups one after another would wait for each in turn.
    #[inline(always)]
    pub(crate) fn prefetch(&self, hashes: &[u32]) {
        self.prefetch_slots(hashes);
        let (mask, last) = (self.slots.len() as u32 - 1, self.rows.len() as u32 - 1);
        self.prefetch_rows(
            hashes.iter().map(|hash| last.min(self.slots[(hash & mask) as usize] & mask)),
        );
    }

    /// Loads only the slots for these hashes. Looking up a new key seldom needs to read a row.
    #[inline(always)]
    pub(crate) fn prefetch_slots(&self, hashes: &[u32]) {
        let mask = self.slots.len() as u32 - 1;
        black_box(hashes.iter().fold(0, |any, hash| any | self.slots[(hash & mask) as usize]));
    }

    /// Loads only the rows of the states with these `numbers`.
    #[inline(always)]
    pub(crate) fn prefetch_rows(&self, numbers: impl Iterator<Item = u32>) {
        let rows = numbers.map(|number| self.rows.row(number));
        black_box(rows.fold(0, |any, row| any | row[0] | row[row.len() - 1]));
    }

    /// Returns the number of `key`. A new key is stored and gets the next number, unless the table
    /// is at its limit, which is an error.
    pub(super) fn number(&mut self, key: &[u16], budget: &mut Budget) -> Result<usize> {
        budget.spend(WORK_PER_LOOKUP)?;
        Ok(self.number_by_hash(key, Self::hash(key), budget)? as usize)
    }

    /// Does the same as [`Self::number`] for a key whose hash is known, and leaves it to the caller
    /// to charge the budget for the lookup.
    #[inline(always)]
    pub(crate) fn number_by_hash(
        &mut self,
        key: &[u16],
        hash: u32,
        budget: &mut Budget,
    ) -> Result<u32> {
        let mask = self.slots.len() as u32 - 1;
        let mut slot = hash & mask;
        while let stored = self.slots[slot as usize]
            && stored != EMPTY
        {
            // The first test is true if the high bits of the two hashes match.
            if stored ^ hash <= mask
                && chunks_of(key).zip(chunks_of(self.rows.row(stored & mask))).all(|(a, b)| a == b)
            {
                return Ok(stored & mask);
            }
            slot = (slot + 1) & mask;
        }
        if self.rows.len() == self.limit {
            return Err(budget.too_many_states(self.limit));
        }
        let number = self.rows.push(&[key, &[0; MAX_NOTES][..self.notes_len]])?;
        self.slots[slot as usize] = hash & !mask | number;
        if 2 * self.rows.len() > self.slots.len() {
            self.grow(budget)?;
        }
        Ok(number)
    }

    /// Doubles the table and reinserts every state. It charges the budget as it goes, so that a
    /// search can be cancelled part of the way through.
    #[cold]
    #[inline(never)]
    fn grow(&mut self, budget: &mut Budget) -> Result<()> {
        let size = 2 * self.slots.len();
        // Free the old table first, to lower peak memory. The rows are enough to rebuild it.
        self.slots = Vec::new();
        reserve(&mut self.slots, size)?;
        while self.slots.len() < size {
            let part = size.min(SLOTS_CLEARED_AT_ONCE);
            self.slots.resize(self.slots.len() + part, EMPTY);
            budget.spend(part / SLOTS_CLEARED_PER_WORK)?;
        }
        let mask = size as u32 - 1;
        for number in 0..self.rows.len() as u32 {
            let hash = Self::hash(self.key(number));
            let mut slot = hash & mask;
            while self.slots[slot as usize] != EMPTY {
                slot = (slot + 1) & mask;
            }
            self.slots[slot as usize] = hash & !mask | number;
            budget.spend(WORK_PER_REINSERTION)?;
        }
        Ok(())
    }
}
