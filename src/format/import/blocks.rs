//! This module handles the lines that no other format claims. It gathers them into paragraphs,
//! splits each paragraph into prose and *blocks* of consecutive rows, and parses each block as one
//! level.
//!
//! ```text
//! Level 1      prose, which is skipped
//! S.#          the first block
//! ..G
//! Level 2      prose
//! S.G          the second block
//! ```
//!
//! Some lines can only be judged later. `n = 3` is an invalid row in a plain text, but harmless if
//! the text turns out to be source code, so its error is deferred until the end.

use super::alphabet::{Alphabet, Symbol};
use super::collector::LevelCollector;
use super::layout::{self, Separator};
use super::picture::{self, Size};
use super::prose::{self, LineRole, Paragraph};
use super::{rule, sheet};
use crate::error::Result;
use crate::format::source::{ParseError, ParseResult, has_any, trim};
use crate::memory::{TryPush, try_collect};

/// These characters are common in source code, and none of them is a cell by default.
const CODE_CHARACTERS: &str = "=;{}()<>*/+23456789";

/// A `BlockReader` holds the current paragraph, and the lines and errors whose meaning depends on
/// what follows.
pub(super) struct BlockReader<'a, 'b> {
    alphabet: &'b Alphabet<'b>,
    /// The lines since the last blank one.
    paragraph: Vec<&'a str>,
    /// The indices of the lines in `paragraph` that are definitely rows.
    rows: Vec<usize>,
    /// The lines of the last paragraph that may be titles, but are read as rows.
    ambiguous: Vec<&'a str>,
    /// A line such as `3 4` that gives the size of a grid, and is waiting for that grid to follow.
    pending_size: Option<&'a str>,
    /// True if the text has a grid in source code, so that other lines may be code too.
    pub(super) has_code: bool,
    /// The error of the first invalid block that could be code. It is reported only if the text has
    /// no grid in source code.
    deferred_error: Option<ParseError<'a>>,
    /// The single lines of only `#` that have not been read yet. They are comments in code, and
    /// grids of one row of wall elsewhere.
    hash_lines: Vec<&'a str>,
    /// The error from parsing the first paragraph that has no definite row but looks like a table.
    /// If the text has no level at all, this is more helpful than "there is no grid here".
    pub(super) fallback_error: Option<ParseError<'a>>,
}

impl<'a, 'b> BlockReader<'a, 'b> {
    pub(super) fn new(alphabet: &'b Alphabet) -> Self {
        Self {
            alphabet,
            paragraph: Default::default(),
            rows: Default::default(),
            ambiguous: Default::default(),
            pending_size: Default::default(),
            has_code: Default::default(),
            deferred_error: Default::default(),
            hash_lines: Default::default(),
            fallback_error: Default::default(),
        }
    }

    /// Adds a line that is definitely a row to the current paragraph.
    pub(super) fn push_row(&mut self, line: &'a str) -> Result<()> {
        self.rows.try_push(self.paragraph.len())?;
        self.push(line)
    }

    /// Adds a line to the current paragraph. It is classified when the paragraph ends.
    pub(super) fn push(&mut self, line: &'a str) -> Result<()> {
        self.paragraph.try_push(line)
    }

    pub(super) fn last_line(&self) -> Option<&'a str> {
        self.paragraph.last().copied()
    }

    /// Ends the current paragraph, and adds a level to `levels` for each block of rows in it.
    pub(super) fn end_paragraph(&mut self, levels: &mut LevelCollector<'a>) -> ParseResult<'a, ()> {
        let (lines, rows) = (std::mem::take(&mut self.paragraph), std::mem::take(&mut self.rows));
        let roles = Paragraph::new(&lines, &rows, self.alphabet).roles()?;
        let ambiguous = lines.iter().zip(&roles).filter(|(_, role)| **role == LineRole::Ambiguous);
        self.ambiguous = try_collect(ambiguous.map(|(line, _)| *line))?;
        // `start` is the index of the current block's first line, and `heading` is the line of
        // prose that ended the previous block.
        let (mut start, mut heading) = (0, None);
        for index in 0..=lines.len() {
            let line = lines.get(index).copied();
            if line.is_some() && roles[index] != LineRole::Prose {
                continue;
            } else if start < index {
                let touching = [(start > 0).then(|| lines[start]), line.map(|_| lines[index - 1])];
                self.read_block(&lines[start..index], touching, heading, levels)?;
                heading = line;
            }
            if let Some(line) = line {
                rule::check_prose(line)?;
                levels.add_gap()?;
            }
            start = index + 1;
        }
        if rows.is_empty() && self.fallback_error.is_none() && self.is_table(&lines) {
            self.fallback_error = picture::read(&lines, self.alphabet).err();
        }
        Ok(())
    }

    /// Returns true if there are several lines, and they have a delimiter or are all equally wide.
    fn is_table(&self, lines: &[&str]) -> bool {
        let is_even = |line: &&str| self.alphabet.width(line) == self.alphabet.width(lines[0]);
        lines.len() > 1
            && (layout::find_delimiter(lines, self.alphabet).is_some() || lines.iter().all(is_even))
    }

    /// Reads a run of lines that are not prose. `touching` holds the run's first line if prose is
    /// directly above it, and its last line if prose is directly below it. Such a line is an error
    /// if it is a row of empty cells, since it could also be a gap. `heading` is the prose that
    /// ended the previous block, and serves as this level's position in errors.
    fn read_block(
        &mut self,
        lines: &[&'a str],
        touching: [Option<&'a str>; 2],
        heading: Option<&'a str>,
        levels: &mut LevelCollector<'a>,
    ) -> ParseResult<'a, ()> {
        let delimiter = layout::find_delimiter(lines, self.alphabet);
        let is_empty =
            |row: &&str| delimiter.is_some_and(|delimiter| delimiter.cells(row).all(str::is_empty));
        if let Some(row) = touching.into_iter().flatten().find(is_empty) {
            return self.fail_or_defer(lines, sheet::unclear_row(row));
        }
        // A line of only tabs is a row of floor in TSV, and a blank line anywhere else.
        let is_tabbed = delimiter == Some(Separator::Delimiter('\t'));
        for rows in lines.split(|line| !is_tabbed && trim(line).is_empty()) {
            match *rows {
                [] => {}
                [line] if Size::parse(line).is_some() && !prose::is_row(line, self.alphabet) => {
                    self.read_size_as_row(levels)?;
                    self.pending_size = Some(line);
                }
                [line]
                    if self.pending_size.is_none()
                        && trim(line).bytes().all(|byte| byte == b'#') =>
                {
                    self.hash_lines.try_push(line)?
                }
                _ => {
                    let rows = try_collect(
                        self.pending_size.take().into_iter().chain(rows.iter().copied()),
                    )?;
                    self.read_picture(&rows, heading.unwrap_or(rows[0]), levels)?;
                }
            }
        }
        Ok(())
    }

    /// Parses the waiting size line as a row, because no grid followed it. That is most likely an
    /// error.
    fn read_size_as_row(&mut self, levels: &mut LevelCollector<'a>) -> ParseResult<'a, ()> {
        self.pending_size.take().map_or(Ok(()), |line| self.read_picture(&[line], line, levels))
    }

    /// Parses `rows` as one level, and adds it to `levels` with `start` as its position in the
    /// text.
    fn read_picture(
        &mut self,
        rows: &[&'a str],
        start: &'a str,
        levels: &mut LevelCollector<'a>,
    ) -> ParseResult<'a, ()> {
        match picture::read(rows, self.alphabet) {
            Ok(parsed) => self.read_hash_lines(levels).and_then(|()| levels.add(start, parsed)),
            Err(error) => self.fail_or_defer(rows, error),
        }
    }

    /// Returns the error for `lines` that failed to parse, or defers it if they could all be code.
    /// An earlier deferred error is returned first, unless the text is known to have code.
    fn fail_or_defer(&mut self, lines: &[&str], mut error: ParseError<'a>) -> ParseResult<'a, ()> {
        if self.ambiguous.iter().any(|line| error.is_in(line)) {
            error = error.with_advice("title", "if this line is a title, write title: before it");
        }
        if lines.iter().all(|line| self.could_be_code(line)) {
            self.deferred_error.get_or_insert(error);
            return Ok(());
        }
        Err(self.deferred_error.take().filter(|_| !self.has_code).unwrap_or(error))
    }

    /// Adds each waiting line of `#` as a level of one row.
    fn read_hash_lines(&mut self, levels: &mut LevelCollector<'a>) -> ParseResult<'a, ()> {
        let read = |line| levels.add(line, picture::read(&[line], self.alphabet)?);
        self.hash_lines.drain(..).try_for_each(read)
    }

    /// Returns true if `line` has a character that is typical of code, and more unknown characters
    /// than floor, walls and tiles.
    fn could_be_code(&self, line: &str) -> bool {
        let symbols = || self.alphabet.glyphs(line).map(|glyph| self.alphabet.symbol(glyph));
        let unknown = symbols().filter(|&symbol| symbol == Symbol::Unknown).count();
        has_any(line, CODE_CHARACTERS)
            && symbols().filter(|symbol| symbol.is_terrain()).count() < unknown
    }

    /// Ends the last paragraph. Unless the text had code, this also reports the deferred error and
    /// reads the waiting lines of `#`.
    pub(super) fn finish(&mut self, levels: &mut LevelCollector<'a>) -> ParseResult<'a, ()> {
        self.end_paragraph(levels)?;
        self.read_size_as_row(levels)?;
        if self.has_code {
            return Ok(());
        }
        self.deferred_error.take().map_or_else(|| self.read_hash_lines(levels), Err)
    }
}
