//! This module holds the cost table and the queue of Dijkstra's search, without any graph.
//!
//! The caller drives the loop: it offers the start, then repeatedly settles a node and offers that
//! node's neighbours. If the offers carry a heuristic estimate, the search is A*.

use std::cmp::Ordering;

use super::NO_WAY;
use super::frontier::Frontier;
use crate::error::Result;
use crate::memory::try_vec;

/// A `Dijkstra` is a search in progress over nodes that are numbered from 0.
pub(crate) struct Dijkstra {
    /// The cheapest known cost of each node, or [`NO_WAY`] if it has not been offered.
    pub(crate) costs: Vec<u32>,
    /// The queue of `(node, cost)` pairs, ordered by cost plus estimate.
    frontier: Frontier<(u32, u32)>,
}

/// A `Settled` is a node that has left the queue, so that its cost is final.
pub(crate) struct Settled {
    pub(crate) node: usize,
    pub(crate) cost: u32,
    /// The node's cost plus its estimate. No route through a node still queued can cost less.
    pub(crate) bound: u32,
}

impl Dijkstra {
    /// Returns an empty search over `len` nodes. It is fastest if few edges cost more than
    /// `long_step`.
    pub(crate) fn new(len: usize, long_step: usize) -> Result<Self> {
        Ok(Self { costs: try_vec(NO_WAY, len)?, frontier: Frontier::new(long_step)? })
    }

    /// Queues `node` if `cost` beats its best known cost. Returns how `cost` compares with that
    /// earlier best.
    ///
    /// `estimate` is a lower bound on the remaining cost, or 0 for plain Dijkstra. It must be
    /// consistent: along an edge, it may fall by no more than the edge's cost.
    pub(crate) fn offer(&mut self, node: usize, cost: u32, estimate: u32) -> Ordering {
        let best = &mut self.costs[node];
        let verdict = cost.cmp(best);
        if cost < *best {
            *best = cost;
            self.frontier.push(cost + estimate, (node as u32, cost));
        }
        verdict
    }

    /// Removes and returns the queued node with the lowest bound, or `None` if there are no more.
    /// Entries that a cheaper offer has made stale are skipped.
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
