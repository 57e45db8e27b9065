//! The snake, two cells long, which shifts right or down and rotates about its tail.
//!
//! It never goes back, so a solution costs the fixed distance between the two tails plus its
//! rotations. The tuned solvers count only those.

mod flood;
mod rules;
mod wavefront;

use std::fmt;

use crate::{Cell, Grid};

/// Where the snake lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    /// The cell that it rotates about.
    pub tail: Cell,
    /// Whether the head is below the tail, and not to its right.
    pub upright: bool,
}

impl Pose {
    /// The pose with its head to the right of the tail at `row` and `col`.
    pub const fn flat(row: usize, col: usize) -> Self {
        Self { tail: Cell::new(row, col), upright: false }
    }

    /// The pose with its head below the tail at `row` and `col`.
    pub const fn upright(row: usize, col: usize) -> Self {
        Self { tail: Cell::new(row, col), upright: true }
    }

    /// The cell of the head.
    pub fn head(self) -> Cell {
        self.tail.offset(self.upright.into(), (!self.upright).into())
    }

    fn shifted(self, rows: isize, cols: isize) -> Self {
        Self { tail: self.tail.offset(rows, cols), ..self }
    }

    fn rotated(self) -> Self {
        Self { upright: !self.upright, ..self }
    }
}

impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.tail, self.head())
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

/// What walls forbid, for 64 tails side by side.
struct Blocked {
    flat: u64,
    upright: u64,
    rotation: u64,
}

impl Blocked {
    /// From the walls in the tails' row and the row below: under the tails, then one column on.
    #[inline(always)]
    fn new([tail, right]: [u64; 2], [below, diagonal]: [u64; 2]) -> Self {
        Self {
            flat: tail | right,
            upright: tail | below,
            rotation: tail | right | below | diagonal,
        }
    }
}
