//! This module provides fallible allocation. When memory runs out, Rust's own collections abort,
//! which would kill the WebAssembly module. These functions return an error instead.
//!
//! Everything that grows with the input is allocated through this module, or after a call to
//! [`ensure_room`]. Small allocations are not checked, so each large allocation also checks that it
//! has left room for them.

use std::hint::black_box;

use crate::error::{Error, Result};

/// `HEADROOM` is the number of bytes that a large allocation must leave free, for the small
/// allocations that are not checked.
const HEADROOM: usize = 128 << 10;
/// `LARGE_BYTES` is the size from which an allocation counts as large. A smaller one skips the
/// check for headroom, which costs an allocation of its own.
const LARGE_BYTES: usize = HEADROOM / 8;

/// Returns an error unless `bytes` and the [`HEADROOM`] could be allocated right now. Call it
/// before library code that allocates, since that code aborts on failure.
pub(crate) fn ensure_room(bytes: usize) -> Result<()> {
    let mut probe = Vec::<u8>::new();
    probe.try_reserve_exact(bytes.saturating_add(HEADROOM)).map_err(|_| Error::out_of_memory())?;
    // Without this, the compiler may remove the unused allocation and assume that it succeeded.
    black_box(&mut probe);
    Ok(())
}

/// Works like [`Vec::reserve`], but returns an error if memory runs out.
#[inline]
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    if items.capacity() - items.len() >= more {
        return Ok(());
    }
    grow(items, more)
}

#[cold]
fn grow<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    let has_grown = items.try_reserve(more).is_ok();
    check_growth(has_grown, items.capacity() * size_of::<T>())
}

/// Returns an error if an allocation of `bytes` failed, or if it was large and left too little
/// headroom.
#[cold]
fn check_growth(has_grown: bool, bytes: usize) -> Result<()> {
    match has_grown {
        false => Err(Error::out_of_memory()),
        true if bytes < LARGE_BYTES => Ok(()),
        true => ensure_room(0),
    }
}

/// Works like [`Vec::with_capacity`], but returns an error if memory runs out.
pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    let has_grown = items.try_reserve_exact(capacity).is_ok();
    check_growth(has_grown, capacity.saturating_mul(size_of::<T>()))?;
    Ok(items)
}

/// Works like `vec![value; len]`, but returns an error if memory runs out.
pub(crate) fn try_vec<T: Clone>(value: T, len: usize) -> Result<Vec<T>> {
    let mut items = with_capacity(len)?;
    items.resize(len, value);
    Ok(items)
}

/// Pads `items` with `filler` to a length of at least `len`. When it has to pad, it fills the whole
/// capacity, so that most later calls have nothing to do.
#[inline(always)]
pub(crate) fn lengthen<T: Clone>(items: &mut Vec<T>, len: usize, filler: T) -> Result<()> {
    if items.len() >= len { Ok(()) } else { grow_and_fill(items, len, filler) }
}

#[inline(never)]
fn grow_and_fill<T: Clone>(items: &mut Vec<T>, len: usize, filler: T) -> Result<()> {
    reserve(items, len - items.len())?;
    items.resize(items.capacity(), filler);
    Ok(())
}

/// Works like [`Iterator::collect`], but returns an error if memory runs out.
pub(crate) fn try_collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let mut items = items.into_iter();
    let mut collected = with_capacity(items.size_hint().0)?;
    items.try_for_each(|item| collected.try_push(item))?;
    Ok(collected)
}

pub(crate) trait TryPush<T> {
    /// Works like [`Vec::push`], but returns an error if memory runs out.
    fn try_push(&mut self, item: T) -> Result<()>;
}

impl<T> TryPush<T> for Vec<T> {
    #[inline]
    fn try_push(&mut self, item: T) -> Result<()> {
        reserve(self, 1)?;
        self.push(item);
        Ok(())
    }
}
