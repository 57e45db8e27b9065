//! Gathers the lines that have no form of their own, parts them into prose and blocks of rows, and
//! reads each block as a picture.

use super::alphabet::{Alphabet, Symbol};
use super::layout::{self, Separator};
use super::levels::Levels;
use super::picture::{self, Size};
use super::prose::{self, Paragraph, Role};
use super::{rule, sheet};
use crate::error::Result;
use crate::format::source::{ParseError, Parsed, has_any, trim};
use crate::memory::{TryPush, try_collect};

pub(super) struct Blocks<'a, 'b> {
    alphabet: &'b Alphabet<'b>,
    /// The lines since the last blank one.
    paragraph: Vec<&'a str>,
    /// Those of them that are plainly rows.
    rows: Vec<usize>,
    /// The lines of the last paragraph that may be titles, but are read as rows.
    unclear: Vec<&'a str>,
    /// A size that a blank line parts from its grid.
    size: Option<&'a str>,
    /// Whether the text has a grid in source code, and so other lines of code.
    pub(super) has_code: bool,
    /// What is wrong with the first line that is neither row nor prose, unless it is code.
    stray: Option<ParseError<'a>>,
    /// Lone lines of `#`, which are comments in code and rows of wall elsewhere.
    banners: Vec<&'a str>,
    /// What is wrong with the first lines that were taken for prose, if they were the grid.
    pub(super) overlooked: Option<ParseError<'a>>,
}

impl<'a, 'b> Blocks<'a, 'b> {
    pub(super) fn new(alphabet: &'b Alphabet) -> Self {
        let (paragraph, rows, unclear, size, has_code, stray, banners, overlooked) =
            Default::default();
        Self { alphabet, paragraph, rows, unclear, size, has_code, stray, banners, overlooked }
    }

    pub(super) fn push_row(&mut self, line: &'a str) -> Result<()> {
        self.rows.try_push(self.paragraph.len())?;
        self.push(line)
    }

    pub(super) fn push(&mut self, line: &'a str) -> Result<()> {
        self.paragraph.try_push(line)
    }

    pub(super) fn last_line(&self) -> Option<&'a str> {
        self.paragraph.last().copied()
    }

    pub(super) fn end_paragraph(&mut self, levels: &mut Levels<'a>) -> Parsed<'a, ()> {
        let (lines, rows) = (std::mem::take(&mut self.paragraph), std::mem::take(&mut self.rows));
        let roles = Paragraph::new(&lines, &rows, self.alphabet).roles()?;
        let unclear = lines.iter().zip(&roles).filter(|(_, role)| **role == Role::Unclear);
        self.unclear = try_collect(unclear.map(|(line, _)| *line))?;
        // Where the block starts, and the prose that parts it from the last one.
        let (mut start, mut heading) = (0, None);
        for index in 0..=lines.len() {
            let line = lines.get(index).copied();
            if line.is_some() && roles[index] != Role::Prose {
                continue;
            } else if start < index {
                let touching = [(start > 0).then(|| lines[start]), line.map(|_| lines[index - 1])];
                self.block(&lines[start..index], touching, heading, levels)?;
                heading = line;
            }
            if let Some(line) = line {
                rule::check_prose(line)?;
                levels.gap()?;
            }
            start = index + 1;
        }
        if rows.is_empty() && self.overlooked.is_none() && self.is_table(&lines) {
            self.overlooked = picture::read(&lines, self.alphabet).err();
        }
        Ok(())
    }

    fn is_table(&self, lines: &[&str]) -> bool {
        let is_even = |line: &&str| self.alphabet.width(line) == self.alphabet.width(lines[0]);
        lines.len() > 1
            && (layout::mark(lines, self.alphabet).is_some() || lines.iter().all(is_even))
    }

    /// `touching` are the first and the last of `lines`, where they touch a title or a note.
    fn block(
        &mut self,
        lines: &[&'a str],
        touching: [Option<&'a str>; 2],
        heading: Option<&'a str>,
        levels: &mut Levels<'a>,
    ) -> Parsed<'a, ()> {
        let mark = layout::mark(lines, self.alphabet);
        let is_empty = |row: &&str| mark.is_some_and(|mark| mark.cells(row).all(str::is_empty));
        if let Some(row) = touching.into_iter().flatten().find(is_empty) {
            return self.refuse(lines, sheet::unclear_row(row));
        }
        let is_tabbed = mark == Some(Separator::Mark('\t'));
        for rows in lines.split(|line| !is_tabbed && trim(line).is_empty()) {
            match *rows {
                [] => {}
                [line] if Size::on(line).is_some() && !prose::is_row(line, self.alphabet) => {
                    self.drop_size(levels)?;
                    self.size = Some(line);
                }
                [line] if self.size.is_none() && trim(line).bytes().all(|byte| byte == b'#') => {
                    self.banners.try_push(line)?
                }
                _ => {
                    let rows =
                        try_collect(self.size.take().into_iter().chain(rows.iter().copied()))?;
                    self.picture(&rows, heading.unwrap_or(rows[0]), levels)?;
                }
            }
        }
        Ok(())
    }

    /// A size that no grid follows is a row after all, and so most likely an error.
    fn drop_size(&mut self, levels: &mut Levels<'a>) -> Parsed<'a, ()> {
        self.size.take().map_or(Ok(()), |line| self.picture(&[line], line, levels))
    }

    fn picture(
        &mut self,
        rows: &[&'a str],
        start: &'a str,
        levels: &mut Levels<'a>,
    ) -> Parsed<'a, ()> {
        match picture::read(rows, self.alphabet) {
            Ok(draft) => self.read_banners(levels).and_then(|()| levels.add(start, draft)),
            Err(error) => self.refuse(rows, error),
        }
    }

    fn refuse(&mut self, lines: &[&str], mut error: ParseError<'a>) -> Parsed<'a, ()> {
        if self.unclear.iter().any(|line| error.is_in(line)) {
            error = error.with_advice("title", "if this line is a title, write title: before it");
        }
        if lines.iter().all(|line| self.could_be_code(line)) {
            self.stray.get_or_insert(error);
            return Ok(());
        }
        Err(self.stray.take().filter(|_| !self.has_code).unwrap_or(error))
    }

    fn read_banners(&mut self, levels: &mut Levels<'a>) -> Parsed<'a, ()> {
        let read = |line| levels.add(line, picture::read(&[line], self.alphabet)?);
        self.banners.drain(..).try_for_each(read)
    }

    fn could_be_code(&self, line: &str) -> bool {
        let symbols = || self.alphabet.glyphs(line).map(|glyph| self.alphabet.symbol(glyph));
        let unknown = symbols().filter(|&symbol| symbol == Symbol::Unknown).count();
        has_any(line, "=;{}()<>*/+23456789")
            && symbols().filter(|symbol| symbol.is_terrain()).count() < unknown
    }

    pub(super) fn finish(&mut self, levels: &mut Levels<'a>) -> Parsed<'a, ()> {
        self.end_paragraph(levels)?;
        self.drop_size(levels)?;
        if self.has_code {
            return Ok(());
        }
        self.stray.take().map_or_else(|| self.read_banners(levels), Err)
    }
}
