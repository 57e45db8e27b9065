//! Errors and panics, as JavaScript sees them.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::error::{Error, Value};

/// A result whose failure JavaScript will see thrown.
pub type JsResult<T> = Result<T, JsValue>;

#[wasm_bindgen(module = "/src/js/boundary/errors.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = isSlidemazeError)]
    fn is_ours(value: &JsValue) -> JsResult<bool>;
}

/// Whether a value is an error of this package.
#[wasm_bindgen(js_name = isSlidemazeError)]
pub fn is_slidemaze_error(value: &JsValue) -> JsResult<bool> {
    is_ours(value)
}

/// Sets a key of an object that was made here, which cannot fail.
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

/// A panic ends as a bare trap, so this first says where it was.
#[wasm_bindgen(start, private)]
fn report_panics() {
    // A Rust program that uses the crate may have a hook of its own.
    let earlier = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        web_sys::console::error_1(&panic.to_string().into());
        earlier(panic);
    }));
}
