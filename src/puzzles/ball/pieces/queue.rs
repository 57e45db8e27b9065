//! A priority queue that gives the newest items of the lowest priority first.

use std::collections::VecDeque;
use std::mem::{replace, take};
use std::vec::Drain;

use crate::error::Result;
use crate::memory::{TryPush, ensure_room, reserve};

/// Past this many items a stack starts a new page, and so never needs room for two copies of itself.
const PAGE: usize = 1 << 12;

struct Stack<T> {
    top: Vec<T>,
    full: Vec<Vec<T>>,
}

pub(super) struct Queue<T> {
    /// A stack for each priority, from the lowest.
    stacks: VecDeque<Stack<T>>,
    /// The items that all the pages have room for.
    capacity: usize,
}

impl<T> Queue<T> {
    pub(super) fn new() -> Self {
        Self { stacks: VecDeque::new(), capacity: 0 }
    }

    pub(super) fn bytes(&self) -> usize {
        self.capacity * size_of::<T>()
    }

    /// Adds an item at `above` more than the lowest priority.
    #[inline(always)]
    pub(super) fn push(&mut self, above: usize, item: T) -> Result<()> {
        match self.stacks.get_mut(above) {
            Some(Stack { top, .. }) if top.len() < top.capacity() => top.push(item),
            _ => self.grow(above)?.push(item),
        }
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self, above: usize) -> Result<&mut Vec<T>> {
        if self.stacks.len() <= above {
            ensure_room(2 * above * size_of::<Stack<T>>())?;
            self.stacks.resize_with(above + 1, || Stack { top: Vec::new(), full: Vec::new() });
        }
        let Stack { top, full } = &mut self.stacks[above];
        if top.len() >= PAGE {
            full.try_push(take(top))?;
        }
        let before = top.capacity();
        reserve(top, if full.is_empty() { 64 } else { PAGE })?;
        self.capacity += top.capacity() - before;
        Ok(top)
    }

    /// Takes up to `most` items of the priority that [`Self::advance`] has found.
    #[inline(always)]
    pub(super) fn take(&mut self, most: usize) -> Drain<'_, T> {
        let Stack { top, full } = &mut self.stacks[0];
        if top.is_empty()
            && let Some(page) = full.pop()
        {
            self.capacity -= replace(top, page).capacity();
        }
        top.drain(top.len().saturating_sub(most)..)
    }

    /// Raises the lowest priority to the first that has an item, and says by how much. `None` if
    /// the queue is empty.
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
