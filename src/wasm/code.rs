//! This module exports the reader and writer of share codes, for the editor's binary only. The
//! editor stores and links levels as codes, and `parseLevel` and `formatLevel` would pull in every
//! other format too.

use wasm_bindgen::prelude::*;

use super::convert::{Check, read_string};
use super::error::JsResult;
use super::level::{read_titled_level, write_level};
use crate::format;

/// Reads the level in a share code.
#[wasm_bindgen(js_name = parseCode)]
pub fn parse_code(code: &JsValue) -> JsResult<JsValue> {
    write_level(&format::read_code(&read_string(&Check::Text.of(code)?)?.unwrap_or_default())?)
}

/// Writes a level as a share code.
#[wasm_bindgen(js_name = formatCode)]
pub fn format_code(level: &JsValue) -> JsResult<String> {
    Ok(format::write_code(&read_titled_level(level)?)?)
}
