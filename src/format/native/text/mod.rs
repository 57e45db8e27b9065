//! This module reads and writes our text format, in which a level is some `key: value` lines
//! followed by a picture:
//!
//! ```text
//! slidemaze: 2
//! title: First steps
//! S~.#
//! .*.G
//! ```
//!
//! Version 1 has no `slidemaze:` line, and `import` reads it like any other picture. The reader
//! here is for version 2 and later.

mod read;
mod write;

pub(in crate::format) use read::{add_line, is_cell, read, read_text_value};
pub(in crate::format) use write::{write, write_pack};
pub(super) use write::{write_lines, write_text_value};

use crate::level::{Shape, Tile};

const WALL: u8 = b'#';
const FLOOR: u8 = b'.';
const START: u8 = b'S';
const GOAL: u8 = b'G';
/// Each of these digits marks a pair of portals that lead to each other, and so is drawn twice.
const PORTAL_DIGITS: &[u8; 9] = b"123456789";

/// Returns true if a kind of tile may have a line that lists all of its tiles, such as
/// `blockers: [[0,1]]`. A picture cannot always show these kinds: pieces have an order, some kinds
/// can share a cell with another tile, and some variants have no character of their own.
fn can_be_listed(kind: Tile) -> bool {
    let lacks_character = kind.variants().any(|tile| !has_own_character(tile));
    kind.lies_on_top() || kind.traits().shape == Shape::Cell && lacks_character
}

/// Returns true if a tile's character is read back as the same tile. Variants that share a
/// character, such as the keys of all colours, are read as the first of them.
fn has_own_character(tile: Tile) -> bool {
    let character = tile.traits().character;
    character.is_some() && Tile::find(|traits| traits.character == character) == Some(tile)
}
