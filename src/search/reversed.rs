//! This module stores a graph's edges grouped by destination, in compressed sparse row form.
//!
//! That lets a search run back from the goal, although a puzzle's rules only say how to move
//! forwards.

use super::dijkstra::{Dijkstra, Settled};
use super::{Budget, NO_WAY};
use crate::error::Result;
use crate::memory::try_vec;

/// `MAX_LONG_STEP` caps the edge cost that the queue's buckets are sized for. Below the cap, the
/// square root of the node count serves as a guess at a long roll. Edges that do not fit the
/// buckets go in the queue's slower heap.
const MAX_LONG_STEP: usize = 255;

/// A `Reversed` graph lists the edges into each node.
pub(crate) struct Reversed {
    /// The edges into node `n` are `edges[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    /// The source node and the cost of each edge.
    edges: Vec<(u32, u32)>,
}

impl Reversed {
    /// Builds the graph with a counting sort. `list` must call [`Self::add`] for every edge. It
    /// runs twice, first to count the edges and then to store them.
    pub(crate) fn new(nodes: usize, mut list: impl FnMut(&mut Self) -> Result<()>) -> Result<Self> {
        let mut graph = Self { starts: try_vec(0, nodes + 1)?, edges: Vec::new() };
        list(&mut graph)?;
        for node in 0..nodes {
            graph.starts[node + 1] += graph.starts[node];
        }
        graph.edges = try_vec((0, 0), graph.starts[nodes] as usize)?;
        list(&mut graph)?;
        Ok(graph)
    }

    /// Counts an edge during the first pass of [`Self::new`], and stores it during the second.
    #[inline(always)]
    pub(crate) fn add(&mut self, from: usize, to: usize, cost: u32) {
        let start = &mut self.starts[to];
        if self.edges.is_empty() {
            *start += 1;
        } else {
            *start -= 1;
            self.edges[*start as usize] = (from as u32, cost);
        }
    }

    /// Returns the cheapest cost from each node to any of `ends`, or [`NO_WAY`] where there is no
    /// route. Each end is a node and an extra cost for finishing there.
    pub(crate) fn costs_to(
        &self,
        ends: impl IntoIterator<Item = (usize, u32)>,
        budget: &mut Budget,
    ) -> Result<Vec<u32>> {
        let nodes = self.starts.len() - 1;
        let mut search = Dijkstra::new(nodes, nodes.isqrt().min(MAX_LONG_STEP))?;
        for (node, cost) in ends.into_iter().filter(|&(_, cost)| cost != NO_WAY) {
            search.offer(node, cost, 0);
        }
        while let Some(Settled { node: to, cost, .. }) = search.settle()? {
            let edges = &self.edges[self.starts[to] as usize..self.starts[to + 1] as usize];
            budget.spend(1 + edges.len())?;
            for &(from, price) in edges {
                search.offer(from as usize, cost + price, 0);
            }
        }
        Ok(search.costs)
    }
}
