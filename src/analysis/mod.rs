//! Questions about a level, written once over the rules of either puzzle.

mod fields;
mod route;
mod search;
mod what_if;

use crate::{ErrorCode, Grid, Puzzle, Result, Step};
pub use fields::{Analysis, analyze};
pub use route::Solution;
pub(crate) use route::route;
pub use what_if::what_if;

/// The cost of what cannot be done. As an `i32` it is -1.
pub const NO_WAY: u32 = u32::MAX;

/// The cheapest cost of a level, by the fastest means.
///
/// # Errors
/// Like every question about a level, it fails if the start or the goal is outside the grid,
/// or the start is on a wall.
pub fn cost<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<Option<u32>> {
    check(grid, puzzle)?;
    puzzle.cheapest(grid)
}

/// Of the cheapest solutions, the first in the dictionary order of move names.
pub fn solve<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<Option<Solution<P::Position>>> {
    check(grid, puzzle)?;
    puzzle.route(grid)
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
    Ok(steps_from(grid, puzzle, puzzle.start()))
}

#[inline(never)]
pub(crate) fn steps_from<P: Puzzle>(
    grid: &Grid,
    puzzle: &P,
    from: P::Position,
) -> Vec<Step<P::Position>> {
    let mut steps = Vec::with_capacity(4);
    if from != puzzle.goal() {
        puzzle.moves(grid, from, |step| steps.push(step));
    }
    steps
}

fn check<P: Puzzle>(grid: &Grid, puzzle: &P) -> Result<()> {
    for (name, position) in [("start", puzzle.start()), ("goal", puzzle.goal())] {
        if !grid.contains(P::anchor(position)) {
            let message = format!("the {name} {position} is outside the grid");
            return Err(ErrorCode::InvalidPosition.because(message));
        }
    }
    if !P::fits(grid, puzzle.start()) {
        let message = format!("the start {} is on a wall or over the edge", puzzle.start());
        return Err(ErrorCode::StartBlocked.because(message));
    }
    Ok(())
}
