//! Lines, spaces and places. Readers pass slices of the text around, so a slice is its own place.

use crate::{Error, ErrorCode};

/// An error, and the slice of the text that starts where it is.
pub(crate) struct Flaw<'a> {
    at: Option<&'a str>,
    error: Error,
}

pub(super) type Read<'a, T> = Result<T, Flaw<'a>>;

#[cold]
#[inline(never)]
pub(crate) fn flaw<'a>(at: &'a str, message: &str) -> Flaw<'a> {
    Flaw { at: Some(at), error: ErrorCode::Parse.because(message) }
}

impl Flaw<'_> {
    /// A flaw that the `legend` option would settle.
    pub(super) fn for_legend(self) -> Self {
        Self { error: self.error.about("legend"), ..self }
    }

    pub(crate) fn placed_in(self, text: &str) -> Error {
        let Some(at) = self.at else { return self.error };
        let before = up_to(text, at).trim_start_matches('\u{FEFF}');
        let (count, last) = Lines::new(before).fold((0, ""), |(count, _), line| (count + 1, line));
        self.error.at(count, last.chars().count() + 1)
    }
}

impl From<Error> for Flaw<'_> {
    fn from(error: Error) -> Self {
        Self { at: None, error }
    }
}

fn offset(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// What comes before `part`, which is a slice of `text`.
#[inline(never)]
pub(super) fn up_to<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..offset(text, part)]
}

/// `part`, which is a slice of `text`, and all that follows it.
#[inline(never)]
pub(super) fn onwards<'a>(text: &'a str, part: &str) -> &'a str {
    &text[offset(text, part)..]
}

/// The lines of a text, whichever system wrote it.
#[derive(Clone)]
pub(super) struct Lines<'a>(Option<&'a str>);

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self(Some(text))
    }

    /// The lines that are still to come.
    pub(super) fn rest(&self) -> Option<&'a str> {
        self.0
    }

    /// The next line that is not blank, trimmed.
    pub(super) fn next_filled(&mut self) -> Option<&'a str> {
        self.map(trim).find(|line| !line.is_empty())
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        let text = self.0?;
        let (line, rest) = split_while(text, |byte| byte != b'\n' && byte != b'\r');
        // Python's csv module ends its lines in two returns on Windows.
        self.0 = ["\r\r\n", "\r\n", "\n", "\r"].iter().find_map(|end| rest.strip_prefix(end));
        Some(line)
    }
}

/// Splits before the first byte that fails `keep`, which must treat all non-ASCII bytes alike.
#[inline]
pub(super) fn split_while(text: &str, keep: impl Fn(u8) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| !keep(byte)).unwrap_or(text.len()))
}

/// Spaces, and the invisible marks that editors and web pages leave.
pub(super) fn is_space(c: char) -> bool {
    matches!(c, '\t'..='\r' | '\x1A' | ' ' | '\u{A0}' | '\u{200B}' | '\u{3000}' | '\u{FEFF}')
}

#[inline(never)]
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// Whether `text` has any of the ASCII characters in `marks`.
#[inline(never)]
pub(super) fn has_any(text: &str, marks: &str) -> bool {
    marks.bytes().any(|mark| text.as_bytes().contains(&mark))
}

/// What follows `prefix`, in any letter case.
#[inline(never)]
pub(super) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Which of `names` `word` is, in any letter case.
#[inline(never)]
pub(super) fn which(word: &str, names: &[&str]) -> Option<usize> {
    names.iter().position(|name| word.eq_ignore_ascii_case(name))
}

/// A whole number, which stops growing at the largest `u32`.
#[inline(never)]
pub(super) fn number(digits: &str) -> Option<usize> {
    let add =
        |sum: u32, digit: char| Some(sum.saturating_mul(10).saturating_add(digit.to_digit(10)?));
    digits.chars().try_fold(0, add).filter(|_| !digits.is_empty()).map(|sum| sum as usize)
}

/// The start of `text` in quotes, for a message.
#[inline(never)]
pub(super) fn quoted(text: &str) -> String {
    let shown = text.chars().take(20).map(|c| c.max(' '));
    ['"'].into_iter().chain(shown).chain(['"']).collect()
}
