//! Questions about either puzzle on a grid of walls alone.

use std::fmt::Display;

use crate::error::{Error, Result, error};
use crate::grid::{Grid, check_area};
use crate::limits::LIMITS;
use crate::puzzles::{Puzzle, Solution, Step};
use crate::search::{Analysis, Budget};

/// The cheapest cost of a level, by the fastest means.
///
/// # Errors
/// Like every question about a level, it fails if the start or the goal is outside the grid,
/// or the start is on a wall.
pub fn cost<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<Option<u32>> {
    check(grid, puzzle)?;
    puzzle.cheapest(grid, &mut Budget::default())
}

/// Of the cheapest solutions, the first in the dictionary order of move names.
pub fn solve<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<Option<Solution<P::Position>>> {
    check(grid, puzzle)?;
    puzzle.route(grid, &mut Budget::default())
}

/// The moves from the start, in the order of their names. There are none from the goal.
///
/// ```
/// # use slidemaze::*;
/// let grid = Grid::new(3, 3)?;
/// let snake = Snake::across(&grid).starting_at(Pose::upright(1, 0));
/// let names: Vec<_> = legal_moves(&grid, &snake)?.iter().map(|step| step.action.name()).collect();
/// assert_eq!(names, ["ccw", "right"]);
/// # Ok::<(), Error>(())
/// ```
pub fn legal_moves<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<Vec<Step<P::Position>>> {
    check(grid, puzzle)?;
    if puzzle.start() == puzzle.goal() { Ok(Vec::new()) } else { puzzle.steps(grid) }
}

/// Counts solutions and traps, and finds the cost to and from every position.
///
/// ```
/// # use slidemaze::*;
/// let analysis = analyze(&Grid::new(2, 2)?, &Ball::new(Cell::new(0, 0), Cell::new(1, 1)))?;
/// assert_eq!((analysis.solutions, analysis.traps), (2.0, 0));
/// assert_eq!(analysis.from_start, [0, 1, 1, 2]);
/// # Ok::<(), Error>(())
/// ```
///
/// # Errors
/// Besides those of [`cost`]: a grid of more than 4096×4096 cells.
pub fn analyze<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<Analysis> {
    check_analysis_size(grid)?;
    check(grid, puzzle)?;
    puzzle.fields(grid, &mut Budget::default())
}

pub(super) fn check_analysis_size(grid: &Grid) -> Result<()> {
    check_area(grid.rows(), grid.cols(), LIMITS.analyze_cells, "analyze")
}

#[inline]
pub(crate) fn check<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<()> {
    grid.check_inside("start", P::anchor(puzzle.start()))?;
    grid.check_inside("goal", P::anchor(puzzle.goal()))?;
    if P::fits(grid, puzzle.start()) { Ok(()) } else { Err(start_on_wall(&puzzle.start())) }
}

#[cold]
fn start_on_wall(start: &dyn Display) -> Error {
    let start = start.to_string();
    error!(StartBlocked, "start-on-wall", "the start {start} is on a wall or over the edge", start)
}
