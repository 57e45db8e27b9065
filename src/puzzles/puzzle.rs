//! What the ball and the snake have in common, on a grid of walls alone.

use std::fmt::Display;

use super::moves::{Move, Solution};
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::{Place, Pose};
use crate::search::{Analysis, Dense, Key};

/// [`Ball`](crate::Ball) or [`Snake`](crate::Snake). No other type can be one.
pub trait Puzzle: Rules<Self::Position> {
    /// A [`Cell`] for the ball, a [`Pose`](crate::Pose) for the snake.
    type Position: Copy + Ord + Display + Into<Place>;

    /// Where play begins.
    fn start(&self) -> Self::Position;

    /// Where play ends.
    fn goal(&self) -> Self::Position;

    /// The same puzzle from another start, which is how to ask for a hint.
    fn starting_at(self, start: Self::Position) -> Self;

    /// Where `position` stands in the fields of an [`Analysis`].
    fn index(grid: &Grid, position: Self::Position) -> usize;
}

/// The private side of [`Puzzle`]. Its methods may assume that the start fits.
pub trait Rules<Position: Ord>: Copy {
    /// The moves themselves, for a search.
    type OnGrid<'a>: Dense<State = Position, Action = Move>;

    fn on<'a>(&self, grid: &'a Grid) -> Result<Self::OnGrid<'a>>;

    /// The cell that `position` is indexed by.
    fn anchor(position: Position) -> Cell;

    /// Whether `position` covers only floor.
    fn fits(grid: &Grid, position: Position) -> bool;

    /// The cheapest cost, by the puzzle's tuned solver.
    fn cheapest(&self, grid: &Grid) -> Result<Option<u32>>;

    /// The first of the cheapest solutions.
    fn route(&self, grid: &Grid) -> Result<Option<Solution<Position>>>;

    /// The cost to and from every position.
    fn fields(&self, grid: &Grid) -> Result<Analysis>;

    /// [`Self::cheapest`] for `grid` with one cell flipped, given that grid and that cell. It may
    /// draw on the analysis of `grid`, and on a cheapest `path`, which is empty if there is none.
    fn flip_solver<'a>(
        self,
        _grid: &'a Grid,
        _before: &'a Analysis,
        _path: &[Position],
    ) -> Result<impl FnMut(&Grid, Cell) -> Result<Option<u32>>> {
        Ok(move |flipped: &Grid, _| self.cheapest(flipped))
    }

    /// Visits each cell that, flipped, could spoil a move. Some may be outside the grid.
    fn relies_on(&self, from: Position, to: Position, visit: &mut dyn FnMut(Cell));

    /// A lower bound on the cost of any solution that uses a move which flipping `cell` creates.
    fn best_case(&self, grid: &Grid, cell: Cell, before: &Analysis) -> Result<u32>;
}

impl Key for Cell {
    fn to_key(self) -> [u16; 2] {
        [self.row as u16, self.col as u16]
    }

    fn from_key([row, col]: [u16; 2]) -> Self {
        Self::new(row.into(), col.into())
    }
}

impl Key for Pose {
    fn to_key(self) -> [u16; 2] {
        Cell::new(self.tail.row, 2 * self.tail.col + usize::from(self.upright)).to_key()
    }

    fn from_key([row, rest]: [u16; 2]) -> Self {
        Self { tail: Cell::from_key([row, rest / 2]), upright: rest % 2 == 1 }
    }
}
