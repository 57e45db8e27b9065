//! Questions about either puzzle on a grid of walls alone.

use std::fmt::Display;

use crate::error::{Error, Result, error};
use crate::grid::Grid;
use crate::puzzles::Puzzle;
use crate::search::Budget;

/// The cheapest cost by the puzzle's tuned solver. It takes no [`Level`](crate::Level), so that
/// the LeetCode functions can borrow their grid and leave the other engines out of their binary.
pub(crate) fn cost<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<Option<u32>> {
    check(grid, puzzle)?;
    puzzle.cheapest(grid, &mut Budget::default())
}

/// Refuses a start or a goal that is outside the grid, and a start that is on a wall.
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
