//! This module has the importer's main loop. It goes through a text line by line, detects which
//! format each line belongs to, and calls the parser for that format.
//!
//! Formats that can be recognised from their first line, such as share codes and source code, are
//! parsed at once, and the loop resumes after them. Rows and prose can only be told apart in
//! context, so those lines go to a [`BlockReader`], which parses them when their paragraph ends.

use super::alphabet::Alphabet;
use super::blocks::BlockReader;
use super::collector::LevelCollector;
use super::mutation::GridNames;
use super::prose;
use super::rule::Rule;
use super::statement::{self, CodeItem, StatementReader};
use super::tokenizer::Tokenizer;
use super::{literal, moving_ai, object};
use crate::format::native::{self, code};
use crate::format::parsed_level::{Endpoint, ParsedDocument, set_once};
use crate::format::source::{
    ParseResult, TextLines, end_of, has_any, is_space, no_grid, split_while, text_before,
    text_from, trim,
};

/// The fewest backticks or tildes that make a Markdown code fence.
const FENCE_LENGTH: usize = 3;

/// Finds and parses every level in `text`, and returns `document` with the levels added.
pub(super) fn find<'a>(
    text: &'a str,
    alphabet: &Alphabet,
    document: ParsedDocument<'a>,
) -> ParseResult<'a, ParsedDocument<'a>> {
    let (levels, blocks) = (LevelCollector::new(document), BlockReader::new(alphabet));
    let (names, code_fence, is_in_answer) = Default::default();
    let mut finder = Finder { text, alphabet, levels, blocks, names, code_fence, is_in_answer };
    let mut lines = TextLines::new(text);
    while let Some(line) = lines.next() {
        if let Some(last) = finder.read_line(line)? {
            // Resume on the line after the last one that was consumed.
            lines = TextLines::new(text_from(text, end_of(last)));
            lines.next();
        }
    }
    finder.finish()
}

/// A `Finder` holds the state that the main loop carries from one line to the next.
struct Finder<'a, 'b> {
    text: &'a str,
    alphabet: &'b Alphabet<'b>,
    levels: LevelCollector<'a>,
    blocks: BlockReader<'a, 'b>,
    names: GridNames<'a>,
    /// The backticks or tildes that opened the current Markdown code fence, or `None` outside one.
    code_fence: Option<&'a str>,
    /// True between the `Output` of an example and the next example, where all lines are skipped.
    is_in_answer: bool,
}

impl<'a> Finder<'a, '_> {
    /// Handles one untrimmed line. If a parser may have consumed further lines, this returns a
    /// slice that ends on the last of them. `None` means to go on with the next line.
    fn read_line(&mut self, whole: &'a str) -> ParseResult<'a, Option<&'a str>> {
        let line = trim(whole);
        let closes_fence = self.code_fence.is_some_and(|mark| line.starts_with(mark));
        self.is_in_answer &= !closes_fence && !statement::begins_example(line);
        if self.is_in_answer {
            return Ok(None);
        } else if line.is_empty() && !has_any(whole, "\t") {
            self.end_paragraph()?;
            self.levels.add_gap()?;
        } else if line.is_empty() {
            // A line with only tabs may be a sheet's row of empty cells.
            self.blocks.push(whole)?;
        } else if is_string_delimiter(line) || self.levels.is_code && matches!(line, ";" | ",") {
            self.end_paragraph()?;
        } else if prose::is_row(whole, self.alphabet) {
            self.blocks.push_row(whole)?;
        } else if self.is_code_fence(line) {
            self.code_fence = self.code_fence.xor(line.get(..FENCE_LENGTH));
            // What follows a block of code is prose about it, or other code, so its variables are
            // forgotten.
            self.names = GridNames::default();
            self.end_paragraph()?;
        } else {
            return self.read_other_line(whole);
        }
        Ok(None)
    }

    /// Handles a line that is not blank, a plain row or a code fence, by trying each format in
    /// turn. The result is as for [`Self::read_line`].
    fn read_other_line(&mut self, whole: &'a str) -> ParseResult<'a, Option<&'a str>> {
        let (line, rule) = (trim(whole), Rule::parse(trim(whole)));
        let rest = text_from(self.text, line);
        if let Some(link) = code::find(line) {
            self.end_paragraph()?;
            return self.levels.add_with(|document| code::read(link, document)).map(|()| None);
        } else if line.starts_with("<?xml") || line.starts_with("<map") {
            return Err(object::tiled_map(line));
        } else if let Some(rule) = rule.filter(|rule| rule.is("slidemaze")) {
            let version = native::version(rule.value)?;
            self.end_paragraph()?;
            return (version > 1)
                .then(|| self.read_native_text(text_from(rest, end_of(line)), version))
                .transpose();
        } else if moving_ai::begins(line) {
            self.end_paragraph()?;
            let (parsed, last) = moving_ai::read(rest, self.alphabet)?;
            return self.levels.add(line, parsed).map(|()| Some(last));
        } else if !rule.is_some_and(|rule| rule.has_opaque_value())
            && let Some(last) = self.read_source_code(line)?
        {
            return Ok(Some(last));
        }
        match rule {
            Some(rule) => self.end_paragraph().and_then(|()| self.levels.add_rule(rule))?,
            None => self.blocks.push(whole)?,
        }
        Ok(None)
    }

    /// Returns true if `line` starts with a letter, does not look like code, and has a row below
    /// it. Any brackets in it are then part of a title, as in `Cave {by: Kim}`.
    fn is_title_above_rows(&self, line: &'a str) -> bool {
        let next =
            TextLines::new(text_from(self.text, end_of(line))).next_non_blank().unwrap_or_default();
        let is_code = ["=", "[[", "grid"].iter().any(|sign| line.contains(sign));
        let is_title = line.starts_with(prose::is_letter) && !is_code;
        is_title && next.len() > 1 && prose::is_row(next, self.alphabet)
    }

    /// Returns true if `line` opens or closes a Markdown code fence. What follows the backticks or
    /// tildes must look like the name of a language, and not like a row.
    fn is_code_fence(&self, line: &str) -> bool {
        let (ticks, language) = split_while(line, |byte| byte == b'`' || byte == b'~');
        let name = trim(language).split(is_space).next().unwrap_or_default();
        let is_name =
            name.is_empty() || !prose::is_row(name, self.alphabet) && !has_any(name, ".`~");
        // `~~~` could also be a row of water or land, so it opens a fence only if another `~~~`
        // follows.
        let is_closed =
            || self.code_fence.is_some() || text_from(self.text, language).contains(ticks);
        is_name && (ticks.starts_with("```") || ticks == "~~~" && is_closed())
    }

    /// Reads our own text format, from version 2 on, and returns the text that it consumed. That
    /// runs to the end of the input, or of the current code fence.
    fn read_native_text(&mut self, rest: &'a str, version: usize) -> ParseResult<'a, &'a str> {
        let mut lines = TextLines::new(rest).peekable();
        let mut body = rest;
        while let (Some(mark), Some(line)) = (self.code_fence, lines.next()) {
            // Of two `~~~` lines in a row, the first is a row of land and the second is the fence.
            let is_row = mark == "~~~" && lines.peek().is_some_and(|next| trim(next) == mark);
            if trim(line).starts_with(mark) && !is_row {
                body = text_before(rest, line).trim_end_matches(is_space);
                break;
            }
        }
        self.levels.add_with(|document| native::text::read(body, version, document))?;
        Ok(body)
    }

    /// Reads the grids, objects and rules that start on `line`, as source code. Returns the
    /// position at which they end, or `None` if there are none.
    fn read_source_code(&mut self, line: &'a str) -> ParseResult<'a, Option<&'a str>> {
        let mut tokens = Tokenizer::new(text_from(self.text, line));
        if tokens.comment().is_none() && literal::begins_bare(tokens, self.alphabet) {
            return self.read_bare_rows(&mut tokens).map(|()| Some(&tokens.rest[..0]));
        }
        let mut statement = StatementReader::new(
            tokens.rest,
            self.levels.is_code,
            std::mem::take(&mut self.names),
            self.alphabet,
        );
        // A line such as `.... start = (0,0)`, or a title with brackets, only looks like code.
        let mut next = match statement.next() {
            Ok(Some(CodeItem::Rule(_))) if self.starts_with_cells(line) => None,
            Ok(Some(CodeItem::Object)) | Err(_) if self.is_title_above_rows(line) => None,
            first => first?,
        };
        let has_items = next.is_some();
        while let Some(item) = next {
            self.end_paragraph()?;
            match item {
                CodeItem::Grid(parsed, kind) => {
                    self.levels.add(line, *parsed)?;
                    (self.levels.is_code, self.levels.implied_kind) = (true, kind);
                    self.blocks.has_code = true;
                }
                CodeItem::Object => {
                    self.levels
                        .add_with(|document| object::read(&mut statement.tokens, document))?;
                    // An object with something before it, such as `const level =`, is in a program.
                    self.blocks.has_code |= !line.starts_with(['{', '[']);
                }
                CodeItem::Rule(rule) => self.levels.add_rule(rule)?,
                CodeItem::Ends { at, places, finish } => {
                    let Some(parsed) = self.levels.last() else { break };
                    parsed.finish = parsed.finish.or(finish);
                    // A single position is the goal if the level has a start but no goal yet.
                    let is_goal = parsed.start.is_some() && parsed.goal.or(places[1]).is_none();
                    let ends =
                        [Endpoint::Start, Endpoint::Goal].into_iter().skip(usize::from(is_goal));
                    for (end, place) in ends.zip(places.into_iter().flatten()) {
                        set_once(parsed.end_mut(end), at, place)?;
                    }
                }
                CodeItem::Answer => self.is_in_answer = true,
            }
            next = if self.is_in_answer { None } else { statement.next()? };
        }
        self.names = statement.names;
        Ok(has_items.then_some(&statement.tokens.rest[..0]))
    }

    /// Returns true if the first word of `line` could be a row, as in `.... start = (0,0)`.
    fn starts_with_cells(&self, line: &str) -> bool {
        let first = line.split(|c| is_space(c) || c == ',').next().unwrap_or_default();
        self.alphabet.is_all_cells(first)
            && self.alphabet.glyphs(first).any(|glyph| self.alphabet.symbol(glyph).is_terrain())
    }

    /// Reads a grid whose rows have no brackets around them all, such as one `[0, 1]` on each line.
    fn read_bare_rows(&mut self, tokens: &mut Tokenizer<'a>) -> ParseResult<'a, ()> {
        // If the line above also looks like a row, as `[[WALL,1],` does, it is a first row that was
        // not recognised. Reading on would silently drop it.
        let looks_like_row =
            |line: &&str| has_any(line, "[]{}()\"") && has_any(line, "01#.") && has_any(line, ",");
        if let Some(above) = self.blocks.last_line().filter(looks_like_row) {
            return Err(Tokenizer::new(above).expected("a row"));
        }
        self.end_paragraph()?;
        let start = tokens.rest;
        let parsed = literal::read_bare(tokens, self.alphabet)?;
        if tokens.peek_on_line().is_some_and(|c| c != ';') && tokens.comment().is_none() {
            return Err(tokens.expected("a row"));
        }
        self.levels.add(start, parsed)
    }

    fn end_paragraph(&mut self) -> ParseResult<'a, ()> {
        self.blocks.end_paragraph(&mut self.levels)
    }

    fn finish(mut self) -> ParseResult<'a, ParsedDocument<'a>> {
        // An empty JSON array is a valid list of no levels.
        if trim(self.text) == "[]" {
            return Ok(self.levels.document);
        }
        self.blocks.finish(&mut self.levels)?;
        let document = self.levels.finish()?;
        if document.levels.is_empty() && !document.is_pack {
            return Err(self.blocks.fallback_error.unwrap_or_else(|| no_grid(self.text)));
        }
        Ok(document)
    }
}

/// Returns true if `line` only opens or closes a string of several lines, as `"""` and `` `; `` do.
fn is_string_delimiter(line: &str) -> bool {
    let rest = ["\"\"\"", "'''", "`"].iter().find_map(|quote| line.strip_prefix(quote));
    rest.is_some_and(|rest| rest.bytes().all(|byte| b");".contains(&byte)))
}
