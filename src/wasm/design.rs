//! This module exports the functions that generate, repair, transform and rate levels to
//! JavaScript.

use js_sys::Array;
use serde::{Deserialize, Deserializer, Serialize};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

use super::analysis::{ask, options_if_given};
use super::boundary::unpack_cell;
use super::convert::{Check, Progress, read, write};
use super::error::JsResult;
use super::level::{read_titled_level, write_level, write_level_from};
use super::pack::write_pack;
use crate::design::missing_kind_error;
use crate::{Cell, Edge, Finish, Kind, LevelFields, Metric, PackRequest, Request, Tile};

/// `DesignOptions` holds the options of `generate`, `generatePack` and `repair`, except for their
/// `Constraints`, which are read separately from the same object. Cells arrive packed into
/// integers.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct DesignOptions {
    puzzle: Option<Kind>,
    rows: usize,
    cols: usize,
    max_walls: Option<f64>,
    finish: Option<Finish>,
    metric: Option<Metric>,
    edge: Edge,
    tilt: bool,
    tiles: Vec<(Tile, usize)>,
    start: Option<u32>,
    goal: Option<u32>,
    teach: Vec<Tile>,
    count: usize,
    size: [usize; 2],
    moves: Option<[usize; 2]>,
    #[serde(deserialize_with = "cells")]
    locked: Vec<Cell>,
}

#[wasm_bindgen(module = "/src/js/boundary/positions.js")]
extern "C" {
    #[wasm_bindgen(js_name = copyPacked)]
    fn copy_packed(from: &Array, to: &mut [u32]);
}

/// Deserialises a list of packed cells with one bulk copy.
fn cells<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Cell>, D::Error> {
    let list: Array = preserve::deserialize::<_, JsValue>(deserializer)?.unchecked_into();
    let mut packed = vec![0; list.length() as usize];
    copy_packed(&list, &mut packed);
    Ok(packed.into_iter().map(unpack_cell).collect())
}

impl DesignOptions {
    /// Builds the generator's request. `plain` is the object that these options were read from, and
    /// supplies the constraints.
    fn request(&self, plain: &JsValue) -> JsResult<Request> {
        let Self { rows, cols, finish, metric, edge, tilt, .. } = *self;
        let kind = self.puzzle.expect("JavaScript checked that there is one");
        LevelFields { finish, metric, ..LevelFields::default() }.check_rules(kind)?;
        let mut defaults = Request::with_constraints(kind, rows, cols, read(plain)?);
        for &(kind, count) in &self.tiles {
            if count == 0
                && defaults.constraints.needs.iter().chain(&self.teach).any(|&each| each == kind)
            {
                return Err(missing_kind_error(kind).into());
            }
            defaults.tiles[kind] = count;
        }
        Ok(Request {
            max_walls: self.max_walls.unwrap_or(defaults.max_walls),
            finish: finish.unwrap_or(defaults.finish),
            metric: metric.unwrap_or(defaults.metric),
            edge,
            tilt,
            start: self.start.map(unpack_cell),
            goal: self.goal.map(unpack_cell),
            ..defaults
        })
    }
}

/// Generates a level that meets every given constraint.
#[wasm_bindgen]
pub fn generate(options: &JsValue) -> JsResult<JsValue> {
    let plain = Check::GenerateOptions.of(options)?;
    let (request, progress) =
        (read::<DesignOptions>(&plain)?.request(&plain)?, Progress::of(&plain));
    write_level(&progress.finish(crate::generate(&request, &mut |done| progress.report(done)))?)
}

/// Generates a pack in which no level is easier than the one before it in its chapter.
#[wasm_bindgen(js_name = generatePack)]
pub fn generate_pack(options: &JsValue) -> JsResult<JsValue> {
    let plain = Check::PackOptions.of(options)?;
    let (given, progress) = (read::<DesignOptions>(&plain)?, Progress::of(&plain));
    let (level, DesignOptions { count, size, moves, teach, .. }) = (given.request(&plain)?, given);
    let request = PackRequest { level, count, size, moves, teach };
    write_pack(&progress.finish(crate::generate_pack(&request, &mut |done| progress.report(done)))?)
}

#[derive(Serialize)]
struct PlainRepair {
    #[serde(with = "preserve")]
    level: JsValue,
    flips: Vec<Cell>,
}

/// Makes a level meet the constraints, by flipping as few cells as the search can find.
#[wasm_bindgen]
pub fn repair(level: &JsValue, options: &JsValue) -> JsResult<JsValue> {
    let (original, plain) = (read_titled_level(level)?, Check::RepairOptions.of(options)?);
    let (DesignOptions { locked, .. }, constraints, progress) =
        (read(&plain)?, read(&plain)?, Progress::of(&plain));
    let found = crate::repair(&original, &constraints, &locked, &mut |done| progress.report(done));
    let found = progress.finish(found)?;
    write(&PlainRepair { level: write_level_from(&found.level, level)?, flips: found.flips })
}

/// Returns the level padded or cropped, then mirrored, then turned.
#[wasm_bindgen]
pub fn transform(level: &JsValue, options: &JsValue) -> JsResult<JsValue> {
    let (original, transform) =
        (read_titled_level(level)?, read(&Check::TransformOptions.of(options)?)?);
    write_level_from(&original.transform(&transform)?, level)
}

/// Returns the mean number of moves that a simulated player takes to win, or -1 if the level is
/// unsolvable.
#[wasm_bindgen]
pub fn difficulty(level: &JsValue, options: &JsValue) -> JsResult<f64> {
    let mean = ask(level, options_if_given(options), Check::SearchOptions, |level, budget, _| {
        level.difficulty(budget)
    })?;
    Ok(mean.unwrap_or(-1.0))
}
