//! A grid as source code has it, or as a program prints it: a list of rows, each of them a list of
//! cells or a string.

use super::alphabet::{Alphabet, Symbol, cell_value};
use super::canvas::{Canvas, is_integer};
use super::picture;
use super::scanner::Scanner;
use crate::format::draft::Draft;
use crate::format::source::{Lines, Parsed, is_among, no_grid, split_while, trim, up_to};
use crate::memory::TryPush;

/// Whether a grid starts at the next bracket. Its first cell need not be a good one.
pub(super) fn begins(mut scanner: Scanner, alphabet: &Alphabet) -> bool {
    let is_call = scanner.peek() == Some('(');
    scanner.advance();
    let mut row = scanner;
    if let Some(text) = string_row(&mut row) {
        let is_drawn = alphabet.glyphs(text).any(|glyph| alphabet.symbol(glyph) != Symbol::Unknown);
        let is_last = !is_call && matches!(row.peek(), Some(']' | '}')) && alphabet.spells(text);
        let is_list = is_last || (row.eat(',') || !is_call) && string_row(&mut row).is_some();
        let is_cells = alphabet.width(text) == 1 && !is_last;
        return is_list && !is_cells && (is_drawn || !text.is_ascii() || !is_call);
    }
    skip_constructor(&mut scanner);
    let has_parenthesis = is_call || scanner.peek() == Some('(');
    let mut after_row = scanner;
    let starts_row = starts_row(scanner, !has_parenthesis, alphabet);
    // `push([0, 1])` has no grid in it.
    starts_row
        && (!is_call
            || skip_row(&mut after_row) && after_row.eat(',') && {
                skip_constructor(&mut after_row);
                after_row.is_at_bracket() || after_row.peek() == Some(')')
            })
}

/// Whether a list of cells starts here. If `is_lax`, so may anything short that stands for one.
fn starts_row(mut scanner: Scanner, is_lax: bool, alphabet: &Alphabet) -> bool {
    if !scanner.is_at_bracket() {
        return false;
    }
    scanner.advance();
    if scanner.is_at_bracket() || matches!(scanner.peek(), Some(']' | '}' | ')') | None) {
        return is_lax && scanner.peek() == Some(']');
    }
    let is_quoted = scanner.is_at_quote();
    let cell = cell_text(&mut scanner, alphabet);
    let is_short = is_quoted || alphabet.width(cell) == 1;
    let is_number = !is_quoted && is_integer(cell);
    let is_key = matches!(scanner.peek(), Some(':' | '=' | '('));
    // As in `[2 rows x 3 columns]`.
    let next = scanner.word();
    let is_phrase = next.len() > 1
        && next.bytes().all(|byte| byte.is_ascii_alphabetic())
        && cell_value(next).is_none();
    !is_key
        && !is_phrase
        && (symbol(cell, alphabet) != Symbol::Unknown || is_lax && is_short || is_number)
}

/// Passes over a list with no list in it.
fn skip_row(scanner: &mut Scanner) -> bool {
    scanner.advance();
    let (_, rest) = split_while(scanner.rest, |byte| !b"[]{}()".contains(&byte));
    scanner.rest = rest;
    matches!(scanner.advance(), "]" | "}" | ")")
}

/// Whether a line has rows with no brackets round them all, such as `[0, 1]` or `"..#",`.
pub(super) fn begins_bare(mut scanner: Scanner, alphabet: &Alphabet) -> bool {
    let is_row = match scanner.string() {
        Some(text) => alphabet.width(text) > 1 && alphabet.spells(unterminated(text)),
        None => starts_row(scanner, false, alphabet) && skip_row(&mut scanner),
    };
    if matches!(scanner.peek_on_line(), Some(',' | '+')) {
        scanner.advance();
    }
    is_row
        && (scanner.peek_on_line().is_none_or(|c| "[({".contains(c)) || scanner.comment().is_some())
}

pub(super) fn read<'a>(scanner: &mut Scanner<'a>, alphabet: &Alphabet) -> Parsed<'a, Draft<'a>> {
    scanner.peek();
    let (start, mut grid) = (scanner.rest, Reader::new(alphabet));
    scanner.list(&mut |scanner| grid.row(scanner))?;
    grid.finish(start)
}

/// Reads rows for as long as they start alike, and have no blank line between them.
pub(super) fn read_bare<'a>(
    scanner: &mut Scanner<'a>,
    alphabet: &Alphabet,
) -> Parsed<'a, Draft<'a>> {
    let (opener, start, mut grid) = (scanner.peek(), scanner.rest, Reader::new(alphabet));
    loop {
        grid.row(scanner)?;
        if matches!(scanner.peek_on_line(), Some(',' | '+')) {
            scanner.advance();
        }
        let mut next = *scanner;
        match next.peek() {
            Some(']' | '}') => return Err(next.expected("a row")),
            found if found != opener || has_blank_line(scanner.rest, next.rest) => break,
            _ => {}
        }
    }
    let draft = grid.finish(start)?;
    // One list alone may be a whole grid, laid out flat.
    if draft.grid.rows() > 1 { Ok(draft) } else { Err(no_grid(start)) }
}

fn has_blank_line(from: &str, to: &str) -> bool {
    Lines::new(up_to(from, to)).skip(1).filter(|line| trim(line).is_empty()).count() > 1
}

struct Reader<'a, 'b> {
    canvas: Canvas<'a, 'b>,
    /// The rows, if they are strings.
    strings: Vec<&'a str>,
}

impl<'a, 'b> Reader<'a, 'b> {
    fn new(alphabet: &'b Alphabet) -> Self {
        Self { canvas: Canvas::new(alphabet), strings: Vec::new() }
    }

    fn row(&mut self, scanner: &mut Scanner<'a>) -> Parsed<'a, ()> {
        if self.canvas.rows.cursor().row == 0
            && let Some(text) = string_row(scanner)
        {
            return Ok(self.strings.try_push(text)?);
        } else if !self.strings.is_empty() {
            return Err(scanner.expected("a row in quotes"));
        }
        skip_constructor(scanner);
        let (row, canvas) = (scanner.rest, &mut self.canvas);
        scanner.list(&mut |scanner| {
            if matches!(scanner.peek(), None | Some(',' | '[' | '{' | '(' | ']' | '}' | ')')) {
                return Err(scanner.expected("a cell of 0 or 1"));
            }
            let cell = cell_text(scanner, canvas.alphabet);
            canvas.push(symbol(cell, canvas.alphabet), cell)
        })?;
        skip_conversion(scanner);
        canvas.rows.end_row(row)
    }

    fn finish(self, start: &'a str) -> Parsed<'a, Draft<'a>> {
        match self.strings[..] {
            [] if self.canvas.rows.cursor().row == 0 => Err(no_grid(start)),
            [] => self.canvas.finish(start),
            _ => picture::read_strings(&self.strings, self.canvas.alphabet),
        }
    }
}

/// A string, a word or one other character.
fn cell_text<'a>(scanner: &mut Scanner<'a>, alphabet: &Alphabet) -> &'a str {
    if let Some(text) = scanner.string() {
        return text;
    }
    let word = scanner.word();
    if !word.is_empty() {
        return word;
    }
    let glyph;
    (glyph, scanner.rest) =
        scanner.rest.split_at(alphabet.glyphs(scanner.rest).next().map_or(0, str::len));
    glyph
}

/// In code, 0 is floor and 1 is wall, unless the legend gives both a meaning.
fn symbol(cell: &str, alphabet: &Alphabet) -> Symbol {
    const TYPES: [&str; 10] = ["u", "l", "f", "u8", "i8", "u32", "i32", "i64", "usize", "_u8"];
    let (digits, suffix) = split_while(cell, |byte| matches!(byte, b'0' | b'1' | b'.'));
    let is_typed = !digits.is_empty() && !suffix.is_empty() && is_among(suffix, &TYPES);
    let cell = if is_typed { digits } else { cell };
    match cell_value(cell) {
        Some(_) if alphabet.names("0") && alphabet.names("1") => alphabet.cell(cell),
        Some(true) => Symbol::One,
        Some(false) => Symbol::Zero,
        None => alphabet.cell(cell),
    }
}

/// Takes a row such as `"..#"`, `list("..#")` or `"..#".toCharArray()`.
fn string_row<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    let mut ahead = *scanner;
    skip_constructor(&mut ahead);
    let is_wrapped = "([{".chars().any(|opener| ahead.eat(opener));
    let text = ahead.string()?;
    if is_wrapped
        && (text.chars().nth(1).is_none() || !")]}".chars().any(|closer| ahead.eat(closer)))
    {
        return None;
    }
    skip_conversion(&mut ahead);
    *scanner = ahead;
    Some(unterminated(text))
}

fn unterminated(row: &str) -> &str {
    row.strip_suffix("\\n").unwrap_or(row)
}

/// Passes over the type or function that makes a list: `new int[]`, `vec!`, `Arrays.asList`.
pub(super) fn skip_constructor(scanner: &mut Scanner) {
    /// More tokens than any of them has.
    const LONGEST: usize = 12;
    scanner.peek();
    let (mut ahead, mut last) = (*scanner, "");
    for _ in 0..LONGEST {
        let ends_with = |end: &str| {
            let tail = last.get(last.len().saturating_sub(end.len())..);
            is_among(tail.unwrap_or(last), &[end])
        };
        let is_constructor = match ahead.peek_on_line() {
            Some('[') if ahead.rest.starts_with("[]") && !ahead.rest.starts_with("[],") => {
                ahead.rest = &ahead.rest[2..];
                continue;
            }
            Some('[') => matches!(last, "!" | "&"),
            Some('{') => !matches!(last, "return" | "else"),
            Some('(') => ["list", "of", "array", "from", "byte", "rune"].into_iter().any(ends_with),
            Some('"') => matches!(last, "b" | "r"),
            Some('!' | '&' | '<' | '>' | ':') => {
                last = ahead.advance();
                continue;
            }
            Some(c) if c.is_ascii_alphabetic() => {
                last = ahead.word();
                continue;
            }
            _ => false,
        };
        if is_constructor {
            *scanner = ahead;
        }
        return;
    }
}

/// Passes over a method that only changes the type: `.to_vec()`, `.split("")`.
fn skip_conversion(scanner: &mut Scanner) {
    const METHODS: [&str; 8] = [
        ".toCharArray",
        ".to_string",
        ".to_owned",
        ".to_vec",
        ".into",
        ".chars",
        ".collect",
        ".split",
    ];
    let mut ahead = *scanner;
    while ahead.rest.starts_with('.')
        && is_among(ahead.word(), &METHODS)
        && ahead.skip_value().is_ok()
    {
        *scanner = ahead;
    }
}
