//! Options, results and callbacks, across the boundary.

use std::cell::Cell as Slot;
use std::ops::ControlFlow;

use js_sys::{Function, Object};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::error::JsResult;
use crate::memory::ensure_room;

/// A function in `src/js/boundary` that checks JavaScript's types, and gives a plain copy.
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

#[wasm_bindgen(module = "/src/js/boundary/checks.js")]
extern "C" {
    fn weigh(plain: &JsValue) -> f64;
}

/// Neither serde nor wasm-bindgen can fail to allocate and live. Little things always fit.
fn ensure_room_for(plain: &JsValue) -> JsResult<()> {
    if let bytes @ 4096.. = weigh(plain) as usize {
        ensure_room(bytes)?;
    }
    Ok(())
}

/// Reads a plain copy from `src/js/boundary`, whose types are known to be right.
#[cfg(feature = "js")]
pub fn read<T: serde::de::DeserializeOwned>(plain: &JsValue) -> JsResult<T> {
    ensure_room_for(plain)?;
    Ok(serde_wasm_bindgen::from_value(plain.clone())?)
}

pub fn read_string(plain: &JsValue) -> JsResult<Option<String>> {
    ensure_room_for(plain).map(|()| plain.as_string())
}

pub fn write(value: &impl Serialize) -> JsResult<JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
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
