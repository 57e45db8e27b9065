//! What the ball and the snake have in common, on a grid of walls alone.

use std::fmt::Display;

use super::moves::Solution;
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::Place;
use crate::search::{Analysis, Budget, Dense};

/// [`Ball`](crate::Ball) or [`Snake`](crate::Snake). The methods may assume that the start fits.
pub(crate) trait Puzzle: Copy {
    /// A [`Cell`] for the ball, a [`Pose`](crate::Pose) for the snake.
    type Position: Copy + Display + Into<Place>;

    /// The moves themselves, for a search. A state is a position's [`Puzzle::index`].
    type OnGrid<'a>: Dense;

    fn on<'a>(&self, grid: &'a Grid) -> Result<Self::OnGrid<'a>>;

    /// Where play begins.
    fn start(&self) -> Self::Position;

    /// Where play ends.
    fn goal(&self) -> Self::Position;

    /// Where `position` stands in the fields of an [`Analysis`].
    fn index(grid: &Grid, position: Self::Position) -> usize;

    /// Whether `position` covers only floor.
    fn fits(grid: &Grid, position: Self::Position) -> bool;

    /// The cheapest cost, by the puzzle's tuned solver.
    fn cheapest(&self, grid: &Grid, budget: &mut Budget) -> Result<Option<u32>>;

    /// The first of the cheapest solutions.
    fn route(&self, grid: &Grid, budget: &mut Budget) -> Result<Option<Solution<Self::Position>>>;

    /// The cost to and from every position.
    fn fields(&self, grid: &Grid, budget: &mut Budget) -> Result<Analysis>;

    /// [`Self::cheapest`] for `grid` with one cell flipped, given that grid and that cell. It may
    /// draw on the analysis of `grid`, and on a cheapest `path`, which is empty if there is none.
    fn flip_solver<'a>(
        self,
        _grid: &'a Grid,
        _before: &'a Analysis,
        _path: &[Self::Position],
    ) -> Result<impl FnMut(&Grid, Cell, &mut Budget) -> Result<Option<u32>>> {
        Ok(move |flipped: &Grid, _, budget: &mut Budget| self.cheapest(flipped, budget))
    }

    /// Visits each cell that, flipped, could spoil a move. Some may be outside the grid.
    fn relies_on(&self, from: Self::Position, to: Self::Position, visit: &mut dyn FnMut(Cell));

    /// A lower bound on the cost of any solution that uses a move which flipping `cell` creates.
    fn best_case(&self, grid: &Grid, cell: Cell, before: &Analysis) -> Result<u32>;
}
