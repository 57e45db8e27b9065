//! A grid that stays in wasm memory between calls.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::boundary::{self, Argument, unpack_cell};
use super::error::JsResult;
use super::grid::{lend, read_grid, read_image, write_grid};
use super::image::write_image;
use crate::grid::{Cell, Grid};
use crate::memory::ensure_room;

/// A grid kept in wasm memory: prepare once, edit, ask often.
#[wasm_bindgen]
pub struct Board(Arc<Grid>);

#[wasm_bindgen]
impl Board {
    /// Copies any form of grid.
    #[wasm_bindgen(constructor)]
    pub fn new(grid: &JsValue) -> JsResult<Board> {
        let mut board = Self(read_grid(grid, Argument::Grid)?);
        board.own_grid()?;
        // Boards outlive their call, so they are what could leave too little for the next one.
        ensure_room(0)?;
        Ok(board)
    }

    /// A cell for each pixel, with walls where the image is opaque and dark.
    #[wasm_bindgen(js_name = fromImageData)]
    pub fn from_image_data(image: &JsValue) -> JsResult<Board> {
        Ok(Self(Arc::new(read_image(image)?)))
    }

    /// The number of rows.
    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> usize {
        self.0.rows()
    }

    /// The number of columns.
    #[wasm_bindgen(getter)]
    pub fn cols(&self) -> usize {
        self.0.cols()
    }

    /// Whether a cell is a wall.
    #[wasm_bindgen(js_name = isWall)]
    pub fn is_wall(&self, row: &JsValue, col: &JsValue) -> JsResult<bool> {
        Ok(self.0.is_wall(self.cell(row, col)?))
    }

    /// Makes a cell a wall or floor, in constant time.
    #[wasm_bindgen(js_name = setWall)]
    pub fn set_wall(&mut self, row: &JsValue, col: &JsValue, wall: &JsValue) -> JsResult<()> {
        let (cell, wall) = (self.cell(row, col)?, boundary::read_wall(wall)?);
        // This copies only if a getter edits the board in the middle of a call that is using it.
        self.own_grid()?.set_wall(cell, wall);
        Ok(())
    }

    /// White floor and black walls, with a pixel for each square of so many cells a side.
    #[wasm_bindgen(js_name = toImageData)]
    pub fn to_image_data(&self, cells_per_pixel: &JsValue) -> JsResult<JsValue> {
        write_image(&self.0, cells_per_pixel)
    }

    /// The cells as rows of 0 and 1.
    #[wasm_bindgen(js_name = toArray)]
    pub fn to_array(&self) -> JsResult<JsValue> {
        write_grid(&self.0)
    }

    /// The same as `toArray`, for `JSON.stringify`.
    #[wasm_bindgen(js_name = toJSON)]
    pub fn to_json(&self) -> JsResult<JsValue> {
        self.to_array()
    }

    /// Turning a `JsValue` back into a `Board` would consume it, so a call that is passed one has
    /// JavaScript call this.
    #[wasm_bindgen(js_name = lendToCall, skip_typescript)]
    pub fn lend_to_call(&self) {
        lend(Arc::clone(&self.0));
    }
}

impl Board {
    /// Like `Arc::make_mut`, except that running out of memory is an error.
    fn own_grid(&mut self) -> crate::Result<&mut Grid> {
        if Arc::strong_count(&self.0) > 1 {
            self.0 = Arc::new(self.0.try_clone()?);
        }
        Ok(Arc::get_mut(&mut self.0).expect("nothing else holds the grid"))
    }

    fn cell(&self, row: &JsValue, col: &JsValue) -> JsResult<Cell> {
        let cell = unpack_cell(boundary::pack_row_and_column(row, col)?);
        self.0.check_inside("the cell", cell)?;
        Ok(cell)
    }
}
