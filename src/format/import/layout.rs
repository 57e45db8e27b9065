//! This module detects what separates the cells of a block of rows: a delimiter as in `0,1,0`,
//! spaces as in `0 1 0`, or nothing as in `010`.
//!
//! The majority of the rows decides. A typo in one row is then reported on its own line, and does
//! not change how the others are read: in `####`, `#S,#`, `#.G#` the comma is an unknown cell.

use super::alphabet::{Alphabet, Symbol, cell_value};
use crate::format::source::{ParseError, ParseResult, has_any, is_space, parse_error, trim};

/// A `Separator` is what stands between the cells of a sheet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    /// Any run of spaces.
    Spaces,
    /// One of [`DELIMITERS`]. Two in a row have an empty cell between them.
    Delimiter(char),
}

/// The delimiters are tried in this order. The comma is last because `0,0;1,0` is two cells with
/// decimal commas.
pub(super) const DELIMITERS: [&str; 3] = [";", "\t", ","];

/// The most columns from one evenly spaced cell to the next, which allows three spaces between
/// them. Wider gaps are taken for floor.
const MAX_STRIDE: usize = 4;

/// The least width of the first row at which one misplaced character is taken for a typo in an
/// evenly spaced picture. It is the width of `# . #`. Narrower rows show too little of a pattern,
/// and must fit it exactly.
const MIN_WIDTH_FOR_TYPO: usize = 5;

impl Separator {
    pub(super) fn of_delimiter(delimiter: &str) -> Self {
        Self::Delimiter(delimiter.as_bytes()[0].into())
    }

    /// Splits a row into its cells, without their padding and quotes.
    pub(super) fn cells(self, row: &str) -> impl Iterator<Item = &str> + Clone {
        let separates = move |c| match self {
            Self::Spaces => is_space(c),
            Self::Delimiter(delimiter) => c == delimiter,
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

/// Returns the delimiter that most of `rows` use, or `None` if they have none. A character that the
/// legend names is never a delimiter.
pub(super) fn find_delimiter(rows: &[&str], alphabet: &Alphabet) -> Option<Separator> {
    let is_used = |delimiter: &&str| {
        let has_delimiter = |row: &str| match *delimiter {
            // Tabs also indent a picture or pad the cells of a CSV. So they count only inside a row
            // that has no commas.
            "\t" if !is_one_cell(row, alphabet) => {
                has_any(trim(row), delimiter) && !has_any(row, ",")
            }
            _ => has_any(row, delimiter),
        };
        !alphabet.is_in_legend(delimiter) && majority_passes(rows, alphabet, &has_delimiter)
    };
    // A CSV of one column has no commas, but it can be recognised by its quotes.
    let quoted = || is_used(&"\"").then_some(",");
    DELIMITERS.into_iter().find(is_used).or_else(quoted).map(Separator::of_delimiter)
}

/// Returns true if more rows pass `test` than fail it. Blank rows do not count, and nor does a
/// failing row of one cell, since it has no need of a separator.
fn majority_passes(rows: &[&str], alphabet: &Alphabet, test: &dyn Fn(&str) -> bool) -> bool {
    let vote = |row: &&str| match test(row) {
        _ if trim(row).is_empty() => 0,
        true => 1,
        false => -isize::from(!is_one_cell(row, alphabet)),
    };
    rows.iter().map(vote).sum::<isize>() > 0
}

/// Returns true if `row` is at most one glyph, one value such as `1.0`, or one unknown word.
fn is_one_cell(row: &str, alphabet: &Alphabet) -> bool {
    let cell = unquoted(row);
    let is_word = || cell.chars().all(char::is_alphabetic) && !alphabet.is_all_cells(cell);
    alphabet.glyphs(cell).nth(1).is_none() || cell_value(cell).is_some() || is_word()
}

/// Returns true if `row` has white space between its first and last visible characters.
pub(super) fn has_gap(row: &str) -> bool {
    has_any(trim(row), " \t") || !row.is_ascii() && trim(row).contains(is_space)
}

/// A `SpaceMeaning` says how to read the spaces in a picture that has no delimiter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SpaceMeaning {
    /// Spaces separate the cells, as in `S . . #`.
    Separators,
    /// Spaces are cells like any other character, as in `#S  .#`.
    Cells,
    /// Spaces are the only floor, as in `#S  G#`, or the legend names them. Editors trim spaces off
    /// the ends of lines, so short rows are padded with them.
    Padding,
    /// Spaces can only be typos, as in `.S .` between rows of dots, and are refused.
    Typos,
}

/// Decides what the spaces in `rows` mean. Fails if they could be either floor or separators, as in
/// `# S G #`. The rows must have no delimiter, and their common indentation must have been removed.
pub(super) fn space_meaning<'a>(
    rows: &[&'a str],
    alphabet: &Alphabet,
) -> ParseResult<'a, SpaceMeaning> {
    let symbols = rows.iter().fold(0, |seen, row| seen | alphabet.symbols(row));
    let has = |wanted| symbols & wanted != 0;
    let has_hash = alphabet.symbol("#").is_terrain() && rows.iter().any(|row| has_any(row, "#"));
    let has_gaps = majority_passes(rows, alphabet, &has_gap);
    let gaps_or = |other| if has_gaps { SpaceMeaning::Separators } else { other };

    if alphabet.is_in_legend(" ") {
        return Ok(SpaceMeaning::Padding);
    } else if rows.iter().any(|row| trim(row) == "-1") && !alphabet.is_in_legend("-") {
        // This is one column of Tiled's CSV export, in which `-1` is a single cell.
        return Ok(SpaceMeaning::Separators);
    } else if alphabet.legend.floor.is_some() {
        return Ok(gaps_or(SpaceMeaning::Cells));
    } else if !has_hash && has(Symbol::VISIBLE_FLOOR) {
        // A picture mixes spaces with visible floor only if its walls are `#`.
        return Ok(gaps_or(SpaceMeaning::Typos));
    } else if !has(Symbol::Space.bit()) {
        return Ok(SpaceMeaning::Cells);
    } else if !has_hash && has(Symbol::One.bit() | Symbol::Unknown.bit()) {
        // Spaces are not floor among digits or unknown characters either.
        return Ok(gaps_or(SpaceMeaning::Typos));
    }

    // Spaces could be floor here. They are separators if the floor is visible and the cells are
    // evenly spaced, as in `# . . #`.
    let allows_typo = alphabet.width(rows[0]) >= MIN_WIDTH_FOR_TYPO;
    let is_regular = |stride| {
        let (holes, strays) = count_misfits(rows, stride, alphabet);
        holes + strays <= usize::from(allows_typo)
    };
    if has(Symbol::VISIBLE_FLOOR) && has_gaps && (2..=MAX_STRIDE).any(is_regular) {
        return Ok(SpaceMeaning::Separators);
    }
    // If every second column is blank, the picture is ambiguous. An exception is made for a narrow
    // one such as `S #`, which is three cells, since a single gap is not a pattern.
    let looks_spaced = |row: &&str| Separator::Spaces.cells(row).nth(2).is_some();
    let has_blank_floor = (has_hash || has(Symbol::Wall.bit())) && !has(Symbol::VISIBLE_FLOOR);
    if has_gaps
        && count_misfits(rows, 2, alphabet).1 == 0
        && (!has_blank_floor || rows.iter().any(looks_spaced))
    {
        return Err(unclear_spaces(rows[0]));
    }
    Ok(if has(Symbol::VISIBLE_FLOOR) { SpaceMeaning::Cells } else { SpaceMeaning::Padding })
}

/// Measures how badly `rows` fit a layout with one cell in every `stride` columns. Returns the
/// number of spaces where a cell should be, and the number of characters where a gap should be.
fn count_misfits(rows: &[&str], stride: usize, alphabet: &Alphabet) -> (usize, usize) {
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
