//! The helpers in `src/js/boundary` for grids and cells, which document them. Looking at a
//! JavaScript value is far cheaper on that side.

use wasm_bindgen::prelude::*;

use super::error::JsResult;
use crate::grid::{Cell, Grid};

/// The name of an argument, for error messages. It crosses as a number, so it costs no decoding.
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

/// The low bits of a packed cell. Its row is above them.
pub const COLUMN_BITS: u32 = 15;

pub fn unpack_cell(packed: u32) -> Cell {
    Cell::new((packed >> COLUMN_BITS) as usize, (packed % (1 << COLUMN_BITS)) as usize)
}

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

// Only JavaScript uses these two files, but wasm-bindgen ships no file that Rust does not name.
#[wasm_bindgen(module = "/src/js/boundary/rows.js")]
extern "C" {
    #[wasm_bindgen(js_name = packQuickly)]
    fn _pack_quickly();
}

#[wasm_bindgen(module = "/src/js/boundary/limits.js")]
extern "C" {
    /// The JavaScript twin of [`LIMITS`](crate::LIMITS).
    #[cfg(feature = "js-play")]
    #[wasm_bindgen(thread_local_v2, reexport, js_name = LIMITS)]
    pub static LIMITS: JsValue;

    #[cfg(not(feature = "js-play"))]
    #[wasm_bindgen(js_name = LIMITS)]
    fn _limits();
}
