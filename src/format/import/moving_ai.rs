//! This module reads the `.map` files of the Moving AI pathfinding benchmarks. They have walls, but
//! no start or goal:
//!
//! ```text
//! type octile
//! height 2
//! width 3
//! map
//! ..@
//! T..
//! ```

use super::alphabet::{Alphabet, Symbol};
use super::level_builder::LevelBuilder;
use crate::format::parsed_level::ParsedLevel;
use crate::format::rows::check_limits;
use crate::format::source::{
    ParseResult, TextLines, after_prefix, end_of, parse_digits, parse_error, trim, unexpected,
};

/// Returns true if `line` is the first line of a map, `type octile`.
pub(super) fn begins(line: &str) -> bool {
    after_prefix(line, "type").and_then(|rest| after_prefix(trim(rest), "octile")).is_some()
}

/// Parses the map at the start of `text`. Returns the level and the map's last line.
pub(super) fn read<'a>(
    text: &'a str,
    alphabet: &Alphabet,
) -> ParseResult<'a, (ParsedLevel<'a>, &'a str)> {
    let mut lines = TextLines::new(text);
    let mut next_line = || lines.next_non_blank().unwrap_or(end_of(text));
    let [_, first, second, mut line] = [(); 4].map(|()| next_line());
    let size = |name| {
        [first, second].iter().find_map(|line| parse_digits(trim(after_prefix(line, name)?)))
    };
    let (Some(rows), Some(cols), Some("")) =
        (size("height"), size("width"), after_prefix(line, "map"))
    else {
        return Err(unexpected(first, "height H, width W, map"));
    };
    check_limits(rows.max(1), cols.max(1))?;

    let mismatch = |at| {
        parse_error!(
            at,
            "wrong-header",
            "the header promises a height of {rows} and a width of {cols}, and the map differs here",
            rows,
            cols
        )
    };
    let mut builder = LevelBuilder::new(alphabet);
    for _ in 0..rows {
        line = next_line();
        alphabet.glyphs(line).try_for_each(|glyph| builder.push(symbol(glyph, alphabet), glyph))?;
        if builder.rows.cursor().col != cols {
            return Err(mismatch(line));
        }
        builder.rows.end_row(line)?;
    }
    // If more than half of the next line is cells, the map has more rows than its header says.
    let extra = next_line();
    if alphabet.glyphs(extra).filter(|glyph| symbol(glyph, alphabet) != Symbol::Unknown).count() * 2
        > extra.len()
    {
        return Err(mismatch(extra));
    }
    Ok((builder.finish(text)?, line))
}

/// Returns the symbol for a character of a map. `G` (ground) and `S` (swamp) are floor here, and
/// not a goal and a start. The legend overrides these defaults.
fn symbol(glyph: &str, alphabet: &Alphabet) -> Symbol {
    alphabet.legend_symbol(glyph).unwrap_or(match glyph {
        "." | "G" | "S" => Symbol::Floor,
        "@" | "O" | "T" | "W" => Symbol::Wall,
        _ => Symbol::Unknown,
    })
}
