//! This module is the priority queue of the weighted searches.
//!
//! It is monotone: no priority may be pushed that is lower than the last one popped. A
//! [`BucketQueue`] is fast for that, but holds only priorities within a fixed range of the lowest.
//! A [`Frontier`] adds a binary heap for the rest, such as a very long roll through portals.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::error::{Error, Result, error};
use crate::limits::LIMITS;
use crate::memory::{TryPush, reserve};
use crate::queue::BucketQueue;

/// A `Frontier` keeps items of nearby priority in buckets, and the rare others in a heap.
pub(crate) struct Frontier<T> {
    near: BucketQueue<T>,
    far: BinaryHeap<Reverse<(u32, T)>>,
    is_out_of_memory: bool,
}

impl<T: Copy + Ord> Frontier<T> {
    /// Returns an empty queue that is fastest for priorities up to `long_step` above the lowest.
    pub(crate) fn new(long_step: usize) -> Result<Self> {
        let near = BucketQueue::new(long_step)?;
        Ok(Self { near, far: BinaryHeap::new(), is_out_of_memory: false })
    }

    /// Adds an item. If memory runs out, the next [`Self::pop`] returns the error.
    #[inline(always)]
    pub(crate) fn push(&mut self, priority: u32, item: T) {
        if self.near.can_hold(priority) {
            self.near.push(priority, item);
        } else {
            self.push_far(priority, item);
        }
    }

    #[cold]
    fn push_far(&mut self, priority: u32, item: T) {
        match self.far.try_reserve(1) {
            Ok(()) => self.far.push(Reverse((priority, item))),
            Err(_) => self.is_out_of_memory = true,
        }
    }

    /// Moves every item of the lowest priority to the end of `items`. Returns that priority, or
    /// `None` if the queue is empty.
    #[inline]
    pub(crate) fn pop_all(&mut self, items: &mut Vec<T>) -> Result<Option<u32>> {
        let Some((priority, first)) = self.pop()? else { return Ok(None) };
        items.try_push(first)?;
        if self.near.lowest() == priority {
            while let Some(more) = self.near.take(usize::MAX) {
                reserve(items, more.len())?;
                items.extend_from_slice(more);
            }
        }
        while self.far.peek().is_some_and(|Reverse(far)| far.0 == priority) {
            self.far.pop().map_or(Ok(()), |Reverse(far)| items.try_push(far.1))?;
        }
        Ok(Some(priority))
    }

    /// Removes an item of the lowest priority and returns both, or `None` if the queue is empty.
    /// Fails if the priority is over the cost limit.
    #[inline]
    pub(crate) fn pop(&mut self) -> Result<Option<(u32, T)>> {
        let near = self.near.advance()?;
        if self.is_out_of_memory {
            return Err(Error::out_of_memory());
        }
        let popped = match (near, self.far.peek()) {
            (Some(near), far) if far.is_none_or(|Reverse(far)| near <= far.0) => {
                self.near.take(1).map(|items| (near, items[0]))
            }
            _ => self.far.pop().map(|Reverse(far)| far),
        };
        if let Some((priority, _)) = popped {
            check_cost(priority)?;
            if near.is_none() {
                // The buckets are empty, so move their range up to the popped priority.
                self.near.restart(priority);
            }
        }
        Ok(popped)
    }
}

/// Fails if `cost` is above `LIMITS.cost`.
#[inline]
pub(crate) fn check_cost(cost: u32) -> Result<()> {
    if cost as usize > LIMITS.cost { Err(too_costly()) } else { Ok(()) }
}

#[cold]
fn too_costly() -> Error {
    error!(
        TooLarge,
        "cost-too-high",
        "a route costs more than the limit of {limit}",
        limit = LIMITS.cost
    )
}
