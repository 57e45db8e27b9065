//! Searches over states that are too many to number in advance.

use std::cmp::Ordering;

use super::dijkstra::{Dijkstra, Settled, count_ways};
use super::states::States;
use super::{Analysis, Budget, Hashed, NO_WAY, Reversed, Route, first_route};
use crate::error::Result;
use crate::memory::{TryPush, try_vec};

/// What a call may take unless it is given a limit on states.
const DEFAULT_BYTES: usize = 1 << 30;
/// A vector that has just doubled, with the hole that it left, takes this many times its content.
const SLACK: usize = 3;

/// The first of the cheapest routes, by A*.
pub(crate) fn route<P: Hashed>(problem: &P, budget: &mut Budget) -> Result<Option<Route<P>>> {
    Search::run(problem, budget, 0, |search| {
        let Some(cheapest) = search.cheapest()? else { return Ok(None) };
        let mut is_entered = Vec::new();
        // Every state whose bound is under `cheapest` is settled, so no detour is let in.
        let admit = |state, cost: u32| {
            search.budget.spend(problem.key_len(), cheapest)?;
            if cost.saturating_add(problem.estimate(state)) > cheapest {
                return Ok(false);
            }
            let number = search.number(state)?;
            while is_entered.len() <= number {
                is_entered.try_push(false)?;
            }
            let is_cheapest = cost <= search.dijkstra.costs[number];
            Ok(is_cheapest && !std::mem::replace(&mut is_entered[number], true))
        };
        first_route(problem, admit).map(Some)
    })
}

/// The cost of the cheapest route.
pub(crate) fn cost(problem: &impl Hashed, budget: &mut Budget) -> Result<Option<u32>> {
    Search::run(problem, budget, 0, |search| search.cheapest())
}

/// Counts over every state that play can reach. The fields have `slots` entries, each the least
/// over the states that `slot` puts there.
pub(crate) fn analyze<P: Hashed>(
    problem: &P,
    budget: &mut Budget,
    slots: usize,
    slot: impl Fn(P::State) -> usize,
) -> Result<Analysis> {
    let edge_bytes = SLACK * size_of::<[u32; 3]>() + size_of::<[u32; 2]>();
    Search::run(problem, budget, 40 + problem.branching() * edge_bytes, |search| {
        let Exploration { edges, goals, solutions } = search.explore()?;
        let Search { budget, at_least, states, dijkstra, .. } = search;
        let reversed = Reversed::new(dijkstra.costs.len(), |visit| {
            edges.iter().try_for_each(|&[from, to, cost]| {
                visit(from as usize, to as usize, cost);
                budget.spend(1, *at_least)
            })
        })?;
        let to_goal = reversed.costs_to(goals.iter().map(|&goal| (goal, 0)), budget, *at_least)?;
        let by_state = Analysis::new(std::mem::take(&mut dijkstra.costs), to_goal, 0, solutions);

        let (mut from_start, mut to_goal) = (try_vec(NO_WAY, slots)?, try_vec(NO_WAY, slots)?);
        for number in 0..by_state.reachable {
            let slot = slot(problem.unpack(states.key(number)));
            from_start[slot] = from_start[slot].min(by_state.from_start[number]);
            to_goal[slot] = to_goal[slot].min(by_state.to_goal[number]);
            budget.spend(1, *at_least)?;
        }
        Ok(Analysis { from_start, to_goal, ..by_state })
    })
}

/// Every edge as from, to and cost; the goals; and the number of cheapest ways to them.
#[derive(Default)]
struct Exploration {
    edges: Vec<[u32; 3]>,
    goals: Vec<usize>,
    solutions: f64,
}

struct Search<'a, 'b, P: Hashed> {
    problem: &'a P,
    budget: &'a mut Budget<'b>,
    /// No solution costs less.
    at_least: u32,
    states: States,
    dijkstra: Dijkstra<usize>,
    key: Vec<u16>,
}

impl<'a, 'b, P: Hashed> Search<'a, 'b, P> {
    /// Runs `task`, which takes `more_bytes` for each state. If it fails, the error says how far
    /// it got.
    fn run<T>(
        problem: &'a P,
        budget: &'a mut Budget<'b>,
        more_bytes: usize,
        task: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let state_bytes = SLACK * (2 * problem.key_len() + 12) + 12 + more_bytes;
        let max_states = budget.max_states.unwrap_or(DEFAULT_BYTES / state_bytes);
        let mut search = Self {
            problem,
            budget,
            at_least: 0,
            states: States::new(problem.key_len(), max_states),
            dijkstra: Dijkstra::new(0, 63)?,
            key: vec![0; problem.key_len()],
        };
        let (outcome, at_least) = (task(&mut search), search.at_least);
        drop(search);
        outcome.map_err(|error| error.with_at_least(at_least))
    }

    fn cheapest(&mut self) -> Result<Option<u32>> {
        let (problem, mut onward) = (self.problem, vec![(self.problem.start(), 0)]);
        loop {
            for (state, cost) in onward.drain(..) {
                let estimate = problem.estimate(state);
                if estimate != NO_WAY {
                    self.offer(state, cost, estimate)?;
                }
            }
            let Some((from, Settled { cost, bound, .. })) = self.settle()? else { return Ok(None) };
            self.at_least = bound;
            if problem.is_goal(from) {
                return Ok(Some(cost));
            }
            problem.successors(from, |_, to, price| onward.push((to, cost + price)));
        }
    }

    fn explore(&mut self) -> Result<Exploration> {
        let (mut found, mut ways, mut onward) = (Exploration::default(), vec![1.0], Vec::new());
        self.offer(self.problem.start(), 0, 0)?;
        while let Some((from, Settled { item: here, cost, .. })) = self.settle()? {
            if found.goals.is_empty() {
                self.at_least = cost;
            }
            if self.problem.is_goal(from) {
                found.goals.try_push(here)?;
                found.solutions += if cost == self.at_least { ways[here] } else { 0.0 };
                continue;
            }
            self.problem.successors(from, |_, to, price| onward.push((to, price)));
            for (to, price) in onward.drain(..) {
                let (there, verdict) = self.offer(to, cost + price, 0)?;
                if there == ways.len() {
                    ways.try_push(0.0)?;
                }
                count_ways(&mut ways, verdict, here, there);
                found.edges.try_push([here as u32, there as u32, price])?;
            }
        }
        Ok(found)
    }

    fn settle(&mut self) -> Result<Option<(P::State, Settled<usize>)>> {
        self.budget.spend(4 * self.problem.branching(), self.at_least)?;
        let settled = self.dijkstra.settle(|number| number)?;
        Ok(settled.map(|settled| (self.problem.unpack(self.states.key(settled.item)), settled)))
    }

    fn offer(&mut self, state: P::State, cost: u32, estimate: u32) -> Result<(usize, Ordering)> {
        let number = self.number(state)?;
        Ok((number, self.dijkstra.offer(number, number, cost, estimate)))
    }

    fn number(&mut self, state: P::State) -> Result<usize> {
        self.problem.pack(state, &mut self.key);
        let number = self.states.number(&self.key, self.budget, self.at_least)?;
        if number == self.dijkstra.costs.len() {
            self.dijkstra.costs.try_push(NO_WAY)?;
        }
        Ok(number)
    }
}
