//! Goes through a text line by line, finds each level, and gives it the rules that stand beside it.

use super::alphabet::Alphabet;
use super::blocks::Blocks;
use super::changes::GridNames;
use super::levels::Levels;
use super::prose;
use super::rule::Rule;
use super::scanner::Scanner;
use super::statement::{self, Item, Statement};
use super::{literal, moving_ai, object};
use crate::format::draft::{Drafts, End, set_once};
use crate::format::native::{self, code};
use crate::format::source::{
    Lines, Parsed, end_of, has_any, is_space, no_grid, onwards, split_while, trim, up_to,
};

pub(super) fn find<'a>(
    text: &'a str,
    alphabet: &Alphabet,
    drafts: Drafts<'a>,
) -> Parsed<'a, Drafts<'a>> {
    let (levels, blocks) = (Levels::new(drafts), Blocks::new(alphabet));
    let (names, fence, is_in_answer) = Default::default();
    let mut finder = Finder { text, alphabet, levels, blocks, names, fence, is_in_answer };
    let mut lines = Lines::new(text);
    while let Some(line) = lines.next() {
        if let Some(last) = finder.line(line)? {
            lines = Lines::new(onwards(text, end_of(last)));
            lines.next();
        }
    }
    finder.finish()
}

struct Finder<'a, 'b> {
    text: &'a str,
    alphabet: &'b Alphabet<'b>,
    levels: Levels<'a>,
    blocks: Blocks<'a, 'b>,
    names: GridNames<'a>,
    /// The mark that opened the Markdown fence that we are in.
    fence: Option<&'a str>,
    /// Whether we are past the `Output` of an example.
    is_in_answer: bool,
}

impl<'a> Finder<'a, '_> {
    /// Deals with a line. If that takes more lines, it returns a slice that ends on the last.
    fn line(&mut self, whole: &'a str) -> Parsed<'a, Option<&'a str>> {
        let line = trim(whole);
        let closes_fence = self.fence.is_some_and(|mark| line.starts_with(mark));
        self.is_in_answer &= !closes_fence && !statement::begins_example(line);
        if self.is_in_answer {
            return Ok(None);
        } else if line.is_empty() && !has_any(whole, "\t") {
            self.end_paragraph()?;
            self.levels.gap()?;
        } else if line.is_empty() {
            // This may be a sheet's row of empty cells.
            self.blocks.push(whole)?;
        } else if is_closing_quote(line) || self.levels.is_code && matches!(line, ";" | ",") {
            self.end_paragraph()?;
        } else if prose::is_row(whole, self.alphabet) {
            self.blocks.push_row(whole)?;
        } else if self.is_fence(line) {
            self.fence = self.fence.xor(line.get(..3));
            // What follows a block of code is prose about it, or other code.
            self.names = GridNames::default();
            self.end_paragraph()?;
        } else {
            return self.other_line(whole);
        }
        Ok(None)
    }

    fn other_line(&mut self, whole: &'a str) -> Parsed<'a, Option<&'a str>> {
        let (line, rule) = (trim(whole), Rule::on(trim(whole)));
        let rest = onwards(self.text, line);
        if let Some(link) = code::find(line) {
            self.end_paragraph()?;
            return self.levels.add_with(|drafts| code::read(link, drafts)).map(|()| None);
        } else if line.starts_with("<?xml") || line.starts_with("<map") {
            return Err(object::tiled_map(line));
        } else if let Some(rule) = rule.filter(|rule| rule.is("slidemaze")) {
            let version = native::version(rule.value)?;
            self.end_paragraph()?;
            return (version > 1)
                .then(|| self.native_text(onwards(rest, end_of(line)), version))
                .transpose();
        } else if moving_ai::begins(line) {
            self.end_paragraph()?;
            let (draft, last) = moving_ai::read(rest, self.alphabet)?;
            return self.levels.add(line, draft).map(|()| Some(last));
        } else if !rule.is_some_and(|rule| rule.hides_brackets())
            && let Some(last) = self.source_code(line)?
        {
            return Ok(Some(last));
        }
        match rule {
            Some(rule) => self.end_paragraph().and_then(|()| self.levels.rule(rule))?,
            None => self.blocks.push(whole)?,
        }
        Ok(None)
    }

    /// Whether rows follow `line`, so that its brackets are a title's: `Cave ("hard", "icy")`.
    fn heads_rows(&self, line: &'a str) -> bool {
        let next = Lines::new(onwards(self.text, end_of(line))).next_filled().unwrap_or_default();
        let is_code = ["=", "[[", "grid"].iter().any(|sign| line.contains(sign));
        let is_title = line.starts_with(prose::is_letter) && !is_code;
        is_title && next.len() > 1 && prose::is_row(next, self.alphabet)
    }

    fn is_fence(&self, line: &str) -> bool {
        let (ticks, language) = split_while(line, |byte| byte == b'`' || byte == b'~');
        let name = trim(language).split(is_space).next().unwrap_or_default();
        let is_name =
            name.is_empty() || !prose::is_row(name, self.alphabet) && !has_any(name, ".`~");
        // A row of water is not to be lost.
        let is_closed = || self.fence.is_some() || onwards(self.text, language).contains(ticks);
        is_name && (ticks.starts_with("```") || ticks == "~~~" && is_closed())
    }

    /// Reads our own text format, from version 2 on. It runs to the end of the input, or of its code fence.
    fn native_text(&mut self, rest: &'a str, version: usize) -> Parsed<'a, &'a str> {
        let mut lines = Lines::new(rest).peekable();
        let mut body = rest;
        while let (Some(mark), Some(line)) = (self.fence, lines.next()) {
            // The last row may be of land, and look like the fence under it.
            let is_row = mark == "~~~" && lines.peek().is_some_and(|next| trim(next) == mark);
            if trim(line).starts_with(mark) && !is_row {
                body = up_to(rest, line).trim_end_matches(is_space);
                break;
            }
        }
        self.levels.add_with(|drafts| native::text::read(body, version, drafts))?;
        Ok(body)
    }

    /// Takes the values that start on `line`, and returns the place where they end.
    fn source_code(&mut self, line: &'a str) -> Parsed<'a, Option<&'a str>> {
        let mut scanner = Scanner::new(onwards(self.text, line));
        if scanner.comment().is_none() && literal::begins_bare(scanner, self.alphabet) {
            return self.bare_rows(&mut scanner).map(|()| Some(&scanner.rest[..0]));
        }
        let mut statement = Statement::new(
            scanner.rest,
            self.levels.is_code,
            std::mem::take(&mut self.names),
            self.alphabet,
        );
        let mut next = match statement.next() {
            Ok(Some(Item::Rule(_))) if self.starts_with_cells(line) => None,
            Ok(Some(Item::Object)) | Err(_) if self.heads_rows(line) => None,
            first => first?,
        };
        let has_items = next.is_some();
        while let Some(item) = next {
            self.end_paragraph()?;
            match item {
                Item::Grid(draft, kind) => {
                    self.levels.add(line, *draft)?;
                    (self.levels.is_code, self.levels.implied) = (true, kind);
                    self.blocks.has_code = true;
                }
                Item::Object => {
                    self.levels.add_with(|drafts| object::read(&mut statement.scanner, drafts))?;
                    self.blocks.has_code |= !line.starts_with(['{', '[']);
                }
                Item::Rule(rule) => self.levels.rule(rule)?,
                Item::Ends { at, places, finish } => {
                    let Some(draft) = self.levels.last() else { break };
                    draft.finish = draft.finish.or(finish);
                    let is_goal = draft.start.is_some() && draft.goal.or(places[1]).is_none();
                    let ends = [End::Start, End::Goal].into_iter().skip(usize::from(is_goal));
                    for (end, place) in ends.zip(places.into_iter().flatten()) {
                        set_once(draft.end_mut(end), at, place)?;
                    }
                }
                Item::Answer => self.is_in_answer = true,
            }
            next = if self.is_in_answer { None } else { statement.next()? };
        }
        self.names = statement.names;
        Ok(has_items.then_some(&statement.scanner.rest[..0]))
    }

    /// Whether `line` may be a row, with a rule beside it.
    fn starts_with_cells(&self, line: &str) -> bool {
        let first = line.split(|c| is_space(c) || c == ',').next().unwrap_or_default();
        self.alphabet.spells(first)
            && self.alphabet.glyphs(first).any(|glyph| self.alphabet.symbol(glyph).is_terrain())
    }

    fn bare_rows(&mut self, scanner: &mut Scanner<'a>) -> Parsed<'a, ()> {
        let is_listed =
            |line: &&str| has_any(line, "[]{}()\"") && has_any(line, "01#.") && has_any(line, ",");
        if let Some(above) = self.blocks.last_line().filter(is_listed) {
            return Err(Scanner::new(above).expected("a row"));
        }
        self.end_paragraph()?;
        let start = scanner.rest;
        let draft = literal::read_bare(scanner, self.alphabet)?;
        if scanner.peek_on_line().is_some_and(|c| c != ';') && scanner.comment().is_none() {
            return Err(scanner.expected("a row"));
        }
        self.levels.add(start, draft)
    }

    fn end_paragraph(&mut self) -> Parsed<'a, ()> {
        self.blocks.end_paragraph(&mut self.levels)
    }

    fn finish(mut self) -> Parsed<'a, Drafts<'a>> {
        if trim(self.text) == "[]" {
            return Ok(self.levels.drafts);
        }
        self.blocks.finish(&mut self.levels)?;
        let drafts = self.levels.finish()?;
        if drafts.levels.is_empty() && !drafts.is_pack {
            return Err(self.blocks.overlooked.unwrap_or_else(|| no_grid(self.text)));
        }
        Ok(drafts)
    }
}

/// Whether `line` only opens or closes a string of several lines, as `"""` and `` `; `` do.
fn is_closing_quote(line: &str) -> bool {
    let rest = ["\"\"\"", "'''", "`"].iter().find_map(|quote| line.strip_prefix(quote));
    rest.is_some_and(|rest| rest.bytes().all(|byte| b");".contains(&byte)))
}
