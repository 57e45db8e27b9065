//! The bookkeeping of Dijkstra's search, which is A* when the estimates are more than zero.

use std::cmp::Ordering;

use super::{Frontier, NO_WAY};
use crate::error::Result;
use crate::memory::try_vec;

pub(super) struct Dijkstra<T> {
    /// The cheapest known cost at each index.
    pub(super) costs: Vec<u32>,
    frontier: Frontier<(T, u32)>,
}

/// An item whose cost is final.
pub(super) struct Settled<T> {
    pub(super) item: T,
    pub(super) cost: u32,
    /// The cost and the estimate together: nothing still to come can finish for less.
    pub(super) bound: u32,
}

impl<T: Copy + Ord> Dijkstra<T> {
    pub(super) fn new(len: usize, long_step: usize) -> Result<Self> {
        Ok(Self { costs: try_vec(NO_WAY, len)?, frontier: Frontier::new(long_step)? })
    }

    /// Proposes a way to `item`, and says how it compares with the best before it.
    pub(super) fn offer(&mut self, item: T, index: usize, cost: u32, estimate: u32) -> Ordering {
        let best = &mut self.costs[index];
        let verdict = cost.cmp(best);
        if cost < *best {
            *best = cost;
            self.frontier.push(cost + estimate, (item, cost));
        }
        verdict
    }

    #[inline(always)]
    pub(super) fn settle(&mut self, index: impl Fn(T) -> usize) -> Result<Option<Settled<T>>> {
        while let Some((bound, (item, cost))) = self.frontier.pop()? {
            if cost == self.costs[index(item)] {
                return Ok(Some(Settled { item, cost, bound }));
            }
        }
        Ok(None)
    }
}

/// Keeps count of the cheapest ways to `to`, after an offer of a way through `from`.
#[inline(always)]
pub(super) fn count_ways(ways: &mut [f64], verdict: Ordering, from: usize, to: usize) {
    match verdict {
        Ordering::Less => ways[to] = ways[from],
        Ordering::Equal => ways[to] += ways[from],
        Ordering::Greater => {}
    }
}
