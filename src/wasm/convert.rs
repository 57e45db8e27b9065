//! This module converts options, results and progress callbacks between JavaScript and Rust.
//!
//! Options are read in two steps. First a [`Check`] validates the user's value in JavaScript and
//! returns a *plain* copy, which has no getters and only known types. Rust can then read that copy
//! without running any of the user's code.

use std::cell::Cell as Slot;
use std::ops::ControlFlow;

use js_sys::{Function, Object};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::error::JsResult;
use crate::memory::ensure_room;

/// A `Check` names a function in `src/js/boundary` that validates a JavaScript value and returns a
/// plain copy of it, or of one of its fields. `Grid` is the exception: it finds a level's grid, but
/// neither copies nor validates the cells.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Check {
    Grid = "gridOf",
    Title = "titleOf",
    Message = "messageOf",
    Meta = "metaAsJson",
    SolveOptions = "solveOptions",
    MoveOptions = "moveOptions",
    SearchOptions = "searchOptions",
    PlayOptions = "playOptions",
    GridOptions = "gridOptions",
    ParseOptions = "parseOptions",
    GenerateOptions = "generateOptions",
    PackOptions = "packOptions",
    RepairOptions = "repairOptions",
    TransformOptions = "transformOptions",
    Move = "moveName",
    Format = "formatName",
    Text = "textToRead",
    PackFormat = "packFormatName",
}

impl Check {
    /// Runs the check on `value`. Returns the plain copy, or the error that the check threw.
    pub fn of(self, value: &JsValue) -> JsResult<JsValue> {
        Ok(check(self, value)?.map_or(JsValue::UNDEFINED, JsValue::from))
    }
}

#[wasm_bindgen(module = "/src/js/boundary/arguments.js")]
extern "C" {
    // The result is an `Option` because wasm-bindgen would otherwise leak an entry in its table of
    // JavaScript values whenever this throws.
    #[wasm_bindgen(catch)]
    fn check(name: Check, value: &JsValue) -> JsResult<Option<Object>>;
}

#[wasm_bindgen(module = "/src/js/boundary/checks.js")]
extern "C" {
    /// Estimates how many bytes of wasm memory it takes to copy `plain`.
    fn weigh(plain: &JsValue) -> f64;
}

/// `LARGE_VALUE_BYTES` is the size from which free memory is checked before a value is copied. A
/// smaller value relies on the headroom that `memory.rs` keeps free.
const LARGE_VALUE_BYTES: usize = 4096;

/// Returns an error if there is not enough memory to copy `plain` into wasm. This must be checked
/// first, because serde and wasm-bindgen abort when an allocation fails.
fn ensure_room_for(plain: &JsValue) -> JsResult<()> {
    if let bytes @ LARGE_VALUE_BYTES.. = weigh(plain) as usize {
        ensure_room(bytes)?;
    }
    Ok(())
}

/// Deserialises a plain copy that a [`Check`] returned, whose types are therefore known to be
/// right.
#[cfg(feature = "js")]
pub fn read<T: serde::de::DeserializeOwned>(plain: &JsValue) -> JsResult<T> {
    ensure_room_for(plain)?;
    Ok(serde_wasm_bindgen::from_value(plain.clone())?)
}

/// Copies a string into wasm. Returns `None` if `plain` is not a string.
pub fn read_string(plain: &JsValue) -> JsResult<Option<String>> {
    ensure_room_for(plain).map(|()| plain.as_string())
}

pub fn write(value: &impl Serialize) -> JsResult<JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

/// A `Progress` wraps the `onProgress` option, which may be absent. It also keeps any exception
/// that the callback throws, so that the exception can be rethrown after Rust has returned.
pub struct Progress {
    callback: Option<Callback>,
    thrown: Slot<Option<JsValue>>,
}

#[wasm_bindgen]
extern "C" {
    type WithProgress;

    #[wasm_bindgen(method, getter, js_name = onProgress)]
    fn on_progress(this: &WithProgress) -> Option<Callback>;

    #[wasm_bindgen(extends = Function)]
    type Callback;

    /// Calls the callback. Unlike `Function::call1`, this returns no value, so a throw cannot leak
    /// an entry in wasm-bindgen's table of JavaScript values.
    #[wasm_bindgen(method, catch, js_name = call)]
    fn tell(this: &Callback, context: &JsValue, value: f64) -> JsResult<()>;
}

impl Progress {
    /// Takes the callback from a plain copy of the options.
    pub fn of(plain: &JsValue) -> Self {
        Self {
            callback: plain.unchecked_ref::<WithProgress>().on_progress(),
            thrown: Slot::new(None),
        }
    }

    /// Passes `value` to the callback. Returns `Break`, which stops the work, if the callback
    /// throws.
    pub fn report(&self, value: f64) -> ControlFlow<()> {
        match self.callback.as_ref().map(|callback| callback.tell(&JsValue::UNDEFINED, value)) {
            Some(Err(thrown)) => {
                self.thrown.set(Some(thrown));
                ControlFlow::Break(())
            }
            _ => ControlFlow::Continue(()),
        }
    }

    /// Converts the result of the work. If the callback stopped it by throwing, the error is what
    /// the callback threw.
    pub fn finish<T>(&self, result: crate::Result<T>) -> JsResult<T> {
        result.map_err(|error| self.thrown.take().unwrap_or_else(|| error.into()))
    }
}
