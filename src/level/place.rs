//! This module defines the position of a piece: [`Pose`] for the snake, and [`Place`] for code that
//! handles both puzzles. It also deserialises a place from `[row, col]` or
//! `[[row, col], [row, col]]`.

use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::error::{Result, Value, error};
use crate::grid::{Cell, CellVisitor, Coordinate, Grid, last_of_pair};

/// A `Pose` is the position of the snake: the cell of its tail, and which way it points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pose {
    /// The cell of the tail, which the snake rotates about.
    pub tail: Cell,
    /// The orientation: `true` if the head is below the tail, and `false` if it is to the right.
    pub upright: bool,
}

impl Pose {
    /// Creates a pose with the tail at `row` and `col`, and the head to its right.
    pub const fn flat(row: usize, col: usize) -> Self {
        Self { tail: Cell::new(row, col), upright: false }
    }

    /// Creates a pose with the tail at `row` and `col`, and the head below it.
    pub const fn upright(row: usize, col: usize) -> Self {
        Self { tail: Cell::new(row, col), upright: true }
    }

    /// Returns the cell of the head.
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

/// A `Place` is a position in either puzzle. It has not necessarily been validated against a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Place {
    /// The cell of a ball or a blocker.
    Cell(Cell),
    /// The snake's tail and head, in that order.
    Pose(Cell, Cell),
}

impl Place {
    /// Returns the ball's cell, or the snake's tail.
    pub(crate) fn anchor(self) -> Cell {
        let (Self::Cell(cell) | Self::Pose(cell, _)) = self;
        cell
    }

    /// Converts this place to a cell. Fails if it is a pose or is outside `grid`, and the message
    /// then calls it `key`.
    pub(crate) fn to_cell(self, key: &'static str, grid: &Grid) -> Result<Cell> {
        match self {
            Self::Cell(cell) => grid.check_inside(key, cell).map(|()| cell),
            Self::Pose(..) => Err(self.wrong_shape(key, "[row, col]")),
        }
    }

    /// Converts this place to a pose. Fails if it is not a valid tail and head inside `grid`, and
    /// the message then calls it `key`.
    pub(crate) fn to_pose(self, key: &'static str, grid: &Grid) -> Result<Pose> {
        let Self::Pose(tail, head) = self else {
            return Err(self.wrong_shape(key, "[tail, head], each a [row, col]"));
        };
        grid.check_inside(key, tail)?;
        grid.check_inside(key, head)?;
        let pose = Pose { tail, upright: head.row != tail.row };
        if pose.head() != head {
            return Err(self.wrong_shape(key, "a tail, then a head that is right of or below it"));
        }
        Ok(pose)
    }

    fn wrong_shape(self, key: &'static str, wanted: &str) -> crate::Error {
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

// This is written by hand because a derived untagged enum would buffer each value and try both
// variants.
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
            FirstItem::Row(row) => Place::Cell(row.with_column(seq, &self)?),
            FirstItem::Tail(tail) => Place::Pose(tail, last_of_pair(seq, &self)?),
        })
    }
}

/// A `FirstItem` is the first element of a serialised place. A number means that the place is a
/// cell, and a list means that it is a pose.
enum FirstItem {
    Row(Coordinate),
    Tail(Cell),
}

impl<'de> Deserialize<'de> for FirstItem {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(FirstItemVisitor)
    }
}

struct FirstItemVisitor;

impl<'de> Visitor<'de> for FirstItemVisitor {
    type Value = FirstItem;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a row counted from 0, or a cell")
    }

    fn visit_f64<E: de::Error>(self, row: f64) -> Result<FirstItem, E> {
        Coordinate::new(row).map(FirstItem::Row)
    }

    fn visit_i64<E: de::Error>(self, row: i64) -> Result<FirstItem, E> {
        self.visit_f64(row as f64)
    }

    fn visit_u64<E: de::Error>(self, row: u64) -> Result<FirstItem, E> {
        self.visit_f64(row as f64)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, seq: A) -> Result<FirstItem, A::Error> {
        CellVisitor.visit_seq(seq).map(FirstItem::Tail)
    }
}
