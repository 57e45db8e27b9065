//! Walls as bits.

mod tracks;

use std::fmt;
use std::sync::OnceLock;

use crate::error::{ErrorCode, Result, try_vec};
use crate::simd;
use tracks::Tracks;
pub(crate) use tracks::{Axis, Lines};

/// A place on a grid. `(0, 0)` is top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// Counted from the top.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
}

impl Cell {
    /// The cell in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    pub(crate) fn manhattan(self, other: Self) -> u32 {
        (self.row.abs_diff(other.row) + self.col.abs_diff(other.col)) as u32
    }

    /// A step off the top or left edge wraps to a huge index, which every grid takes for a wall.
    pub(crate) fn offset(self, rows: isize, cols: isize) -> Self {
        Self::new(self.row.wrapping_add_signed(rows), self.col.wrapping_add_signed(cols))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.row, self.col)
    }
}

/// A rectangle of floor and wall cells. Everything outside it counts as wall.
#[derive(Clone, Debug)]
pub struct Grid {
    rows: usize,
    cols: usize,
    /// Bit `c % 64` of word `c / 64` of a row is set where column `c` is a wall. Each row ends in
    /// at least one wall bit, and a row and a word of walls follow the last, so that the solvers
    /// can look one step past any edge without a test.
    words: Vec<u64>,
    /// Only the ball needs these, so they are built when it first rolls.
    tracks: OnceLock<Tracks>,
}

impl Grid {
    /// The most rows, and the most columns, that a grid may have.
    pub const MAX_SIDE: usize = 8192;

    /// A grid that is all floor.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        Self::from_words(rows, cols, |_| Ok(()))
    }

    /// A grid from rows of 0 (floor) and 1 (wall).
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Result<Self> {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        Self::from_words(rows.len(), cols, |words| {
            let mut padded = vec![0; cols + 64];
            for (r, (row, words)) in rows.iter().zip(words.chunks_mut(stride(cols))).enumerate() {
                let row = row.as_ref();
                let refuse = |message| Err(ErrorCode::InvalidGrid.because(message));
                if row.len() != cols {
                    return refuse(format!("row {r} has {} cells, not {cols}", row.len()));
                }
                padded[..cols].copy_from_slice(row);
                if !simd::pack_rows(&padded, cols, words) {
                    return refuse(format!("row {r} has a cell that is neither 0 nor 1"));
                }
            }
            Ok(())
        })
    }

    /// Lets `fill` write wall bits into zeroed rows of [`stride`] words each.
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

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether `cell` is inside the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Whether `cell` is a wall, or outside the grid.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.contains(cell) || self.words[self.word_of(cell)] >> (cell.col % 64) & 1 == 1
    }

    /// Makes `cell` a wall or floor, in constant time.
    ///
    /// # Panics
    /// If `cell` is outside the grid.
    pub fn set_wall(&mut self, cell: Cell, wall: bool) {
        if self.is_wall(cell) != wall || !self.contains(cell) {
            self.flip(cell);
        }
    }

    pub(crate) fn flip(&mut self, cell: Cell) {
        assert!(self.contains(cell), "the cell is outside the grid");
        let word = self.word_of(cell);
        self.words[word] ^= 1 << (cell.col % 64);
        if let Some(tracks) = self.tracks.get_mut() {
            tracks.flip(cell);
        }
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows * cols).map(move |index| Cell::new(index / cols, index % cols))
    }

    pub(crate) fn wall_count(&self) -> usize {
        self.area() - self.words.iter().map(|word| word.count_zeros() as usize).sum::<usize>()
    }

    pub(crate) fn area(&self) -> usize {
        self.rows * self.cols
    }

    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    #[inline]
    fn word_of(&self, cell: Cell) -> usize {
        cell.row * stride(self.cols) + cell.col / 64
    }

    /// The wall bits from the start of `row` to the end of the grid's padding.
    #[inline]
    pub(crate) fn words_from(&self, row: usize) -> &[u64] {
        &self.words[row * stride(self.cols)..]
    }

    /// The walls of 64 cells rightwards from `col`, and from `col + 1`. They may hang over any edge.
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

    #[inline]
    pub(crate) fn lines(&self, axis: Axis) -> Lines<'_> {
        self.tracks.get_or_init(|| Tracks::new(self)).lines(axis)
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        (self.rows, self.cols) == (other.rows, other.cols) && self.words == other.words
    }
}

impl Eq for Grid {}

/// The words in a line of `cells` cells and at least one closing wall.
#[inline]
pub(crate) fn stride(cells: usize) -> usize {
    cells / 64 + 1
}

pub(crate) fn check_size(rows: usize, cols: usize) -> Result<()> {
    if rows == 0 || cols == 0 {
        return Err(ErrorCode::InvalidGrid.because("the grid has no cells"));
    }
    if rows.max(cols) > Grid::MAX_SIDE {
        let message = format!("the grid is {rows}×{cols}; the limit is 8192 rows and 8192 columns");
        return Err(ErrorCode::TooLarge.because(message));
    }
    Ok(())
}

/// Refuses a grid with more cells than a square of `side`, on behalf of `who`.
pub(crate) fn check_area(rows: usize, cols: usize, side: usize, who: &str) -> Result<()> {
    if rows.saturating_mul(cols) > side * side {
        let message = format!("the grid is {rows}×{cols}; {who} takes {side}×{side} cells at most");
        return Err(ErrorCode::TooLarge.because(message));
    }
    Ok(())
}
