//! Options, results and callbacks, across the boundary.

use std::cell::Cell as Slot;
use std::ops::ControlFlow;

use js_sys::{Array, Function, Object};
use serde::de::DeserializeOwned;
use serde::{Deserializer, Serialize};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

use super::boundary::unpack_cell;
use super::error::JsResult;
use crate::grid::Cell;
use crate::memory::ensure_room;

/// A function in `src/js/boundary` that checks JavaScript's types, and gives a plain copy.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Check {
    Grid = "gridOf",
    Title = "titleOf",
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
    Pack = "packToWrite",
    PackFormat = "packFormatName",
}

impl Check {
    pub fn of(self, value: &JsValue) -> JsResult<JsValue> {
        Ok(check(self, value)?.map_or(JsValue::UNDEFINED, JsValue::from))
    }
}

#[wasm_bindgen(module = "/src/js/boundary/arguments.js")]
extern "C" {
    // Were the result not an `Option`, wasm-bindgen would leak its slot whenever this throws.
    #[wasm_bindgen(catch)]
    fn check(name: Check, value: &JsValue) -> JsResult<Option<Object>>;
}

#[wasm_bindgen(module = "/src/js/boundary/options.js")]
extern "C" {
    // wasm-bindgen ships no file that Rust does not name.
    #[wasm_bindgen(js_name = solveOptions)]
    fn _solve_options();
}

#[wasm_bindgen(module = "/src/js/boundary/checks.js")]
extern "C" {
    fn weigh(plain: &JsValue) -> f64;
}

#[wasm_bindgen(module = "/src/js/boundary/positions.js")]
extern "C" {
    #[wasm_bindgen(js_name = copyPacked)]
    fn copy_packed(from: &Array, to: &mut [u32]);
}

/// Reads a plain copy from `src/js/boundary`, whose types are known to be right.
pub fn read<T: DeserializeOwned>(plain: &JsValue) -> JsResult<T> {
    // Neither serde nor wasm-bindgen can fail to allocate and live. Little things always fit.
    if let bytes @ 4096.. = weigh(plain) as usize {
        ensure_room(bytes)?;
    }
    Ok(serde_wasm_bindgen::from_value(plain.clone())?)
}

pub fn write(value: &impl Serialize) -> JsResult<JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

/// For serde: a list of packed cells.
pub fn cells<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Cell>, D::Error> {
    let list: Array = preserve::deserialize::<_, JsValue>(deserializer)?.unchecked_into();
    let mut packed = vec![0; list.length() as usize];
    copy_packed(&list, &mut packed);
    Ok(packed.into_iter().map(unpack_cell).collect())
}

/// The `onProgress` of some options.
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

    /// `Function::call1`, with no result to leak.
    #[wasm_bindgen(method, catch, js_name = call)]
    fn tell(this: &Callback, context: &JsValue, value: f64) -> JsResult<()>;
}

impl Progress {
    pub fn of(plain: &JsValue) -> Self {
        Self {
            callback: plain.unchecked_ref::<WithProgress>().on_progress(),
            thrown: Slot::new(None),
        }
    }

    /// Breaks off if the callback throws.
    pub fn report(&self, value: f64) -> ControlFlow<()> {
        match self.callback.as_ref().map(|callback| callback.tell(&JsValue::UNDEFINED, value)) {
            Some(Err(thrown)) => {
                self.thrown.set(Some(thrown));
                ControlFlow::Break(())
            }
            _ => ControlFlow::Continue(()),
        }
    }

    /// Passes on the result of the work, or what the callback threw to stop it.
    pub fn finish<T>(&self, result: crate::Result<T>) -> JsResult<T> {
        result.map_err(|error| self.thrown.take().unwrap_or_else(|| error.into()))
    }
}
