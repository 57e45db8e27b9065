//! Lines, spaces and places. Readers pass slices of the text around, so a slice is its own place.

use crate::error::{Error, Result, error};
use crate::limits::LIMITS;
use crate::memory::ensure_room;

/// An error, and the slice of the text that starts where it is.
pub(super) struct ParseError<'a> {
    at: Option<&'a str>,
    error: Error,
}

pub(super) type Parsed<'a, T> = Result<T, ParseError<'a>>;

/// [`error!`] for text that cannot be read, with the slice at fault in place of the code.
macro_rules! parse_error {
    ($at:expr, $($error:tt)*) => {
        $crate::format::source::ParseError::new($at, $crate::error::error!(Parse, $($error)*))
    };
}
pub(super) use parse_error;

impl<'a> ParseError<'a> {
    pub(super) fn new(at: &'a str, error: Error) -> Self {
        Self { at: Some(at), error }
    }

    /// Says that the `legend` option would settle this.
    pub(super) fn for_legend(self) -> Self {
        Self { error: self.error.about("legend"), ..self }
    }

    /// See [`Error::with_advice`].
    pub(super) fn with_advice(self, name: &str, advice: &str) -> Self {
        Self { error: self.error.with_advice(name, advice), ..self }
    }

    /// Whether the fault lies in `line`, which is a slice of the same text.
    pub(super) fn is_in(&self, line: &str) -> bool {
        self.at.is_some_and(|at| (line.as_ptr()..=end_of(line).as_ptr()).contains(&at.as_ptr()))
    }

    /// Whether the `legend` option would settle this.
    pub(super) fn is_for_legend(&self) -> bool {
        self.error.option() == Some("legend")
    }

    pub(super) fn placed_in(self, text: &str) -> Error {
        let Some(at) = self.at else { return self.error };
        let before = up_to(text, at).trim_start_matches('\u{FEFF}');
        let (count, last) = Lines::new(before).fold((0, ""), |(count, _), line| (count + 1, line));
        self.error.at(count, last.chars().count() + 1)
    }
}

impl From<Error> for ParseError<'_> {
    fn from(error: Error) -> Self {
        Self { at: None, error }
    }
}

pub(super) fn no_grid(at: &str) -> ParseError<'_> {
    parse_error!(at, "no-grid", "there is no grid here")
}

/// `wanted` is best a sample or a symbol, which needs no translation.
pub(super) fn unexpected<'a>(at: &'a str, wanted: &str) -> ParseError<'a> {
    if at.is_empty() {
        return parse_error!(
            at,
            "cut-off",
            "expected {wanted}, but found the end of the text",
            wanted
        );
    }
    parse_error!(
        at,
        "unexpected",
        "expected {wanted}, but found {found}",
        wanted,
        found = quoted(at)
    )
}

pub(super) fn check_length(bytes: usize) -> Result<()> {
    if bytes <= LIMITS.text_length {
        return Ok(());
    }
    let limit = LIMITS.text_length >> 20;
    Err(error!(
        TooLarge,
        "text-too-long", "the text is longer than the limit of {limit} MiB", limit
    ))
}

/// [`String::from`], except that running out of memory is an error.
pub(super) fn owned(text: &str) -> Result<String> {
    ensure_room(text.len()).map(|()| text.into())
}

fn offset(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// What comes before `part`, which is a slice of `text`.
pub(super) fn up_to<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..offset(text, part)]
}

/// `part`, which is a slice of `text`, and all that follows it.
pub(super) fn onwards<'a>(text: &'a str, part: &str) -> &'a str {
    &text[offset(text, part)..]
}

/// The empty slice at the end of `text`.
pub(super) fn end_of(text: &str) -> &str {
    &text[text.len()..]
}

/// The lines of a text, whichever system wrote it.
#[derive(Clone)]
pub(super) struct Lines<'a>(Option<&'a str>);

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self(Some(text))
    }

    /// The next line that is not blank, trimmed.
    pub(super) fn next_filled(&mut self) -> Option<&'a str> {
        self.map(trim).find(|line| !line.is_empty())
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (line, rest) = split_line(self.0?);
        // Python's csv module ends its lines in two returns on Windows.
        self.0 = ["\r\r\n", "\r\n", "\n", "\r"].iter().find_map(|end| rest.strip_prefix(end));
        Some(line)
    }
}

/// Splits before the first line end.
pub(super) fn split_line(text: &str) -> (&str, &str) {
    split_while(text, |byte| byte != b'\n' && byte != b'\r')
}

/// Splits before the first byte that fails `keep`, which must treat all non-ASCII bytes alike.
pub(super) fn split_while(text: &str, keep: impl Fn(u8) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| !keep(byte)).unwrap_or(text.len()))
}

/// Spaces, and the invisible marks that editors and web pages leave.
pub(super) fn is_space(c: char) -> bool {
    matches!(c, '\t'..='\r' | '\x1A' | ' ' | '\u{A0}' | '\u{200B}' | '\u{3000}' | '\u{FEFF}')
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// How many spaces `line` starts with.
pub(super) fn indent(line: &str) -> usize {
    line.chars().take_while(|&c| is_space(c)).count()
}

/// Whether `text` has any of the ASCII characters in `marks`.
pub(super) fn has_any(text: &str, marks: &str) -> bool {
    marks.bytes().any(|mark| text.as_bytes().contains(&mark))
}

/// What follows `prefix`, in any letter case.
pub(super) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Whether `word` is among `names`, in any letter case.
pub(super) fn is_among(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| word.eq_ignore_ascii_case(name))
}

/// A whole number, which stops growing at the largest `u32`.
pub(super) fn number(digits: &str) -> Option<usize> {
    let add =
        |sum: u32, digit: char| Some(sum.saturating_mul(10).saturating_add(digit.to_digit(10)?));
    digits.chars().try_fold(0, add).filter(|_| !digits.is_empty()).map(|sum| sum as usize)
}

/// A [`number`] that may have a point and zeros after it, as Godot saves all of them.
pub(super) fn whole_number(text: &str) -> Option<usize> {
    number(text.trim_end_matches('0').strip_suffix('.').unwrap_or(text))
}

/// The start of `text`, for a message.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(20).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}
