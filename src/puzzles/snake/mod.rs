//! This module holds the rules and the solvers of the snake, which is two cells long. It shifts
//! right or down, and rotates about its tail. It is *flat* when its head is right of its tail, and
//! *upright* when its head is below.
//!
//! The tail never moves left or up, so every solution has the same number of shifts: the Manhattan
//! distance between the start's tail and the goal's. The solvers therefore minimise only the number
//! of rotations.
//!
//! | module | job |
//! |---|---|
//! | [`rules`] | states the moves, and chooses a solver |
//! | [`flood`] | finds the cost quickly, if two rotations are enough |
//! | [`wavefront`] | finds the cost or the route on any board |
//! | [`fields`] | finds every pose's cost from the start and cost to the goal |

mod fields;
mod flood;
mod rules;
mod wavefront;

pub(super) use rules::step;

use super::moves::Move;
use crate::level::Pose;

/// Returns the one rotation that a pose can make: clockwise if it is flat, and counterclockwise if
/// it is upright.
fn rotation(pose: Pose) -> Move {
    if pose.upright { Move::Ccw } else { Move::Cw }
}

/// `BlockedMasks` say what the walls forbid for 64 consecutive tail cells of a row, with a bit for
/// each cell.
struct BlockedMasks {
    /// The tails on which a flat snake would overlap a wall.
    flat: u64,
    /// The tails on which an upright snake would overlap a wall.
    upright: u64,
    /// The tails about which the snake cannot rotate, because the 2×2 square has a wall.
    rotation: u64,
}

impl BlockedMasks {
    /// Combines the wall bits of the four cells in each tail's 2×2 square:
    ///
    /// ```text
    /// tail    right
    /// below   diagonal
    /// ```
    #[inline(always)]
    fn new([tail, right]: [u64; 2], [below, diagonal]: [u64; 2]) -> Self {
        Self {
            flat: tail | right,
            upright: tail | below,
            rotation: tail | right | below | diagonal,
        }
    }
}
