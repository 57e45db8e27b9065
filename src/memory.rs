//! Allocation that ends in an error, where Rust's own would end the WebAssembly module.
//!
//! Whatever grows with the input is allocated through here. Small allocations of a fixed size
//! are not, so each large one also checks that it has left room for them.

use std::hint::black_box;

use crate::error::{Error, Result};

/// What a large allocation must leave free, and eight times the size from which one counts as large.
const HEADROOM: usize = 128 << 10;

/// Fails unless `bytes` could be allocated now. It goes before a library that allocates.
pub(crate) fn ensure_room(bytes: usize) -> Result<()> {
    let mut probe = Vec::<u8>::new();
    probe.try_reserve_exact(bytes.saturating_add(HEADROOM)).map_err(|_| Error::out_of_memory())?;
    // The compiler may take an allocation that is never used to have succeeded.
    black_box(&mut probe);
    Ok(())
}

/// [`Vec::reserve`].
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

#[cold]
fn check_growth(has_grown: bool, bytes: usize) -> Result<()> {
    match has_grown {
        false => Err(Error::out_of_memory()),
        true if bytes < HEADROOM / 8 => Ok(()),
        true => ensure_room(0),
    }
}

/// [`Vec::with_capacity`].
pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    let has_grown = items.try_reserve_exact(capacity).is_ok();
    check_growth(has_grown, capacity.saturating_mul(size_of::<T>()))?;
    Ok(items)
}

/// `vec![value; len]`.
pub(crate) fn try_vec<T: Clone>(value: T, len: usize) -> Result<Vec<T>> {
    let mut items = with_capacity(len)?;
    items.resize(len, value);
    Ok(items)
}

/// Makes `items` at least `len` long, and as long as there is then room for.
#[inline(always)]
pub(crate) fn lengthen<T: Clone>(items: &mut Vec<T>, len: usize, filler: T) -> Result<()> {
    if items.len() >= len { Ok(()) } else { fill_up(items, len, filler) }
}

#[inline(never)]
fn fill_up<T: Clone>(items: &mut Vec<T>, len: usize, filler: T) -> Result<()> {
    reserve(items, len - items.len())?;
    items.resize(items.capacity(), filler);
    Ok(())
}

/// [`Iterator::collect`].
pub(crate) fn try_collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let mut items = items.into_iter();
    let mut collected = with_capacity(items.size_hint().0)?;
    items.try_for_each(|item| collected.try_push(item))?;
    Ok(collected)
}

pub(crate) trait TryPush<T> {
    /// [`Vec::push`].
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
