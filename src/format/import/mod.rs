//! Other people's text: first find each block that is a level, then tell its form, then read it.
//!
//! Nothing is skipped unless it is clearly not part of a level, and nothing is guessed.

mod alphabet;
mod blocks;
mod canvas;
mod changes;
mod finder;
mod layout;
mod levels;
mod literal;
mod moving_ai;
mod object;
mod picture;
mod prose;
mod rule;
mod scanner;
mod sheet;
mod statement;

use super::draft::Drafts;
use super::source::{check_length, has_any, parse_error};
use crate::error::Result;
use alphabet::Alphabet;
pub use alphabet::Legend;

/// Adds the levels of `text` to `drafts`.
pub(super) fn read<'a>(text: &'a str, legend: &Legend, drafts: Drafts<'a>) -> Result<Drafts<'a>> {
    check_length(text.len())?;
    let alphabet = Alphabet::new(legend)?;
    let found = match has_any(text, "\0") {
        true => Err(parse_error!(
            text,
            "not-text",
            "this is UTF-16 or binary data that was read as text; save it as UTF-8"
        )),
        false => finder::find(text.trim_start_matches('\u{FEFF}'), &alphabet, drafts),
    };
    found.map_err(|error| error.placed_in(text))
}
