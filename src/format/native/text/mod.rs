//! The text format: `key: value` lines, then a picture.
//!
//! Version 1 has no line of its own, and is read like anyone's picture. Later ones are read here.

mod read;
mod write;

pub(in crate::format) use read::{add_line, is_cell, read, title};
pub(in crate::format) use write::{write, write_pack};
pub(super) use write::{write_lines, write_title};

use crate::level::{Shape, Tile};

const WALL: u8 = b'#';
const FLOOR: u8 = b'.';
const START: u8 = b'S';
const GOAL: u8 = b'G';
/// Each marks the two ends of a pair of portals that lead to each other.
const PAIRS: &[u8; 9] = b"123456789";

/// Whether a kind may have a line that lists all of it, because a picture cannot always show it:
/// pieces have an order, some kinds may share their cells, and a variant may have no character of its own.
fn can_be_listed(kind: Tile) -> bool {
    let lacks_character = kind.variants().any(|tile| !has_own_character(tile));
    kind.lies_on_top() || kind.traits().shape == Shape::Cell && lacks_character
}

/// Whether a tile's character is read as that very tile. Variants that share one are read as the first.
fn has_own_character(tile: Tile) -> bool {
    let character = tile.traits().character;
    character.is_some() && Tile::find(|traits| traits.character == character) == Some(tile)
}
