//! This module has our own formats: JSON, text and share codes. They are strict and share one
//! version number, and every release reads all older versions.

pub(super) mod code;
pub(super) mod json;
mod lists;
pub(super) mod pack_info;
pub(super) mod text;
mod version;

pub(super) use version::version;
