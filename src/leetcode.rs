//! This module answers LeetCode problems 1210, 505, 490 and 499. Each function takes a bare
//! [`Grid`] and calls the puzzle's tuned solver directly, without building a
//! [`Level`](crate::Level).

use crate::analysis::{check, cost};
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::{Ball, Finish, Snake};
use crate::memory::ensure_room;
use crate::puzzles::ball::shortest_route;
use crate::search::Budget;

/// Returns the fewest moves that take the snake from the top left to the bottom right, or `None` if
/// it cannot get there (LeetCode 1210).
///
/// ```
/// # use slidemaze::*;
/// assert_eq!(minimum_moves(&Grid::new(3, 3)?)?, Some(3));
/// # Ok::<(), Error>(())
/// ```
pub fn minimum_moves(grid: &Grid) -> Result<Option<u32>> {
    cost(grid, &Snake::across(grid))
}

/// Returns the fewest cells that the ball must travel to come to rest on `destination`, or `None`
/// if it cannot stop there (LeetCode 505).
///
/// ```
/// # use slidemaze::*;
/// let maze = Grid::new(1, 3)?;
/// assert_eq!(shortest_distance(&maze, Cell::new(0, 0), Cell::new(0, 2))?, Some(2));
/// assert_eq!(shortest_distance(&maze, Cell::new(0, 0), Cell::new(0, 1))?, None);
/// # Ok::<(), Error>(())
/// ```
pub fn shortest_distance(maze: &Grid, start: Cell, destination: Cell) -> Result<Option<u32>> {
    cost(maze, &Ball::new(start, destination))
}

/// Returns whether the ball can come to rest on `destination` (LeetCode 490).
pub fn has_path(maze: &Grid, start: Cell, destination: Cell) -> Result<bool> {
    Ok(shortest_distance(maze, start, destination)?.is_some())
}

/// Returns the shortest route into `hole` as the initials of its rolls, such as `lul` for left, up,
/// left (LeetCode 499). Ties go to the first in dictionary order. Returns `None` if the ball cannot
/// reach the hole.
pub fn find_shortest_way(maze: &Grid, ball: Cell, hole: Cell) -> Result<Option<String>> {
    let ball = Ball::new(ball, hole).with_finish(Finish::Pass);
    check(maze, &ball)?;
    let Some(solution) = shortest_route(maze, &ball, &mut Budget::default())? else {
        return Ok(None);
    };
    ensure_room(solution.moves.len())?;
    Ok(Some(solution.moves.iter().map(|roll| char::from(roll.name().as_bytes()[0])).collect()))
}
