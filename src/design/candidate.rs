//! This module holds a level in a form that the annealer can edit in place and roll back.

use std::sync::Arc;

use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::{AnyPuzzle, Level, Placement, PlacementError, Tiles};
use crate::memory::ensure_room;

/// The bytes per cell that must be free when a candidate is created. Designing makes many
/// short-lived copies of lists, which grow with the board and are not checked one by one.
const SCRATCH_BYTES_PER_CELL: usize = 256;

/// A `Candidate` is an editable level. Unlike a [`Level`], it may be invalid, for example with a
/// tile on a wall. Edits accumulate until [`Self::commit`] keeps them or [`Self::undo`] reverts
/// them.
pub(super) struct Candidate {
    grid: Arc<Grid>,
    pub(super) puzzle: AnyPuzzle,
    tiles: Tiles,
    /// The cells flipped since the last commit.
    flips: Vec<Cell>,
    /// The puzzle as it was at the last commit.
    old_puzzle: AnyPuzzle,
    /// The tiles as they were at the last commit, or `None` if they have not been edited since.
    old_placements: Option<Vec<Placement>>,
}

impl Candidate {
    pub(super) fn new(grid: Grid, puzzle: AnyPuzzle, tiles: Tiles) -> Result<Self> {
        ensure_room(SCRATCH_BYTES_PER_CELL * grid.area())?;
        Ok(Self {
            grid: Arc::new(grid),
            puzzle,
            tiles,
            flips: Vec::new(),
            old_puzzle: puzzle,
            old_placements: None,
        })
    }

    /// Returns an independent copy of the current state, with nothing to undo.
    pub(super) fn copy(&self) -> Result<Self> {
        Self::new(self.grid.try_clone()?, self.puzzle, self.tiles.clone())
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    /// Validates the candidate and builds a level from it. Returns `None` if a tile or a piece is
    /// somewhere that the rules forbid.
    pub(super) fn level(&self) -> Result<Option<Level>> {
        self.level_with(&self.tiles)
    }

    /// Builds a level as [`Self::level`] does, but leaves out the tiles that `is_removed` accepts.
    pub(super) fn level_without(
        &self,
        is_removed: &dyn Fn(&Placement) -> bool,
    ) -> Result<Option<Level>> {
        let mut tiles = self.tiles.clone();
        tiles.placements.retain(|placed| !is_removed(placed));
        self.level_with(&tiles)
    }

    fn level_with(&self, tiles: &Tiles) -> Result<Option<Level>> {
        match Level::with_tiles(Arc::clone(&self.grid), self.puzzle, tiles) {
            Ok(level) => Ok(Some(level)),
            Err(PlacementError::Failed(error)) => Err(error),
            Err(_) => Ok(None),
        }
    }

    /// Builds the final level from a candidate that is known to be valid, because it was kept.
    pub(super) fn finish(&self) -> Result<Level> {
        Ok(Level::with_tiles(Arc::clone(&self.grid), self.puzzle, &self.tiles)?)
    }

    /// Turns a wall into floor, or floor into a wall.
    pub(super) fn flip(&mut self, cell: Cell) {
        Arc::make_mut(&mut self.grid).flip(cell);
        self.flips.push(cell);
    }

    /// Returns the tiles for editing, after saving a copy for [`Self::undo`] if there is none yet.
    pub(super) fn placements_mut(&mut self) -> &mut Vec<Placement> {
        self.old_placements.get_or_insert_with(|| self.tiles.placements.clone());
        &mut self.tiles.placements
    }

    pub(super) fn commit(&mut self) {
        self.flips.clear();
        (self.old_puzzle, self.old_placements) = (self.puzzle, None);
    }

    pub(super) fn undo(&mut self) {
        let grid = Arc::make_mut(&mut self.grid);
        self.flips.drain(..).for_each(|cell| grid.flip(cell));
        self.puzzle = self.old_puzzle;
        if let Some(placements) = self.old_placements.take() {
            self.tiles.placements = placements;
        }
    }
}
