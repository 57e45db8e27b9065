//! Reads the text format from version 2 on.

use rustc_hash::FxHashSet;

use super::{FLOOR, GOAL, PAIRS, START, WALL, can_be_listed};
use crate::error::{Error, Result};
use crate::format::draft::{Draft, Drafts, End, bad_value, repeated, set_once};
use crate::format::lattice::{self, CellReader};
use crate::format::native::json::{self, Entry};
use crate::format::native::lists;
use crate::format::native::version::version;
use crate::format::rows::Rows;
use crate::format::source::{
    Lines, ParseError, Parsed, is_among, owned, parse_error, quoted, split_while, trim,
};
use crate::grid::Cell;
use crate::level::{Placement, Tile, Tiles};
use crate::memory::{TryPush, try_collect};

/// Reads every level of `text`, which follows the line that has `stated` its version. A blank line or a
/// key ends a picture.
pub(in crate::format) fn read<'a>(
    text: &'a str,
    mut stated: usize,
    drafts: &mut Drafts<'a>,
) -> Parsed<'a, ()> {
    let (mut entries, mut picture) = (Vec::new(), Vec::new());
    for line in Lines::new(text).chain([""]) {
        let entry = entry(line);
        if entry.is_none() && !trim(line).is_empty() {
            picture.try_push(line)?;
            continue;
        }
        if let Some(&first_row) = picture.first() {
            let start = entries.first().map_or(first_row, |entry: &Entry| entry.0);
            drafts.push(start, level(&entries, &picture, stated)?)?;
            entries.clear();
            picture.clear();
        }
        match entry {
            Some(("slidemaze", value)) => stated = version(value)?.max(2),
            Some(entry) if drafts.about.read_line(entry, drafts.levels.len())? => {
                drafts.is_pack = true;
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

fn entry(line: &str) -> Option<Entry<'_>> {
    let (key, rest) = split_while(trim(line), |byte| byte.is_ascii_alphabetic());
    Some((key, trim(trim(rest).strip_prefix([':', '：'])?)))
}

/// The rest of a `title:` line, which may be a JSON string.
pub(in crate::format) fn title(value: &str) -> Result<String> {
    let unquoted = value.starts_with('"').then(|| json::title(("title", value)).ok());
    unquoted.flatten().map_or_else(|| owned(value), Ok)
}

/// Reads a line of a message as a JSON string, if it is one that needs its quotes: for an escape, or for
/// a space at either end. Any other quotes are part of the line, as in `message: "Run!"`.
pub(super) fn unquoted_line(value: &str) -> Option<String> {
    let line = value.starts_with('"').then(|| json::title(("message", value)).ok()).flatten();
    line.filter(|line| value.contains('\\') || trim(line) != line)
}

/// Adds a line to a text that takes a `key:` line for each of its own, as a message does.
pub(in crate::format) fn add_line(text: &mut Option<String>, value: &str) -> Result<()> {
    let line = unquoted_line(value).map_or_else(|| owned(value), Ok)?;
    match text {
        Some(text) => {
            text.try_reserve(line.len() + 1).map_err(|_| Error::out_of_memory())?;
            text.extend(["\n", &line]);
        }
        None => *text = Some(line),
    }
    Ok(())
}

fn level<'a>(entries: &[Entry<'a>], lines: &[&'a str], version: usize) -> Parsed<'a, Draft<'a>> {
    let mut picture = Picture { version, ..Picture::default() };
    if lattice::begins(lines[0]) {
        let fences = lattice::read(lines, &mut picture)?;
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

    let mut draft = Draft::new(picture.rows.into_grid(lines[0], 1 << 1)?);
    [draft.start, draft.goal] = picture.ends.map(|end| end.map(Into::into));
    draft.tiles = picture.tiles;
    let mut lists = [const { None }; Tile::COUNT];
    for &entry @ (key, value) in entries {
        match key {
            "portal" => {}
            _ if is_among(key, &["title"]) => set_once(&mut draft.title, key, title(value)?)?,
            _ if is_among(key, &["message"]) => add_line(&mut draft.message, value)?,
            "start" if draft.start.is_some() => return Err(repeated(key)),
            "goal" if draft.goal.is_some() => return Err(repeated(key)),
            "meta" if draft.meta.is_some() => return Err(repeated(key)),
            "start" | "goal" | "meta" => json::set(&mut draft, entry)?,
            _ => match Tile::kinds().find(|&kind| kind.key() == key && can_be_listed(kind)) {
                Some(kind) => relist(&mut draft.tiles, &mut lists[kind.number()], kind, entry)?,
                None => draft.set_choice(key, value)?,
            },
        }
    }
    for list in lists.into_iter().flatten() {
        draft.tiles.place_all(list.placements)?;
    }
    Ok(draft)
}

/// Reads a line such as `blockers:` into `list`. The line must list every tile of its kind, and
/// replaces those that are `drawn` in the picture or that an earlier line listed.
///
/// The list is kept apart from `drawn`, so that only the first such line scans the picture's tiles.
/// A file may have very many lines and very many tiles.
fn relist<'a>(
    drawn: &mut Tiles,
    list: &mut Option<Tiles>,
    kind: Tile,
    entry: Entry<'a>,
) -> Parsed<'a, ()> {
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

#[derive(Default)]
struct Picture<'a> {
    /// The version that the text states. Characters of later versions are refused, since they are more
    /// likely to be slips, such as `x` for a wall.
    version: usize,
    rows: Rows<'a>,
    ends: [Option<Cell>; 2],
    tiles: Tiles,
    /// The cells that are drawn as portals, each with its character.
    entrances: Vec<(Cell, &'a str)>,
}

impl<'a> CellReader<'a> for Picture<'a> {
    fn cell(&mut self, text: &'a str) -> Parsed<'a, ()> {
        let (at, tiles) = (self.rows.cursor(), &mut self.tiles);
        let &[byte] = text.as_bytes() else { return Err(unknown_cell(text, self.version)) };
        match (byte, Tile::find(|traits| traits.character == Some(byte))) {
            (WALL | FLOOR, _) => {}
            (START, _) => End::Start.mark(&mut self.ends, at, text)?,
            (GOAL, _) => End::Goal.mark(&mut self.ends, at, text)?,
            (_, None) if !PAIRS.contains(&byte) => return Err(unknown_cell(text, self.version)),
            (_, Some(tile)) if tile.traits().since > self.version => {
                return Err(later_cell(text, tile));
            }
            (_, Some(Tile::PORTAL) | None) => self.entrances.try_push((at, text))?,
            (_, Some(tile)) => tiles.place(tile.at(at))?,
        }
        Ok(self.rows.push(u8::from(byte == WALL))?)
    }

    fn end_row(&mut self, row: &'a str) -> Parsed<'a, ()> {
        self.rows.end_row(row)
    }
}

impl<'a> Picture<'a> {
    /// Gives each entrance its way out: the other cell with its digit, or its `portal:` line.
    fn join_portals(&mut self, entries: &[Entry<'a>]) -> Parsed<'a, ()> {
        let tiles = &mut self.tiles;
        for digit in PAIRS {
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
        let mut lacks_exit =
            try_collect(self.entrances.iter().map(|end| !PAIRS.contains(&end.1.as_bytes()[0])))?;
        for &(key, value) in entries.iter().filter(|entry| entry.0 == "portal") {
            let portal = portal(value).ok_or_else(|| bad_value(key, value, "[0,1] -> [2,3]"))?;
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

fn portal(value: &str) -> Option<Placement> {
    let (at, to) = value.split_once("->")?;
    let stopping = to.strip_suffix("stops");
    let cell = |text| json::typed(("portal", text), json::CELL).ok();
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

/// Whether `byte` is a cell of a picture in this `version`.
pub(in crate::format) fn is_cell(byte: u8, version: usize) -> bool {
    [WALL, FLOOR, START, GOAL].contains(&byte)
        || PAIRS.contains(&byte)
        || Tile::find(|traits| traits.character == Some(byte) && traits.since <= version).is_some()
}

fn later_cell(text: &str, tile: Tile) -> ParseError<'_> {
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
    let known = (b'!'..=b'~').filter(|byte| is_cell(*byte, version) && !PAIRS.contains(byte));
    parse_error!(
        text,
        "unknown-tile",
        "{found} is not a cell of this format, which has {known} and 1 to 9",
        found = quoted(text),
        known = known.flat_map(|byte| [char::from(byte), ' ']).collect::<String>().trim_end()
    )
}
