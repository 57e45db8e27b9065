//! This module defines [`Grid`], which stores the walls of a level as one bit per cell.
//!
//! Each row takes a whole number of 64-bit words, and is padded with wall bits. This is a 2×3 grid,
//! with the lowest bit of each word on the left:
//!
//! ```text
//! . # .      word 0:  0 1 0 1 1 1 …
//! . . #      word 1:  0 0 1 1 1 1 …
//!            then words of walls only
//! ```
//!
//! The snake's solvers work on these words directly. The ball's solvers also need the walls by
//! column, which [`Tracks`] provides.

mod cell;
mod tracks;

use std::iter::successors;
use std::sync::OnceLock;

use crate::error::{Result, error};
use crate::limits::LIMITS;
use crate::memory::{try_collect, try_vec};
use crate::simd;
pub use cell::Cell;
pub(crate) use cell::{CellVisitor, Coordinate, Heading, last_of_pair};
pub(crate) use tracks::{Axis, TrackLines, Tracks};

/// A `Grid` is a rectangle of floor and wall cells. Everything outside it counts as wall.
#[derive(Clone, Debug)]
pub struct Grid {
    rows: usize,
    cols: usize,
    /// The wall bits. Bit `c % 64` of word `c / 64` of a row is set if column `c` is a wall. Each
    /// row ends in at least one wall bit, and the last row is followed by a row of walls and one
    /// more word of walls. The solvers can therefore look one step past the right or bottom edge
    /// without a bounds test.
    words: Vec<u64>,
    /// The walls by row and by column. Only the ball needs them, so they are built on first use.
    tracks: OnceLock<Tracks>,
}

impl Grid {
    /// `MAX_SIDE` is the most rows that a grid may have, and the most columns.
    pub const MAX_SIDE: usize = LIMITS.side;

    /// Creates a grid that is all floor. Fails if either side is 0 or above [`Self::MAX_SIDE`].
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        Self::from_words(rows, cols, |_| Ok(()))
    }

    /// Creates a grid from rows of 0 (floor) and 1 (wall). Fails if the size is invalid as for
    /// [`Self::new`], if the rows differ in length, or if a cell has any other value.
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Result<Self> {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        Self::from_words(rows.len(), cols, |words| {
            let mut padded = vec![0; cols + simd::PADDING_BYTES];
            for (r, (row, words)) in rows.iter().zip(words.chunks_mut(stride(cols))).enumerate() {
                let row = row.as_ref();
                if row.len() != cols {
                    return Err(error!(
                        InvalidGrid,
                        "ragged-grid",
                        "row {row} has length {found}, not {wanted}",
                        found = row.len(),
                        row = r,
                        wanted = cols
                    ));
                }
                padded[..cols].copy_from_slice(row);
                if !simd::pack_rows(&padded, cols, words.chunks_mut(stride(cols))) {
                    return Err(error!(
                        InvalidGrid,
                        "bad-row",
                        "row {row} has a cell that is neither 0 nor 1",
                        row = r
                    ));
                }
            }
            Ok(())
        })
    }

    /// Creates a grid whose wall bits are written by `fill`, which receives zeroed rows of
    /// [`stride`] words each. The padding is set to walls afterwards.
    pub(crate) fn from_words<E: From<crate::Error>>(
        rows: usize,
        cols: usize,
        fill: impl FnOnce(&mut [u64]) -> Result<(), E>,
    ) -> Result<Self, E> {
        check_size(rows, cols)?;
        let stride = stride(cols);
        let mut words = try_vec(0, (rows + 1) * stride + 1)?;
        let (inside, below) = words.split_at_mut(rows * stride);
        fill(inside)?;
        below.fill(u64::MAX);
        for row in 1..=rows {
            inside[row * stride - 1] |= u64::MAX << (cols % 64);
        }
        Ok(Self { rows, cols, words, tracks: OnceLock::new() })
    }

    /// Works like [`Clone::clone`], but returns an error if memory runs out.
    pub(crate) fn try_clone(&self) -> Result<Self> {
        let words = try_collect(self.words.iter().copied())?;
        Ok(Self { words, tracks: OnceLock::new(), ..*self })
    }

    /// Returns the number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Returns the number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Returns whether `cell` is inside the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Returns an error if `cell` is outside the grid. The message calls the cell `key`, such as
    /// `start`.
    #[inline]
    pub(crate) fn check_inside(&self, key: &str, cell: Cell) -> Result<()> {
        if self.contains(cell) { Ok(()) } else { Err(outside(key, cell, self.rows, self.cols)) }
    }

    /// Returns whether `cell` is a wall or is outside the grid.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.contains(cell) || self.words[self.word_of(cell)] >> (cell.col % 64) & 1 == 1
    }

    /// Makes `cell` a wall or floor, in constant time.
    ///
    /// # Panics
    /// Panics if `cell` is outside the grid.
    pub fn set_wall(&mut self, cell: Cell, wall: bool) {
        if self.is_wall(cell) != wall || !self.contains(cell) {
            self.flip(cell);
        }
    }

    /// Turns a wall into floor, or floor into a wall. Panics if `cell` is outside the grid.
    pub(crate) fn flip(&mut self, cell: Cell) {
        assert!(self.contains(cell), "the cell is outside the grid");
        let word = self.word_of(cell);
        self.words[word] ^= 1 << (cell.col % 64);
        if let Some(tracks) = self.tracks.get_mut() {
            tracks.flip(cell);
        }
    }

    /// Iterates over all cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (cols, mut next) = (self.cols, Cell::default());
        (0..self.area()).map(move |_| {
            let is_last = next.col + 1 == cols;
            let after = if is_last { Cell::new(next.row + 1, 0) } else { next.offset(0, 1) };
            std::mem::replace(&mut next, after)
        })
    }

    /// Iterates, row by row, over the cells in which this grid differs from `other`, which must
    /// have the same size.
    pub(crate) fn differences(&self, other: &Self) -> impl Iterator<Item = Cell> {
        let stride = stride(self.cols);
        self.words.iter().zip(&other.words).enumerate().flat_map(move |(index, (ours, theirs))| {
            let remaining =
                successors(Some(ours ^ theirs), |&bits| Some(bits & bits.wrapping_sub(1)));
            let cell = move |bits: u64| {
                Cell::new(index / stride, index % stride * 64 + bits.trailing_zeros() as usize)
            };
            remaining.take_while(|&bits| bits != 0).map(cell)
        })
    }

    /// Calls `visit` with the [`Self::index`] of each wall.
    #[inline]
    pub(crate) fn for_each_wall(&self, mut visit: impl FnMut(usize)) {
        for (row, words) in self.words.chunks(stride(self.cols)).take(self.rows).enumerate() {
            for (first, &word) in (0..).step_by(64).zip(words) {
                let mut walls = word;
                while walls != 0 && first + (walls.trailing_zeros() as usize) < self.cols {
                    visit(row * self.cols + first + walls.trailing_zeros() as usize);
                    walls &= walls - 1;
                }
            }
        }
    }

    /// Returns the walls as one bit per cell, row after row with no padding. Each byte is filled
    /// from its lowest bit.
    pub(crate) fn to_bits(&self) -> Result<Vec<u8>> {
        let length = self.area().div_ceil(8);
        let mut bytes = try_vec(0, length + 16)?;
        for (row, words) in self.words.chunks(stride(self.cols)).take(self.rows).enumerate() {
            for (first, &word) in (0..self.cols).step_by(64).zip(words) {
                let walls = word & u64::MAX >> (first + 64).saturating_sub(self.cols);
                let at = row * self.cols + first;
                // Earlier cells can have written only to the first of these bytes, so only that one
                // is merged.
                let shifted = u128::from(walls) << (at % 8) | u128::from(bytes[at / 8]);
                bytes[at / 8..][..16].copy_from_slice(&shifted.to_le_bytes());
            }
        }
        bytes.truncate(length);
        Ok(bytes)
    }

    pub(crate) fn wall_count(&self) -> usize {
        self.area() - self.words.iter().map(|word| word.count_zeros() as usize).sum::<usize>()
    }

    pub(crate) fn area(&self) -> usize {
        self.rows * self.cols
    }

    /// Returns the index of `cell` when the cells are counted row by row.
    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// Returns the cell that has `index`. This is the inverse of [`Self::index`].
    #[inline]
    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    #[inline]
    fn word_of(&self, cell: Cell) -> usize {
        cell.row * stride(self.cols) + cell.col / 64
    }

    /// Returns the words of wall bits from the start of `row` to the end of the grid, with all
    /// padding.
    #[inline]
    pub(crate) fn words_from(&self, row: usize) -> &[u64] {
        &self.words[row * stride(self.cols)..]
    }

    /// Returns the wall bits of the 64 cells of `row` that start at `col`, and of the 64 that start
    /// at `col + 1`. Any of those cells may be outside the grid, and then reads as a wall.
    #[inline(always)]
    pub(crate) fn windows(&self, row: isize, col: isize) -> [u64; 2] {
        let stride = stride(self.cols);
        let word = |index: isize| match (row as usize) < self.rows && (index as usize) < stride {
            true => self.words[row as usize * stride + index as usize],
            false => u64::MAX,
        };
        let (low, high, shift) = (word(col >> 6), word((col >> 6) + 1), col & 63);
        [low >> shift | high << 1 << (63 - shift), low >> 1 >> shift | high << (63 - shift)]
    }

    /// Returns the walls by row and by column, building them on the first call.
    #[inline]
    pub(crate) fn tracks(&self) -> Result<&Tracks> {
        match self.tracks.get() {
            Some(tracks) => Ok(tracks),
            None => Tracks::new(self).map(|tracks| self.tracks.get_or_init(|| tracks)),
        }
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        (self.rows, self.cols) == (other.rows, other.cols) && self.words == other.words
    }
}

impl Eq for Grid {}

/// Returns how many words a row or column of `cells` cells takes, with at least one wall bit after
/// it.
#[inline]
pub(crate) fn stride(cells: usize) -> usize {
    cells / 64 + 1
}

/// Builds the error for a cell that is outside a grid. The message calls the cell `key`.
#[cold]
pub(crate) fn outside(key: &str, cell: Cell, rows: usize, cols: usize) -> crate::Error {
    error!(
        InvalidPosition,
        "outside-grid", "{key} at {cell} is outside the {rows}×{cols} grid", key, cell, rows, cols
    )
}

/// Returns an error if a grid of this size would be empty or too large.
pub(crate) fn check_size(rows: usize, cols: usize) -> Result<()> {
    if rows == 0 || cols == 0 {
        return Err(error!(InvalidGrid, "empty-grid", "the grid has no cells"));
    }
    check_sides(rows, cols, LIMITS.side, "a grid")
}

/// Returns an error if `rows` or `cols` exceeds `limit`. `what` tells the message whose limit it
/// is, such as "a grid".
pub(crate) fn check_sides(rows: usize, cols: usize, limit: usize, what: &str) -> Result<()> {
    if rows.max(cols) <= limit {
        return Ok(());
    }
    Err(error!(
        TooLarge,
        "side-too-long",
        "the grid is {rows}×{cols}; the limit for {what} is {limit} rows and {limit} columns",
        rows,
        cols,
        what,
        limit
    ))
}

/// Returns an error if the grid has more than `cells` cells. `what` tells the message whose limit
/// it is, such as "analyze". `cells` must be a square number, because the message shows it as
/// side×side.
pub(crate) fn check_area(rows: usize, cols: usize, cells: usize, what: &str) -> Result<()> {
    if rows.saturating_mul(cols) <= cells {
        return Ok(());
    }
    Err(error!(
        TooLarge,
        "too-many-cells",
        "the grid is {rows}×{cols}; {what} takes {side}×{side} cells at most",
        rows,
        cols,
        what,
        side = cells.isqrt()
    ))
}
