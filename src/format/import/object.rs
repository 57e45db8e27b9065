//! This module reads levels and packs that are written as objects.
//!
//! An object is first parsed as our own strict JSON. If that fails, and it states version 1 or no
//! version, it is parsed again leniently. That allows keys without quotes, some keys under
//! other names or in another letter case, single quotes, comments, trailing commas, and cells such
//! as `true`:
//!
//! ```text
//! { maze: ['..#', '#..'], start: [0, 0], destination: [1, 2], }
//! ```

use super::alphabet::{Alphabet, Legend};
use super::literal;
use super::rule::Rule;
use super::tokenizer::Tokenizer;
use crate::format::native::json::{self, KeyValue, MAX_ENTRIES};
use crate::format::native::version;
use crate::format::parsed_level::{ParsedDocument, ParsedLevel, repeated};
use crate::format::source::{ParseError, ParseResult, is_among, parse_error, text_before};

/// Any of these keys shows that an object is a map from the Tiled editor.
const TILED_KEYS: [&str; 3] = ["layers", "tilesets", "tiledversion"];

/// A leniently parsed object may have its grid under any one of these keys.
const GRID_KEYS: [&str; 4] = ["grid", "maze", "board", "map"];

/// Returns the error for a map from the Tiled editor, which has a parser of its own.
pub(super) fn tiled_map(at: &str) -> ParseError<'_> {
    parse_error!(
        at,
        "tiled-map",
        "this looks like a Tiled map; read it with parseTiled from 'slidemaze/tiled'"
    )
}

/// Returns true if an object, or a list of objects, starts at the next bracket: `{ key:` or
/// `[{ key:`. A block of code that starts with `{ std::` or `{ x :=` is not an object.
pub(super) fn begins(mut tokens: Tokenizer) -> bool {
    tokens.eat('[');
    tokens.eat('{')
        && (tokens.string().is_some() || !tokens.word().is_empty())
        && tokens.eat(':')
        && !matches!(tokens.peek(), Some(':' | '='))
}

/// Reads a level, a list of levels or a pack, and adds the levels to `document`.
pub(super) fn read<'a>(
    tokens: &mut Tokenizer<'a>,
    document: &mut ParsedDocument<'a>,
) -> ParseResult<'a, ()> {
    if tokens.peek() == Some('[') {
        return tokens.list(&mut |tokens| {
            let object = take_object(tokens)?;
            document.push(object, read_level(object)?)
        });
    }
    let object = take_object(tokens)?;
    match json::entries(object) {
        Ok(entries) if json::value_of(&entries, "levels").is_some() => {
            json::read_pack(&entries, document, read_level)
        }
        _ => document.push(object, read_level(object)?),
    }
}

/// Consumes the next object and returns its text. A pack, or a level of version 2 or later, must be
/// strict JSON.
fn take_object<'a>(tokens: &mut Tokenizer<'a>) -> ParseResult<'a, &'a str> {
    if tokens.peek() != Some('{') {
        return Err(tokens.expected("{"));
    }
    let start = tokens.rest;
    match json::first_value(start) {
        Ok(object) => tokens.rest = &start[object.len()..],
        Err(strict_error) => {
            let (entries, is_strict) = lenient_entries(tokens)?;
            if is_strict || json::value_of(&entries, "levels").is_some() {
                return Err(strict_error);
            }
        }
    }
    Ok(text_before(start, tokens.rest))
}

/// Parses a level as strict JSON, or else leniently if its version allows that.
fn read_level(object: &str) -> ParseResult<'_, ParsedLevel<'_>> {
    json::read(object).or_else(|strict_error| match lenient_entries(&mut Tokenizer::new(object))? {
        (_, true) => Err(strict_error),
        (entries, false) => read_lenient_level(object, &entries),
    })
}

/// Splits an object into its entries leniently. The flag in the result is true if the object states
/// version 2 or later, which must be strict JSON. Fails if a key shows it to be a Tiled map.
fn lenient_entries<'a>(tokens: &mut Tokenizer<'a>) -> ParseResult<'a, (Vec<KeyValue<'a>>, bool)> {
    let (mut entries, mut is_strict) = (Vec::new(), false);
    tokens.list(&mut |tokens| {
        let key = tokens.skip_value()?.trim_matches(['"', '\'']);
        if is_among(key, &TILED_KEYS) {
            return Err(tiled_map(key));
        } else if !tokens.eat(':') {
            return Err(tokens.expected("a colon"));
        }
        let value = tokens.skip_value()?;
        is_strict |= is_among(key, &["slidemaze"]) && version(value)? > 1;
        entries.extend((entries.len() < MAX_ENTRIES).then_some((key, value)));
        Ok(())
    })?;
    Ok((entries, is_strict))
}

/// Builds a level from the entries of an object that is not in our strict format.
fn read_lenient_level<'a>(
    object: &'a str,
    entries: &[KeyValue<'a>],
) -> ParseResult<'a, ParsedLevel<'a>> {
    json::check_repeats(entries)?;
    let is_grid = |entry: &&KeyValue| is_among(entry.0, &GRID_KEYS);
    let mut grids = entries.iter().filter(is_grid);
    let &(_, grid) = grids.next().ok_or_else(|| {
        parse_error!(object, "not-a-level", "this object has no \"grid\", so it is not a level")
    })?;
    if let Some(second) = grids.next() {
        return Err(repeated(second.0));
    }
    let mut parsed = literal::read(&mut Tokenizer::new(grid), &Alphabet::new(&Legend::default())?)?;
    for &(key, value) in entries.iter().filter(|entry| !is_grid(entry)) {
        let rule = Rule { key, value };
        match Tokenizer::new(value).string() {
            _ if rule.is("slidemaze") => {}
            _ if is_among(key, &["start", "goal", "destination", "ball", "hole"]) => {
                rule.apply(&mut parsed)?
            }
            // A title may be in single quotes, if it has no escapes.
            Some(title) if key == "title" && value.starts_with('\'') && !title.contains('\\') => {
                Rule { key, value: title }.apply(&mut parsed)?
            }
            _ => json::read_entry(&mut parsed, (key, value))?,
        }
    }
    Ok(parsed)
}
