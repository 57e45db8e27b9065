//! This module splits source code into tokens: brackets, strings, words and punctuation.
//!
//! It is not the lexer of any one language. It accepts what most languages have in common, and also
//! what pasted text picks up, such as Markdown's emphasis and full-width punctuation. So `[0, 1]`,
//! `{0, /* wall */ 1,}`, `(0 1)` and `［0，1］` are all read as a list of two items.

use crate::format::native::json::{MAX_DEPTH, too_deep};
use crate::format::source::{
    ParseError, ParseResult, is_space, parse_whole_number, split_line, split_while, text_before,
    trim, unexpected,
};
use crate::grid::Cell;
use crate::level::Place;

/// A `Tokenizer` is a position in a text, from which tokens are read on demand. To look ahead, copy
/// it, read from the copy, and assign the copy back if the tokens were the expected ones.
#[derive(Clone, Copy)]
pub(super) struct Tokenizer<'a> {
    /// The text that has not been consumed yet.
    pub(super) rest: &'a str,
}

/// Converts a full-width character or typographic punctuation to its ASCII equivalent.
fn to_ascii(c: char) -> char {
    /// The distance from an ASCII character's code point up to that of its full-width form.
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    match c {
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ => c,
    }
}

fn closer_of(opener: char) -> Option<char> {
    match opener {
        '[' => Some(']'),
        '{' => Some('}'),
        '(' => Some(')'),
        _ => None,
    }
}

/// Returns true for what is skipped between tokens: spaces, and Markdown's emphasis and escapes.
fn is_filler(c: char) -> bool {
    is_space(c) || matches!(c, '*' | '`' | '\\')
}

impl<'a> Tokenizer<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    /// Parses `text` with `read`, and fails if any token is left over.
    pub(super) fn parse_all<T>(
        text: &'a str,
        read: fn(&mut Self) -> ParseResult<'a, T>,
    ) -> ParseResult<'a, T> {
        let mut tokens = Self::new(text);
        let value = read(&mut tokens)?;
        if tokens.peek().is_some() { Err(tokens.expected("nothing more")) } else { Ok(value) }
    }

    /// Skips spaces and comments, and returns the next character without consuming it. Returns
    /// `None` at the end of the text.
    pub(super) fn peek(&mut self) -> Option<char> {
        match self.rest.as_bytes() {
            // This is a fast path for the characters that make up most of a grid.
            &[byte @ (b'0' | b'1' | b','), ..] => Some(byte.into()),
            _ => self.peek_past_filler(),
        }
    }

    fn peek_past_filler(&mut self) -> Option<char> {
        loop {
            self.rest = self.rest.trim_start_matches(is_filler);
            match self.comment() {
                Some(comment) => self.rest = &self.rest[comment.len()..],
                None => return self.rest.chars().next().map(to_ascii),
            }
        }
    }

    /// Skips spaces on this line, and returns the next character, or `None` at the end of the line.
    /// Unlike [`Self::peek`], it does not skip comments.
    pub(super) fn peek_on_line(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start_matches(|c| is_filler(c) && c != '\n' && c != '\r');
        self.rest.chars().next().filter(|&c| !is_space(c)).map(to_ascii)
    }

    /// Returns the `/* */`, `//` or `#` comment that starts exactly here, without consuming it.
    pub(super) fn comment(&self) -> Option<&'a str> {
        /// The most bytes that are searched for the `*/` of a comment. A `/*` that is not closed by
        /// then is not a comment. Without a limit, a text with many `/*` would be searched to its
        /// end for each one.
        const MAX_COMMENT_LENGTH: usize = 4096;
        match self.rest.as_bytes() {
            [b'/', b'*', inside @ ..] => {
                let length =
                    inside.windows(2).take(MAX_COMMENT_LENGTH).position(|pair| pair == b"*/")?;
                Some(&self.rest[..length + 4])
            }
            // This `#` is a wall, in a list that was printed without quotes: `[., ., #]`.
            [b'#', b',' | b']' | b'}' | b')', ..] => None,
            [b'#', ..] | [b'/', b'/', ..] => Some(split_line(self.rest).0),
            _ => None,
        }
    }

    /// Consumes the next character if it is `wanted`, and returns true if it was.
    pub(super) fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        if found {
            self.advance();
        }
        found
    }

    /// Consumes and returns one character, without skipping spaces first.
    pub(super) fn advance(&mut self) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(self.rest.chars().next().map_or(0, char::len_utf8));
        taken
    }

    pub(super) fn is_at_bracket(&mut self) -> bool {
        self.peek().and_then(closer_of).is_some()
    }

    pub(super) fn is_at_quote(&mut self) -> bool {
        matches!(self.peek(), Some('"' | '\''))
    }

    /// Consumes a name or a number, such as `np.array` or `-1.0`. Returns an empty slice if neither
    /// is next.
    pub(super) fn word(&mut self) -> &'a str {
        self.peek();
        let word;
        (word, self.rest) =
            split_while(self.rest, |b| b.is_ascii_alphanumeric() || b"._-+".contains(&b));
        word
    }

    /// Consumes a quoted string and returns its content, with any escapes left as written. Returns
    /// `None` if no string is next, or if it does not close on this line.
    pub(super) fn string(&mut self) -> Option<&'a str> {
        let quote = self.peek().filter(|c| matches!(c, '"' | '\''))?;
        let mut ahead = *self;
        ahead.advance();
        let inside = ahead.rest;
        loop {
            let next = ahead.advance();
            match next.chars().next().filter(|&c| c != '\n' && c != '\r')? {
                '\\' => drop(ahead.advance()),
                c if to_ascii(c) == quote => {
                    *self = ahead;
                    return Some(text_before(inside, next));
                }
                _ => {}
            }
        }
    }

    /// Returns an error that says that `what` was expected at the next token.
    pub(super) fn expected(mut self, what: &str) -> ParseError<'a> {
        self.peek();
        unexpected(self.rest, what)
    }

    /// Reads a list in any kind of brackets, and calls `item` to consume each item. Either all
    /// items have commas between them, or none do, as numpy prints them. A trailing comma is
    /// allowed.
    pub(super) fn list(
        &mut self,
        item: &mut dyn FnMut(&mut Self) -> ParseResult<'a, ()>,
    ) -> ParseResult<'a, ()> {
        let closer = self.peek().and_then(closer_of).ok_or_else(|| self.expected("["))?;
        self.advance();
        let mut has_commas = None;
        while !self.eat(closer) {
            item(self)?;
            let (before, has_comma) = (*self, self.eat(','));
            let is_closed = self.peek() == Some(closer);
            let is_broken = matches!(self.peek(), None | Some(']' | '}' | ')' | ';')) && !has_comma;
            if !is_closed && (is_broken || *has_commas.get_or_insert(has_comma) != has_comma) {
                return Err(before.expected(&format!("a comma between all items, or {closer}")));
            }
        }
        Ok(())
    }

    /// Reads a position: `[row, col]`, or a snake's `[[row, col], [row, col]]`.
    pub(super) fn place(&mut self) -> ParseResult<'a, Place> {
        let start = *self;
        if let Some(cell) = self.cell() {
            return Ok(Place::Cell(cell));
        }
        *self = start;
        let pose = self.pair(Self::cell).map(|[tail, head]| Place::Pose(tail, head));
        pose.ok_or_else(|| start.expected("[row, col], or [tail, head] for the snake"))
    }

    fn cell(&mut self) -> Option<Cell> {
        self.pair(|tokens| parse_whole_number(tokens.word())).map(|[row, col]| Cell::new(row, col))
    }

    fn pair<T>(&mut self, item: fn(&mut Self) -> Option<T>) -> Option<[T; 2]> {
        let closer = self.peek().and_then(closer_of)?;
        self.advance();
        let mut next = || item(self).inspect(|_| _ = self.eat(','));
        Some([next()?, next()?]).filter(|_| self.eat(closer))
    }

    /// Consumes one value (a word, a string or anything in brackets) and returns its text. It only
    /// counts brackets and matches quotes, and does not validate the content.
    pub(super) fn skip_value(&mut self) -> ParseResult<'a, &'a str> {
        self.peek();
        let (start, mut depth) = (self.rest, 0_usize);
        loop {
            match self.peek() {
                Some('"' | '\'') => {
                    self.string().ok_or_else(|| self.expected("a closed string"))?;
                }
                Some('[' | '{' | '(') if depth == MAX_DEPTH => return Err(too_deep(start)),
                Some('[' | '{' | '(') => (depth, _) = (depth + 1, self.advance()),
                Some(']' | '}' | ')') if depth > 0 => (depth, _) = (depth - 1, self.advance()),
                Some(_) if depth > 0 => drop(self.advance()),
                None if depth > 0 => return Err(self.expected("a closing bracket")),
                _ if self.word().is_empty() => return Err(self.expected("a value")),
                _ => {}
            }
            if depth == 0 {
                return Ok(trim(text_before(start, self.rest)));
            }
        }
    }
}
