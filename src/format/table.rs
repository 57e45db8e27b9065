//! Cells on their way into a grid.

use super::check_limits;
use super::source::{Read, flaw, split_while, which};
use crate::grid::stride;
use crate::{ErrorCode, Grid, Result};

/// Rows of small numbers, all of one length, which stop growing at the limits of a text.
#[derive(Default)]
pub(super) struct Rows {
    cells: Vec<u8>,
    rows: usize,
    cols: usize,
    /// Where the row that is being read begins.
    row_start: usize,
}

impl Rows {
    #[inline(always)]
    pub(super) fn push(&mut self, cell: u8) -> Result<()> {
        if self.row_len() == Grid::MAX_SIDE {
            return Err(too_wide());
        }
        self.cells.push(cell);
        Ok(())
    }

    pub(super) fn row_len(&self) -> usize {
        self.cells.len() - self.row_start
    }

    /// `at` is where the row is in the text.
    #[inline(never)]
    pub(super) fn end_row<'a>(&mut self, at: &'a str) -> Read<'a, ()> {
        let (len, cols) = (self.row_len(), self.cols);
        if len == 0 {
            return Err(flaw(at, "this row has no cells"));
        } else if self.rows > 0 && len != cols {
            return Err(flaw(
                at,
                &format!("this row has {len} cells, but the first has {cols}; make them equal"),
            ));
        }
        (self.rows, self.cols, self.row_start) = (self.rows + 1, len, self.cells.len());
        Ok(check_limits(self.rows, self.cols)?)
    }

    /// The cell that the next [`Self::push`] will fill.
    pub(super) fn cursor(&self) -> crate::Cell {
        crate::Cell::new(self.rows, self.row_len())
    }

    /// `walls` has a bit for each number that stands for a wall.
    #[inline(never)]
    pub(super) fn into_grid(self, at: &str, walls: u32) -> Read<'_, Grid> {
        if self.rows == 0 {
            return Err(flaw(at, "the grid has no rows"));
        }
        Grid::from_words(self.rows, self.cols, |words| {
            for (row, words) in
                self.cells.chunks(self.cols).zip(words.chunks_mut(stride(self.cols)))
            {
                for (cells, word) in row.chunks(64).zip(words) {
                    *word = cells
                        .iter()
                        .rfold(0, |word, cell| word << 1 | u64::from(walls >> cell & 1));
                }
            }
            Ok(())
        })
    }
}

#[cold]
fn too_wide() -> crate::Error {
    ErrorCode::TooLarge.because("a row has more cells than the limit of 8192")
}

/// Whether a word is a wall, as programs and spreadsheets spell 0 and 1: `1`, `1.0`, `1.0e+00`, `TRUE`.
#[inline(never)]
pub(super) fn cell_value(word: &str) -> Option<bool> {
    let [digit @ (b'0' | b'1'), fraction @ ..] = word.as_bytes() else {
        return which(word, &["false", "true"]).map(|index| index == 1);
    };
    let is_whole = match fraction {
        [] => true,
        // `1,000` and `1.000` are a thousand somewhere.
        [b'.' | b',', _, _, _] if *digit == b'1' => false,
        [b'.' | b',', ..] => {
            which(split_while(&word[2..], |b| b == b'0').1, &["", "e+00"]).is_some()
        }
        _ => which(&word[1..], &["e+00"]).is_some(),
    };
    is_whole.then_some(*digit == b'1')
}
