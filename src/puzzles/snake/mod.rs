//! The snake, two cells long, which shifts right or down and rotates about its tail.
//!
//! It never goes back, so a solution costs the fixed distance between the two tails plus its
//! rotations. The tuned solvers count only those.

mod fields;
mod flood;
mod rules;
mod wavefront;

pub(super) use rules::step;

use super::moves::Move;
use crate::level::Pose;

/// The one rotation that a pose has.
fn rotation(pose: Pose) -> Move {
    if pose.upright { Move::Ccw } else { Move::Cw }
}

/// What walls forbid, for 64 tails side by side.
struct Blocked {
    flat: u64,
    upright: u64,
    rotation: u64,
}

impl Blocked {
    /// From the walls in the tails' row and the row below: under the tails, then one column on.
    #[inline(always)]
    fn new([tail, right]: [u64; 2], [below, diagonal]: [u64; 2]) -> Self {
        Self {
            flat: tail | right,
            upright: tail | below,
            rotation: tail | right | below | diagonal,
        }
    }
}
