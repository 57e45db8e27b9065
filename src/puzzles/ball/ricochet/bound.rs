//! Lower bounds on the moves that are left.
//!
//! Both rest on *rook moves*: rolls that may end on any cell along the way. Every real move is one,
//! whatever stopped it. Both are consistent, which is to say that a move lowers them by 1 at most.

use std::iter::once;

use super::Ricochet;
use crate::error::Result;
use crate::grid::Heading;
use crate::memory::{try_vec, with_capacity};
use crate::search::Budget;

/// The bound of a state from which the goal cannot be reached.
pub(super) const NO_WAY: u16 = u16::MAX;

/// The bound of a state is the least of the ball's entry, and of its pair with each blocker.
pub(super) struct Bound {
    ball: Vec<u16>,
    /// A row for each cell of the ball, a column for each cell of a blocker. It may be empty.
    pairs: Vec<u16>,
}

impl Bound {
    /// The table of pairs then takes 32 MiB.
    pub(super) const MAX_PAIRED_CELLS: usize = 64 * 64;

    /// The ball's rook moves to the goal.
    pub(super) fn rook(puzzle: &Ricochet) -> Result<Self> {
        Ok(Self { ball: moves_to_goal(puzzle, true)?, pairs: Vec::new() })
    }

    /// Either no blocker stops the ball again, and it needs the moves that it would need alone, or
    /// there is a last time that one does. Until then the ball and that blocker need their rook
    /// moves to get into place, and from then on the ball is as good as alone. No move is counted
    /// twice, since a move rolls one piece.
    pub(super) fn pairs(puzzle: &Ricochet, budget: &mut Budget) -> Result<Self> {
        let cells = puzzle.room.len();
        let alone = moves_to_goal(puzzle, false)?;
        // The table starts out transposed, since rook moves are added to whole rows at a time.
        let mut pairs = try_vec(NO_WAY, cells * cells)?;
        for (blocker, row) in pairs.chunks_exact_mut(cells).enumerate() {
            for heading in Heading::ALL {
                let mut ray = puzzle.ray(blocker, heading);
                let Some(stop) = ray.next() else { continue };
                ray.for_each(|ball| row[ball] = alone[stop].saturating_add(1));
            }
        }
        add_rook_moves(puzzle, &mut pairs, budget)?;
        for row in 0..cells {
            (0..row).for_each(|col| pairs.swap(row * cells + col, col * cells + row));
            budget.spend(row / 8)?;
        }
        add_rook_moves(puzzle, &mut pairs, budget)?;
        Ok(Self { ball: alone, pairs })
    }

    #[inline(always)]
    pub(super) fn of(&self, ball: u16, blockers: impl Iterator<Item = u16>) -> u16 {
        let row = usize::from(ball) * self.ball.len();
        let pair = |blocker| self.pairs.get(row + usize::from(blocker)).copied().unwrap_or(NO_WAY);
        blockers.map(pair).fold(self.ball[usize::from(ball)], u16::min)
    }
}

/// The moves that a lone ball, or a rook, needs from each cell: a breadth-first search backwards.
fn moves_to_goal(puzzle: &Ricochet, is_rook: bool) -> Result<Vec<u16>> {
    let goal = usize::from(puzzle.goal);
    let mut moves = try_vec(NO_WAY, puzzle.room.len())?;
    let mut queue = with_capacity(moves.len())?;
    moves[goal] = 0;
    queue.push(goal);
    let mut done = 0;
    while let Some(&to) = queue.get(done) {
        done += 1;
        for heading in Heading::ALL {
            if !(is_rook || puzzle.room(to, heading) == 0 || puzzle.catches && to == goal) {
                continue;
            }
            for from in puzzle.ray(to, heading.opposite()) {
                if moves[from] == NO_WAY {
                    moves[from] = (moves[to] + 1).min(NO_WAY - 1);
                    queue.push(from);
                } else if is_rook && moves[from] <= moves[to] {
                    // That cell sees to the rest of the ray.
                    break;
                }
            }
        }
    }
    Ok(moves)
}

/// Lowers each row of a square table until it is at most 1 above every row a rook move away.
fn add_rook_moves(puzzle: &Ricochet, table: &mut [u16], budget: &mut Budget) -> Result<()> {
    let cells = puzzle.room.len();
    let mut least = try_vec(NO_WAY, cells)?;
    // For each cell, whether its row has changed since it was last compared along each axis.
    let mut is_stale = try_vec([true; 2], cells)?;
    while is_stale.as_flattened().contains(&true) {
        for (axis, heading) in [Heading::Right, Heading::Down].into_iter().enumerate() {
            for first in (0..cells).filter(|&cell| puzzle.room(cell, heading.opposite()) == 0) {
                let run = once(first).chain(puzzle.ray(first, heading));
                if !run.clone().any(|cell| is_stale[cell][axis]) {
                    continue;
                }
                least.fill(NO_WAY);
                for cell in run.clone() {
                    lower(&mut least, &table[cell * cells..][..cells], 1);
                }
                for cell in run.clone() {
                    is_stale[cell][axis] = false;
                    is_stale[cell][1 - axis] |=
                        lower(&mut table[cell * cells..][..cells], &least, 0);
                }
                budget.spend(run.count() * cells / 64)?;
            }
        }
    }
    Ok(())
}

/// Lowers `row` to `other + extra` wherever that is less, and says whether it was anywhere.
#[inline(always)]
fn lower(row: &mut [u16], other: &[u16], extra: u16) -> bool {
    let mut changes = 0;
    for (value, other) in row.iter_mut().zip(other) {
        let least = other.saturating_add(extra).min(*value);
        changes |= least ^ *value;
        *value = least;
    }
    changes != 0
}
