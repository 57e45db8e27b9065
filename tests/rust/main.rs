//! This is the root of the crate's integration tests. They run natively under `cargo test`, and on
//! wasm under `wasm-pack test`.

#[cfg(all(target_arch = "wasm32", feature = "js"))]
mod exports;
mod format;
mod generating;
mod levels;
mod oracle;
mod pieces;
mod properties;
mod rules;

// Tests are marked `#[check]`, which is the right test attribute for either target.
#[cfg(not(target_arch = "wasm32"))]
use core::prelude::v1::test as check;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as check;
