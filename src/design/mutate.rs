//! Small random changes. One that misplaces something is caught when the level is checked.

use super::candidate::Candidate;
use crate::grid::{Cell, Grid, Heading};
use crate::level::{Placement, Shape, Tile, Tiles};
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

/// Whether `placed` is `tile`, or the other half of that pair.
pub(super) fn is_part_of(tile: Placement, placed: &Placement) -> bool {
    *placed == tile || *placed == Placement { at: tile.to, to: tile.at, ..tile }
}

/// Moves `tile` to `cell`. Of a pair of portals, one end stays.
pub(super) fn shift(level: &mut Candidate, tile: Placement, cell: Cell, rng: &mut Rng) {
    level.placements_mut().retain(|placed| !is_part_of(tile, placed));
    add(level, tile.tile, cell, [tile.at, tile.to][rng.below(2)], rng);
}

/// Puts one of a kind on `at`, unless that would count for nothing. Portals join it to `other`.
pub(super) fn add(level: &mut Candidate, kind: Tile, at: Cell, other: Cell, rng: &mut Rng) {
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

/// Picks a random variant of the kind of `tile`. A colour stays, since it pairs a ball with its goal
/// or a key with its door, and a gate stays open.
/// The choice counts on from `tile`, and a kind with one variant draws no random number. Changing
/// either would change the level that a seed gives.
fn any_variant(tile: Tile, rng: &mut Rng) -> Tile {
    let mut variants = tile.variants().cycle().skip_while(|&variant| variant != tile);
    match tile.traits().field {
        "" | "color" | "shut" => tile,
        _ => variants.nth(rng.below(tile.variants().count())).unwrap_or(tile),
    }
}
