//! This module finds and parses the levels in any text that a user may paste: a picture under a
//! title, a spreadsheet, a LeetCode example, source code, or one of our own formats.
//!
//! Its heuristics follow one principle: a line is skipped only if it is clearly not part of a
//! level, and text that could be read in two ways is an error. A wrong level is worse than an
//! error.
//!
//! `finder` goes through the lines, and hands each to the module for its format:
//!
//! | input | modules |
//! | --- | --- |
//! | a share code, or text under `slidemaze: 2` or later | `native` |
//! | a Moving AI map, under `type octile` | `moving_ai` |
//! | code, such as `grid = [[0,1],[0,0]]` | `statement`, `literal` and `mutation` |
//! | an object, such as `{ grid: [[0,1]] }` | `object` |
//! | a rule, such as `finish: pass` | `rule` |
//! | anything else: rows, titles and notes | `blocks`, `prose`, `picture`, `layout`, `sheet` |
//!
//! The other modules are shared. `tokenizer` splits code into tokens, `alphabet` says what each
//! character means, `level_builder` turns cells into a level, and `collector` matches each rule to
//! its level.

mod alphabet;
mod blocks;
mod collector;
mod finder;
mod layout;
mod level_builder;
mod literal;
mod moving_ai;
mod mutation;
mod object;
mod picture;
mod prose;
mod rule;
mod sheet;
mod statement;
mod tokenizer;

use super::parsed_level::ParsedDocument;
use super::source::{check_length, has_any, parse_error};
use crate::error::Result;
use alphabet::Alphabet;
pub use alphabet::Legend;

/// Adds the levels of `text` to `document`, and returns it. An error has its line and column.
pub(super) fn read<'a>(
    text: &'a str,
    legend: &Legend,
    document: ParsedDocument<'a>,
) -> Result<ParsedDocument<'a>> {
    check_length(text.len())?;
    let alphabet = Alphabet::new(legend)?;
    let found = match has_any(text, "\0") {
        true => Err(parse_error!(
            text,
            "not-text",
            "this is UTF-16 or binary data that was read as text; save it as UTF-8"
        )),
        false => finder::find(text.trim_start_matches('\u{FEFF}'), &alphabet, document),
    };
    found.map_err(|error| error.locate_in(text))
}
