//! This module reads and writes the JSON list of all tiles of one kind, such as the value of
//! `gems`. The JSON and text formats both use such lists.
//!
//! An item is a cell, such as `[0,1]`, or two cells for a fence. If the kind has variants or leads
//! somewhere, it is an object, such as `{"at":[0,1],"slant":"/"}`.

use super::json::{
    CELL_SAMPLE, KeyValue, MAX_DEPTH, deserialize, for_each, nests_deeper, too_deep,
};
use crate::format::output::TextBuffer;
use crate::format::parsed_level::bad_value;
use crate::format::source::ParseResult;
use crate::level::{Placement, Shape, Tile, Tiles};

/// Parses the list of one `kind` of tile, and adds its items to `tiles`.
pub(super) fn read<'a>(
    kind: Tile,
    (key, list): KeyValue<'a>,
    tiles: &mut Tiles,
) -> ParseResult<'a, ()> {
    if nests_deeper(list, MAX_DEPTH) {
        return Err(too_deep(list));
    }
    let sample = sample(kind);
    for_each(list, '[', &mut |_, item| {
        let placed = match (kind.traits().shape, kind.traits().field) {
            (Shape::Cell, "") => kind.at(deserialize((key, item), &sample)?),
            (Shape::Edge, _) => {
                deserialize((key, item), &sample).map(|[at, to]: [_; 2]| kind.between(at, to))?
            }
            _ => read_object(kind, (key, item), &sample)?,
        };
        Ok(tiles.place(placed)?)
    })
}

/// Parses an item that is an object. It has `at`, also `to` if the tile is a link, and the field
/// that selects the variant, which may be left out if the kind has a default.
fn read_object<'a>(
    kind: Tile,
    (key, item): KeyValue<'a>,
    sample: &str,
) -> ParseResult<'a, Placement> {
    let (traits, refusal) = (kind.traits(), || bad_value(key, item, sample));
    let is_link = traits.shape == Shape::Link;
    let (mut at, mut to, mut tile) = (None, None, None);
    if !item.starts_with('{') {
        return Err(refusal());
    }
    for_each(item, '{', &mut |name, value| {
        let cell = || deserialize((key, value), sample).map_err(|_| refusal());
        match name {
            "at" if at.is_none() => at = Some(cell()?),
            "to" if to.is_none() && is_link => to = Some(cell()?),
            _ if tile.is_none() && name == traits.field => {
                // A string is unescaped first, since some programs write `/` as `\/`.
                let text =
                    deserialize::<String>((key, value), sample).ok().filter(|text| !is_flag(text));
                tile = Some(kind.with_value(text.as_deref().unwrap_or(value)).ok_or_else(refusal)?);
            }
            _ => return Err(refusal()),
        }
        Ok(())
    })?;
    let tile = tile.or((traits.is_default || traits.field.is_empty()).then_some(kind));
    let cells = at.zip(if is_link { to } else { at });
    tile.zip(cells).map(|(tile, (at, to))| tile.between(at, to)).ok_or_else(refusal)
}

/// Returns a sample of a valid item, for an error message.
fn sample(kind: Tile) -> String {
    let traits = kind.traits();
    match (traits.shape, traits.field) {
        (Shape::Cell, "") => CELL_SAMPLE.into(),
        (Shape::Cell, field) if is_flag(traits.value) => {
            format!(r#"{{"at": {CELL_SAMPLE}, "{field}": true}}"#)
        }
        (Shape::Cell, field) => {
            format!(r#"{{"at": {CELL_SAMPLE}, "{field}": "{}"}}"#, traits.value)
        }
        (Shape::Link, _) => format!(r#"{{"at": {CELL_SAMPLE}, "to": {CELL_SAMPLE}}}"#),
        (Shape::Edge, _) => format!("[{CELL_SAMPLE}, {CELL_SAMPLE}]"),
    }
}

/// Returns true if a variant's value is a boolean, which is written without quotes.
fn is_flag(value: &str) -> bool {
    matches!(value, "true" | "false")
}

/// Writes all tiles of one `kind` as a JSON list on one line.
pub(super) fn write(out: &mut TextBuffer, tiles: &Tiles, kind: Tile) {
    out.push("[");
    for (index, placed) in tiles.of_kind(kind).enumerate() {
        out.push(if index > 0 { "," } else { "" });
        match (kind.traits().shape, kind.traits().field) {
            (Shape::Cell, "") => out.json(&placed.at),
            (Shape::Edge, _) => out.json(&[placed.at, placed.to]),
            _ => write_object(out, placed),
        }
    }
    out.push("]");
}

fn write_object(out: &mut TextBuffer, Placement { tile, at, to }: Placement) {
    let traits = tile.traits();
    out.push("{\"at\":");
    out.json(&at);
    if traits.shape == Shape::Link {
        out.push(",\"to\":");
        out.json(&to);
    }
    if !traits.is_default && !traits.field.is_empty() {
        write!(out, ",\"{}\":", traits.field);
        if is_flag(traits.value) { out.push(traits.value) } else { out.json(traits.value) }
    }
    out.push("}");
}
