//! This module reads our text format, from version 2 on. Unlike the importer it has no heuristics:
//! every line is blank, a `key: value` line, or a row of a picture.

use rustc_hash::FxHashSet;

use super::{FLOOR, GOAL, PORTAL_DIGITS, START, WALL, can_be_listed};
use crate::error::{Error, Result};
use crate::format::native::json::{self, KeyValue};
use crate::format::native::lists;
use crate::format::native::version::version;
use crate::format::parsed_level::{
    Endpoint, ParsedDocument, ParsedLevel, bad_value, repeated, set_once,
};
use crate::format::rows::{GridBuilder, ONE_IS_WALL};
use crate::format::source::{
    ParseError, ParseResult, TextLines, is_among, parse_error, quoted, split_while, trim,
    try_to_owned,
};
use crate::format::thin_walls::{self, CellReader};
use crate::grid::Cell;
use crate::level::{Placement, Tile, Tiles};
use crate::memory::{TryPush, try_collect};

/// Adds every level of `text` to `document`. `text` is what follows the `slidemaze:` line, which
/// gave `stated_version`. A picture ends at a blank line or at the next `key: value` line.
pub(in crate::format) fn read<'a>(
    text: &'a str,
    mut stated_version: usize,
    document: &mut ParsedDocument<'a>,
) -> ParseResult<'a, ()> {
    let (mut entries, mut picture) = (Vec::new(), Vec::new());
    // The extra blank line ends the last picture.
    for line in TextLines::new(text).chain([""]) {
        let entry = split_entry(line);
        if entry.is_none() && !trim(line).is_empty() {
            picture.try_push(line)?;
            continue;
        }
        if let Some(&first_row) = picture.first() {
            let start = entries.first().map_or(first_row, |entry: &KeyValue| entry.0);
            document.push(start, read_level(&entries, &picture, stated_version)?)?;
            entries.clear();
            picture.clear();
        }
        match entry {
            Some(("slidemaze", value)) => stated_version = version(value)?.max(2),
            Some(entry) if document.info.read_line(entry, document.levels.len())? => {
                document.is_pack = true;
            }
            Some(entry) => entries.try_push(entry)?,
            None => {}
        }
    }
    match entries.first() {
        Some(&(key, _)) => {
            Err(parse_error!(key, "no-picture", "no picture follows this line; keys go above it"))
        }
        None => Ok(()),
    }
}

/// Splits a `key: value` line. Returns `None` for any other line.
fn split_entry(line: &str) -> Option<KeyValue<'_>> {
    let (key, rest) = split_while(trim(line), |byte| byte.is_ascii_alphabetic());
    Some((key, trim(trim(rest).strip_prefix([':', '：'])?)))
}

/// Parses a one-line text value, such as that of `title:`. A valid JSON string is unquoted, and
/// anything else is taken literally.
pub(in crate::format) fn read_text_value(value: &str) -> Result<String> {
    let unquoted = value.starts_with('"').then(|| json::read_string(("title", value)).ok());
    unquoted.flatten().map_or_else(|| try_to_owned(value), Ok)
}

/// Unquotes a line of a message, if it is a JSON string that needs its quotes: it has an escape, or
/// a space at either end. Returns `None` otherwise, since the quotes are then part of the line, as
/// in `message: "Run!"`.
pub(super) fn unquoted_line(value: &str) -> Option<String> {
    let line = value.starts_with('"').then(|| json::read_string(("message", value)).ok()).flatten();
    line.filter(|line| value.contains('\\') || trim(line) != line)
}

/// Appends a line to a text of several lines, such as a message, which repeats its key for each
/// line.
pub(in crate::format) fn add_line(text: &mut Option<String>, value: &str) -> Result<()> {
    let line = unquoted_line(value).map_or_else(|| try_to_owned(value), Ok)?;
    match text {
        Some(text) => {
            text.try_reserve(line.len() + 1).map_err(|_| Error::out_of_memory())?;
            text.extend(["\n", &line]);
        }
        None => *text = Some(line),
    }
    Ok(())
}

/// Parses one level from its `key: value` entries and the lines of its picture.
fn read_level<'a>(
    entries: &[KeyValue<'a>],
    lines: &[&'a str],
    version: usize,
) -> ParseResult<'a, ParsedLevel<'a>> {
    let mut picture = PictureReader { version, ..PictureReader::default() };
    if thin_walls::begins(lines[0]) {
        let fences = thin_walls::read(lines, &mut picture)?;
        picture.tiles.place_all(fences)?;
    } else {
        for row in lines.iter().copied().map(trim) {
            let cells = row.split_inclusive(|_| true).try_for_each(|cell| picture.cell(cell));
            cells.map_err(|error| {
                match row.contains(' ') && row.starts_with(char::is_alphabetic) {
                    true => error.with_advice(
                        "key",
                        "if this line is text, begin it with a key, as in message: or intro:",
                    ),
                    false => error,
                }
            })?;
            picture.end_row(row)?;
        }
    }
    picture.join_portals(entries)?;

    let mut parsed = ParsedLevel::new(picture.rows.into_grid(lines[0], ONE_IS_WALL)?);
    [parsed.start, parsed.goal] = picture.ends.map(|end| end.map(Into::into));
    parsed.tiles = picture.tiles;
    let mut lists = [const { None }; Tile::COUNT];
    for &entry @ (key, value) in entries {
        match key {
            "portal" => {}
            _ if is_among(key, &["title"]) => {
                set_once(&mut parsed.title, key, read_text_value(value)?)?
            }
            _ if is_among(key, &["message"]) => add_line(&mut parsed.message, value)?,
            "start" if parsed.start.is_some() => return Err(repeated(key)),
            "goal" if parsed.goal.is_some() => return Err(repeated(key)),
            "meta" if parsed.meta.is_some() => return Err(repeated(key)),
            "start" | "goal" | "meta" => json::read_entry(&mut parsed, entry)?,
            _ => match Tile::kinds().find(|&kind| kind.key() == key && can_be_listed(kind)) {
                Some(kind) => {
                    read_list_line(&mut parsed.tiles, &mut lists[kind.number()], kind, entry)?
                }
                None => parsed.set_choice(key, value)?,
            },
        }
    }
    for list in lists.into_iter().flatten() {
        parsed.tiles.place_all(list.placements)?;
    }
    Ok(parsed)
}

/// Reads a line such as `blockers:` into `list`. The line must list every tile of its kind, and
/// replaces those that are `drawn` in the picture or that an earlier line listed.
///
/// The list is kept apart from `drawn`, so that only the first such line scans the picture's tiles.
/// A file may have very many lines and very many tiles.
fn read_list_line<'a>(
    drawn: &mut Tiles,
    list: &mut Option<Tiles>,
    kind: Tile,
    entry: KeyValue<'a>,
) -> ParseResult<'a, ()> {
    let mut listed = Tiles::default();
    lists::read(kind, entry, &mut listed)?;
    // A character may stand for several variants, so only the cells are compared.
    let mut cells = FxHashSet::default();
    cells.try_reserve(listed.placements.len()).map_err(|_| Error::out_of_memory())?;
    cells.extend(listed.placements.iter().map(|placed| placed.at));
    if let Some(placed) =
        list.as_ref().unwrap_or(drawn).of_kind(kind).find(|placed| !cells.contains(&placed.at))
    {
        return Err(parse_error!(
            entry.1,
            "unlisted-blocker",
            "this list must have every {kind}, and lacks the one at {cell}",
            kind = kind.traits().name,
            cell = placed.at
        ));
    }
    if list.replace(listed).is_none() {
        drawn.placements.retain(|placed| placed.tile.kind() != kind);
    }
    Ok(())
}

/// A `PictureReader` collects the walls, start, goal and tiles of a picture, one cell at a time.
#[derive(Default)]
struct PictureReader<'a> {
    /// The version that the text states. Characters of later versions are refused, since they are
    /// more likely to be mistakes, such as `x` for a wall.
    version: usize,
    rows: GridBuilder<'a>,
    ends: [Option<Cell>; 2],
    tiles: Tiles,
    /// The cells that are drawn as portals, each with its character.
    entrances: Vec<(Cell, &'a str)>,
}

impl<'a> CellReader<'a> for PictureReader<'a> {
    fn cell(&mut self, text: &'a str) -> ParseResult<'a, ()> {
        let (at, tiles) = (self.rows.cursor(), &mut self.tiles);
        let &[byte] = text.as_bytes() else { return Err(unknown_cell(text, self.version)) };
        match (byte, Tile::find(|traits| traits.character == Some(byte))) {
            (WALL | FLOOR, _) => {}
            (START, _) => Endpoint::Start.record(&mut self.ends, at, text)?,
            (GOAL, _) => Endpoint::Goal.record(&mut self.ends, at, text)?,
            (_, None) if !PORTAL_DIGITS.contains(&byte) => {
                return Err(unknown_cell(text, self.version));
            }
            (_, Some(tile)) if tile.traits().since > self.version => {
                return Err(cell_of_later_version(text, tile));
            }
            (_, Some(Tile::PORTAL) | None) => self.entrances.try_push((at, text))?,
            (_, Some(tile)) => tiles.place(tile.at(at))?,
        }
        Ok(self.rows.push(u8::from(byte == WALL))?)
    }

    fn end_row(&mut self, row: &'a str) -> ParseResult<'a, ()> {
        self.rows.end_row(row)
    }
}

impl<'a> PictureReader<'a> {
    /// Places the portals. A digit leads to the other cell with the same digit, and an `@` leads
    /// where its `portal:` line says. Fails if a portal has no exit, or a line has no `@` of its
    /// own.
    fn join_portals(&mut self, entries: &[KeyValue<'a>]) -> ParseResult<'a, ()> {
        let tiles = &mut self.tiles;
        for digit in PORTAL_DIGITS {
            let mut ends = self.entrances.iter().filter(|end| end.1.as_bytes() == [*digit]);
            match (ends.next(), ends.next(), ends.next()) {
                (None, ..) => {}
                (Some(&(one, _)), Some(&(other, _)), None) => {
                    tiles.place(Tile::PORTAL.between(one, other))?;
                    tiles.place(Tile::PORTAL.between(other, one))?;
                }
                (Some(lone), None, _) | (_, _, Some(lone)) => return Err(unpaired(lone.1)),
            }
        }
        let mut lacks_exit = try_collect(
            self.entrances.iter().map(|end| !PORTAL_DIGITS.contains(&end.1.as_bytes()[0])),
        )?;
        for &(key, value) in entries.iter().filter(|entry| entry.0 == "portal") {
            let portal =
                read_portal(value).ok_or_else(|| bad_value(key, value, "[0,1] -> [2,3]"))?;
            match self.entrances.binary_search_by_key(&portal.at, |end| end.0) {
                Ok(index) if lacks_exit[index] => lacks_exit[index] = false,
                _ => return Err(unpaired(value)),
            }
            tiles.place(portal)?;
        }
        let lone = lacks_exit.iter().position(|&lacks| lacks);
        lone.map_or(Ok(()), |index| Err(unpaired(self.entrances[index].1)))
    }
}

/// Parses the value of a `portal:` line, such as `[0,1] -> [2,3]` or `[0,1] -> [2,3] stops`.
fn read_portal(value: &str) -> Option<Placement> {
    let (at, to) = value.split_once("->")?;
    let stopping = to.strip_suffix("stops");
    let cell = |text| json::deserialize(("portal", text), json::CELL_SAMPLE).ok();
    let tile = if stopping.is_some() { Tile::PORTAL.with_value("true")? } else { Tile::PORTAL };
    Some(tile.between(cell(at)?, cell(stopping.unwrap_or(to))?))
}

fn unpaired(at: &str) -> ParseError<'_> {
    parse_error!(
        at,
        "unpaired-portal",
        "this portal lacks its other half; a digit is drawn twice, and each @ goes with a line such as portal: [0,1] -> [2,3]"
    )
}

/// Returns true if `byte` stands for a cell in this `version` of the format.
pub(in crate::format) fn is_cell(byte: u8, version: usize) -> bool {
    [WALL, FLOOR, START, GOAL].contains(&byte)
        || PORTAL_DIGITS.contains(&byte)
        || Tile::find(|traits| traits.character == Some(byte) && traits.since <= version).is_some()
}

/// Returns the error for a character that only a later version of the format has.
fn cell_of_later_version(text: &str, tile: Tile) -> ParseError<'_> {
    parse_error!(
        text,
        "unknown-tile",
        "{found} is not a cell of this version; for the tile {kind}, write slidemaze: {since} above",
        found = quoted(text),
        kind = tile.traits().name,
        since = tile.traits().since
    )
}

fn unknown_cell(text: &str, version: usize) -> ParseError<'_> {
    let known =
        (b'!'..=b'~').filter(|byte| is_cell(*byte, version) && !PORTAL_DIGITS.contains(byte));
    parse_error!(
        text,
        "unknown-tile",
        "{found} is not a cell of this format, which has {known} and 1 to 9",
        found = quoted(text),
        known = known.flat_map(|byte| [char::from(byte), ' ']).collect::<String>().trim_end()
    )
}
