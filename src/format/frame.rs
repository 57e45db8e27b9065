//! Finds the level among titles and fences, and tells which form it is in.

use super::alphabet::Alphabet;
use super::draft::{Draft, KEYS, check_version, is_choice};
use super::scanner::Scanner;
use super::source::{
    Lines, Read, flaw, has_any, is_space, onwards, split_while, trim, up_to, which,
};
use super::title::{is_title, is_underline};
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
    for (_, version) in fields().filter(|(key, _)| key.eq_ignore_ascii_case("slidemaze")) {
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
    let is_rule = is_choice(value) || Scanner::whole(value, Scanner::place).is_ok();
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
