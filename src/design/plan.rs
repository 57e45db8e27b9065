//! What length to aim for, and how long to search.

use super::anneal::Schedule;
use super::constraints::Constraints;
use super::request::Request;
use crate::level::{Kind, Role, Tile};

/// The cells that the search may evaluate at an effort of 1: a few seconds' work.
const BUDGET_CELLS: usize = 200_000_000;
/// Past this many states, a candidate that needs states is passed over.
pub(super) const MAX_STATES: usize = 50_000;
/// The most cells that may be evaluated to find the idle tiles of one candidate.
const TILE_CHECK_CELLS: usize = 50_000;

pub(super) fn schedule(request: &Request, constraints: &Constraints, target: usize) -> Schedule {
    let Request { rows, cols, kind, tiles, .. } = *request;
    // About how much longer a candidate takes to evaluate than a ball among walls does.
    let weight = match kind {
        Kind::Ball if tiles.in_role(Role::Piece) > 0 => 200,
        Kind::Ball if tiles.in_role(Role::Item) + tiles.in_role(Role::Cargo) > 0 => 40,
        Kind::Ball if request.beyond_walls().is_some() => 3,
        Kind::Ball => 1,
        Kind::Snake => 4,
    };
    let area = rows * cols;
    let affordable = BUDGET_CELLS / (weight * (area + 50));
    // A tiny board has few levels to try, however cheap each is.
    let plenty = 200 * area * area.min(1000);
    let (tightening, polish) = match is_slow_to_search(request) {
        // So short a solution cannot depend on them all, and each try is slow.
        true if 2 * tiles.total() > 3 * target => (500, 250),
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
pub(super) fn target_length(request: &Request, most: usize) -> usize {
    let Request { rows, cols, tiles, .. } = *request;
    let distance = request.distance();
    let or_suitable = |suitable| {
        request
            .constraints
            .min_moves
            .filter(|&least| least > distance)
            .unwrap_or(suitable)
            .min(most)
    };
    match request.kind {
        // Several pieces make a short solution hard to see, and a long one slow to find.
        Kind::Ball if tiles.in_role(Role::Piece) > 0 => or_suitable((rows * cols).isqrt().min(8)),
        Kind::Ball => or_suitable((rows * cols).isqrt() * 3 / 2),
        // The snake ends as it began, so its rotations come in pairs.
        Kind::Snake => match or_suitable(distance + rows.min(cols).div_ceil(6) * 2) {
            even if (even - distance).is_multiple_of(2) => even,
            odd if odd < most => odd + 1,
            odd => odd - 1,
        },
    }
}
