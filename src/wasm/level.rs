//! This module converts a whole [`Level`], including its title and message, between JavaScript and
//! Rust. It builds on `packed.rs`, which carries the grid, the rules and the tiles.

use js_sys::{JSON, Object, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

use super::analysis::options_if_given;
use super::convert::{Check, read_string, write};
use super::error::{JsResult, set};
use super::grid::write_grid;
use super::packed::{read_level, write_tiles};
use crate::level::{Finish, Kind, Level, LevelFields, Metric, Place};

#[wasm_bindgen(module = "/src/js/boundary/options.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = checkPuzzle)]
    fn check_puzzle(found: &JsValue, options: &JsValue) -> JsResult<()>;
}

/// Reads a level with its `title` and `message`, but without its `meta`.
pub fn read_titled_level(value: &JsValue) -> JsResult<Level> {
    let mut level = read_level(value)?;
    level.title = read_string(&Check::Title.of(value)?)?;
    level.message = read_string(&Check::Message.of(value)?)?;
    Ok(level)
}

/// A `PlainLevel` holds the fields of a JavaScript level that serde writes. [`write_level`] adds
/// the rest.
#[derive(Serialize)]
struct PlainLevel<'a> {
    puzzle: Kind,
    #[serde(with = "preserve")]
    grid: JsValue,
    start: Option<Place>,
    goal: Option<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finish: Option<Finish>,
    #[serde(skip_serializing_if = "Option::is_none")]
    metric: Option<Metric>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
}

/// Converts a level to a plain JavaScript object.
pub fn write_level(level: &Level) -> JsResult<JsValue> {
    level.check_ends()?;
    let LevelFields { start, goal, finish, metric, .. } = level.puzzle().into();
    let (puzzle, grid, title) =
        (level.puzzle().kind(), write_grid(level.grid())?, level.title.as_deref());
    let plain = write(&PlainLevel { puzzle, grid, start, goal, finish, metric, title })?;
    Object::assign(plain.unchecked_ref::<Object>(), &write_tiles(level.tiles()?)?);
    if let Some(message) = &level.message {
        set(&plain, "message", message);
    }
    if let Some(meta) = &level.meta {
        set(&plain, "meta", JSON::parse(meta)?);
    }
    Ok(plain)
}

/// Works like [`write_level`], and attaches the `meta` of `original`, the JavaScript level that
/// this one was made from. The `meta` is shared, not copied.
pub fn write_level_from(level: &Level, original: &JsValue) -> JsResult<JsValue> {
    let (plain, meta) = (write_level(level)?, Reflect::get(original, &"meta".into())?);
    if !meta.is_undefined() {
        set(&plain, "meta", meta);
    }
    Ok(plain)
}

/// Validates a value as a level, and returns it with every default filled in. The options may name
/// the puzzle that it must be.
#[wasm_bindgen(js_name = toLevel)]
pub fn to_level(
    value: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ puzzle: string }")] options: &JsValue,
) -> JsResult<JsValue> {
    let level = read_titled_level(value)?;
    if let Some(options) = options_if_given(options) {
        check_puzzle(&write(&level.puzzle().kind())?, options)?;
    }
    write_level_from(&level, value)
}
