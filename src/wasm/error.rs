//! This module converts the crate's errors to JavaScript `Error` objects named `SlidemazeError`,
//! and logs panics to the console.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::error::{Error, Value};

/// A `JsResult` is a result whose error is thrown when it reaches JavaScript.
pub type JsResult<T> = Result<T, JsValue>;

#[wasm_bindgen(module = "/src/js/boundary/errors.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = isSlidemazeError)]
    fn is_ours(value: &JsValue) -> JsResult<bool>;
}

/// Returns whether a value is an error of this package.
#[wasm_bindgen(js_name = isSlidemazeError)]
pub fn is_slidemaze_error(value: &JsValue) -> JsResult<bool> {
    is_ours(value)
}

/// Sets a property of an object. The object must have been created by this package, so that setting
/// cannot fail.
pub fn set(object: &JsValue, key: &str, value: impl Into<JsValue>) {
    _ = Reflect::set(object, &key.into(), &value.into());
}

impl From<Error> for JsValue {
    #[cold]
    fn from(error: Error) -> Self {
        let (thrown, values) = (js_sys::Error::new(error.message()), Object::new());
        for (name, value) in error.values() {
            match value {
                Value::Number(number) => set(&values, name, *number),
                Value::Text(text) => set(&values, name, text),
            }
        }
        set(&thrown, "name", "SlidemazeError");
        set(&thrown, "code", error.code().name());
        set(&thrown, "reason", error.reason());
        set(&thrown, "values", values);
        if let Some((line, column)) = error.place() {
            set(&thrown, "line", line);
            set(&thrown, "column", column);
        }
        if let Some(option) = error.option() {
            set(&thrown, "option", option);
        }
        if !error.choices().is_empty() {
            set(
                &thrown,
                "choices",
                error.choices().iter().copied().map(Self::from).collect::<Array>(),
            );
        }
        if let Some(cost) = error.at_least() {
            set(&thrown, "atLeast", cost);
        }
        thrown.into()
    }
}

/// Installs a hook that logs a panic's message and location. Without it, JavaScript would see only
/// a bare wasm trap.
#[wasm_bindgen(start, private)]
fn report_panics() {
    // A Rust program that uses the crate may have a hook of its own.
    let earlier = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        web_sys::console::error_1(&panic.to_string().into());
        earlier(panic);
    }));
}
