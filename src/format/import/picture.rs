//! This module parses one block of rows. It detects whether the block is a plain picture, a sheet
//! or a maze with thin walls, and whether it starts with its size, as contest inputs do:
//!
//! ```text
//! 2 3
//! S.#
//! ..G
//! ```

use super::alphabet::{Alphabet, Symbol};
use super::layout::{self, Separator, SpaceMeaning, has_gap};
use super::level_builder::LevelBuilder;
use super::prose::unpadded;
use super::sheet;
use crate::format::parsed_level::ParsedLevel;
use crate::format::source::{
    ParseError, ParseResult, has_any, indent, is_space, parse_digits, parse_error, trim,
};
use crate::format::{native, thin_walls};
use crate::memory::try_collect;

/// These digits are not cells by default, so they suggest that a line is a size and not a row.
const NON_CELL_DIGITS: &str = "23456789";

/// Parses a block of rows as one level. A size above the rows must match them.
pub(super) fn read<'a>(lines: &[&'a str], alphabet: &Alphabet) -> ParseResult<'a, ParsedLevel<'a>> {
    // Try all lines as rows first. A first line such as `1 1` looks like a size, but if the block
    // parses with it, it is a row.
    let whole = read_lines(lines, alphabet).map_err(|error| suggest_version(error, lines));
    let Some((size, rows)) = whole.as_ref().err().and_then(|_| split_size(lines, alphabet)) else {
        return whole;
    };
    let parsed = read_lines(rows, alphabet);
    match parsed.as_ref().map(|parsed| (parsed.grid.rows(), parsed.grid.cols())) {
        Ok((rows, cols)) if size.fits(rows, cols) => parsed,
        // A first line with no digit but 0 and 1 is more likely a faulty row than a wrong size.
        _ if !has_any(lines[0], NON_CELL_DIGITS) => whole,
        Ok((rows, cols)) => Err(parse_error!(
            lines[0],
            "wrong-size",
            "this line is neither a row nor the size of the grid below, which is {rows}×{cols}, rows first",
            rows,
            cols
        )),
        Err(_) => parsed,
    }
}

/// Adds the advice to write `slidemaze: 2` to an error, if `lines` have only the characters of that
/// version of our text format. The usual advice to pass a legend is not enough, since a legend
/// cannot name a mirror or a portal. Later versions are not suggested: they add letters, which are
/// more often another program's cells or a title.
fn suggest_version<'a>(error: ParseError<'a>, lines: &[&str]) -> ParseError<'a> {
    let has_thin_walls = thin_walls::begins(lines[0]);
    let is_ours =
        |byte| native::text::is_cell(byte, 2) || has_thin_walls && b"+-| ".contains(&byte);
    if !error.is_for_legend() || !lines.iter().all(|line| trim(line).bytes().all(is_ours)) {
        return error;
    }
    error.with_advice(
        "version",
        "for slidemaze's own tiles, put \"slidemaze: 2\" on a line above the picture",
    )
}

/// A `Size` is the size that a line above a grid states: its rows and columns in either order, or
/// its rows alone.
#[derive(Clone, Copy)]
pub(super) struct Size(usize, Option<usize>);

impl Size {
    /// Parses a line such as `3 4`, `3x4`, `3,4` or `3`. Returns `None` for anything else, and for
    /// a lone `1` or a number that starts with 0, which are more likely cells.
    pub(super) fn parse(line: &str) -> Option<Self> {
        let side = |text| parse_digits(trim(text)).filter(|_| !trim(text).starts_with('0'));
        let line = trim(unpadded(line));
        match line.split_once([',', ';', 'x', '×']).or_else(|| line.split_once(is_space)) {
            Some((first, second)) => Some(Self(side(first)?, Some(side(second)?))),
            None => side(line).filter(|&rows| rows > 1).map(|rows| Self(rows, None)),
        }
    }

    fn fits(self, rows: usize, cols: usize) -> bool {
        let is_transposed = (self.0, self.1) == (cols, Some(rows));
        is_transposed || self.0 == rows && self.1.is_none_or(|second| second == cols)
    }
}

/// Splits `lines` into a size and the rows below it. Returns `None` if the first line is not a
/// size, or could be a row with a wrong cell.
fn split_size<'a, 'b>(lines: &'b [&'a str], alphabet: &Alphabet) -> Option<(Size, &'b [&'a str])> {
    let (mut size, mut rows) = (Size::parse(lines[0])?, &lines[1..]);
    // The two numbers may be on separate lines, if the line after them is longer.
    if let (None, [second, rest @ ..]) = (size.1, rows)
        && let Some(Size(side, None)) = Size::parse(second)
        && rest.first()?.len() > second.len()
    {
        (size.1, rows) = (Some(side), rest);
    }
    let (line, below) = (trim(lines[0]), trim(rows.first()?));
    let has_cell = [Some(size.0), size.1].contains(&Some(1));
    // A lone number could be a cell among blank ones, if it is indented or if spaces are the floor.
    let is_indented = rows.iter().any(|row| indent(row) < indent(lines[0]));
    let has_blanks = has_gap(below) && alphabet.symbols(below) & Symbol::VISIBLE_FLOOR == 0;
    let is_as_wide = match layout::find_delimiter(&[rows[0]], alphabet) {
        Some(delimiter) => delimiter.cells(lines[0]).count() == delimiter.cells(rows[0]).count(),
        None => alphabet.width(line) == alphabet.width(below),
    };
    let is_row = match size.1 {
        None => is_indented || has_blanks || is_as_wide,
        Some(_) => has_cell && is_as_wide,
    };
    (!is_row).then_some((size, rows))
}

/// Parses lines that are all rows: as a maze with thin walls, a sheet or a plain picture.
fn read_lines<'a>(lines: &[&'a str], alphabet: &Alphabet) -> ParseResult<'a, ParsedLevel<'a>> {
    if thin_walls::begins(lines[0]) && !alphabet.is_in_legend("+") {
        return read_thin_walls(lines, alphabet);
    } else if let Some(delimiter) = layout::find_delimiter(lines, alphabet) {
        return sheet::read(lines, delimiter, alphabet);
    }
    let common = lines.iter().map(|line| indent(line)).min().unwrap_or(0);
    let rows = try_collect(lines.iter().map(|line| {
        let mut chars = line.trim_end_matches(is_space).chars();
        chars.by_ref().take(common).for_each(drop);
        chars.as_str()
    }))?;
    read_undelimited(&rows, alphabet)
}

/// Parses rows that were string literals in code. They are not trimmed, because spaces inside
/// quotes are deliberate.
pub(super) fn read_strings<'a>(
    rows: &[&'a str],
    alphabet: &Alphabet,
) -> ParseResult<'a, ParsedLevel<'a>> {
    match layout::find_delimiter(rows, alphabet) {
        Some(delimiter) => sheet::read(rows, delimiter, alphabet),
        None => read_undelimited(rows, alphabet),
    }
}

/// Parses rows that have no delimiter: one glyph for each cell, or cells separated by spaces.
fn read_undelimited<'a>(rows: &[&'a str], alphabet: &Alphabet) -> ParseResult<'a, ParsedLevel<'a>> {
    let spaces = layout::space_meaning(rows, alphabet)?;
    let width = match spaces {
        SpaceMeaning::Separators => return sheet::read(rows, Separator::Spaces, alphabet),
        SpaceMeaning::Padding => rows.iter().map(|row| alphabet.width(row)).max().unwrap_or(0),
        SpaceMeaning::Cells | SpaceMeaning::Typos => 0,
    };
    let mut builder = LevelBuilder::new(alphabet);
    for &row in rows {
        for glyph in alphabet.glyphs(row) {
            match alphabet.symbol(glyph) {
                Symbol::Space if spaces == SpaceMeaning::Typos => {
                    return Err(layout::unclear_spaces(glyph));
                }
                symbol => builder.push(symbol, glyph)?,
            }
        }
        while builder.rows.cursor().col < width {
            builder.push(alphabet.symbol(" "), row)?;
        }
        builder.rows.end_row(row)?;
    }
    builder.finish(rows[0])
}

fn read_thin_walls<'a>(lines: &[&'a str], alphabet: &Alphabet) -> ParseResult<'a, ParsedLevel<'a>> {
    let mut builder = LevelBuilder::new(alphabet);
    let fences = thin_walls::read(lines, &mut builder)?;
    let mut parsed = builder.finish(lines[0])?;
    let (rows, cols) = (parsed.grid.rows(), parsed.grid.cols());
    // A grid that has wall cells and a line between all neighbours is a printed table, whose lines
    // are not fences.
    let is_table = fences.len() == 2 * rows * cols - rows - cols && parsed.grid.wall_count() > 0;
    if !is_table {
        parsed.tiles.place_all(fences)?;
    }
    Ok(parsed)
}
