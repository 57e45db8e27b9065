//! A level that is being worked on. A change is made in place, and can be taken back.

use std::sync::Arc;

use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::{AnyPuzzle, Level, Tiles};
use crate::memory::ensure_room;

pub(super) struct Candidate {
    grid: Arc<Grid>,
    pub(super) puzzle: AnyPuzzle,
    tiles: Tiles,
    /// The change since the last commit.
    flips: Vec<Cell>,
    old_puzzle: AnyPuzzle,
    old_tiles: Option<Tiles>,
}

impl Candidate {
    pub(super) fn new(grid: Grid, puzzle: AnyPuzzle, tiles: Tiles) -> Result<Self> {
        // Designing makes many passing copies of lists, none with more items than this.
        ensure_room(256 * grid.area())?;
        Ok(Self {
            grid: Arc::new(grid),
            puzzle,
            tiles,
            flips: Vec::new(),
            old_puzzle: puzzle,
            old_tiles: None,
        })
    }

    pub(super) fn copy(&self) -> Result<Self> {
        Self::new(self.grid.try_clone()?, self.puzzle, self.tiles.clone())
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    /// Fails if a tile or a piece is where it cannot be.
    pub(super) fn level(&self) -> Result<Level> {
        self.level_with(&self.tiles)
    }

    pub(super) fn level_with(&self, tiles: &Tiles) -> Result<Level> {
        Level::with_tiles(Arc::clone(&self.grid), self.puzzle, tiles)
    }

    pub(super) fn flip(&mut self, cell: Cell) {
        Arc::make_mut(&mut self.grid).flip(cell);
        self.flips.push(cell);
    }

    pub(super) fn tiles_mut(&mut self) -> &mut Tiles {
        self.old_tiles.get_or_insert_with(|| self.tiles.clone());
        &mut self.tiles
    }

    pub(super) fn commit(&mut self) {
        self.flips.clear();
        (self.old_puzzle, self.old_tiles) = (self.puzzle, None);
    }

    pub(super) fn undo(&mut self) {
        let grid = Arc::make_mut(&mut self.grid);
        self.flips.drain(..).for_each(|cell| grid.flip(cell));
        self.puzzle = self.old_puzzle;
        if let Some(tiles) = self.old_tiles.take() {
            self.tiles = tiles;
        }
    }
}
