//! This module parses a *sheet*: rows of separated cells, as in CSV, TSV and the tables that
//! programs print. Besides plain sheets it recognises these variants, which all hold the same grid:
//!
//! ```text
//! ,0,1,2          A,B,C           0,0,1,          -1,-1,4
//! 0,0,0,1         0,0,1           1,0,0           7,-1,-1
//! 1,1,0,0         1,0,0
//!
//! a header and    a header        one list, as    Tiled's CSV
//! an index        alone           in a .tmx       export
//! ```

use super::alphabet::{Alphabet, Symbol};
use super::layout::Separator;
use super::level_builder::{LevelBuilder, is_integer};
use crate::format::parsed_level::ParsedLevel;
use crate::format::source::{
    ParseError, ParseResult, has_any, is_space, parse_digits, parse_error, quoted, trim,
};
use crate::format::thin_walls::CellReader;
use crate::memory::try_collect;

/// The fewest columns that a header without an index may have. Two labels that count up, such as
/// `1,2`, are too little evidence that the line is not a row.
const MIN_HEADER_COLUMNS: usize = 3;

/// Parses `rows` as a sheet, and skips any labels of its rows and columns.
pub(super) fn read<'a>(
    rows: &[&'a str],
    separator: Separator,
    alphabet: &Alphabet,
) -> ParseResult<'a, ParsedLevel<'a>> {
    if is_tiled(rows, separator) {
        return read_tiled(rows, separator, alphabet);
    }
    let (index_columns, rows) = match detect_labels(rows, separator, alphabet)? {
        Some(index_columns) => (index_columns, &rows[1..]),
        None => (0, rows),
    };
    let is_list = is_one_list(rows, separator);
    let mut builder = LevelBuilder::new(alphabet);
    for &row in rows {
        let mut cells =
            separator.cells(row).skip(index_columns).filter(|cell| !is_list || !cell.is_empty());
        cells.try_for_each(|cell| builder.cell(cell))?;
        builder.end_row(row)?;
    }
    let seen = builder.seen;
    let parsed = builder.finish(rows[0])?;
    if seen & Symbol::VISIBLE_FLOOR != 0 && seen & Symbol::Space.bit() != 0 {
        check_margins(rows, separator)?;
    }
    Ok(parsed)
}

/// Returns true if `rows` are Tiled's CSV export, which has -1 for an empty cell. Between spaces,
/// -1 could just as well be some program's wall, so there it counts only as a whole row.
fn is_tiled(rows: &[&str], separator: Separator) -> bool {
    let has_empty = |row: &&str| match separator {
        Separator::Spaces => trim(row) == "-1",
        Separator::Delimiter(_) => {
            has_any(row, "-") && separator.cells(row).any(|cell| cell == "-1")
        }
    };
    rows.iter().any(has_empty)
}

/// Parses Tiled's CSV export. -1 is floor, and any other integer is a tile and so a wall. A flipped
/// tile has a negative number.
fn read_tiled<'a>(
    rows: &[&'a str],
    separator: Separator,
    alphabet: &Alphabet,
) -> ParseResult<'a, ParsedLevel<'a>> {
    let mut builder = LevelBuilder::new(alphabet);
    for &row in rows {
        for cell in separator.cells(trim(row).trim_end_matches(',')) {
            if !is_integer(cell) {
                return Err(parse_error!(
                    cell,
                    "not-a-tile",
                    "{found} is not a tile number, but -1 makes this a Tiled export",
                    found = quoted(cell)
                ));
            }
            builder.push(if cell == "-1" { Symbol::Floor } else { Symbol::Wall }, cell)?;
        }
        builder.end_row(row)?;
    }
    builder.finish(rows[0])
}

/// Returns true if every row but the last ends with a separator, as in the data of a `.tmx` file.
/// The sheet must have a `0` and no other empty cell, since the empty last cells could otherwise be
/// floor.
fn is_one_list(rows: &[&str], separator: Separator) -> bool {
    let [above @ .., last] = rows else { return false };
    let filled = |row| separator.cells(row).take_while(|cell| !cell.is_empty()).count();
    let width = separator.cells(last).count();
    let has_trailing_separator = |row: &&str| separator.cells(row).skip(width).eq([""]);
    above.iter().all(has_trailing_separator)
        && rows.iter().all(|&row| filled(row) == width)
        && rows.iter().any(|row| has_any(row, "0"))
}

/// Detects labels. Returns `None` if the first row is part of the grid. If it is a header, returns
/// the number of index columns to skip in each row, which is 0 or 1. Fails if it could be either.
fn detect_labels<'a>(
    rows: &[&'a str],
    separator: Separator,
    alphabet: &Alphabet,
) -> ParseResult<'a, Option<usize>> {
    let [header, body @ ..] = rows else { return Ok(None) };
    let Some(first_row) = body.first() else { return Ok(None) };
    let mut labels = try_collect(separator.cells(header).take(header.len()))?;
    let index = try_collect(body.iter().filter_map(|row| separator.cells(row).next()))?;
    // A sheet with an index has an empty corner at its top left.
    let has_corner = match separator {
        Separator::Spaces => header.starts_with(is_space),
        Separator::Delimiter(_) => labels.first() == Some(&"") && labels.remove(0).is_empty(),
    };
    let is_cell = |label: &&str| alphabet.cell(label) != Symbol::Unknown;
    let has_index = has_corner
        && separator.cells(first_row).count() == labels.len() + 1
        && counts_up(&index)
        && (counts_up(&labels) || !labels.iter().any(is_cell));
    if !has_index {
        // A header without an index must count up, and have at least two labels that are not cells.
        // `0,1,2,3` is a header, but `0,1,2` could be a row with a typo.
        let is_header = !has_corner && labels.len() >= MIN_HEADER_COLUMNS && counts_up(&labels);
        let fits = separator.cells(first_row).count() == labels.len();
        return match labels.iter().filter(|label| !is_cell(label)).count() {
            _ if !is_header || !fits => Ok(None),
            0 => Ok(None),
            1 => Err(parse_error!(
                header,
                "header-or-row",
                "this line may be a header, or a row with one wrong cell; remove it, or correct it"
            )),
            _ => Ok(Some(0)),
        };
    } else if !labels.iter().chain(&index).all(is_cell) {
        return Ok(Some(1));
    } else if index[0] != "0" {
        // All the labels could be cells, but an index of numbers would start at 0.
        return Ok(None);
    } else if separator == Separator::Spaces && index.len() > 1 {
        // Between spaces a cell cannot be empty, so the corner shows that these are labels.
        return Ok(Some(1));
    }
    Err(parse_error!(
        header,
        "unclear-header",
        "this row and the first column may be cells, or only their numbers; remove them, or fill in the corner"
    ))
}

/// Returns true if `labels` count up from 0 or 1, as `0, 1, 2` and `A, B, C` and `V1, V2, V3` do.
fn counts_up(labels: &[&str]) -> bool {
    let position = |label: &str| match *label.as_bytes() {
        // The low five bits of an ASCII letter are its place in the alphabet, in either case.
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter & 31)),
        _ => parse_digits(label.trim_start_matches(|c: char| c.is_ascii_alphabetic())),
    };
    let follows = |first| labels.iter().zip(first..).all(|(label, n)| position(label) == Some(n));
    let is_named = |label: &&str| label.starts_with(|c: char| c.is_ascii_alphabetic());
    (follows(0) || follows(1)) && (labels.iter().all(is_named) || !labels.iter().any(is_named))
}

/// Refuses a sheet that writes out its floor, if its only empty cells are whole rows or the first
/// or last column. In `0,1,` over `1,0,` the last column could be floor, or only a trailing comma.
fn check_margins<'a>(rows: &[&'a str], separator: Separator) -> ParseResult<'a, ()> {
    let is_empty = |row: &&str| separator.cells(row).all(str::is_empty);
    let filled = || rows.iter().filter(|row| !is_empty(row)).map(|row| separator.cells(row));
    let has_left = rows.len() > 1 && filled().all(|mut cells| cells.next() == Some(""));
    let has_right = filled().all(|cells| cells.last() == Some(""));
    let margins = usize::from(has_left) + usize::from(has_right);
    let is_interior_filled =
        filled().all(|cells| cells.filter(|cell| cell.is_empty()).count() == margins);

    if !is_interior_filled {
        return Ok(());
    } else if let Some(row) = rows.iter().copied().find(is_empty) {
        return Err(unclear_row(row));
    }
    let cell = if has_right { separator.cells(rows[0]).last() } else { None };
    Err(parse_error!(
        cell.unwrap_or(rows[0]),
        "unclear-column",
        "this may be a column of floor, or nothing; remove its separator from each row, or write 0 in it"
    ))
}

/// Returns the error for a row of empty cells that could be either floor or a blank line.
pub(super) fn unclear_row(row: &str) -> ParseError<'_> {
    parse_error!(
        row,
        "unclear-row",
        "this row may be floor, or a gap under the title or beside the grid; remove it, or write 0 in it"
    )
}
