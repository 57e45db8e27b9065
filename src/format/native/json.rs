//! This module reads and writes the JSON format, for a level and for a pack.
//!
//! The reader does not deserialise into structs. It keeps each value as a slice of the text until
//! the key says what type it should have. That way an error has a line and a column, the version is
//! checked before anything that depends on it, and running out of memory in a long list is an error
//! instead of an abort.

use std::fmt;

use serde::de::{self, DeserializeOwned, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::version::{version, version_of_pack};
use super::{lists, pack_info};
use crate::error::{Result, error};
use crate::format::output::{LevelToWrite, TextBuffer};
use crate::format::parsed_level::{ParsedDocument, ParsedLevel, bad_value, repeated};
use crate::format::rows::{GridBuilder, ONE_IS_WALL};
use crate::format::source::{
    ParseError, ParseResult, no_grid, parse_error, parse_whole_number, text_before, text_from,
    trim, unexpected,
};
use crate::grid::Grid;
use crate::level::{AnyPuzzle, Edge, Pack, Tile};
use crate::limits::LIMITS;
use crate::memory::ensure_room;

/// A `KeyValue` is one entry of an object, or one `key: value` line: the key without its quotes,
/// and the unparsed text of the value. Both are slices of the original text.
pub(in crate::format) type KeyValue<'a> = (&'a str, &'a str);

/// The most entries of an object that are kept, which bounds the time and memory that it takes. A
/// level has fewer valid keys, so a larger object is refused for one of the entries that were kept.
pub(in crate::format) const MAX_ENTRIES: usize = 32;

/// The deepest that brackets may nest: the limit for `meta`, plus the three brackets that surround
/// `meta` in a pack (the pack, its list of levels, and the level).
pub(in crate::format) const MAX_DEPTH: usize = LIMITS.meta_depth + 3;

pub(in crate::format) fn too_deep(at: &str) -> ParseError<'_> {
    parse_error!(
        at,
        "too-deep",
        "the brackets from here on are nested more than {limit} deep",
        limit = LIMITS.meta_depth
    )
}

/// Returns the text of the JSON value at the start of `text`, and ignores whatever follows it.
pub(in crate::format) fn first_value(text: &str) -> ParseResult<'_, &str> {
    if nests_deeper(text, MAX_DEPTH) {
        return Err(too_deep(text));
    }
    let value = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text));
    value.map(RawValue::get).map_err(|error| {
        // Turn serde_json's line and column back into a slice of the text.
        let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text);
        let column = error.column().saturating_sub(usize::from(!error.is_eof()));
        let column = (0..=column.min(line.len())).rfind(|&at| line.is_char_boundary(at));
        let at = text_from(text, &line[column.unwrap_or(0)..]);
        // Report a trailing comma at the comma, and not at the bracket after it.
        match text_before(text, at)
            .trim_end()
            .strip_suffix(',')
            .filter(|_| at.starts_with([']', '}']))
        {
            Some(before) => unexpected(&text[before.len()..], &at[..1]),
            None => unexpected(at, "JSON"),
        }
    })
}

/// Splits a JSON object into its first [`MAX_ENTRIES`] entries. Fails if it is not strict JSON, or
/// states a version that this release cannot read.
pub(in crate::format) fn entries(object: &str) -> ParseResult<'_, Vec<KeyValue<'_>>> {
    let mut entries = Vec::new();
    for_each(object, '{', &mut |key, value| {
        if key == "slidemaze" {
            version(value)?;
        }
        entries.extend((entries.len() < MAX_ENTRIES).then_some((key, value)));
        Ok(())
    })?;
    Ok(entries)
}

pub(in crate::format) fn value_of<'a>(entries: &[KeyValue<'a>], key: &str) -> Option<&'a str> {
    entries.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
}

/// Refuses a key that occurs twice.
pub(in crate::format) fn check_repeats<'a>(entries: &[KeyValue<'a>]) -> ParseResult<'a, ()> {
    let is_repeat = |&index: &usize| value_of(&entries[..index], entries[index].0).is_some();
    (0..entries.len()).find(is_repeat).map_or(Ok(()), |index| Err(repeated(entries[index].0)))
}

/// Parses a level from a strict JSON object.
pub(in crate::format) fn read(object: &str) -> ParseResult<'_, ParsedLevel<'_>> {
    let entries = entries(object)?;
    check_repeats(&entries)?;
    let mut parsed =
        ParsedLevel::new(read_grid(value_of(&entries, "grid").ok_or_else(|| no_grid(object))?)?);
    entries.into_iter().try_for_each(|entry| read_entry(&mut parsed, entry))?;
    Ok(parsed)
}

/// Adds a pack to `document`, given the entries of its object. Each item of `levels` is parsed with
/// `read_level`.
pub(in crate::format) fn read_pack<'a>(
    entries: &[KeyValue<'a>],
    document: &mut ParsedDocument<'a>,
    read_level: fn(&'a str) -> ParseResult<'a, ParsedLevel<'a>>,
) -> ParseResult<'a, ()> {
    check_repeats(entries)?;
    document.is_pack = true;
    document.info.levels_before = document.levels.len();
    entries.iter().try_for_each(|&(key, value)| match key {
        "slidemaze" => Ok(()),
        "levels" => for_each(value, '[', &mut |_, level| document.push(level, read_level(level)?)),
        _ => document.info.read_entry((key, value)),
    })
}

/// Reads one entry of a level into `parsed`. It skips `slidemaze` and `grid`, which the caller has
/// read already.
pub(in crate::format) fn read_entry<'a>(
    parsed: &mut ParsedLevel<'a>,
    entry: KeyValue<'a>,
) -> ParseResult<'a, ()> {
    let (key, value) = entry;
    const PLACE_SAMPLE: &str = "[row, col] or [[row, col], [row, col]]";
    match key {
        "slidemaze" | "grid" => {}
        "start" => parsed.start = Some(deserialize(entry, PLACE_SAMPLE)?),
        "goal" => parsed.goal = Some(deserialize(entry, PLACE_SAMPLE)?),
        "title" => parsed.title = Some(read_string(entry)?),
        "message" => parsed.message = Some(read_string(entry)?),
        "meta" if is_meta(value) => parsed.meta = Some(value),
        "meta" => return Err(bad_meta(value)),
        _ => match Tile::find(|traits| traits.key == key) {
            Some(kind) => lists::read(kind, entry, &mut parsed.tiles)?,
            None => parsed.set_choice(key, value)?,
        },
    }
    Ok(())
}

/// Error messages show this as a sample of a cell.
pub(super) const CELL_SAMPLE: &str = "[row, col]";

/// Deserialises an entry's value as a `T`. `sample` shows what a `T` looks like, for the error
/// message.
pub(super) fn deserialize<'a, T: DeserializeOwned>(
    (key, value): KeyValue<'a>,
    sample: &str,
) -> ParseResult<'a, T> {
    /// The longest value, in bytes, that is not worth a check for free memory.
    const SHORT_VALUE: usize = 1 << 10;
    /// The bytes that must be free per byte of a value, as a generous estimate. serde_json copies
    /// strings into the value or into its error, and would abort if memory ran out.
    const MEMORY_FACTOR: usize = 8;
    if value.len() > SHORT_VALUE {
        ensure_room(value.len().saturating_mul(MEMORY_FACTOR))?;
    }
    serde_json::from_str(value).map_err(|_| bad_value(key, value, sample))
}

/// Parses an entry's value as a JSON string.
pub(in crate::format) fn read_string(entry: KeyValue<'_>) -> ParseResult<'_, String> {
    deserialize(entry, "\"…\"")
}

/// Parses a list of rows, each of which is a list of 0 and 1.
fn read_grid(value: &str) -> ParseResult<'_, Grid> {
    let mut rows = GridBuilder::default();
    for_each(value, '[', &mut |_, row| {
        for_each(row, '[', &mut |_, cell| match parse_whole_number(cell) {
            Some(wall @ (0 | 1)) => Ok(rows.push(wall as u8)?),
            _ => Err(bad_value("grid", cell, "0 or 1")),
        })?;
        rows.end_row(row)
    })?;
    rows.into_grid(value, ONE_IS_WALL)
}

/// An `ItemCallback` receives a key and the unparsed text of its value.
type ItemCallback<'a, 'v> = &'v mut dyn FnMut(&'a str, &'a str) -> ParseResult<'a, ()>;

/// Calls `visit` for each entry of an object, if `opener` is `{`, or for each item of an array, if
/// it is `[`. The key of an array's item is empty.
pub(super) fn for_each<'a>(
    text: &'a str,
    opener: char,
    visit: ItemCallback<'a, '_>,
) -> ParseResult<'a, ()> {
    if !text.starts_with(opener) {
        return Err(unexpected(text, if opener == '[' { "[" } else { "{" }));
    }
    let mut items = CallbackVisitor { visit, failure: None };
    let (mut reader, visitor) = (serde_json::Deserializer::from_str(text), &mut items);
    let outcome = match opener {
        '[' => reader.deserialize_seq(visitor),
        _ => reader.deserialize_map(visitor),
    };
    let outcome = outcome.and_then(|()| reader.end());
    outcome.map_err(|_| items.failure.unwrap_or_else(|| unexpected(text, "JSON")))
}

/// A `CallbackVisitor` is the serde visitor behind [`for_each`]. It passes each item to the
/// callback.
struct CallbackVisitor<'a, 'v> {
    visit: ItemCallback<'a, 'v>,
    /// The callback's error. It is kept here because serde's errors can hold only a message.
    failure: Option<ParseError<'a>>,
}

impl<'a> CallbackVisitor<'a, '_> {
    fn take<E: de::Error>(&mut self, key: &'a str, value: &'a RawValue) -> Result<(), E> {
        self.failure = (self.visit)(key, value.get()).err();
        if self.failure.is_some() { Err(E::custom("refused")) } else { Ok(()) }
    }
}

impl<'a> Visitor<'a> for &mut CallbackVisitor<'a, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.take("", item)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some((key, value)) = entries.next_entry::<&RawValue, _>()? {
            self.take(key.get().trim_matches('"'), value)?;
        }
        Ok(())
    }
}

/// Returns true if the value at the start of `text` nests deeper than `limit`. serde_json sets no
/// limit on a value that it only skips, but allocates memory for each level of nesting.
pub(super) fn nests_deeper(text: &str, limit: usize) -> bool {
    let (mut depth, mut is_quoted, mut bytes) = (0_usize, false, text.bytes());
    while let Some(byte) = bytes.next() {
        match (is_quoted, byte) {
            (true, b'\\') => drop(bytes.next()),
            (_, b'"') => is_quoted = !is_quoted,
            (false, b'[' | b'{') => depth += 1,
            (false, b']' | b'}') => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth == 0 || depth > limit {
            break;
        }
    }
    depth > limit
}

/// Returns true if `text` is strict JSON within the depth limit for `meta`.
fn is_meta(text: &str) -> bool {
    !nests_deeper(trim(text), LIMITS.meta_depth) && serde_json::from_str::<&RawValue>(text).is_ok()
}

fn bad_meta(value: &str) -> ParseError<'_> {
    parse_error!(
        value,
        "bad-meta",
        "meta is not valid JSON, or is nested more than {limit} deep",
        limit = LIMITS.meta_depth
    )
}

/// Returns the level's `meta` for writing, or an error if the reader would refuse it.
pub(super) fn checked_meta<'a>(level: &LevelToWrite<'a>) -> Result<Option<&'a str>> {
    if level.meta.is_none_or(is_meta) {
        return Ok(level.meta);
    }
    let error = error!(
        InvalidOption,
        "bad-meta",
        "meta is not valid JSON, or is nested more than {limit} deep",
        limit = LIMITS.meta_depth
    );
    Err(error.about("meta"))
}

pub(in crate::format) fn write(out: &mut TextBuffer, level: &LevelToWrite) -> Result<()> {
    write_object(out, level, "")?;
    out.push("\n");
    Ok(())
}

pub(in crate::format) fn write_pack(out: &mut TextBuffer, pack: &Pack) -> Result<()> {
    writeln!(out, "{{\n  \"slidemaze\": {},", version_of_pack(pack));
    pack_info::write_json(out, pack);
    out.push("  \"levels\": [");
    for (index, level) in pack.levels.iter().enumerate() {
        out.push(if index == 0 { "\n    " } else { ",\n    " });
        write_object(out, &LevelToWrite::of(level)?, "    ")?;
    }
    out.push("\n  ]\n}\n");
    Ok(())
}

/// Writes a level as an object with one line for each key and for each row of the grid. Neither the
/// compact nor the pretty style of serde_json has that layout.
fn write_object(out: &mut TextBuffer, level: &LevelToWrite, indent: &str) -> Result<()> {
    out.push("{\n");
    let (mut object, tiles, [start, goal]) =
        (ObjectWriter { out, indent }, &level.tiles, level.puzzle.ends());
    object.entry("slidemaze", &level.version());
    if let Some(title) = level.title {
        object.entry("title", title);
    }
    if let Some(message) = level.message {
        object.entry("message", message);
    }
    object.entry("puzzle", level.puzzle.kind().name());
    object.entry("start", &start);
    object.entry("goal", &goal);
    if let AnyPuzzle::Ball(ball) = level.puzzle {
        object.entry("finish", ball.finish.name());
        object.entry("metric", ball.metric.name());
    }
    if tiles.edge != Edge::Wall {
        object.entry("edge", tiles.edge.name());
    }
    if tiles.tilt {
        object.entry("tilt", &true);
    }
    for kind in Tile::kinds().filter(|&kind| tiles.of_kind(kind).next().is_some()) {
        write!(out, "{indent}  \"{}\": ", kind.key());
        lists::write(out, tiles, kind);
        out.push(",\n");
    }
    if let Some(meta) = checked_meta(level)? {
        writeln!(out, "{indent}  \"meta\": {meta},");
    }
    write!(out, "{indent}  \"grid\": [\n{indent}    [");
    out.cells(level.grid, [",", &format!("],\n{indent}    [")], &|cell| level.wall_digit(cell));
    write!(out, "]\n{indent}  ]\n{indent}}}");
    Ok(())
}

/// An `ObjectWriter` writes entries of an object, one on each line. It puts a comma after each, so
/// it cannot write the last one.
struct ObjectWriter<'a> {
    out: &'a mut TextBuffer,
    indent: &'a str,
}

impl ObjectWriter<'_> {
    fn entry(&mut self, key: &str, value: &(impl Serialize + ?Sized)) {
        write!(self.out, "{}  \"{key}\": ", self.indent);
        self.out.json(value);
        self.out.push(",\n");
    }
}
