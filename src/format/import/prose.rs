//! This module decides which lines of a paragraph are prose (titles and notes), and which are rows
//! of a grid. Prose is skipped. The difficulty is a row with a mistake in it: it looks a little
//! like prose, but skipping it would silently change the level.
//!
//! A line that has only cells is a row. Any other line with a word in it is prose, unless it could
//! also be a row: it touches the grid and has as many cells as a row, or more than half of it is
//! cells. Such a line is parsed as a row, and so is reported as an error.
//!
//! ```text
//! Thin ice        TREE            XXXOXXX         top: S..#
//! S..#            S..#            S..X            ....
//! ...G            ...G            XXXG            ...G
//!
//! a title         an error: as    an error:       an error: a row
//!                 wide as a row   mostly cells    with a label
//! ```

use super::alphabet::{Alphabet, Symbol, cell_value};
use super::layout::{self, DELIMITERS, Separator, has_gap};
use super::level_builder::is_integer;
use crate::format::source::{
    ParseResult, end_of, has_any, is_among, is_space, parse_digits, parse_error, split_while,
    text_before, trim,
};
use crate::memory::TryPush;

/// This is the set of the start and goal symbols.
const ENDPOINTS: u32 = Symbol::Start.bit() | Symbol::Goal.bit();

/// A word of cells must be at least this long to be clearly a row. A shorter one could be an
/// abbreviation, such as `S.`.
const MIN_CLEAR_ROW: usize = 3;

/// Returns true if `line` has only cells and separators, as `S..#`, `0,1,0` and `0 1 0` do. Between
/// delimiters any integer counts as a cell, since it may be one of Tiled's tile numbers.
pub(super) fn is_row(line: &str, alphabet: &Alphabet) -> bool {
    let is_cell = |cell| alphabet.cell(cell) != Symbol::Unknown;
    let is_sheet_row = |delimiter| {
        let mut cells = Separator::of_delimiter(delimiter).cells(line);
        cells.all(|cell| is_cell(cell) || is_integer(cell) && has_any(line, delimiter))
    };
    let is_spaced_row = || Separator::Spaces.cells(line).all(is_cell);
    (alphabet.is_all_cells(trim(line))
        || DELIMITERS.into_iter().any(is_sheet_row)
        || is_spaced_row())
        && !is_numbered_comment(line)
}

/// Returns true for a comment that is only a number, such as `; 12`, which is how Sokoban files
/// name their levels. `; 1` would otherwise pass for a row of two cells.
fn is_numbered_comment(line: &str) -> bool {
    let parts = trim(line).split_once(' ');
    parts.is_some_and(|(mark, rest)| {
        is_among(mark, &[";", "#", "//", "%"]) && parse_digits(rest).is_some()
    })
}

/// Returns true if `c` is roughly a letter of any script, judging by ranges of code points.
pub(super) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || matches!(c, 'À'..='\u{1FFF}') || is_ideograph(c)
}

/// Returns true if `c` is in the range of code points that holds Chinese, Japanese and Korean, in
/// which one character can be a word.
fn is_ideograph(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{D7FF}')
}

/// A `LineRole` says whether a line of a paragraph is part of a grid or is prose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineRole {
    /// A definite row, or a line that cannot be a title because it has no word in it.
    Row,
    /// A line with a word in it that could also be a row. It is parsed as one, which results in an
    /// error.
    Ambiguous,
    /// A line with a word in it and as many cells as a row. This role is temporary: it becomes
    /// `Ambiguous` if the line touches the grid, and `Prose` if it does not.
    RowShaped,
    /// A title or a note.
    Prose,
}

/// A `Paragraph` is a run of lines with no blank line among them. Its definite rows serve as
/// examples of what a row looks like.
pub(super) struct Paragraph<'a, 'b> {
    lines: &'b [&'a str],
    /// The indices of the lines that pass [`is_row`], in ascending order.
    rows: &'b [usize],
    /// The set of symbols that occur in those rows. It is left empty if all lines are rows, since
    /// there is then nothing to decide.
    symbols: u32,
    alphabet: &'b Alphabet<'b>,
}

impl<'a, 'b> Paragraph<'a, 'b> {
    pub(super) fn new(lines: &'b [&'a str], rows: &'b [usize], alphabet: &'b Alphabet) -> Self {
        let examples = if rows.len() < lines.len() { rows } else { &[] };
        let symbols = examples.iter().map(|&row| alphabet.symbols(trim(lines[row])));
        Self { lines, rows, symbols: symbols.fold(0, |seen, more| seen | more), alphabet }
    }

    /// Returns the role of each line, which is never [`LineRole::RowShaped`].
    pub(super) fn roles(&self) -> ParseResult<'a, Vec<LineRole>> {
        let mut roles = Vec::new();
        for index in 0..self.lines.len() {
            roles.try_push(self.role(index)?)?;
        }
        // A line also touches the grid through other lines that could be its rows.
        for run in roles.split_mut(|&role| role == LineRole::Prose) {
            let touches = run.iter().any(|&role| role != LineRole::RowShaped);
            for role in run.iter_mut().filter(|role| **role == LineRole::RowShaped) {
                *role = if touches { LineRole::Ambiguous } else { LineRole::Prose };
            }
        }
        Ok(roles)
    }

    /// Classifies one line by comparing it with the nearest definite rows above and below. Fails if
    /// it has both a row and other text.
    fn role(&self, index: usize) -> ParseResult<'a, LineRole> {
        let Err(below) = self.rows.binary_search(&index) else { return Ok(LineRole::Row) };
        let beside = &self.rows[below.saturating_sub(1)..self.rows.len().min(below + 1)];
        let mut beside = beside.iter().map(|&row| self.lines[row]);
        let (whole, line) = (self.lines[index], trim(unpadded(self.lines[index])));
        let above = self.lines[..index].last().map_or("", |above| trim(unpadded(above)));
        let prose_if = |is_prose, otherwise| Ok(if is_prose { LineRole::Prose } else { otherwise });

        if self.is_decoration(line) {
            // A line such as `----` could be a row of unknown cells. If it is as wide as a row, it
            // is skipped only if it underlines a title of its own length. If it is one character
            // longer or shorter, it must underline some title or be Markdown's `---`.
            let is_underline = self.words(above).next().is_some();
            let is_clear = |row| match line.len().abs_diff(self.alphabet.width(trim(row))) {
                0 => is_underline && above.len() == line.len(),
                1 => is_underline || line == "---",
                _ => true,
            };
            prose_if(beside.all(is_clear), LineRole::Row)
        } else if self.words(line).next().is_none() {
            prose_if(is_numbered_comment(line), LineRole::Row)
        } else if self.starts_with_cells(line) || beside.clone().any(|r| self.contains_row(line, r))
        {
            Err(parse_error!(
                line,
                "text-beside-row",
                "this line has both a row of cells and other text; put the text on a line of its own, or write title: before a title"
            ))
        } else if self.rows.is_empty() {
            // There is no definite row to compare with, but every row may have a mistake in it. So
            // the line still counts as a row if most of its characters or fields are cells.
            let is_picture = self.lines.len() > 1 && !has_gap(line) && self.is_mostly_cells(line);
            let fields = line.split([',', ';', '\t']).map(trim).filter(|field| !field.is_empty());
            let cells = fields.clone().filter(|field| self.is_cell(field)).count();
            let is_sheet = 2 * cells > fields.count() && !has_any(line, ":");
            prose_if(!is_picture && !is_sheet, LineRole::Ambiguous)
        } else if self.is_mostly_cells(line) || beside.clone().any(|r| self.has_cell(line, r)) {
            Ok(LineRole::Ambiguous)
        } else {
            let is_shaped = beside.any(|row| self.has_shape_of(whole, row));
            prose_if(!is_shaped || is_heading(line), LineRole::RowShaped)
        }
    }

    /// Returns true for a horizontal line or similar decoration, such as `-----` or the `/*` of a
    /// comment.
    fn is_decoration(&self, line: &str) -> bool {
        let is_mark = |glyph: &str| has_any("=-*~/", glyph) && !self.alphabet.is_in_legend(glyph);
        line.len() > 1 && self.alphabet.glyphs(line).all(is_mark)
    }

    /// Returns the words of `line`. A run of letters is not a word if it repeats one letter
    /// (`WWW`), has only cells (`SG`) or is a cell's value (`TRUE`). One ideograph is enough for a
    /// word.
    fn words(&self, line: &'a str) -> impl Iterator<Item = &'a str> {
        line.split(|c| !is_letter(c)).filter(|run| {
            (run.chars().any(|c| !run.starts_with(c)) || run.contains(is_ideograph))
                && !self.alphabet.is_all_cells(run)
                && cell_value(run).is_none()
        })
    }

    /// Returns true if a field of a sheet is a known cell, or Tiled's `-1` for an empty one.
    fn is_cell(&self, cell: &str) -> bool {
        self.alphabet.cell(cell) != Symbol::Unknown || cell == "-1"
    }

    /// Returns true if `glyph` is a floor, wall or tile that a row of this grid could have. An `x`
    /// does not count if the rows draw their walls with `#`.
    fn is_terrain(&self, glyph: &str) -> bool {
        let symbol = self.alphabet.symbol(glyph);
        symbol.is_terrain() && !symbol.is_conflicting_wall(self.symbols)
    }

    /// Returns true if the rows show no floor character, so that floor is a space or an empty
    /// field.
    fn is_floor_blank(&self) -> bool {
        !self.rows.is_empty() && self.symbols & Symbol::VISIBLE_FLOOR == 0
    }

    /// Counts the characters of `line` that could be cells of this grid. `s`, `g`, `e` and `f` are
    /// common in words, so a start or a goal counts only if it is not in lower case, the rows lack
    /// it, and the grid would then have both.
    fn count_cells(&self, line: &str) -> usize {
        let capitals =
            line.split(char::is_lowercase).fold(0, |all, part| all | self.alphabet.symbols(part));
        let lacking = if (self.symbols | capitals) & ENDPOINTS == ENDPOINTS {
            ENDPOINTS & !self.symbols
        } else {
            0
        };
        let terrain = self.alphabet.glyphs(line).filter(|glyph| self.is_terrain(glyph));
        terrain.count() + lacking.count_ones() as usize
    }

    /// Returns true if more than half of the characters of `line`, not counting spaces, could be
    /// cells.
    fn is_mostly_cells(&self, line: &str) -> bool {
        // Half is enough for a line that is drawn like a picture, since few words have `.` or `#`.
        let is_drawn = has_any(line, ".#") && !has_gap(line);
        2 * self.count_cells(line) + usize::from(is_drawn)
            > line.split(' ').map(|part| self.alphabet.width(part)).sum()
    }

    /// Returns true if `row` has delimiters, and one of the fields of `line` is a cell, as in
    /// `Start,0,1` above `0,0,G`.
    fn has_cell(&self, line: &str, row: &str) -> bool {
        let delimiter = layout::find_delimiter(&[row], self.alphabet);
        delimiter.is_some_and(|delimiter| delimiter.cells(line).any(|field| self.is_cell(field)))
    }

    /// Returns true if `line` has as many cells as `row`, when it is split in the same way.
    fn has_shape_of(&self, line: &str, row: &str) -> bool {
        let text = trim(unpadded(line));
        let [length, width] = [text, trim(row)].map(|text| self.alphabet.width(text));
        if let Some(delimiter) = layout::find_delimiter(&[row], self.alphabet) {
            // A spreadsheet pads a title with empty fields, so `Cave,,` is usually a title. But if
            // empty fields are the floor, its one word could be a mistyped cell, or could have
            // replaced a cell and its delimiter.
            let [count, wanted] = [line, row].map(|text| delimiter.cells(text).count());
            match delimiter.cells(unpadded(line)).nth(1) {
                Some(_) => count == wanted,
                None => {
                    let has_empty_floor = self.is_floor_blank() && !has_any(row, "-");
                    has_empty_floor && !has_gap(text) && (count == wanted || count + 1 == wanted)
                }
            }
        } else if self.is_floor_blank() {
            // Spaces are the floor, and editors trim them off the end of a line, so a shorter line
            // could be a row too. But a `row` such as `#####` is likely the grid's border, so next
            // to it only a line of the full width counts.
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

    /// Returns true if `line` contains a whole row like `row` together with other text, as
    /// `top: S..#` and `0,0,1 // top` do.
    fn contains_row(&self, line: &'a str, row: &str) -> bool {
        let is_break = |c| is_space(c) || c.is_ascii() && ",;:/`\"'=<>()|".contains(c);
        let mut parts = line.split(is_break).filter(|part| !part.is_empty());
        let separator = layout::find_delimiter(&[row], self.alphabet).unwrap_or(Separator::Spaces);
        // For separated cells, it is enough that the line has as many cells as the row.
        if let count @ 2.. = separator.cells(row).count()
            && separator.cells(row).all(|cell| self.is_cell(cell))
            && parts.clone().filter(|part| self.is_cell(part)).count() >= count
        {
            return true;
        }
        // For a picture, look for a run of cells of the row's width.
        let width = self.alphabet.width(trim(row));
        let is_row = |text: &str| {
            let spaces = if self.is_floor_blank() { text.matches(' ').count() } else { 0 };
            // The `1.` of `1. Cave` numbers a title, and is not a row.
            text.strip_suffix('.').and_then(parse_digits).is_none()
                && self.alphabet.width(trim(text)) == width
                && self.count_cells(text) + spaces == width
        };
        let next = self.alphabet.glyphs(line).nth(width).unwrap_or(end_of(line));
        let is_commented = is_row(text_before(line, next)) && !self.is_terrain(next);
        let is_markdown = ["# ", "## ", "### "].iter().any(|mark| line.starts_with(mark));
        width > 1 && !is_markdown && (is_commented || parts.any(is_row))
    }

    /// Returns true if the first word of `line` is clearly a row of a picture, whatever its width,
    /// as in `S.# // top`. Markdown's `###` and a number such as `10.` do not count.
    fn starts_with_cells(&self, line: &str) -> bool {
        let run = line.split(is_space).next().unwrap_or_default();
        let is_varied = run.chars().any(|c| !run.starts_with(c));
        let is_drawn = has_any(run, ".#") && !has_any(run, "01");
        run.len() >= MIN_CLEAR_ROW && is_varied && is_drawn && self.alphabet.is_all_cells(run)
    }
}

/// Removes trailing spaces, commas and semicolons, with which a spreadsheet pads a title: `Cave,,`.
pub(super) fn unpadded(line: &str) -> &str {
    line.trim_end_matches(|c| is_space(c) || c == ',' || c == ';')
}

/// Returns true if `line` is clearly a heading, such as `Maze`, `Level 1` or `Author: Kim`. Being
/// as wide as a row does not make a heading ambiguous.
fn is_heading(line: &str) -> bool {
    const HEADINGS: [&str; 7] = ["level", "maze", "map", "puzzle", "grid", "stage", "room"];
    let (word, rest) = split_while(line.trim_matches('"'), |byte| byte.is_ascii_alphabetic());
    let is_numbered = parse_digits(rest.trim_start_matches([' ', '_', '-', '#'])).is_some();
    is_among(word, &HEADINGS) && (rest.is_empty() || is_numbered)
        || line.contains(": ")
        || line.ends_with(':')
}
