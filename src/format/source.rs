//! This module has the string helpers and the error type that all parsers share.
//!
//! The parsers keep no line or column counters. They pass around slices of the original text, and a
//! slice's address says where in the text it is. A [`ParseError`] keeps the slice at fault, and
//! [`ParseError::locate_in`] turns it into a line and a column at the end. A slice that is used as
//! a position (usually named `at`) must therefore come from the original text, and not from a copy.

use crate::error::{Error, Result, error};
use crate::limits::LIMITS;
use crate::memory::ensure_room;

/// A `ParseError` is an error whose line and column have not been computed yet.
pub(super) struct ParseError<'a> {
    /// The slice that starts at the fault, or `None` for an error with no position, such as running
    /// out of memory.
    at: Option<&'a str>,
    error: Error,
}

pub(super) type ParseResult<'a, T> = Result<T, ParseError<'a>>;

/// Creates a [`ParseError`]. The arguments are those of [`error!`], except that the first is the
/// slice at fault instead of an error code.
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

    /// Marks this as an error that the `legend` option could resolve.
    pub(super) fn for_legend(self) -> Self {
        Self { error: self.error.about("legend"), ..self }
    }

    /// Appends a suggestion to the message, as [`Error::with_advice`] does.
    pub(super) fn with_advice(self, name: &str, advice: &str) -> Self {
        Self { error: self.error.with_advice(name, advice), ..self }
    }

    /// Returns true if the fault lies in `line`, which must be a slice of the same text.
    pub(super) fn is_in(&self, line: &str) -> bool {
        self.at.is_some_and(|at| (line.as_ptr()..=end_of(line).as_ptr()).contains(&at.as_ptr()))
    }

    /// Returns true if the `legend` option could resolve this error.
    pub(super) fn is_for_legend(&self) -> bool {
        self.error.option() == Some("legend")
    }

    /// Converts this to an [`Error`] that has the line and the column of the fault in `text`.
    pub(super) fn locate_in(self, text: &str) -> Error {
        let Some(at) = self.at else { return self.error };
        let before = text_before(text, at).trim_start_matches('\u{FEFF}');
        let (count, last) =
            TextLines::new(before).fold((0, ""), |(count, _), line| (count + 1, line));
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

/// Returns the error "expected `wanted`, but found …". Prefer a sample or a symbol for `wanted`,
/// such as `[row, col]`, because that needs no translation.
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

/// Refuses a text that is too long. Readers and writers share this limit, so that whatever is
/// written can be read back.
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

/// Copies `text` to a `String`. Running out of memory is an error, and does not abort.
pub(super) fn try_to_owned(text: &str) -> Result<String> {
    ensure_room(text.len()).map(|()| text.into())
}

fn offset(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// Returns all of `text` before `part`, which must be a slice of `text`.
pub(super) fn text_before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..offset(text, part)]
}

/// Returns all of `text` from the start of `part` on. `part` must be a slice of `text`.
pub(super) fn text_from<'a>(text: &'a str, part: &str) -> &'a str {
    &text[offset(text, part)..]
}

/// Returns the empty slice at the end of `text`, for use as a position.
pub(super) fn end_of(text: &str) -> &str {
    &text[text.len()..]
}

/// `TextLines` iterates over the lines of a text with Unix, Windows or old Mac line ends. Unlike
/// [`str::lines`], it yields an empty last line if the text ends with a line end.
#[derive(Clone)]
pub(super) struct TextLines<'a>(Option<&'a str>);

impl<'a> TextLines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self(Some(text))
    }

    /// Returns the next line that is not blank, trimmed.
    pub(super) fn next_non_blank(&mut self) -> Option<&'a str> {
        self.map(trim).find(|line| !line.is_empty())
    }
}

impl<'a> Iterator for TextLines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (line, rest) = split_line(self.0?);
        // Python's csv module can end its lines with two carriage returns on Windows.
        self.0 = ["\r\r\n", "\r\n", "\n", "\r"].iter().find_map(|end| rest.strip_prefix(end));
        Some(line)
    }
}

/// Splits `text` before its first line end.
pub(super) fn split_line(text: &str) -> (&str, &str) {
    split_while(text, |byte| byte != b'\n' && byte != b'\r')
}

/// Splits `text` before the first byte that fails `keep`. `keep` must treat all non-ASCII bytes
/// alike, so that the split is never inside a character.
pub(super) fn split_while(text: &str, keep: impl Fn(u8) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| !keep(byte)).unwrap_or(text.len()))
}

/// Returns true for white space, and for the invisible characters that editors and web pages leave
/// behind: DOS's end-of-file mark, the zero-width space and the byte-order mark.
pub(super) fn is_space(c: char) -> bool {
    matches!(c, '\t'..='\r' | '\x1A' | ' ' | '\u{A0}' | '\u{200B}' | '\u{3000}' | '\u{FEFF}')
}

/// Trims everything that [`is_space`] accepts from both ends of `text`.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// Counts the white-space characters at the start of `line`.
pub(super) fn indent(line: &str) -> usize {
    line.chars().take_while(|&c| is_space(c)).count()
}

/// Returns true if `text` contains any of the ASCII characters in `characters`.
pub(super) fn has_any(text: &str, characters: &str) -> bool {
    characters.bytes().any(|byte| text.as_bytes().contains(&byte))
}

/// Returns what follows `prefix` in `text`, ignoring letter case, or `None` if `text` does not
/// start with it.
pub(super) fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Returns true if `word` is one of `names`, ignoring letter case.
pub(super) fn is_among(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| word.eq_ignore_ascii_case(name))
}

/// Parses a string of decimal digits, saturating at `u32::MAX`. Returns `None` if it is empty or
/// has any other character.
pub(super) fn parse_digits(digits: &str) -> Option<usize> {
    let add =
        |sum: u32, digit: char| Some(sum.saturating_mul(10).saturating_add(digit.to_digit(10)?));
    digits.chars().try_fold(0, add).filter(|_| !digits.is_empty()).map(|sum| sum as usize)
}

/// Parses a number as [`parse_digits`] does, but also accepts a fraction of zeros, as in `3.0`.
/// Godot saves all numbers that way.
pub(super) fn parse_whole_number(text: &str) -> Option<usize> {
    parse_digits(text.trim_end_matches('0').strip_suffix('.').unwrap_or(text))
}

/// The most characters that an error message quotes: enough to recognise the place, while the
/// message stays short.
const EXCERPT_LENGTH: usize = 20;

/// Returns the start of `text` for use in an error message, with control characters replaced by
/// spaces.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(EXCERPT_LENGTH).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// Returns an [`excerpt`] of `text` in double quotes.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}
