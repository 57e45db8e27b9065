//! Small random changes. One that misplaces something is caught when the level is checked.

use super::candidate::Candidate;
use super::request::TileCounts;
use crate::grid::{Cell, Grid, Heading};
use crate::level::{Mirror, Portal, Slant, Tiles};
use crate::rng::Rng;

pub(super) fn any_cell(grid: &Grid, rng: &mut Rng) -> Cell {
    Cell::new(rng.below(grid.rows()), rng.below(grid.cols()))
}

/// A cell at most two rows and two columns away, which may be outside the grid.
pub(super) fn near(cell: Cell, rng: &mut Rng) -> Cell {
    cell.offset(rng.below(5) as isize - 2, rng.below(5) as isize - 2)
}

/// Any cell, but a third of the time one that a step of `path` crosses or leans on.
pub(super) fn likely_cell(grid: &Grid, path: &[Cell], rng: &mut Rng) -> Cell {
    let step = rng.below(3 * path.len());
    let Some(&[from, to]) = path.get(step..step + 2) else { return any_cell(grid, rng) };
    let mut between = |a: usize, b: usize| match a.abs_diff(b) {
        0 => a,
        length => (a.min(b) + rng.below(length + 3)).wrapping_sub(1),
    };
    let cell = Cell::new(between(from.row, to.row), between(from.col, to.col));
    if grid.contains(cell) { cell } else { any_cell(grid, rng) }
}

/// Flips `cell`. Half of the time a cell near it flips the other way, so that a wall has moved.
pub(super) fn change_wall(
    level: &mut Candidate,
    cell: Cell,
    may_flip: impl Fn(Cell) -> bool,
    rng: &mut Rng,
) {
    level.flip(cell);
    for _ in 0..8 * rng.below(2) {
        let (other, grid) = (near(cell, rng), level.grid());
        if other != cell
            && grid.contains(other)
            && grid.is_wall(other) == grid.is_wall(cell)
            && may_flip(other)
        {
            return level.flip(other);
        }
    }
}

/// A kind of thing that a request counts.
#[derive(Clone, Copy)]
pub(super) enum TileKind {
    Land,
    Pits,
    Mirrors,
    Portals,
    Fences,
    Gems,
    Blockers,
}

impl TileKind {
    pub(super) const ALL: [Self; 7] = [
        Self::Land,
        Self::Pits,
        Self::Mirrors,
        Self::Portals,
        Self::Fences,
        Self::Gems,
        Self::Blockers,
    ];

    /// How many of this kind `tiles` has, and how many it should have.
    pub(super) fn counts(self, tiles: &Tiles, wanted: &TileCounts) -> (usize, usize) {
        match self {
            Self::Land => (tiles.land.len(), wanted.land),
            Self::Pits => (tiles.pits.len(), wanted.pits),
            Self::Mirrors => (tiles.mirrors.len(), wanted.mirrors),
            Self::Portals => (tiles.portals.len() / 2, wanted.portals),
            Self::Fences => (tiles.fences.len(), wanted.fences),
            Self::Gems => (tiles.gems.len(), wanted.gems),
            Self::Blockers => (tiles.blockers.len(), wanted.blockers),
        }
    }

    /// Takes away number `index`, and gives the other end if it was a pair of portals.
    pub(super) fn remove(self, tiles: &mut Tiles, index: usize, rng: &mut Rng) -> Option<Cell> {
        match self {
            Self::Land => _ = tiles.land.swap_remove(index),
            Self::Pits => _ = tiles.pits.swap_remove(index),
            Self::Mirrors => _ = tiles.mirrors.swap_remove(index),
            Self::Portals => {
                return tiles
                    .portals
                    .drain(2 * index..2 * index + 2)
                    .nth(rng.below(2))
                    .map(|end| end.at);
            }
            Self::Fences => _ = tiles.fences.swap_remove(index),
            Self::Gems => _ = tiles.gems.swap_remove(index),
            Self::Blockers => _ = tiles.blockers.swap_remove(index),
        }
        None
    }

    pub(super) fn without(self, tiles: &Tiles) -> Tiles {
        let mut tiles = tiles.clone();
        match self {
            Self::Land => tiles.land.clear(),
            Self::Pits => tiles.pits.clear(),
            Self::Mirrors => tiles.mirrors.clear(),
            Self::Portals => tiles.portals.clear(),
            Self::Fences => tiles.fences.clear(),
            Self::Gems => tiles.gems.clear(),
            Self::Blockers => tiles.blockers.clear(),
        }
        tiles
    }

    /// Puts one on `at`, unless that would count for nothing. Portals join it to `other`.
    pub(super) fn add(self, level: &mut Candidate, at: Cell, other: Cell, rng: &mut Rng) {
        let beside = at.towards(Heading::ALL[rng.below(4)], 1);
        let (fence, is_open) = (
            [at.min(beside), at.max(beside)],
            !level.grid().is_wall(at) && !level.grid().is_wall(beside),
        );
        let tiles = level.tiles_mut();
        match self {
            Self::Land if !tiles.land.contains(&at) => tiles.land.push(at),
            Self::Pits if !tiles.pits.contains(&at) => tiles.pits.push(at),
            Self::Fences if is_open && !tiles.fences.contains(&fence) => tiles.fences.push(fence),
            Self::Land | Self::Pits | Self::Fences => {}
            Self::Mirrors => tiles
                .mirrors
                .push(Mirror { at, slant: [Slant::Slash, Slant::Backslash][rng.below(2)] }),
            Self::Portals => tiles
                .portals
                .extend([(at, other), (other, at)].map(|(at, to)| Portal { at, to, stops: false })),
            Self::Gems => tiles.gems.push(at),
            Self::Blockers => tiles.blockers.push(at),
        }
    }
}
