//! This module copies the reachable part of a [`Dense`] graph into a compact graph of its own, with
//! the cheapest cost to each state and the number of routes that have that cost.
//!
//! A *state* is an index in the original graph. Its *number* is its index in the survey, given in
//! the order of discovery from [`START`]. A survey touches no unreachable state and reuses its
//! buffers, which suits the generator, since that examines millions of small levels.
//!
//! Call [`Survey::explore`] first. [`Survey::mark_routes_to`] then picks a goal, which
//! [`Survey::is_on_route`] and [`Survey::count_traps`] refer to.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::dense::{Dense, SLOTS, Successor, each_slot};
use super::frontier::check_cost;
use super::{Budget, NO_WAY};
use crate::error::{Error, Result};
use crate::memory::{TryPush, lengthen, reserve};

/// `UNVISITED` is the number of every state that the search has not reached. No node has it.
const UNVISITED: u32 = 0;
/// `START` is the number of the start state.
pub(crate) const START: usize = 1;
/// `INITIAL_NODES` is a survey's initial capacity, so that a small level need not grow it.
const INITIAL_NODES: usize = 64;

// These bit flags in `Survey::marks` say that a node can reach the goal, and that it lies on a
// cheapest route from the start to the goal.
const CAN_WIN: u8 = 1;
const ON_ROUTE: u8 = 2;

/// A `Node` describes one reachable state.
#[derive(Clone, Copy, Default)]
pub(crate) struct Node {
    pub(crate) state: u32,
    /// The cheapest cost from the start.
    pub(crate) cost: u32,
    /// The number of routes from the start that have that cost.
    pub(crate) ways: f64,
    /// The number of the successor in each slot. An illegal move leads back to this node.
    pub(super) next: [u32; SLOTS],
}

/// A `Survey` holds the states that were reachable in the last graph that it explored.
#[derive(Default)]
pub(crate) struct Survey {
    /// The nodes, indexed by number. Only `START..end` are in use, and the rest are spare room.
    pub(crate) nodes: Vec<Node>,
    pub(super) end: usize,
    /// The numbers of the nodes, in order of cost from the start.
    pub(crate) order: Vec<u32>,
    /// The number of each state of the original graph, or [`UNVISITED`].
    numbers: Vec<u32>,
    /// The cost of each node's moves. It is empty if every move costs 1.
    prices: Vec<[u32; SLOTS]>,
    /// The flags [`CAN_WIN`] and [`ON_ROUTE`] of each node.
    marks: Vec<u8>,
    /// A buffer that [`Self::count_traps`] reuses.
    unmarked: Vec<u32>,
}

impl Survey {
    /// Finds every state that play can reach, replacing the previous survey. Play ends at the goal,
    /// unless `ignores_goal` is set, which treats it like any other state.
    pub(crate) fn explore(
        &mut self,
        graph: &impl Dense,
        ignores_goal: bool,
        budget: &mut Budget,
    ) -> Result<()> {
        for node in &self.nodes[..self.end] {
            self.numbers[node.state as usize] = UNVISITED;
        }
        self.prices.clear();
        self.order.clear();
        lengthen(&mut self.numbers, graph.state_count(), UNVISITED)?;
        lengthen(&mut self.nodes, INITIAL_NODES, Node::default())?;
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

    /// Records `states` as the successors of node `here`, adding a node for each new one. Costs and
    /// route counts are updated as if every move cost 1.
    #[inline(always)]
    fn link(&mut self, here: usize, states: [u32; SLOTS]) {
        let (nodes, numbers, mut end) = (&mut self.nodes[..], &mut self.numbers[..], self.end);
        let (cost, ways) = (nodes[here].cost + 1, nodes[here].ways);
        let next = each_slot(|slot| {
            let number = &mut numbers[states[slot] as usize];
            if *number == UNVISITED {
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

    /// Recomputes the costs and route counts of a weighted graph by Dijkstra's search, and fills
    /// `order`.
    fn order_by_cost(&mut self, budget: &mut Budget) -> Result<()> {
        self.nodes[START + 1..self.end].iter_mut().for_each(|node| node.cost = NO_WAY);
        // A heap key has the cost in its high 32 bits and the node's number in its low 32 bits.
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

    /// Returns the number of `state`, or `None` if it was not reached.
    pub(crate) fn number(&self, state: u32) -> Option<usize> {
        Some(self.numbers[state as usize] as usize).filter(|&number| number != UNVISITED as usize)
    }

    /// Returns the cost of each move from node `here`.
    #[inline(always)]
    pub(super) fn prices(&self, here: usize) -> [u32; SLOTS] {
        self.prices.get(here).copied().unwrap_or([1; SLOTS])
    }

    /// Returns, for each move from node `here`, the successor's number and whether the move is the
    /// last one of a cheapest route to that successor.
    #[inline(always)]
    pub(crate) fn moves_from(&self, here: usize) -> [(usize, bool); SLOTS] {
        let (Node { cost, next, .. }, prices) = (&self.nodes[here], self.prices(here));
        each_slot(|slot| {
            let next = next[slot] as usize;
            (next, self.nodes[next].cost == cost + prices[slot])
        })
    }

    /// Marks the nodes on the cheapest routes to the node `goal`, in one pass from the costliest
    /// node back to the start. The pass also marks other nodes that can reach `goal`, though not
    /// always all of them.
    pub(crate) fn mark_routes_to(&mut self, goal: usize) -> Result<()> {
        let mut marks = std::mem::take(&mut self.marks);
        lengthen(&mut marks, self.end, 0)?;
        marks[..self.end].fill(0);
        marks[goal] = CAN_WIN | ON_ROUTE;
        for &here in self.order.iter().rev() {
            let moves = self.moves_from(here as usize);
            let [a, b, c, d] = each_slot(|slot| {
                marks[moves[slot].0] & (CAN_WIN | (ON_ROUTE * u8::from(moves[slot].1)))
            });
            marks[here as usize] |= a | b | c | d;
        }
        self.marks = marks;
        Ok(())
    }

    /// Returns true if a node is on a cheapest route to the goal given to [`Self::mark_routes_to`].
    pub(crate) fn is_on_route(&self, number: usize) -> bool {
        self.marks[number] & ON_ROUTE != 0
    }

    /// Counts the nodes that cannot reach the goal given to [`Self::mark_routes_to`].
    ///
    /// The single pass of `mark_routes_to` can miss a node whose route to the goal has a move to an
    /// earlier node in `order`. So this sweeps the unmarked nodes, in alternate directions, until a
    /// sweep marks no more.
    pub(crate) fn count_traps(&mut self) -> Result<usize> {
        let Self { nodes, order, marks, unmarked, .. } = self;
        unmarked.clear();
        reserve(unmarked, order.len())?;
        unmarked.extend(order.iter().filter(|&&here| marks[here as usize] == 0));
        loop {
            let before = unmarked.len();
            unmarked.retain(|&here| {
                let can_win =
                    nodes[here as usize].next.iter().any(|&next| marks[next as usize] != 0);
                marks[here as usize] = CAN_WIN * u8::from(can_win);
                !can_win
            });
            if unmarked.len() == before {
                return Ok(before);
            }
            unmarked.reverse();
        }
    }
}
