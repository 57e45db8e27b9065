//! This module explains a failed search, by finding which of the caller's options conflict.
//!
//! The option that the best level failed is not always the only one to blame. So all the other
//! options are dropped, and put back one at a time, with a quick search after each. An option that
//! makes the search fail again is part of the conflict, and stays dropped.
//!
//! For example, a request has `minMoves`, `unique` and `maxWalls`, and its best level is too short:
//!
//! ```text
//! minMoves alone         a level is found
//! put back unique        a level is found, so unique is not to blame
//! put back maxWalls      no level is found, so the error names minMoves and maxWalls
//! ```

use super::report::Report;
use crate::error::{Error, ErrorCode, Result, plural};

/// Builds the `NotFound` error for a search whose best level, `nearest`, failed the option `unmet`.
///
/// `options` names every option that the caller set and that rules levels out. `is_met_without`
/// searches again without the given options, and returns true if it finds a level.
pub(super) fn not_found_error(
    unmet: &'static str,
    nearest: &Report,
    mut options: Vec<&'static str>,
    is_met_without: &mut dyn FnMut(&[&str]) -> Result<bool>,
) -> Result<Error> {
    let was_asked = options.contains(&unmet);
    options.retain(|&name| name != unmet);
    // If the search fails even with every other option dropped, `unmet` alone is to blame.
    if !options.is_empty() && !is_met_without(&options)? {
        options.clear();
    }
    // From here on, `options` lists the options that are still dropped. Putting back the only
    // dropped option needs no search: that is the original request, which has already failed.
    for _ in 0..options.len() {
        let name = options.remove(0);
        if options.is_empty() || !is_met_without(&options)? {
            options.push(name);
        }
    }
    if was_asked || options.is_empty() {
        options.insert(0, unmet);
    }

    let (moves, option, all) = (nearest.moves(), options[0], options.join(" and "));
    let counted = |count: usize, noun: &str| format!("{count} {noun}{}", plural(count));
    let flaw = match unmet {
        "unique" => format!(" and {}", counted(nearest.solutions as usize, "solution")),
        "noTraps" => format!(" and {}", counted(nearest.traps, "trap")),
        "needs" => ", but could be won without a kind of tile that is listed in needs".into(),
        "difficulty" => format!(" and difficulty {}", nearest.difficulty.unwrap_or(0.0) as u64),
        "tiles" => ", but some tiles were missing or had no effect".into(),
        _ => String::new(),
    };
    let error = Error::new(
        ErrorCode::NotFound,
        "not-found",
        format_args!(
            "no level was found that meets {all}; the nearest had {}{flaw}. Relax {}, or raise effort",
            counted(moves, "move"),
            options.join(" or ")
        ),
        &[
            ("moves", &moves.into()),
            ("option", &option.into()),
            ("wishes", &options.join(" ").into()),
        ],
    );
    Ok(error.about(option))
}

/// Returns the names from a list of `(name, is_set)` pairs whose flag is true.
pub(super) fn names_if_set(options: &[(&'static str, bool)]) -> Vec<&'static str> {
    options.iter().filter(|(_, is_set)| *is_set).map(|&(name, _)| name).collect()
}
