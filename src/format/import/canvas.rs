//! Symbols on their way into a draft, whichever form they were written in.

use super::alphabet::{Alphabet, Symbol};
use crate::format::draft::{Draft, End};
use crate::format::lattice::CellReader;
use crate::format::rows::Rows;
use crate::format::source::{ParseError, Parsed, is_among, number, parse_error, quoted};
use crate::grid::Cell;
use crate::level::Tiles;

pub(super) struct Canvas<'a, 'b> {
    pub(super) alphabet: &'b Alphabet<'b>,
    pub(super) rows: Rows<'a>,
    /// A bit for each kind of wall and of floor met so far.
    pub(super) seen: u32,
    first_wall: &'a str,
    /// Whether the goal is drawn as `F`.
    has_finish: bool,
    ends: [Option<Cell>; 2],
    tiles: Tiles,
}

impl<'a, 'b> Canvas<'a, 'b> {
    pub(super) fn new(alphabet: &'b Alphabet) -> Self {
        let (rows, ends, tiles) = Default::default();
        Self { alphabet, rows, seen: 0, first_wall: "", has_finish: false, ends, tiles }
    }

    /// Adds a cell, which is written as `text`.
    #[inline]
    pub(super) fn push(&mut self, symbol: Symbol, text: &'a str) -> Parsed<'a, ()> {
        if self.seen & symbol.bit() == 0 {
            self.meet(symbol, text)?;
        }
        Ok(self.rows.push(symbol.number())?)
    }

    /// Deals with the first of each wall and floor, and with every other symbol.
    fn meet(&mut self, symbol: Symbol, text: &'a str) -> Parsed<'a, ()> {
        let at = self.rows.cursor();
        let is_usual_wall = symbol.bit() & Symbol::RIVAL_WALLS != 0;
        let outcome = match symbol {
            Symbol::Unknown => match self.alphabet.width(text) {
                ..=1 => Err(unknown_cell(text)),
                characters => return Err(long_cell(text, characters)),
            },
            Symbol::Start => End::Start.mark(&mut self.ends, at, text),
            Symbol::Goal => {
                self.has_finish = is_among(text, &["F"]);
                End::Goal.mark(&mut self.ends, at, text)
            }
            Symbol::Tile(tile) => Ok(self.tiles.place(tile.at(at))?),
            _ if symbol.is_rival_wall(self.seen) => Err(parse_error!(
                text,
                "rival-walls",
                "both {first} and {found} could be the walls; say what each is in legend",
                first = quoted(self.first_wall),
                found = quoted(text)
            )),
            _ => {
                self.seen |= symbol.bit();
                self.first_wall = if is_usual_wall { text } else { self.first_wall };
                Ok(())
            }
        };
        outcome.map_err(ParseError::for_legend)
    }

    /// `at` is where the grid is in the text.
    pub(super) fn finish(self, at: &'a str) -> Parsed<'a, Draft<'a>> {
        let walls = Symbol::RIVAL_WALLS | Symbol::Wall.bit();
        let zero_is_rock = self.seen & Symbol::Dot.bit() != 0
            && self.seen & walls == 0
            && self.alphabet.legend.wall.is_none();
        let walls = if zero_is_rock { Symbol::Zero.bit() } else { walls };
        let [start, goal] = self.ends.map(|end| end.map(Into::into));
        let is_ice_puzzle = self.has_finish && self.seen & walls == Symbol::Zero.bit();
        let plain = Draft::new(self.rows.into_grid(at, walls)?);
        Ok(Draft { start, goal, tiles: self.tiles, is_ice_puzzle, ..plain })
    }
}

impl<'a> CellReader<'a> for Canvas<'a, '_> {
    fn cell(&mut self, text: &'a str) -> Parsed<'a, ()> {
        self.push(self.alphabet.cell(text), text)
    }

    fn end_row(&mut self, row: &'a str) -> Parsed<'a, ()> {
        self.rows.end_row(row)
    }
}

/// Whether `text` is a whole number, which may be negative.
pub(super) fn is_integer(text: &str) -> bool {
    number(text.strip_prefix('-').unwrap_or(text)).is_some()
}

/// Refuses a cell of several characters, which no legend can name.
fn long_cell(text: &str, characters: usize) -> ParseError<'_> {
    parse_error!(
        text,
        "unknown-cell",
        "{found} is not a known cell, and has {characters} characters; write each cell as one, such as 0, 1, S or G",
        found = quoted(text),
        characters
    )
}

fn unknown_cell(text: &str) -> ParseError<'_> {
    let found = quoted(text);
    if is_integer(text) {
        return parse_error!(
            text,
            "unknown-number",
            "{found} is not a cell of 0 or 1; floor is 0 and wall is 1, unless legend says otherwise",
            found
        );
    }
    parse_error!(
        text,
        "unknown-cell",
        "{found} is not a known cell; correct it, or say what it is in legend",
        found
    )
}
