//! A level that is being worked on. A change is made in place, and can be taken back.

use std::sync::Arc;

use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::{AnyPuzzle, Level, Placement, Refusal, Tiles};
use crate::memory::ensure_room;

pub(super) struct Candidate {
    grid: Arc<Grid>,
    pub(super) puzzle: AnyPuzzle,
    tiles: Tiles,
    /// The change since the last commit.
    flips: Vec<Cell>,
    old_puzzle: AnyPuzzle,
    old_placements: Option<Vec<Placement>>,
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
            old_placements: None,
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

    /// `None` if a tile or a piece is where it cannot be.
    pub(super) fn level(&self) -> Result<Option<Level>> {
        self.level_with(&self.tiles)
    }

    pub(super) fn level_without(&self, gone: &dyn Fn(&Placement) -> bool) -> Result<Option<Level>> {
        let mut tiles = self.tiles.clone();
        tiles.placements.retain(|placed| !gone(placed));
        self.level_with(&tiles)
    }

    fn level_with(&self, tiles: &Tiles) -> Result<Option<Level>> {
        match Level::laid_out(Arc::clone(&self.grid), self.puzzle, tiles) {
            Ok(level) => Ok(Some(level)),
            Err(Refusal::Failed(error)) => Err(error),
            Err(_) => Ok(None),
        }
    }

    /// For a candidate that was kept, and so is known to be sound.
    pub(super) fn finish(&self) -> Result<Level> {
        Ok(Level::laid_out(Arc::clone(&self.grid), self.puzzle, &self.tiles)?)
    }

    pub(super) fn flip(&mut self, cell: Cell) {
        Arc::make_mut(&mut self.grid).flip(cell);
        self.flips.push(cell);
    }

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
