//! This module provides [`Pages`], the list in which large searches store their states.
//!
//! A `Vec` that grows may need room for its old and its new buffer at once. This list grows by
//! adding a page of fixed size, so it never copies its rows and can fill nearly all of memory.

use crate::error::Result;
use crate::memory::{TryPush, ensure_room, with_capacity};

/// Each page holds this many rows. It is a power of two, so that finding a row needs no division.
const PAGE_ROWS: usize = 1 << 12;
/// `SMALL_LIST_BYTES` is the size above which a list grows the wasm memory in advance, instead of a
/// page at a time.
const SMALL_LIST_BYTES: usize = 1 << 20;
/// `MAX_GROWTH_BYTES` caps each advance growth, which otherwise equals the list's current size.
/// Larger steps make the memory grow less often, but may leave more of it unused.
const MAX_GROWTH_BYTES: usize = 16 << 20;

/// `Pages` is an append-only list of rows, each of `width` items.
pub(crate) struct Pages<T> {
    pages: Vec<Vec<T>>,
    width: usize,
    len: usize,
    /// The size in bytes above which the list next grows the wasm memory in advance.
    reserved_bytes: usize,
}

impl<T: Copy> Pages<T> {
    pub(crate) fn new(width: usize) -> Self {
        Self { pages: Vec::new(), width, len: 0, reserved_bytes: SMALL_LIST_BYTES }
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn bytes(&self) -> usize {
        self.len * self.width * size_of::<T>()
    }

    #[inline(always)]
    pub(crate) fn row(&self, index: u32) -> &[T] {
        &self.pages[index as usize / PAGE_ROWS][index as usize % PAGE_ROWS * self.width..]
            [..self.width]
    }

    #[inline(always)]
    pub(crate) fn row_mut(&mut self, index: u32) -> &mut [T] {
        &mut self.pages[index as usize / PAGE_ROWS][index as usize % PAGE_ROWS * self.width..]
            [..self.width]
    }

    /// Appends a row that is the concatenation of `parts`, and returns its index.
    #[inline(always)]
    pub(crate) fn push(&mut self, parts: &[&[T]]) -> Result<u32> {
        if self.len.is_multiple_of(PAGE_ROWS) {
            self.add_page()?;
        }
        parts.iter().for_each(|part| self.pages[self.len / PAGE_ROWS].extend_from_slice(part));
        self.len += 1;
        Ok(self.len as u32 - 1)
    }

    #[cold]
    fn add_page(&mut self) -> Result<()> {
        if self.bytes() > self.reserved_bytes {
            // V8 collects garbage whenever the wasm memory grows, so make it grow rarely, in large
            // steps. A failure is ignored, because there may still be room for one page.
            let step = self.bytes().min(MAX_GROWTH_BYTES);
            self.reserved_bytes = self.bytes() + step;
            _ = ensure_room(step);
        }
        self.pages.try_push(with_capacity(PAGE_ROWS * self.width)?)
    }
}
