//! This module validates and solves either puzzle on a bare grid, which has only walls. The
//! LeetCode functions are built on it.

use std::fmt::Display;

use crate::error::{Error, Result, error};
use crate::grid::Grid;
use crate::puzzles::Puzzle;
use crate::search::Budget;

/// Returns the cheapest cost from the puzzle's tuned solver, or `None` if it is unsolvable. It
/// takes no [`Level`](crate::Level), so that the LeetCode functions can borrow their grid and leave
/// the other engines out of their binary.
pub(crate) fn cost<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<Option<u32>> {
    check(grid, puzzle)?;
    puzzle.cheapest(grid, &mut Budget::default())
}

/// Returns an error if the start or the goal is outside the grid, or if the start is on a wall.
#[inline]
pub(crate) fn check<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<()> {
    grid.check_inside("start", puzzle.start().into().anchor())?;
    grid.check_inside("goal", puzzle.goal().into().anchor())?;
    if P::fits(grid, puzzle.start()) { Ok(()) } else { Err(start_on_wall(&puzzle.start())) }
}

#[cold]
fn start_on_wall(start: &dyn Display) -> Error {
    let start = start.to_string();
    error!(StartBlocked, "start-on-wall", "the start {start} is on a wall or over the edge", start)
}
