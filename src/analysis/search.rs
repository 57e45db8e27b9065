//! The bookkeeping of a cheapest-first search, whichever way it runs.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use super::NO_WAY;
use crate::error::try_vec;
use crate::queue::BucketQueue;
use crate::{Cell, Grid, Puzzle, Result};

/// Dijkstra's search, A* when `estimate` is more than zero, or a sweep if the puzzle is one-way.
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
            if !P::IS_ONE_WAY {
                self.queue.push(cost + (self.estimate)(position) - self.base, position);
            }
        }
        verdict
    }

    /// Calls `expand` on each position once its cost is final, for it to offer the neighbours.
    /// `expand` may break off to say that nothing dearer matters.
    #[inline(always)]
    pub(super) fn run(
        &mut self,
        is_backwards: bool,
        expand: impl FnMut(&mut Self, P::Position, u32) -> ControlFlow<()>,
    ) {
        _ = if P::IS_ONE_WAY { self.sweep(is_backwards, expand) } else { self.drain(expand) };
    }

    #[inline(always)]
    fn drain(
        &mut self,
        mut expand: impl FnMut(&mut Self, P::Position, u32) -> ControlFlow<()>,
    ) -> Option<()> {
        loop {
            let priority = self.queue.advance()?;
            let position = self.queue.take(1)?[0];
            let cost = self.costs[P::index(self.grid, position)];
            if cost + (self.estimate)(position) - self.base == priority {
                expand(self, position, cost).continue_value()?;
            }
        }
    }

    #[inline(always)]
    fn sweep(
        &mut self,
        is_backwards: bool,
        mut expand: impl FnMut(&mut Self, P::Position, u32) -> ControlFlow<()>,
    ) -> Option<()> {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let nth = |n: usize, of: usize| if is_backwards { of - 1 - n } else { n };
        for row in 0..rows {
            for col in 0..cols {
                let cell = Cell::new(nth(row, rows), nth(col, cols));
                let first = P::index(self.grid, P::position(cell, 0));
                // The cheaper of the two may yet lower the other.
                let cheaper = usize::from(self.costs[first + 1] < self.costs[first]);
                for turn in 0..2 {
                    let cost = self.costs[first + (cheaper ^ turn)];
                    if cost != NO_WAY {
                        // Later cells may be cheaper, so a sweep cannot break off.
                        _ = expand(self, P::position(cell, cheaper ^ turn), cost);
                    }
                }
            }
        }
        None
    }
}
