//! Tells titles and notes from rows with a mistake in them, which must never be skipped.
//!
//! The lines that are all cells are rows. Any other line with a word in it is prose, unless it
//! could be a row too: it touches the grid and has as many cells as a row, or more than half of it
//! is cells. So `TREE` above four columns is not skipped, while `Thin ice` and `Level 1` are.

use super::alphabet::{Alphabet, Symbol, cell_value};
use super::canvas::is_integer;
use super::layout::{self, MARKS, Separator, has_gap};
use crate::format::source::{
    Parsed, end_of, has_any, is_among, is_space, number, parse_error, split_while, trim, up_to,
};
use crate::memory::TryPush;

const ENDS: u32 = Symbol::Start.bit() | Symbol::Goal.bit();

/// Whether `line` is nothing but cells, and what separates them.
pub(super) fn is_row(line: &str, alphabet: &Alphabet) -> bool {
    let is_cell = |cell| alphabet.cell(cell) != Symbol::Unknown;
    let is_sheet_row = |mark| {
        let mut cells = Separator::of_mark(mark).cells(line);
        cells.all(|cell| is_cell(cell) || is_integer(cell) && has_any(line, mark))
    };
    let is_spaced_row = || Separator::Spaces.cells(line).all(is_cell);
    (alphabet.spells(trim(line)) || MARKS.into_iter().any(is_sheet_row) || is_spaced_row())
        && !is_numbered_comment(line)
}

/// Such as `; 12`, which is how Sokoban files name their levels.
fn is_numbered_comment(line: &str) -> bool {
    let parts = trim(line).split_once(' ');
    parts.is_some_and(|(mark, rest)| {
        is_among(mark, &[";", "#", "//", "%"]) && number(rest).is_some()
    })
}

pub(super) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || matches!(c, 'À'..='\u{1FFF}') || is_ideograph(c)
}

fn is_ideograph(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{D7FF}')
}

/// What a line of a paragraph is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// A row, or a line with no word in it that could make it a title.
    Row,
    /// A line with a word in it that could also be a row. It is read as one, and so is refused.
    Unclear,
    /// A line with the shape of a row, which is a title as long as it does not touch the grid.
    Shaped,
    /// A title or a note.
    Prose,
}

/// Lines with no blank one among them.
pub(super) struct Paragraph<'a, 'b> {
    lines: &'b [&'a str],
    /// Those of `lines` that pass [`is_row`].
    rows: &'b [usize],
    /// The bits of the symbols that the rows have.
    symbols: u32,
    alphabet: &'b Alphabet<'b>,
}

impl<'a, 'b> Paragraph<'a, 'b> {
    pub(super) fn new(lines: &'b [&'a str], rows: &'b [usize], alphabet: &'b Alphabet) -> Self {
        let examples = if rows.len() < lines.len() { rows } else { &[] };
        let symbols = examples.iter().map(|&row| alphabet.symbols(trim(lines[row])));
        Self { lines, rows, symbols: symbols.fold(0, |seen, more| seen | more), alphabet }
    }

    /// The role of each line.
    pub(super) fn roles(&self) -> Parsed<'a, Vec<Role>> {
        let mut roles = Vec::new();
        for index in 0..self.lines.len() {
            roles.try_push(self.role(index)?)?;
        }
        // A line also touches the grid through other lines that could be its rows.
        for run in roles.split_mut(|&role| role == Role::Prose) {
            let touches = run.iter().any(|&role| role != Role::Shaped);
            for role in run.iter_mut().filter(|role| **role == Role::Shaped) {
                *role = if touches { Role::Unclear } else { Role::Prose };
            }
        }
        Ok(roles)
    }

    fn role(&self, index: usize) -> Parsed<'a, Role> {
        let Err(below) = self.rows.binary_search(&index) else { return Ok(Role::Row) };
        let beside = &self.rows[below.saturating_sub(1)..self.rows.len().min(below + 1)];
        let mut beside = beside.iter().map(|&row| self.lines[row]);
        let (whole, line) = (self.lines[index], trim(unpadded(self.lines[index])));
        let above = self.lines[..index].last().map_or("", |above| trim(unpadded(above)));
        let prose_if = |is_prose, otherwise| Ok(if is_prose { Role::Prose } else { otherwise });

        if self.is_ruled(line) {
            let is_underline = self.words(above).next().is_some();
            let is_clear = |row| match line.len().abs_diff(self.alphabet.width(trim(row))) {
                0 => is_underline && above.len() == line.len(),
                1 => is_underline || line == "---",
                _ => true,
            };
            prose_if(beside.all(is_clear), Role::Row)
        } else if self.words(line).next().is_none() {
            prose_if(is_numbered_comment(line), Role::Row)
        } else if self.starts_with_cells(line) || beside.clone().any(|r| self.holds_row(line, r)) {
            Err(parse_error!(
                line,
                "text-beside-row",
                "this line has both a row of cells and other text; put the text on a line of its own, or write title: before a title"
            ))
        } else if self.rows.is_empty() {
            // Every row of a picture or a sheet may have a mistake in it.
            let is_picture = self.lines.len() > 1 && !has_gap(line) && self.is_mostly_cells(line);
            let fields = line.split([',', ';', '\t']).map(trim).filter(|field| !field.is_empty());
            let cells = fields.clone().filter(|field| self.is_cell(field)).count();
            let is_sheet = 2 * cells > fields.count() && !has_any(line, ":");
            prose_if(!is_picture && !is_sheet, Role::Unclear)
        } else if self.is_mostly_cells(line) || beside.clone().any(|r| self.has_cell(line, r)) {
            Ok(Role::Unclear)
        } else {
            let is_shaped = beside.any(|row| self.has_shape_of(whole, row));
            prose_if(!is_shaped || is_heading(line), Role::Shaped)
        }
    }

    /// Such as `-----`, or the `/*` of a comment.
    fn is_ruled(&self, line: &str) -> bool {
        let is_mark = |glyph: &str| has_any("=-*~/", glyph) && !self.alphabet.names(glyph);
        line.len() > 1 && self.alphabet.glyphs(line).all(is_mark)
    }

    fn words(&self, line: &'a str) -> impl Iterator<Item = &'a str> {
        line.split(|c| !is_letter(c)).filter(|run| {
            (run.chars().any(|c| !run.starts_with(c)) || run.contains(is_ideograph))
                && !self.alphabet.spells(run)
                && cell_value(run).is_none()
        })
    }

    fn is_cell(&self, cell: &str) -> bool {
        self.alphabet.cell(cell) != Symbol::Unknown || cell == "-1"
    }

    /// Whether another row could have `glyph` any number of times.
    fn is_terrain(&self, glyph: &str) -> bool {
        let symbol = self.alphabet.symbol(glyph);
        symbol.is_terrain() && !symbol.is_rival_wall(self.symbols)
    }

    fn is_floor_blank(&self) -> bool {
        !self.rows.is_empty() && self.symbols & Symbol::DRAWN_FLOOR == 0
    }

    /// How many characters of `line` another row could have. The start and the goal count only if
    /// they are capitals, and complete the pair.
    fn count_cells(&self, line: &str) -> usize {
        let capitals =
            line.split(char::is_lowercase).fold(0, |all, part| all | self.alphabet.symbols(part));
        let lacking =
            if (self.symbols | capitals) & ENDS == ENDS { ENDS & !self.symbols } else { 0 };
        let terrain = self.alphabet.glyphs(line).filter(|glyph| self.is_terrain(glyph));
        terrain.count() + lacking.count_ones() as usize
    }

    fn is_mostly_cells(&self, line: &str) -> bool {
        // Half is enough for a line that is drawn like a picture, since few words have `.` or `#`.
        let is_drawn = has_any(line, ".#") && !has_gap(line);
        2 * self.count_cells(line) + usize::from(is_drawn)
            > line.split(' ').map(|part| self.alphabet.width(part)).sum()
    }

    /// Whether `row` is a sheet's, and one of the fields of `line` is a cell.
    fn has_cell(&self, line: &str, row: &str) -> bool {
        let mark = layout::mark(&[row], self.alphabet);
        mark.is_some_and(|mark| mark.cells(line).any(|field| self.is_cell(field)))
    }

    /// Whether `line` has as many cells as `row`, when it is split in the same way.
    fn has_shape_of(&self, line: &str, row: &str) -> bool {
        let text = trim(unpadded(line));
        let [length, width] = [text, trim(row)].map(|text| self.alphabet.width(text));
        if let Some(mark) = layout::mark(&[row], self.alphabet) {
            // Empty fields pad a title. Where they are the floor, one word could be a cell, or
            // could stand where a cell and its separator should be.
            let [count, wanted] = [line, row].map(|text| mark.cells(text).count());
            match mark.cells(unpadded(line)).nth(1) {
                Some(_) => count == wanted,
                None => {
                    let has_empty_floor = self.is_floor_blank() && !has_any(row, "-");
                    has_empty_floor && !has_gap(text) && (count == wanted || count + 1 == wanted)
                }
            }
        } else if self.is_floor_blank() {
            // Editors trim floor off the end of a row, but only a whole row can lie beyond a frame.
            let is_frame = self.alphabet.glyphs(trim(row)).all(|glyph| self.is_terrain(glyph));
            length == width || length < width && !is_frame
        } else if !has_gap(row) {
            !has_gap(text) && length == width
        } else if Separator::Spaces.cells(row).all(|cell| self.is_cell(cell)) {
            let [count, wanted] = [line, row].map(|text| Separator::Spaces.cells(text).count());
            // pandas leaves a corner blank, and lines up the names of the columns on the right.
            let is_header = line.starts_with(' ') && unpadded(line).len() == unpadded(row).len();
            count == wanted || count + 1 == wanted && is_header
        } else {
            length == width
        }
    }

    /// Whether `line` has a whole row like `row`, with a label before it or a comment after it.
    fn holds_row(&self, line: &'a str, row: &str) -> bool {
        let is_break = |c| is_space(c) || c.is_ascii() && ",;:/`\"'=<>()|".contains(c);
        let mut parts = line.split(is_break).filter(|part| !part.is_empty());
        let separator = layout::mark(&[row], self.alphabet).unwrap_or(Separator::Spaces);
        if let count @ 2.. = separator.cells(row).count()
            && separator.cells(row).all(|cell| self.is_cell(cell))
            && parts.clone().filter(|part| self.is_cell(part)).count() >= count
        {
            return true;
        }
        let width = self.alphabet.width(trim(row));
        let is_row = |text: &str| {
            let spaces = if self.is_floor_blank() { text.matches(' ').count() } else { 0 };
            // The `1.` of `1. Cave` is its number, and no row.
            text.strip_suffix('.').and_then(number).is_none()
                && self.alphabet.width(trim(text)) == width
                && self.count_cells(text) + spaces == width
        };
        let next = self.alphabet.glyphs(line).nth(width).unwrap_or(end_of(line));
        let is_commented = is_row(up_to(line, next)) && !self.is_terrain(next);
        let is_markdown = ["# ", "## ", "### "].iter().any(|mark| line.starts_with(mark));
        width > 1 && !is_markdown && (is_commented || parts.any(is_row))
    }

    /// Whether `line` starts like a picture, of any width.
    fn starts_with_cells(&self, line: &str) -> bool {
        let run = line.split(is_space).next().unwrap_or_default();
        let is_varied = run.chars().any(|c| !run.starts_with(c));
        let is_drawn = has_any(run, ".#") && !has_any(run, "01");
        run.len() > 2 && is_varied && is_drawn && self.alphabet.spells(run)
    }
}

/// A spreadsheet pads a title with empty cells.
pub(super) fn unpadded(line: &str) -> &str {
    line.trim_end_matches(|c| is_space(c) || c == ',' || c == ';')
}

/// Whether `line` is plainly a heading, such as `Maze`, `Level 1` or `Author: Kim`.
fn is_heading(line: &str) -> bool {
    const HEADINGS: [&str; 7] = ["level", "maze", "map", "puzzle", "grid", "stage", "room"];
    let (word, rest) = split_while(line.trim_matches('"'), |byte| byte.is_ascii_alphabetic());
    let is_numbered = number(rest.trim_start_matches([' ', '_', '-', '#'])).is_some();
    is_among(word, &HEADINGS) && (rest.is_empty() || is_numbered)
        || line.contains(": ")
        || line.ends_with(':')
}
