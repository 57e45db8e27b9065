//! The helpers in `src/js/boundary`, which document them. Looking at a JavaScript value is far
//! cheaper on that side.

use wasm_bindgen::prelude::*;

use super::JsResult;

/// The name of an argument, for error messages. It crosses as a number, so it costs no decoding.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Argument {
    Grid = "grid",
    Maze = "maze",
    Start = "start",
    Goal = "goal",
    From = "from",
    Destination = "destination",
    Ball = "ball",
    Hole = "hole",
}

#[wasm_bindgen(module = "/src/js/boundary/errors.js")]
extern "C" {
    #[wasm_bindgen(js_name = errorFromRust)]
    fn error_from_rust(
        code: &str,
        message: &str,
        line: usize,
        column: usize,
        option: &str,
    ) -> JsValue;

    #[wasm_bindgen(catch, js_name = isSlidemazeError)]
    pub fn is_slidemaze_error(value: &JsValue) -> JsResult<bool>;
}

impl From<crate::Error> for JsValue {
    fn from(error: crate::Error) -> Self {
        let (line, column) = error.place().unwrap_or_default();
        let option = error.option().unwrap_or_default();
        error_from_rust(error.code().name(), error.message(), line, column, option)
    }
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
    ) -> JsResult<Vec<u8>>;

    #[wasm_bindgen(catch, js_name = copyBytes)]
    pub fn copy_bytes(grid: &JsValue, from: usize, bytes: &mut [u8]) -> JsResult<bool>;

    #[wasm_bindgen(catch, js_name = measureImage)]
    pub fn measure_image(image: &JsValue) -> JsResult<u32>;

    #[wasm_bindgen(catch, js_name = readWall)]
    pub fn read_wall(wall: &JsValue) -> JsResult<bool>;
}

// Only grid.js calls this file, but wasm-bindgen ships no file that Rust does not name.
#[wasm_bindgen(module = "/src/js/boundary/rows.js")]
extern "C" {
    #[wasm_bindgen(js_name = packQuickly)]
    fn _pack_quickly();
}

#[wasm_bindgen(module = "/src/js/boundary/positions.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readCell)]
    pub fn read_cell(cell: &JsValue, name: Argument, rows: usize, cols: usize) -> JsResult<u32>;

    #[wasm_bindgen(catch, js_name = readPose)]
    pub fn read_pose(pose: &JsValue, name: Argument, rows: usize, cols: usize) -> JsResult<u32>;

    #[wasm_bindgen(catch, js_name = readRowAndColumn)]
    pub fn read_row_and_column(
        row: &JsValue,
        col: &JsValue,
        rows: usize,
        cols: usize,
    ) -> JsResult<u32>;
}

#[wasm_bindgen(module = "/src/js/boundary/results.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = gridRows)]
    pub fn grid_rows(words: &[i32], rows: usize, cols: usize) -> JsResult<JsValue>;

    #[wasm_bindgen(catch, js_name = copyCosts)]
    pub fn copy_costs(costs: &[i32]) -> JsResult<JsValue>;

    #[wasm_bindgen(js_name = analysisResult)]
    pub fn analysis_result(
        cost: i32,
        solutions: f64,
        reachable: usize,
        traps: usize,
        from_start: JsValue,
        to_goal: JsValue,
    ) -> JsValue;

    #[wasm_bindgen(js_name = draftResult)]
    pub fn draft_result(
        grid: JsValue,
        puzzle: Option<&str>,
        start: JsValue,
        goal: JsValue,
        finish: Option<&str>,
        metric: Option<&str>,
        meta: JsValue,
    ) -> JsValue;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = JSON, js_name = parse)]
    pub fn parse_json(text: &str) -> JsResult<JsValue>;
}
