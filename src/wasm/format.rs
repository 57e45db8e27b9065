//! Reading and writing.

use js_sys::{Array, Object};
use serde::Deserialize;
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

use super::convert::{Check, read, read_string};
use super::error::{JsResult, set};
use super::grid::write_grid;
use super::level::{read_titled_level, write_level};
use crate::format::{self, Format, Legend};
use crate::level::{Level, LevelFields, Pack};
use crate::memory::{TryPush, ensure_room};

#[derive(Deserialize)]
struct Options {
    #[serde(default)]
    legend: Legend,
}

#[derive(Deserialize)]
struct PlainPack {
    id: Option<String>,
    title: Option<String>,
    #[serde(with = "preserve")]
    levels: Array,
}

/// The walls of a level in any form.
#[wasm_bindgen(js_name = parseGrid)]
pub fn parse_grid(text: &JsValue, options: &JsValue) -> JsResult<JsValue> {
    let Options { legend } = read(&Check::GridOptions.of(options)?)?;
    write_grid(&format::parse(&read_text(text)?, &legend)?.grid)
}

/// A level in any form. The options supply or override what the text says.
#[wasm_bindgen(js_name = parseLevel)]
pub fn parse_level(text: &JsValue, options: &JsValue) -> JsResult<JsValue> {
    let (legend, given) = read_options(options)?;
    write_level(&format::read_level(&read_text(text)?, &legend, given)?)
}

/// Any number of levels, in any form.
#[wasm_bindgen(js_name = parsePack)]
pub fn parse_pack(text: &JsValue, options: &JsValue) -> JsResult<JsValue> {
    let (legend, given) = read_options(options)?;
    write_pack(&format::read_pack(&read_text(text)?, &legend, given)?)
}

/// A level as text.
#[wasm_bindgen(js_name = formatLevel)]
pub fn format_level(level: &JsValue, format: &JsValue) -> JsResult<JsValue> {
    let (checked, format) = (read_titled_level(level)?, read(&Check::Format.of(format)?)?);
    Ok(format::write(&with_meta(checked, level, format)?, format)?.into())
}

/// A pack as text.
#[wasm_bindgen(js_name = formatPack)]
pub fn format_pack(pack: &JsValue, format: &JsValue) -> JsResult<JsValue> {
    let PlainPack { id, title, levels } = read(&Check::Pack.of(pack)?)?;
    let format = read(&Check::PackFormat.of(format)?)?;
    let mut pack = Pack { id: id.filter(|id| !id.is_empty()), title, levels: Vec::new() };
    for level in levels {
        // Each level makes small allocations, and there may be millions of levels.
        ensure_room(0)?;
        pack.levels.try_push(with_meta(read_titled_level(&level)?, &level, format)?)?;
    }
    Ok(format::write_pack(&pack, format)?.into())
}

pub(super) fn write_pack(pack: &Pack) -> JsResult<JsValue> {
    let plain = Object::new();
    for (key, value) in [("id", &pack.id), ("title", &pack.title)] {
        if let Some(value) = value {
            set(&plain, key, value);
        }
    }
    set(&plain, "levels", pack.levels.iter().map(write_level).collect::<JsResult<Array>>()?);
    Ok(plain.into())
}

fn read_text(text: &JsValue) -> JsResult<String> {
    Ok(read_string(&Check::Text.of(text)?)?.unwrap_or_default())
}

fn read_options(options: &JsValue) -> JsResult<(Legend, LevelFields)> {
    let plain = Check::ParseOptions.of(options)?;
    Ok((read::<Options>(&plain)?.legend, read(&plain)?))
}

/// Only json and text keep `meta`, so for no other format need it be something that JSON can hold.
fn with_meta(mut level: Level, value: &JsValue, format: Format) -> JsResult<Level> {
    if matches!(format, Format::Json | Format::Text) {
        level.meta = read_string(&Check::Meta.of(value)?)?;
    }
    Ok(level)
}
