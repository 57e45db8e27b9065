//! This module reads and writes pictures with thin walls (fences), in which lines of fences
//! alternate with rows of cells. Our text format and the importer both use it. This picture has 2×2
//! cells, and one fence to the right of the start:
//!
//! ```text
//! +--+--+
//! |S |  |
//! +  +  +
//! |    G|
//! +--+--+
//! ```
//!
//! The border is only a frame: it results in no fences, and may have gaps.

use super::output::TextBuffer;
use super::rows::check_limits;
use super::source::{ParseError, ParseResult, end_of, indent, parse_error, trim};
use crate::grid::{Cell, Grid, Heading};
use crate::level::{Placement, Tile, TileMap};
use crate::memory::TryPush;

/// A `CellReader` receives the cells of a picture row by row, and decides what each one means.
pub(super) trait CellReader<'a> {
    /// Adds the next cell. `text` is trimmed, so it is empty for a blank cell.
    fn cell(&mut self, text: &'a str) -> ParseResult<'a, ()>;

    /// Ends the current row. `row` is its line in the text, for errors.
    fn end_row(&mut self, row: &'a str) -> ParseResult<'a, ()>;
}

/// Returns true if `line` looks like the top border of a picture with thin walls, such as `+--+`.
pub(super) fn begins(line: &str) -> bool {
    let line = trim(line);
    line.starts_with('+') && line.ends_with('+') && line.len() > 2
}

/// Parses a picture with thin walls. Passes its cells to `reader`, and returns the fences.
pub(super) fn read<'a>(
    lines: &[&'a str],
    reader: &mut dyn CellReader<'a>,
) -> ParseResult<'a, Vec<Placement>> {
    let indent = indent(lines[0]);
    let pitch = pitch(lines, indent);
    let (rows, cols) = (lines.len() / 2, (trim(lines[0]).chars().count() - 1) / pitch);
    check_limits(rows.max(1), cols.max(1))?;
    let mut fences = Vec::new();
    for (index, &line) in lines.iter().enumerate() {
        let (row, is_between_rows) = (index / 2, index % 2 == 0);
        let mut rest = line;
        let mut take = |count| {
            let taken;
            let end = rest.char_indices().nth(count).map_or(rest.len(), |(end, _)| end);
            (taken, rest) = rest.split_at(end);
            taken
        };
        is_drawn(take(indent), ' ', 0)?;
        // A line alternates between posts, which are one character wide, and spans. Between rows
        // these are corners and horizontal fences; in a row they are vertical fences and cells.
        for col in 0..=cols {
            let (post, at) = (take(1), Cell::new(row, col));
            if is_between_rows && !matches!(trim(post), "+" | "-" | "|" | "") {
                return Err(broken_fence(post));
            } else if !is_between_rows && is_drawn(post, '|', 1)? && (1..cols).contains(&col) {
                fences.try_push(Tile::FENCE.between(at.towards(Heading::Left, 1), at))?;
            }
            if col == cols {
                break;
            }
            let span = take(pitch - 1);
            if !is_between_rows {
                reader.cell(trim(span))?;
            } else if is_drawn(span, '-', pitch - 1)? && (1..rows).contains(&row) {
                fences.try_push(Tile::FENCE.between(at.towards(Heading::Up, 1), at))?;
            }
        }
        is_drawn(rest, ' ', 0)?;
        if !is_between_rows {
            reader.end_row(line)?;
        }
    }
    let last = lines[lines.len() - 1];
    let has_bottom = rows > 0 && lines.len() % 2 == 1 && trim(last).chars().count() > cols * pitch;
    if has_bottom { Ok(fences) } else { Err(broken_fence(end_of(last))) }
}

/// Returns the width of one cell plus one post, in characters: 3 for `+--+--+`. This is the least
/// distance between two corners on any line, since some corners may be left out.
fn pitch(lines: &[&str], indent: usize) -> usize {
    let least = |line: &&str| {
        let corners = line.chars().skip(indent).enumerate().filter(|&(_, c)| c == '+');
        let step = |last: &mut usize, (at, _)| Some(at - std::mem::replace(last, at));
        corners.scan(0, step).filter(|&gap| gap > 1).min()
    };
    lines.iter().step_by(2).filter_map(least).min().unwrap_or(2)
}

/// Returns true if `text` is `mark` repeated `count` times, and false if it is blank. Anything else
/// is an error, so a `count` of 0 requires a blank.
fn is_drawn(text: &str, mark: char, count: usize) -> ParseResult<'_, bool> {
    match trim(text) {
        "" => Ok(false),
        drawn if drawn.len() == count && drawn.chars().all(|c| c == mark) => Ok(true),
        drawn => Err(broken_fence(drawn)),
    }
}

fn broken_fence(at: &str) -> ParseError<'_> {
    parse_error!(
        at,
        "broken-fence",
        "the thin walls do not line up here; lines such as +--+  + and |  |  | must alternate, with the first kind at the top and the bottom"
    )
}

/// Writes a picture with thin walls, in which each cell is one character wide.
pub(super) fn write(
    out: &mut TextBuffer,
    grid: &Grid,
    map: &TileMap,
    character: &dyn Fn(Cell) -> u8,
) {
    for row in 0..=grid.rows() {
        let cells = || (0..grid.cols()).map(|col| Cell::new(row, col));
        for cell in cells() {
            let is_closed = row % grid.rows() == 0 || map.at(cell).has_fence(Heading::Up);
            out.push(if is_closed { "+-" } else { "+ " });
        }
        out.push("+");
        if row < grid.rows() {
            out.push("\n");
            for cell in cells() {
                let is_closed = cell.col == 0 || map.at(cell).has_fence(Heading::Left);
                out.push([if is_closed { b'|' } else { b' ' }, character(cell)]);
            }
            out.push("|\n");
        }
    }
}
