//! This module holds the small random edits that the annealer makes to a [`Candidate`].
//!
//! An edit may put a tile or a wall somewhere illegal. That is caught afterwards, when
//! [`Candidate::level`] validates the result.

use super::candidate::Candidate;
use crate::grid::{Cell, Grid, Heading};
use crate::level::{Placement, Shape, Tile, Tiles};
use crate::rng::Rng;

/// The most rows and columns by which a nearby cell may be away, so that moving a wall is a small
/// change.
const NEAR_RADIUS: usize = 2;
/// About one random cell in `ON_PATH_ONE_IN` is picked on the solution. The rest are picked
/// anywhere, so that the search can still open new routes.
const ON_PATH_ONE_IN: usize = 3;
/// The number of nearby cells that are tried as the second cell of a wall's move, before
/// [`change_wall`] settles for a single flip.
const WALL_MOVE_TRIES: usize = 8;

pub(super) fn any_cell(grid: &Grid, rng: &mut Rng) -> Cell {
    Cell::new(rng.below(grid.rows()), rng.below(grid.cols()))
}

/// Picks a random cell within [`NEAR_RADIUS`] rows and columns of `cell`. It may be outside the
/// grid.
pub(super) fn near(cell: Cell, rng: &mut Rng) -> Cell {
    let mut offset = || rng.below(2 * NEAR_RADIUS + 1) as isize - NEAR_RADIUS as isize;
    cell.offset(offset(), offset())
}

/// Picks a random cell, with a bias towards the solution, where a change is likeliest to matter. A
/// biased pick is a cell that one move of `path` crosses, or the cell just past either end of that
/// move, where a wall would stop it.
pub(super) fn cell_favouring_path(grid: &Grid, path: &[Cell], rng: &mut Rng) -> Cell {
    let step = rng.below(ON_PATH_ONE_IN * path.len());
    let Some(&[from, to]) = path.get(step..step + 2) else { return any_cell(grid, rng) };
    // Pick a coordinate from one before the lower end to one after the higher.
    let mut between = |a: usize, b: usize| match a.abs_diff(b) {
        0 => a,
        length => (a.min(b) + rng.below(length + 3)).wrapping_sub(1),
    };
    let cell = Cell::new(between(from.row, to.row), between(from.col, to.col));
    if grid.contains(cell) { cell } else { any_cell(grid, rng) }
}

/// Flips `cell` between wall and floor. Half of the time it also tries to flip a nearby cell the
/// opposite way, which amounts to moving a wall. That second cell must pass `may_flip`.
pub(super) fn change_wall(
    level: &mut Candidate,
    cell: Cell,
    may_flip: impl Fn(Cell) -> bool,
    rng: &mut Rng,
) {
    level.flip(cell);
    for _ in 0..WALL_MOVE_TRIES * rng.below(2) {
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

/// Picks a random wall, or returns `None` if the grid has none.
pub(super) fn any_wall(grid: &Grid, rng: &mut Rng) -> Option<Cell> {
    grid.cells().filter(|&cell| grid.is_wall(cell)).nth(rng.below(grid.wall_count()))
}

/// Lists the tiles as a request counts them, so a pair of portals is listed once, by its first end.
pub(super) fn counted(tiles: &Tiles) -> impl Iterator<Item = Placement> {
    tiles.placements.iter().copied().filter(|placed| placed.at <= placed.to)
}

/// Lists the tiles of one kind. Unlike [`Tiles::of_kind`], this lists a pair of portals once.
pub(super) fn of_kind(tiles: &Tiles, kind: Tile) -> impl Iterator<Item = Placement> {
    counted(tiles).filter(move |placed| placed.tile.kind() == kind)
}

/// Returns true if `placed` is `tile`, or is the other half of the same pair of portals.
pub(super) fn is_part_of(tile: Placement, placed: &Placement) -> bool {
    *placed == tile || *placed == Placement { at: tile.to, to: tile.at, ..tile }
}

/// Moves `tile` to `cell`, by removing it and calling [`add_tile`]. For a pair of portals, one end
/// moves and the other stays.
pub(super) fn move_tile(level: &mut Candidate, tile: Placement, cell: Cell, rng: &mut Rng) {
    level.placements_mut().retain(|placed| !is_part_of(tile, placed));
    add_tile(level, tile.tile, cell, [tile.at, tile.to][rng.below(2)], rng);
}

/// Adds a tile of `kind` on `at`. A portal is added as a two-way pair between `at` and `other`, and
/// a fence goes on a random side of `at`.
///
/// It adds nothing if the tile would have no effect: a fence beside a wall, or a duplicate of land,
/// a pit or a fence.
pub(super) fn add_tile(level: &mut Candidate, kind: Tile, at: Cell, other: Cell, rng: &mut Rng) {
    let beside = at.towards(Heading::ALL[rng.below(4)], 1);
    let placed = match kind.traits().shape {
        Shape::Edge if level.grid().is_wall(at) || level.grid().is_wall(beside) => return,
        Shape::Edge => kind.between(at.min(beside), at.max(beside)),
        Shape::Link => {
            level.placements_mut().push(kind.between(at, other));
            kind.between(other, at)
        }
        Shape::Cell => any_variant(kind, rng).at(at),
    };
    if !(kind.may_repeat() && level.tiles().placements.contains(&placed)) {
        level.placements_mut().push(placed);
    }
}

/// Picks a random variant of the kind of `tile`, such as a mirror's slant. A colour is kept, since
/// it pairs a ball with its goal or a key with its door, and a gate stays open.
///
/// The pick is an offset from the variant of `tile`, and a kind with one variant draws no random
/// number. Changing either would change the level that a seed gives.
fn any_variant(tile: Tile, rng: &mut Rng) -> Tile {
    let mut variants = tile.variants().cycle().skip_while(|&variant| variant != tile);
    match tile.traits().field {
        "" | "color" | "shut" => tile,
        _ => variants.nth(rng.below(tile.variants().count())).unwrap_or(tile),
    }
}
