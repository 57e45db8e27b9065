//! A graph that is found only as far as it is looked at.

use super::states::States;
use super::{Budget, Hashed, Successors};
use crate::error::Result;
use crate::memory::{TryPush, reserve};

/// What a call may take unless it is given a limit on states.
const DEFAULT_BYTES: usize = 1 << 28;

#[derive(Clone, Default)]
struct Node {
    /// Its edges, once it has been expanded.
    edges: Option<(u32, u32)>,
    is_goal: bool,
    can_win: Option<bool>,
    /// Whether the search under way has met it.
    is_met: bool,
}

/// The start is node 0.
pub(crate) struct LazyGraph<'a, 'b> {
    graph: &'a dyn Hashed,
    budget: &'a mut Budget<'b>,
    states: States,
    nodes: Vec<Node>,
    spare: Successors,
    /// The end of each edge that has been found.
    pub(crate) ends: Vec<u32>,
}

impl<'a, 'b> LazyGraph<'a, 'b> {
    pub(crate) fn new(graph: &'a dyn Hashed, budget: &'a mut Budget<'b>) -> Result<Self> {
        let start = graph.start();
        let max_states = budget.max_states.unwrap_or(DEFAULT_BYTES / (48 + 8 * start.len()));
        let mut lazy = Self {
            graph,
            budget,
            states: States::new(start.len(), 0, max_states)?,
            nodes: Vec::new(),
            spare: Successors::default(),
            ends: Vec::new(),
        };
        lazy.number(&start)?;
        Ok(lazy)
    }

    pub(crate) fn is_goal(&self, node: usize) -> bool {
        self.nodes[node].is_goal
    }

    /// The edges out of `node`, as indices of [`Self::ends`].
    #[inline]
    pub(crate) fn edges(&mut self, node: usize) -> Result<std::ops::Range<usize>> {
        let (first, end) = match self.nodes[node].edges {
            Some(edges) => edges,
            None => self.expand(node)?,
        };
        Ok(first as usize..end as usize)
    }

    #[inline]
    pub(crate) fn can_win(&mut self, node: usize) -> Result<bool> {
        self.nodes[node].can_win.map_or_else(|| self.search(node), Ok)
    }

    /// Breadth first, to any node that is known to win. Each answer shortens the later searches.
    fn search(&mut self, from: usize) -> Result<bool> {
        // Each node met, with the place in this list of the one before it.
        let (mut met, mut next, mut winner) = (vec![(from, None)], 0, None);
        self.nodes[from].is_met = true;
        while let (Some(&(here, _)), None) = (met.get(next), winner) {
            self.budget.spend(1)?;
            for edge in self.edges(here)? {
                let onward = self.ends[edge] as usize;
                let node = &mut self.nodes[onward];
                if node.can_win == Some(true) {
                    winner = Some(next);
                } else if node.can_win.is_none() && !std::mem::replace(&mut node.is_met, true) {
                    met.try_push((onward, Some(next)))?;
                }
            }
            next += 1;
        }
        for &(node, _) in &met {
            (self.nodes[node].is_met, self.nodes[node].can_win) =
                (false, winner.is_none().then_some(false));
        }
        for place in std::iter::successors(winner, |&place| met[place].1) {
            self.nodes[met[place].0].can_win = Some(true);
        }
        Ok(winner.is_some())
    }

    fn expand(&mut self, node: usize) -> Result<(u32, u32)> {
        let (key, first) = (self.states.key(node as u32), self.ends.len() as u32);
        let mut found = std::mem::take(&mut self.spare);
        found.clear();
        self.graph.successors(key, &mut found, self.budget)?;
        let successors = found.keys.chunks(key.len());
        reserve(&mut self.ends, successors.len())?;
        for key in successors {
            let end = self.number(key)?;
            self.ends.push(end as u32);
        }
        self.spare = found;
        Ok(*self.nodes[node].edges.insert((first, self.ends.len() as u32)))
    }

    fn number(&mut self, key: &[u16]) -> Result<usize> {
        let number = self.states.number(key, self.budget)?;
        if number == self.nodes.len() {
            let is_goal = self.graph.is_goal(key);
            self.nodes.try_push(Node {
                is_goal,
                can_win: is_goal.then_some(true),
                ..Node::default()
            })?;
        }
        Ok(number)
    }
}
