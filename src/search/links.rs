//! This module reverses the moves of a dense graph, so that a search can run back from the goal.
//!
//! The moves into each node form a linked list. Adding a move pushes it onto the list of the node
//! where it ends, so one pass over the graph builds all the lists. (A graph with any number of
//! moves per node uses [`Reversed`](super::Reversed), which takes two passes.)
//!
//! A move's id is `SLOTS * from + slot`, so the id also says which node the move leaves. If slot 1
//! of node 0 and then slot 2 of node 3 both lead to node 5, the list of node 5 is:
//!
//! ```text
//! heads[5] = 14  ->  earlier[3][2] = 1  ->  earlier[0][1] = END
//! ```

use super::dense::{SLOTS, each_slot};
use super::dijkstra::{Dijkstra, Settled};
use super::{Budget, NO_WAY};
use crate::error::Result;
use crate::memory::try_vec;

/// `END` terminates a list of moves.
const END: u32 = u32::MAX;

/// `ReverseLinks` holds, for each node, the list of the moves that lead into it.
pub(super) struct ReverseLinks {
    /// The id of the last move added into each node. An extra list at the end collects the moves
    /// that stay on their node, and is never read.
    heads: Vec<u32>,
    /// The next id in each move's list: that of the move added before it into the same node.
    earlier: Vec<[u32; SLOTS]>,
    /// The cost of each move. It is empty if every move costs 1.
    prices: Vec<[u32; SLOTS]>,
    long_step: Option<usize>,
}

impl ReverseLinks {
    /// Returns empty lists for `nodes` nodes. `long_step` is `None` if every move costs 1.
    pub(super) fn new(nodes: usize, long_step: Option<usize>, budget: &mut Budget) -> Result<Self> {
        budget.spend(nodes)?;
        let (heads, earlier) = (try_vec(END, nodes + 1)?, try_vec([END; SLOTS], nodes)?);
        budget.spend(nodes)?;
        let prices = try_vec([0; SLOTS], long_step.map_or(0, |_| nodes))?;
        Ok(Self { heads, earlier, prices, long_step })
    }

    /// Adds the moves out of `from`, given the destination and the cost of each slot.
    #[inline(always)]
    pub(super) fn add(&mut self, from: usize, next: [u32; SLOTS], prices: [u32; SLOTS]) {
        let heads = &mut self.heads[..];
        self.earlier[from] = each_slot(|slot| {
            let to =
                if next[slot] as usize == from { heads.len() - 1 } else { next[slot] as usize };
            std::mem::replace(&mut heads[to], (SLOTS * from + slot) as u32)
        });
        if let Some(slot) = self.prices.get_mut(from) {
            *slot = prices;
        }
    }

    /// Calls `visit` with the id of each move into `node`.
    #[inline(always)]
    fn for_each_into(&self, node: usize, mut visit: impl FnMut(usize)) {
        let (mut link, earlier) = (self.heads[node], self.earlier.as_flattened());
        while let Some(&before) = earlier.get(link as usize) {
            visit(link as usize);
            link = before;
        }
    }

    /// Returns the cheapest cost from each node to `goal`, or [`NO_WAY`] where there is no route.
    pub(super) fn costs_to(&self, goal: usize, budget: &mut Budget) -> Result<Vec<u32>> {
        let Some(long_step) = self.long_step else { return self.moves_to(goal, budget) };
        let (mut search, prices) =
            (Dijkstra::new(self.earlier.len(), long_step)?, self.prices.as_flattened());
        search.offer(goal, 0, 0);
        while let Some(Settled { node, cost, .. }) = search.settle()? {
            budget.spend(1)?;
            self.for_each_into(node, |link| _ = search.offer(link / SLOTS, cost + prices[link], 0));
        }
        Ok(search.costs)
    }

    /// Does the work of [`Self::costs_to`] by breadth-first search, for moves that all cost 1.
    fn moves_to(&self, goal: usize, budget: &mut Budget) -> Result<Vec<u32>> {
        let mut field = try_vec(NO_WAY, self.earlier.len())?;
        let (mut queue, mut head, mut tail) = (try_vec(goal as u32, field.len())?, 0, 1);
        let (moves, queue) = (&mut field[..], &mut queue[..]);
        moves[goal] = 0;
        while head < tail {
            budget.spend(1)?;
            let (node, further) = (queue[head] as usize, moves[queue[head] as usize] + 1);
            self.for_each_into(node, |link| {
                if moves[link / SLOTS] == NO_WAY {
                    (moves[link / SLOTS], queue[tail]) = (further, (link / SLOTS) as u32);
                    tail += 1;
                }
            });
            head += 1;
        }
        Ok(field)
    }
}
