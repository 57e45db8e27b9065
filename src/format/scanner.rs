//! Bracketed values, as JSON and the languages of LeetCode write them.

use super::draft::Place;
use super::source::{Flaw, Read, flaw, is_space, number, quoted, split_while, trim, up_to};
use super::table::{Rows, cell_value};
use crate::{Cell, Grid};

/// No level nests nearly this deep, and JavaScript's own JSON gives out not far beyond.
const MAX_DEPTH: usize = 1000;

#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    pub(super) rest: &'a str,
}

/// Full-width and typographic punctuation as its ASCII twin.
fn plain(c: char) -> char {
    match c {
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
        '【' => '[',
        '】' => ']',
        '、' => ',',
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

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    /// Reads all of `text` with `read`.
    pub(super) fn whole<T>(text: &'a str, read: fn(&mut Self) -> Read<'a, T>) -> Read<'a, T> {
        let mut scanner = Self::new(text);
        let value = read(&mut scanner)?;
        if scanner.peek().is_some() { Err(scanner.expected("nothing more")) } else { Ok(value) }
    }

    /// The next character, after any spaces and Markdown.
    #[inline(never)]
    pub(super) fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start_matches(|c| is_space(c) || matches!(c, '*' | '`' | '\\'));
        self.rest.chars().next().map(plain)
    }

    #[inline(never)]
    pub(super) fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        if found {
            self.advance();
        }
        found
    }

    fn advance(&mut self) {
        let mut chars = self.rest.chars();
        chars.next();
        self.rest = chars.as_str();
    }

    pub(super) fn is_at_bracket(&mut self) -> bool {
        self.peek().and_then(closer_of).is_some()
    }

    /// A name or a number, which may be empty.
    #[inline(never)]
    pub(super) fn word(&mut self) -> &'a str {
        self.peek();
        let word;
        (word, self.rest) =
            split_while(self.rest, |b| b.is_ascii_alphanumeric() || b"._-+".contains(&b));
        word
    }

    #[cold]
    pub(super) fn expected(mut self, what: &str) -> Flaw<'a> {
        let found =
            if self.peek().is_some() { quoted(self.rest) } else { "the end of the text".into() };
        flaw(self.rest, &format!("expected {what}, but found {found}"))
    }

    /// Reads a bracketed list, calling `item` at each of its items. A trailing comma is fine.
    #[inline(never)]
    pub(super) fn list(&mut self, item: &mut dyn FnMut(&mut Self) -> Read<'a, ()>) -> Read<'a, ()> {
        let closer = self.peek().and_then(closer_of).ok_or_else(|| self.expected("["))?;
        self.advance();
        while !self.eat(closer) {
            item(self)?;
            if !self.eat(',') && self.peek() != Some(closer) {
                return Err(self.expected(&format!("a comma or {closer}")));
            }
        }
        Ok(())
    }

    pub(super) fn grid(&mut self) -> Read<'a, Grid> {
        self.peek();
        let (start, mut rows) = (self.rest, Rows::default());
        self.list(&mut |scanner| {
            scanner.peek();
            let row = scanner.rest;
            scanner.list(&mut |scanner| {
                let before = *scanner;
                let wall = cell_value(scanner.word())
                    .ok_or_else(|| before.expected("a cell of 0 or 1"))?;
                Ok(rows.push(wall.into())?)
            })?;
            rows.end_row(row)
        })?;
        rows.into_grid(start, 1 << 1)
    }

    /// `[row, col]`, or a pair of them.
    pub(super) fn place(&mut self) -> Read<'a, Place> {
        let (start, mut numbers, mut pairs) = (*self, Vec::new(), Vec::new());
        let mut coordinate = |scanner: &mut Self| {
            let before = *scanner;
            let found = number(scanner.word()).filter(|_| numbers.len() < 4);
            numbers
                .push(found.ok_or_else(|| before.expected("a row or a column, counted from 0"))?);
            Ok(numbers.len())
        };
        self.list(&mut |scanner| {
            if !scanner.is_at_bracket() {
                return coordinate(scanner).map(drop);
            }
            let mut count = 0;
            scanner.list(&mut |scanner| coordinate(scanner).map(|so_far| count = so_far))?;
            pairs.push(count);
            Ok(())
        })?;
        match (&numbers[..], &pairs[..]) {
            (&[row, col], []) => Ok(Place::Cell(Cell::new(row, col))),
            (&[a, b, c, d], [2, 4]) => Ok(Place::Pose(Cell::new(a, b), Cell::new(c, d))),
            _ => Err(start.expected("[row, col], or [tail, head] for the snake")),
        }
    }

    /// Passes over one JSON value, heeding only its brackets and quotes, and returns its text.
    pub(super) fn skip_value(&mut self) -> Read<'a, &'a str> {
        if !matches!(self.peek(), Some('[' | '{' | '"' | '\'')) {
            let word = self.word();
            return if word.is_empty() { Err(self.expected("a value")) } else { Ok(word) };
        }
        let start = self.rest;
        let (mut depth, mut quote, mut chars) = (0, None, start.chars());
        while let Some(c) = chars.next() {
            match (quote, c) {
                (Some(_), '\\') => drop(chars.next()),
                (Some(open), _) => quote = quote.filter(|_| c != open),
                (None, '"' | '\'') => quote = Some(c),
                (None, _) if matches!(plain(c), '[' | '{') => depth += 1,
                (None, _) if matches!(plain(c), ']' | '}') => depth -= 1,
                _ => {}
            }
            if depth > MAX_DEPTH {
                return Err(flaw(
                    start,
                    "the brackets from here on are nested more than 1000 deep",
                ));
            } else if depth == 0 && quote.is_none() {
                self.rest = chars.as_str();
                return Ok(trim(up_to(start, self.rest)));
            }
        }
        Err(flaw(start, "this bracket or quote is never closed; is the text cut off?"))
    }
}
