//! Tells a title from a first row with a mistake in it, which must never be skipped.

use super::alphabet::{Alphabet, Symbol};
use super::layout::{Separator, cells};
use super::source::{has_any, is_space};
use super::table::cell_value;

/// A line of `=` or `-` under a title, unless it is as wide as the grid and not as the title.
pub(super) fn is_underline(line: &str, title: &str, below: &str, alphabet: &Alphabet) -> bool {
    let is_rule =
        ['=', '-'].iter().any(|&mark| !alphabet.names(mark) && line.chars().all(|c| c == mark));
    is_rule && (line.len() != below.len() || line.len() == title.len())
}

/// A title has a word in it, and is not a row with a slip of the finger.
pub(super) fn is_title(line: &str, below: &str, alphabet: &Alphabet) -> bool {
    // A spreadsheet pads a title with empty cells.
    let line = line.trim_end_matches(|c| is_space(c) || c == ',' || c == ';');
    let is_cell = |c: char| alphabet.symbol(c) != Symbol::Unknown;
    let is_letter = |c: char| {
        c.is_ascii_alphabetic() || matches!(c, 'À'..='\u{1FFF}' | '\u{3040}'..='\u{D7FF}')
    };
    let is_word = |run: &&str| {
        let is_varied = run.chars().any(|c| !run.starts_with(c));
        is_varied && !run.chars().all(is_cell) && cell_value(run).is_none()
    };
    let letters: usize = line.split(|c| !is_letter(c)).filter(is_word).map(length).sum();
    let spaces = line.chars().filter(|&c| is_space(c)).count();
    let is_unbroken = spaces == 0 && !has_any(line, "23456789-/");
    let is_as_long = length(line).abs_diff(length(below)) <= 1;
    let rest = length(line) - spaces - letters;
    let is_picture_row = match (is_unbroken, is_as_long) {
        (true, true) => rest >= letters || has_any(line, ".#@_"),
        (false, false) => false,
        _ => rest > letters,
    };
    letters > 0 && !is_picture_row && !is_sheet_row(line, below, alphabet)
}

/// Whether a separator sets a cell of this line apart.
fn is_sheet_row(line: &str, below: &str, alphabet: &Alphabet) -> bool {
    [Separator::Mark(','), Separator::Mark(';'), Separator::Mark('\t'), Separator::Spaces]
        .into_iter()
        .any(|separator| {
            let is_cell = |cell: &&str| alphabet.cell(cell) != Symbol::Unknown || *cell == "-1";
            let count = |line| cells(line, separator).count();
            let found = cells(line, separator).filter(is_cell).count();
            match separator {
                // Words are set apart by spaces too: `Level 1`.
                Separator::Spaces => 2 * found > count(line) && count(line) == count(below),
                _ => found > 0 && count(line) > 1,
            }
        })
}

#[inline(never)]
fn length(text: &str) -> usize {
    text.chars().count()
}
