//! The walls by row and by column in one run of bits, so that a roll along either is a bit scan.

use super::{Cell, Grid, stride};

/// The line along which a ball rolls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Column,
}

/// A word of walls, every row, every column, and a last word of walls. Each line ends in a wall,
/// which is also the wall before the next line, so every scan finds one.
#[derive(Clone, Debug)]
pub(crate) struct Tracks {
    /// Bytes rather than words, so that one load can be centred on any cell.
    bytes: Vec<u8>,
    /// A bit for each word that has a wall: the longest roll is three steps through these.
    occupied: Vec<u64>,
    /// For each axis: the bit of cell (0, 0), and the steps to the next row and the next column.
    layout: [[usize; 3]; 2],
}

impl Tracks {
    pub(super) fn new(grid: &Grid) -> Self {
        let (row_stride, col_stride) = (stride(grid.cols), stride(grid.rows));
        let first_column = 1 + grid.rows * row_stride;
        let words = first_column + grid.cols * col_stride + 1;
        let mut tracks = Self {
            bytes: vec![u8::MAX; words * 8],
            occupied: vec![u64::MAX; words.div_ceil(64)],
            layout: [[64, row_stride * 64, 1], [first_column * 64, 1, col_stride * 64]],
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
        tracks
    }

    pub(super) fn flip(&mut self, cell: Cell) {
        for axis in [Axis::Row, Axis::Column] {
            let bit = self.bit(cell, axis);
            self.occupied[bit / 4096] |= 1 << (bit / 64 % 64);
            self.store(bit / 64, self.load(bit / 64 * 8) ^ 1 << (bit % 64));
        }
    }

    /// How many floor cells lie before and after the floor cell `cell` along `axis`.
    #[inline(always)]
    pub(crate) fn room(&self, cell: Cell, axis: Axis) -> (usize, usize) {
        let bit = self.bit(cell, axis);
        let around = self.load(bit / 8 - 4);
        let centre = 32 + bit % 8;
        let (before, after) = (around << (64 - centre), around >> (centre + 1));
        if before == 0 || after == 0 {
            return self.long_room(bit);
        }
        (before.leading_zeros() as usize, after.trailing_zeros() as usize)
    }

    #[inline(never)]
    fn long_room(&self, bit: usize) -> (usize, usize) {
        let word = |index: usize| self.load(index * 8);
        let occupied = |index: usize| self.occupied[index];
        let before = last_set(bit, word, |from| last_set(from, occupied, |index| index));
        let after = first_set(bit, word, |from| first_set(from, occupied, |index| index));
        (bit - before - 1, after - bit - 1)
    }

    #[inline(always)]
    fn bit(&self, cell: Cell, axis: Axis) -> usize {
        let [origin, row_step, col_step] = self.layout[axis as usize];
        origin + cell.row * row_step + cell.col * col_step
    }

    #[inline(always)]
    fn load(&self, byte: usize) -> u64 {
        let mut word = [0; 8];
        word.copy_from_slice(&self.bytes[byte..byte + 8]);
        u64::from_le_bytes(word)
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
