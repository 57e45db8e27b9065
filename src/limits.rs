//! This module lists the size limits of the public API. `src/js/boundary/limits.js` has a copy for
//! JavaScript, and the two must match.

use serde::Serialize;

/// `Limits` is the type of [`LIMITS`]. Each field is an inclusive maximum.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Limits {
    /// The maximum number of rows in a grid, and of columns.
    pub side: usize,
    /// The maximum number of cells for [`Level::analyze`](crate::Level::analyze).
    pub analyze_cells: usize,
    /// The maximum number of cells for [`Level::what_if`](crate::Level::what_if) and
    /// [`repair`](crate::repair).
    pub what_if_cells: usize,
    /// The maximum number of cells in a grid that is parsed or formatted.
    pub text_cells: usize,
    /// The maximum length of a text to parse, in bytes.
    pub text_length: usize,
    /// The maximum nesting depth of a level's `meta`.
    pub meta_depth: usize,
    /// The maximum length of the `data:` URL of a picture in a theme, in characters.
    pub picture_length: usize,
    /// The maximum number of rows in a generated grid, and of columns.
    pub generate_side: usize,
    /// The maximum number of levels in a generated pack.
    pub generate_count: usize,
    /// The maximum number of cells in a level that has tiles that change, or more than one piece or
    /// goal.
    pub piece_cells: usize,
    /// The maximum number of gems in a level.
    pub gems: usize,
    /// The maximum number of blockers in a level. Blockers also count towards `pieces`.
    pub blockers: usize,
    /// The maximum total of a level's balls, blockers and crates, including the ball on `start`.
    pub pieces: usize,
    /// The maximum number of goals in a level, including the one on `goal`.
    pub goals: usize,
    /// The maximum total of a level's rocks, cracks, gates and keys.
    pub changing_tiles: usize,
    /// The maximum cost of a route.
    pub cost: usize,
}

/// `LIMITS` holds the largest sizes and counts that the crate accepts. Exceeding one is a
/// [`TooLarge`](crate::ErrorCode::TooLarge) error, except that a `meta` or a picture over its limit
/// is reported as an invalid value.
pub const LIMITS: Limits = Limits {
    side: 8192,
    analyze_cells: 4096 * 4096,
    what_if_cells: 256 * 256,
    text_cells: 4096 * 4096,
    text_length: 128 << 20,
    meta_depth: 1000,
    picture_length: 100_000,
    generate_side: 64,
    generate_count: 1000,
    piece_cells: 256 * 256,
    gems: 64,
    blockers: 31,
    pieces: 32,
    goals: 32,
    changing_tiles: 128,
    cost: i32::MAX as usize,
};
