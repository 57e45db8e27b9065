//! The states that play can reach, as a small graph of their own.
//!
//! It touches no other states, and keeps its buffers. That suits asking about millions of small
//! levels.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::dense::{Dense, SLOTS, Successor, each_slot};
use super::frontier::check_cost;
use super::{Budget, NO_WAY};
use crate::error::{Error, Result};
use crate::memory::{TryPush, lengthen, reserve};

/// The number of a state that has not been met.
const UNMET: u32 = 0;
/// The number of the start.
pub(crate) const START: usize = 1;

// What [`Survey::aim_at`] marks.
const CAN_WIN: u8 = 1;
const ON_ROUTE: u8 = 2;

#[derive(Clone, Copy, Default)]
pub(crate) struct Node {
    pub(crate) state: u32,
    /// The cheapest cost from the start, and how many ways have that cost.
    pub(crate) cost: u32,
    pub(crate) ways: f64,
    /// The number of each successor. What is no move leads back here.
    pub(super) next: [u32; SLOTS],
}

#[derive(Default)]
pub(crate) struct Survey {
    /// By number. Those from `end` on are room to grow.
    pub(crate) nodes: Vec<Node>,
    pub(super) end: usize,
    /// The numbers, cheapest first.
    pub(crate) order: Vec<u32>,
    /// By state: its number, or [`UNMET`].
    numbers: Vec<u32>,
    /// By number. Where every move costs 1 there are none.
    prices: Vec<[u32; SLOTS]>,
    marks: Vec<u8>,
    lost: Vec<u32>,
}

impl Survey {
    /// Finds every state that play can reach. If it `ignores_goal`, play goes on from there.
    pub(crate) fn explore(
        &mut self,
        graph: &impl Dense,
        ignores_goal: bool,
        budget: &mut Budget,
    ) -> Result<()> {
        for node in &self.nodes[..self.end] {
            self.numbers[node.state as usize] = UNMET;
        }
        self.prices.clear();
        self.order.clear();
        lengthen(&mut self.numbers, graph.state_count(), UNMET)?;
        lengthen(&mut self.nodes, 64, Node::default())?;
        self.nodes[START] = Node { state: graph.start(), ways: 1.0, ..Node::default() };
        (self.numbers[graph.start() as usize], self.end) = (START as u32, START + 1);
        let (goal, mut here) = (if ignores_goal { u32::MAX } else { graph.goal() }, START);
        let is_weighted = graph.long_step().is_some();
        while here < self.end {
            lengthen(&mut self.nodes, self.end + SLOTS, Node::default())?;
            let successors = match self.nodes[here].state {
                state if state == goal => [Successor { to: state, length: 0 }; SLOTS],
                state => graph.successors(state, budget)?,
            };
            self.link(here, each_slot(|slot| successors[slot].to));
            if is_weighted {
                lengthen(&mut self.prices, here + 1, [1; SLOTS])?;
                self.prices[here] = each_slot(|slot| successors[slot].length.max(1));
            }
            here += 1;
        }
        reserve(&mut self.order, self.end)?;
        if is_weighted {
            return self.order_by_cost(budget);
        }
        self.order.extend(START as u32..self.end as u32);
        Ok(())
    }

    /// Numbers the successors of a node, and counts costs and ways as if each move cost 1.
    #[inline(always)]
    fn link(&mut self, here: usize, states: [u32; SLOTS]) {
        let (nodes, numbers, mut end) = (&mut self.nodes[..], &mut self.numbers[..], self.end);
        let (cost, ways) = (nodes[here].cost + 1, nodes[here].ways);
        let next = each_slot(|slot| {
            let number = &mut numbers[states[slot] as usize];
            if *number == UNMET {
                let node = &mut nodes[end];
                (node.state, node.cost, node.ways) = (states[slot], cost, ways);
                (*number, end) = (end as u32, end + 1);
            } else if nodes[*number as usize].cost == cost {
                nodes[*number as usize].ways += ways;
            }
            *number
        });
        (nodes[here].next, self.end) = (next, end);
    }

    /// Dijkstra's search, to put the costs and ways right where moves have prices.
    fn order_by_cost(&mut self, budget: &mut Budget) -> Result<()> {
        self.nodes[START + 1..self.end].iter_mut().for_each(|node| node.cost = NO_WAY);
        let mut heap = BinaryHeap::from([Reverse(START as u64)]);
        while let Some(Reverse(key)) = heap.pop() {
            let Node { cost, ways, next, .. } = self.nodes[key as u32 as usize];
            if cost != (key >> 32) as u32 {
                continue;
            }
            check_cost(cost)?;
            budget.spend(SLOTS)?;
            self.order.try_push(key as u32)?;
            heap.try_reserve(SLOTS).map_err(|_| Error::out_of_memory())?;
            for (number, price) in next.into_iter().zip(self.prices[key as u32 as usize]) {
                let node = &mut self.nodes[number as usize];
                if cost + price < node.cost {
                    (node.cost, node.ways) = (cost + price, ways);
                    heap.push(Reverse(u64::from(node.cost) << 32 | u64::from(number)));
                } else if cost + price == node.cost {
                    node.ways += ways;
                }
            }
        }
        Ok(())
    }

    /// The number of `state`, if it was reached.
    pub(crate) fn number(&self, state: u32) -> Option<usize> {
        Some(self.numbers[state as usize] as usize).filter(|&number| number != UNMET as usize)
    }

    #[inline(always)]
    pub(super) fn prices(&self, here: usize) -> [u32; SLOTS] {
        self.prices.get(here).copied().unwrap_or([1; SLOTS])
    }

    /// The number of each successor, and whether the move is a cheapest way there.
    #[inline(always)]
    pub(crate) fn onward(&self, here: usize) -> [(usize, bool); SLOTS] {
        let (Node { cost, next, .. }, prices) = (&self.nodes[here], self.prices(here));
        each_slot(|slot| {
            let next = next[slot] as usize;
            (next, self.nodes[next].cost == cost + prices[slot])
        })
    }

    /// Marks the states on the cheapest routes to `goal`.
    pub(crate) fn aim_at(&mut self, goal: usize) -> Result<()> {
        let mut marks = std::mem::take(&mut self.marks);
        lengthen(&mut marks, self.end, 0)?;
        marks[..self.end].fill(0);
        marks[goal] = CAN_WIN | ON_ROUTE;
        for &here in self.order.iter().rev() {
            let onward = self.onward(here as usize);
            let [a, b, c, d] = each_slot(|slot| {
                marks[onward[slot].0] & (CAN_WIN | (ON_ROUTE * u8::from(onward[slot].1)))
            });
            marks[here as usize] |= a | b | c | d;
        }
        self.marks = marks;
        Ok(())
    }

    /// After [`Self::aim_at`].
    pub(crate) fn is_on_route(&self, number: usize) -> bool {
        self.marks[number] & ON_ROUTE != 0
    }

    /// The number of states with no way to the goal of [`Self::aim_at`], which found most of the
    /// ways. Those that first lead back are found by passes in alternate directions.
    pub(crate) fn count_traps(&mut self) -> Result<usize> {
        let Self { nodes, order, marks, lost, .. } = self;
        lost.clear();
        reserve(lost, order.len())?;
        lost.extend(order.iter().filter(|&&here| marks[here as usize] == 0));
        loop {
            let before = lost.len();
            lost.retain(|&here| {
                let can_win =
                    nodes[here as usize].next.iter().any(|&next| marks[next as usize] != 0);
                marks[here as usize] = CAN_WIN * u8::from(can_win);
                !can_win
            });
            if lost.len() == before {
                return Ok(before);
            }
            lost.reverse();
        }
    }
}
