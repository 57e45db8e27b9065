//! Levels as objects. Besides our own JSON, these are all that version 1 let pass for it: keys
//! without quotes or in any case, trailing commas, and cells such as `true`.

use super::alphabet::{Alphabet, Legend};
use super::literal;
use super::rule::Rule;
use super::scanner::Scanner;
use crate::format::draft::{Draft, Drafts, repeated};
use crate::format::native::json::{self, Entry, MAX_ENTRIES};
use crate::format::native::version;
use crate::format::source::{ParseError, Parsed, is_among, parse_error, up_to};

pub(super) fn tiled_map(at: &str) -> ParseError<'_> {
    parse_error!(
        at,
        "tiled-map",
        "this looks like a Tiled map; read it with parseTiled from 'slidemaze/tiled'"
    )
}

/// Whether an object, or a list of them, starts at the next bracket.
pub(super) fn begins(mut scanner: Scanner) -> bool {
    scanner.eat('[');
    scanner.eat('{')
        && (scanner.string().is_some() || !scanner.word().is_empty())
        && scanner.eat(':')
        && !matches!(scanner.peek(), Some(':' | '='))
}

/// Reads a level, a list of levels or a pack.
pub(super) fn read<'a>(scanner: &mut Scanner<'a>, drafts: &mut Drafts<'a>) -> Parsed<'a, ()> {
    if scanner.peek() == Some('[') {
        return scanner.list(&mut |scanner| {
            let object = value(scanner)?;
            drafts.push(object, level(object)?)
        });
    }
    let object = value(scanner)?;
    match json::entries(object) {
        Ok(entries) if json::value_of(&entries, "levels").is_some() => {
            json::read_pack(&entries, drafts, level)
        }
        _ => drafts.push(object, level(object)?),
    }
}

/// The text of the next object.
fn value<'a>(scanner: &mut Scanner<'a>) -> Parsed<'a, &'a str> {
    if scanner.peek() != Some('{') {
        return Err(scanner.expected("{"));
    }
    let start = scanner.rest;
    match json::first_value(start) {
        Ok(object) => scanner.rest = &start[object.len()..],
        Err(strict) => {
            let (entries, is_strict) = entries(scanner)?;
            if is_strict || json::value_of(&entries, "levels").is_some() {
                return Err(strict);
            }
        }
    }
    Ok(up_to(start, scanner.rest))
}

fn level(object: &str) -> Parsed<'_, Draft<'_>> {
    json::read(object).or_else(|strict| match entries(&mut Scanner::new(object))? {
        (_, true) => Err(strict),
        (entries, false) => loose_level(object, &entries),
    })
}

/// The entries, and whether they name a version that must be strict JSON.
fn entries<'a>(scanner: &mut Scanner<'a>) -> Parsed<'a, (Vec<Entry<'a>>, bool)> {
    let (mut entries, mut is_strict) = (Vec::new(), false);
    scanner.list(&mut |scanner| {
        let key = scanner.skip_value()?.trim_matches(['"', '\'']);
        if is_among(key, &["layers", "tilesets", "tiledversion"]) {
            return Err(tiled_map(key));
        } else if !scanner.eat(':') {
            return Err(scanner.expected("a colon"));
        }
        let value = scanner.skip_value()?;
        is_strict |= is_among(key, &["slidemaze"]) && version(value)? > 1;
        entries.extend((entries.len() < MAX_ENTRIES).then_some((key, value)));
        Ok(())
    })?;
    Ok((entries, is_strict))
}

fn loose_level<'a>(object: &'a str, entries: &[Entry<'a>]) -> Parsed<'a, Draft<'a>> {
    json::check_repeats(entries)?;
    let is_grid = |entry: &&Entry| is_among(entry.0, &["grid", "maze", "board", "map"]);
    let mut grids = entries.iter().filter(is_grid);
    let &(_, grid) = grids.next().ok_or_else(|| {
        parse_error!(object, "not-a-level", "this object has no \"grid\", so it is not a level")
    })?;
    if let Some(second) = grids.next() {
        return Err(repeated(second.0));
    }
    let mut draft = literal::read(&mut Scanner::new(grid), &Alphabet::new(&Legend::default())?)?;
    for &(key, value) in entries.iter().filter(|entry| !is_grid(entry)) {
        let rule = Rule { key, value };
        match Scanner::new(value).string() {
            _ if rule.is("slidemaze") => {}
            _ if is_among(key, &["start", "goal", "destination", "ball", "hole"]) => {
                rule.apply(&mut draft)?
            }
            Some(title) if key == "title" && value.starts_with('\'') && !title.contains('\\') => {
                Rule { key, value: title }.apply(&mut draft)?
            }
            _ => json::set(&mut draft, (key, value))?,
        }
    }
    Ok(draft)
}
