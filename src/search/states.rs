//! Numbers the keys of states in the order that they are met.

use std::hint::black_box;

use super::Budget;
use crate::error::Result;
use crate::memory::{reserve, try_vec};
use crate::pages::Pages;

/// Keys are hashed and compared this many words at a time, so their length is a multiple of it.
pub(crate) const KEY_STEP: usize = 4;
/// The most words of notes that a state may have.
const MAX_NOTES: usize = 16;
/// A slot that holds a state is never all ones, since there are fewer states than slots.
const EMPTY: u32 = u32::MAX;

pub(crate) struct States {
    /// Each state's key, and then its notes, which are the caller's to use and start as zero.
    rows: Pages<u16>,
    key_len: usize,
    notes_len: usize,
    /// Open addressing. The low bits of a hash choose the slot, so there they give way to the
    /// state's number. The high bits stay, and tell most other states apart at a glance.
    slots: Vec<u32>,
    limit: usize,
}

#[inline(always)]
fn steps(key: &[u16]) -> impl Iterator<Item = u64> {
    let steps = key.as_chunks::<KEY_STEP>().0.iter();
    steps.map(|words| words.iter().rfold(0, |step, &word| step << 16 | u64::from(word)))
}

impl States {
    pub(crate) fn new(key_len: usize, notes_len: usize, limit: usize) -> Result<Self> {
        let (rows, slots) = (Pages::new(key_len + notes_len), try_vec(EMPTY, 1 << 8)?);
        Ok(Self { rows, key_len, notes_len, slots, limit })
    }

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
        let mix = |hash: u64| (hash ^ hash >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mix(steps(key).fold(0, |hash, step| mix(hash ^ step))) >> 32) as u32
    }

    /// Loads into the processor's cache the slots and rows that looking up these hashes will read.
    /// These loads overlap, where those of one lookup after another would wait in turn.
    #[inline(always)]
    pub(crate) fn prefetch(&self, hashes: &[u32]) {
        self.prefetch_slots(hashes);
        let (mask, last) = (self.slots.len() as u32 - 1, self.rows.len() as u32 - 1);
        self.prefetch_rows(
            hashes.iter().map(|hash| last.min(self.slots[(hash & mask) as usize] & mask)),
        );
    }

    /// Loads only the slots for these hashes, which is all that looking up a new key reads.
    #[inline(always)]
    pub(crate) fn prefetch_slots(&self, hashes: &[u32]) {
        let mask = self.slots.len() as u32 - 1;
        black_box(hashes.iter().fold(0, |any, hash| any | self.slots[(hash & mask) as usize]));
    }

    /// Loads only the rows, for states whose numbers are known.
    #[inline(always)]
    pub(crate) fn prefetch_rows(&self, numbers: impl Iterator<Item = u32>) {
        let rows = numbers.map(|number| self.rows.row(number));
        black_box(rows.fold(0, |any, row| any | row[0] | row[row.len() - 1]));
    }

    /// The number of `key`, which is the next one if the key is new.
    pub(super) fn number(&mut self, key: &[u16], budget: &mut Budget) -> Result<usize> {
        budget.spend(4)?;
        Ok(self.number_by_hash(key, Self::hash(key), budget)? as usize)
    }

    #[inline(always)]
    pub(crate) fn number_by_hash(
        &mut self,
        key: &[u16],
        hash: u32,
        budget: &mut Budget,
    ) -> Result<u32> {
        let mask = self.slots.len() as u32 - 1;
        let mut slot = hash & mask;
        while let held = self.slots[slot as usize]
            && held != EMPTY
        {
            if held ^ hash <= mask
                && steps(key).zip(steps(self.rows.row(held & mask))).all(|(a, b)| a == b)
            {
                return Ok(held & mask);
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

    /// Doubles the slots, a part at a time, so that a search can be stopped in between.
    #[cold]
    #[inline(never)]
    fn grow(&mut self, budget: &mut Budget) -> Result<()> {
        let size = 2 * self.slots.len();
        // The old slots go first, since the rows hold all that is needed to fill the new ones.
        self.slots = Vec::new();
        reserve(&mut self.slots, size)?;
        while self.slots.len() < size {
            let part = size.min(1 << 18);
            self.slots.resize(self.slots.len() + part, EMPTY);
            budget.spend(part / 16)?;
        }
        let mask = size as u32 - 1;
        for number in 0..self.rows.len() as u32 {
            let hash = Self::hash(self.key(number));
            let mut slot = hash & mask;
            while self.slots[slot as usize] != EMPTY {
                slot = (slot + 1) & mask;
            }
            self.slots[slot as usize] = hash & !mask | number;
            budget.spend(2)?;
        }
        Ok(())
    }
}
