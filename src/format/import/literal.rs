//! This module parses a grid literal, as source code has it or as a program prints it. A literal is
//! a list of rows, and each row is a list of cells or a string:
//!
//! ```text
//! [[0, 0, 1], [1, 0, 0]]
//! { new int[]{0, 0, 1}, new int[]{1, 0, 0} }
//! ["..#", "#.."]
//! ```
//!
//! Rows may also be *bare*, which means that no brackets surround them all:
//!
//! ```text
//! [0, 0, 1]
//! [1, 0, 0]
//! ```

use super::alphabet::{Alphabet, Symbol, cell_value};
use super::level_builder::{LevelBuilder, is_integer};
use super::picture;
use super::tokenizer::Tokenizer;
use crate::format::parsed_level::ParsedLevel;
use crate::format::source::{
    ParseResult, TextLines, is_among, no_grid, split_while, text_before, trim,
};
use crate::memory::TryPush;

/// Returns true if a grid starts at the next bracket. The first cell need not be valid, so that a
/// grid with a mistake in it is reported and not skipped. A parenthesis needs more evidence than
/// other brackets, because it usually starts the arguments of a call.
pub(super) fn begins(mut tokens: Tokenizer, alphabet: &Alphabet) -> bool {
    let is_call = tokens.peek() == Some('(');
    tokens.advance();
    let mut row = tokens;
    if let Some(text) = string_row(&mut row) {
        // The first item is a string. `["S.G"]` and `["..#", "#.."]` are grids, but `["#", "."]` is
        // only one row.
        let is_only_row =
            !is_call && matches!(row.peek(), Some(']' | '}')) && alphabet.is_all_cells(text);
        let second = (row.eat(',') || !is_call).then(|| string_row(&mut row)).flatten();
        let is_list = second.is_some_and(|second| !is_call || are_rows(text, second, alphabet));
        return is_only_row || is_list && alphabet.width(text) != 1;
    }
    skip_constructor(&mut tokens);
    let has_parenthesis = is_call || tokens.peek() == Some('(');
    let mut after_row = tokens;
    let starts_row = starts_row(tokens, !has_parenthesis, alphabet);
    // In parentheses, a comma and then another row or the end must follow the first row. So
    // `((0, 1), (1, 0))` is a grid, and `push([0, 1])` is not.
    starts_row
        && (!is_call
            || skip_row(&mut after_row) && after_row.eat(',') && {
                skip_constructor(&mut after_row);
                after_row.is_at_bracket() || after_row.peek() == Some(')')
            })
}

/// Returns true if two strings in parentheses are rows of a grid, and not the arguments of a call
/// such as `open("map.txt", "r")`. More than half of their characters must be cells. Emoji may all
/// be unknown for lack of a legend, so for strings that are not ASCII an equal width is enough.
fn are_rows(first: &str, second: &str, alphabet: &Alphabet) -> bool {
    let glyphs = alphabet.glyphs(first).chain(alphabet.glyphs(second));
    let cells = glyphs.filter(|glyph| alphabet.symbol(glyph) != Symbol::Unknown).count();
    let widths = [first, second].map(|row| alphabet.width(row));
    2 * cells > widths[0] + widths[1] || !first.is_ascii() && widths[0] == widths[1]
}

/// Returns true if a list of cells starts here, judging by its first item. That must be a known
/// cell or an integer. If `is_lax`, any string or single character will also do, and so will an
/// empty list.
fn starts_row(mut tokens: Tokenizer, is_lax: bool, alphabet: &Alphabet) -> bool {
    if !tokens.is_at_bracket() {
        return false;
    }
    tokens.advance();
    if tokens.is_at_bracket() || matches!(tokens.peek(), Some(']' | '}' | ')') | None) {
        return is_lax && tokens.peek() == Some(']');
    }
    let is_quoted = tokens.is_at_quote();
    let cell = cell_text(&mut tokens, alphabet);
    let is_short = is_quoted || alphabet.width(cell) == 1;
    let is_number = !is_quoted && is_integer(cell);
    let is_key = matches!(tokens.peek(), Some(':' | '=' | '('));
    // A number followed by a word is prose, as in pandas' footer `[2 rows x 3 columns]`.
    let next = tokens.word();
    let is_phrase = next.len() > 1
        && next.bytes().all(|byte| byte.is_ascii_alphabetic())
        && cell_value(next).is_none();
    !is_key
        && !is_phrase
        && (symbol(cell, alphabet) != Symbol::Unknown || is_lax && is_short || is_number)
}

/// Skips from an opening bracket past the next bracket. Returns true if that is a closing one, so
/// that the list had no list inside it.
fn skip_row(tokens: &mut Tokenizer) -> bool {
    tokens.advance();
    let (_, rest) = split_while(tokens.rest, |byte| !b"[]{}()".contains(&byte));
    tokens.rest = rest;
    matches!(tokens.advance(), "]" | "}" | ")")
}

/// Returns true if the line starts with a bare row, such as `[0, 1]` or `"..#",`, and has nothing
/// after it but another row or a comment.
pub(super) fn begins_bare(mut tokens: Tokenizer, alphabet: &Alphabet) -> bool {
    let is_row = match tokens.string() {
        Some(text) => {
            alphabet.width(text) > 1 && alphabet.is_all_cells(without_newline_escape(text))
        }
        None => starts_row(tokens, false, alphabet) && skip_row(&mut tokens),
    };
    if matches!(tokens.peek_on_line(), Some(',' | '+')) {
        tokens.advance();
    }
    is_row
        && (tokens.peek_on_line().is_none_or(|c| "[({".contains(c)) || tokens.comment().is_some())
}

/// Parses the grid literal that starts at the next bracket.
pub(super) fn read<'a>(
    tokens: &mut Tokenizer<'a>,
    alphabet: &Alphabet,
) -> ParseResult<'a, ParsedLevel<'a>> {
    tokens.peek();
    let (start, mut grid) = (tokens.rest, LiteralReader::new(alphabet));
    tokens.list(&mut |tokens| grid.row(tokens))?;
    grid.finish(start)
}

/// Parses bare rows. They end at a blank line, or at a token that is not the bracket or quote with
/// which the first row began.
pub(super) fn read_bare<'a>(
    tokens: &mut Tokenizer<'a>,
    alphabet: &Alphabet,
) -> ParseResult<'a, ParsedLevel<'a>> {
    let (opener, start, mut grid) = (tokens.peek(), tokens.rest, LiteralReader::new(alphabet));
    loop {
        grid.row(tokens)?;
        if matches!(tokens.peek_on_line(), Some(',' | '+')) {
            tokens.advance();
        }
        let mut next = *tokens;
        match next.peek() {
            Some(']' | '}') => return Err(next.expected("a row")),
            found if found != opener || has_blank_line(tokens.rest, next.rest) => break,
            _ => {}
        }
    }
    let parsed = grid.finish(start)?;
    // A single list is refused, because it could be a whole grid flattened into one row.
    if parsed.grid.rows() > 1 { Ok(parsed) } else { Err(no_grid(start)) }
}

/// Returns true if a blank line lies between two positions. The first piece of that text is the end
/// of a row's line, and the last is the indentation of the next row, so neither counts.
fn has_blank_line(from: &str, to: &str) -> bool {
    TextLines::new(text_before(from, to)).skip(1).filter(|line| trim(line).is_empty()).count() > 1
}

/// A `LiteralReader` collects the rows of a literal, which are either all lists or all strings.
struct LiteralReader<'a, 'b> {
    /// The cells, if the rows are lists.
    builder: LevelBuilder<'a, 'b>,
    /// The rows, if they are strings. They are parsed together at the end, as a picture.
    strings: Vec<&'a str>,
}

impl<'a, 'b> LiteralReader<'a, 'b> {
    fn new(alphabet: &'b Alphabet) -> Self {
        Self { builder: LevelBuilder::new(alphabet), strings: Vec::new() }
    }

    fn row(&mut self, tokens: &mut Tokenizer<'a>) -> ParseResult<'a, ()> {
        if self.builder.rows.cursor().row == 0
            && let Some(text) = string_row(tokens)
        {
            return Ok(self.strings.try_push(text)?);
        } else if !self.strings.is_empty() {
            return Err(tokens.expected("a row in quotes"));
        }
        skip_constructor(tokens);
        let (row, builder) = (tokens.rest, &mut self.builder);
        tokens.list(&mut |tokens| {
            if matches!(tokens.peek(), None | Some(',' | '[' | '{' | '(' | ']' | '}' | ')')) {
                return Err(tokens.expected("a cell of 0 or 1"));
            }
            let cell = cell_text(tokens, builder.alphabet);
            builder.push(symbol(cell, builder.alphabet), cell)
        })?;
        skip_conversion(tokens);
        builder.rows.end_row(row)
    }

    fn finish(self, start: &'a str) -> ParseResult<'a, ParsedLevel<'a>> {
        match self.strings[..] {
            [] if self.builder.rows.cursor().row == 0 => Err(no_grid(start)),
            [] => self.builder.finish(start),
            _ => picture::read_strings(&self.strings, self.builder.alphabet),
        }
    }
}

/// Consumes one cell and returns its text: the content of a string, a word, or any one character.
fn cell_text<'a>(tokens: &mut Tokenizer<'a>, alphabet: &Alphabet) -> &'a str {
    if let Some(text) = tokens.string() {
        return text;
    }
    let word = tokens.word();
    if !word.is_empty() {
        return word;
    }
    let glyph;
    (glyph, tokens.rest) =
        tokens.rest.split_at(alphabet.glyphs(tokens.rest).next().map_or(0, str::len));
    glyph
}

/// Returns the symbol for a cell of a literal. In code, 0 and 1 keep their default meanings, unless
/// the legend names both digits. A type suffix, as in `0u8` or `1L`, is ignored.
fn symbol(cell: &str, alphabet: &Alphabet) -> Symbol {
    const TYPE_SUFFIXES: [&str; 10] =
        ["u", "l", "f", "u8", "i8", "u32", "i32", "i64", "usize", "_u8"];
    let (digits, suffix) = split_while(cell, |byte| matches!(byte, b'0' | b'1' | b'.'));
    let is_typed = !digits.is_empty() && !suffix.is_empty() && is_among(suffix, &TYPE_SUFFIXES);
    let cell = if is_typed { digits } else { cell };
    match cell_value(cell) {
        Some(_) if alphabet.is_in_legend("0") && alphabet.is_in_legend("1") => alphabet.cell(cell),
        Some(true) => Symbol::One,
        Some(false) => Symbol::Zero,
        None => alphabet.cell(cell),
    }
}

/// Consumes a row such as `"..#"`, `list("..#")` or `"..#".toCharArray()`, and returns the string's
/// content. Returns `None` for anything else, including `["#"]`, which is a list of one cell.
fn string_row<'a>(tokens: &mut Tokenizer<'a>) -> Option<&'a str> {
    let mut ahead = *tokens;
    skip_constructor(&mut ahead);
    let is_wrapped = "([{".chars().any(|opener| ahead.eat(opener));
    let text = ahead.string()?;
    if is_wrapped
        && (text.chars().nth(1).is_none() || !")]}".chars().any(|closer| ahead.eat(closer)))
    {
        return None;
    }
    skip_conversion(&mut ahead);
    *tokens = ahead;
    Some(without_newline_escape(text))
}

/// Removes the escape `\n` from the end of a row, as in `"..#\n"`.
fn without_newline_escape(row: &str) -> &str {
    row.strip_suffix("\\n").unwrap_or(row)
}

/// Skips the type or function that constructs a list, such as `new int[]`, `vec!` or
/// `Arrays.asList`, or the prefix of a string such as `b"..#"`. It stops at the opening bracket or
/// quote. If no constructor is next, it skips only spaces and comments.
pub(super) fn skip_constructor(tokens: &mut Tokenizer) {
    /// The most tokens that are searched, which is more than a usual constructor has.
    const MAX_TOKENS: usize = 12;
    /// A function constructs a list if its name ends with one of these, as `Arrays.asList`,
    /// `intArrayOf` and Go's `[]byte` do.
    const CONSTRUCTOR_ENDINGS: [&str; 6] = ["list", "of", "array", "from", "byte", "rune"];
    tokens.peek();
    let (mut ahead, mut last) = (*tokens, "");
    for _ in 0..MAX_TOKENS {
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
            Some('(') => CONSTRUCTOR_ENDINGS.into_iter().any(ends_with),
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
            *tokens = ahead;
        }
        return;
    }
}

/// Skips any method calls that only convert a row to another type, such as `.to_vec()` or
/// `.split("")`.
fn skip_conversion(tokens: &mut Tokenizer) {
    const CONVERSIONS: [&str; 8] = [
        ".toCharArray",
        ".to_string",
        ".to_owned",
        ".to_vec",
        ".into",
        ".chars",
        ".collect",
        ".split",
    ];
    let mut ahead = *tokens;
    while ahead.rest.starts_with('.')
        && is_among(ahead.word(), &CONVERSIONS)
        && ahead.skip_value().is_ok()
    {
        *tokens = ahead;
    }
}
