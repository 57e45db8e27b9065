//! This module plans the generator's search: the solution length to aim for, and how many changes
//! each phase may try.
//!
//! Limits are counted in changes so that they are the same on every machine, but a change takes
//! longer on a large board or with tiles. So time is estimated in *cells*: one cell is the time
//! that a ball level with only walls takes to evaluate, per cell of its board. The weights and
//! limits here are tuned values, which trade the generator's speed against how often it succeeds
//! and how good its levels are.

use super::anneal::Schedule;
use super::request::Request;
use crate::level::{Kind, Role, Tile};

/// The time that a search may take at an effort of 1, in cells. It is a few seconds' work.
const BUDGET_CELLS: usize = 200_000_000;
/// The most states that solving a candidate may store. A candidate that needs more is rejected, so
/// that no single candidate can take long.
pub(super) const MAX_STATES: usize = 50_000;
/// Single tiles are checked for being idle only if tiles times cells is at most this, because each
/// tile takes a search of its own.
const TILE_CHECK_CELLS: usize = 50_000;

/// Roughly the number of cells that take as long as one unit of a `Budget`'s work.
const CELLS_PER_WORK: usize = 2;
/// The default target length with several pieces is at most this, because each move multiplies the
/// search.
const MAX_MOVES_WITH_PIECES: usize = 20;
/// The default target length for two pieces is this, plus a part that grows with the board.
const BASE_MOVES_FOR_TWO_PIECES: usize = 2;
/// The default for three or more pieces is at most this, plus a part that grows more slowly.
const BASE_MOVES_FOR_MORE_PIECES: usize = 6;
/// A snake's default target has one pair of rotations for every `SIDE_PER_ROTATION_PAIR` cells of
/// the shorter side.
const SIDE_PER_ROTATION_PAIR: usize = 6;
/// The most moves per cell that a target length may have, so that a huge `min_moves` cannot
/// overflow the score. A snake has two positions per cell, and a lone ball without gems has one.
pub(super) const MAX_TARGET_MOVES_PER_CELL: usize = 2;
/// The longest solution that never counts as crowded (see [`is_crowded`]), however small the board.
const MAX_UNCROWDED_MOVES: usize = 20;

// These weights estimate how many times slower a candidate is than a ball level with only walls.

/// This weight is for several pieces or goals, gems, or tiles that change.
const STATEFUL_WEIGHT: usize = 40;
/// This weight is for any other tiles, a special edge, or tilt.
const FIXED_TILES_WEIGHT: usize = 3;
/// This weight is for a snake.
const SNAKE_WEIGHT: usize = 4;
/// The fixed overhead of every candidate, in cells. It is added to the board's area.
pub(super) const OVERHEAD_CELLS: usize = 50;

/// A search is also limited to `CHANGES_PER_CELL_PAIR * area * area` changes, because a tiny board
/// has few levels to try, however cheap each is. An effort above 1 raises this limit, but a lower
/// effort does not lower it.
const CHANGES_PER_CELL_PAIR: usize = 200;
/// The cap on the second `area` in the limit of [`CHANGES_PER_CELL_PAIR`], which keeps the product
/// well within a 32-bit `usize`. On larger boards [`BUDGET_CELLS`] is the tighter limit anyway.
const MAX_AREA_FACTOR: usize = 1000;
/// A search restarts after `1 / RESTART_DIVISOR` of the changes that an effort of 1 allows have
/// brought no new best.
const RESTART_DIVISOR: usize = 20;
/// The phase that moves idle tiles (those that the level could do without; see `idle.rs`) gets at
/// most `1 / IDLE_TILE_DIVISOR` of the changes that [`BUDGET_CELLS`] pays for, times the effort.
const IDLE_TILE_DIVISOR: usize = 4;
/// Polishing gets at most `1 / POLISH_DIVISOR` of the changes that [`BUDGET_CELLS`] pays for, times
/// the effort.
const POLISH_DIVISOR: usize = 20;

// Each pair below limits the last two phases of a search: the changes for moving idle tiles, and
// then those for polishing. Both phases only improve a level that is already acceptable, so they
// get fewer changes where each change is slow or unlikely to help.

/// These limits are for a search that [`is_slow_to_search`], with too many tiles for all of them to
/// matter.
const SLOW_WITH_MANY_TILES: (usize, usize) = (500, 250);
/// These limits are for any other search with several pieces.
const SLOW_WITH_PIECES: (usize, usize) = (2500, 600);
/// These limits are for any other slow search.
const SLOW_WITH_LONE_BALL: (usize, usize) = (1200, 250);
/// These limits are for a fast search whose request [`is_crowded`], which leaves little to polish.
const FAST_AND_CROWDED: (usize, usize) = (2500, 500);
/// These limits are for any other fast search.
const FAST: (usize, usize) = (2500, 2000);
/// The most polishing changes per cell under [`FAST`], since a small board has less to improve.
const POLISH_CHANGES_PER_CELL: usize = 40;

/// Estimates the time to evaluate one candidate, in cells.
fn cells_per_candidate(request: &Request) -> usize {
    let Request { rows, cols, kind, tiles, .. } = *request;
    let weight = match kind {
        Kind::Ball if Tile::kinds().any(|kind| kind.needs_states() && tiles[kind] > 0) => {
            STATEFUL_WEIGHT
        }
        Kind::Ball if request.option_beyond_walls().is_some() => FIXED_TILES_WEIGHT,
        Kind::Ball => 1,
        Kind::Snake => SNAKE_WEIGHT,
    };
    weight * (rows * cols + OVERHEAD_CELLS)
}

/// Estimates the time to evaluate one candidate, in units of a `Budget`'s work.
pub(super) fn work_per_candidate(request: &Request) -> u64 {
    (cells_per_candidate(request) / CELLS_PER_WORK) as u64
}

/// Returns the annealing schedule for a request whose solution should have `target` moves.
pub(super) fn schedule(request: &Request, target: usize) -> Schedule {
    let Request { rows, cols, tiles, ref constraints, .. } = *request;
    let area = rows * cols;
    let affordable = BUDGET_CELLS / cells_per_candidate(request);
    let size_limit = CHANGES_PER_CELL_PAIR * area * area.min(MAX_AREA_FACTOR);
    // With more than one and a half tiles per move, the solution cannot depend on them all.
    let has_many_tiles = 2 * tiles.total() > 3 * target;
    let (idle_tile_changes, polish_changes) = match is_slow_to_search(request) {
        true if has_many_tiles => SLOW_WITH_MANY_TILES,
        true if tiles.in_role(Role::Piece) > 0 => SLOW_WITH_PIECES,
        true => SLOW_WITH_LONE_BALL,
        false if is_crowded(request, target) => FAST_AND_CROWDED,
        false => (FAST.0, (POLISH_CHANGES_PER_CELL * area).min(FAST.1)),
    };
    Schedule {
        max_changes: constraints
            .scale_by_effort(affordable)
            .min(constraints.scale_by_effort(size_limit).max(size_limit as u64)),
        restart_after: (affordable.min(size_limit) / RESTART_DIVISOR) as u64,
        idle_tile_changes: constraints
            .scale_by_effort(idle_tile_changes.min(affordable / IDLE_TILE_DIVISOR)),
        polish_changes: constraints
            .scale_by_effort(affordable / POLISH_DIVISOR)
            .min(polish_changes as u64),
    }
}

/// Returns true if candidates need the slow search that hashes its states. They do if they have
/// several pieces or goals, tiles other than gems that change, or too many gems for a dense search.
pub(super) fn is_slow_to_search(Request { rows, cols, tiles, .. }: &Request) -> bool {
    Tile::kinds().any(|kind| kind != Tile::GEM && kind.needs_states() && tiles[kind] > 0)
        || rows * cols > MAX_STATES.unbounded_shr(tiles[Tile::GEM] as u32)
}

/// Returns true if it is affordable to test every single tile of a candidate for being idle.
pub(super) fn can_check_each_tile(Request { rows, cols, tiles, .. }: &Request) -> bool {
    rows * cols * tiles.total() <= TILE_CHECK_CELLS
}

/// Returns true if a long solution must stop on more than three cells in ten. Such a level is so
/// hard to find that little else can be asked of it.
pub(super) fn is_crowded(request: &Request, target: usize) -> bool {
    request.kind == Kind::Ball
        && target > MAX_UNCROWDED_MOVES
        && 10 * target > 3 * request.rows * request.cols
}

/// Returns the number of moves that the solution should have. That is `min_moves` if it asks for
/// more than any solution must have anyway, and otherwise a default that suits the board's size and
/// the difficulty range. For a snake it is rounded to a length with an even number of rotations. It
/// is never above `max_moves`.
pub(super) fn target_length(request: &Request) -> usize {
    let Request { rows, cols, tiles, ref constraints, .. } = *request;
    let (distance, most) = (request.fewest_possible_moves(), constraints.most_moves());
    let (side, pieces) = ((rows * cols).isqrt(), tiles.in_role(Role::Piece));
    // A level's difficulty is about the square of its number of moves.
    let most_for_difficulty =
        constraints.difficulty.map_or(most, |[_, most]| (most as usize).isqrt().max(distance + 1));
    let or_suitable = |suitable: usize| {
        let asked = constraints.min_moves.filter(|&least| least > distance);
        asked.unwrap_or(suitable.min(most_for_difficulty)).min(most)
    };
    match request.kind {
        // Several pieces make a short solution hard to see, and a long one slow to find. With two
        // pieces the length grows by three moves for every four cells of the side. With more, the
        // search is so slow that it grows by only one. On 20×20 that is 17 moves, or 11.
        Kind::Ball if pieces > 0 => {
            let for_two = (side * 3 / 4 + BASE_MOVES_FOR_TWO_PIECES).min(MAX_MOVES_WITH_PIECES);
            or_suitable(if pieces > 1 {
                for_two.min(side.min(MAX_MOVES_WITH_PIECES) / 4 + BASE_MOVES_FOR_MORE_PIECES)
            } else {
                for_two
            })
        }
        // A lone ball gets one and a half moves for each cell of the side: 12 moves on 8×8.
        Kind::Ball => or_suitable(side * 3 / 2),
        // The snake starts and ends lying flat, so its rotations come in pairs.
        Kind::Snake => {
            match or_suitable(distance + rows.min(cols).div_ceil(SIDE_PER_ROTATION_PAIR) * 2) {
                even if (even - distance).is_multiple_of(2) => even,
                odd if odd < most => odd + 1,
                odd => odd - 1,
            }
        }
    }
}
