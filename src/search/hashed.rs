//! This module defines [`Hashed`], the interface of a graph with too many possible states to number
//! in advance, and computes the [`Analysis`] of such a graph.
//!
//! A state is a *key*: a short list of 16-bit words, such as the cell of each piece.

use std::cmp::Ordering;

use super::dense::{Dense, SLOTS};
use super::dijkstra::{Dijkstra, Settled};
use super::states::{KEY_STEP, States};
use super::{Analysis, Budget, NO_WAY, Reversed};
use crate::error::Result;
use crate::memory::TryPush;

/// An analysis may use about this much memory (1 GiB) if the caller sets no `max_states`.
const DEFAULT_BYTES: usize = 1 << 30;
/// `GROWTH_FACTOR` is a vector's worst ratio of memory to content. Just after doubling, its new
/// allocation is twice the content, and the old one that it left behind is as large as the content.
const GROWTH_FACTOR: usize = 3;
/// Each state has a `u32` cost and an `f64` route count, in vectors that grow with the search.
const COST_AND_COUNT_BYTES: usize = 12;
/// `OTHER_STATE_BYTES` estimates the rest of a state's memory, such as its share of the hash table,
/// the queues and the backward search.
const OTHER_STATE_BYTES: usize = 52;
/// `LONG_STEP` is the highest move cost that fits the queue's 64 buckets. Costlier moves go in its
/// slower heap. A hashed graph does not say how long its moves are, so this is a fixed guess.
const LONG_STEP: usize = 63;

/// A `Hashed` graph identifies each state by a key, and may have many goal states.
pub(crate) trait Hashed {
    /// Returns the key of the start state. All keys have the same length, which is a multiple of
    /// [`KEY_STEP`].
    fn start(&self) -> Vec<u16>;

    /// Returns true if the state wins the level. Play ends there, so no search asks for its
    /// successors.
    fn is_goal(&self, key: &[u16]) -> bool;

    /// Returns the most successors that any state can have.
    fn branching(&self) -> usize;

    /// Appends the successor of each legal move that does not lose to `found`.
    fn successors(&self, key: &[u16], found: &mut Successors, budget: &mut Budget) -> Result<()>;
}

/// `Successors` is a reusable buffer that [`Hashed::successors`] fills.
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

/// `AsHashed` adapts a [`Dense`] graph to the [`Hashed`] interface.
pub(crate) struct AsHashed<G>(pub(crate) G);

/// Returns the key of a dense state: its low half, its high half, and padding.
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

/// Analyses every state that play can reach.
///
/// The first `position_words` words of a key are positions, each below `position_count`. In the
/// result, a position gets the lowest cost of any state that has it among those words.
///
/// If the budget has a ceiling, states at or above that cost are not expanded. The counts of
/// reachable states and traps, and the cost arrays, are then incomplete. The cost and the number of
/// solutions are still right, unless the level costs more than the ceiling.
pub(crate) fn analyze(
    graph: &dyn Hashed,
    position_count: usize,
    position_words: usize,
    budget: &mut Budget,
) -> Result<Analysis> {
    let StateGraph { states, dijkstra, edges, goals, solutions } =
        StateGraph::explore(graph, budget)?;
    let reversed = Reversed::new(dijkstra.costs.len(), |reversed| {
        edges.iter().try_for_each(|&[from, to, cost]| {
            reversed.add(from as usize, to as usize, cost);
            budget.spend(1)
        })
    })?;
    let to_goal = reversed.costs_to(goals.iter().map(|&goal| (goal, 0)), budget)?;
    let costs = dijkstra.costs.iter().zip(&to_goal).enumerate();
    let positions_of = |number| {
        states.key(number as u32)[..position_words].iter().map(|&position| position.into())
    };
    Analysis::from_states(
        position_count,
        solutions,
        costs.map(|(number, (&to, &from))| (positions_of(number), to, from)),
    )
}

/// A `StateGraph` stores every reachable state of a [`Hashed`] graph, and every move between them.
struct StateGraph {
    states: States,
    /// The finished search, which has the cost from the start to each state.
    dijkstra: Dijkstra,
    /// Every move, as `[state before, state after, cost]`.
    edges: Vec<[u32; 3]>,
    /// The numbers of the winning states.
    goals: Vec<usize>,
    /// The number of cheapest solutions, over all the winning states.
    solutions: f64,
}

impl StateGraph {
    /// Runs Dijkstra's search until no state is left, recording each move and counting the cheapest
    /// routes to each state.
    fn explore(graph: &dyn Hashed, budget: &mut Budget) -> Result<Self> {
        let (start, mut onward, mut ways) = (graph.start(), Successors::default(), vec![1.0]);
        let edge_bytes = GROWTH_FACTOR * size_of::<[u32; 3]>() + size_of::<[u32; 2]>();
        let state_bytes = GROWTH_FACTOR * (2 * start.len() + COST_AND_COUNT_BYTES)
            + OTHER_STATE_BYTES
            + graph.branching() * edge_bytes;
        let limit = budget.max_states.unwrap_or(DEFAULT_BYTES / state_bytes);
        let (states, dijkstra) =
            (States::new(start.len(), 0, limit)?, Dijkstra::new(0, LONG_STEP)?);
        let mut found =
            Self { states, dijkstra, edges: Vec::new(), goals: Vec::new(), solutions: 0.0 };
        found.offer(&start, 0, budget)?;
        while let Some(Settled { node: here, cost, .. }) = found.dijkstra.settle()? {
            // `at_least` stops rising at the first goal, so from then on it is the level's cost.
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

    /// Numbers `key` and offers it to the search at `cost`. Returns its number, and how `cost`
    /// compares with its earlier best.
    fn offer(&mut self, key: &[u16], cost: u32, budget: &mut Budget) -> Result<(usize, Ordering)> {
        let node = self.states.number(key, budget)?;
        if node == self.dijkstra.costs.len() {
            self.dijkstra.costs.try_push(NO_WAY)?;
        }
        Ok((node, self.dijkstra.offer(node, cost, 0)))
    }
}
