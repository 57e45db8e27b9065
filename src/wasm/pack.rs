//! A [`Pack`] from JavaScript, and back as plain data. What a pack says about itself crosses as
//! JSON, since the crate can already read and write that.

use js_sys::{Array, JSON, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::convert::read_string;
use super::error::{JsResult, set};
use super::level::write_level;
use crate::format;
use crate::level::Pack;

#[wasm_bindgen(module = "/src/js/boundary/pack.js")]
extern "C" {
    // Were the result not an `Option`, wasm-bindgen would leak its slot whenever this throws.
    #[wasm_bindgen(catch, js_name = packToWrite)]
    fn pack_to_write(value: &JsValue) -> JsResult<Option<Object>>;

    #[wasm_bindgen(js_name = wantedInTheme)]
    pub fn wanted_in_theme(key: &str, value: &str) -> Option<String>;
}

/// Reads what a pack says about itself, and gives its levels as they are.
pub fn read_pack(value: &JsValue) -> JsResult<(Pack, Array)> {
    let plain = JsValue::from(pack_to_write(value)?);
    let [about, levels] = ["about", "levels"].map(|key| Reflect::get(&plain, &key.into()));
    let about = read_string(&about?)?.unwrap_or_default();
    Ok((format::read_about(&about)?, levels?.unchecked_into()))
}

pub fn write_pack(pack: &Pack) -> JsResult<JsValue> {
    let plain = JSON::parse(&format::write_about(pack)?)?;
    set(&plain, "levels", pack.levels.iter().map(write_level).collect::<JsResult<Array>>()?);
    Ok(plain)
}
