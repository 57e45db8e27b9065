//! Searches over states that are too many to number in advance, and are kept as short keys.

use std::cmp::Ordering;

use super::dense::{Dense, SLOTS};
use super::dijkstra::{Dijkstra, Settled};
use super::states::States;
use super::{Analysis, Budget, NO_WAY, Reversed};
use crate::error::Result;
use crate::memory::{TryPush, lengthen, reserve};

/// What a call may take unless it is given a limit on states.
const DEFAULT_BYTES: usize = 1 << 30;
/// A vector that has just doubled, with the hole that it left, takes this many times its content.
const SLACK: usize = 3;

pub(crate) trait Hashed {
    /// Every key is as long as this one.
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
    /// One after another.
    pub(crate) keys: Vec<u16>,
    /// For each, the graph's own number for the move, and its cost.
    pub(crate) moves: Vec<(u32, u32)>,
}

impl Successors {
    pub(super) fn clear(&mut self) {
        self.keys.clear();
        self.moves.clear();
    }
}

/// A dense graph with its states as keys.
pub(crate) struct AsHashed<G>(pub(crate) G);

fn key_of(state: u32) -> [u16; 2] {
    [state as u16, (state >> 16) as u16]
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
        for (slot, next) in (0..).zip(successors).filter(|(_, next)| next.length > 0) {
            found.keys.extend(key_of(next.to));
            found.moves.push((slot, self.0.long_step().map_or(1, |_| next.length)));
        }
        Ok(())
    }
}

/// A consistent lower bound on the cost from a state, or [`NO_WAY`] if it is known to be lost.
pub(crate) type Heuristic<'a> = &'a dyn Fn(&[u16]) -> u32;

struct Search<'a, 'b> {
    graph: &'a dyn Hashed,
    budget: &'a mut Budget<'b>,
    states: States,
    dijkstra: Dijkstra,
    start: Vec<u16>,
}

/// The cost of the cheapest route by A*, and if it is wanted, the moves of the first such route.
pub(crate) fn solve(
    graph: &dyn Hashed,
    heuristic: Heuristic,
    wants_route: bool,
    max_states: Option<usize>,
    budget: &mut Budget,
) -> Result<Option<(u32, Vec<u32>)>> {
    Search::run(graph, max_states, budget, 0, |search| {
        let Some(cost) = search.cheapest(heuristic)? else { return Ok(None) };
        Ok(Some((
            cost,
            if wants_route { search.first_route(heuristic, cost)? } else { Vec::new() },
        )))
    })
}

/// Counts over every state that play can reach. The fields have `slots` entries, each the least
/// over the states whose keys begin with its index.
pub(crate) fn analyze(graph: &dyn Hashed, slots: usize, budget: &mut Budget) -> Result<Analysis> {
    let edge_bytes = SLACK * size_of::<[u32; 3]>() + size_of::<[u32; 2]>();
    Search::run(graph, budget.max_states, budget, 40 + graph.branching() * edge_bytes, |search| {
        let Exploration { edges, goals, solutions } = search.explore()?;
        let Search { budget, states, dijkstra, .. } = search;
        let reversed = Reversed::new(dijkstra.costs.len(), |reversed| {
            edges.iter().try_for_each(|&[from, to, cost]| {
                reversed.add(from as usize, to as usize, cost);
                budget.spend(1)
            })
        })?;
        let to_goal = reversed.costs_to(goals.iter().map(|&goal| (goal, 0)), budget)?;
        let costs = dijkstra.costs.iter().zip(&to_goal).enumerate();
        let slot = |number| usize::from(states.key(number)[0]);
        Analysis::by_slot(
            slots,
            solutions,
            costs.map(|(number, (&to, &from))| (slot(number), to, from)),
        )
    })
}

/// Every edge as from, to and cost; the goals; and the number of cheapest ways to them.
#[derive(Default)]
struct Exploration {
    edges: Vec<[u32; 3]>,
    goals: Vec<usize>,
    solutions: f64,
}

impl<'a, 'b> Search<'a, 'b> {
    /// Runs `task`, which takes `more_bytes` for each state.
    fn run<T>(
        graph: &'a dyn Hashed,
        max_states: Option<usize>,
        budget: &'a mut Budget<'b>,
        more_bytes: usize,
        task: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let start = graph.start();
        let state_bytes = SLACK * (2 * start.len() + 12) + 12 + more_bytes;
        let states = States::new(start.len(), max_states.unwrap_or(DEFAULT_BYTES / state_bytes));
        let dijkstra = Dijkstra::new(0, 63)?;
        task(&mut Self { graph, budget, states, dijkstra, start })
    }

    fn cheapest(&mut self, heuristic: Heuristic) -> Result<Option<u32>> {
        let mut onward = Successors { keys: self.start.clone(), moves: vec![(0, 0)] };
        let mut spent = 0;
        loop {
            for (key, (_, price)) in onward.keys.chunks(self.start.len()).zip(&onward.moves) {
                let estimate = heuristic(key);
                if estimate != NO_WAY {
                    self.offer(key, spent + price, estimate)?;
                }
            }
            let Some(Settled { node, cost, bound }) = self.dijkstra.settle()? else {
                return Ok(None);
            };
            spent = cost;
            if !self.budget.prove(bound) {
                return Ok(None);
            } else if !self.expand(node, &mut onward)? {
                return Ok(Some(cost));
            }
        }
    }

    /// Walks depth first, in the order of the successors, to the first goal. Every state whose
    /// bound is under `cheapest` is settled, so no detour is let in.
    fn first_route(&mut self, heuristic: Heuristic, cheapest: u32) -> Result<Vec<u32>> {
        let (mut route, mut is_entered, len) = (Vec::new(), Vec::new(), self.start.len());
        // The moves not yet tried, the first on top: each with its depth and the cost after it.
        let (mut pending, mut pending_keys) = (Vec::new(), Vec::new());
        let (mut onward, mut here, mut spent) = (Successors::default(), 0, 0);
        while self.expand(here, &mut onward)? {
            reserve(&mut pending_keys, onward.keys.len())?;
            for (key, &(action, price)) in onward.keys.chunks(len).zip(&onward.moves).rev() {
                pending.try_push((action, route.len(), spent + price))?;
                pending_keys.extend_from_slice(key);
            }
            (here, spent) = loop {
                let (action, depth, cost) = pending.pop().expect("the search found a way");
                let key = &pending_keys[len * pending.len()..][..len];
                self.budget.spend(len)?;
                if cost.saturating_add(heuristic(key)) <= cheapest {
                    let node = self.number(key)?;
                    lengthen(&mut is_entered, node + 1, false)?;
                    let is_cheapest = cost <= self.dijkstra.costs[node];
                    if is_cheapest && !std::mem::replace(&mut is_entered[node], true) {
                        route.truncate(depth);
                        route.try_push(action)?;
                        break (node, cost);
                    }
                }
            };
            pending_keys.truncate(len * pending.len());
        }
        Ok(route)
    }

    fn explore(&mut self) -> Result<Exploration> {
        let (mut found, mut ways) = (Exploration::default(), vec![1.0]);
        let mut onward = Successors::default();
        self.offer(&self.start.clone(), 0, 0)?;
        while let Some(Settled { node: here, cost, .. }) = self.dijkstra.settle()? {
            if found.goals.is_empty() {
                self.budget.at_least = cost;
            }
            if !self.expand(here, &mut onward)? {
                found.goals.try_push(here)?;
                found.solutions += if cost == self.budget.at_least { ways[here] } else { 0.0 };
            }
            for (key, &(_, price)) in onward.keys.chunks(self.start.len()).zip(&onward.moves) {
                let (there, verdict) = self.offer(key, cost + price, 0)?;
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

    /// Leaves the successors of `node` in `onward`. False for a goal, which has none.
    fn expand(&mut self, node: usize, onward: &mut Successors) -> Result<bool> {
        let key = self.states.key(node);
        onward.clear();
        if self.graph.is_goal(key) {
            return Ok(false);
        }
        self.graph.successors(key, onward, self.budget).map(|()| true)
    }

    fn offer(&mut self, key: &[u16], cost: u32, estimate: u32) -> Result<(usize, Ordering)> {
        let node = self.number(key)?;
        Ok((node, self.dijkstra.offer(node, cost, estimate)))
    }

    fn number(&mut self, key: &[u16]) -> Result<usize> {
        let number = self.states.number(key, self.budget)?;
        if number == self.dijkstra.costs.len() {
            self.dijkstra.costs.try_push(NO_WAY)?;
        }
        Ok(number)
    }
}
