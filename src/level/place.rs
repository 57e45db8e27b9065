//! Where a piece is.

use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::error::{Result, Value, error};
use crate::grid::{Cell, CellVisitor, Coordinate, Grid, last_of_pair};

/// Where the snake lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    pub(crate) fn shifted(self, rows: isize, cols: isize) -> Self {
        Self { tail: self.tail.offset(rows, cols), ..self }
    }

    pub(crate) fn rotated(self) -> Self {
        Self { upright: !self.upright, ..self }
    }
}

impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.tail, self.head())
    }
}

/// A position in either puzzle, which nothing need have checked against a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Place {
    /// One cell.
    Cell(Cell),
    /// A tail and a head.
    Pose(Cell, Cell),
}

impl Place {
    /// The ball's cell, or the snake's tail.
    pub(crate) fn anchor(self) -> Cell {
        let (Self::Cell(cell) | Self::Pose(cell, _)) = self;
        cell
    }

    /// This as a cell of `grid`. `key` is its name in an error.
    pub(crate) fn to_cell(self, key: &'static str, grid: &Grid) -> Result<Cell> {
        match self {
            Self::Cell(cell) => grid.check_inside(key, cell).map(|()| cell),
            Self::Pose(..) => Err(self.misshapen(key, "[row, col]")),
        }
    }

    /// This as a pose on `grid`.
    pub(crate) fn to_pose(self, key: &'static str, grid: &Grid) -> Result<Pose> {
        let Self::Pose(tail, head) = self else {
            return Err(self.misshapen(key, "[tail, head], each a [row, col]"));
        };
        grid.check_inside(key, tail)?;
        grid.check_inside(key, head)?;
        let pose = Pose { tail, upright: head.row != tail.row };
        if pose.head() != head {
            return Err(self.misshapen(key, "a tail, then a head that is right of or below it"));
        }
        Ok(pose)
    }

    fn misshapen(self, key: &'static str, wanted: &str) -> crate::Error {
        error!(
            InvalidPosition,
            "bad-position",
            "{key} is {found}; it must be {wanted}",
            key,
            found = self,
            wanted
        )
    }
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<Pose> for Place {
    fn from(pose: Pose) -> Self {
        Self::Pose(pose.tail, pose.head())
    }
}

impl From<Place> for Value {
    fn from(place: Place) -> Self {
        Self::Text(place.to_string())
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

// Derived as untagged, this would buffer each value and try it both ways.
impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(PlaceVisitor)
    }
}

struct PlaceVisitor;

impl<'de> Visitor<'de> for PlaceVisitor {
    type Value = Place;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[row, col], or [tail, head] for the snake")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Place, A::Error> {
        Ok(match seq.next_element()?.ok_or_else(|| de::Error::invalid_length(0, &self))? {
            First::Row(row) => Place::Cell(row.with_column(seq, &self)?),
            First::Tail(tail) => Place::Pose(tail, last_of_pair(seq, &self)?),
        })
    }
}

/// The first item of a place, which tells a cell from a pose.
enum First {
    Row(Coordinate),
    Tail(Cell),
}

impl<'de> Deserialize<'de> for First {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(FirstVisitor)
    }
}

struct FirstVisitor;

impl<'de> Visitor<'de> for FirstVisitor {
    type Value = First;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a row counted from 0, or a cell")
    }

    fn visit_f64<E: de::Error>(self, row: f64) -> Result<First, E> {
        Coordinate::new(row).map(First::Row)
    }

    fn visit_i64<E: de::Error>(self, row: i64) -> Result<First, E> {
        self.visit_f64(row as f64)
    }

    fn visit_u64<E: de::Error>(self, row: u64) -> Result<First, E> {
        self.visit_f64(row as f64)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, seq: A) -> Result<First, A::Error> {
        CellVisitor.visit_seq(seq).map(First::Tail)
    }
}
