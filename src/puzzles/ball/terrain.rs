//! The fixed part of a ball level, as the rules and the engines see it.

use crate::grid::{Cell, Grid, Heading};
use crate::level::{Ball, Edge, Effect, Level, State, Tile, TileMap};
use crate::puzzles::Obstacle;

/// All of a level that never moves.
#[derive(Clone, Copy)]
pub(crate) struct Terrain<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) map: &'a TileMap,
    pub(crate) ball: Ball,
}

/// A lone ball in motion, in a level whose only items are gems.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Lone {
    pub(super) at: Cell,
    pub(super) heading: Heading,
    /// A bit for each gem that is left.
    pub(super) gems: u64,
}

impl<'a> Terrain<'a> {
    pub(crate) fn new(level: &'a Level, ball: Ball) -> Self {
        Self { grid: level.grid(), map: level.tile_map(), ball }
    }

    /// The number of a lone ball's state: its cell's index, above a bit for each gem that is left.
    #[inline(always)]
    pub(super) fn number(&self, cell: Cell, gems: u64) -> u32 {
        (self.grid.index(cell) << self.map.gems().len()) as u32 | gems as u32
    }

    #[inline(always)]
    pub(super) fn cell_in(&self, state: u32) -> Cell {
        self.grid.cell(state as usize >> self.map.gems().len())
    }

    pub(super) fn ball_in(&self, state: u32, heading: Heading) -> Lone {
        let gems = u64::from(state) & self.map.all_gems();
        Lone { at: self.cell_in(state), heading, gems }
    }

    pub(super) fn state_of(&self, ball: Lone) -> u32 {
        self.number(ball.at, ball.gems)
    }

    /// What a step adds to the number of a state, by heading.
    #[inline(always)]
    pub(super) fn strides(&self) -> [u32; 4] {
        let (row, col) = (self.number(Cell::new(1, 0), 0), self.number(Cell::new(0, 1), 0));
        [row, col.wrapping_neg(), col, row.wrapping_neg()]
    }

    /// Whether piece number `piece` is a ball that a hole has caught.
    #[inline(always)]
    pub(super) fn is_home(&self, state: &State, piece: usize) -> bool {
        self.map.is_home(self.ball, state.placement(piece), self.map.gems_in(&state.items))
    }

    /// Whether a piece could stand on `cell`, in a level where no pit is ever filled.
    #[inline]
    pub(super) fn fits(&self, cell: Cell) -> bool {
        !self.grid.is_wall(cell) & (self.map.at(cell).effect() != Effect::Lose)
    }

    /// The next cell, or else the wall, the fence or the edge that is in the way.
    #[inline(always)]
    pub(super) fn ahead(&self, cell: Cell, heading: Heading) -> Result<Cell, Obstacle> {
        match self.neighbour(cell, heading) {
            None => Err(Obstacle::Edge),
            Some(_) if self.map.at(cell).has_fence(heading) => Err(Obstacle::Tile(Tile::FENCE)),
            Some(next) if self.grid.is_wall(next) => Err(Obstacle::Wall),
            Some(next) => Ok(next),
        }
    }

    /// The next cell, be it a wall or behind a fence. `None` at an edge that does not wrap.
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
