//! This module reads and writes levels and packs as text. `docs/formats.md` describes each format.
//!
//! - `native` has our own formats (JSON, text and share codes), which are strict and versioned.
//! - `import` is where reading starts. It finds the levels in a text, detects the format of each,
//!   and parses the formats of other programs itself.
//! - `export` writes two of those other formats: CSV and LeetCode.
//!
//! Reading takes two steps. A parser first returns a [`ParsedLevel`], which holds only what the
//! text says. That is then merged with the caller's options and validated, which results in a
//! [`Level`].

mod export;
mod import;
mod native;
mod output;
mod parsed_level;
mod rows;
mod source;
mod thin_walls;

use serde::Deserialize;

use crate::error::{Recoverable, Result, error};
use crate::level::{Level, LevelFields, Pack};
use crate::memory::{TryPush, ensure_room};
pub use import::Legend;
use native::pack_info::{ANY_THEME, ThemeCheck};
use output::{LevelToWrite, TextBuffer};
use parsed_level::ParsedDocument;
pub use parsed_level::ParsedLevel;
use source::ParseError;

/// A `Format` selects how [`write()`] and [`write_pack`] write their output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// A JSON object that holds the whole level, including `meta`.
    Json,
    /// A picture, with `key: value` lines for what it cannot show, and for `meta`.
    Text,
    /// A short, checksummed code for links.
    Code,
    /// A spreadsheet of 0, 1, `S` and `G`.
    Csv,
    /// The input of a LeetCode example.
    LeetCode,
}

/// Parses one level in any format, which is detected from the content. The result holds only what
/// the text says, so it may lack a start, a goal or other rules.
///
/// ```
/// use slidemaze::format::{Legend, parse};
/// use slidemaze::{Cell, Place};
///
/// let draft = parse("S.#\n..G", &Legend::default())?;
/// assert!(draft.grid.is_wall(Cell::new(0, 2)));
/// assert_eq!(draft.goal, Some(Place::Cell(Cell::new(1, 2))));
/// # Ok::<(), slidemaze::Error>(())
/// ```
///
/// # Errors
/// Fails if the text is malformed or ambiguous, is longer than 128 MiB, or has a grid of more than
/// 4096×4096 cells.
pub fn parse<'a>(text: &'a str, legend: &Legend) -> Result<ParsedLevel<'a>> {
    let found = import::read(text, legend, ParsedDocument::for_one_level())?.levels.pop();
    found.map(|(_, parsed)| parsed).ok_or_else(|| source::no_grid(text).locate_in(text))
}

/// Reads a complete, validated level. The fields of `given` supply what the text leaves out, and
/// override what it says.
///
/// # Errors
/// Fails as [`parse`] and [`Level::new`] do, and if a required rule is in neither the text nor
/// `given`.
pub fn read_level(text: &str, legend: &Legend, given: LevelFields) -> Result<Level> {
    parse(text, legend)?.complete(given)
}

/// Reads a pack, a JSON array of levels, or any levels one after another.
///
/// # Errors
/// Fails as [`read_level`] does. An error in one level has its line and column in the whole text.
pub fn read_pack(text: &str, legend: &Legend, given: LevelFields) -> Result<Pack> {
    read_checked_pack(text, legend, given, ANY_THEME)
}

/// Reads a pack as [`read_pack`] does, and calls `check` to validate each name and value of its
/// theme.
pub(crate) fn read_checked_pack(
    text: &str,
    legend: &Legend,
    given: LevelFields,
    check: ThemeCheck,
) -> Result<Pack> {
    let document = import::read(text, legend, ParsedDocument::for_many_levels(check))?;
    // A stray blank line in a grid results in two levels, which each lack a start or a goal. In
    // that case the blank line is reported, since it is the real cause.
    let mut split = document.find_split_grid().filter(|_| !document.is_pack);
    let mut levels = Vec::new();
    for (index, (start, parsed)) in document.levels.into_iter().enumerate() {
        ensure_room(0)?;
        let level = parsed.complete(given.clone()).map_err(|error| {
            let cause = match split.take() {
                Some(split)
                    if error.is(Recoverable::MissingRule) && split.parts.contains(&index) =>
                {
                    split.error
                }
                _ => ParseError::new(start, error),
            };
            cause.locate_in(text)
        });
        levels.try_push(level?)?;
    }
    let info = document.info.finish(levels.len()).map_err(|error| error.locate_in(text))?;
    Ok(Pack { levels, ..info })
}

/// Writes a level, in the oldest version of the format that can hold it.
///
/// # Errors
/// Fails if `meta` is not valid JSON, the grid has more than 4096×4096 cells, or the format cannot
/// express the level's rules.
pub fn write(level: &Level, format: Format) -> Result<String> {
    let (level, mut out) = (&LevelToWrite::of(level)?, TextBuffer::default());
    match format {
        Format::Json => native::json::write(&mut out, level)?,
        Format::Text => native::text::write(&mut out, level)?,
        Format::Code => native::code::write(&mut out, level)?,
        Format::Csv => export::csv(&mut out, level)?,
        Format::LeetCode => export::leetcode(&mut out, level)?,
    }
    out.finish()
}

/// Writes a pack as [`Format::Json`] or [`Format::Text`].
///
/// # Errors
/// Fails as [`write()`] does, if the format is any other, or if a chapter has no level.
pub fn write_pack(pack: &Pack, format: Format) -> Result<String> {
    pack.check_chapters()?;
    let mut out = TextBuffer::default();
    match format {
        Format::Json => native::json::write_pack(&mut out, pack)?,
        Format::Text => native::text::write_pack(&mut out, pack)?,
        Format::Code | Format::Csv | Format::LeetCode => {
            let error = error!(InvalidOption, "pack-format", "a pack is written as json or text");
            return Err(error.about("format").with_choices(&["json", "text"]));
        }
    }
    out.finish()
}

/// Reads one share code. Unlike [`read_level`], it links no other reader into the binary.
#[cfg(all(target_arch = "wasm32", feature = "js-editor", not(feature = "js")))]
pub(crate) fn read_code(code: &str) -> Result<Level> {
    let parsed = native::code::read_level(code).map_err(|error| error.locate_in(code))?;
    parsed.complete(LevelFields::default())
}

/// Writes a share code. Unlike [`write()`], it links no other writer into the binary.
#[cfg(all(target_arch = "wasm32", feature = "js-editor", not(feature = "js")))]
pub(crate) fn write_code(level: &Level) -> Result<String> {
    let mut out = TextBuffer::default();
    native::code::write(&mut out, &LevelToWrite::of(level)?)?;
    out.finish()
}

/// Reads a pack's metadata (title, story, chapters and theme) from a JSON object that has no
/// `levels`. The returned pack has no levels either.
#[cfg(all(target_arch = "wasm32", feature = "js"))]
pub(crate) fn read_pack_info(json: &str) -> Result<Pack> {
    let mut info = native::pack_info::PackInfo::new(ANY_THEME);
    info.replace(json, json).map(|()| info.pack)
}

/// Writes a pack's metadata as a JSON object, whose list of levels is empty.
#[cfg(all(target_arch = "wasm32", feature = "js"))]
pub(crate) fn write_pack_info(pack: &Pack) -> Result<String> {
    let mut out = TextBuffer::default();
    out.push("{");
    native::pack_info::write_json(&mut out, pack);
    out.push(r#""levels": []}"#);
    out.finish()
}
