//! This module converts grids between JavaScript and [`Grid`].
//!
//! JavaScript may pass a grid in several *forms*: nested arrays, a flat `{ rows, cols, cells }`, or
//! a `Board`. `measureGrid` first finds the form and the size. A `Board` then shares its grid
//! without a copy. Flat bytes are copied in and packed with SIMD. Anything else, including an
//! image, is packed into bits by JavaScript, straight into wasm memory.

use std::sync::Arc;

use bytemuck::{cast_slice, cast_slice_mut};
use wasm_bindgen::JsValue;

use super::boundary::{self, Argument};
use super::error::JsResult;
use crate::error::error;
use crate::grid::{Grid, stride};
use crate::memory::try_vec;
use crate::simd;

thread_local! {
    /// `LENT_GRID` holds a `Board`'s grid between [`lend`] and the [`read_grid`] that is waiting
    /// for it.
    static LENT_GRID: std::cell::Cell<Option<Arc<Grid>>> = const { std::cell::Cell::new(None) };
}

/// Hands a `Board`'s grid to the [`read_grid`] call that is in progress.
pub fn lend(grid: Arc<Grid>) {
    LENT_GRID.set(Some(grid));
}

/// Flat bytes are copied in chunks of at most this size, so that a chunk stays in the L1 cache
/// while it is packed.
const CHUNK_BYTES: usize = 24 * 1024;

/// A `GridShape` is the bit field that `measureGrid` returns: `form << 28 | rows << 14 | cols`.
#[derive(Clone, Copy)]
struct GridShape(u32);

impl GridShape {
    // These numbers must match `src/js/boundary/grid.js`. Rust treats all the other forms alike.
    const BOARD: u32 = 0;
    const BYTES: u32 = 1;

    fn form(self) -> u32 {
        self.0 >> 28
    }

    fn size(self) -> (usize, usize) {
        ((self.0 >> 14 & 0x3FFF) as usize, (self.0 & 0x3FFF) as usize)
    }
}

/// Reads a grid in any form. `name` is what an error message calls it.
pub fn read_grid(value: &JsValue, name: Argument) -> JsResult<Arc<Grid>> {
    LENT_GRID.take();
    let shape = GridShape(boundary::measure_grid(value, name)?);
    if shape.form() != GridShape::BOARD {
        return pack(value, name, shape).map(Arc::new);
    }
    Ok(LENT_GRID.take().ok_or_else(|| {
        error!(
            InvalidGrid,
            "foreign-board", "the Board is from another copy of slidemaze; pass board.toArray()"
        )
    })?)
}

pub fn read_image(image: &JsValue) -> JsResult<Grid> {
    pack(image, Argument::Grid, GridShape(boundary::measure_image(image)?))
}

/// Converts a grid to nested arrays of 0 and 1.
pub fn write_grid(grid: &Grid) -> JsResult<JsValue> {
    boundary::grid_rows(cast_slice(grid.words_from(0)), grid.rows(), grid.cols())
}

fn pack(value: &JsValue, name: Argument, shape: GridShape) -> JsResult<Grid> {
    let (rows, cols) = shape.size();
    Grid::from_words(rows, cols, |words| {
        if shape.form() == GridShape::BYTES && pack_bytes(value, rows, cols, words)? {
            return Ok(());
        }
        let bits = cast_slice_mut(words);
        if !boundary::pack_grid(value, name, shape.0, bits)? {
            // A getter made the wasm memory grow, which detached JavaScript's view of `bits`. Pack
            // again into a JavaScript buffer, and copy that.
            boundary::pack_grid_aside(value, name, shape.0, bits.len())?.copy_to(bits);
        }
        Ok(())
    })
}

/// Packs a flat grid of bytes into `words`. Returns `false` if the input is invalid, and the caller
/// then lets JavaScript find and report the fault.
fn pack_bytes(value: &JsValue, rows: usize, cols: usize, words: &mut [u64]) -> JsResult<bool> {
    let chunk_rows = (CHUNK_BYTES / cols).min(rows);
    let mut bytes = try_vec(0, chunk_rows * cols + simd::PADDING_BYTES)?;
    for (chunk, words) in words.chunks_mut(chunk_rows * stride(cols)).enumerate() {
        let count = words.len() / stride(cols) * cols;
        if !boundary::copy_bytes(value, chunk * chunk_rows * cols, &mut bytes[..count])?
            || !simd::pack_rows(&bytes, cols, words.chunks_mut(stride(cols)))
        {
            return Ok(false);
        }
    }
    Ok(true)
}
