//! The ball, which rolls until something stops it.
//!
//! Each kind of level has an engine of its own. Walls alone go to [`rules`], [`astar`] and
//! [`fields`], which take a roll to be a straight line. With tiles, [`terrain`] says what each cell does, for
//! [`lone`] if the ball's cell is the whole state, and for [`pieces`] with gems or blockers.

mod astar;
mod bounds;
mod fields;
mod flood;
mod gates;
mod lone;
mod pieces;
mod ricochet;
mod rolls;
mod rules;
mod stops;
mod terrain;

pub(crate) use lone::Lone;
pub(crate) use pieces::Pieces;
pub(crate) use terrain::Terrain;

use crate::grid::{Axis, Cell, Lines};
use crate::level::{Ball, Finish};
use crate::limits::LIMITS;

/// The ball and its blockers.
const MAX_PIECES: usize = LIMITS.blockers + 1;

/// How far the ball gets from the floor cell `from` along one axis: backwards, then forwards.
#[inline(always)]
fn reach(ball: &Ball, lines: Lines, axis: Axis, from: Cell) -> (usize, usize) {
    let ((line, here), (goal_line, goal)) = (axis.split(from), axis.split(ball.goal));
    let (back, forth) = lines.room((line, here));
    match ball.finish == Finish::Pass && line == goal_line {
        true if goal < here => (back.min(here - goal), forth),
        true if goal > here => (back, forth.min(goal - here)),
        _ => (back, forth),
    }
}
