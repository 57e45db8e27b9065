//! This module passes levels into wasm, and results out, as lists of 32-bit words. On a small
//! level, serde would cost more than the search. The JavaScript side is `packed.js` and
//! `unpacked.js` in `src/js/boundary`.
//!
//! # Levels
//!
//! A *cell* is packed as `row << 15 | col`. A level has this layout:
//!
//! | words | contents |
//! |---|---|
//! | 1 | the grid's size as `(rows << 8) + cols`, or 0 if the grid is passed separately |
//! | 1 | the rules, as described below |
//! | 2 | the start: its cell and the snake's head, each [`ABSENT`] if not given |
//! | 2 | the goal, in the same way |
//! | `rows` | the walls, with one word for each row and one bit for each cell |
//! | the rest | the tiles |
//!
//! From its lowest bit, the rules word has two bits each for the puzzle, finish, metric and edge.
//! Each is 0 if left out, or else the index of the choice plus 1. The next bit is tilt.
//!
//! The grid is in the list only if it is nested arrays of at most 64 rows and 31 columns. Any other
//! grid is read by [`read_grid`], which copies less.
//!
//! *Tiles* have the same layout in both directions. The word `TILE + n` begins a run of the
//! [`Tile`] with number `n`. Each tile of the run is then its cell, followed by its second cell if
//! it is a portal or a fence. Land, which is tile 1, on `[0, 2]` and `[1, 0]` is
//! `TILE + 1, 2, 32768`.
//!
//! # Results
//!
//! A *place* is a packed cell, with bit 28 set for a flat snake or bit 29 for an upright one. A
//! route has this layout:
//!
//! | words | contents |
//! |---|---|
//! | 3 | the cost; 1 if the moves name their pieces, or else 0; the place of the start |
//! | 2 for each move | `(piece << 3) + move`, with a [`Move`](crate::Move)'s index; the place after the move |
//!
//! An event is three words. From its lowest bit, the first has a byte each for the type, a detail
//! that depends on the type (such as a roll's heading), and the piece. The second is the event's
//! cell. The third is another cell, the number of a tile, or 0 if the event has neither.

use std::sync::Arc;

use bytemuck::cast_slice;
use js_sys::Object;
use wasm_bindgen::prelude::*;

use super::boundary::{Argument, COLUMN_BITS, unpack_cell};
use super::convert::Check;
use super::error::JsResult;
use super::grid::read_grid;
use super::leetcode::or_minus_one;
use crate::error::{Error, Result};
use crate::grid::{Cell, Grid};
use crate::level::{Edge, Finish, Kind, Level, LevelFields, Metric, Place, Placement, Shape, Tile};
use crate::memory::{TryPush, try_collect, try_vec, with_capacity};
use crate::{Analysis, Event, Obstacle, Solution, Tiles, Turn};

/// `HEAD` is the number of words before a packed level's walls.
const HEAD: usize = 6;
/// This word stands for a cell that was not given.
const ABSENT: u32 = u32::MAX;
/// These two bits mark a word as the start of a run of tiles. No packed cell has both set.
const TILE: u32 = 3 << 30;
/// `STACK_WORDS` is the length of the longest packed level that is read into a buffer on the stack,
/// with no allocation. That is enough for the levels of a typical game.
const STACK_WORDS: usize = 128;

#[wasm_bindgen(module = "/src/js/boundary/packed.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = packLevel)]
    fn pack_level(level: &JsValue, words: &mut [u32]) -> JsResult<i32>;

    #[wasm_bindgen(js_name = takePacked)]
    fn take_packed(words: &mut [u32]);
}

#[wasm_bindgen(module = "/src/js/boundary/unpacked.js")]
extern "C" {
    #[wasm_bindgen(js_name = unpackRoute)]
    fn unpack_route(words: &[u32]) -> JsValue;

    #[wasm_bindgen(js_name = unpackTiles)]
    fn unpack_tiles(words: &[u32], edge: u8, tilt: bool) -> Object;

    #[wasm_bindgen(catch, js_name = unpackTurn)]
    fn unpack_turn(
        level: &JsValue,
        words: &[u32],
        events: &[u32],
        tiles: &[u32],
    ) -> JsResult<JsValue>;

    #[wasm_bindgen(js_name = unpackAnalysis)]
    fn unpack_analysis(
        cost: i32,
        solutions: f64,
        reachable: usize,
        traps: usize,
        from_start: &[i32],
        to_goal: &[i32],
    ) -> JsValue;
}

// Only JavaScript uses the next three files. They are imported here because wasm-bindgen ships only
// the files that Rust names.
#[wasm_bindgen(module = "/src/js/boundary/level.js")]
extern "C" {
    #[wasm_bindgen(js_name = checkLevel)]
    fn _check_level();
}

#[wasm_bindgen(module = "/src/js/boundary/tiles.js")]
extern "C" {
    #[wasm_bindgen(js_name = listsOf)]
    fn _lists_of();
}

#[wasm_bindgen(module = "/src/js/boundary/tile-table.js")]
extern "C" {
    #[wasm_bindgen(js_name = TILE_TABLE)]
    fn _tile_table();
}

/// Reads a level without its `title`, `message` and `meta`, which solving and playing do not need.
pub fn read_level(value: &JsValue) -> JsResult<Level> {
    let read_grid_separately = || read_grid(&Check::Grid.of(value)?, Argument::Grid);
    let mut on_stack = [0; STACK_WORDS];
    let mut on_heap;
    let words = match pack_level(value, &mut on_stack) {
        // If the grid is invalid too, report that error first.
        Err(error) => return Err(read_grid_separately().err().unwrap_or(error)),
        Ok(len @ 0..) => &on_stack[..len as usize],
        // A negative length means that the words were not written to the buffer, and must be
        // fetched.
        Ok(len) => {
            on_heap = try_vec(0, len.unsigned_abs() as usize)?;
            take_packed(&mut on_heap);
            &on_heap
        }
    };
    let (rows, cols) = (words[0] as usize >> 8, words[0] as usize & 0xFF);
    let (walls, tiles) = words[HEAD..].split_at(rows);
    let grid =
        if rows == 0 { read_grid_separately()? } else { Arc::new(unpack_grid(walls, cols)?) };
    let mut fields = unpack_fields(words);
    fields.tiles.placements = unpack_placements(tiles)?;
    Ok(Level::new(grid, fields)?)
}

fn unpack_grid(walls: &[u32], cols: usize) -> Result<Grid> {
    Grid::from_words(walls.len(), cols, |words| {
        words.iter_mut().zip(walls).for_each(|(word, &row)| *word = row.into());
        Ok::<_, Error>(())
    })
}

/// Unpacks a place from the first two of `words`. Returns `None` if the place was not given.
pub fn unpack_place(words: &[u32]) -> Option<Place> {
    match [words[0], words[1]] {
        [ABSENT, _] => None,
        [cell, ABSENT] => Some(Place::Cell(unpack_cell(cell))),
        [tail, head] => Some(Place::Pose(unpack_cell(tail), unpack_cell(head))),
    }
}

fn unpack_fields(words: &[u32]) -> LevelFields {
    let choice = |field: u32| (words[1] >> (2 * field) & 3).checked_sub(1).map(|n| n as usize);
    let mut fields = LevelFields {
        puzzle: choice(0).map(|n| [Kind::Ball, Kind::Snake][n]),
        finish: choice(1).map(|n| [Finish::Stop, Finish::Pass][n]),
        metric: choice(2).map(|n| [Metric::Distance, Metric::Moves][n]),
        start: unpack_place(&words[2..]),
        goal: unpack_place(&words[4..]),
        ..LevelFields::default()
    };
    fields.tiles.edge = [Edge::Wall, Edge::Fall, Edge::Wrap][choice(3).unwrap_or(0)];
    fields.tiles.tilt = choice(4).is_some();
    fields
}

fn unpack_placements(words: &[u32]) -> Result<Vec<Placement>> {
    let (mut placements, mut words) = (with_capacity(words.len())?, words.iter());
    let (mut tile, mut has_second_cell) = (Tile::FLOOR, false);
    while let Some(&word) = words.next() {
        if word >= TILE {
            tile = Tile::numbered((word - TILE) as usize);
            has_second_cell = tile.traits().shape != Shape::Cell;
        } else {
            let to = if has_second_cell { *words.next().unwrap_or(&word) } else { word };
            placements.push(Placement { tile, at: unpack_cell(word), to: unpack_cell(to) });
        }
    }
    Ok(placements)
}

#[inline(always)]
fn pack_cell(cell: Cell) -> u32 {
    (cell.row << COLUMN_BITS | cell.col) as u32
}

#[inline(always)]
fn pack_place(&place: &Place) -> u32 {
    let orientation = match place {
        Place::Cell(_) => 0,
        Place::Pose(tail, head) => 1 << (28 + head.row - tail.row),
    };
    orientation | pack_cell(place.anchor())
}

/// Converts a solution to a JavaScript object, which lists the piece of each move if `names_pieces`
/// is set.
pub fn write_route(route: &Solution<Place>, names_pieces: bool) -> JsResult<JsValue> {
    let mut words = try_vec(0, 3 + 2 * route.moves.len())?;
    let (head, steps) = words.split_at_mut(3);
    head.copy_from_slice(&[route.cost, names_pieces.into(), pack_place(&route.path[0])]);
    let steps = steps.as_chunks_mut().0;
    for (step, (&action, place)) in steps.iter_mut().zip(route.moves.iter().zip(&route.path[1..])) {
        *step = [action as u32, pack_place(place)];
    }
    steps.iter_mut().zip(&route.pieces).for_each(|(step, &piece)| step[0] |= (piece as u32) << 3);
    Ok(unpack_route(&words))
}

fn pack_placements(placements: impl IntoIterator<Item = Placement>) -> Result<Vec<u32>> {
    let (mut words, mut last) = (Vec::new(), Tile::FLOOR);
    for Placement { tile, at, to } in placements {
        if std::mem::replace(&mut last, tile) != tile {
            words.try_push(TILE + tile.number() as u32)?;
        }
        words.try_push(pack_cell(at))?;
        if tile.traits().shape != Shape::Cell {
            words.try_push(pack_cell(to))?;
        }
    }
    Ok(words)
}

pub fn write_tiles(tiles: Tiles) -> JsResult<Object> {
    Ok(unpack_tiles(&pack_placements(tiles.placements)?, tiles.edge as u8, tiles.tilt))
}

/// Packs an event into three words. The numbers of the types and details must match `unpacked.js`.
fn pack_event(&event: &Event) -> [u32; 3] {
    let number = |tile: Tile| tile.number() as u32;
    let (kind, detail, piece, at, other) = match event {
        Event::Roll { piece, from, to, heading } => (0, heading as u32, piece, from, pack_cell(to)),
        Event::Jump { piece, from, to, by } => (1, by as u32, piece, from, pack_cell(to)),
        Event::Change { at, was, now } => (2, number(was), 0, at, now.map_or(0, number)),
        Event::Stop { piece, at, by } => match by {
            Obstacle::Wall => (3, 0, piece, at, 0),
            Obstacle::Edge => (3, 1, piece, at, 0),
            Obstacle::Piece => (3, 2, piece, at, 0),
            Obstacle::Goal => (3, 3, piece, at, 0),
            Obstacle::Tile(tile) => (3, 4, piece, at, number(tile)),
        },
        Event::Lose { piece, at, cause } => (4, cause as u32, piece, at, 0),
        Event::Push { from, to } => (5, to.is_some().into(), 0, from, to.map_or(0, pack_cell)),
    };
    [kind | detail << 8 | (piece as u32) << 16, pack_cell(at), other]
}

/// Converts a turn that was played on the JavaScript `level`. The turn is passed as three lists.
/// The first has the outcome, the cost, the new place of piece 0, and the trail. The second has the
/// events, and the third has the pieces from number 1 on.
pub fn write_turn(turn: &Turn, level: &JsValue) -> JsResult<JsValue> {
    let start = turn.level.as_ref().map_or(0, |after| pack_place(&after.puzzle().ends()[0]));
    let head = [turn.outcome as u32, turn.cost, start];
    let words = try_collect(head.into_iter().chain(turn.trail.iter().map(pack_place)))?;
    let events = try_collect(turn.events.iter().map(pack_event))?;
    let tiles = pack_placements(turn.level.iter().flat_map(Level::pieces).copied())?;
    unpack_turn(level, &words, events.as_flattened(), &tiles)
}

pub fn write_analysis(found: &Analysis) -> JsValue {
    let Analysis { cost, solutions, reachable, traps, .. } = *found;
    let (from_start, to_goal) = (cast_slice(&found.from_start), cast_slice(&found.to_goal));
    unpack_analysis(or_minus_one(cost), solutions, reachable, traps, from_start, to_goal)
}
