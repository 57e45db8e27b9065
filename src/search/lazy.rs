//! This module expands a [`Hashed`] graph on demand, and caches what it finds.
//!
//! The simulated player that rates difficulty visits a few states many times, out of a graph that
//! may be too large to explore in full. It asks for a state's moves, and whether the state is a
//! trap.

use super::states::States;
use super::{Budget, Hashed, Successors};
use crate::error::Result;
use crate::memory::{TryPush, reserve};

/// The graph may use about this much memory (256 MiB) if the caller sets no `max_states`.
const DEFAULT_BYTES: usize = 1 << 28;
/// `BYTES_PER_STATE` estimates the memory that a state takes besides its key. The estimate turns
/// [`DEFAULT_BYTES`] into a limit on states.
const BYTES_PER_STATE: usize = 48;
/// `BYTES_PER_KEY_WORD` is added to a state's estimated memory for each word of its key. It is more
/// than the word's own two bytes, because a longer key tends to mean more pieces and so more edges.
const BYTES_PER_KEY_WORD: usize = 8;

/// A `LazyNode` caches what is known about one state.
#[derive(Clone, Default)]
struct LazyNode {
    /// The range of its edges in [`LazyGraph::ends`], or `None` until it has been expanded.
    edges: Option<(u32, u32)>,
    is_goal: bool,
    /// The cached answer of [`LazyGraph::can_win`], or `None` if that is not known yet.
    can_win: Option<bool>,
    /// A mark that is set while the current [`LazyGraph::search`] has this node in its queue.
    is_queued: bool,
}

/// A `LazyGraph` numbers the states of a graph as they are discovered. The start is node 0.
pub(crate) struct LazyGraph<'a, 'b> {
    graph: &'a dyn Hashed,
    budget: &'a mut Budget<'b>,
    states: States,
    nodes: Vec<LazyNode>,
    /// A buffer that [`Self::expand`] reuses.
    scratch: Successors,
    /// The node that each edge leads to, for all the edges found so far.
    pub(crate) ends: Vec<u32>,
}

impl<'a, 'b> LazyGraph<'a, 'b> {
    pub(crate) fn new(graph: &'a dyn Hashed, budget: &'a mut Budget<'b>) -> Result<Self> {
        let start = graph.start();
        let max_states = budget
            .max_states
            .unwrap_or(DEFAULT_BYTES / (BYTES_PER_STATE + BYTES_PER_KEY_WORD * start.len()));
        let mut lazy = Self {
            graph,
            budget,
            states: States::new(start.len(), 0, max_states)?,
            nodes: Vec::new(),
            scratch: Successors::default(),
            ends: Vec::new(),
        };
        lazy.number(&start)?;
        Ok(lazy)
    }

    pub(crate) fn is_goal(&self, node: usize) -> bool {
        self.nodes[node].is_goal
    }

    /// Returns the edges out of `node`, as indices into [`Self::ends`].
    #[inline]
    pub(crate) fn edges(&mut self, node: usize) -> Result<std::ops::Range<usize>> {
        let (first, end) = match self.nodes[node].edges {
            Some(edges) => edges,
            None => self.expand(node)?,
        };
        Ok(first as usize..end as usize)
    }

    /// Returns true if a goal can be reached from `node`.
    #[inline]
    pub(crate) fn can_win(&mut self, node: usize) -> Result<bool> {
        self.nodes[node].can_win.map_or_else(|| self.search(node), Ok)
    }

    /// Searches breadth-first from `from` for any node that is known to win, and returns true if it
    /// finds one.
    ///
    /// The answer is cached, which shortens later searches. On success, each node on the path is
    /// marked as winning. On failure, each visited node is marked as losing.
    fn search(&mut self, from: usize) -> Result<bool> {
        // The queue holds each visited node, with the queue index of its predecessor.
        let (mut queue, mut next, mut winner) = (vec![(from, None)], 0, None);
        self.nodes[from].is_queued = true;
        while let (Some(&(here, _)), None) = (queue.get(next), winner) {
            self.budget.spend(1)?;
            for edge in self.edges(here)? {
                let onward = self.ends[edge] as usize;
                let node = &mut self.nodes[onward];
                if node.can_win == Some(true) {
                    winner = Some(next);
                } else if node.can_win.is_none() && !std::mem::replace(&mut node.is_queued, true) {
                    queue.try_push((onward, Some(next)))?;
                }
            }
            next += 1;
        }
        for &(node, _) in &queue {
            (self.nodes[node].is_queued, self.nodes[node].can_win) =
                (false, winner.is_none().then_some(false));
        }
        for index in std::iter::successors(winner, |&index| queue[index].1) {
            self.nodes[queue[index].0].can_win = Some(true);
        }
        Ok(winner.is_some())
    }

    /// Computes and stores the edges out of `node`, and returns their range in [`Self::ends`].
    fn expand(&mut self, node: usize) -> Result<(u32, u32)> {
        let (key, first) = (self.states.key(node as u32), self.ends.len() as u32);
        let mut found = std::mem::take(&mut self.scratch);
        found.clear();
        self.graph.successors(key, &mut found, self.budget)?;
        let successors = found.keys.chunks(key.len());
        reserve(&mut self.ends, successors.len())?;
        for key in successors {
            let end = self.number(key)?;
            self.ends.push(end as u32);
        }
        self.scratch = found;
        Ok(*self.nodes[node].edges.insert((first, self.ends.len() as u32)))
    }

    /// Returns the node for `key`, adding one if the key is new.
    fn number(&mut self, key: &[u16]) -> Result<usize> {
        let number = self.states.number(key, self.budget)?;
        if number == self.nodes.len() {
            let is_goal = self.graph.is_goal(key);
            self.nodes.try_push(LazyNode {
                is_goal,
                can_win: is_goal.then_some(true),
                ..LazyNode::default()
            })?;
        }
        Ok(number)
    }
}
