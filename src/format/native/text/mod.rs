//! The text format: `key: value` lines, then a picture.
//!
//! Version 1 has no line of its own, and is read like anyone's picture. Later ones are read here.

mod read;
mod write;

pub(in crate::format) use read::{is_cell, read, title};
pub(in crate::format) use write::{write, write_pack};

use crate::level::{Role, Shape, Tile};

const WALL: u8 = b'#';
const FLOOR: u8 = b'.';
const START: u8 = b'S';
const GOAL: u8 = b'G';
/// Each marks the two ends of a pair of portals that lead to each other.
const PAIRS: &[u8; 9] = b"123456789";

fn shares_cells(tile: Tile) -> bool {
    matches!(tile.traits().role, Role::Piece | Role::Target)
}

/// Whether a kind may have a line that lists all of it, because a picture cannot always show it:
/// pieces have an order, they and goals may share their cells, and a variant may have no character.
fn can_be_listed(kind: Tile) -> bool {
    let lacks_character = kind.variants().any(|tile| tile.traits().character.is_none());
    shares_cells(kind) || kind.traits().shape == Shape::Cell && lacks_character
}
