//! The moves of a dense graph, chained by their ends in one pass, for searching backwards.

use super::dense::{SLOTS, each_slot};
use super::dijkstra::{Dijkstra, Settled};
use super::{Budget, NO_WAY};
use crate::error::Result;
use crate::memory::try_vec;

const END: u32 = u32::MAX;

/// A move is known by the node that it leaves, times [`SLOTS`], plus its slot.
pub(super) struct Links {
    /// By node: the last move into it. One more takes the moves that lead nowhere.
    heads: Vec<u32>,
    /// By move: the one before it with the same end.
    earlier: Vec<[u32; SLOTS]>,
    /// By move, unless all cost 1.
    prices: Vec<[u32; SLOTS]>,
    long_step: Option<usize>,
}

impl Links {
    pub(super) fn new(nodes: usize, long_step: Option<usize>, budget: &mut Budget) -> Result<Self> {
        budget.spend(nodes)?;
        let (heads, earlier) = (try_vec(END, nodes + 1)?, try_vec([END; SLOTS], nodes)?);
        budget.spend(nodes)?;
        let prices = try_vec([0; SLOTS], long_step.map_or(0, |_| nodes))?;
        Ok(Self { heads, earlier, prices, long_step })
    }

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

    #[inline(always)]
    fn for_each_into(&self, node: usize, mut visit: impl FnMut(usize)) {
        let (mut link, earlier) = (self.heads[node], self.earlier.as_flattened());
        while let Some(&before) = earlier.get(link as usize) {
            visit(link as usize);
            link = before;
        }
    }

    /// The cheapest cost from each node to `goal`.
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
