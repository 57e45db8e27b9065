//! This module draws a grid as a greyscale image, for `Board.toImageData`.

use js_sys::{Object, Uint8ClampedArray};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::error::{JsResult, set};
use crate::error::out_of_range;
use crate::grid::{Cell, Grid};
use crate::memory::try_vec;

#[wasm_bindgen]
extern "C" {
    /// `IMAGE_DATA` is the global `ImageData` class, or `None` in a runtime that lacks it.
    #[wasm_bindgen(thread_local_v2, js_name = ImageData)]
    static IMAGE_DATA: Option<Object>;
}

/// Draws the grid with one pixel for each square that is `cells_per_pixel` cells wide, which
/// defaults to 1.
pub fn write_image(grid: &Grid, cells_per_pixel: &JsValue) -> JsResult<JsValue> {
    let given = if cells_per_pixel.is_undefined() { Some(1.0) } else { cells_per_pixel.as_f64() };
    let side = given
        .filter(|side| *side >= 1.0 && side.fract() == 0.0)
        .ok_or_else(|| out_of_range("cellsPerPixel", "a whole number, 1 or more"))?;
    let side = (side as usize).min(Grid::MAX_SIDE);
    let (width, height) = (grid.cols().div_ceil(side), grid.rows().div_ceil(side));
    let data = Uint8ClampedArray::new_with_length((4 * width * height) as u32);
    let mut line = try_vec([u8::MAX; 4], width)?;
    for y in 0..height {
        for (x, pixel) in line.iter_mut().enumerate() {
            pixel[..3].fill(grey(grid, Cell::new(y * side, x * side), side));
        }
        let start = (4 * width * y) as u32;
        data.subarray(start, start + 4 * width as u32).copy_from(line.as_flattened());
    }
    if IMAGE_DATA.with(Option::is_none) {
        return Ok(plain_image(width, height, data));
    }
    Ok(ImageData::new_with_js_u8_clamped_array(&data, width as u32)?.into())
}

/// Returns the brightness of the square of cells whose top left is `corner`, from 0 for all walls
/// to 255 for all floor. Cells outside the grid are not counted.
fn grey(grid: &Grid, corner: Cell, side: usize) -> u8 {
    let (mut cells, mut floor) = (0_u64, 0);
    for row in corner.row..grid.rows().min(corner.row + side) {
        for col in corner.col..grid.cols().min(corner.col + side) {
            cells += 1;
            floor += u64::from(!grid.is_wall(Cell::new(row, col)));
        }
    }
    ((255 * floor + cells / 2) / cells) as u8
}

/// Builds a plain `{ width, height, data }` object, for a runtime that has no `ImageData`.
fn plain_image(width: usize, height: usize, data: Uint8ClampedArray) -> JsValue {
    let image = Object::new();
    set(&image, "width", width);
    set(&image, "height", height);
    set(&image, "data", data);
    image.into()
}
