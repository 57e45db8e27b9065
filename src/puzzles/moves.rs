//! Moves, and solutions made of them.

use serde::{Deserialize, Serialize};

use super::event::Cause;
use crate::error::Result;
use crate::grid::Heading;
use crate::memory::{TryPush, try_collect, with_capacity};
use crate::search::Route;

/// A move of either puzzle. They sort in the dictionary order of their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
    pub(crate) const ALL: [Self; 6] =
        [Self::Ccw, Self::Cw, Self::Down, Self::Left, Self::Right, Self::Up];

    /// The name that JavaScript sees, such as `down`.
    pub fn name(self) -> &'static str {
        ["ccw", "cw", "down", "left", "right", "up"][self as usize]
    }

    /// The heading of a roll, if this is one.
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

/// What it took to get from one state to the next.
pub(crate) struct Transition {
    pub(crate) cost: u32,
    /// How many cells were entered, which is the work that the move took.
    pub(crate) cells: usize,
    pub(crate) loss: Option<Cause>,
}

/// A way from the start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<Position> {
    /// The sum of the costs of the moves.
    pub cost: u32,
    /// The moves, in order.
    pub moves: Vec<Move>,
    /// The start, then the position of piece 0 after each move.
    pub path: Vec<Position>,
    /// Where there is a choice, the piece that makes each move. Otherwise it is empty.
    pub pieces: Vec<usize>,
}

impl<Position> Solution<Position> {
    pub(crate) fn at(start: Position) -> Self {
        Self { cost: 0, moves: Vec::new(), path: vec![start], pieces: Vec::new() }
    }

    /// From a route whose slots are headings. `position` gives that of a state.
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

    pub(crate) fn push(&mut self, action: Move, to: Position, cost: u32) -> Result<()> {
        self.cost += cost;
        self.moves.try_push(action)?;
        self.path.try_push(to)
    }

    /// The same solution, with another type of position.
    pub(crate) fn convert<Other>(self) -> Result<Solution<Other>>
    where
        Position: Into<Other>,
    {
        let Self { cost, moves, path, pieces } = self;
        Ok(Solution { cost, moves, path: try_collect(path.into_iter().map(Into::into))?, pieces })
    }
}
