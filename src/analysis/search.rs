//! The bookkeeping of a cheapest-first search, whichever way it runs.

use std::cmp::Ordering;

use super::NO_WAY;
use crate::error::try_vec;
use crate::queue::BucketQueue;
use crate::{Grid, Puzzle, Result};

/// Dijkstra's search, or A* when `estimate` is more than zero.
pub(super) struct Search<'a, P: Puzzle, Estimate> {
    grid: &'a Grid,
    queue: BucketQueue<P::Position>,
    estimate: Estimate,
    /// The estimate at the origin, taken off every priority so that they start at 0.
    base: u32,
    pub(super) costs: Vec<u32>,
}

impl<'a, P: Puzzle, Estimate: Fn(P::Position) -> u32> Search<'a, P, Estimate> {
    /// A search that reaches nothing if `origin` does not fit.
    pub(super) fn new(
        grid: &'a Grid,
        puzzle: &P,
        origin: P::Position,
        estimate: Estimate,
    ) -> Result<Self> {
        let mut search = Self {
            grid,
            queue: BucketQueue::new(2 * puzzle.dearest_move(grid)),
            base: estimate(origin),
            estimate,
            costs: try_vec(NO_WAY, grid.area() * P::POSITIONS_PER_CELL)?,
        };
        if P::fits(grid, origin) {
            search.offer(origin, 0);
        }
        Ok(search)
    }

    /// Proposes a way to `position`, and says how it compares with the best before it.
    #[inline(always)]
    pub(super) fn offer(&mut self, position: P::Position, cost: u32) -> Ordering {
        let best = &mut self.costs[P::index(self.grid, position)];
        let verdict = cost.cmp(best);
        if cost < *best {
            *best = cost;
            self.queue.push(cost + (self.estimate)(position) - self.base, position);
        }
        verdict
    }

    /// The next position whose cost is final, with that cost.
    #[inline(always)]
    pub(super) fn settle(&mut self) -> Option<(P::Position, u32)> {
        loop {
            let priority = self.queue.advance()?;
            let position = self.queue.take(1)?[0];
            let cost = self.costs[P::index(self.grid, position)];
            if cost + (self.estimate)(position) - self.base == priority {
                return Some((position, cost));
            }
        }
    }
}
