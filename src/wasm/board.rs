//! This module exports the `Board` class to JavaScript. A board keeps its grid in wasm memory, so
//! that repeated calls do not have to convert the grid again.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::boundary::{self, Argument, unpack_cell};
use super::error::JsResult;
use super::grid::{lend, read_grid, read_image, write_grid};
use super::image::write_image;
use crate::grid::{Cell, Grid};
use crate::memory::ensure_room;

/// A `Board` is a grid kept in wasm memory. It is converted once, and can then be edited and solved
/// often.
#[wasm_bindgen]
pub struct Board(Arc<Grid>);

#[wasm_bindgen]
impl Board {
    /// Creates a board by copying a grid in any form.
    #[wasm_bindgen(constructor)]
    pub fn new(grid: &JsValue) -> JsResult<Board> {
        let mut board = Self(read_grid(grid, Argument::Grid)?);
        board.grid_mut()?;
        // A board outlives this call, so check that it leaves enough memory for the next one.
        ensure_room(0)?;
        Ok(board)
    }

    /// Creates a board with a cell for each pixel, and walls where the image is opaque and dark.
    #[wasm_bindgen(js_name = fromImageData)]
    pub fn from_image_data(image: &JsValue) -> JsResult<Board> {
        Ok(Self(Arc::new(read_image(image)?)))
    }

    /// Returns the number of rows.
    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> usize {
        self.0.rows()
    }

    /// Returns the number of columns.
    #[wasm_bindgen(getter)]
    pub fn cols(&self) -> usize {
        self.0.cols()
    }

    /// Returns whether a cell is a wall.
    #[wasm_bindgen(js_name = isWall)]
    pub fn is_wall(&self, row: &JsValue, col: &JsValue) -> JsResult<bool> {
        Ok(self.0.is_wall(self.cell(row, col)?))
    }

    /// Makes a cell a wall or floor, in constant time.
    #[wasm_bindgen(js_name = setWall)]
    pub fn set_wall(&mut self, row: &JsValue, col: &JsValue, wall: &JsValue) -> JsResult<()> {
        let (cell, wall) = (self.cell(row, col)?, boundary::read_wall(wall)?);
        // This copies the grid only if a user's getter edits the board during a call that is using
        // it.
        self.grid_mut()?.set_wall(cell, wall);
        Ok(())
    }

    /// Draws the board with white floor and black walls. Each pixel covers a square that is
    /// `cells_per_pixel` cells wide.
    #[wasm_bindgen(js_name = toImageData)]
    pub fn to_image_data(&self, cells_per_pixel: &JsValue) -> JsResult<JsValue> {
        write_image(&self.0, cells_per_pixel)
    }

    /// Returns the cells as rows of 0 and 1.
    #[wasm_bindgen(js_name = toArray)]
    pub fn to_array(&self) -> JsResult<JsValue> {
        write_grid(&self.0)
    }

    /// Returns the same as `toArray`, for `JSON.stringify`.
    #[wasm_bindgen(js_name = toJSON)]
    pub fn to_json(&self) -> JsResult<JsValue> {
        self.to_array()
    }

    /// Shares the grid with the call that was passed this board. JavaScript calls this on Rust's
    /// behalf, because converting a `JsValue` back into a `Board` would consume it.
    #[wasm_bindgen(js_name = lendToCall, skip_typescript)]
    pub fn lend_to_call(&self) {
        lend(Arc::clone(&self.0));
    }
}

impl Board {
    /// Returns the grid for editing, and copies it first if it is shared. This works like
    /// `Arc::make_mut`, but returns an error if memory runs out.
    fn grid_mut(&mut self) -> crate::Result<&mut Grid> {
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
