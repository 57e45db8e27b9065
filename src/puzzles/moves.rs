//! This module defines the moves of both puzzles, and the solutions that the solvers return.

use serde::{Deserialize, Serialize};

use super::event::Cause;
use crate::error::Result;
use crate::grid::Heading;
use crate::memory::{TryPush, try_collect, with_capacity};
use crate::search::Route;

/// A `Move` is one move of either puzzle. Moves sort in the dictionary order of their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Move {
    /// The snake's head swings from below its tail to the right of it.
    Ccw,
    /// The snake's head swings from the right of its tail to below it.
    Cw,
    /// A roll or a shift towards the last row.
    Down,
    /// A roll towards the first column.
    Left,
    /// A roll or a shift towards the last column.
    Right,
    /// A roll towards the first row.
    Up,
}

impl Move {
    pub(crate) const ALL: [Self; 6] =
        [Self::Ccw, Self::Cw, Self::Down, Self::Left, Self::Right, Self::Up];

    /// Returns the name that JavaScript uses for this move, such as `down`.
    pub fn name(self) -> &'static str {
        ["ccw", "cw", "down", "left", "right", "up"][self as usize]
    }

    /// Returns the direction of this move, or `None` if it is a rotation.
    pub(crate) fn heading(self) -> Option<Heading> {
        Heading::ALL.into_iter().find(|&heading| Self::from(heading) == self)
    }
}

impl From<Heading> for Move {
    fn from(heading: Heading) -> Self {
        match heading {
            Heading::Down => Self::Down,
            Heading::Left => Self::Left,
            Heading::Right => Self::Right,
            Heading::Up => Self::Up,
        }
    }
}

/// A `Transition` says what one move cost, and whether it lost the level.
pub(crate) struct Transition {
    pub(crate) cost: u32,
    /// The number of cells that pieces entered. Callers count it as the work that the move took.
    pub(crate) cells: usize,
    /// The reason why the move lost, or `None` if it did not.
    pub(crate) loss: Option<Cause>,
}

/// A `Solution` is a sequence of moves that leads from the start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<Position> {
    /// The sum of the costs of the moves.
    pub cost: u32,
    /// The moves, in order.
    pub moves: Vec<Move>,
    /// The start, then the position of piece 0 after each move.
    pub path: Vec<Position>,
    /// The number of the piece that makes each move. The list is empty if the player has no choice
    /// of piece, because there is only one or because the board tilts.
    pub pieces: Vec<usize>,
}

impl<Position> Solution<Position> {
    /// Creates a solution that has no moves yet.
    pub(crate) fn at(start: Position) -> Self {
        Self { cost: 0, moves: Vec::new(), path: vec![start], pieces: Vec::new() }
    }

    /// Builds a solution from a search's route, whose successor slots must be the four headings.
    /// `position` converts a state of that search to a position.
    pub(crate) fn of_rolls(
        start: Position,
        route: &Route,
        position: impl Fn(u32) -> Position,
    ) -> Result<Self> {
        let (steps, mut moves) = (route.steps.iter(), with_capacity(route.steps.len())?);
        let mut path = with_capacity(1 + steps.len())?;
        moves.extend(steps.clone().map(|&(slot, _)| Move::from(Heading::ALL[slot % 4])));
        path.push(start);
        path.extend(steps.map(|&(_, state)| position(state)));
        Ok(Self { cost: route.cost, moves, path, pieces: Vec::new() })
    }

    /// Appends a move that ends on `to` and costs `cost`.
    pub(crate) fn push(&mut self, action: Move, to: Position, cost: u32) -> Result<()> {
        self.cost += cost;
        self.moves.try_push(action)?;
        self.path.try_push(to)
    }

    /// Converts the positions of the path to another type, such as from `Cell` to `Place`.
    pub(crate) fn convert<Other>(self) -> Result<Solution<Other>>
    where
        Position: Into<Other>,
    {
        let Self { cost, moves, path, pieces } = self;
        Ok(Solution { cost, moves, path: try_collect(path.into_iter().map(Into::into))?, pieces })
    }
}
