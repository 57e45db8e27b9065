//! The bookkeeping of Dijkstra's search, which is A* when the estimates are more than zero.

use std::cmp::Ordering;

use super::NO_WAY;
use super::frontier::Frontier;
use crate::error::Result;
use crate::memory::try_vec;

pub(crate) struct Dijkstra {
    /// The cheapest known cost of each node.
    pub(crate) costs: Vec<u32>,
    frontier: Frontier<(u32, u32)>,
}

/// A node whose cost is final.
pub(crate) struct Settled {
    pub(crate) node: usize,
    pub(crate) cost: u32,
    /// The cost and the estimate together: nothing still to come can finish for less.
    pub(crate) bound: u32,
}

impl Dijkstra {
    pub(crate) fn new(len: usize, long_step: usize) -> Result<Self> {
        Ok(Self { costs: try_vec(NO_WAY, len)?, frontier: Frontier::new(long_step)? })
    }

    /// Proposes a way to `node`, and says how it compares with the best before it.
    pub(crate) fn offer(&mut self, node: usize, cost: u32, estimate: u32) -> Ordering {
        let best = &mut self.costs[node];
        let verdict = cost.cmp(best);
        if cost < *best {
            *best = cost;
            self.frontier.push(cost + estimate, (node as u32, cost));
        }
        verdict
    }

    #[inline(always)]
    pub(crate) fn settle(&mut self) -> Result<Option<Settled>> {
        while let Some((bound, (node, cost))) = self.frontier.pop()? {
            if cost == self.costs[node as usize] {
                return Ok(Some(Settled { node: node as usize, cost, bound }));
            }
        }
        Ok(None)
    }
}
