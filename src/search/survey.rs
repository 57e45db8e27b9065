//! The states that play can reach, as a small graph of their own.
//!
//! It answers what an [`Analysis`](super::Analysis) does about those states, but touches
//! no others, and keeps its buffers. That suits asking about millions of small levels.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Dense, NO_WAY};
use crate::error::Result;
use crate::memory::{TryPush, ensure_room, reserve};

/// The most successors that a state of a dense problem may have.
pub(super) const BRANCHING: usize = 4;
/// Stands for a successor that is not there. Its cost of [`NO_WAY`] keeps it off every route.
const NOWHERE: usize = 0;
/// The number of the start.
pub(crate) const START: usize = 1;

#[derive(Clone, Copy)]
pub(crate) struct Node {
    /// The state's index in its problem.
    pub(crate) index: u32,
    /// The cheapest cost from the start.
    pub(crate) cost: u32,
    /// How many ways have that cost, after [`Survey::count_ways`].
    pub(crate) ways: f64,
    next: [u32; BRANCHING],
    prices: [u32; BRANCHING],
    /// These two are set by [`Survey::aim_at`].
    pub(crate) can_win: bool,
    pub(crate) is_on_route: bool,
}

impl Node {
    const UNREACHED: Self = Self {
        index: 0,
        cost: NO_WAY,
        ways: 0.0,
        next: [NOWHERE as u32; BRANCHING],
        prices: [1; BRANCHING],
        can_win: false,
        is_on_route: false,
    };

    /// Each successor's number and price.
    fn edges(&self) -> impl Iterator<Item = (usize, u32)> + use<> {
        self.next.map(|next| next as usize).into_iter().zip(self.prices)
    }
}

#[derive(Default)]
pub(crate) struct Survey {
    /// By number.
    pub(crate) nodes: Vec<Node>,
    /// The numbers, cheapest first.
    pub(crate) order: Vec<u32>,
    /// By index: the state's number, or [`NOWHERE`].
    numbers: Vec<u32>,
}

impl Survey {
    /// Finds every state that play can reach. If it `ignores_goal`, play goes on from there.
    pub(crate) fn explore<P: Dense>(&mut self, problem: &P, ignores_goal: bool) -> Result<()> {
        let Self { nodes, numbers, .. } = self;
        nodes.drain(..).skip(START).for_each(|node| numbers[node.index as usize] = NOWHERE as u32);
        reserve(numbers, problem.state_count().saturating_sub(numbers.len()))?;
        numbers.resize(problem.state_count(), NOWHERE as u32);

        let start = problem.index(problem.start());
        nodes.extend([
            Node::UNREACHED,
            Node { index: start as u32, cost: 0, ways: 1.0, ..Node::UNREACHED },
        ]);
        numbers[start] = START as u32;
        let (mut states, mut is_weighted) = (Vec::with_capacity(128), false);
        states.push(problem.start());
        let mut here = START;
        while let Some(&from) = states.get(here - START) {
            reserve(nodes, BRANCHING)?;
            reserve(&mut states, BRANCHING)?;
            let (mut node, mut slot) = (nodes[here], 0);
            if ignores_goal || !problem.is_goal(from) {
                problem.successors(from, |_, to, price| {
                    let index = problem.index(to);
                    if numbers[index] == NOWHERE as u32 {
                        numbers[index] = nodes.len() as u32;
                        nodes.push(Node {
                            index: index as u32,
                            cost: node.cost + 1,
                            ..Node::UNREACHED
                        });
                        states.push(to);
                    }
                    (node.next[slot], node.prices[slot]) = (numbers[index], price);
                    is_weighted |= price != 1;
                    slot += 1;
                });
            }
            nodes[here] = node;
            here += 1;
        }
        self.order.clear();
        if is_weighted {
            self.order_by_cost()?;
        } else {
            reserve(&mut self.order, here)?;
            self.order.extend(START as u32..here as u32);
        }
        Ok(())
    }

    /// The number of the state with this index, if it was reached.
    pub(crate) fn number(&self, index: usize) -> Option<usize> {
        Some(self.numbers[index] as usize).filter(|&number| number != NOWHERE)
    }

    /// Marks the states with a way to `goal`, and those on its cheapest routes. Gives the number
    /// of states with no way.
    pub(crate) fn aim_at(&mut self, goal: usize) -> usize {
        let nodes = &mut self.nodes[..];
        (nodes[goal].can_win, nodes[goal].is_on_route) = (true, true);
        for &here in self.order.iter().rev() {
            let mut node = nodes[here as usize];
            for (next, price) in node.edges() {
                node.can_win |= nodes[next].can_win;
                node.is_on_route |=
                    nodes[next].is_on_route & (nodes[next].cost == node.cost + price);
            }
            nodes[here as usize] = node;
        }
        // Ways that first lead back are found by passes in alternate directions.
        let mut lost: Vec<_> =
            self.order.iter().filter(|&&here| !nodes[here as usize].can_win).copied().collect();
        loop {
            let before = lost.len();
            lost.retain(|&here| {
                let can_win = nodes[here as usize].edges().any(|(next, _)| nodes[next].can_win);
                nodes[here as usize].can_win = can_win;
                !can_win
            });
            if lost.len() == before {
                return before;
            }
            lost.reverse();
        }
    }

    /// The states that follow `here`, in order, each with whether it is next on a cheapest route.
    pub(crate) fn onward(&self, here: usize) -> impl Iterator<Item = (usize, bool)> {
        let node = &self.nodes[here];
        node.edges().filter(|&(next, _)| next != NOWHERE).map(|(next, price)| {
            (next, self.nodes[next].is_on_route && self.nodes[next].cost == node.cost + price)
        })
    }

    /// Dijkstra's search, in place of the depths that exploring left as costs.
    fn order_by_cost(&mut self) -> Result<()> {
        self.nodes[START + 1..].iter_mut().for_each(|node| node.cost = NO_WAY);
        ensure_room(2 * BRANCHING * size_of::<u64>() * self.nodes.len())?;
        let mut heap = BinaryHeap::from([Reverse((0, START))]);
        while let Some(Reverse((cost, here))) = heap.pop() {
            if cost > self.nodes[here].cost {
                continue;
            }
            self.order.try_push(here as u32)?;
            for (next, price) in self.nodes[here].edges().filter(|&(next, _)| next != NOWHERE) {
                if cost + price < self.nodes[next].cost {
                    self.nodes[next].cost = cost + price;
                    heap.push(Reverse((cost + price, next)));
                }
            }
        }
        Ok(())
    }

    pub(crate) fn count_ways(&mut self) {
        for &here in &self.order {
            let node = self.nodes[here as usize];
            for (next, price) in node.edges() {
                let next = &mut self.nodes[next];
                next.ways += if next.cost == node.cost + price { node.ways } else { 0.0 };
            }
        }
    }
}
