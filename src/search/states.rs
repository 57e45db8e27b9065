//! Numbers the keys of states in the order that they are met.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::Budget;
use crate::error::{Error, Result};
use crate::pages::Pages;

/// One table would stall the search for a second whenever it doubled, with no way to stop it.
const TABLES: usize = 64;

pub(super) struct States {
    keys: Pages<u16>,
    tables: [HashTable<u32>; TABLES],
    limit: usize,
}

impl States {
    pub(super) fn new(key_len: usize, limit: usize) -> Self {
        Self { keys: Pages::new(key_len), tables: std::array::from_fn(|_| HashTable::new()), limit }
    }

    pub(super) fn key(&self, number: usize) -> &[u16] {
        self.keys.row(number as u32)
    }

    /// The number of `key`, which is the next one if the key is new.
    pub(super) fn number(&mut self, key: &[u16], budget: &mut Budget) -> Result<usize> {
        budget.spend(4)?;
        let Self { keys, tables, limit } = self;
        let hash = FxBuildHasher.hash_one(key);
        // A table takes its slot from the low bits of a hash, and its tag from the top seven.
        let table = &mut tables[(hash >> 19) as usize % TABLES];
        if let Some(&number) = table.find(hash, |&number| keys.row(number) == key) {
            return Ok(number as usize);
        } else if keys.len() >= *limit {
            return Err(budget.too_many_states(*limit));
        } else if table.len() == table.capacity() {
            // The tables fill up together, so there must be a chance to stop between them.
            budget.spend(4 * table.len())?;
        }
        let number = keys.push(&[key])?;
        let rehash = |&number: &u32| FxBuildHasher.hash_one(keys.row(number));
        table.try_reserve(1, rehash).map_err(|_| Error::out_of_memory())?;
        table.insert_unique(hash, number, rehash);
        Ok(number as usize)
    }
}
