//! What a puzzle must say about itself for the analysis to work on it.

use std::fmt::Display;

use crate::analysis::{self, Analysis, Solution};
use crate::error::Result;
use crate::grid::{Cell, Grid};

/// A move of either puzzle. They sort in the dictionary order of their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// The snake's head swings from below its tail to the right of it.
    Ccw,
    /// The snake's head swings from the right of its tail to below it.
    Cw,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
    /// Towards the first row.
    Up,
}

impl Move {
    /// The name that JavaScript sees, such as `down`.
    pub fn name(self) -> &'static str {
        ["ccw", "cw", "down", "left", "right", "up"][self as usize]
    }
}

/// A move, where it ends and what it costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step<Position> {
    /// The move made.
    pub action: Move,
    /// The position after it.
    pub to: Position,
    /// At least 1.
    pub cost: u32,
}

/// [`Ball`](crate::Ball) or [`Snake`](crate::Snake). No other type can be one.
pub trait Puzzle: Rules<Self::Position> {
    /// A [`Cell`] for the ball, a [`Pose`](crate::Pose) for the snake.
    type Position: Copy + Eq + Display;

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
pub trait Rules<Position>: Copy {
    /// How many positions share one cell.
    const POSITIONS_PER_CELL: usize;

    /// Whether no move goes up or left, and two positions share each cell. The analysis can
    /// then take the cells in order, which is kinder to the cache than a queue is.
    const IS_ONE_WAY: bool;

    /// The position that is indexed `slot` places after the first of `cell`.
    fn position(cell: Cell, slot: usize) -> Position;

    /// The cell that `position` is indexed by.
    fn anchor(position: Position) -> Cell;

    /// Whether `position` covers only floor.
    fn fits(grid: &Grid, position: Position) -> bool;

    /// The most that one move can cost.
    fn dearest_move(&self, grid: &Grid) -> usize;

    /// Visits the moves out of `from`, which fits and is not the goal, in the order of their names.
    fn moves(&self, grid: &Grid, from: Position, visit: impl FnMut(Step<Position>));

    /// Visits each position with a move to `to`, which fits, and the cost of that move.
    fn moves_into(&self, grid: &Grid, to: Position, visit: impl FnMut(Position, u32));

    /// Visits each cell that, flipped, could spoil a move. Some may be outside the grid.
    fn relies_on(&self, from: Position, action: Move, to: Position, visit: &mut dyn FnMut(Cell));

    /// A lower bound on the cost to the goal, which no move changes by more than it costs.
    fn estimate(&self, from: Position) -> u32;

    /// A lower bound on the cost of any solution that uses a move which flipping `cell` creates.
    fn best_case(&self, grid: &Grid, cell: Cell, before: &Analysis) -> u32;

    /// The cheapest cost, by the puzzle's tuned solver.
    fn cheapest(&self, grid: &Grid) -> Result<Option<u32>>;

    /// The first of the cheapest solutions.
    fn route(&self, grid: &Grid) -> Result<Option<Solution<Position>>>
    where
        Self: Puzzle<Position = Position>,
    {
        analysis::route(grid, self)
    }
}
