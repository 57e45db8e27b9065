//! Edges recorded by their ends, for searching backwards with no rules for moving backwards.

use super::dijkstra::{Dijkstra, Settled};
use super::{Budget, NO_WAY};
use crate::error::Result;
use crate::memory::try_vec;

pub(crate) struct Reversed {
    /// The edges into node `n` are `edges[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    /// Where each comes from, and its cost.
    edges: Vec<(u32, u32)>,
}

impl Reversed {
    /// `list` must [`Self::add`] every edge. It is called twice: to count, then to fill.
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

    /// The cheapest cost from each node to any of `ends`, each of which has a cost of its own.
    pub(crate) fn costs_to(
        &self,
        ends: impl IntoIterator<Item = (usize, u32)>,
        budget: &mut Budget,
    ) -> Result<Vec<u32>> {
        let nodes = self.starts.len() - 1;
        let mut search = Dijkstra::new(nodes, nodes.isqrt().min(255))?;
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
