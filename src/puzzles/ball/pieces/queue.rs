//! This module holds A*'s open list: a bucket queue with one stack for each priority.
//!
//! Priorities are small integers, and the lowest never falls, so they are stored relative to it.
//! Items are taken in batches from the top of the lowest stack, so the newest batch comes out
//! first. The search then follows promising routes deeper before it tries the others of the same
//! priority.
//!
//! ```text
//! above the lowest   0         1    2        Taken two at a time, the batches are
//! stack              [a b c]   []   [d]      [b c], then [a], and then [d].
//! ```

use std::collections::VecDeque;
use std::mem::{replace, take};
use std::vec::Drain;

use crate::error::Result;
use crate::memory::{TryPush, ensure_room, reserve};

/// A stack starts a new page once the top one has this many items. Growing one vector instead would
/// briefly need room for two copies of the whole stack.
const PAGE: usize = 1 << 12;
/// The first page of a stack grows by at least this many items. It is far less than a page, so that
/// an easy search allocates little.
const MIN_GROWTH: usize = 64;

/// A `PagedStack` holds the items of one priority: the newest in `top`, and older ones in `full`
/// pages.
struct PagedStack<T> {
    top: Vec<T>,
    full: Vec<Vec<T>>,
}

/// A `StackQueue` is a priority queue that returns the newest items of the lowest priority first.
pub(super) struct StackQueue<T> {
    /// A stack for each priority, from the lowest.
    stacks: VecDeque<PagedStack<T>>,
    /// The number of items that all the pages together have room for.
    capacity: usize,
}

impl<T> StackQueue<T> {
    pub(super) fn new() -> Self {
        Self { stacks: VecDeque::new(), capacity: 0 }
    }

    pub(super) fn bytes(&self) -> usize {
        self.capacity * size_of::<T>()
    }

    /// Adds an item whose priority is `above` more than the lowest priority.
    #[inline(always)]
    pub(super) fn push(&mut self, above: usize, item: T) -> Result<()> {
        match self.stacks.get_mut(above) {
            Some(PagedStack { top, .. }) if top.len() < top.capacity() => top.push(item),
            _ => self.grow(above)?.push(item),
        }
        Ok(())
    }

    /// Makes room for one more item in the stack at `above`, and returns its top page.
    #[cold]
    #[inline(never)]
    fn grow(&mut self, above: usize) -> Result<&mut Vec<T>> {
        if self.stacks.len() <= above {
            ensure_room(2 * above * size_of::<PagedStack<T>>())?;
            self.stacks.resize_with(above + 1, || PagedStack { top: Vec::new(), full: Vec::new() });
        }
        let PagedStack { top, full } = &mut self.stacks[above];
        if top.len() >= PAGE {
            full.try_push(take(top))?;
        }
        let before = top.capacity();
        reserve(top, if full.is_empty() { MIN_GROWTH } else { PAGE })?;
        self.capacity += top.capacity() - before;
        Ok(top)
    }

    /// Removes up to `most` of the newest items of the lowest priority. Call [`Self::advance`]
    /// first.
    #[inline(always)]
    pub(super) fn take(&mut self, most: usize) -> Drain<'_, T> {
        let PagedStack { top, full } = &mut self.stacks[0];
        if top.is_empty()
            && let Some(page) = full.pop()
        {
            self.capacity -= replace(top, page).capacity();
        }
        top.drain(top.len().saturating_sub(most)..)
    }

    /// Raises the lowest priority to the first one that has an item, and returns how much it rose.
    /// Returns `None` if the queue is empty.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> Option<usize> {
        let rise =
            self.stacks.iter().position(|stack| !stack.top.is_empty() || !stack.full.is_empty())?;
        for _ in 0..rise {
            self.capacity -= self.stacks.pop_front()?.top.capacity();
        }
        Some(rise)
    }
}
