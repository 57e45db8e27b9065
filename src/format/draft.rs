//! What a text says about a level, which need not be all of it.

use std::fmt;

use super::scanner::Scanner;
use super::source::{Flaw, Read, flaw, quoted, which};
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
const KINDS: [Kind; 2] = [Kind::Ball, Kind::Snake];
const FINISHES: [Finish; 2] = [Finish::Stop, Finish::Pass];
const METRICS: [Metric; 2] = [Metric::Distance, Metric::Moves];

/// Whether `word` is a value of `puzzle`, `finish` or `metric`.
pub(super) fn is_choice(word: &str) -> bool {
    let names = [KINDS.map(Kind::name), FINISHES.map(Finish::name), METRICS.map(Metric::name)];
    which(word, names.as_flattened()).is_some()
}

impl<'a> Draft<'a> {
    pub(super) fn new(grid: Grid) -> Self {
        Self { grid, kind: None, start: None, goal: None, finish: None, metric: None, meta: None }
    }

    /// Takes in one of [`KEYS`], spelt as `key` is in the text.
    pub(super) fn set(&mut self, key: &'a str, value: &'a str) -> Read<'a, ()> {
        let choose = |names: [&str; 2]| {
            let (word, [first, second]) = (value.trim_matches(['"', '\'']), names);
            let wrong = || format!("{key} must be {first} or {second}, not {}", quoted(word));
            which(word, &names).ok_or_else(|| flaw(value, &wrong()))
        };
        let place = || Scanner::whole(value, Scanner::place);
        let was_set = match which(key, &KEYS).map(|index| KEYS[index]) {
            Some("slidemaze") => false,
            Some("puzzle") => self.kind.replace(KINDS[choose(KINDS.map(Kind::name))?]).is_some(),
            Some("start") => self.start.replace(place()?).is_some(),
            Some("goal") => self.goal.replace(place()?).is_some(),
            Some("finish") => {
                self.finish.replace(FINISHES[choose(FINISHES.map(Finish::name))?]).is_some()
            }
            Some("metric") => {
                self.metric.replace(METRICS[choose(METRICS.map(Metric::name))?]).is_some()
            }
            _ => {
                let known = "puzzle, start, goal, finish and metric";
                let message =
                    format!("{} is no key of a level; the rules are {known}", quoted(key));
                return Err(flaw(key, &message));
            }
        };
        if was_set {
            return Err(repeated(key));
        }
        if self.kind == Some(Kind::Snake) && (self.finish.is_some() || self.metric.is_some()) {
            return Err(flaw(key, "a snake level has no finish or metric; remove it"));
        }
        Ok(())
    }
}

pub(super) fn repeated(key: &str) -> Flaw<'_> {
    flaw(key, &format!("the level already has a {key}; keep one of the two"))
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
