//! This module holds the exports to JavaScript. They only convert: each reads its arguments, calls
//! the crate and writes the result. The `js-` features in `Cargo.toml` choose which exports a
//! binary has.
//!
//! A JavaScript exception that unwinds through Rust frames skips destructors and leaks stack space.
//! So every import that can run the user's code, such as a getter, is declared with `catch`, and
//! every failure is returned as a value.

#[cfg(feature = "js-play")]
mod analysis;
mod board;
mod boundary;
#[cfg(all(feature = "js-editor", not(feature = "js")))]
mod code;
#[cfg(feature = "js-play")]
mod convert;
#[cfg(feature = "js")]
mod design;
mod error;
#[cfg(feature = "js")]
mod format;
mod grid;
mod image;
mod leetcode;
#[cfg(feature = "js-play")]
mod level;
#[cfg(feature = "js")]
mod pack;
#[cfg(feature = "js-play")]
mod packed;

pub use board::Board;
#[cfg(all(feature = "js-editor", not(feature = "js")))]
pub use code::*;
pub use error::is_slidemaze_error;
pub use leetcode::*;
#[cfg(feature = "js-play")]
pub use {analysis::*, boundary::LIMITS, level::to_level};
#[cfg(feature = "js")]
pub use {design::*, format::*};

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
