//! The version that the three formats share.

use crate::format::draft::bad_value;
use crate::format::source::{Parsed, parse_error, quoted, whole_number};
use crate::level::{Pack, Theme};

const NEWEST: usize = 3;

/// The oldest version that can hold what a pack says of itself. Its levels may need a newer one.
pub(super) fn version_of_pack(pack: &Pack) -> usize {
    let has_only_title = pack.texts().all(|(key, _)| key == "title");
    if has_only_title && pack.chapters.is_empty() && pack.theme == Theme::default() { 2 } else { 3 }
}

/// Comes before any other reading, since a newer version may look like nonsense to this one.
pub(in crate::format) fn version(text: &str) -> Parsed<'_, usize> {
    match whole_number(text) {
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
