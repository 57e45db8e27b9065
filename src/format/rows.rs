//! This module collects cells row by row as a parser finds them, checks that they form a rectangle
//! within the size limits, and packs them into a [`Grid`].

use super::source::{ParseResult, no_grid, parse_error};
use crate::error::{Result, plural};
use crate::grid::{Cell, Grid, check_area, check_sides, check_size, stride};
use crate::limits::LIMITS;
use crate::memory::{TryPush, try_collect};

/// The error for a grid that is too large uses this phrase to say which limit applies.
const LIMIT_SUBJECT: &str = "a text form";

/// This is the `walls` of [`GridBuilder::into_grid`] for cells that are coded as 0 for floor and 1
/// for a wall.
pub(super) const ONE_IS_WALL: u32 = 1 << 1;

/// Refuses a grid that is too large to be read or written.
pub(super) fn check_limits(rows: usize, cols: usize) -> Result<()> {
    check_size(rows, cols)?;
    check_area(rows, cols, LIMITS.text_cells, LIMIT_SUBJECT)
}

/// A `GridBuilder` stores a small code for each cell, since a parser may learn only at the end
/// which codes are walls. It fails as soon as the grid exceeds the size limits.
#[derive(Default)]
pub(super) struct GridBuilder<'a> {
    /// The code of each cell, row after row.
    cells: Vec<u8>,
    /// The length of each finished row, and its position in the text.
    rows: Vec<(usize, &'a str)>,
    /// The index in `cells` at which the current row begins.
    row_start: usize,
}

impl<'a> GridBuilder<'a> {
    #[inline]
    pub(super) fn push(&mut self, cell: u8) -> Result<()> {
        let Cell { row, col } = self.cursor();
        if col == LIMITS.side {
            check_sides(row + 1, col + 1, LIMITS.side, LIMIT_SUBJECT)?;
        }
        self.cells.try_push(cell)
    }

    /// Returns the cell that the next [`Self::push`] will fill.
    #[inline]
    pub(super) fn cursor(&self) -> Cell {
        Cell::new(self.rows.len(), self.cells.len() - self.row_start)
    }

    /// Ends the current row, which must not be empty. `at` is its position in the text, for errors.
    pub(super) fn end_row(&mut self, at: &'a str) -> ParseResult<'a, ()> {
        if self.cursor().col == 0 {
            return Err(parse_error!(at, "empty-row", "this row has no cells"));
        }
        self.rows.try_push((self.cursor().col, at))?;
        self.row_start = self.cells.len();
        Ok(check_limits(self.rows.len(), self.cells.len() / self.rows.len())?)
    }

    /// Builds the grid. `walls` is a bit set: a cell with code `n` is a wall if bit `n` is set.
    /// `at` is the grid's position in the text, for errors.
    pub(super) fn into_grid(self, at: &'a str, walls: u32) -> ParseResult<'a, Grid> {
        let cols = self.width(at)?;
        Grid::from_words(self.rows.len(), cols, |words| {
            for (row, words) in self.cells.chunks(cols).zip(words.chunks_mut(stride(cols))) {
                for (cells, word) in row.chunks(64).zip(words) {
                    let add = |word, cell| word << 1 | u64::from(walls >> cell & 1);
                    *word = cells.iter().rfold(0, add);
                }
            }
            Ok(())
        })
    }

    /// Returns the length that all rows share, or an error if they differ. The error points at the
    /// first row if most rows agree on another length, and otherwise at the earliest row whose
    /// length differs from the first row's.
    fn width(&self, at: &'a str) -> ParseResult<'a, usize> {
        let &(wanted, first) = self.rows.first().ok_or_else(|| no_grid(at))?;
        let others = try_collect(self.rows.iter().filter(|row| row.0 != wanted))?;
        let Some(&&(found, row)) = others.first() else { return Ok(wanted) };
        if 2 * others.iter().filter(|row| row.0 == found).count() > self.rows.len() {
            let s = plural(wanted);
            return Err(parse_error!(
                first,
                "ragged-first-row",
                "this row has {length} cell{s}, but most have {usual}; make them equal",
                length = wanted,
                usual = found
            ));
        }
        let s = plural(found);
        Err(parse_error!(
            row,
            "ragged-row",
            "this row has {found} cell{s}, but the first has {wanted}; make them equal",
            found,
            wanted
        ))
    }
}
