//! This module builds the level that the generator starts from: random walls, and no tiles.
//!
//! That level is dull but solvable. A ball's goal is put on its start, and a snake gets a route
//! that is kept free of walls. It can be unsolvable only if the request fixes both the start and
//! the goal.

use super::candidate::Candidate;
use super::mutate::any_cell;
use super::request::Request;
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::{AnyPuzzle, Ball, Kind, Snake, Tiles};
use crate::rng::Rng;

/// A ball level starts with walls dropped on about this percentage of its cells: enough to stop
/// rolls, but few enough to leave them long.
const BALL_WALL_PERCENT: usize = 12;
/// The number of walls dropped on a snake level, as a percentage of its cells. It is high, so that
/// the snake can seldom avoid the rotations of its planned route. Several walls may be dropped on
/// one cell, so fewer cells end up as walls.
const SNAKE_WALL_PERCENT: usize = 60;

/// Builds a random starting level with at most `max_walls` walls. The annealer adds the tiles
/// later, one at a time. `target` is the number of moves that the solution should have.
pub(super) fn starting_level(
    request: &Request,
    target: usize,
    max_walls: usize,
    rng: &mut Rng,
) -> Result<Candidate> {
    let mut grid = Grid::new(request.rows, request.cols)?;
    let (puzzle, kept_free, percent) = match request.kind {
        Kind::Ball => {
            let start = request.start.or(request.goal).unwrap_or_else(|| any_cell(&grid, rng));
            let goal = request.goal.unwrap_or(start);
            let ball = Ball { start, goal, finish: request.finish, metric: request.metric };
            (AnyPuzzle::Ball(ball), vec![start, goal], BALL_WALL_PERCENT)
        }
        Kind::Snake => {
            let route =
                planned_route(&grid, target.saturating_sub(request.fewest_possible_moves()), rng);
            (AnyPuzzle::Snake(Snake::across(&grid)), route, SNAKE_WALL_PERCENT)
        }
    };
    for _ in 0..max_walls.min(grid.area() * percent / 100) {
        grid.set_wall(any_cell(&grid, rng), true);
    }
    for cell in kept_free {
        grid.set_wall(cell, false);
    }
    Candidate::new(
        grid,
        puzzle,
        Tiles { edge: request.edge, tilt: request.tilt, ..Tiles::default() },
    )
}

/// Returns the cells of a random route for the snake, down and right from corner to corner. The
/// route has up to `rotations` rotations, as far as the grid has room for them.
///
/// Each pair of rotations comes from two 2×2 rooms that meet in a gap one cell wide. The snake
/// arrives lying flat on `t H`, stands up to pass the gap, and lies down again on `t' H'`. Cells
/// marked `?` are not on the route, and force the rotations if they are walls.
///
/// ```text
/// t   H   ?
/// .   .   ?
/// ?   t'  H'
/// ?   .   .
/// ```
fn planned_route(grid: &Grid, rotations: usize, rng: &mut Rng) -> Vec<Cell> {
    let Snake { start, goal } = Snake::across(grid);
    let mut tail = start.tail;
    let mut cells = vec![tail, start.head()];
    let wanted = rotations / 2;
    // Each pass walks to the next gap, and `gaps` counts those still to come. The last pass walks
    // to the goal.
    for gaps in (0..=wanted.min(goal.tail.row.saturating_sub(1) / 2).min(goal.tail.col)).rev() {
        // Pick this pass's part of the remaining rows or columns: an equal part on average.
        let mut pick_part = |room: usize| match gaps {
            0 => room,
            _ => rng.below(2 * room / (gaps + 1) + 1).min(room),
        };
        let down = pick_part(goal.tail.row - tail.row - 2 * gaps - gaps.min(1));
        let end = Cell::new(tail.row + down, tail.col + pick_part(goal.tail.col - tail.col - gaps));
        while tail != end {
            let goes_down = rng.below(tail.manhattan(end) as usize) < end.row - tail.row;
            tail = if goes_down { tail.offset(1, 0) } else { tail.offset(0, 1) };
            cells.extend_from_slice(&[tail, tail.offset(0, 1)]);
        }
        if gaps > 0 {
            let rooms = [(1, 0), (1, 1), (2, 1), (2, 2), (3, 1), (3, 2)];
            cells.extend(rooms.map(|(rows, cols)| tail.offset(rows, cols)));
            tail = tail.offset(2, 1);
        }
    }
    cells
}
