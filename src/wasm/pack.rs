//! This module converts a [`Pack`] between JavaScript and Rust. Its metadata, which is everything
//! except the levels, crosses as JSON, because the crate can already read and write that.

use js_sys::{Array, JSON, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::convert::read_string;
use super::error::{JsResult, set};
use super::level::write_level;
use crate::format;
use crate::level::Pack;

#[wasm_bindgen(module = "/src/js/boundary/pack.js")]
extern "C" {
    // The result is an `Option` because wasm-bindgen would otherwise leak an entry in its table of
    // JavaScript values whenever this throws.
    #[wasm_bindgen(catch, js_name = packToWrite)]
    fn pack_to_write(value: &JsValue) -> JsResult<Option<Object>>;

    /// Validates one value of a theme. Returns a description of what was expected, or `None` if the
    /// value is valid.
    #[wasm_bindgen(js_name = wantedInTheme)]
    pub fn wanted_in_theme(key: &str, value: &str) -> Option<String>;
}

/// Reads a pack's metadata. Returns a pack without levels, and the JavaScript array of levels for
/// the caller to read.
pub fn read_pack(value: &JsValue) -> JsResult<(Pack, Array)> {
    let plain = JsValue::from(pack_to_write(value)?);
    let [about, levels] = ["about", "levels"].map(|key| Reflect::get(&plain, &key.into()));
    let about = read_string(&about?)?.unwrap_or_default();
    Ok((format::read_pack_info(&about)?, levels?.unchecked_into()))
}

pub fn write_pack(pack: &Pack) -> JsResult<JsValue> {
    let plain = JSON::parse(&format::write_pack_info(pack)?)?;
    set(&plain, "levels", pack.levels.iter().map(write_level).collect::<JsResult<Array>>()?);
    Ok(plain)
}
