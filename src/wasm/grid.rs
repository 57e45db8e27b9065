//! Any of JavaScript's three forms of grid into a [`Grid`], and back.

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
    static LOAN: std::cell::Cell<Option<Arc<Grid>>> = const { std::cell::Cell::new(None) };
}

/// Hands a Board's grid to the [`read_grid`] that is under way.
pub fn lend(grid: Arc<Grid>) {
    LOAN.set(Some(grid));
}

/// Flat bytes come in by pieces of this size, which stay in the nearest cache while they are packed.
const PIECE_BYTES: usize = 24 * 1024;

/// What `measureGrid` found: a form in the top four bits, then fourteen each of rows and columns.
#[derive(Clone, Copy)]
struct Shape(u32);

impl Shape {
    const BOARD: u32 = 0;
    const BYTES: u32 = 1;

    fn form(self) -> u32 {
        self.0 >> 28
    }

    fn size(self) -> (usize, usize) {
        ((self.0 >> 14 & 0x3FFF) as usize, (self.0 & 0x3FFF) as usize)
    }
}

pub fn read_grid(value: &JsValue, name: Argument) -> JsResult<Arc<Grid>> {
    LOAN.take();
    let shape = Shape(boundary::measure_grid(value, name)?);
    if shape.form() != Shape::BOARD {
        return pack(value, name, shape).map(Arc::new);
    }
    Ok(LOAN.take().ok_or_else(|| {
        error!(
            InvalidGrid,
            "foreign-board", "the Board is from another copy of slidemaze; pass board.toArray()"
        )
    })?)
}

pub fn read_image(image: &JsValue) -> JsResult<Grid> {
    pack(image, Argument::Grid, Shape(boundary::measure_image(image)?))
}

pub fn write_grid(grid: &Grid) -> JsResult<JsValue> {
    boundary::grid_rows(cast_slice(grid.words_from(0)), grid.rows(), grid.cols())
}

fn pack(value: &JsValue, name: Argument, shape: Shape) -> JsResult<Grid> {
    let (rows, cols) = shape.size();
    Grid::from_words(rows, cols, |words| {
        if shape.form() == Shape::BYTES && pack_bytes(value, rows, cols, words)? {
            return Ok(());
        }
        let bits = cast_slice_mut(words);
        if !boundary::pack_grid(value, name, shape.0, bits)? {
            boundary::pack_grid_aside(value, name, shape.0, bits.len())?.copy_to(bits);
        }
        Ok(())
    })
}

/// False if anything is amiss, which is then left for JavaScript to find and name.
fn pack_bytes(value: &JsValue, rows: usize, cols: usize, words: &mut [u64]) -> JsResult<bool> {
    let piece_rows = (PIECE_BYTES / cols).min(rows);
    let mut bytes = try_vec(0, piece_rows * cols + 64)?;
    for (piece, words) in words.chunks_mut(piece_rows * stride(cols)).enumerate() {
        let count = words.len() / stride(cols) * cols;
        if !boundary::copy_bytes(value, piece * piece_rows * cols, &mut bytes[..count])?
            || !simd::pack_rows(&bytes, cols, words.chunks_mut(stride(cols)))
        {
            return Ok(false);
        }
    }
    Ok(true)
}
