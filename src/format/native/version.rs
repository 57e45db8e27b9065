//! This module handles the version number that the JSON, text and share code formats have in
//! common.

use crate::format::parsed_level::bad_value;
use crate::format::source::{ParseResult, parse_error, parse_whole_number, quoted};
use crate::level::{Pack, Theme, Tile};

/// Returns the oldest version that can hold a pack's metadata: 2 if it has at most a title, and
/// otherwise 3. Its levels may need a newer one.
pub(super) fn version_of_pack(pack: &Pack) -> usize {
    let has_only_title = pack.texts().all(|(key, _)| key == "title");
    if has_only_title && pack.chapters.is_empty() && pack.theme == Theme::default() { 2 } else { 3 }
}

/// Parses a version number, and refuses one that is too new. Call this before parsing anything
/// else, because the content of a newer version could cause misleading errors.
pub(in crate::format) fn version(text: &str) -> ParseResult<'_, usize> {
    // Each version so far has added tiles, so the table of tiles knows the newest one.
    let newest = Tile::all().fold(1, |newest, tile| newest.max(tile.traits().since));
    match parse_whole_number(text) {
        None | Some(0) => Err(bad_value("slidemaze", text, "a whole number from 1")),
        Some(version) if version <= newest => Ok(version),
        _ => Err(parse_error!(
            text,
            "newer-version",
            "this is format version {found}, and this release reads up to version {newest}; update slidemaze",
            found = quoted(text),
            newest
        )),
    }
}
