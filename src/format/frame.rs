//! Finds the level among titles and fences, and tells which form it is in.

use super::alphabet::{Alphabet, Symbol};
use super::draft::{CHOICES, Draft, KEYS, check_version};
use super::layout::{Separator, cells};
use super::scanner::Scanner;
use super::source::{
    Lines, Read, flaw, has_any, is_space, onwards, split_while, trim, up_to, which,
};
use super::table::cell_value;
use super::{code, literal, moving_ai, picture};

pub(super) fn read<'a>(text: &'a str, alphabet: &Alphabet) -> Read<'a, Draft<'a>> {
    if has_any(text, "\0") {
        return Err(flaw(
            text,
            "this is UTF-16 or binary data that was read as text; save it as UTF-8",
        ));
    }
    let text = text.trim_start_matches('\u{FEFF}');
    let (mut lines, mut title, mut is_fenced) = (Lines::new(text), None, false);
    // It starts at the blank lines above the first row, since a row of tabs looks like one.
    let mut body = text;
    let first = loop {
        let line = lines.next_filled().ok_or_else(|| flaw(text, "there is no grid in the text"))?;
        let below = lines.clone().next_filled().unwrap_or_default();
        if is_markup(line) {
            return Err(flaw(line, literal::USE_PARSE_TILED));
        } else if is_fence(line, alphabet) {
            is_fenced = !is_fenced;
        } else if begins_level(line) || field(line).is_some() {
            break line;
        } else if is_title(line, below, alphabet) {
            title = Some(line);
        } else if title.is_some_and(|title| is_underline(line, title, below, alphabet)) {
            title = None;
        } else {
            break line;
        }
        body = lines.rest().unwrap_or(body);
    };
    if is_fenced
        && let Some(fence) = Lines::new(body).map(trim).find(|line| is_fence(line, alphabet))
    {
        expect_only_prose(onwards(text, fence), alphabet)?;
        body = up_to(body, fence);
    }

    if literal::begins(first) {
        literal::read(body)
    } else if moving_ai::begins(first) {
        moving_ai::read(body)
    } else if let Some(code) = code::find(first) {
        expect_only_prose(onwards(body, first), alphabet)?;
        code::read(code)
    } else if title.is_some() && starts_with_spacer(body) {
        let way_out = "remove it, or write 0 in it";
        Err(flaw(body, &format!("this row may be floor, or a gap under the title; {way_out}")))
    } else {
        picture_with_fields(body, alphabet)
    }
}

/// Whether the first row is all empty cells, in a sheet that spells out its floor elsewhere.
fn starts_with_spacer(body: &str) -> bool {
    let first = Lines::new(body).next().unwrap_or_default();
    let is_spacer = first.chars().all(|c| is_space(c) || matches!(c, ',' | ';' | '"'));
    is_spacer
        && has_any(body, "0")
        && (has_any(first, ",;") || has_any(first, "\t") && has_any(trim(body), "\t"))
}

fn picture_with_fields<'a>(body: &'a str, alphabet: &Alphabet) -> Read<'a, Draft<'a>> {
    let fields = || Lines::new(body).filter_map(field);
    for (_, version) in fields().filter(|(key, _)| which(key, &KEYS) == Some(0)) {
        check_version(version)?;
    }
    let mut draft = picture::read(body, alphabet)?;
    for (key, value) in fields() {
        draft.set(key, value)?;
    }
    Ok(draft)
}

/// A `key: value` line. One with a misspelt key counts too, so that it cannot pass for a title.
#[inline(never)]
pub(super) fn field(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = split_while(trim(line), |byte| byte.is_ascii_alphabetic());
    let value = trim(trim(rest).strip_prefix(':')?);
    let is_rule = which(value, &CHOICES).is_some() || Scanner::whole(value, Scanner::place).is_ok();
    // `Puzzle: The cave` is a title.
    (is_rule || which(key, &KEYS).is_some() && key != "Puzzle").then_some((key, value))
}

fn begins_level(line: &str) -> bool {
    literal::begins(line) || moving_ai::begins(line) || code::find(line).is_some()
}

fn is_markup(line: &str) -> bool {
    line.starts_with("<?xml") || line.starts_with("<map")
}

fn is_fence(line: &str, alphabet: &Alphabet) -> bool {
    line.starts_with("```") && !alphabet.names('`')
        || line.starts_with("~~~") && !alphabet.names('~')
}

/// A line of `=` or `-` under a title, unless it is as wide as the grid and not as the title.
fn is_underline(line: &str, title: &str, below: &str, alphabet: &Alphabet) -> bool {
    let is_rule =
        ['=', '-'].iter().any(|&mark| !alphabet.names(mark) && line.chars().all(|c| c == mark));
    is_rule && (line.len() != below.len() || line.len() == title.len())
}

/// A title has a word in it, and is not a row with a slip of the finger.
fn is_title(line: &str, below: &str, alphabet: &Alphabet) -> bool {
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

/// Refuses whatever might be more of a level, after the first line of `text`.
fn expect_only_prose<'a>(text: &'a str, alphabet: &Alphabet) -> Read<'a, ()> {
    let mut lines = Lines::new(text);
    lines.next();
    while let Some(line) = lines.next_filled() {
        if begins_level(line) || field(line).is_some() || !is_title(line, "", alphabet) {
            return Err(flaw(
                line,
                "the level has ended, but more follows here; keep one level, in one block",
            ));
        }
    }
    Ok(())
}
