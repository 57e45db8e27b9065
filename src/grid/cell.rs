//! This module defines [`Cell`], a position on a grid, and [`Heading`], one of the four directions.
//! It also has the serde code that reads and writes a cell as `[row, col]`.

use std::fmt;

use serde::de::{self, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::error::Value;

/// A `Cell` is a position on a grid, with `(0, 0)` at the top left. Cells sort row by row, and
/// serialise as `[row, col]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, counted from 0 at the top.
    pub row: usize,
    /// The column, counted from 0 at the left.
    pub col: usize,
}

impl Cell {
    /// Creates the cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    pub(crate) fn manhattan(self, other: Self) -> u32 {
        (self.row.abs_diff(other.row) + self.col.abs_diff(other.col)) as u32
    }

    /// Returns the cell that is `rows` down and `cols` to the right. A step off the top or left
    /// edge wraps to a huge index, which every grid treats as a wall.
    #[inline]
    pub(crate) fn offset(self, rows: isize, cols: isize) -> Self {
        Self::new(self.row.wrapping_add_signed(rows), self.col.wrapping_add_signed(cols))
    }

    /// Returns the cell that is `cells` steps away in the direction of `heading`.
    #[inline]
    pub(crate) fn towards(self, heading: Heading, cells: usize) -> Self {
        let (rows, cols) = heading.step();
        self.offset(rows * cells as isize, cols * cells as isize)
    }
}

/// A `Heading` is the direction in which a piece rolls. The variants are in alphabetical order,
/// which is the order that breaks ties between equally cheap solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Heading {
    Down,
    Left,
    Right,
    Up,
}

impl Heading {
    pub(crate) const ALL: [Self; 4] = [Self::Down, Self::Left, Self::Right, Self::Up];

    /// Returns the change in row and in column for one step in this direction.
    #[inline]
    pub(crate) fn step(self) -> (isize, isize) {
        [(1, 0), (0, -1), (0, 1), (-1, 0)][self as usize]
    }

    #[inline]
    pub(crate) fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// Returns the direction from `from` to `to`, or `None` if they are not neighbours.
    pub(crate) fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|&heading| from.towards(heading, 1) == to)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.row, self.col)
    }
}

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        Self::Text(cell.to_string())
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row as u32, self.col as u32].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(CellVisitor)
    }
}

pub(crate) struct CellVisitor;

impl<'de> Visitor<'de> for CellVisitor {
    type Value = Cell;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[row, col]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Cell, A::Error> {
        let row = seq.next_element()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        Coordinate::with_column(row, seq, &self)
    }
}

/// A `Coordinate` is a deserialised row or column number. It accepts a whole float, such as `1.0`.
pub(crate) struct Coordinate(u32);

impl Coordinate {
    pub(crate) fn new<E: de::Error>(number: f64) -> Result<Self, E> {
        let is_whole = f64::from(number as u32) == number;
        let refusal = || E::custom("a row or a column is a whole number, counted from 0");
        is_whole.then_some(Self(number as u32)).ok_or_else(refusal)
    }

    /// Finishes reading a cell whose row is `self`. The column must be the only item left in `seq`.
    pub(crate) fn with_column<'de, A: SeqAccess<'de>>(
        self,
        seq: A,
        expected: &dyn de::Expected,
    ) -> Result<Cell, A::Error> {
        let Self(col) = last_of_pair(seq, expected)?;
        Ok(Cell::new(self.0 as usize, col as usize))
    }
}

impl<'de> Deserialize<'de> for Coordinate {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_u32(CoordinateVisitor)
    }
}

struct CoordinateVisitor;

impl Visitor<'_> for CoordinateVisitor {
    type Value = Coordinate;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a row or a column, counted from 0")
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Coordinate, E> {
        Coordinate::new(number)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Coordinate, E> {
        Coordinate::new(number as f64)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Coordinate, E> {
        Coordinate::new(number as f64)
    }
}

/// Reads the second item of a pair whose first item has been read. Fails if it is missing, or if
/// more items follow.
pub(crate) fn last_of_pair<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
    mut seq: A,
    expected: &dyn de::Expected,
) -> Result<T, A::Error> {
    let last = seq.next_element()?.ok_or_else(|| de::Error::invalid_length(1, expected))?;
    match seq.next_element()? {
        None => Ok(last),
        Some(IgnoredAny) => Err(de::Error::invalid_length(3, expected)),
    }
}
