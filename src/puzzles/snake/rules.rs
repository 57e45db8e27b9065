//! This module states how the snake moves, and implements [`Puzzle`] for it by calling the
//! specialised solvers.

use super::{fields, flood, rotation, wavefront};
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::{Pose, Snake};
use crate::puzzles::moves::{Move, Solution};
use crate::puzzles::puzzle::Puzzle;
use crate::search::{Analysis, Budget, Dense, NO_WAY, Successor};

/// Returns the cell that the head sweeps over in a rotation, which is diagonally opposite the tail.
fn swept_corner(pose: Pose) -> Cell {
    pose.tail.offset(1, 1)
}

/// Returns the number of shifts in any solution. Its cost is this plus its rotations.
fn shift_count(snake: &Snake) -> u32 {
    snake.start.tail.manhattan(snake.goal.tail)
}

/// Returns whether the goal is on floor, and neither above the start nor left of it. The solvers
/// assume this, and the level is unsolvable without it.
fn may_be_solvable(grid: &Grid, snake: &Snake) -> bool {
    let (start, goal) = (snake.start.tail, snake.goal.tail);
    Snake::fits(grid, snake.goal) && start.row <= goal.row && start.col <= goal.col
}

/// Returns the pose after the move `action`, or `None` if that move is illegal.
#[inline(always)]
pub(crate) fn step(grid: &Grid, from: Pose, action: Move) -> Option<Pose> {
    let to = match action {
        Move::Down => from.shifted(1, 0),
        Move::Right => from.shifted(0, 1),
        _ if action == rotation(from) && !grid.is_wall(swept_corner(from)) => from.rotated(),
        _ => return None,
    };
    Snake::fits(grid, to).then_some(to)
}

/// A `SnakeGraph` is the graph of a snake's moves on a grid, for the general searches. A state is
/// twice the index of the tail's cell, plus 1 if the snake is upright.
pub struct SnakeGraph<'a> {
    grid: &'a Grid,
    snake: Snake,
}

impl Dense for SnakeGraph<'_> {
    fn state_count(&self) -> usize {
        2 * self.grid.area()
    }

    fn start(&self) -> u32 {
        Snake::index(self.grid, self.snake.start) as u32
    }

    fn goal(&self) -> u32 {
        Snake::index(self.grid, self.snake.goal) as u32
    }

    fn long_step(&self) -> Option<usize> {
        None
    }

    #[inline(always)]
    fn successors(&self, from: u32, budget: &mut Budget) -> Result<[Successor; 4]> {
        budget.spend(1)?;
        let pose = Pose { tail: self.grid.cell(from as usize / 2), upright: from % 2 == 1 };
        let none = Successor { to: from, length: 0 };
        let after = |action| match step(self.grid, pose, action) {
            Some(to) => Successor { to: Snake::index(self.grid, to) as u32, length: 1 },
            None => none,
        };
        Ok([after(rotation(pose)), after(Move::Down), after(Move::Right), none])
    }
}

impl Puzzle for Snake {
    type Position = Pose;
    type Graph<'a> = SnakeGraph<'a>;

    fn start(&self) -> Pose {
        self.start
    }

    fn goal(&self) -> Pose {
        self.goal
    }

    #[inline]
    fn index(grid: &Grid, position: Pose) -> usize {
        2 * grid.index(position.tail) + usize::from(position.upright)
    }

    fn graph<'a>(&self, grid: &'a Grid) -> Result<SnakeGraph<'a>> {
        Ok(SnakeGraph { grid, snake: *self })
    }

    #[inline(always)]
    fn fits(grid: &Grid, position: Pose) -> bool {
        !grid.is_wall(position.tail) && !grid.is_wall(position.head())
    }

    fn cheapest(&self, grid: &Grid, budget: &mut Budget) -> Result<Option<u32>> {
        if !may_be_solvable(grid, self) {
            return Ok(None);
        }
        let rotations = match flood::fewest_rotations(grid, self) {
            None => wavefront::fewest_rotations(grid, self, budget)?,
            found => found,
        };
        Ok(rotations.map(|rotations| shift_count(self) + rotations))
    }

    fn route(&self, grid: &Grid, budget: &mut Budget) -> Result<Option<Solution<Pose>>> {
        if may_be_solvable(grid, self) { wavefront::route(grid, self, budget) } else { Ok(None) }
    }

    fn fields(&self, grid: &Grid, budget: &mut Budget) -> Result<Analysis> {
        fields::analyze(grid, self, budget)
    }

    fn relies_on(&self, from: Pose, to: Pose, visit: &mut dyn FnMut(Cell)) {
        visit(to.tail);
        visit(to.head());
        if from.tail == to.tail {
            visit(swept_corner(from));
        }
    }

    /// Adds the shifts of any solution to the fewest rotations before and after the moves that the
    /// flip creates.
    ///
    /// A new wall creates no move. Removing a wall creates moves only among the tail cells around
    /// it. A solution that uses such a move must rotate at least as often as it takes to reach one
    /// of those cells, plus as often as it takes to finish from one of them.
    fn flip_lower_bound(&self, grid: &Grid, cell: Cell, before: &Analysis) -> Result<u32> {
        if !grid.is_wall(cell) {
            return Ok(NO_WAY);
        }
        // Returns the fewest rotations between `end` and any of the 3×3 tails whose top left is
        // `corner`. One such block holds every tail that a new move can start from, and another
        // every tail that it can end on.
        let fewest_rotations = |corner: Cell, costs: &[u32], end: Pose| {
            let tails = (0..9).map(|i| corner.offset(i / 3, i % 3)).filter(|&at| grid.contains(at));
            let rotations = tails.filter_map(|tail| {
                let index = 2 * grid.index(tail);
                let cost = costs[index].min(costs[index + 1]);
                (cost != NO_WAY).then(|| cost - tail.manhattan(end.tail))
            });
            rotations.min().unwrap_or(NO_WAY)
        };
        let arrival = fewest_rotations(cell.offset(-2, -2), &before.from_start, self.start);
        let departure = match [self.goal.tail, self.goal.head()].contains(&cell) {
            true => 0,
            false => fewest_rotations(cell.offset(-1, -1), &before.to_goal, self.goal),
        };
        Ok(shift_count(self).saturating_add(arrival).saturating_add(departure))
    }
}
