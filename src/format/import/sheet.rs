//! Rows of separated cells: CSV, TSV, and what programs print.

use super::alphabet::{Alphabet, Symbol};
use super::canvas::{Canvas, is_integer};
use super::layout::Separator;
use crate::format::draft::Draft;
use crate::format::lattice::CellReader;
use crate::format::source::{
    ParseError, Parsed, has_any, is_space, number, parse_error, quoted, trim,
};
use crate::memory::try_collect;

pub(super) fn read<'a>(
    rows: &[&'a str],
    separator: Separator,
    alphabet: &Alphabet,
) -> Parsed<'a, Draft<'a>> {
    if is_tiled(rows, separator) {
        return read_tiled(rows, separator, alphabet);
    }
    let (labels, rows) = match labels(rows, separator, alphabet)? {
        Some(index_columns) => (index_columns, &rows[1..]),
        None => (0, rows),
    };
    let is_list = is_one_list(rows, separator);
    let mut canvas = Canvas::new(alphabet);
    for &row in rows {
        let mut cells =
            separator.cells(row).skip(labels).filter(|cell| !is_list || !cell.is_empty());
        cells.try_for_each(|cell| canvas.cell(cell))?;
        canvas.end_row(row)?;
    }
    let seen = canvas.seen;
    let draft = canvas.finish(rows[0])?;
    if seen & Symbol::DRAWN_FLOOR != 0 && seen & Symbol::Space.bit() != 0 {
        check_margins(rows, separator)?;
    }
    Ok(draft)
}

/// Tiled's CSV export has -1 for an empty cell. Among spaces, it may as well be someone's wall.
fn is_tiled(rows: &[&str], separator: Separator) -> bool {
    let has_empty = |row: &&str| match separator {
        Separator::Spaces => trim(row) == "-1",
        Separator::Mark(_) => has_any(row, "-") && separator.cells(row).any(|cell| cell == "-1"),
    };
    rows.iter().any(has_empty)
}

/// Any number but -1 is a tile, which is negative if it is flipped.
fn read_tiled<'a>(
    rows: &[&'a str],
    separator: Separator,
    alphabet: &Alphabet,
) -> Parsed<'a, Draft<'a>> {
    let mut canvas = Canvas::new(alphabet);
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
            canvas.push(if cell == "-1" { Symbol::Floor } else { Symbol::Wall }, cell)?;
        }
        canvas.end_row(row)?;
    }
    canvas.finish(rows[0])
}

/// Whether a separator also stands between the rows, as in the data of a `.tmx`.
fn is_one_list(rows: &[&str], separator: Separator) -> bool {
    let [above @ .., last] = rows else { return false };
    let filled = |row| separator.cells(row).take_while(|cell| !cell.is_empty()).count();
    let width = separator.cells(last).count();
    let runs_on = |row: &&str| separator.cells(row).skip(width).eq([""]);
    above.iter().all(runs_on)
        && rows.iter().all(|&row| filled(row) == width)
        && rows.iter().any(|row| has_any(row, "0"))
}

/// If the first row holds the labels of the columns, the number of columns that label the rows.
fn labels<'a>(
    rows: &[&'a str],
    separator: Separator,
    alphabet: &Alphabet,
) -> Parsed<'a, Option<usize>> {
    let [header, body @ ..] = rows else { return Ok(None) };
    let Some(first_row) = body.first() else { return Ok(None) };
    let mut labels = try_collect(separator.cells(header).take(header.len()))?;
    let index = try_collect(body.iter().filter_map(|row| separator.cells(row).next()))?;
    let has_corner = match separator {
        Separator::Spaces => header.starts_with(is_space),
        Separator::Mark(_) => labels.first() == Some(&"") && labels.remove(0).is_empty(),
    };
    let is_cell = |label: &&str| alphabet.cell(label) != Symbol::Unknown;
    let has_index = has_corner
        && separator.cells(first_row).count() == labels.len() + 1
        && counts_up(&index)
        && (counts_up(&labels) || !labels.iter().any(is_cell));
    if !has_index {
        let is_header = !has_corner && labels.len() > 2 && counts_up(&labels);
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
        return Ok(None);
    } else if separator == Separator::Spaces && index.len() > 1 {
        return Ok(Some(1));
    }
    Err(parse_error!(
        header,
        "unclear-header",
        "this row and the first column may be cells, or only their numbers; remove them, or fill in the corner"
    ))
}

/// Whether `labels` go 0, 1, 2 or A, B, C or V1, V2, V3.
fn counts_up(labels: &[&str]) -> bool {
    let position = |label: &str| match *label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter & 31)),
        _ => number(label.trim_start_matches(|c: char| c.is_ascii_alphabetic())),
    };
    let follows = |first| labels.iter().zip(first..).all(|(label, n)| position(label) == Some(n));
    let is_named = |label: &&str| label.starts_with(|c: char| c.is_ascii_alphabetic());
    (follows(0) || follows(1)) && (labels.iter().all(is_named) || !labels.iter().any(is_named))
}

/// In a sheet that writes out its floor, empty cells round the edge or between two grids may be
/// nothing at all.
fn check_margins<'a>(rows: &[&'a str], separator: Separator) -> Parsed<'a, ()> {
    let is_empty = |row: &&str| separator.cells(row).all(str::is_empty);
    let filled = || rows.iter().filter(|row| !is_empty(row)).map(|row| separator.cells(row));
    let has_left = rows.len() > 1 && filled().all(|mut cells| cells.next() == Some(""));
    let has_right = filled().all(|cells| cells.last() == Some(""));
    let margins = usize::from(has_left) + usize::from(has_right);
    let is_full = filled().all(|cells| cells.filter(|cell| cell.is_empty()).count() == margins);

    if !is_full {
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

pub(super) fn unclear_row(row: &str) -> ParseError<'_> {
    parse_error!(
        row,
        "unclear-row",
        "this row may be floor, or a gap under the title or beside the grid; remove it, or write 0 in it"
    )
}
