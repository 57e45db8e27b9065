//! This module reads and writes a pack's metadata: its title, id, author, story, chapters and
//! theme.
//!
//! The JSON and text formats spell these differently, but both are read into one [`PackInfo`],
//! which validates them.

use super::json::{self, KeyValue, for_each};
use super::text::{add_line, read_text_value, write_lines, write_text_value};
use crate::error::Result;
use crate::format::output::TextBuffer;
use crate::format::parsed_level::{bad_value, set_once};
use crate::format::source::{
    ParseError, ParseResult, excerpt, parse_error, parse_whole_number, quoted, split_while, trim,
    try_to_owned,
};
use crate::level::{Chapter, Pack, Theme};
use crate::memory::{TryPush, try_vec};

/// A `ThemeCheck` is a callback that validates one name or value of a theme, which is its second
/// argument. It returns `None` if that is valid, and otherwise a description of what was expected.
/// The first argument says what is being checked:
///
/// - `base`: the name of the base theme;
/// - a key such as `colors`: a name in that list, such as `wall`;
/// - a path such as `colors.wall`: the value for that name.
pub(crate) type ThemeCheck = fn(&str, &str) -> Option<String>;

/// This check accepts every theme.
pub(in crate::format) const ANY_THEME: ThemeCheck = |_, _| None;

/// These are the text format's keys for [`Theme::lists`], in the same order. They are singular
/// because each line holds one entry, as in `color: wall = #123`.
const LINE_KEYS: [&str; 3] = ["color", "art", "name"];

/// A `PackInfo` collects a pack's metadata while the pack is being parsed.
pub(in crate::format) struct PackInfo<'a> {
    /// The metadata so far. Its list of levels stays empty.
    pub(in crate::format) pack: Pack,
    /// The position of each chapter in the text, for errors.
    chapter_places: Vec<&'a str>,
    /// The number of levels that came before this pack in the text. It is added to each chapter's
    /// `from`.
    pub(super) levels_before: usize,
    check: ThemeCheck,
}

impl<'a> PackInfo<'a> {
    pub(in crate::format) fn new(check: ThemeCheck) -> Self {
        Self { pack: Pack::default(), chapter_places: Vec::new(), levels_before: 0, check }
    }

    /// Reads one entry of a pack's JSON object, other than `slidemaze` and `levels`.
    pub(super) fn read_entry(&mut self, entry: KeyValue<'a>) -> ParseResult<'a, ()> {
        let (key, value) = entry;
        let slot = match key {
            "id" => &mut self.pack.id,
            "title" => &mut self.pack.title,
            "author" => &mut self.pack.author,
            "intro" => &mut self.pack.intro,
            "ending" => &mut self.pack.ending,
            "chapters" => return for_each(value, '[', &mut |_, item| self.read_chapter(item)),
            "theme" if value.starts_with('{') => return self.read_theme(value),
            "theme" => return self.set_base(value, json::read_string(entry)?),
            _ => {
                let keys = "id, title, author, intro, ending, chapters, theme and levels";
                return Err(unknown_key(key, "pack", keys));
            }
        };
        *slot = Some(json::read_string(entry)?);
        Ok(())
    }

    fn read_chapter(&mut self, object: &'a str) -> ParseResult<'a, ()> {
        let (mut title, mut from) = (None, None);
        for_each(object, '{', &mut |key, value| match key {
            "title" => set_once(&mut title, key, json::read_string((key, value))?),
            "from" => {
                let index = parse_whole_number(value);
                set_once(&mut from, key, index.ok_or_else(|| bad_value(key, value, "an index"))?)
            }
            _ => Err(unknown_key(key, "chapter", "title and from")),
        })?;
        match title.zip(from) {
            Some((title, from)) => self.add_chapter(
                object,
                Chapter { title, from: from.saturating_add(self.levels_before) },
            ),
            None => Err(bad_value("a chapter", object, r#"{"title": "…", "from": 0}"#)),
        }
    }

    fn read_theme(&mut self, object: &'a str) -> ParseResult<'a, ()> {
        for_each(object, '{', &mut |key, value| {
            if key == "base" {
                return self.set_base(value, json::read_string((key, value))?);
            }
            let list = self.pack.theme.lists().iter().position(|list| list.0 == key);
            let list =
                list.ok_or_else(|| unknown_key(key, "theme", "base, colors, art and names"))?;
            for_each(value, '{', &mut |name, text| {
                self.add_pair(list, (name, text), json::read_string((name, text))?)
            })
        })
    }

    /// Replaces all the metadata with that of a JSON object. `json` is not a slice of the text
    /// being parsed (it may have been decoded from a URL), so later errors about its chapters point
    /// to `at`.
    pub(in crate::format) fn replace(&mut self, json: &str, at: &'a str) -> Result<()> {
        let mut read = PackInfo { levels_before: self.levels_before, ..PackInfo::new(self.check) };
        for_each(json, '{', &mut |key, value| read.read_entry((key, value)))
            .map_err(|error| error.locate_in(json))?;
        (self.chapter_places, self.pack) = (try_vec(at, read.chapter_places.len())?, read.pack);
        Ok(())
    }

    /// Reads a `key: value` line of the text format, which comes after `count` levels. Returns
    /// false if the key is not one of a pack's, so that the line belongs to a level.
    pub(super) fn read_line(
        &mut self,
        (key, value): KeyValue<'a>,
        count: usize,
    ) -> ParseResult<'a, bool> {
        match excerpt(key).to_ascii_lowercase().as_str() {
            "pack" => {
                self.pack.title = read_text_value(value).map(Some)?.filter(|_| !value.is_empty())
            }
            "id" => set_once(&mut self.pack.id, key, read_text_value(value)?)?,
            "author" => set_once(&mut self.pack.author, key, read_text_value(value)?)?,
            "intro" => add_line(&mut self.pack.intro, value)?,
            "ending" => add_line(&mut self.pack.ending, value)?,
            "chapter" => {
                self.add_chapter(key, Chapter { title: read_text_value(value)?, from: count })?
            }
            "theme" => self.set_base(value, read_text_value(value)?.to_ascii_lowercase())?,
            other => {
                let other = if other == "colour" { "color" } else { other };
                let Some(list) = LINE_KEYS.iter().position(|&each| each == other) else {
                    return Ok(false);
                };
                // The value is a theme's entry, such as `wall = #123`. The `=` is optional.
                let (name, rest) = split_while(value, |byte| byte.is_ascii_alphabetic());
                let text = trim(trim(rest).strip_prefix(['=', ':']).unwrap_or(rest));
                // If the name is missing, use the whole value, so that the error quotes it.
                let name = if name.is_empty() { value } else { name };
                self.add_pair(list, (name, text), read_text_value(text)?)?;
            }
        }
        Ok(true)
    }

    fn add_chapter(&mut self, at: &'a str, chapter: Chapter) -> ParseResult<'a, ()> {
        self.chapter_places.try_push(at)?;
        Ok(self.pack.chapters.try_push(chapter)?)
    }

    fn set_base(&mut self, at: &'a str, base: String) -> ParseResult<'a, ()> {
        if let Some(wanted) = (self.check)("base", &base) {
            return Err(bad_value("theme", at, &wanted));
        }
        self.pack.theme.base.replace(base).map_or(Ok(()), |_| Err(repeated_in_theme(at, "theme")))
    }

    /// Validates an entry of the theme, and adds it to the list with index `list` in
    /// [`Theme::lists`]. `text` is the value as it was written, for errors.
    fn add_pair(
        &mut self,
        list: usize,
        (name, text): KeyValue<'a>,
        value: String,
    ) -> ParseResult<'a, ()> {
        let (key, pairs) = self.pack.theme.lists()[list];
        if let Some(wanted) = (self.check)(key, name) {
            return Err(bad_value(&format!("a key of {key}"), name, &wanted));
        }
        let path = format!("{key}.{name}");
        if let Some(wanted) = (self.check)(&path, &value) {
            return Err(bad_value(&path, text, &wanted));
        } else if pairs.iter().any(|pair| pair.0 == name) {
            return Err(repeated_in_theme(name, &path));
        }
        let Theme { colors, art, names, .. } = &mut self.pack.theme;
        Ok([colors, art, names][list].try_push((try_to_owned(name)?, value))?)
    }

    /// Returns the metadata as a pack without levels, after checking the chapters against the final
    /// `count` of levels. An empty id, author, intro or ending becomes `None`.
    pub(in crate::format) fn finish(mut self, count: usize) -> ParseResult<'a, Pack> {
        if let Some(index) = self.pack.first_empty_chapter(count) {
            return Err(parse_error!(
                self.chapter_places[index],
                "empty-chapter",
                "chapter {chapter} has no level of its own",
                chapter = index + 1
            ));
        }
        let Pack { id, author, intro, ending, .. } = &mut self.pack;
        for text in [id, author, intro, ending] {
            text.take_if(|text| text.is_empty());
        }
        Ok(self.pack)
    }
}

fn unknown_key<'a>(key: &'a str, owner: &str, keys: &str) -> ParseError<'a> {
    let found = quoted(key);
    parse_error!(
        key,
        "unknown-key",
        "{found} is no key of a {owner}, which has {keys}",
        found,
        owner,
        keys
    )
}

fn repeated_in_theme<'a>(at: &'a str, key: &str) -> ParseError<'a> {
    parse_error!(at, "repeated-key", "the pack already has a {key}; keep one of the two", key)
}

/// Writes the entries of a pack's JSON that come between its version and its levels.
pub(in crate::format) fn write_json(out: &mut TextBuffer, pack: &Pack) {
    for (key, text) in pack.texts() {
        write!(out, "  \"{key}\": ");
        out.json(text);
        out.push(",\n");
    }
    for (index, Chapter { title, from }) in pack.chapters.iter().enumerate() {
        out.push(if index == 0 { "  \"chapters\": [\n" } else { ",\n" });
        out.push("    { \"title\": ");
        out.json(title.as_str());
        write!(out, ", \"from\": {from} }}");
    }
    out.push(if pack.chapters.is_empty() { "" } else { "\n  ],\n" });
    if pack.theme != Theme::default() {
        out.push("  \"theme\": ");
        write_theme(out, &pack.theme);
        out.push(",\n");
    }
}

/// Writes a theme as a JSON object, or as a plain string if it only names a base theme.
fn write_theme(out: &mut TextBuffer, theme: &Theme) {
    let mut before = "{";
    match theme.base.as_deref() {
        Some(base) if !theme.is_custom() => return out.json(base),
        Some(base) => {
            out.push("{\n    \"base\": ");
            out.json(base);
            before = ",";
        }
        None => {}
    }
    for (key, pairs) in theme.lists().into_iter().filter(|list| !list.1.is_empty()) {
        write!(out, "{before}\n    \"{key}\": ");
        for (index, (name, value)) in pairs.iter().enumerate() {
            out.push(if index == 0 { "{\n      " } else { ",\n      " });
            out.json(name.as_str());
            out.push(": ");
            out.json(value.as_str());
        }
        out.push("\n    }");
        before = ",";
    }
    out.push("\n  }");
}

/// Writes the metadata lines that come before the first level in the text format. Chapters are not
/// among them, because each is written just above its first level.
pub(super) fn write_text(out: &mut TextBuffer, pack: &Pack) {
    match &pack.title {
        Some(title) => write_text_value(out, "pack:", title),
        None => out.push("pack:\n"),
    }
    for (key, text) in pack.texts() {
        match key {
            "title" => {}
            "intro" | "ending" => write_lines(out, key, text),
            _ => write_text_value(out, &format!("{key}:"), text),
        }
    }
    if let Some(base) = &pack.theme.base {
        write_text_value(out, "theme:", base);
    }
    for (key, (_, pairs)) in LINE_KEYS.iter().zip(pack.theme.lists()) {
        for (name, value) in pairs {
            write_text_value(out, &format!("{key}: {name} ="), value);
        }
    }
}
