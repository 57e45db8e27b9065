//! Graphs whose states are too many to number in advance and are kept as short keys, and their analysis.

use std::cmp::Ordering;

use super::dense::{Dense, SLOTS};
use super::dijkstra::{Dijkstra, Settled};
use super::states::{KEY_STEP, States};
use super::{Analysis, Budget, NO_WAY, Reversed};
use crate::error::Result;
use crate::memory::TryPush;

/// What a call may take unless it is given a limit on states.
const DEFAULT_BYTES: usize = 1 << 30;
/// A vector that has just doubled, with the hole that it left, takes this many times its content.
const SLACK: usize = 3;

pub(crate) trait Hashed {
    /// Every key is as long as this one, which is a multiple of [`KEY_STEP`].
    fn start(&self) -> Vec<u16>;

    /// No search asks for the successors of a goal.
    fn is_goal(&self, key: &[u16]) -> bool;

    /// The most successors that a state has.
    fn branching(&self) -> usize;

    /// Appends each successor. Of equal routes, that by the earlier one wins.
    fn successors(&self, key: &[u16], found: &mut Successors, budget: &mut Budget) -> Result<()>;
}

#[derive(Default)]
pub(crate) struct Successors {
    /// The keys of the successors, one after another.
    pub(crate) keys: Vec<u16>,
    /// The cost of the move to each successor.
    pub(crate) prices: Vec<u32>,
}

impl Successors {
    pub(super) fn clear(&mut self) {
        self.keys.clear();
        self.prices.clear();
    }
}

/// A dense graph with its states as keys.
pub(crate) struct AsHashed<G>(pub(crate) G);

fn key_of(state: u32) -> [u16; KEY_STEP] {
    [state as u16, (state >> 16) as u16, 0, 0]
}

impl<G: Dense> Hashed for AsHashed<G> {
    fn start(&self) -> Vec<u16> {
        key_of(self.0.start()).into()
    }

    fn is_goal(&self, key: &[u16]) -> bool {
        key == key_of(self.0.goal())
    }

    fn branching(&self) -> usize {
        SLOTS
    }

    fn successors(&self, key: &[u16], found: &mut Successors, budget: &mut Budget) -> Result<()> {
        let successors = self.0.successors(u32::from(key[1]) << 16 | u32::from(key[0]), budget)?;
        for next in successors.into_iter().filter(|next| next.length > 0) {
            found.keys.extend(key_of(next.to));
            found.prices.push(self.0.long_step().map_or(1, |_| next.length));
        }
        Ok(())
    }
}

/// Counts over every state that play can reach. The fields have `slots` entries, each the least
/// over the states that have its index among the first `leads` words of their keys.
/// Under a budget's ceiling, play goes no further than that cost, so only the solutions are true.
pub(crate) fn analyze(
    graph: &dyn Hashed,
    slots: usize,
    leads: usize,
    budget: &mut Budget,
) -> Result<Analysis> {
    let Census { states, dijkstra, edges, goals, solutions } = Census::take(graph, budget)?;
    let reversed = Reversed::new(dijkstra.costs.len(), |reversed| {
        edges.iter().try_for_each(|&[from, to, cost]| {
            reversed.add(from as usize, to as usize, cost);
            budget.spend(1)
        })
    })?;
    let to_goal = reversed.costs_to(goals.iter().map(|&goal| (goal, 0)), budget)?;
    let costs = dijkstra.costs.iter().zip(&to_goal).enumerate();
    let slots_of = |number| states.key(number as u32)[..leads].iter().map(|&slot| slot.into());
    Analysis::by_slot(
        slots,
        solutions,
        costs.map(|(number, (&to, &from))| (slots_of(number), to, from)),
    )
}

/// Every state that play can reach, with its cost from the start.
struct Census {
    states: States,
    dijkstra: Dijkstra,
    /// Every move, as the state before it, the state after it, and its cost.
    edges: Vec<[u32; 3]>,
    goals: Vec<usize>,
    /// The number of cheapest ways to the goals.
    solutions: f64,
}

impl Census {
    fn take(graph: &dyn Hashed, budget: &mut Budget) -> Result<Self> {
        let (start, mut onward, mut ways) = (graph.start(), Successors::default(), vec![1.0]);
        let edge_bytes = SLACK * size_of::<[u32; 3]>() + size_of::<[u32; 2]>();
        let state_bytes = SLACK * (2 * start.len() + 12) + 52 + graph.branching() * edge_bytes;
        let limit = budget.max_states.unwrap_or(DEFAULT_BYTES / state_bytes);
        let (states, dijkstra) = (States::new(start.len(), 0, limit)?, Dijkstra::new(0, 63)?);
        let mut found =
            Self { states, dijkstra, edges: Vec::new(), goals: Vec::new(), solutions: 0.0 };
        found.offer(&start, 0, budget)?;
        while let Some(Settled { node: here, cost, .. }) = found.dijkstra.settle()? {
            if found.goals.is_empty() {
                budget.at_least = cost;
            }
            let key = found.states.key(here as u32);
            if graph.is_goal(key) {
                found.goals.try_push(here)?;
                found.solutions += if cost == budget.at_least { ways[here] } else { 0.0 };
                continue;
            }
            if budget.ceiling.is_some_and(|ceiling| cost >= ceiling) {
                continue;
            }
            onward.clear();
            graph.successors(key, &mut onward, budget)?;
            for (key, &price) in onward.keys.chunks(start.len()).zip(&onward.prices) {
                let (there, verdict) = found.offer(key, cost + price, budget)?;
                if there == ways.len() {
                    ways.try_push(0.0)?;
                }
                match verdict {
                    Ordering::Less => ways[there] = ways[here],
                    Ordering::Equal => ways[there] += ways[here],
                    Ordering::Greater => {}
                }
                found.edges.try_push([here as u32, there as u32, price])?;
            }
        }
        Ok(found)
    }

    fn offer(&mut self, key: &[u16], cost: u32, budget: &mut Budget) -> Result<(usize, Ordering)> {
        let node = self.states.number(key, budget)?;
        if node == self.dijkstra.costs.len() {
            self.dijkstra.costs.try_push(NO_WAY)?;
        }
        Ok((node, self.dijkstra.offer(node, cost, 0)))
    }
}
