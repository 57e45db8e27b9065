//! The cost of a level with each one of its cells flipped.

use super::{NO_WAY, analyze};
use crate::grid::check_area;
use crate::{Grid, Puzzle, Result};

/// For each cell, row by row, the level's cost with that cell flipped between wall and floor:
/// [`NO_WAY`] where the flip leaves no way or blocks the start.
///
/// ```
/// # use slidemaze::*;
/// let ball = Ball::new(Cell::new(0, 0), Cell::new(0, 1));
/// assert_eq!(what_if(&Grid::new(1, 3)?, &ball)?, [NO_WAY, NO_WAY, 1]);
/// # Ok::<(), Error>(())
/// ```
///
/// # Errors
/// Besides those of [`cost`](super::cost): a grid of more than 256×256 cells.
pub fn what_if<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<Vec<u32>> {
    check_area(grid.rows(), grid.cols(), 256, "whatIf")?;
    let before = analyze(grid, puzzle)?;
    let cost = before.cost.unwrap_or(NO_WAY);
    let relied_on = cells_relied_on(grid, puzzle)?;
    let mut flipped = grid.clone();
    let mut costs = vec![cost; grid.area()];
    for (index, cell) in grid.cells().enumerate() {
        flipped.flip(cell);
        if !P::fits(&flipped, puzzle.start()) {
            costs[index] = NO_WAY;
        } else if relied_on[index] || puzzle.best_case(grid, cell, &before) < cost {
            // Any other flip spares one cheapest solution and cannot beat it.
            costs[index] = puzzle.cheapest(&flipped)?.unwrap_or(NO_WAY);
        }
        flipped.flip(cell);
    }
    Ok(costs)
}

/// The cells that one of the cheapest solutions needs to stay as they are.
fn cells_relied_on<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<Vec<bool>> {
    let mut relied_on = vec![false; grid.area()];
    for (from, action, to) in puzzle.route(grid)?.iter().flat_map(|solution| solution.steps()) {
        puzzle.relies_on(from, action, to, &mut |cell| {
            if grid.contains(cell) {
                relied_on[grid.index(cell)] = true;
            }
        });
    }
    Ok(relied_on)
}
