//! This module provides a bucket queue: the priority queue of Dial's algorithm, and of the A*
//! search for ball levels without tiles.
//!
//! It relies on two facts about those searches: a new priority is never below the current one, and
//! it is at most a bounded step above it. So a ring with one bucket for each priority in that range
//! is enough, and no items are ever compared. With 8 buckets and a current priority of 13:
//!
//! ```text
//! bucket      0   1   2   3   4   5   6   7
//! priority   16  17  18  19  20  13  14  15
//!                                ^ lowest
//! ```
//!
//! A search calls `advance` to find the lowest priority, then `take` until that bucket is empty.

use crate::error::{Error, Result};
use crate::memory::{reserve, try_vec};

/// Each block holds this many items. Larger blocks are linked less often, but waste more memory in
/// buckets that are nearly empty.
const BLOCK: usize = 64;
/// A new queue has room for this many blocks, so that a small search seldom reallocates.
const INITIAL_BLOCKS: usize = 8;
/// This slot index marks the end of a linked list. Block 0 is never handed out, so it cannot be
/// mistaken for a real slot.
const END: usize = 0;

/// A `BucketQueue` is a ring of buckets, each of which is a stack stored as a linked list of
/// blocks. Emptied blocks are reused, so memory follows the size of the frontier, not of the whole
/// search.
pub(crate) struct BucketQueue<T> {
    /// The top of each bucket: the index of the slot after its newest item, or [`END`] if it is
    /// empty.
    tops: Vec<usize>,
    /// The items of all blocks. Block `b` starts at slot `b * BLOCK`.
    slots: Vec<T>,
    /// The link of each block. A block in use stores the top that its bucket had before the block
    /// was added. A free block stores the first slot of the next free block.
    links: Vec<usize>,
    /// The first slot of the first free block, or [`END`] if no block is free.
    free_list: usize,
    /// The lowest priority that may be in the queue.
    lowest: u32,
    is_out_of_memory: bool,
}

impl<T: Copy> BucketQueue<T> {
    /// Creates a queue that accepts priorities up to `longest_step` above the current lowest, which
    /// starts at 0.
    pub(crate) fn new(longest_step: usize) -> Result<Self> {
        Ok(Self {
            tops: try_vec(END, (longest_step + 1).next_power_of_two())?,
            slots: Vec::with_capacity(INITIAL_BLOCKS * BLOCK),
            links: Vec::with_capacity(INITIAL_BLOCKS),
            free_list: END,
            lowest: 0,
            is_out_of_memory: false,
        })
    }

    /// Returns whether `priority` is within the range that the ring currently covers.
    #[inline(always)]
    pub(crate) fn can_hold(&self, priority: u32) -> bool {
        (priority.wrapping_sub(self.lowest) as usize) < self.tops.len()
    }

    pub(crate) fn lowest(&self) -> u32 {
        self.lowest
    }

    /// Moves the ring's range so that it starts at `lowest`. The queue must be empty.
    pub(crate) fn restart(&mut self, lowest: u32) {
        self.lowest = lowest;
    }

    /// Adds an item. To keep this fast, running out of memory is reported by the next
    /// [`Self::advance`], not here.
    #[inline(always)]
    pub(crate) fn push(&mut self, priority: u32, item: T) {
        debug_assert!(self.can_hold(priority));
        let bucket = self.bucket(priority);
        let mut slot = self.tops[bucket];
        if slot.is_multiple_of(BLOCK) {
            slot = self.add_block(slot, item);
        }
        self.tops[bucket] = slot + 1;
        self.slots[slot] = item;
    }

    /// Links a free block on top of the bucket whose top is `top`, and returns the block's first
    /// slot. Allocates a block if none is free.
    #[cold]
    #[inline(never)]
    fn add_block(&mut self, top: usize, filler: T) -> usize {
        while self.free_list == END {
            if reserve(&mut self.slots, BLOCK).and(reserve(&mut self.links, 1)).is_err() {
                self.is_out_of_memory = true;
                // The search is about to fail, so its remaining pushes can go to the unused block
                // 0.
                return END;
            }
            self.free_list = self.slots.len();
            self.slots.resize(self.free_list + BLOCK, filler);
            self.links.push(END);
        }
        let first = self.free_list;
        self.free_list = std::mem::replace(&mut self.links[first / BLOCK], top);
        first
    }

    /// Moves on to the lowest priority that has an item, and returns it. Returns `None` if the
    /// queue is empty.
    #[inline]
    pub(crate) fn advance(&mut self) -> Result<Option<u32>> {
        if self.is_out_of_memory {
            return Err(Error::out_of_memory());
        }
        let mut ring = self.lowest..self.lowest + self.tops.len() as u32;
        let found = ring.find(|&priority| self.tops[self.bucket(priority)] != END);
        self.lowest = found.unwrap_or(self.lowest);
        Ok(found)
    }

    /// Removes and returns up to `most` items of the priority that [`Self::advance`] last returned.
    /// Returns `None` once that bucket is empty.
    #[inline(always)]
    pub(crate) fn take(&mut self, most: usize) -> Option<&[T]> {
        let bucket = self.bucket(self.lowest);
        let top = self.tops[bucket];
        let block = top.checked_sub(1)? / BLOCK;
        let first = top.saturating_sub(most).max(block * BLOCK);
        self.tops[bucket] = first;
        if first == block * BLOCK {
            self.tops[bucket] = std::mem::replace(&mut self.links[block], self.free_list);
            self.free_list = first;
        }
        Some(&self.slots[first..top])
    }

    #[inline(always)]
    fn bucket(&self, priority: u32) -> usize {
        priority as usize & (self.tops.len() - 1)
    }
}
