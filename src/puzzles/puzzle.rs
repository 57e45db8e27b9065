//! This module defines the interface that the ball and the snake share on a grid that has walls but
//! no tiles. It lets [`crate::analysis`] ask its questions once for both puzzles.
//!
//! To *flip* a cell is to turn a wall into floor, or floor into a wall. The last three methods
//! serve the what-if analysis, which finds the cost of the level with each cell flipped in turn.

use std::fmt::Display;

use super::moves::Solution;
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::Place;
use crate::search::{Analysis, Budget, Dense};

/// A `Puzzle` is a [`Ball`](crate::Ball) or a [`Snake`](crate::Snake), with its specialised
/// solvers. The methods may assume that the start is on floor.
pub(crate) trait Puzzle: Copy {
    /// The type of a position: a [`Cell`] for the ball, and a [`Pose`](crate::Pose) for the snake.
    type Position: Copy + Display + Into<Place>;

    /// The puzzle's graph of moves, for the general searches. A state in it is the
    /// [`Puzzle::index`] of a position.
    type Graph<'a>: Dense;

    /// Returns the puzzle's graph of moves on `grid`.
    fn graph<'a>(&self, grid: &'a Grid) -> Result<Self::Graph<'a>>;

    /// Returns the position where play begins.
    fn start(&self) -> Self::Position;

    /// Returns the position that wins.
    fn goal(&self) -> Self::Position;

    /// Returns the index of `position` in the cost arrays of an [`Analysis`].
    fn index(grid: &Grid, position: Self::Position) -> usize;

    /// Returns whether `position` covers only floor.
    fn fits(grid: &Grid, position: Self::Position) -> bool;

    /// Returns the cost of a cheapest solution, or `None` if the level is unsolvable.
    fn cheapest(&self, grid: &Grid, budget: &mut Budget) -> Result<Option<u32>>;

    /// Returns the cheapest solution that is first in the dictionary order of its moves, or `None`
    /// if the level is unsolvable.
    fn route(&self, grid: &Grid, budget: &mut Budget) -> Result<Option<Solution<Self::Position>>>;

    /// Computes the two *cost fields*: for every position, the cost from the start and the cost to
    /// the goal. It also counts the cheapest solutions.
    fn fields(&self, grid: &Grid, budget: &mut Budget) -> Result<Analysis>;

    /// Returns a function that computes [`Self::cheapest`] after one flip. That function takes the
    /// flipped grid and the cell that was flipped.
    ///
    /// To save work, it may use `before`, which is the analysis of the original `grid`, and `path`,
    /// which is a cheapest solution of it (empty if there is none). The default solves from
    /// scratch.
    fn flip_solver<'a>(
        self,
        _grid: &'a Grid,
        _before: &'a Analysis,
        _path: &[Self::Position],
    ) -> Result<impl FnMut(&Grid, Cell, &mut Budget) -> Result<Option<u32>>> {
        Ok(move |flipped: &Grid, _, budget: &mut Budget| self.cheapest(flipped, budget))
    }

    /// Calls `visit` with each cell whose flip could break the move from `from` to `to`. Some of
    /// those cells may be outside the grid.
    fn relies_on(&self, from: Self::Position, to: Self::Position, visit: &mut dyn FnMut(Cell));

    /// Returns a lower bound on the cost of any solution that uses a move which only becomes
    /// possible when `cell` is flipped. `before` is the analysis of `grid`, which is not flipped.
    fn flip_lower_bound(&self, grid: &Grid, cell: Cell, before: &Analysis) -> Result<u32>;
}
