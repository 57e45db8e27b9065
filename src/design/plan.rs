//! What length to aim for, and how long to search.

use super::anneal::Schedule;
use super::request::Request;
use crate::level::{Kind, Role, Tile};

/// The cells that the search may evaluate at an effort of 1: a few seconds' work.
const BUDGET_CELLS: usize = 200_000_000;
/// Past this many states, a candidate that needs states is passed over.
pub(super) const MAX_STATES: usize = 50_000;
/// The most cells that may be evaluated to find the idle tiles of one candidate.
const TILE_CHECK_CELLS: usize = 50_000;

/// About how many evaluated cells take as long as one step of a budget's work.
const CELLS_PER_STEP: usize = 2;
/// The longest route to aim for among several pieces, where each move multiplies the search.
const MAX_MOVES_OF_PIECES: usize = 20;

/// Gives about how long a candidate takes to evaluate, as a number of cells among walls alone.
fn cells_per_candidate(request: &Request) -> usize {
    let Request { rows, cols, kind, tiles, .. } = *request;
    let weight = match kind {
        Kind::Ball if Tile::kinds().any(|kind| kind.needs_states() && tiles[kind] > 0) => 40,
        Kind::Ball if request.beyond_walls().is_some() => 3,
        Kind::Ball => 1,
        Kind::Snake => 4,
    };
    weight * (rows * cols + 50)
}

/// Gives how many steps of a budget's work take as long as a candidate.
pub(super) fn work_per_candidate(request: &Request) -> u64 {
    (cells_per_candidate(request) / CELLS_PER_STEP) as u64
}

pub(super) fn schedule(request: &Request, target: usize) -> Schedule {
    let Request { rows, cols, tiles, ref constraints, .. } = *request;
    let area = rows * cols;
    let affordable = BUDGET_CELLS / cells_per_candidate(request);
    // A tiny board has few levels to try, however cheap each is.
    let plenty = 200 * area * area.min(1000);
    let (tightening, polish) = match is_slow_to_search(request) {
        // So short a solution cannot depend on them all, and each try is slow.
        true if 2 * tiles.total() > 3 * target => (500, 250),
        true if tiles.in_role(Role::Piece) > 0 => (2500, 600),
        true => (1200, 250),
        false if is_crowded(request, target) => (2500, 500),
        false => (2500, (40 * area).min(2000)),
    };
    Schedule {
        budget: constraints.scaled(affordable).min(constraints.scaled(plenty).max(plenty as u64)),
        patience: (affordable.min(plenty) / 20) as u64,
        tightening: constraints.scaled(tightening.min(affordable / 4)),
        polish: constraints.scaled(affordable / 20).min(polish as u64),
    }
}

/// Whether a candidate has too many states for them to be numbered.
pub(super) fn is_slow_to_search(Request { rows, cols, tiles, .. }: &Request) -> bool {
    Tile::kinds().any(|kind| kind != Tile::GEM && kind.needs_states() && tiles[kind] > 0)
        || rows * cols > MAX_STATES.unbounded_shr(tiles[Tile::GEM] as u32)
}

pub(super) fn can_check_each_tile(Request { rows, cols, tiles, .. }: &Request) -> bool {
    rows * cols * tiles.total() <= TILE_CHECK_CELLS
}

/// Whether the solution must stop on so many of the cells that little else can be asked of it.
pub(super) fn is_crowded(request: &Request, target: usize) -> bool {
    request.kind == Kind::Ball && target > 20 && 10 * target > 3 * request.rows * request.cols
}

/// The minimum that was asked for, or a length that suits the size.
pub(super) fn target_length(request: &Request) -> usize {
    let Request { rows, cols, tiles, ref constraints, .. } = *request;
    let (distance, most) = (request.distance(), constraints.most());
    let (side, pieces) = ((rows * cols).isqrt(), tiles.in_role(Role::Piece));
    // A level's difficulty is about the square of its moves.
    let within_band =
        constraints.difficulty.map_or(most, |[_, most]| (most as usize).isqrt().max(distance + 1));
    let or_suitable = |suitable: usize| {
        let asked = constraints.min_moves.filter(|&least| least > distance);
        asked.unwrap_or(suitable.min(within_band)).min(most)
    };
    match request.kind {
        // Several pieces make a short solution hard to see, and a long one slow to find. From the third
        // piece on it is so slow that the length grows by only a move for every four cells a side.
        Kind::Ball if pieces > 0 => {
            let for_two = (side * 3 / 4 + 2).min(MAX_MOVES_OF_PIECES);
            or_suitable(if pieces > 1 {
                for_two.min(side.min(MAX_MOVES_OF_PIECES) / 4 + 6)
            } else {
                for_two
            })
        }
        Kind::Ball => or_suitable(side * 3 / 2),
        // The snake ends as it began, so its rotations come in pairs.
        Kind::Snake => match or_suitable(distance + rows.min(cols).div_ceil(6) * 2) {
            even if (even - distance).is_multiple_of(2) => even,
            odd if odd < most => odd + 1,
            odd => odd - 1,
        },
    }
}
