//! This module imports the JavaScript helpers that validate and pack grids and cells. They are
//! documented in `src/js/boundary`. That work is done in JavaScript because inspecting a JavaScript
//! value is far cheaper there than from wasm.

use wasm_bindgen::prelude::*;

use super::error::JsResult;
use crate::grid::{Cell, Grid};

/// An `Argument` is the name of a function's argument, for error messages. It crosses to JavaScript
/// as a number, so no string has to be decoded.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Argument {
    Grid = "grid",
    Maze = "maze",
    Start = "start",
    Destination = "destination",
    Ball = "ball",
    Hole = "hole",
}

/// `COLUMN_BITS` is the number of low bits that hold a packed cell's column. The row is above them.
pub const COLUMN_BITS: u32 = 15;

pub fn unpack_cell(packed: u32) -> Cell {
    Cell::new((packed >> COLUMN_BITS) as usize, (packed % (1 << COLUMN_BITS)) as usize)
}

/// Reads a `[row, col]` argument, and checks that it is inside `grid`.
pub fn read_cell(value: &JsValue, name: Argument, grid: &Grid) -> JsResult<Cell> {
    let cell = unpack_cell(pack_cell(value, name)?);
    grid.check_inside(name.to_str(), cell)?;
    Ok(cell)
}

#[wasm_bindgen(module = "/src/js/boundary/grid.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = measureGrid)]
    pub fn measure_grid(grid: &JsValue, name: Argument) -> JsResult<u32>;

    #[wasm_bindgen(catch, js_name = packGrid)]
    pub fn pack_grid(grid: &JsValue, name: Argument, shape: u32, bits: &mut [u8])
    -> JsResult<bool>;

    #[wasm_bindgen(catch, js_name = packGridAside)]
    pub fn pack_grid_aside(
        grid: &JsValue,
        name: Argument,
        shape: u32,
        len: usize,
    ) -> JsResult<js_sys::Uint8Array>;

    #[wasm_bindgen(catch, js_name = copyBytes)]
    pub fn copy_bytes(grid: &JsValue, from: usize, bytes: &mut [u8]) -> JsResult<bool>;

    #[wasm_bindgen(catch, js_name = measureImage)]
    pub fn measure_image(image: &JsValue) -> JsResult<u32>;

    #[wasm_bindgen(catch, js_name = readWall)]
    pub fn read_wall(wall: &JsValue) -> JsResult<bool>;
}

#[wasm_bindgen(module = "/src/js/boundary/positions.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = packCell)]
    fn pack_cell(cell: &JsValue, name: Argument) -> JsResult<u32>;

    #[wasm_bindgen(catch, js_name = packRowAndColumn)]
    pub fn pack_row_and_column(row: &JsValue, col: &JsValue) -> JsResult<u32>;
}

#[wasm_bindgen(module = "/src/js/boundary/results.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = gridRows)]
    pub fn grid_rows(words: &[i32], rows: usize, cols: usize) -> JsResult<JsValue>;
}

// Only JavaScript uses the next two files. They are imported here because wasm-bindgen ships only
// the files that Rust names.
#[wasm_bindgen(module = "/src/js/boundary/rows.js")]
extern "C" {
    #[wasm_bindgen(js_name = packQuickly)]
    fn _pack_quickly();
}

#[wasm_bindgen(module = "/src/js/boundary/limits.js")]
extern "C" {
    /// `LIMITS` re-exports JavaScript's copy of [`LIMITS`](crate::LIMITS).
    #[cfg(feature = "js-play")]
    #[wasm_bindgen(thread_local_v2, reexport, js_name = LIMITS)]
    pub static LIMITS: JsValue;

    #[cfg(not(feature = "js-play"))]
    #[wasm_bindgen(js_name = LIMITS)]
    fn _limits();
}
