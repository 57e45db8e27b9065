//! Reading and writing. `src/js/formats.ts` gives them their public shape.

use wasm_bindgen::prelude::*;

use super::JsResult;
use super::boundary;
use super::grid::write_grid;
use super::level::{CheckedLevel, read_level};
use crate::format::{self, Format, Legend, Place};
use crate::{Finish, Grid, Kind, Metric};

/// What `text` says of a level, with `undefined` for what it leaves out.
#[wasm_bindgen(js_name = parseDraft)]
pub fn parse_draft(
    text: &str,
    wall: Option<String>,
    floor: Option<String>,
    start: Option<String>,
    goal: Option<String>,
) -> JsResult<JsValue> {
    let draft = format::parse(text, &Legend { wall, floor, start, goal })?;
    let meta = match draft.meta {
        None => JsValue::UNDEFINED,
        Some(meta) => boundary::parse_json(meta)
            .map_err(|_| format::flaw(meta, "meta is not valid JSON").placed_in(text))?,
    };
    let rules = (draft.kind, draft.finish, draft.metric);
    write_draft(&draft.grid, [draft.start, draft.goal], rules, meta)
}

/// The `Draft` of `src/js/draft.ts`.
pub(super) fn write_draft(
    grid: &Grid,
    [start, goal]: [Option<Place>; 2],
    (kind, finish, metric): (Option<Kind>, Option<Finish>, Option<Metric>),
    meta: JsValue,
) -> JsResult<JsValue> {
    let place = |place: Option<Place>| {
        place.map_or(Ok(JsValue::UNDEFINED), |place| boundary::parse_json(&place.to_string()))
    };
    Ok(boundary::draft_result(
        write_grid(grid)?,
        kind.map(Kind::name),
        place(start)?,
        place(goal)?,
        finish.map(Finish::name),
        metric.map(Metric::name),
        meta,
    ))
}

/// `format` counts through json, text, code, csv and leetcode.
#[wasm_bindgen(js_name = formatChecked)]
pub fn format_checked(
    level: &CheckedLevel,
    meta: Option<String>,
    format: usize,
) -> JsResult<String> {
    let formats = [Format::Json, Format::Text, Format::Code, Format::Csv, Format::LeetCode];
    let (grid, puzzle) = read_level(level)?;
    Ok(format::write(&grid, &puzzle, meta.as_deref(), formats[format % formats.len()])?)
}
