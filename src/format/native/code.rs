//! This module reads and writes share codes, the compact format that goes into links.
//!
//! A code is `sm`, the version, a dot, and then these bytes in base64url:
//!
//! ```text
//! flags | rows, cols | start | goal | one bit for each cell | sections… | CRC-32
//! ```
//!
//! Sections exist from version 2 on. Each begins with a byte that says what it holds, such as a
//! list of gems or the title. `docs/formats.md` gives the exact layout.

use std::ops::RangeInclusive;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc};

use super::version::version;
use crate::error::Result;
use crate::format::output::{LevelToWrite, TextBuffer};
use crate::format::parsed_level::{ParsedDocument, ParsedLevel};
use crate::format::rows::check_limits;
use crate::format::source::{
    ParseError, ParseResult, parse_error, split_while, trim, try_to_owned,
};
use crate::grid::{Cell, Grid, Heading};
use crate::level::{
    AnyPuzzle, Edge, Finish, Kind, Metric, Place, Placement, Pose, Role, Shape, Tile,
};
use crate::memory::{ensure_room, reserve, try_collect};

/// This CRC uses a table of 1 KB. Faster variants need 16 KB, which does not compress and so would
/// add to the download.
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// This flag is set for a snake, and clear for a ball.
const SNAKE: u8 = 1;
/// This flag means `finish: pass` for a ball, and an upright start for a snake.
const PASS: u8 = 2;
/// This flag means `metric: moves` for a ball, and an upright goal for a snake.
const MOVES: u8 = 4;

// These bytes begin the sections that are not lists of tiles. The byte for a list of tiles is the
// `section` in the tile's traits.
const EDGE_FALL: u8 = 11;
const EDGE_WRAP: u8 = 12;
const TITLE: u8 = 13;
const TILT: u8 = 14;
/// The message's number is far from the others, so that new tiles can take the numbers that follow
/// the last tile's section.
const MESSAGE: u8 = 255;

/// The size in bytes of each of the grid's sides, and of each coordinate of the start and the goal.
const COORDINATE_BYTES: usize = 2;
/// The size in bytes of the field that holds the message's length.
const MESSAGE_LENGTH_BYTES: usize = 4;

/// Finds a code at the start of `line`, or after the `#` of a link. Returns the rest of the line
/// from there, or `None` if there is no code.
pub(in crate::format) fn find(line: &str) -> Option<&str> {
    let in_link = line.rfind('#').map_or("", |hash| &line[hash + 1..]);
    let alone = line.trim_start_matches(['"', '\'', '`']);
    [in_link, alone].into_iter().find(|text| split_version(text).is_some())
}

/// Splits a code such as `sm2.AbC` into its version and what follows the dot.
fn split_version(code: &str) -> Option<(&str, &str)> {
    let (version, rest) = split_while(code.strip_prefix("sm")?, |byte| byte.is_ascii_digit());
    Some((version, rest.strip_prefix('.')?)).filter(|_| !version.is_empty())
}

/// Adds the levels that [`find`] found to `document`. `link` is one code, or the
/// `<code>,<code>&pack=<title>&id=<id>&about=<JSON>` of a link to a pack.
pub(in crate::format) fn read<'a>(
    link: &'a str,
    document: &mut ParsedDocument<'a>,
) -> ParseResult<'a, ()> {
    document.info.levels_before = document.levels.len();
    let (codes, query) = link.split_once('&').unwrap_or((link, ""));
    // Ignore the quotes and punctuation that may follow a link in prose.
    for code in codes.trim_end_matches([' ', '"', '\'', '`', '>', ')', '.', ',']).split(',') {
        document.push(code, read_level(trim(code))?)?;
    }
    let (query, _) = split_while(query, |byte| !b" \"`>".contains(&byte));
    /// The bytes that must be free per byte of the query, as an estimate of the copies that
    /// decoding makes. Those copies would abort if memory ran out.
    const MEMORY_FACTOR: usize = 4;
    ensure_room(MEMORY_FACTOR * query.len())?;
    let field = |name: &str| {
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        // A link that was copied from HTML has `&amp;` in place of `&`.
        pairs.find(|(key, _)| key.trim_start_matches("amp;") == name).map(|(_, value)| value)
    };
    // A link to a single level has no `pack` parameter, and any `id` in it is not ours.
    if field("pack").is_some() {
        let filled = |name| field(name).filter(|value| !value.is_empty()).map(String::from);
        let json = field("about").unwrap_or("{}".into());
        document.info.replace(&json, query).map_err(|_| damaged(query))?;
        (document.info.pack.id, document.info.pack.title) = (filled("id"), filled("pack"));
    }
    Ok(())
}

/// Reads one code, with nothing before or after it.
pub(in crate::format) fn read_level(code: &str) -> ParseResult<'_, ParsedLevel<'_>> {
    let (number, encoded) = split_version(code).ok_or_else(|| damaged(code))?;
    let has_sections = version(number)? > 1;
    ensure_room(encoded.len())?;
    let bytes = URL_SAFE_NO_PAD.decode(encoded).map_err(|_| damaged(encoded))?;
    let (content, checksum) = bytes.split_last_chunk().ok_or_else(|| damaged(encoded))?;
    if CRC.checksum(content) != u32::from_le_bytes(*checksum) {
        return Err(damaged(encoded));
    }
    let mut reader = CodeReader { rest: content, encoded };
    let mut parsed = reader.walls_and_rules()?;
    // Version 1 has no sections, and later versions have at least one.
    if reader.rest.is_empty() == has_sections {
        return Err(damaged(encoded));
    }
    while !reader.rest.is_empty() {
        reader.section(&mut parsed)?;
    }
    Ok(parsed)
}

fn damaged(encoded: &str) -> ParseError<'_> {
    parse_error!(encoded, "damaged-code", "the code is cut off or mistyped; copy all of it again")
}

/// Returns the number of bytes that a count or a cell's index takes in a section: as few as the
/// grid's last index needs.
fn index_width(grid: &Grid) -> usize {
    (grid.area() - 1).max(1).ilog2() as usize / 8 + 1
}

/// A `CodeReader` parses the decoded bytes of a share code.
struct CodeReader<'a, 'b> {
    /// The bytes that have not been read yet.
    rest: &'b [u8],
    /// The base64 text of the code, which errors point to.
    encoded: &'a str,
}

impl<'a, 'b> CodeReader<'a, 'b> {
    fn bytes(&mut self, count: usize) -> ParseResult<'a, &'b [u8]> {
        self.rest.split_off(..count).ok_or_else(|| damaged(self.encoded))
    }

    /// Reads a little-endian number of `width` bytes.
    fn number(&mut self, width: usize) -> ParseResult<'a, usize> {
        Ok(self.bytes(width)?.iter().rfold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    fn text(&mut self, length: usize) -> ParseResult<'a, String> {
        Ok(try_to_owned(str::from_utf8(self.bytes(length)?).map_err(|_| damaged(self.encoded))?)?)
    }

    /// Reads the part that every version has: the flags, the size, the start, the goal and the
    /// walls.
    fn walls_and_rules(&mut self) -> ParseResult<'a, ParsedLevel<'a>> {
        let flags = self.bytes(1)?[0];
        let mut pair = || -> ParseResult<Cell> {
            Ok(Cell::new(self.number(COORDINATE_BYTES)?, self.number(COORDINATE_BYTES)?))
        };
        let (Cell { row: rows, col: cols }, start, goal) = (pair()?, pair()?, pair()?);
        check_limits(rows, cols)?;
        let walls = self.bytes((rows * cols).div_ceil(8))?;
        if flags > SNAKE | PASS | MOVES {
            return Err(damaged(self.encoded));
        }

        let mut parsed = ParsedLevel::new(Grid::new(rows, cols)?);
        for (index, cell) in parsed.grid.cells().enumerate() {
            parsed.grid.set_wall(cell, walls[index / 8] >> (index % 8) & 1 == 1);
        }
        let has = |flag| flags & flag != 0;
        let place = |tail, flag| match has(SNAKE) {
            true => Pose { tail, upright: has(flag) }.into(),
            false => Place::Cell(tail),
        };
        (parsed.start, parsed.goal) = (Some(place(start, PASS)), Some(place(goal, MOVES)));
        parsed.kind = Some(if has(SNAKE) { Kind::Snake } else { Kind::Ball });
        if !has(SNAKE) {
            parsed.finish = Some(if has(PASS) { Finish::Pass } else { Finish::Stop });
            parsed.metric = Some(if has(MOVES) { Metric::Moves } else { Metric::Distance });
        }
        Ok(parsed)
    }

    fn section(&mut self, parsed: &mut ParsedLevel) -> ParseResult<'a, ()> {
        match self.bytes(1)?[0] {
            EDGE_FALL => parsed.tiles.edge = Edge::Fall,
            EDGE_WRAP => parsed.tiles.edge = Edge::Wrap,
            TILT => parsed.tiles.tilt = true,
            TITLE => parsed.title = Some(self.text(self.rest.len())?),
            MESSAGE => {
                let length = self.number(MESSAGE_LENGTH_BYTES)?;
                parsed.message = Some(self.text(length)?);
            }
            list => {
                // A list stores the number of its items less one.
                for _ in 0..=self.number(index_width(&parsed.grid))? {
                    self.item(list, parsed)?;
                }
            }
        }
        Ok(())
    }

    /// Reads one tile of the section whose first byte was `list`, and places it.
    fn item(
        &mut self,
        list: u8,
        ParsedLevel { grid, tiles, .. }: &mut ParsedLevel,
    ) -> ParseResult<'a, ()> {
        let mut cell = || self.number(index_width(grid)).map(|index| grid.cell(index));
        let at = cell()?;
        let tile = Tile::all().find(|&tile| sections_of(tile).contains(&list));
        let placed = match tile.map(|tile| (tile, tile.traits().shape)) {
            None => return Err(damaged(self.encoded)),
            Some((tile, Shape::Cell)) => tile.at(at),
            Some((tile, Shape::Link)) => tile.between(at, cell()?),
            Some((tile, Shape::Edge)) => {
                let side =
                    if list == tile.traits().section { Heading::Right } else { Heading::Down };
                tile.between(at, at.towards(side, 1))
            }
        };
        Ok(tiles.place(placed)?)
    }
}

pub(in crate::format) fn write(out: &mut TextBuffer, level: &LevelToWrite) -> Result<()> {
    let mut writer = CodeWriter { bytes: Vec::new(), grid: level.grid };
    writer.walls_and_rules(level.puzzle)?;
    writer.sections(level)?;
    writer.push(&CRC.checksum(&writer.bytes).to_le_bytes())?;
    // Base64 takes 4 characters for every 3 bytes, so twice the length is enough.
    ensure_room(2 * writer.bytes.len())?;
    write!(out, "sm{}.{}", level.version(), URL_SAFE_NO_PAD.encode(writer.bytes));
    Ok(())
}

/// A `CodeWriter` collects the bytes of a share code, before they are encoded as base64.
struct CodeWriter<'a> {
    bytes: Vec<u8>,
    grid: &'a Grid,
}

impl CodeWriter<'_> {
    fn push(&mut self, bytes: &[u8]) -> Result<()> {
        reserve(&mut self.bytes, bytes.len()).map(|()| self.bytes.extend_from_slice(bytes))
    }

    /// Writes a little-endian number of `width` bytes.
    fn number(&mut self, number: usize, width: usize) -> Result<()> {
        self.push(&number.to_le_bytes()[..width])
    }

    fn walls_and_rules(&mut self, puzzle: AnyPuzzle) -> Result<()> {
        // The order is that of the flags' bits: `SNAKE`, `PASS`, `MOVES`.
        let flags = match puzzle {
            AnyPuzzle::Ball(ball) => {
                [false, ball.finish == Finish::Pass, ball.metric == Metric::Moves]
            }
            AnyPuzzle::Snake(snake) => [true, snake.start.upright, snake.goal.upright],
        };
        self.push(&[flags.iter().rfold(0, |byte, &flag| byte << 1 | u8::from(flag))])?;
        let (grid, [start, goal]) = (self.grid, puzzle.ends().map(Place::anchor));
        for number in [grid.rows(), grid.cols(), start.row, start.col, goal.row, goal.col] {
            self.number(number, COORDINATE_BYTES)?;
        }
        self.push(&grid.to_bits()?)
    }

    fn sections(
        &mut self,
        LevelToWrite { tiles, title, message, .. }: &LevelToWrite,
    ) -> Result<()> {
        for list in 1..=Tile::all().flat_map(sections_of).max().unwrap_or(0) {
            let items = tiles.placements.iter().filter(|placed| writing_order(placed) == list);
            for run in try_collect(items.copied())?.chunk_by(|a, b| a.tile == b.tile) {
                self.list(run)?;
            }
        }
        if tiles.tilt {
            self.push(&[TILT])?;
        }
        match tiles.edge {
            Edge::Wall => {}
            Edge::Fall => self.push(&[EDGE_FALL])?,
            Edge::Wrap => self.push(&[EDGE_WRAP])?,
        }
        if let Some(message) = message {
            self.push(&[MESSAGE])?;
            self.number(message.len(), MESSAGE_LENGTH_BYTES)?;
            self.push(message.as_bytes())?;
        }
        // The title comes last, because it has no length and runs up to the checksum.
        title.map_or(Ok(()), |title| self.push(&[TITLE]).and_then(|()| self.push(title.as_bytes())))
    }

    /// Writes one section that lists `items`, which must all belong in it and must not be empty.
    fn list(&mut self, items: &[Placement]) -> Result<()> {
        let width = index_width(self.grid);
        self.push(&[section_of(&items[0])])?;
        self.number(items.len() - 1, width)?;
        items.iter().try_for_each(|&Placement { tile, at, to }| {
            self.number(self.grid.index(at), width)?;
            let has_exit = tile.traits().shape == Shape::Link;
            if has_exit { self.number(self.grid.index(to), width) } else { Ok(()) }
        })
    }
}

/// Returns the numbers of the sections that list a tile. A fence has two: one for the cells that
/// have it on their right, and one for those that have it below.
fn sections_of(tile: Tile) -> RangeInclusive<u8> {
    let traits = tile.traits();
    traits.section..=traits.section + u8::from(traits.shape == Shape::Edge)
}

/// Returns a tile's rank in the order of writing, which is usually its section. Pieces must keep
/// their order, so all of one kind share a rank, and a new section begins wherever the colour
/// changes.
fn writing_order(placed: &Placement) -> u8 {
    let first = placed.tile.kind().traits();
    if first.role == Role::Piece { first.section } else { section_of(placed) }
}

/// Returns the number of the section that lists this placement.
fn section_of(&Placement { tile, at, to }: &Placement) -> u8 {
    let (first, last) = sections_of(tile).into_inner();
    if at.row == to.row { first } else { last }
}
