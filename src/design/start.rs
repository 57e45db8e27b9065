//! Where the generator begins: scattered walls, with the goal on the start, so that it can be solved
//! however dull it is. Only between ends that are both fixed may it have no way.

use super::candidate::Candidate;
use super::mutate::any_cell;
use super::request::Request;
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::{AnyPuzzle, Ball, Kind, Snake, Tiles};
use crate::rng::Rng;

/// It has no tiles yet: they come one by one, as changes that keep it solvable.
pub(super) fn first_level(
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
            (AnyPuzzle::Ball(ball), vec![start, goal], 12)
        }
        Kind::Snake => {
            let route = planned_route(&grid, target.saturating_sub(request.distance()), rng);
            (AnyPuzzle::Snake(Snake::across(&grid)), route, 60)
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

/// The cells of a random way down and right for the snake, with so many `rotations`.
fn planned_route(grid: &Grid, rotations: usize, rng: &mut Rng) -> Vec<Cell> {
    let Snake { start, goal } = Snake::across(grid);
    let mut tail = start.tail;
    let mut cells = vec![tail, start.head()];
    let wanted = rotations / 2;
    // Each pair of rotations is for two 2×2 rooms that meet in a gap one cell wide.
    for gaps in (0..=wanted.min(goal.tail.row.saturating_sub(1) / 2).min(goal.tail.col)).rev() {
        let mut share = |room: usize| match gaps {
            0 => room,
            _ => rng.below(2 * room / (gaps + 1) + 1).min(room),
        };
        let down = share(goal.tail.row - tail.row - 2 * gaps - gaps.min(1));
        let end = Cell::new(tail.row + down, tail.col + share(goal.tail.col - tail.col - gaps));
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
