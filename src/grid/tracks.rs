//! The walls by row and by column in one run of bits, so that a roll along either is a bit scan.

use super::{Cell, Grid, stride};
use crate::error::Result;
use crate::memory::try_vec;

/// The line along which a ball rolls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Column,
}

impl Axis {
    /// Which line of this axis `cell` is in, and how far along it.
    #[inline(always)]
    pub(crate) fn split(self, cell: Cell) -> (usize, usize) {
        match self {
            Self::Row => (cell.row, cell.col),
            Self::Column => (cell.col, cell.row),
        }
    }
}

/// A word of walls, every row, every column, and a last word of walls. Each line ends in a wall,
/// which is also the wall before the next line, so every scan finds one.
#[derive(Clone, Debug)]
pub(crate) struct Tracks {
    /// Bytes rather than words, so that one load can be centred on any cell.
    bytes: Vec<u8>,
    /// A bit for each word that has a wall: the longest roll is three steps through these.
    occupied: Vec<u64>,
    /// For each axis: the bit at which its first line starts, the bits in a line, and its lines.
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

    pub(crate) fn flip(&mut self, cell: Cell) {
        for axis in [Axis::Row, Axis::Column] {
            let bit = self.lines(axis).bit(axis.split(cell));
            self.occupied[bit / 4096] |= 1 << (bit / 64 % 64);
            self.store(bit / 64, load(&self.bytes, bit / 64 * 8) ^ 1 << (bit % 64));
        }
    }

    #[inline(always)]
    pub(crate) fn lines(&self, axis: Axis) -> Lines<'_> {
        let (origin, length, _) = self.layout[axis as usize];
        Lines { tracks: self, bytes: &self.bytes, origin, length }
    }

    /// For both axes, the cells that have a wall beside them in a neighbouring line.
    pub(crate) fn flanked(&self) -> Result<TrackSet> {
        let mut bytes = try_vec(u8::MAX, self.bytes.len())?;
        for (origin, length, count) in self.layout {
            // The first line and the last run along the edge.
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

    #[cold]
    #[inline(never)]
    fn long_room(&self, bit: usize) -> (usize, usize) {
        let word = |index: usize| load(&self.bytes, index * 8);
        let occupied = |index: usize| self.occupied[index];
        let before = last_set(bit - 1, word, |from| last_set(from, occupied, |index| index));
        let after = first_set(bit + 1, word, |from| first_set(from, occupied, |index| index));
        (bit - before - 1, after - bit - 1)
    }

    /// Writes a word that is marked as occupied, and takes the mark off if it is empty.
    #[inline]
    fn store(&mut self, index: usize, word: u64) {
        self.bytes[index * 8..index * 8 + 8].copy_from_slice(&word.to_le_bytes());
        if word == 0 {
            self.occupied[index / 64] &= !(1 << (index % 64));
        }
    }
}

/// Some places along the tracks, each known by its [`Lines::bit`].
pub(crate) struct TrackSet(Vec<u8>);

impl TrackSet {
    /// Which of the `len` places from `first` on are in the set, up to 32 of them.
    #[inline(always)]
    pub(crate) fn window(&self, first: usize, len: usize) -> u32 {
        (load(&self.0, first / 8) >> (first % 8) & !(u64::MAX << len.min(32))) as u32
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, bit: usize) {
        self.0[bit / 8] &= !(1 << (bit % 8));
    }
}

/// All the rows, or all the columns.
#[derive(Clone, Copy)]
pub(crate) struct Lines<'a> {
    tracks: &'a Tracks,
    bytes: &'a [u8],
    origin: usize,
    length: usize,
}

impl Lines<'_> {
    /// How many floor cells lie before and after a cell, given as [`Axis::split`] gives it.
    #[inline(always)]
    pub(crate) fn room(self, place: (usize, usize)) -> (usize, usize) {
        let bit = self.bit(place);
        let around = load(self.bytes, bit / 8 - 4) >> (bit % 8);
        let (before, after) = (around as u32, (around >> 33) as u32);
        if before == 0 || after == 0 {
            return self.tracks.long_room(bit);
        }
        (before.leading_zeros() as usize, after.trailing_zeros() as usize)
    }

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

/// The first set bit at or after `from`. `skip` goes from a word on to one that is worth a look.
fn first_set(from: usize, word: impl Fn(usize) -> u64, skip: impl Fn(usize) -> usize) -> usize {
    let mut index = from / 64;
    let mut bits = word(index) & u64::MAX << (from % 64);
    while bits == 0 {
        index = skip(index + 1);
        bits = word(index);
    }
    index * 64 + bits.trailing_zeros() as usize
}

/// The mirror image of [`first_set`].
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
