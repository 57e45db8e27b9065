//! This module exports the functions that solve, play and analyse a level to JavaScript.

use bytemuck::cast_slice;
use js_sys::Int32Array;
use wasm_bindgen::prelude::*;

use super::convert::{Check, Progress, read_string, write};
use super::error::JsResult;
use super::packed::{read_level, unpack_place, write_analysis, write_route, write_turn};
use crate::{Budget, Level, Move};

// These options are read through getters. Reading them with serde would make `slidemaze/play` a
// tenth larger, mostly with code that prints floats.
#[wasm_bindgen]
extern "C" {
    type Options;

    /// Returns the option `from`, packed as [`unpack_place`] expects.
    #[wasm_bindgen(method, getter, js_name = from)]
    fn place(this: &Options) -> Option<Vec<u32>>;

    #[wasm_bindgen(method, getter, js_name = maxStates)]
    fn max_states(this: &Options) -> Option<usize>;

    #[wasm_bindgen(method, getter)]
    fn piece(this: &Options) -> Option<usize>;
}

/// Reads a level and its options from JavaScript, validates the options with `check`, and calls
/// `question(level, budget, piece)`. The option `from`, if set, replaces the level's start. `piece`
/// defaults to 0.
pub(super) fn ask<T>(
    level: &JsValue,
    options: Option<&JsValue>,
    check: Check,
    question: impl FnOnce(&Level, &mut Budget, usize) -> crate::Result<T>,
) -> JsResult<T> {
    let mut level = read_level(level)?;
    let Some(options) = options else {
        return Ok(question(&level, &mut Budget::default(), 0)?);
    };
    let plain = check.of(options)?;
    let (options, progress) = (plain.unchecked_ref::<Options>(), Progress::of(&plain));
    if let Some(from) = options.place().as_deref().and_then(unpack_place) {
        level = level.starting_at(from)?;
    }
    let mut report = |at_least: u32| progress.report(at_least.into());
    let mut budget = Budget::default();
    budget.max_states = options.max_states();
    budget.on_progress = Some(&mut report);
    progress.finish(question(&level, &mut budget, options.piece().unwrap_or(0)))
}

/// Returns the options argument, or `None` if it is undefined or a number. A number is ignored
/// because `levels.map(solve)` passes an index in that position.
pub(super) fn options_if_given(options: &JsValue) -> Option<&JsValue> {
    (!options.is_undefined() && options.as_f64().is_none()).then_some(options)
}

/// Returns a cheapest solution, or null if the level is unsolvable.
#[wasm_bindgen]
pub fn solve(level: &JsValue, options: &JsValue) -> JsResult<JsValue> {
    let (found, names_pieces) =
        ask(level, options_if_given(options), Check::SolveOptions, |level, budget, _| {
            Ok((level.solve(budget)?, level.has_choice_of_piece()))
        })?;
    found.map_or(Ok(JsValue::NULL), |route| write_route(&route, names_pieces))
}

/// Returns the moves that do not lose.
#[wasm_bindgen(js_name = legalMoves)]
pub fn legal_moves(level: &JsValue, options: &JsValue) -> JsResult<JsValue> {
    write(&ask(level, options_if_given(options), Check::MoveOptions, |level, _, _| {
        level.legal_moves()
    })?)
}

/// Makes a move and returns what happened, or null if the move is not possible.
#[wasm_bindgen]
pub fn play(level: &JsValue, action: &JsValue, options: &JsValue) -> JsResult<JsValue> {
    let name = read_string(&Check::Move.of(action)?)?;
    let action = Move::ALL.into_iter().find(|action| name.as_deref() == Some(action.name()));
    let action = action.expect("JavaScript checked the name");
    let options = Some(options).filter(|options| !options.is_undefined());
    let turn =
        ask(level, options, Check::PlayOptions, |level, _, piece| level.play(action, piece))?;
    turn.map_or(Ok(JsValue::NULL), |turn| write_turn(&turn, level))
}

/// Counts solutions and traps, and finds the cost to and from every position.
#[wasm_bindgen]
pub fn analyze(level: &JsValue, options: &JsValue) -> JsResult<JsValue> {
    let found = ask(level, options_if_given(options), Check::SearchOptions, |level, budget, _| {
        level.analyze(budget)
    })?;
    Ok(write_analysis(&found))
}

/// Returns, for each cell, the level's cost with that cell flipped between wall and floor.
#[wasm_bindgen(js_name = whatIf)]
pub fn what_if(level: &JsValue, options: &JsValue) -> JsResult<Int32Array> {
    let costs = ask(level, options_if_given(options), Check::SearchOptions, |level, budget, _| {
        level.what_if(budget)
    })?;
    Ok(Int32Array::new_from_slice(cast_slice(&costs)))
}
