//! The json format, of a level and of a pack.
//!
//! A value stays a slice of the text until its key says what it should be. So an error has its
//! place, the version is seen before anything that it governs, and lists grow fallibly.

use std::fmt;

use serde::de::{self, DeserializeOwned, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::version::{version, version_of_pack};
use super::{about, lists};
use crate::error::{Result, error};
use crate::format::draft::{Draft, Drafts, bad_value, repeated};
use crate::format::output::{Export, Output};
use crate::format::rows::Rows;
use crate::format::source::{
    ParseError, Parsed, no_grid, onwards, parse_error, trim, unexpected, up_to, whole_number,
};
use crate::grid::Grid;
use crate::level::{AnyPuzzle, Edge, Pack, Tile};
use crate::limits::LIMITS;
use crate::memory::ensure_room;

/// A key without its quotes, and the text of its value.
pub(in crate::format) type Entry<'a> = (&'a str, &'a str);

/// More keys than any level has, so that one of this many will be refused.
pub(in crate::format) const MAX_ENTRIES: usize = 32;

/// That of `meta`, in a level in the list of a pack.
pub(in crate::format) const MAX_DEPTH: usize = LIMITS.meta_depth + 3;

pub(in crate::format) fn too_deep(at: &str) -> ParseError<'_> {
    parse_error!(
        at,
        "too-deep",
        "the brackets from here on are nested more than {limit} deep",
        limit = LIMITS.meta_depth
    )
}

/// The JSON value at the start of `text`.
pub(in crate::format) fn first_value(text: &str) -> Parsed<'_, &str> {
    if nests_deeper(text, MAX_DEPTH) {
        return Err(too_deep(text));
    }
    let value = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text));
    value.map(RawValue::get).map_err(|error| {
        let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text);
        let column = error.column().saturating_sub(usize::from(!error.is_eof()));
        let column = (0..=column.min(line.len())).rfind(|&at| line.is_char_boundary(at));
        let at = onwards(text, &line[column.unwrap_or(0)..]);
        match up_to(text, at).trim_end().strip_suffix(',').filter(|_| at.starts_with([']', '}'])) {
            Some(before) => unexpected(&text[before.len()..], &at[..1]),
            None => unexpected(at, "JSON"),
        }
    })
}

/// The entries of `object`, which is valid JSON.
pub(in crate::format) fn entries(object: &str) -> Parsed<'_, Vec<Entry<'_>>> {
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

pub(in crate::format) fn value_of<'a>(entries: &[Entry<'a>], key: &str) -> Option<&'a str> {
    entries.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
}

pub(in crate::format) fn check_repeats<'a>(entries: &[Entry<'a>]) -> Parsed<'a, ()> {
    let is_repeat = |&index: &usize| value_of(&entries[..index], entries[index].0).is_some();
    (0..entries.len()).find(is_repeat).map_or(Ok(()), |index| Err(repeated(entries[index].0)))
}

pub(in crate::format) fn read(object: &str) -> Parsed<'_, Draft<'_>> {
    let entries = entries(object)?;
    check_repeats(&entries)?;
    let mut draft = Draft::new(grid(value_of(&entries, "grid").ok_or_else(|| no_grid(object))?)?);
    entries.into_iter().try_for_each(|entry| set(&mut draft, entry))?;
    Ok(draft)
}

/// Reads an object that has `levels`, each of them with `read_level`.
pub(in crate::format) fn read_pack<'a>(
    entries: &[Entry<'a>],
    drafts: &mut Drafts<'a>,
    read_level: fn(&'a str) -> Parsed<'a, Draft<'a>>,
) -> Parsed<'a, ()> {
    check_repeats(entries)?;
    drafts.is_pack = true;
    drafts.about.levels_before = drafts.levels.len();
    entries.iter().try_for_each(|&(key, value)| match key {
        "slidemaze" => Ok(()),
        "levels" => for_each(value, '[', &mut |_, level| drafts.push(level, read_level(level)?)),
        _ => drafts.about.read_entry((key, value)),
    })
}

/// Takes in any entry of a level whose version and grid have been read.
pub(in crate::format) fn set<'a>(draft: &mut Draft<'a>, entry: Entry<'a>) -> Parsed<'a, ()> {
    let (key, value) = entry;
    const PLACE: &str = "[row, col] or [[row, col], [row, col]]";
    match key {
        "slidemaze" | "grid" => {}
        "start" => draft.start = Some(typed(entry, PLACE)?),
        "goal" => draft.goal = Some(typed(entry, PLACE)?),
        "title" => draft.title = Some(title(entry)?),
        "message" => draft.message = Some(title(entry)?),
        "meta" if is_meta(value) => draft.meta = Some(value),
        "meta" => return Err(bad_meta(value)),
        _ => match Tile::find(|traits| traits.key == key) {
            Some(kind) => lists::read(kind, entry, &mut draft.tiles)?,
            None => draft.set_choice(key, value)?,
        },
    }
    Ok(())
}

pub(super) const CELL: &str = "[row, col]";

/// `shape` is a sample of a `T`, for the error.
pub(super) fn typed<'a, T: DeserializeOwned>(
    (key, value): Entry<'a>,
    shape: &str,
) -> Parsed<'a, T> {
    if value.len() > 1 << 10 {
        // serde_json copies strings, into the value or into its error.
        ensure_room(value.len().saturating_mul(8))?;
    }
    serde_json::from_str(value).map_err(|_| bad_value(key, value, shape))
}

pub(in crate::format) fn title(entry: Entry<'_>) -> Parsed<'_, String> {
    typed(entry, "\"…\"")
}

fn grid(value: &str) -> Parsed<'_, Grid> {
    let mut rows = Rows::default();
    for_each(value, '[', &mut |_, row| {
        for_each(row, '[', &mut |_, cell| match whole_number(cell) {
            Some(wall @ (0 | 1)) => Ok(rows.push(wall as u8)?),
            _ => Err(bad_value("grid", cell, "0 or 1")),
        })?;
        rows.end_row(row)
    })?;
    rows.into_grid(value, 1 << 1)
}

type Visit<'a, 'v> = &'v mut dyn FnMut(&'a str, &'a str) -> Parsed<'a, ()>;

/// Visits the keys and values of an object, or the items of an array, whose keys are empty.
pub(super) fn for_each<'a>(text: &'a str, opener: char, visit: Visit<'a, '_>) -> Parsed<'a, ()> {
    if !text.starts_with(opener) {
        return Err(unexpected(text, if opener == '[' { "[" } else { "{" }));
    }
    let mut items = Items { visit, failure: None };
    let (mut reader, visitor) = (serde_json::Deserializer::from_str(text), &mut items);
    let outcome = match opener {
        '[' => reader.deserialize_seq(visitor),
        _ => reader.deserialize_map(visitor),
    };
    let outcome = outcome.and_then(|()| reader.end());
    outcome.map_err(|_| items.failure.unwrap_or_else(|| unexpected(text, "JSON")))
}

struct Items<'a, 'v> {
    visit: Visit<'a, 'v>,
    /// Kept here, since serde's errors hold only a message.
    failure: Option<ParseError<'a>>,
}

impl<'a> Items<'a, '_> {
    fn take<E: de::Error>(&mut self, key: &'a str, value: &'a RawValue) -> Result<(), E> {
        self.failure = (self.visit)(key, value.get()).err();
        if self.failure.is_some() { Err(E::custom("refused")) } else { Ok(()) }
    }
}

impl<'a> Visitor<'a> for &mut Items<'a, '_> {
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

/// Whether the value at the start of `text` nests deeper than `limit`. serde_json sets no limit on
/// a value that it only passes over, but takes memory for each level of it.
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

/// The level's `meta`, once it is known that it can be read back.
pub(super) fn checked_meta<'a>(level: &Export<'a>) -> Result<Option<&'a str>> {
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

pub(in crate::format) fn write(out: &mut Output, level: &Export) -> Result<()> {
    write_object(out, level, "")?;
    out.push("\n");
    Ok(())
}

pub(in crate::format) fn write_pack(out: &mut Output, pack: &Pack) -> Result<()> {
    writeln!(out, "{{\n  \"slidemaze\": {},", version_of_pack(pack));
    about::write_json(out, pack);
    out.push("  \"levels\": [");
    for (index, level) in pack.levels.iter().enumerate() {
        out.push(if index == 0 { "\n    " } else { ",\n    " });
        write_object(out, &Export::of(level)?, "    ")?;
    }
    out.push("\n  ]\n}\n");
    Ok(())
}

/// A line for each key and for each row, which neither of serde_json's own layouts gives.
fn write_object(out: &mut Output, level: &Export, indent: &str) -> Result<()> {
    out.push("{\n");
    let (mut object, tiles, [start, goal]) =
        (Object { out, indent }, &level.tiles, level.puzzle.ends());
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
    out.cells(level.grid, [",", &format!("],\n{indent}    [")], &|cell| level.digit(cell));
    write!(out, "]\n{indent}  ]\n{indent}}}");
    Ok(())
}

/// The entries of an object but its last.
struct Object<'a> {
    out: &'a mut Output,
    indent: &'a str,
}

impl Object<'_> {
    fn entry(&mut self, key: &str, value: &(impl Serialize + ?Sized)) {
        write!(self.out, "{}  \"{key}\": ", self.indent);
        self.out.json(value);
        self.out.push(",\n");
    }
}
