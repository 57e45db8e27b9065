//! This module defines the settings of the two puzzles: the start, the goal and, for the ball, the
//! finish rule and the cost metric. Tiles are stored separately, and the moves themselves are in
//! `src/puzzles`.

use serde::{Deserialize, Serialize};

use super::place::{Place, Pose};
use crate::grid::{Cell, Grid};

/// A `Kind` says which of the two puzzles a level is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// The rolling ball. See [`Ball`].
    Ball,
    /// The rotating snake. See [`Snake`].
    Snake,
}

impl Kind {
    /// Returns the name that JavaScript and the file formats use: `ball` or `snake`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ball => "ball",
            Self::Snake => "snake",
        }
    }
}

/// An `AnyPuzzle` holds either puzzle, for code that learns which one only at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyPuzzle {
    /// A ball level.
    Ball(Ball),
    /// A snake level.
    Snake(Snake),
}

impl AnyPuzzle {
    /// Returns which of the two puzzles this is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Ball(_) => Kind::Ball,
            Self::Snake(_) => Kind::Snake,
        }
    }

    /// Returns the start and the goal, in that order.
    pub fn ends(&self) -> [Place; 2] {
        match *self {
            Self::Ball(ball) => [ball.start, ball.goal].map(Place::from),
            Self::Snake(snake) => [snake.start, snake.goal].map(Place::from),
        }
    }
}

/// A `Finish` is the rule for when the ball has reached its goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Finish {
    /// The ball must come to rest on the goal.
    #[default]
    Stop,
    /// The goal catches a ball that rolls over it, as a hole would.
    Pass,
}

impl Finish {
    /// Returns the name that JavaScript and the file formats use: `stop` or `pass`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stop => "stop",
            Self::Pass => "pass",
        }
    }
}

/// A `Metric` is the rule for what a roll costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Metric {
    /// A roll costs the number of cells travelled.
    #[default]
    Distance,
    /// Every roll costs 1.
    Moves,
}

impl Metric {
    /// Returns the name that JavaScript and the file formats use: `distance` or `moves`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Distance => "distance",
            Self::Moves => "moves",
        }
    }

    /// Returns this metric as a cost per roll and a cost per cell.
    pub(crate) fn roll_cost(self) -> RollCost {
        RollCost { per_roll: self.price(0), per_cell: self.price(1) - self.price(0) }
    }

    /// Returns an upper bound on the cost of a straight roll across `grid`, which a search uses to
    /// size its bucket queue. Returns `None` if every roll costs 1.
    pub(crate) fn long_step(self, grid: &Grid) -> Option<usize> {
        (self == Self::Distance).then_some(grid.rows().max(grid.cols()))
    }

    /// Returns the cost of a roll that travels `cells` cells.
    #[inline]
    pub(crate) fn price(self, cells: usize) -> u32 {
        match self {
            Self::Distance => cells as u32,
            Self::Moves => 1,
        }
    }
}

/// A `RollCost` expresses a [`Metric`] as `per_roll + per_cell * cells`, so that an inner loop can
/// compute the cost of a roll without a branch.
#[derive(Clone, Copy)]
pub(crate) struct RollCost {
    pub(crate) per_roll: u32,
    pub(crate) per_cell: u32,
}

impl RollCost {
    #[inline(always)]
    pub(crate) fn of(self, cells: usize) -> u32 {
        self.per_roll + self.per_cell * cells as u32
    }
}

/// A `Ball` holds the start, the goal and the rules of a ball level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ball {
    /// The cell on which the ball starts.
    pub start: Cell,
    /// The cell that the ball must reach.
    pub goal: Cell,
    /// The rule for when the ball has reached the goal.
    pub finish: Finish,
    /// The rule for what a roll costs.
    pub metric: Metric,
}

impl Ball {
    /// Creates a puzzle with the rules of LeetCode 505: the ball must come to rest on the goal, and
    /// the cost is the number of cells travelled.
    pub fn new(start: Cell, goal: Cell) -> Self {
        Self { start, goal, finish: Finish::Stop, metric: Metric::Distance }
    }

    /// Returns the same puzzle with another finish rule.
    pub fn with_finish(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    /// Returns the same puzzle with another metric.
    pub fn with_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Returns whether `cell` is the goal and catches a passing ball, assuming that no gem is left.
    #[inline(always)]
    pub(crate) fn catches(&self, cell: Cell) -> bool {
        self.finish == Finish::Pass && cell == self.goal
    }
}

/// A `Snake` holds the start and the goal of a snake level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snake {
    /// The pose in which the snake starts.
    pub start: Pose,
    /// The pose that the snake must reach.
    pub goal: Pose,
}

impl Snake {
    /// Creates a puzzle in which the snake goes from `start` to `goal`.
    pub fn new(start: Pose, goal: Pose) -> Self {
        Self { start, goal }
    }

    /// Creates the puzzle of LeetCode 1210, in which the snake goes from the first two cells of
    /// `grid` to its last two.
    pub fn across(grid: &Grid) -> Self {
        Self::new(Pose::flat(0, 0), Pose::flat(grid.rows() - 1, grid.cols().saturating_sub(2)))
    }
}
