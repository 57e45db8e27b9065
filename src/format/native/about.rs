//! What a pack says about itself: its names, its story, its chapters and its theme.
//!
//! JSON and text write these differently, but both are read into one [`About`], which checks them.

use super::json::{self, Entry, for_each};
use super::text::{add_line, title, write_lines, write_title};
use crate::error::Result;
use crate::format::draft::{bad_value, set_once};
use crate::format::output::Output;
use crate::format::source::{
    ParseError, Parsed, excerpt, owned, parse_error, quoted, split_while, trim, whole_number,
};
use crate::level::{Chapter, Pack, Theme};
use crate::memory::{TryPush, try_vec};

/// Checks one word of a theme, and says what it should have been if it is wrong. The first argument
/// tells what the word is: `base`, a key such as `colors` for a name in that list, or a path such as
/// `colors.wall` for that name's value.
pub(crate) type ThemeCheck = fn(&str, &str) -> Option<String>;

/// The check that accepts every theme.
pub(in crate::format) const ANY_THEME: ThemeCheck = |_, _| None;

/// The key of a text's line for each of [`Theme::lists`].
const LINE_KEYS: [&str; 3] = ["color", "art", "name"];

/// A pack that is being read, without its levels.
pub(in crate::format) struct About<'a> {
    pub(in crate::format) pack: Pack,
    /// Where each chapter is in the text.
    chapter_places: Vec<&'a str>,
    /// How many levels the text had before this pack. A chapter's `from` counts on from there.
    pub(super) levels_before: usize,
    check: ThemeCheck,
}

impl<'a> About<'a> {
    pub(in crate::format) fn new(check: ThemeCheck) -> Self {
        Self { pack: Pack::default(), chapter_places: Vec::new(), levels_before: 0, check }
    }

    /// Takes in any entry of a pack's JSON but its version and its levels.
    pub(super) fn read_entry(&mut self, entry: Entry<'a>) -> Parsed<'a, ()> {
        let (key, value) = entry;
        let slot = match key {
            "id" => &mut self.pack.id,
            "title" => &mut self.pack.title,
            "author" => &mut self.pack.author,
            "intro" => &mut self.pack.intro,
            "ending" => &mut self.pack.ending,
            "chapters" => return for_each(value, '[', &mut |_, item| self.read_chapter(item)),
            "theme" if value.starts_with('{') => return self.read_theme(value),
            "theme" => return self.set_base(value, json::title(entry)?),
            _ => {
                let keys = "id, title, author, intro, ending, chapters, theme and levels";
                return Err(unknown_key(key, "pack", keys));
            }
        };
        *slot = Some(json::title(entry)?);
        Ok(())
    }

    fn read_chapter(&mut self, object: &'a str) -> Parsed<'a, ()> {
        let (mut title, mut from) = (None, None);
        for_each(object, '{', &mut |key, value| match key {
            "title" => set_once(&mut title, key, json::title((key, value))?),
            "from" => {
                let index = whole_number(value);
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

    fn read_theme(&mut self, object: &'a str) -> Parsed<'a, ()> {
        for_each(object, '{', &mut |key, value| {
            if key == "base" {
                return self.set_base(value, json::title((key, value))?);
            }
            let list = self.pack.theme.lists().iter().position(|list| list.0 == key);
            let list =
                list.ok_or_else(|| unknown_key(key, "theme", "base, colors, art and names"))?;
            for_each(value, '{', &mut |name, text| {
                self.add_pair(list, (name, text), json::title((name, text))?)
            })
        })
    }

    /// Takes in a JSON object of a pack's own keys, in place of all that was read before. The JSON is
    /// no part of the text that is being read, so any later error about a chapter points `at` that.
    pub(in crate::format) fn replace(&mut self, json: &str, at: &'a str) -> Result<()> {
        let mut read = About { levels_before: self.levels_before, ..About::new(self.check) };
        for_each(json, '{', &mut |key, value| read.read_entry((key, value)))
            .map_err(|error| error.placed_in(json))?;
        (self.chapter_places, self.pack) = (try_vec(at, read.chapter_places.len())?, read.pack);
        Ok(())
    }

    /// Takes in a line of a text that comes after `count` levels. Returns whether it was about the pack.
    pub(super) fn read_line(&mut self, (key, value): Entry<'a>, count: usize) -> Parsed<'a, bool> {
        match excerpt(key).to_ascii_lowercase().as_str() {
            "pack" => self.pack.title = title(value).map(Some)?.filter(|_| !value.is_empty()),
            "id" => set_once(&mut self.pack.id, key, title(value)?)?,
            "author" => set_once(&mut self.pack.author, key, title(value)?)?,
            "intro" => add_line(&mut self.pack.intro, value)?,
            "ending" => add_line(&mut self.pack.ending, value)?,
            "chapter" => self.add_chapter(key, Chapter { title: title(value)?, from: count })?,
            "theme" => self.set_base(value, title(value)?.to_ascii_lowercase())?,
            other => {
                let other = if other == "colour" { "color" } else { other };
                let Some(list) = LINE_KEYS.iter().position(|&each| each == other) else {
                    return Ok(false);
                };
                let (name, rest) = split_while(value, |byte| byte.is_ascii_alphabetic());
                let text = trim(trim(rest).strip_prefix(['=', ':']).unwrap_or(rest));
                // A line that lacks the name is then refused for what it has in its place.
                let name = if name.is_empty() { value } else { name };
                self.add_pair(list, (name, text), title(text)?)?;
            }
        }
        Ok(true)
    }

    fn add_chapter(&mut self, at: &'a str, chapter: Chapter) -> Parsed<'a, ()> {
        self.chapter_places.try_push(at)?;
        Ok(self.pack.chapters.try_push(chapter)?)
    }

    fn set_base(&mut self, at: &'a str, base: String) -> Parsed<'a, ()> {
        if let Some(wanted) = (self.check)("base", &base) {
            return Err(bad_value("theme", at, &wanted));
        }
        self.pack.theme.base.replace(base).map_or(Ok(()), |_| Err(repeated_in_theme(at, "theme")))
    }

    /// Adds `value`, which was written as `text`, to one of [`Theme::lists`].
    fn add_pair(&mut self, list: usize, (name, text): Entry<'a>, value: String) -> Parsed<'a, ()> {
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
        Ok([colors, art, names][list].try_push((owned(name)?, value))?)
    }

    /// Gives the pack, once it is known to have `count` levels. An empty text counts as none.
    pub(in crate::format) fn finish(mut self, count: usize) -> Parsed<'a, Pack> {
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
pub(in crate::format) fn write_json(out: &mut Output, pack: &Pack) {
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

fn write_theme(out: &mut Output, theme: &Theme) {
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

/// Writes the lines of a text that come before its first level. The chapters stand among the levels.
pub(super) fn write_text(out: &mut Output, pack: &Pack) {
    match &pack.title {
        Some(title) => write_title(out, "pack:", title),
        None => out.push("pack:\n"),
    }
    for (key, text) in pack.texts() {
        match key {
            "title" => {}
            "intro" | "ending" => write_lines(out, key, text),
            _ => write_title(out, &format!("{key}:"), text),
        }
    }
    if let Some(base) = &pack.theme.base {
        write_title(out, "theme:", base);
    }
    for (key, (_, pairs)) in LINE_KEYS.iter().zip(pack.theme.lists()) {
        for (name, value) in pairs {
            write_title(out, &format!("{key}: {name} ="), value);
        }
    }
}
