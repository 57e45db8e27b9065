//! Tells titles and notes from rows with a mistake in them, which must never be skipped.
//!
//! A line is prose if it has a word, and does not resemble the rows beside it.

use super::alphabet::{Alphabet, Symbol, cell_value};
use super::canvas::is_integer;
use super::layout::{MARKS, Separator, has_gap};
use crate::format::source::{
    Parsed, end_of, has_any, is_among, is_space, number, onwards, parse_error, split_while, trim,
    up_to,
};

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
    /// A bit for each ASCII character that is inside a row.
    used: u128,
    /// The bits of the symbols that the rows have.
    symbols: u32,
    alphabet: &'b Alphabet<'b>,
}

impl<'a, 'b> Paragraph<'a, 'b> {
    pub(super) fn new(lines: &'b [&'a str], rows: &'b [usize], alphabet: &'b Alphabet) -> Self {
        let examples = if rows.len() < lines.len() { rows } else { &[] };
        let bytes = examples.iter().flat_map(|&row| trim(lines[row]).bytes());
        let used = bytes.filter(u8::is_ascii).fold(0, |used, byte| used | 1 << byte);
        let symbols = examples.iter().fold(0, |seen, &row| seen | alphabet.symbols(lines[row]));
        Self { lines, rows, used, symbols, alphabet }
    }

    /// Whether a line is clearly not part of a level.
    pub(super) fn is_prose(&self, index: usize) -> Parsed<'a, bool> {
        let Err(below) = self.rows.binary_search(&index) else { return Ok(false) };
        let beside = &self.rows[below.saturating_sub(1)..self.rows.len().min(below + 1)];
        let mut beside = beside.iter().map(|&row| self.lines[row]);
        let (whole, line) = (self.lines[index], trim(unpadded(self.lines[index])));

        if self.is_ruled(line) {
            let title = self.lines[..index].last().map(|above| trim(above));
            let is_underline = title.is_some_and(|title| self.words(title).next().is_some());
            return Ok(beside.all(|row| {
                match line.len().abs_diff(self.alphabet.width(trim(row))) {
                    0 => is_underline && title.map(str::len) == Some(line.len()),
                    1 => is_underline || line == "---",
                    _ => true,
                }
            }));
        } else if self.words(line).next().is_none() && !is_numbered_comment(line) {
            return Ok(false);
        }
        if self.starts_with_cells(line) || beside.clone().any(|row| self.holds_row(line, trim(row)))
        {
            return Err(parse_error!(
                line,
                "text-beside-row",
                "this line has both a row of cells and other text; put the text on a line of its own"
            ));
        }
        let is_below = below == self.rows.len();
        Ok(match self.rows {
            [] if is_numbered_comment(line) => true,
            [] => !self.is_picture_row(line, "") && !self.is_mostly_cells(line),
            _ => !beside.any(|row| {
                self.is_slip(line, trim(row))
                    || self.is_picture_row(line, trim(row))
                    || self.is_row_of_letters(line, trim(row), is_below)
                    || self.is_sheet_row(whole, row, below == 0)
            }),
        })
    }

    /// Such as `-----`, or the `/*` of a comment.
    fn is_ruled(&self, line: &str) -> bool {
        let is_mark = |glyph: &str| has_any("=-*~/", glyph) && !self.alphabet.names(glyph);
        line.len() > 1 && self.alphabet.glyphs(line).all(is_mark)
    }

    fn words(&self, line: &'a str) -> impl Iterator<Item = &'a str> {
        line.split(|c| !is_letter(c)).filter(|run| self.is_word(run))
    }

    /// A word has a variety of letters, most of which are not wall or floor. `XXOX` is none.
    fn is_word(&self, run: &str) -> bool {
        if self.alphabet.spells(run) || cell_value(run).is_some() {
            return false;
        }
        let is_terrain = |glyph: &&str| self.alphabet.symbol(glyph).is_terrain();
        let terrain = self.alphabet.glyphs(run).filter(is_terrain).count();
        let (length, variety) = (self.alphabet.width(run), variety(run));
        match is_capitalised(run) {
            true if variety > 2 => 2 * terrain <= length,
            true => terrain == 0 && variety == 2,
            false => {
                let is_varied = variety > 2 || variety == 2 && length <= 3;
                2 * terrain < length && (is_varied || run.contains(is_ideograph))
            }
        }
    }

    fn is_used(&self, glyph: &str) -> bool {
        matches!(*glyph.as_bytes(), [byte] if self.used >> byte & 1 == 1)
    }

    /// Whether `glyph` is wall or floor here. Letters and digits count only if the rows have them.
    fn is_terrain(&self, glyph: &str) -> bool {
        let is_common = glyph.starts_with(|c: char| c.is_ascii_alphanumeric());
        self.alphabet.symbol(glyph).is_terrain() && (!is_common || self.is_used(glyph))
    }

    fn is_as_long(&self, line: &str, row: &str) -> bool {
        self.alphabet.width(line).abs_diff(self.alphabet.width(row)) <= 1
    }

    /// Whether one changed character would make a row of `line`.
    fn is_slip(&self, line: &str, row: &str) -> bool {
        // Where spaces are the floor, rows are of any length.
        let is_ragged = (self.is_floor_blank() || self.is_used(" ")) && !has_any(row, "01.,;");
        self.foreign_glyphs(line) <= 1 && (is_ragged || self.is_as_long(line, row))
    }

    fn is_floor_blank(&self) -> bool {
        self.symbols & Symbol::DRAWN_FLOOR == 0
    }

    /// How many characters of `line` could not be in another row.
    fn foreign_glyphs(&self, line: &str) -> usize {
        // A picture has one start and one goal.
        let mut ends = self.symbols;
        let is_foreign = |glyph: &&str| match self.alphabet.symbol(glyph) {
            end @ (Symbol::Start | Symbol::Goal) => {
                let before = ends;
                ends |= end.bit();
                ends == before
            }
            Symbol::Space if self.is_floor_blank() => false,
            Symbol::Space | Symbol::Unknown => !self.is_used(glyph),
            symbol => symbol.is_rival_wall(self.symbols),
        };
        self.alphabet.glyphs(line).filter(is_foreign).count()
    }

    /// The more that a line has the shape of `row`, the more of it must be words.
    fn is_picture_row(&self, line: &'a str, row: &str) -> bool {
        let glyphs = || self.alphabet.glyphs(line);
        let runs = line.split(|c| !is_letter(c)).filter(|run| !self.alphabet.spells(run));
        let letters: usize = runs.map(|run| self.alphabet.width(run)).sum();
        let others = glyphs().filter(|glyph| !glyph.starts_with(is_space)).count();
        let others = others.saturating_sub(letters);
        let is_unbroken = !has_gap(line) && !has_any(line, "23456789-/");
        let is_walled =
            glyphs().next() == glyphs().last() && glyphs().take(1).all(|end| self.is_terrain(end));
        match (is_unbroken, self.is_as_long(line, row)) {
            _ if letters == 0 => false,
            (true, true) if others >= letters => true,
            (true, true) => {
                // The number of `maze1` is no cell.
                let name = line.trim_end_matches(|c: char| c.is_ascii_digit());
                !is_capitalised(line) && self.alphabet.glyphs(name).any(|g| self.is_terrain(g))
            }
            (false, true) => others > letters || is_walled,
            (true, false) => others > letters,
            (false, false) => false,
        }
    }

    /// Whether `line` has just a letter for each cell of `row`. Above the grid, `MAZE` is let pass.
    fn is_row_of_letters(&self, line: &str, row: &str, is_below: bool) -> bool {
        line.bytes().all(|byte| byte.is_ascii_alphabetic())
            && line.len() == self.alphabet.width(row)
            && !is_capitalised(line)
            && (is_below || variety(line) <= 2 || !has_any(line, "aeiouyAEIOUY"))
    }

    /// Whether the separator of `row` sets a cell of `line` apart.
    fn is_sheet_row(&self, line: &str, row: &str, is_above: bool) -> bool {
        const KINDS: [&str; 8] =
            ["start", "goal", "end", "finish", "exit", "wall", "floor", "rock"];
        let mark = MARKS.into_iter().find(|mark| has_any(row, mark) && !self.alphabet.names(mark));
        let separator = mark.map_or(Separator::Spaces, Separator::of_mark);
        let cells = separator.cells(unpadded(line));
        let (count, width) = (cells.clone().count(), separator.cells(row).count());
        let is_cell = |cell: &&str| self.is_cell(cell) || is_among(cell, &KINDS);
        let found = cells.clone().filter(is_cell).count();
        let has_repeat = cells.clone().zip(cells.clone().skip(1)).any(|(one, next)| one == next);
        match separator {
            // pandas leaves a corner blank, and lines up the names of the columns on the right.
            Separator::Spaces if count + 1 == width && line.starts_with(' ') => {
                count > 1 && unpadded(line).len() == unpadded(row).len()
            }
            // Words are set apart by spaces too: `Level 1`.
            Separator::Spaces => width > 1 && count == width && (2 * found > count || has_repeat),
            _ if count > 1 => found > 0 || has_repeat,
            _ => {
                let is_full_width = separator.cells(line).count() == width;
                let is_floor_empty = !["0", ".", "-"].iter().any(|floor| self.is_used(floor));
                is_full_width && found > 0
                    || is_floor_empty
                        && self.is_lone_cell(trim(unpadded(line)), is_full_width, is_above)
            }
        }
    }

    /// Whether `text` may be all that is in a row whose floor is left empty: a cell with a slip, or
    /// a padded word, unless that heads a level which lacks nothing.
    fn is_lone_cell(&self, text: &str, is_padded: bool, is_above: bool) -> bool {
        const HEADINGS: [&str; 5] = ["maze", "level", "map", "puzzle", "grid"];
        const ENDS: u32 = Symbol::Start.bit() | Symbol::Goal.bit();
        let word = text.trim_matches('"');
        let is_word = word.chars().all(is_letter) && !is_among(word, &HEADINGS);
        let heads_level = is_above && self.symbols & ENDS == ENDS;
        self.foreign_glyphs(text) <= 1 || is_word && is_padded && !heads_level
    }

    fn is_cell(&self, cell: &str) -> bool {
        self.alphabet.cell(cell) != Symbol::Unknown || cell == "-1"
    }

    /// Whether `line` has a whole row like `row`, with a label before it or a comment after it.
    fn holds_row(&self, line: &'a str, row: &str) -> bool {
        let is_break = |c| is_space(c) || c.is_ascii() && ",;:/`\"'=<>()|".contains(c);
        let cells =
            |text: &str| text.split(is_break).filter(|c| !c.is_empty() && self.is_cell(c)).count();
        let (Some(first), Some(last)) = (self.words(line).next(), self.words(line).last()) else {
            return false;
        };
        // The dot of `Fig. 1` is no cell.
        let (head, tail) = (up_to(line, first), onwards(line, end_of(last)));
        let tail = tail.strip_prefix(". ").unwrap_or(tail);
        let width = self.alphabet.width(row);
        let is_row = |text: &str| {
            let is_cell = |glyph| self.alphabet.symbol(glyph) != Symbol::Unknown;
            let is_inside = |glyph| is_cell(glyph) && (glyph != " " || self.is_used(" "));
            self.alphabet.glyphs(text).all(is_inside)
                && self.alphabet.width(trim(text)) == width
                && self.alphabet.glyphs(text).any(|glyph| self.is_terrain(glyph))
        };
        // A few digits may be a level's number.
        let is_labelled_row = |part: &str| {
            is_row(part)
                && (width > 3
                    || number(part).is_none()
                    || trim(up_to(line, part)).ends_with([':', '=', '`']))
        };
        let next = self.alphabet.glyphs(line).nth(width).unwrap_or(end_of(line));
        let (hashes, heading) = split_while(line, |byte| byte == b'#');
        let is_heading = (1..=6).contains(&hashes.len())
            && heading.strip_prefix(' ').is_some_and(|text| {
                text.starts_with(|c: char| is_letter(c) && !c.is_ascii_lowercase())
            })
            && (!row.starts_with('#') || row.bytes().all(|byte| byte == b'#'));
        let is_commented_row = is_row(up_to(line, next)) && !self.is_terrain(next);

        let has_cells = cells(row) > 1 && cells(head).max(cells(tail)) >= cells(row);
        let has_picture =
            width > 1 && (is_commented_row || line.split(is_break).any(is_labelled_row));
        !is_heading && (has_cells || has_picture)
    }

    /// Whether `line` starts like a picture, of any width.
    fn starts_with_cells(&self, line: &str) -> bool {
        let run = line.split(is_space).next().unwrap_or_default();
        let is_varied = run.chars().any(|c| !run.starts_with(c));
        let is_drawn = has_any(run, ".#") && !has_any(run, "01");
        run.len() > 2 && is_varied && is_drawn && self.alphabet.spells(run)
    }

    /// With no row to compare it with: whether `line` is like a sheet's.
    fn is_mostly_cells(&self, line: &str) -> bool {
        let cells = line.split([',', ';', '\t']).map(trim).filter(|cell| !cell.is_empty());
        let found = cells.clone().filter(|cell| self.is_cell(cell)).count();
        2 * found > cells.count() && !has_any(line, ":")
    }
}

/// A spreadsheet pads a title with empty cells.
pub(super) fn unpadded(line: &str) -> &str {
    line.trim_end_matches(|c| is_space(c) || c == ',' || c == ';')
}

/// How many different letters `run` has, up to three.
fn variety(run: &str) -> usize {
    let mut letters = run.chars().map(|c| c.to_ascii_lowercase());
    let first = letters.next();
    let second = letters.find(|&c| Some(c) != first);
    let third = letters.find(|&c| ![first, second].contains(&Some(c)));
    [first, second, third].iter().flatten().count()
}

fn is_capitalised(text: &str) -> bool {
    let mut bytes = text.bytes();
    bytes.next().is_some_and(|byte| byte.is_ascii_uppercase())
        && text.len() > 1
        && bytes.all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}
