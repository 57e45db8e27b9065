//! A list that grows a page at a time, and so never needs room for two copies of itself.

use crate::error::Result;
use crate::memory::{TryPush, ensure_room, with_capacity};

/// The rows in a page.
const PAGE: usize = 1 << 12;

/// Rows of equal width.
pub(crate) struct Pages<T> {
    pages: Vec<Vec<T>>,
    width: usize,
    len: usize,
    /// The bytes that the module has been made to find room for.
    claimed: usize,
}

impl<T: Copy> Pages<T> {
    pub(crate) fn new(width: usize) -> Self {
        Self { pages: Vec::new(), width, len: 0, claimed: 1 << 20 }
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn bytes(&self) -> usize {
        self.len * self.width * size_of::<T>()
    }

    #[inline(always)]
    pub(crate) fn row(&self, index: u32) -> &[T] {
        &self.pages[index as usize / PAGE][index as usize % PAGE * self.width..][..self.width]
    }

    #[inline(always)]
    pub(crate) fn row_mut(&mut self, index: u32) -> &mut [T] {
        &mut self.pages[index as usize / PAGE][index as usize % PAGE * self.width..][..self.width]
    }

    /// Adds the row that `parts` make up, and gives its index.
    #[inline(always)]
    pub(crate) fn push(&mut self, parts: &[&[T]]) -> Result<u32> {
        if self.len.is_multiple_of(PAGE) {
            self.add_page()?;
        }
        parts.iter().for_each(|part| self.pages[self.len / PAGE].extend_from_slice(part));
        self.len += 1;
        Ok(self.len as u32 - 1)
    }

    #[cold]
    fn add_page(&mut self) -> Result<()> {
        if self.bytes() > self.claimed {
            // V8 collects garbage whenever the module's memory grows, so it grows in long steps.
            // If there is no room for one, there may still be for a page.
            let step = self.bytes().min(16 << 20);
            self.claimed = self.bytes() + step;
            _ = ensure_room(step);
        }
        self.pages.try_push(with_capacity(PAGE * self.width)?)
    }
}
