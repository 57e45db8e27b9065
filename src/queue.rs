//! A priority queue for searches whose priorities never fall and rise by bounded steps.

use crate::error::{Error, Result};
use crate::memory::{reserve, try_vec};

/// The items in one block.
const BLOCK: usize = 64;
/// The end of a list. Block 0 is never used, so no real slot ends here.
const END: usize = 0;

/// A ring of buckets, each a linked list of blocks. Spent blocks are reused, so memory follows
/// the size of the frontier and not that of the whole search.
pub(crate) struct BucketQueue<T> {
    /// For each bucket, the slot after its newest item.
    tops: Vec<usize>,
    slots: Vec<T>,
    /// For each block, what the top of its list was before it.
    links: Vec<usize>,
    spare_top: usize,
    /// The lowest priority that may be in the queue.
    lowest: u32,
    is_out_of_memory: bool,
}

impl<T: Copy> BucketQueue<T> {
    /// A queue for priorities up to `longest_step` above the last one taken, which starts as 0.
    pub(crate) fn new(longest_step: usize) -> Result<Self> {
        Ok(Self {
            tops: try_vec(END, (longest_step + 1).next_power_of_two())?,
            slots: Vec::with_capacity(8 * BLOCK),
            links: Vec::with_capacity(8),
            spare_top: END,
            lowest: 0,
            is_out_of_memory: false,
        })
    }

    #[inline(always)]
    pub(crate) fn can_hold(&self, priority: u32) -> bool {
        (priority.wrapping_sub(self.lowest) as usize) < self.tops.len()
    }

    pub(crate) fn lowest(&self) -> u32 {
        self.lowest
    }

    /// Moves a queue that is empty on to another lowest priority.
    pub(crate) fn restart(&mut self, lowest: u32) {
        self.lowest = lowest;
    }

    /// To keep this quick, a failure to grow is left for [`Self::advance`] to report.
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

    /// The first slot of a block that goes on top of the list that ends at `top`.
    #[cold]
    #[inline(never)]
    fn add_block(&mut self, top: usize, filler: T) -> usize {
        while self.spare_top == END {
            if reserve(&mut self.slots, BLOCK).and(reserve(&mut self.links, 1)).is_err() {
                self.is_out_of_memory = true;
                // The search is over, so block 0 may take whatever it still pushes.
                return END;
            }
            self.spare_top = self.slots.len();
            self.slots.resize(self.spare_top + BLOCK, filler);
            self.links.push(END);
        }
        let first = self.spare_top;
        self.spare_top = std::mem::replace(&mut self.links[first / BLOCK], top);
        first
    }

    /// Moves on to the lowest priority that has an item, if any has.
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

    /// Takes up to `most` items of the priority that [`Self::advance`] last returned.
    #[inline(always)]
    pub(crate) fn take(&mut self, most: usize) -> Option<&[T]> {
        let bucket = self.bucket(self.lowest);
        let top = self.tops[bucket];
        let block = top.checked_sub(1)? / BLOCK;
        let first = top.saturating_sub(most).max(block * BLOCK);
        self.tops[bucket] = first;
        if first == block * BLOCK {
            self.tops[bucket] = std::mem::replace(&mut self.links[block], self.spare_top);
            self.spare_top = first;
        }
        Some(&self.slots[first..top])
    }

    #[inline(always)]
    fn bucket(&self, priority: u32) -> usize {
        priority as usize & (self.tops.len() - 1)
    }
}
