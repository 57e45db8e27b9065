//! This module stores a grid's walls twice, by row and by column, so that finding where a roll ends
//! is a bit scan in all four directions.
//!
//! All the lines are in one array of 64-bit words, each padded with wall bits. This is a 2×3 grid,
//! with the lowest bit of each word on the left:
//!
//! ```text
//! . # .      word 0:  1 1 1 1 …   walls
//! . . .      word 1:  0 1 0 1 …   row 0
//!            word 2:  0 0 0 1 …   row 1
//!            word 3:  0 0 1 1 …   column 0
//!            word 4:  1 0 1 1 …   column 1
//!            word 5:  0 0 1 1 …   column 2
//!            word 6:  1 1 1 1 …   walls
//! ```
//!
//! The padding after one line is also the wall before the next. A scan in either direction
//! therefore always finds a wall, and needs no test for the edge.

use super::{Cell, Grid, stride};
use crate::error::Result;
use crate::memory::try_vec;

/// An `Axis` says whether a ball rolls along a row or along a column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Column,
}

impl Axis {
    /// Returns the index of the row or column that `cell` is in, and the cell's offset along that
    /// line.
    #[inline(always)]
    pub(crate) fn split(self, cell: Cell) -> (usize, usize) {
        match self {
            Self::Row => (cell.row, cell.col),
            Self::Column => (cell.col, cell.row),
        }
    }
}

/// `Tracks` holds the wall bits of every row and every column, laid out as the module's header
/// shows.
#[derive(Clone, Debug)]
pub(crate) struct Tracks {
    /// The wall bits. They are stored as bytes so that one unaligned load can be centred on any
    /// cell.
    bytes: Vec<u8>,
    /// A summary with one bit for each word of `bytes`, set if that word has a wall. A long roll
    /// uses it to skip empty words, and even the longest needs only three steps through it.
    occupied: Vec<u64>,
    /// The layout of each axis: the index of its first bit, the bits per line, and the number of
    /// lines.
    layout: [(usize, usize, usize); 2],
}

impl Tracks {
    pub(crate) fn new(grid: &Grid) -> Result<Self> {
        let (row_stride, col_stride) = (stride(grid.cols), stride(grid.rows));
        let first_column = 1 + grid.rows * row_stride;
        let words = first_column + grid.cols * col_stride + 1;
        let mut tracks = Self {
            bytes: try_vec(u8::MAX, words * 8)?,
            occupied: try_vec(u64::MAX, words.div_ceil(64))?,
            layout: [
                (64, row_stride * 64, grid.rows),
                (first_column * 64, col_stride * 64, grid.cols),
            ],
        };
        for block_row in 0..col_stride {
            for block_col in 0..grid.cols.div_ceil(64) {
                let mut block = [u64::MAX; 64];
                for (row, slot) in (block_row * 64..grid.rows).zip(&mut block) {
                    *slot = grid.words[row * row_stride + block_col];
                    tracks.store(1 + row * row_stride + block_col, *slot);
                }
                transpose(&mut block);
                for (col, &word) in (block_col * 64..grid.cols).zip(&block) {
                    tracks.store(first_column + col * col_stride + block_row, word);
                }
            }
        }
        Ok(tracks)
    }

    /// Toggles the wall on `cell`, in both its row and its column.
    pub(crate) fn flip(&mut self, cell: Cell) {
        for axis in [Axis::Row, Axis::Column] {
            let bit = self.lines(axis).bit(axis.split(cell));
            self.occupied[bit / 4096] |= 1 << (bit / 64 % 64);
            self.store(bit / 64, load(&self.bytes, bit / 64 * 8) ^ 1 << (bit % 64));
        }
    }

    #[inline(always)]
    pub(crate) fn lines(&self, axis: Axis) -> TrackLines<'_> {
        let (origin, length, _) = self.layout[axis as usize];
        TrackLines { tracks: self, bytes: &self.bytes, origin, length }
    }

    /// Returns the cells where a roll that crosses a line can stop. In a row, the set has the cells
    /// with a wall or the edge directly above or below. In a column, it has the cells with a wall
    /// or the edge directly to the left or right.
    pub(crate) fn flanked(&self) -> Result<TrackSet> {
        let mut bytes = try_vec(u8::MAX, self.bytes.len())?;
        for (origin, length, count) in self.layout {
            // The first and last lines run along the edge, so they keep all their bits set.
            let (first, line) = (origin / 8, length / 8);
            let (lines, flanked) =
                (&self.bytes[first..][..count * line], &mut bytes[first + line..]);
            let beside = lines.iter().zip(lines.get(2 * line..).unwrap_or_default());
            flanked
                .iter_mut()
                .zip(beside)
                .for_each(|(byte, (before, after))| *byte = before | after);
        }
        Ok(TrackSet(bytes))
    }

    /// Does the work of [`TrackLines::room`] when a wall is too far away for its single load.
    #[cold]
    #[inline(never)]
    fn long_room(&self, bit: usize) -> (usize, usize) {
        let word = |index: usize| load(&self.bytes, index * 8);
        let occupied = |index: usize| self.occupied[index];
        let before = last_set(bit - 1, word, |from| last_set(from, occupied, |index| index));
        let after = first_set(bit + 1, word, |from| first_set(from, occupied, |index| index));
        (bit - before - 1, after - bit - 1)
    }

    /// Writes a word, and clears its bit in `occupied` if it has no wall. That bit must be set
    /// beforehand.
    #[inline]
    fn store(&mut self, index: usize, word: u64) {
        self.bytes[index * 8..index * 8 + 8].copy_from_slice(&word.to_le_bytes());
        if word == 0 {
            self.occupied[index / 64] &= !(1 << (index % 64));
        }
    }
}

/// A `TrackSet` is a bit set with the same layout as [`Tracks`], indexed by [`TrackLines::bit`].
/// Each cell has one bit in its row and another in its column.
pub(crate) struct TrackSet(Vec<u8>);

impl TrackSet {
    /// Returns the `len` bits that start at index `first`, or the first 32 of them if `len` is
    /// larger.
    #[inline(always)]
    pub(crate) fn window(&self, first: usize, len: usize) -> u32 {
        (load(&self.0, first / 8) >> (first % 8) & !(u64::MAX << len.min(32))) as u32
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, bit: usize) {
        self.0[bit / 8] &= !(1 << (bit % 8));
    }
}

/// `TrackLines` is a view of one axis of [`Tracks`]: all the rows, or all the columns.
#[derive(Clone, Copy)]
pub(crate) struct TrackLines<'a> {
    tracks: &'a Tracks,
    bytes: &'a [u8],
    /// The index of the first bit of the first line.
    origin: usize,
    /// The number of bits per line, including the padding.
    length: usize,
}

impl TrackLines<'_> {
    /// Returns how many floor cells lie between a cell and the nearest wall before it and after it
    /// in its line. `place` is the cell as [`Axis::split`] returns it.
    #[inline(always)]
    pub(crate) fn room(self, place: (usize, usize)) -> (usize, usize) {
        let bit = self.bit(place);
        // Load the neighbourhood so that the cell is bit 32. Bits 0 to 31 are the cells before it.
        let around = load(self.bytes, bit / 8 - 4) >> (bit % 8);
        let (before, after) = (around as u32, (around >> 33) as u32);
        if before == 0 || after == 0 {
            return self.tracks.long_room(bit);
        }
        (before.leading_zeros() as usize, after.trailing_zeros() as usize)
    }

    /// Returns the bit index of a cell, given as [`Axis::split`] returns it.
    #[inline(always)]
    pub(crate) fn bit(self, (line, along): (usize, usize)) -> usize {
        self.origin + line * self.length + along
    }
}

#[inline(always)]
fn load(bytes: &[u8], at: usize) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&bytes[at..at + 8]);
    u64::from_le_bytes(word)
}

/// Finds the first set bit at or after bit `from`. `word` reads a word by its index. `skip(index)`
/// returns the index of the first word at or after `index` that may be non-zero.
fn first_set(from: usize, word: impl Fn(usize) -> u64, skip: impl Fn(usize) -> usize) -> usize {
    let mut index = from / 64;
    let mut bits = word(index) & u64::MAX << (from % 64);
    while bits == 0 {
        index = skip(index + 1);
        bits = word(index);
    }
    index * 64 + bits.trailing_zeros() as usize
}

/// Finds the last set bit at or before bit `from`. It works like [`first_set`], but backwards.
fn last_set(from: usize, word: impl Fn(usize) -> u64, skip: impl Fn(usize) -> usize) -> usize {
    let mut index = from / 64;
    let mut bits = word(index) & u64::MAX >> (63 - from % 64);
    while bits == 0 {
        index = skip(index - 1);
        bits = word(index);
    }
    index * 64 + bits.ilog2() as usize
}

/// Transposes 64×64 bits by swapping ever smaller blocks across the diagonal.
fn transpose(block: &mut [u64; 64]) {
    swap_blocks::<32>(block);
    swap_blocks::<16>(block);
    swap_blocks::<8>(block);
    swap_blocks::<4>(block);
    swap_blocks::<2>(block);
    swap_blocks::<1>(block);
}

/// Swaps the top right and bottom left quarters of every aligned square of side `2 * SIDE`.
#[inline(always)]
fn swap_blocks<const SIDE: usize>(block: &mut [u64; 64]) {
    let low_halves = u64::MAX / ((1 << SIDE) + 1);
    for pair in block.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = pair.split_at_mut(SIDE);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let differing = (*upper >> SIDE ^ *lower) & low_halves;
            *upper ^= differing << SIDE;
            *lower ^= differing;
        }
    }
}
