//! The list of one kind of tile as JSON, which both the json and the text format use.
//!
//! An item is a cell, such as `[0,1]`, or two cells for a fence. If the kind has variants or leads
//! somewhere, it is an object, such as `{"at":[0,1],"slant":"/"}`.

use super::json::{CELL, Entry, MAX_DEPTH, for_each, nests_deeper, too_deep, typed};
use crate::format::draft::bad_value;
use crate::format::output::Output;
use crate::format::source::Parsed;
use crate::level::{Placement, Shape, Tile, Tiles};

/// Adds the items of a list to `tiles`.
pub(super) fn read<'a>(kind: Tile, (key, list): Entry<'a>, tiles: &mut Tiles) -> Parsed<'a, ()> {
    if nests_deeper(list, MAX_DEPTH) {
        return Err(too_deep(list));
    }
    let sample = sample(kind);
    for_each(list, '[', &mut |_, item| {
        let placed = match (kind.traits().shape, kind.traits().field) {
            (Shape::Cell, "") => kind.at(typed((key, item), &sample)?),
            (Shape::Edge, _) => {
                typed((key, item), &sample).map(|[at, to]: [_; 2]| kind.between(at, to))?
            }
            _ => read_object(kind, (key, item), &sample)?,
        };
        Ok(tiles.place(placed)?)
    })
}

fn read_object<'a>(kind: Tile, (key, item): Entry<'a>, sample: &str) -> Parsed<'a, Placement> {
    let (traits, refusal) = (kind.traits(), || bad_value(key, item, sample));
    let is_link = traits.shape == Shape::Link;
    let (mut at, mut to, mut tile) = (None, None, None);
    if !item.starts_with('{') {
        return Err(refusal());
    }
    for_each(item, '{', &mut |name, value| {
        let cell = || typed((key, value), sample).map_err(|_| refusal());
        match name {
            "at" if at.is_none() => at = Some(cell()?),
            "to" if to.is_none() && is_link => to = Some(cell()?),
            _ if tile.is_none() && name == traits.field => {
                // A string is unescaped first, since some programs write `/` as `\/`.
                let text = typed::<String>((key, value), sample).ok().filter(|text| !is_flag(text));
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

/// Shows what an item looks like, for an error.
fn sample(kind: Tile) -> String {
    let traits = kind.traits();
    match (traits.shape, traits.field) {
        (Shape::Cell, "") => CELL.into(),
        (Shape::Cell, field) if is_flag(traits.value) => {
            format!(r#"{{"at": {CELL}, "{field}": true}}"#)
        }
        (Shape::Cell, field) => format!(r#"{{"at": {CELL}, "{field}": "{}"}}"#, traits.value),
        (Shape::Link, _) => format!(r#"{{"at": {CELL}, "to": {CELL}}}"#),
        (Shape::Edge, _) => format!("[{CELL}, {CELL}]"),
    }
}

/// Whether a variant's value is written without quotes.
fn is_flag(value: &str) -> bool {
    matches!(value, "true" | "false")
}

pub(super) fn write(out: &mut Output, tiles: &Tiles, kind: Tile) {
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

fn write_object(out: &mut Output, Placement { tile, at, to }: Placement) {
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
