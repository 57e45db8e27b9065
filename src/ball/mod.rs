//! The ball, which rolls until the next cell is a wall.

mod astar;
mod rules;

use crate::Cell;

/// How the ball reaches its goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
        if self == Self::Stop { "stop" } else { "pass" }
    }
}

/// What a roll costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
        if self == Self::Distance { "distance" } else { "moves" }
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
}
