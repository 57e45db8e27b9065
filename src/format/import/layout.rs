//! What separates the cells of a picture or a sheet. The rows vote, so that one slip is blamed on
//! its own line and does not change how the rest are read.

use super::alphabet::{Alphabet, Symbol, cell_value};
use crate::format::source::{ParseError, Parsed, has_any, is_space, parse_error, trim};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    /// Any run of spaces.
    Spaces,
    Mark(char),
}

/// In the order in which they win: `0,0;1,0` has decimal commas.
pub(super) const MARKS: [&str; 3] = [";", "\t", ","];

impl Separator {
    pub(super) fn of_mark(mark: &str) -> Self {
        Self::Mark(mark.as_bytes()[0].into())
    }

    /// The cells of a row, without their padding and quotes.
    pub(super) fn cells(self, row: &str) -> impl Iterator<Item = &str> + Clone {
        let separates = move |c| match self {
            Self::Spaces => is_space(c),
            Self::Mark(mark) => c == mark,
        };
        row.split(separates)
            .filter(move |cell| self != Self::Spaces || !cell.is_empty())
            .map(unquoted)
    }
}

fn unquoted(cell: &str) -> &str {
    let cell = trim(cell);
    cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).map_or(cell, trim)
}

/// The mark between the cells of `rows`, if they have one.
pub(super) fn mark(rows: &[&str], alphabet: &Alphabet) -> Option<Separator> {
    let is_used = |mark: &&str| {
        let has_mark = |row: &str| match *mark {
            // Tabs also indent a picture, and pad the cells of other sheets.
            "\t" if !is_one_cell(row, alphabet) => has_any(trim(row), mark) && !has_any(row, ","),
            _ => has_any(row, mark),
        };
        !alphabet.names(mark) && wins(rows, alphabet, &has_mark)
    };
    // A single column has no comma, but its quotes give it away.
    let quoted = || is_used(&"\"").then_some(",");
    MARKS.into_iter().find(is_used).or_else(quoted).map(Separator::of_mark)
}

/// Whether more rows pass `test` than fail it. A row of one cell has no say against it.
fn wins(rows: &[&str], alphabet: &Alphabet, test: &dyn Fn(&str) -> bool) -> bool {
    let vote = |row: &&str| match test(row) {
        _ if trim(row).is_empty() => 0,
        true => 1,
        false => -isize::from(!is_one_cell(row, alphabet)),
    };
    rows.iter().map(vote).sum::<isize>() > 0
}

fn is_one_cell(row: &str, alphabet: &Alphabet) -> bool {
    let cell = unquoted(row);
    let is_word = || cell.chars().all(char::is_alphabetic) && !alphabet.spells(cell);
    alphabet.glyphs(cell).nth(1).is_none() || cell_value(cell).is_some() || is_word()
}

pub(super) fn has_gap(row: &str) -> bool {
    has_any(trim(row), " \t") || !row.is_ascii() && trim(row).contains(is_space)
}

/// What the spaces of a picture are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spaces {
    /// They stand between the cells.
    Gaps,
    /// They are cells, like any other character.
    Cells,
    /// They are the only floor. Editors trim it off the ends of lines, so there it comes back.
    Padding,
    /// They can only be slips.
    Slips,
}

/// `rows` have no mark, and no indentation in common.
pub(super) fn spaces<'a>(rows: &[&'a str], alphabet: &Alphabet) -> Parsed<'a, Spaces> {
    let symbols = rows.iter().fold(0, |seen, row| seen | alphabet.symbols(row));
    let has = |wanted| symbols & wanted != 0;
    let has_hash = alphabet.symbol("#").is_terrain() && rows.iter().any(|row| has_any(row, "#"));
    let has_gaps = wins(rows, alphabet, &has_gap);
    let gaps_or = |other| if has_gaps { Spaces::Gaps } else { other };

    if alphabet.names(" ") {
        return Ok(Spaces::Padding);
    } else if rows.iter().any(|row| trim(row) == "-1") && !alphabet.names("-") {
        return Ok(Spaces::Gaps);
    } else if alphabet.legend.floor.is_some() {
        return Ok(gaps_or(Spaces::Cells));
    } else if !has_hash && has(Symbol::DRAWN_FLOOR) {
        return Ok(gaps_or(Spaces::Slips));
    } else if !has(Symbol::Space.bit()) {
        return Ok(Spaces::Cells);
    } else if !has_hash && has(Symbol::One.bit() | Symbol::Unknown.bit()) {
        return Ok(gaps_or(Spaces::Slips));
    }

    let is_wide = alphabet.width(rows[0]) >= 5;
    let is_regular = |stride| {
        let (holes, strays) = misfits(rows, stride, alphabet);
        holes + strays <= usize::from(is_wide)
    };
    if has(Symbol::DRAWN_FLOOR) && has_gaps && (2..=4).any(is_regular) {
        return Ok(Spaces::Gaps);
    }
    // `S #` is three cells, since one gap is no pattern.
    let looks_spaced = |row: &&str| Separator::Spaces.cells(row).nth(2).is_some();
    let is_usual = (has_hash || has(Symbol::Wall.bit())) && !has(Symbol::DRAWN_FLOOR);
    if has_gaps && misfits(rows, 2, alphabet).1 == 0 && (!is_usual || rows.iter().any(looks_spaced))
    {
        return Err(unclear_spaces(rows[0]));
    }
    Ok(if has(Symbol::DRAWN_FLOOR) { Spaces::Cells } else { Spaces::Padding })
}

/// Were there a cell in every `stride` columns: the spaces among them, and the cells between them.
fn misfits(rows: &[&str], stride: usize, alphabet: &Alphabet) -> (usize, usize) {
    let (mut holes, mut strays) = (0, 0);
    for (col, glyph) in rows.iter().flat_map(|row| alphabet.glyphs(row).enumerate()) {
        let is_gap = glyph.starts_with(is_space);
        holes += usize::from(is_gap && col % stride == 0);
        strays += usize::from(!is_gap && col % stride != 0);
    }
    (holes, strays)
}

pub(super) fn unclear_spaces(at: &str) -> ParseError<'_> {
    parse_error!(
        at,
        "unclear-spaces",
        "a space here may be floor, or only a gap; draw the floor as dots, or give legend.floor with a space in it"
    )
    .for_legend()
}
