//! This module gives the rules and the solvers a view of the fixed part of a ball level. It also
//! encodes the states of a lone ball for the dense searches.
//!
//! A *dense state* is one integer: the index of the ball's cell in the high bits, and one low bit
//! for each gem that is still on the board. With three gems, a ball on cell 6 that has taken only
//! gem 1 is in state `0b110_101`.

use crate::grid::{Cell, Grid, Heading};
use crate::level::{Ball, Edge, Effect, Level, State, Tile, TileMap};
use crate::puzzles::Obstacle;

/// A `Terrain` is the part of a ball level that play never changes: the walls, the tiles as they
/// begin, and the start, goal and rule options in `ball`.
#[derive(Clone, Copy)]
pub(crate) struct Terrain<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) map: &'a TileMap,
    pub(crate) ball: Ball,
}

/// A `LoneBall` is a rolling ball in a level that has no other piece, and where only gems can
/// change.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct LoneBall {
    pub(super) at: Cell,
    pub(super) heading: Heading,
    /// A bit for each gem that is still on the board.
    pub(super) gems: u64,
}

impl<'a> Terrain<'a> {
    pub(crate) fn new(level: &'a Level, ball: Ball) -> Self {
        Self { grid: level.grid(), map: level.tile_map(), ball }
    }

    /// Encodes a ball on `cell`, with `gems` still on the board, as a dense state.
    #[inline(always)]
    pub(super) fn dense_state(&self, cell: Cell, gems: u64) -> u32 {
        (self.grid.index(cell) << self.map.gems().len()) as u32 | gems as u32
    }

    /// Returns the ball's cell in a dense state.
    #[inline(always)]
    pub(super) fn cell_in(&self, state: u32) -> Cell {
        self.grid.cell(state as usize >> self.map.gems().len())
    }

    /// Decodes a dense state into a ball that is about to roll along `heading`.
    pub(super) fn ball_in(&self, state: u32, heading: Heading) -> LoneBall {
        let gems = u64::from(state) & self.map.all_gems();
        LoneBall { at: self.cell_in(state), heading, gems }
    }

    /// Encodes `ball` as a dense state, which leaves out its heading.
    pub(super) fn state_of(&self, ball: LoneBall) -> u32 {
        self.dense_state(ball.at, ball.gems)
    }

    /// Returns, for each heading, what a step of one cell adds to a dense state. Left and up are
    /// negative, so they need wrapping arithmetic.
    #[inline(always)]
    pub(super) fn strides(&self) -> [u32; 4] {
        let (row, col) =
            (self.dense_state(Cell::new(1, 0), 0), self.dense_state(Cell::new(0, 1), 0));
        [row, col.wrapping_neg(), col, row.wrapping_neg()]
    }

    /// Returns whether piece number `piece` is *home*: a ball that the hole of its colour has
    /// caught.
    #[inline(always)]
    pub(super) fn is_home(&self, state: &State, piece: usize) -> bool {
        self.map.is_home(self.ball, state.placement(piece), self.map.gems_in(&state.items))
    }

    /// Returns whether a piece could stand on `cell`, which means that it is neither a wall nor a
    /// pit. This ignores that a crate may fill a pit.
    #[inline]
    pub(super) fn fits(&self, cell: Cell) -> bool {
        !self.grid.is_wall(cell) & (self.map.at(cell).effect() != Effect::Lose)
    }

    /// Returns the next cell along `heading`, or as an error the wall, fence or edge that is in the
    /// way.
    #[inline(always)]
    pub(super) fn ahead(&self, cell: Cell, heading: Heading) -> Result<Cell, Obstacle> {
        match self.neighbour(cell, heading) {
            None => Err(Obstacle::Edge),
            Some(_) if self.map.at(cell).has_fence(heading) => Err(Obstacle::Tile(Tile::FENCE)),
            Some(next) if self.grid.is_wall(next) => Err(Obstacle::Wall),
            Some(next) => Ok(next),
        }
    }

    /// Returns the next cell along `heading`, even if it is a wall or behind a fence. Returns
    /// `None` at an edge that does not wrap.
    #[inline(always)]
    pub(crate) fn neighbour(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        let (next, rows, cols) = (cell.towards(heading, 1), self.grid.rows(), self.grid.cols());
        if self.grid.contains(next) {
            return Some(next);
        }
        let wrapped = |index: usize, len: usize| index.wrapping_add(len) % len;
        (self.map.edge == Edge::Wrap)
            .then(|| Cell::new(wrapped(next.row, rows), wrapped(next.col, cols)))
    }
}
