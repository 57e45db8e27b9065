//! What a text says about a level, which need not be all of it.

use std::fmt;

use super::scanner::Scanner;
use super::source::{Read, flaw, quoted, which};
use crate::{AnyPuzzle, Cell, Finish, Grid, Kind, Metric};

/// A start or a goal as it was written: nothing has checked it against the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// One cell.
    Cell(Cell),
    /// A tail and a head.
    Pose(Cell, Cell),
}

impl Place {
    /// The start and the goal of a puzzle.
    pub(crate) fn ends_of(puzzle: &AnyPuzzle) -> [Self; 2] {
        match *puzzle {
            AnyPuzzle::Ball(ball) => [ball.start, ball.goal].map(Self::Cell),
            AnyPuzzle::Snake(snake) => {
                [snake.start, snake.goal].map(|pose| Self::Pose(pose.tail, pose.head()))
            }
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cell(cell) => write!(f, "[{},{}]", cell.row, cell.col),
            Self::Pose(tail, head) => write!(f, "[{},{}]", Self::Cell(tail), Self::Cell(head)),
        }
    }
}

/// A grid, and whichever rules the text gave with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft<'a> {
    /// The walls.
    pub grid: Grid,
    /// The puzzle, if the text names or implies one other than by its start and goal.
    pub kind: Option<Kind>,
    /// The start.
    pub start: Option<Place>,
    /// The goal.
    pub goal: Option<Place>,
    /// The ball's finish rule.
    pub finish: Option<Finish>,
    /// The ball's metric.
    pub metric: Option<Metric>,
    /// The text of the `meta` value in the json form. Only its brackets and quotes are checked.
    pub meta: Option<&'a str>,
}

/// The keys that both the json form and the lines around a picture may have.
pub(super) const KEYS: [&str; 6] = ["slidemaze", "puzzle", "start", "goal", "finish", "metric"];
/// The values of `puzzle`, `finish` and `metric`, two each.
pub(super) const CHOICES: [&str; 6] = ["ball", "snake", "stop", "pass", "distance", "moves"];

impl<'a> Draft<'a> {
    pub(super) fn new(grid: Grid) -> Self {
        Self { grid, kind: None, start: None, goal: None, finish: None, metric: None, meta: None }
    }

    /// Takes in one of [`KEYS`], spelt as `key` is in the text.
    pub(super) fn set(&mut self, key: &'a str, value: &'a str) -> Read<'a, ()> {
        let is_second = |first: usize| {
            let (pair, word) = (&CHOICES[first..first + 2], value.trim_matches(['"', '\'']));
            let wrong =
                || format!("{key} must be {} or {}, not {}", pair[0], pair[1], quoted(word));
            let index = which(word, pair);
            index.map(|index| index == 1).ok_or_else(|| flaw(value, &wrong()))
        };
        let was_set = match which(key, &KEYS) {
            Some(0) => false,
            Some(1) => {
                self.kind.replace(if is_second(0)? { Kind::Snake } else { Kind::Ball }).is_some()
            }
            Some(2) => self.start.replace(Scanner::whole(value, Scanner::place)?).is_some(),
            Some(3) => self.goal.replace(Scanner::whole(value, Scanner::place)?).is_some(),
            Some(4) => self
                .finish
                .replace(if is_second(2)? { Finish::Pass } else { Finish::Stop })
                .is_some(),
            Some(_) => self
                .metric
                .replace(if is_second(4)? { Metric::Moves } else { Metric::Distance })
                .is_some(),
            None => {
                let known = "puzzle, start, goal, finish and metric";
                return Err(flaw(
                    key,
                    &format!("{} is no key of a level; the rules are {known}", quoted(key)),
                ));
            }
        };
        if was_set {
            return Err(flaw(key, &format!("the level already has a {key}; keep one of the two")));
        }
        if self.kind == Some(Kind::Snake) && (self.finish.is_some() || self.metric.is_some()) {
            return Err(flaw(key, "a snake level has no finish or metric; remove it"));
        }
        Ok(())
    }
}

/// Comes before any other reading, since a newer version may look like nonsense to this one.
pub(super) fn check_version(version: &str) -> Read<'_, ()> {
    if matches!(version, "1" | "1.0") {
        return Ok(());
    }
    let found = quoted(version);
    Err(flaw(
        version,
        &format!(
            "this is format version {found}, and this release reads version 1; update slidemaze"
        ),
    ))
}
