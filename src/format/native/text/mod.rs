//! The text format: `key: value` lines, then a picture.
//!
//! Version 1 has no line of its own, and is read like anyone's picture. Later ones are read here.

mod read;
mod write;

pub(in crate::format) use read::{is_cell, read, title};
pub(in crate::format) use write::{write, write_pack};

const WALL: u8 = b'#';
const FLOOR: u8 = b'.';
const START: u8 = b'S';
const GOAL: u8 = b'G';
/// Each marks the two ends of a pair of portals that lead to each other.
const PAIRS: &[u8; 9] = b"123456789";
