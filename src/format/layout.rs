//! Which lines of a picture or a spreadsheet are its rows, and what separates their cells.

use super::alphabet::{Alphabet, Symbol};
use super::frame::field;
use super::source::{Lines, Read, flaw, has_any, is_space, trim};
use super::table::cell_value;
use crate::{ErrorCode, Grid};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    /// Each character is a cell.
    None,
    /// Any run of spaces.
    Spaces,
    Mark(char),
}

pub(super) fn lay_out<'a>(
    body: &'a str,
    alphabet: &Alphabet,
) -> Read<'a, (Vec<&'a str>, Separator)> {
    let lines = || Lines::new(body).filter(|line| field(line).is_none());
    let is_used = |mark: &str| {
        !alphabet.names(mark.as_bytes()[0].into())
            && has_any(body, mark)
            && lines().any(|line| has_any(line, mark))
    };
    let mark = if is_used(";") {
        Some(';')
    } else if is_used("\t") && lines().all(could_be_tabbed) {
        Some('\t')
    } else {
        // A single column has no comma, but its quotes give it away.
        (is_used(",") || is_used("\"")).then_some(',')
    };
    let mut rows =
        rows(body, |line| trim(line).is_empty() && !(mark == Some('\t') && has_any(line, "\t")))?;
    if let Some(mark) = mark {
        return Ok((rows, Separator::Mark(mark)));
    }
    let indent = rows.iter().map(|row| row.chars().take_while(|&c| is_space(c)).count()).min();
    for row in &mut rows {
        let mut chars = row.trim_end_matches(is_space).chars();
        chars.by_ref().take(indent.unwrap_or(0)).for_each(drop);
        *row = chars.as_str();
    }
    let separator =
        if spaces_separate(&rows, alphabet)? { Separator::Spaces } else { Separator::None };
    Ok((rows, separator))
}

/// False for a line whose tabs only stand around a row of several cells.
fn could_be_tabbed(line: &str) -> bool {
    let inside = trim(line);
    let cell = inside.trim_matches('"');
    let is_one_cell = cell.chars().nth(1).is_none() || cell_value(cell).is_some();
    has_any(inside, "\t") && !has_any(inside, ",") || is_one_cell
}

/// The one unbroken block of lines.
fn rows(body: &str, is_blank: impl Fn(&str) -> bool) -> Read<'_, Vec<&str>> {
    let (mut rows, mut has_ended) = (Vec::new(), false);
    for line in Lines::new(body) {
        if is_blank(line) || field(line).is_some() {
            has_ended = !rows.is_empty();
        } else if has_ended {
            return Err(flaw(
                line,
                "the grid ended above this line; keep one grid, with no gap in it",
            ));
        } else if rows.len() == Grid::MAX_SIDE {
            return Err(ErrorCode::TooLarge
                .because("the text has more rows than the limit of 8192")
                .into());
        } else {
            rows.push(line);
        }
    }
    Ok(rows)
}

/// Whether spaces stand between the cells, and are not cells themselves.
fn spaces_separate<'a>(rows: &[&'a str], alphabet: &Alphabet) -> Read<'a, bool> {
    let has_gap =
        |row: &&str| has_any(trim(row), " \t") || !row.is_ascii() && trim(row).contains(is_space);
    if alphabet.names(' ') || !rows.iter().any(has_gap) {
        return Ok(!alphabet.names('-') && rows.iter().any(|row| trim(row) == "-1"));
    }
    let symbols =
        rows.iter().flat_map(|row| row.chars()).fold(0, |seen, c| seen | alphabet.symbol(c).bit());
    let has_drawn_floor = symbols & Symbol::DRAWN_FLOOR != 0;
    let is_walled_with_hash = matches!(alphabet.symbol('#'), Symbol::Hash | Symbol::Wall)
        && rows.iter().any(|row| has_any(row, "#"));
    if alphabet.legend.floor.is_some() {
        return Ok(true);
    } else if !is_walled_with_hash {
        return Ok(has_drawn_floor || alphabet.legend.wall.is_none());
    }
    if has_drawn_floor && rows.iter().all(|row| row.chars().skip(1).step_by(2).all(is_space)) {
        let way_out = "give legend.floor, with a space in it if they are floor";
        return Err(flaw(
            rows[0],
            &format!("the spaces may be floor, or only gaps between cells; {way_out}"),
        )
        .for_legend());
    }
    Ok(false)
}

/// The cells of a row, without their padding and quotes.
pub(super) fn cells(row: &str, separator: Separator) -> impl Iterator<Item = &str> {
    let separates = move |c| {
        if separator == Separator::Spaces { is_space(c) } else { separator == Separator::Mark(c) }
    };
    row.split(separates)
        .filter(move |cell| separator != Separator::Spaces || !cell.is_empty())
        .map(unquoted)
}

#[inline(never)]
fn unquoted(cell: &str) -> &str {
    let cell = trim(cell);
    cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).map_or(cell, trim)
}
