//! Every limit, by name.

use serde::Serialize;

/// The type of [`LIMITS`].
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Limits {
    /// The rows of a grid, and its columns.
    pub side: usize,
    /// The cells of a grid that is analysed.
    pub analyze_cells: usize,
    /// The cells of a grid whose cells are each flipped, or that is repaired.
    pub what_if_cells: usize,
    /// The cells of a grid that is read or written.
    pub text_cells: usize,
    /// The bytes of a text that is read.
    pub text_length: usize,
    /// How deep `meta` may nest.
    pub meta_depth: usize,
    /// The characters of the `data:` address of a picture in a theme.
    pub picture_length: usize,
    /// The rows of a grid that is generated, and its columns.
    pub generate_side: usize,
    /// The levels of a pack that is generated.
    pub generate_count: usize,
    /// The cells of a grid with tiles that change, or with more pieces or goals than one.
    pub piece_cells: usize,
    /// The gems of a level.
    pub gems: usize,
    /// The blockers of a level.
    pub blockers: usize,
    /// The pieces of a level: its balls, with the one on `start`, its blockers, and also its crates.
    pub pieces: usize,
    /// The goals of a level, with the one on `goal`.
    pub goals: usize,
    /// The rocks, cracks, gates and keys of a level, in all.
    pub changing_tiles: usize,
    /// The cost of a route.
    pub cost: usize,
}

/// The most that there may be of each thing. Past one, the error is
/// [`TooLarge`](crate::ErrorCode::TooLarge).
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
