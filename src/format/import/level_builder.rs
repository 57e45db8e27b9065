//! This module builds a level from a stream of [`Symbol`]s. Every imported format feeds its cells
//! through it, so that they all agree on what is a wall and report a bad cell in the same way.

use super::alphabet::{Alphabet, Symbol};
use crate::format::parsed_level::{Endpoint, ParsedLevel};
use crate::format::rows::GridBuilder;
use crate::format::source::{ParseError, ParseResult, is_among, parse_digits, parse_error, quoted};
use crate::format::thin_walls::CellReader;
use crate::grid::Cell;
use crate::level::Tiles;

/// A `LevelBuilder` collects the cells of one level row by row, with its start, goal and tiles.
pub(super) struct LevelBuilder<'a, 'b> {
    pub(super) alphabet: &'b Alphabet<'b>,
    pub(super) rows: GridBuilder<'a>,
    /// The set of wall and floor symbols seen so far.
    pub(super) seen: u32,
    /// The text of the first default wall, for the error if a different one follows.
    first_wall: &'a str,
    /// True if the goal is drawn as `F`, which is one sign of the ice puzzle dialect.
    is_goal_f: bool,
    ends: [Option<Cell>; 2],
    tiles: Tiles,
}

impl<'a, 'b> LevelBuilder<'a, 'b> {
    pub(super) fn new(alphabet: &'b Alphabet) -> Self {
        let (rows, ends, tiles) = Default::default();
        Self { alphabet, rows, seen: 0, first_wall: "", is_goal_f: false, ends, tiles }
    }

    /// Adds a cell, which is written as `text`. A wall or floor that was seen before needs no
    /// checks.
    #[inline]
    pub(super) fn push(&mut self, symbol: Symbol, text: &'a str) -> ParseResult<'a, ()> {
        if self.seen & symbol.bit() == 0 {
            self.check_new_symbol(symbol, text)?;
        }
        Ok(self.rows.push(symbol.number())?)
    }

    /// Validates and records a symbol that is not in `seen`: the first wall or floor of its kind,
    /// or any start, goal, tile or unknown cell.
    fn check_new_symbol(&mut self, symbol: Symbol, text: &'a str) -> ParseResult<'a, ()> {
        let at = self.rows.cursor();
        let is_default_wall = symbol.bit() & Symbol::DEFAULT_WALLS != 0;
        let outcome = match symbol {
            Symbol::Unknown => match self.alphabet.width(text) {
                ..=1 => Err(unknown_cell(text)),
                characters => return Err(long_cell(text, characters)),
            },
            Symbol::Start => Endpoint::Start.record(&mut self.ends, at, text),
            Symbol::Goal => {
                self.is_goal_f = is_among(text, &["F"]);
                Endpoint::Goal.record(&mut self.ends, at, text)
            }
            Symbol::Tile(tile) => Ok(self.tiles.place(tile.at(at))?),
            _ if symbol.is_conflicting_wall(self.seen) => Err(parse_error!(
                text,
                "rival-walls",
                "both {first} and {found} could be the walls; say what each is in legend",
                first = quoted(self.first_wall),
                found = quoted(text)
            )),
            _ => {
                self.seen |= symbol.bit();
                self.first_wall = if is_default_wall { text } else { self.first_wall };
                Ok(())
            }
        };
        outcome.map_err(ParseError::for_legend)
    }

    /// Decides which symbols are walls, and returns the level. `at` is the grid's position in the
    /// text, for errors.
    pub(super) fn finish(self, at: &'a str) -> ParseResult<'a, ParsedLevel<'a>> {
        let walls = Symbol::DEFAULT_WALLS | Symbol::Wall.bit();
        // `0` is normally floor. But among `.` with no other wall, as in `S.0`, it is the wall.
        let zero_is_wall = self.seen & Symbol::Dot.bit() != 0
            && self.seen & walls == 0
            && self.alphabet.legend.wall.is_none();
        let walls = if zero_is_wall { Symbol::Zero.bit() } else { walls };
        let [start, goal] = self.ends.map(|end| end.map(Into::into));
        let is_ice_puzzle = self.is_goal_f && self.seen & walls == Symbol::Zero.bit();
        let plain = ParsedLevel::new(self.rows.into_grid(at, walls)?);
        Ok(ParsedLevel { start, goal, tiles: self.tiles, is_ice_puzzle, ..plain })
    }
}

impl<'a> CellReader<'a> for LevelBuilder<'a, '_> {
    fn cell(&mut self, text: &'a str) -> ParseResult<'a, ()> {
        self.push(self.alphabet.cell(text), text)
    }

    fn end_row(&mut self, row: &'a str) -> ParseResult<'a, ()> {
        self.rows.end_row(row)
    }
}

/// Returns true if `text` is a whole number, which may be negative.
pub(super) fn is_integer(text: &str) -> bool {
    parse_digits(text.strip_prefix('-').unwrap_or(text)).is_some()
}

/// Returns the error for a cell of several characters, which no legend can name.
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
