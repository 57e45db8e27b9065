//! The two puzzles, as they are on a grid of walls alone.

use serde::{Deserialize, Serialize};

use super::place::{Place, Pose};
use crate::grid::{Cell, Grid};

/// Which puzzle a level is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// See [`Ball`].
    Ball,
    /// See [`Snake`].
    Snake,
}

impl Kind {
    /// The name that JavaScript and the formats use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ball => "ball",
            Self::Snake => "snake",
        }
    }
}

/// Either puzzle, for code that learns which one at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyPuzzle {
    /// A ball level.
    Ball(Ball),
    /// A snake level.
    Snake(Snake),
}

impl AnyPuzzle {
    /// Which of the two this is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Ball(_) => Kind::Ball,
            Self::Snake(_) => Kind::Snake,
        }
    }

    /// The start and the goal.
    pub fn ends(&self) -> [Place; 2] {
        match *self {
            Self::Ball(ball) => [ball.start, ball.goal].map(Place::from),
            Self::Snake(snake) => [snake.start, snake.goal].map(Place::from),
        }
    }
}

/// How the ball reaches its goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Finish {
    /// It must come to rest there.
    #[default]
    Stop,
    /// The goal catches it in passing.
    Pass,
}

impl Finish {
    /// The name that JavaScript and the formats use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stop => "stop",
            Self::Pass => "pass",
        }
    }
}

/// What a roll costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Metric {
    /// The cells travelled.
    #[default]
    Distance,
    /// One for each roll.
    Moves,
}

impl Metric {
    /// The name that JavaScript and the formats use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Distance => "distance",
            Self::Moves => "moves",
        }
    }

    pub(crate) fn tariff(self) -> Tariff {
        Tariff { per_roll: self.price(0), per_cell: self.price(1) - self.price(0) }
    }

    /// The cost of a straight roll across `grid`, unless every roll costs 1.
    pub(crate) fn long_step(self, grid: &Grid) -> Option<usize> {
        (self == Self::Distance).then_some(grid.rows().max(grid.cols()))
    }

    /// What a roll of so many cells costs.
    #[inline]
    pub(crate) fn price(self, cells: usize) -> u32 {
        match self {
            Self::Distance => cells as u32,
            Self::Moves => 1,
        }
    }
}

/// The price of a roll as a sum, which needs no branch.
#[derive(Clone, Copy)]
pub(crate) struct Tariff {
    pub(crate) per_roll: u32,
    pub(crate) per_cell: u32,
}

impl Tariff {
    #[inline(always)]
    pub(crate) fn of(self, cells: usize) -> u32 {
        self.per_roll + self.per_cell * cells as u32
    }
}

/// The rules of a ball level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ball {
    /// Where the ball begins.
    pub start: Cell,
    /// Where it must end.
    pub goal: Cell,
    /// How it must end there.
    pub finish: Finish,
    /// What counts as cost.
    pub metric: Metric,
}

impl Ball {
    /// The rules of LeetCode 505: rest on the goal, and count the cells travelled.
    pub fn new(start: Cell, goal: Cell) -> Self {
        Self { start, goal, finish: Finish::Stop, metric: Metric::Distance }
    }

    /// The same level with another finish rule.
    pub fn with_finish(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    /// The same level with another metric.
    pub fn with_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Whether `cell` stops a ball that has no gem left to take.
    #[inline(always)]
    pub(crate) fn catches(&self, cell: Cell) -> bool {
        self.finish == Finish::Pass && cell == self.goal
    }
}

/// The rules of a snake level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snake {
    /// Where the snake begins.
    pub start: Pose,
    /// Where it must end.
    pub goal: Pose,
}

impl Snake {
    /// A snake that goes from `start` to `goal`.
    pub fn new(start: Pose, goal: Pose) -> Self {
        Self { start, goal }
    }

    /// The rules of LeetCode 1210: from the first two cells of `grid` to its last two.
    pub fn across(grid: &Grid) -> Self {
        Self::new(Pose::flat(0, 0), Pose::flat(grid.rows() - 1, grid.cols().saturating_sub(2)))
    }
}
