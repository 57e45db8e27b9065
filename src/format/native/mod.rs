//! Our own formats. Each is strict and has a version, and every release reads all the older ones.

pub(super) mod about;
pub(super) mod code;
pub(super) mod json;
mod lists;
pub(super) mod text;
mod version;

pub(super) use version::version;
