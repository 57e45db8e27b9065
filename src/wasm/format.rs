//! This module exports the functions that parse and format grids, levels and packs to JavaScript.

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::convert::{Check, read, read_string};
use super::error::JsResult;
use super::grid::write_grid;
use super::level::{read_titled_level, write_level};
use super::pack::{read_pack, wanted_in_theme, write_pack};
use crate::format::{self, Format, Legend};
use crate::level::{Level, LevelFields};
use crate::memory::{TryPush, ensure_room};

#[derive(Deserialize)]
struct LegendOptions {
    #[serde(default)]
    legend: Legend,
}

/// Parses a level in any format, and returns only its walls.
#[wasm_bindgen(js_name = parseGrid)]
pub fn parse_grid(text: &JsValue, options: &JsValue) -> JsResult<JsValue> {
    let LegendOptions { legend } = read(&Check::GridOptions.of(options)?)?;
    write_grid(&format::parse(&read_text(text)?, &legend)?.grid)
}

/// Parses a level in any format. The options supply or override what the text says.
#[wasm_bindgen(js_name = parseLevel)]
pub fn parse_level(text: &JsValue, options: &JsValue) -> JsResult<JsValue> {
    let (legend, given) = read_options(options)?;
    write_level(&format::read_level(&read_text(text)?, &legend, given)?)
}

/// Parses any number of levels, in any format, as a pack.
#[wasm_bindgen(js_name = parsePack)]
pub fn parse_pack(text: &JsValue, options: &JsValue) -> JsResult<JsValue> {
    let (legend, given) = read_options(options)?;
    write_pack(&format::read_checked_pack(&read_text(text)?, &legend, given, wanted_in_theme)?)
}

/// Writes a level as a string in the given format.
#[wasm_bindgen(js_name = formatLevel)]
pub fn format_level(level: &JsValue, format: &JsValue) -> JsResult<JsValue> {
    let (checked, format) = (read_titled_level(level)?, read(&Check::Format.of(format)?)?);
    Ok(format::write(&with_meta(checked, level, format)?, format)?.into())
}

/// Writes a pack as a string in the given format.
#[wasm_bindgen(js_name = formatPack)]
pub fn format_pack(pack: &JsValue, format: &JsValue) -> JsResult<JsValue> {
    let (mut pack, levels) = read_pack(pack)?;
    let format = read(&Check::PackFormat.of(format)?)?;
    for level in levels {
        // Each level makes small allocations, and there may be millions of levels.
        ensure_room(0)?;
        pack.levels.try_push(with_meta(read_titled_level(&level)?, &level, format)?)?;
    }
    Ok(format::write_pack(&pack, format)?.into())
}

fn read_text(text: &JsValue) -> JsResult<String> {
    Ok(read_string(&Check::Text.of(text)?)?.unwrap_or_default())
}

fn read_options(options: &JsValue) -> JsResult<(Legend, LevelFields)> {
    let plain = Check::ParseOptions.of(options)?;
    Ok((read::<LegendOptions>(&plain)?.legend, read(&plain)?))
}

/// Copies `meta` from the JavaScript level `value`, if the format is json or text. Other formats do
/// not store it, so for them it need not be valid as JSON.
fn with_meta(mut level: Level, value: &JsValue, format: Format) -> JsResult<Level> {
    if matches!(format, Format::Json | Format::Text) {
        level.meta = read_string(&Check::Meta.of(value)?)?;
    }
    Ok(level)
}
