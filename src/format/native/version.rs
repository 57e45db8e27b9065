//! This module handles the version number that the JSON, text and share code formats have in
//! common.

use crate::format::parsed_level::bad_value;
use crate::format::source::{ParseResult, parse_error, parse_whole_number, quoted};
use crate::level::{Pack, Theme};

/// This is the newest version that this release can read.
const NEWEST: usize = 3;

/// Returns the oldest version that can hold a pack's metadata: 2 if it has at most a title, and
/// otherwise 3. Its levels may need a newer one.
pub(super) fn version_of_pack(pack: &Pack) -> usize {
    let has_only_title = pack.texts().all(|(key, _)| key == "title");
    if has_only_title && pack.chapters.is_empty() && pack.theme == Theme::default() { 2 } else { 3 }
}

/// Parses a version number, and refuses one that is too new. Call this before parsing anything
/// else, because the content of a newer version could cause misleading errors.
pub(in crate::format) fn version(text: &str) -> ParseResult<'_, usize> {
    match parse_whole_number(text) {
        Some(version @ 1..=NEWEST) => Ok(version),
        None | Some(0) => Err(bad_value("slidemaze", text, "1, 2 or 3")),
        _ => Err(parse_error!(
            text,
            "newer-version",
            "this is format version {found}, and this release reads up to version {newest}; update slidemaze",
            found = quoted(text),
            newest = NEWEST
        )),
    }
}
