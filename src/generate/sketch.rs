//! Where the search begins, and the small changes by which it goes on.

use super::brief::Brief;
use super::candidate::Candidate;
use super::rng::Rng;
use crate::{AnyPuzzle, Ball, Cell, Grid, Kind, Result, Snake};

fn any_cell(grid: &Grid, rng: &mut Rng) -> Cell {
    Cell::new(rng.below(grid.rows()), rng.below(grid.cols()))
}

/// A level with scattered walls that can be solved, however dull.
pub(super) fn first(brief: &Brief, rng: &mut Rng) -> Result<Candidate> {
    let request = brief.request;
    let mut grid = Grid::new(request.rows, request.cols)?;
    let (puzzle, kept_free, percent) = if request.kind == Kind::Snake {
        (AnyPuzzle::Snake(Snake::across(&grid)), planned_route(&grid, brief, rng), 60)
    } else {
        let start = any_cell(&grid, rng);
        let ball = Ball { start, goal: start, finish: request.finish, metric: request.metric };
        (AnyPuzzle::Ball(ball), vec![start], 12)
    };
    for _ in 0..brief.max_walls.min(grid.area() * percent / 100) {
        grid.set_wall(any_cell(&grid, rng), true);
    }
    for cell in kept_free {
        grid.set_wall(cell, false);
    }
    Ok(Candidate::new(grid, puzzle).expect("the walls spare a way"))
}

/// The cells of a random way down and right for the snake, with the rotations that the brief wants.
fn planned_route(grid: &Grid, brief: &Brief, rng: &mut Rng) -> Vec<Cell> {
    let Snake { start, goal } = Snake::across(grid);
    let mut tail = start.tail;
    let mut cells = vec![tail, start.head()];
    let wanted = brief.target.saturating_sub(brief.distance) / 2;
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

/// A level a little unlike `from`, unless the change spoils it.
pub(super) fn changed(from: &Candidate, brief: &Brief, rng: &mut Rng) -> Option<Candidate> {
    let (mut grid, mut puzzle) = (from.grid.clone(), from.puzzle);
    // A third of the changes are made where the solution runs.
    let footprint = &from.report.footprint;
    let cell = match footprint.get(rng.below(3 * footprint.len())) {
        Some(&cell) if grid.contains(cell) => cell,
        _ => any_cell(&grid, rng),
    };
    match (rng.below(20), &mut puzzle) {
        (0, AnyPuzzle::Ball(ball)) if ball.goal != from.report.farthest[0] => {
            ball.goal = from.report.farthest[0]
        }
        (1, AnyPuzzle::Ball(ball)) if ball.start != from.report.farthest[1] => {
            ball.start = from.report.farthest[1]
        }
        (2, AnyPuzzle::Ball(ball)) => ball.goal = cell,
        (3, AnyPuzzle::Ball(ball)) => ball.start = cell,
        (choice, _) => {
            grid.flip(cell);
            // Half of the time a wall moves, rather than comes or goes.
            for _ in 0..choice % 2 * 8 {
                let near = cell.offset(rng.below(5) as isize - 2, rng.below(5) as isize - 2);
                if near != cell && grid.contains(near) && grid.is_wall(near) == grid.is_wall(cell) {
                    grid.flip(near);
                    break;
                }
            }
        }
    }
    if grid.wall_count() > brief.max_walls { None } else { Candidate::new(grid, puzzle) }
}
