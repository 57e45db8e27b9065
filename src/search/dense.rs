//! Searches over states that are numbered.

use super::dijkstra::{Dijkstra, Settled, count_ways};
use super::{Dense, NO_WAY, Reversible, Route, first_route};
use crate::error::Result;
use crate::memory::{TryPush, try_vec};

/// Everything about a level but its route. The fields are indexed by
/// [`Puzzle::index`](crate::Puzzle::index).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The cheapest cost, if there is a way.
    pub cost: Option<u32>,
    /// How many move sequences have that cost: exact to 2^53, then rounded, at last infinite.
    pub solutions: f64,
    /// How many positions play can reach.
    pub reachable: usize,
    /// How many of those have no way to the goal.
    pub traps: usize,
    /// The cheapest cost to each position, or [`NO_WAY`].
    pub from_start: Vec<u32>,
    /// The cheapest cost from each position that fits, reachable or not, or [`NO_WAY`].
    pub to_goal: Vec<u32>,
}

impl Analysis {
    /// Works out the rest from the two fields. `start` is the start's index in them.
    pub(crate) fn new(
        from_start: Vec<u32>,
        to_goal: Vec<u32>,
        start: usize,
        solutions: f64,
    ) -> Self {
        let (mut reachable, mut traps) = (0, 0);
        for (&there, &onward) in from_start.iter().zip(&to_goal) {
            reachable += usize::from(there != NO_WAY);
            traps += usize::from((there != NO_WAY) & (onward == NO_WAY));
        }
        let cost = Some(to_goal[start]).filter(|&cost| cost != NO_WAY);
        Self { cost, solutions, reachable, traps, from_start, to_goal }
    }
}

/// The cost to each state, and the number of cheapest ways to the one goal.
pub(crate) fn from_start<P: Dense>(problem: &P) -> Result<(Vec<u32>, f64)> {
    let mut search = Dijkstra::new(problem.state_count(), problem.long_step())?;
    let (mut ways, mut solutions) = (try_vec(0.0, problem.state_count())?, 0.0);
    let start = problem.start();
    search.offer(start, problem.index(start), 0, 0);
    ways[problem.index(start)] = 1.0;
    while let Some(Settled { item: from, cost, .. }) = search.settle(|at| problem.index(at))? {
        let here = problem.index(from);
        if problem.is_goal(from) {
            solutions = ways[here];
            continue;
        }
        problem.successors(from, |_, to, price| {
            let there = problem.index(to);
            count_ways(&mut ways, search.offer(to, there, cost + price, 0), here, there);
        });
    }
    Ok((search.costs, solutions))
}

/// Added to the cost of a state that lies on a cheapest route. It is above the limit on costs.
const ON_ROUTE: u32 = 1 << 31;

/// Searches forwards, marks the cheapest routes backwards, and walks the first of them.
pub(crate) fn route<P: Reversible>(problem: &P) -> Result<Option<Route<P>>> {
    let Some(goal) = problem.goal() else { return Ok(None) };
    let mut costs = costs_as_far_as_goal(problem)?;
    if costs[problem.index(goal)] == NO_WAY {
        return Ok(None);
    }
    mark_cheapest_routes(problem, goal, &mut costs)?;
    first_route(problem, |to, cost| Ok(costs[problem.index(to)] == ON_ROUTE + cost)).map(Some)
}

/// Goes on past the goal until every state that might tie is settled.
fn costs_as_far_as_goal(problem: &impl Dense) -> Result<Vec<u32>> {
    let mut search = Dijkstra::new(problem.state_count(), 2 * problem.long_step())?;
    let (start, mut cheapest) = (problem.start(), NO_WAY);
    search.offer(start, problem.index(start), 0, problem.estimate(start));
    while let Some(Settled { item: from, cost, bound }) = search.settle(|at| problem.index(at))? {
        if bound > cheapest {
            break;
        } else if problem.is_goal(from) {
            cheapest = cost;
        } else {
            problem.successors(from, |_, to, price| {
                search.offer(to, problem.index(to), cost + price, problem.estimate(to));
            });
        }
    }
    Ok(search.costs)
}

fn mark_cheapest_routes<P: Reversible>(
    problem: &P,
    goal: P::State,
    costs: &mut [u32],
) -> Result<()> {
    costs[problem.index(goal)] += ON_ROUTE;
    let (mut pending, mut outcome) = (vec![goal], Ok(()));
    while let Some(to) = pending.pop() {
        let cost = costs[problem.index(to)] - ON_ROUTE;
        problem.predecessors(to, |from, price| {
            let before = &mut costs[problem.index(from)];
            if cost.checked_sub(price) == Some(*before) && outcome.is_ok() {
                *before += ON_ROUTE;
                outcome = pending.try_push(from);
            }
        });
    }
    outcome
}
