//! Tells titles and notes from rows with a mistake in them, which must never be skipped.
//!
//! The lines that are all cells are rows, and show how a row is built. Any other line is prose if
//! it has a word, and is not built like the rows beside it.

use super::alphabet::{Alphabet, Symbol, cell_value};
use super::canvas::is_integer;
use super::layout::{self, MARKS, Separator, has_gap};
use crate::format::source::{
    Parsed, end_of, has_any, is_among, is_space, number, onwards, parse_error, split_while, trim,
    up_to,
};

const ENDS: u32 = Symbol::Start.bit() | Symbol::Goal.bit();
const PUNCTUATION: u32 = Symbol::Dot.bit() | Symbol::Hash.bit() | Symbol::At.bit();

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

    /// Whether a line is clearly not part of a level.
    pub(super) fn is_prose(&self, index: usize) -> Parsed<'a, bool> {
        let Err(below) = self.rows.binary_search(&index) else { return Ok(false) };
        let beside = &self.rows[below.saturating_sub(1)..self.rows.len().min(below + 1)];
        let mut beside = beside.iter().map(|&row| self.lines[row]);
        let (whole, line) = (self.lines[index], trim(unpadded(self.lines[index])));
        let above = self.lines[..index].last().map_or("", |above| trim(unpadded(above)));

        if self.is_ruled(line) {
            let is_underline = self.words(above).next().is_some();
            return Ok(beside.all(|row| {
                match line.len().abs_diff(self.alphabet.width(trim(row))) {
                    0 => is_underline && above.len() == line.len(),
                    1 => is_underline || line == "---",
                    _ => true,
                }
            }));
        } else if self.words(line).next().is_none() {
            return Ok(is_numbered_comment(line));
        } else if self.starts_with_cells(line) || beside.clone().any(|r| self.holds_row(line, r)) {
            return Err(parse_error!(
                line,
                "text-beside-row",
                "this line has both a row of cells and other text; put the text on a line of its own"
            ));
        } else if self.rows.is_empty() {
            let next = self.lines.get(index + 1).map_or("", |next| trim(next));
            let is_row = |other| self.is_picture_row(line, other);
            let cells = line.split([',', ';', '\t']).map(trim).filter(|cell| !cell.is_empty());
            let is_sheet_row = self.is_mostly_cells(cells) && !has_any(line, ":");
            return Ok(!is_row(above) && !is_row(next) && !is_sheet_row);
        }
        Ok(!beside.any(|row| match layout::mark(&[row], self.alphabet) {
            Some(mark) => self.is_sheet_row(whole, row, mark, below == 0),
            None => self.is_spaced_row(whole, row) || self.is_picture_row(line, trim(row)),
        }))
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

    /// How many characters of `line` another row could have, and how many it could not.
    fn tally(&self, line: &str) -> (usize, usize) {
        let has_spaces = self.is_floor_blank() || self.symbols & Symbol::Space.bit() != 0;
        // A picture has a start and a goal or neither, and as a rule in capitals.
        let is_whole = (self.symbols | self.alphabet.symbols(line)) & ENDS == ENDS;
        let mut lacking = if is_whole && !has_any(line, "sgfe") { ENDS & !self.symbols } else { 0 };
        let (mut cells, mut foreign) = (0, 0);
        for glyph in self.alphabet.glyphs(line) {
            let symbol = self.alphabet.symbol(glyph);
            let is_cell = self.is_terrain(glyph) || lacking & symbol.bit() != 0;
            lacking &= !symbol.bit();
            cells += usize::from(is_cell);
            foreign += usize::from(!(is_cell || symbol == Symbol::Space && has_spaces));
        }
        (cells, foreign)
    }

    /// The nearer that `line` is to the width of `row`, the fewer of its characters need be cells.
    fn is_picture_row(&self, line: &str, row: &str) -> bool {
        let (cells, foreign) = self.tally(line);
        let [length, width] = [line, row].map(|text| self.alphabet.width(text));
        let is_letters = line.chars().all(is_letter);
        // Where spaces are the floor, rows are of any length.
        let may_fit = (1..=length).contains(&width) || self.is_floor_blank() && !is_letters;
        if may_fit && foreign <= (cells / 3).max(1) {
            return true;
        } else if is_letters {
            return length == width && !is_spelt_like_word(line, cells);
        }
        let is_drawn = self.alphabet.symbols(line) & self.symbols & PUNCTUATION != 0;
        let is_walled = self.is_floor_blank() && line.starts_with('#') && line.ends_with('#');
        match (length.abs_diff(width), has_gap(line) || has_any(line, "23456789-/")) {
            (0 | 1, false) => cells >= foreign || is_drawn,
            (0 | 1, true) => cells > foreign || is_walled && length == width,
            (_, is_broken) => cells > foreign && !is_broken,
        }
    }

    /// Words are set apart by spaces too, so one cell among them says nothing: `Level 1`.
    fn is_spaced_row(&self, line: &str, row: &str) -> bool {
        let (cells, width) = (Separator::Spaces.cells(line), Separator::Spaces.cells(row).count());
        let count = cells.clone().count();
        // pandas leaves a corner blank, and lines up the names of the columns on the right.
        let is_header = line.starts_with(' ') && unpadded(line).len() == unpadded(row).len();
        count > 1
            && (count == width && (self.is_mostly_cells(cells.clone()) || has_repeat(cells))
                || count + 1 == width && is_header)
    }

    fn is_sheet_row(&self, line: &str, row: &str, mark: Separator, is_above: bool) -> bool {
        let (cells, word) = (mark.cells(unpadded(line)), trim(unpadded(line)).trim_matches('"'));
        let (count, width) = (mark.cells(line).count(), mark.cells(row).count());
        if cells.clone().nth(1).is_some() {
            return cells.clone().any(|cell| self.is_cell(cell))
                || count == width && has_repeat(cells);
        } else if !self.is_floor_blank() || has_any(row, "-") {
            return false;
        }
        // Where the floor is empty, a word and its padding are a row if the word stands for a cell.
        let is_slip = self.tally(word).1 <= 1 && (count + 1 == width || word.chars().count() == 1);
        let is_heading = is_among(word, &["maze", "level", "map", "puzzle", "grid"]);
        let lacks_one_end = (self.symbols & ENDS).count_ones() == 1;
        let may_be_cell = !is_above || lacks_one_end || is_among(word, &["wall"]);
        is_slip || count == width && word.chars().all(is_letter) && may_be_cell && !is_heading
    }

    /// Whether `line` has a whole row like `row`, with a label before it or a comment after it.
    fn holds_row(&self, line: &'a str, row: &str) -> bool {
        let is_break = |c| is_space(c) || c.is_ascii() && ",;:/`\"'=<>()|".contains(c);
        let mark = layout::mark(&[row], self.alphabet);
        let separator = mark.unwrap_or(Separator::Spaces);
        let cells =
            |text: &str| text.split(is_break).filter(|c| !c.is_empty() && self.is_cell(c)).count();
        let head = self.words(line).next().map_or("", |first| up_to(line, first));
        let tail = self.words(line).last().map_or("", |last| onwards(line, end_of(last)));
        // The dot of `Fig. 1` is no cell.
        let found = cells(head).max(cells(tail.trim_start_matches(". ")));
        let has_cells = (2..=found).contains(&separator.cells(row).count())
            && separator.cells(line).nth(1).is_some();

        let width = self.alphabet.width(trim(row));
        let is_row = |text: &str| {
            let has_terrain = self.alphabet.glyphs(text).any(|glyph| self.is_terrain(glyph));
            has_terrain && self.tally(text).1 == 0 && self.alphabet.width(trim(text)) == width
        };
        // The digits of `Level 1010` and `1. Cave` are its number.
        let is_number = |part: &str| {
            part.split('.').take(1).all(|whole| number(whole).is_some())
                && !trim(up_to(line, part)).ends_with([':', '=', '`'])
        };
        let next = self.alphabet.glyphs(line).nth(width).unwrap_or(end_of(line));
        let is_commented = !head.is_empty() && !head.ends_with(". ") && !self.is_terrain(next);
        let has_picture = is_commented && is_row(up_to(line, next))
            || line.split(is_break).any(|part| is_row(part) && !is_number(part));

        // Four or more of Markdown's `#` may be the wall along the top.
        let (hashes, heading) = split_while(line, |byte| byte == b'#');
        let may_be_wall = trim(heading).starts_with(|c: char| c.is_ascii_lowercase())
            || row.starts_with('#') && row.ends_with('#') && row.contains(|c| c != '#');
        let is_heading =
            heading.starts_with(' ') && hashes.len() <= if may_be_wall { 3 } else { 6 };
        !is_heading && (has_cells || has_picture && width > 1 && mark.is_none())
    }

    /// Whether `line` starts like a picture, of any width.
    fn starts_with_cells(&self, line: &str) -> bool {
        let run = line.split(is_space).next().unwrap_or_default();
        let is_varied = run.chars().any(|c| !run.starts_with(c));
        let is_drawn = has_any(run, ".#") && !has_any(run, "01");
        run.len() > 2 && is_varied && is_drawn && self.alphabet.spells(run)
    }

    fn is_mostly_cells<'c>(&self, cells: impl Iterator<Item = &'c str> + Clone) -> bool {
        2 * cells.clone().filter(|cell| self.is_cell(cell)).count() > cells.count()
    }
}

/// A spreadsheet pads a title with empty cells.
pub(super) fn unpadded(line: &str) -> &str {
    line.trim_end_matches(|c| is_space(c) || c == ',' || c == ';')
}

/// Whether the first of `cells` comes again, as the name of a column would not.
fn has_repeat<'a>(mut cells: impl Iterator<Item = &'a str>) -> bool {
    cells.next().is_some_and(|first| first.contains(is_letter) && cells.any(|cell| cell == first))
}

/// A word has a vowel and a variety of letters, few of which are `cells`.
fn is_spelt_like_word(letters: &str, cells: usize) -> bool {
    let bits = letters.bytes().fold(0_u32, |seen, byte| seen | 1 << (byte & 31));
    let (variety, length) = (bits.count_ones() as usize, letters.len());
    let is_varied = 2 * variety >= length && (variety > 2 && 2 * cells <= length || cells == 0);
    !letters.is_ascii() || length == 2 || is_varied && has_any(letters, "aeiouyAEIOUY")
}
