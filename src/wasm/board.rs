//! A grid that stays in wasm memory between calls.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::JsResult;
use super::boundary::{self, Argument};
use super::grid::{read_grid, read_image, write_grid};
use super::level::Packed;
use crate::{Cell, Grid};

thread_local! {
    static LOAN: std::cell::Cell<Option<Rc<Grid>>> = const { std::cell::Cell::new(None) };
}

/// A grid kept in wasm memory: prepare once, edit, ask often.
#[wasm_bindgen]
pub struct Board(Rc<Grid>);

#[wasm_bindgen]
impl Board {
    /// Copies any form of grid.
    #[wasm_bindgen(constructor)]
    pub fn new(grid: &JsValue) -> JsResult<Board> {
        let mut board = Self(read_grid(grid, Argument::Grid)?);
        board.own_grid()?;
        Ok(board)
    }

    /// A cell for each pixel, with walls where the image is opaque and dark.
    #[wasm_bindgen(js_name = fromImageData)]
    pub fn from_image_data(image: &JsValue) -> JsResult<Board> {
        Ok(Self(Rc::new(read_image(image)?)))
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

    /// Turning a `JsValue` back into a `Board` would consume it. So JavaScript calls this instead,
    /// and Rust collects the grid with `take_loan`. A board of another module lends to that module.
    #[wasm_bindgen(js_name = __lend, skip_typescript)]
    pub fn lend(&self) {
        LOAN.set(Some(Rc::clone(&self.0)));
    }
}

impl Board {
    pub(super) fn take_loan() -> Option<Rc<Grid>> {
        LOAN.take()
    }

    /// Like `Rc::make_mut`, except that running out of memory is an error.
    fn own_grid(&mut self) -> crate::Result<&mut Grid> {
        if Rc::strong_count(&self.0) > 1 {
            let copy = Grid::from_words(self.rows(), self.cols(), |words| {
                words.copy_from_slice(&self.0.words_from(0)[..words.len()]);
                Ok::<_, crate::Error>(())
            });
            self.0 = Rc::new(copy?);
        }
        Ok(Rc::get_mut(&mut self.0).expect("nothing else holds the grid"))
    }

    fn cell(&self, row: &JsValue, col: &JsValue) -> JsResult<Cell> {
        boundary::read_row_and_column(row, col, self.rows(), self.cols()).map(Cell::unpack)
    }
}
