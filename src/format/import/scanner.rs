//! The tokens of bracketed values, as most programming languages write them.

use crate::format::native::json::{MAX_DEPTH, too_deep};
use crate::format::source::{
    ParseError, Parsed, is_space, split_line, split_while, trim, unexpected, up_to, whole_number,
};
use crate::grid::Cell;
use crate::level::Place;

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

/// Markdown's emphasis and escapes count as spaces.
fn is_filler(c: char) -> bool {
    is_space(c) || matches!(c, '*' | '`' | '\\')
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    /// Reads all of `text` with `read`.
    pub(super) fn whole<T>(text: &'a str, read: fn(&mut Self) -> Parsed<'a, T>) -> Parsed<'a, T> {
        let mut scanner = Self::new(text);
        let value = read(&mut scanner)?;
        if scanner.peek().is_some() { Err(scanner.expected("nothing more")) } else { Ok(value) }
    }

    /// The next character, after any spaces and comments.
    pub(super) fn peek(&mut self) -> Option<char> {
        match self.rest.as_bytes() {
            &[byte @ (b'0' | b'1' | b','), ..] => Some(byte.into()),
            _ => self.peek_past_filler(),
        }
    }

    fn peek_past_filler(&mut self) -> Option<char> {
        loop {
            self.rest = self.rest.trim_start_matches(is_filler);
            match self.comment() {
                Some(comment) => self.rest = &self.rest[comment.len()..],
                None => return self.rest.chars().next().map(plain),
            }
        }
    }

    /// The next character if it is on this line, which may be the start of a comment.
    pub(super) fn peek_on_line(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start_matches(|c| is_filler(c) && c != '\n' && c != '\r');
        self.rest.chars().next().filter(|&c| !is_space(c)).map(plain)
    }

    /// The comment that starts right here.
    pub(super) fn comment(&self) -> Option<&'a str> {
        /// Past this, a `/*` is taken not to be closed, so that no text is searched over and over.
        const LONGEST: usize = 4096;
        match self.rest.as_bytes() {
            [b'/', b'*', inside @ ..] => {
                let length = inside.windows(2).take(LONGEST).position(|pair| pair == b"*/")?;
                Some(&self.rest[..length + 4])
            }
            // This is a wall, in a list that was printed without quotes.
            [b'#', b',' | b']' | b'}' | b')', ..] => None,
            [b'#', ..] | [b'/', b'/', ..] => Some(split_line(self.rest).0),
            _ => None,
        }
    }

    pub(super) fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        if found {
            self.advance();
        }
        found
    }

    /// Takes one character.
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

    /// A name or a number, which may be empty.
    pub(super) fn word(&mut self) -> &'a str {
        self.peek();
        let word;
        (word, self.rest) =
            split_while(self.rest, |b| b.is_ascii_alphanumeric() || b"._-+".contains(&b));
        word
    }

    /// What is inside the quotes that are next, if they close on this line. Escapes stay as written.
    pub(super) fn string(&mut self) -> Option<&'a str> {
        let quote = self.peek().filter(|c| matches!(c, '"' | '\''))?;
        let mut ahead = *self;
        ahead.advance();
        let inside = ahead.rest;
        loop {
            let next = ahead.advance();
            match next.chars().next().filter(|&c| c != '\n' && c != '\r')? {
                '\\' => drop(ahead.advance()),
                c if plain(c) == quote => {
                    *self = ahead;
                    return Some(up_to(inside, next));
                }
                _ => {}
            }
        }
    }

    pub(super) fn expected(mut self, what: &str) -> ParseError<'a> {
        self.peek();
        unexpected(self.rest, what)
    }

    /// Reads a bracketed list, calling `item` at each of its items. They all have commas between
    /// them, or as in numpy none do. A trailing comma is fine.
    pub(super) fn list(
        &mut self,
        item: &mut dyn FnMut(&mut Self) -> Parsed<'a, ()>,
    ) -> Parsed<'a, ()> {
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

    /// `[row, col]`, or a pair of them.
    pub(super) fn place(&mut self) -> Parsed<'a, Place> {
        let start = *self;
        if let Some(cell) = self.cell() {
            return Ok(Place::Cell(cell));
        }
        *self = start;
        let pose = self.pair(Self::cell).map(|[tail, head]| Place::Pose(tail, head));
        pose.ok_or_else(|| start.expected("[row, col], or [tail, head] for the snake"))
    }

    fn cell(&mut self) -> Option<Cell> {
        self.pair(|scanner| whole_number(scanner.word())).map(|[row, col]| Cell::new(row, col))
    }

    fn pair<T>(&mut self, item: fn(&mut Self) -> Option<T>) -> Option<[T; 2]> {
        let closer = self.peek().and_then(closer_of)?;
        self.advance();
        let mut next = || item(self).inspect(|_| _ = self.eat(','));
        Some([next()?, next()?]).filter(|_| self.eat(closer))
    }

    /// Passes over one value, heeding only its brackets and quotes, and returns its text.
    pub(super) fn skip_value(&mut self) -> Parsed<'a, &'a str> {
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
                return Ok(trim(up_to(start, self.rest)));
            }
        }
    }
}
