//! This module defines [`Analysis`] and computes it for a [`Dense`] graph.
//!
//! A forward search from the start finds the cost to each state and counts the cheapest solutions.
//! A backward search from the goal, over the reversed moves, finds the cost from each state.

use super::dense::{Dense, each_slot};
use super::links::ReverseLinks;
use super::survey::{START, Survey};
use super::{Budget, NO_WAY};
use crate::error::Result;
use crate::memory::try_vec;

/// An `Analysis` holds a level's cost, its counts of solutions and traps, and the cheapest cost to
/// and from each position. It does not hold a route.
///
/// In `from_start` and `to_goal`, a ball's position has the index `row * cols + col`. A snake's has
/// twice the index of its tail, plus 1 if it is upright. With several pieces or tiles that change,
/// a cell has the lowest cost of any state with a blue ball on that cell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The cost of a cheapest solution, or `None` if the level is unsolvable.
    pub cost: Option<u32>,
    /// The number of move sequences that have that cost. It is exact up to 2^53, rounded above
    /// that, and infinite if it overflows an `f64`.
    pub solutions: f64,
    /// The number of positions that play can reach. With several pieces or tiles that change, each
    /// distinct state of the board counts as one.
    pub reachable: usize,
    /// The number of reachable positions from which the level cannot be won.
    pub traps: usize,
    /// The cheapest cost from the start to each position, or [`NO_WAY`] if it is unreachable.
    pub from_start: Vec<u32>,
    /// The cheapest cost to the goal from each position that the ball or snake fits in, even one
    /// that play cannot reach, or [`NO_WAY`]. In a level with several pieces or goals, or with
    /// tiles that change, only reachable positions have a cost.
    pub to_goal: Vec<u32>,
}

impl Analysis {
    /// Builds an analysis from the two cost arrays, which also determine the cost and the counts of
    /// reachable positions and traps. `start` is the start's index in the arrays.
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

    /// Builds an analysis for a graph in which many states share a position, such as one cell with
    /// different gems left. Each position gets the lowest cost of any of its states.
    ///
    /// `states` lists every reachable state, the start first, as
    /// `(indices of its positions, cost from the start, cost to the goal)`.
    pub(super) fn from_states(
        position_count: usize,
        solutions: f64,
        states: impl ExactSizeIterator<Item = (impl IntoIterator<Item = usize>, u32, u32)> + Clone,
    ) -> Result<Self> {
        let cost = states.clone().next().map(|start| start.2).filter(|&cost| cost != NO_WAY);
        let (mut from_start, mut to_goal) =
            (try_vec(NO_WAY, position_count)?, try_vec(NO_WAY, position_count)?);
        let (reachable, mut traps) = (states.len(), 0);
        for (positions, there, onward) in states {
            for position in positions {
                (from_start[position], to_goal[position]) =
                    (from_start[position].min(there), to_goal[position].min(onward));
            }
            traps += usize::from(onward == NO_WAY);
        }
        Ok(Self { cost, solutions, reachable, traps, from_start, to_goal })
    }
}

/// Explores every reachable state. Returns the survey and the number of cheapest solutions.
fn survey(graph: &impl Dense, budget: &mut Budget) -> Result<(Survey, f64)> {
    let mut survey = Survey::default();
    survey.explore(graph, false, budget)?;
    let solutions = survey.number(graph.goal()).map_or(0.0, |goal| survey.nodes[goal].ways);
    Ok((survey, solutions))
}

/// Analyses a graph that has one state for each position. Every state for which `fits` is true gets
/// its cost to the goal, even if play cannot reach it.
pub(crate) fn analyze_all(
    graph: &impl Dense,
    fits: &[bool],
    budget: &mut Budget,
) -> Result<Analysis> {
    let ((survey, solutions), mut from_start) =
        (survey(graph, budget)?, try_vec(NO_WAY, fits.len())?);
    for node in &survey.nodes[START..survey.end] {
        from_start[node.state as usize] = node.cost;
    }
    drop(survey);
    let mut links = ReverseLinks::new(fits.len(), graph.long_step(), budget)?;
    for state in (0..fits.len()).filter(|&state| fits[state]) {
        let next = graph.successors(state as u32, budget)?;
        links.add(state, each_slot(|slot| next[slot].to), each_slot(|slot| next[slot].length));
    }
    let goal = graph.goal() as usize;
    let to_goal =
        if fits[goal] { links.costs_to(goal, budget) } else { try_vec(NO_WAY, fits.len()) };
    Ok(Analysis::new(from_start, to_goal?, graph.start() as usize, solutions))
}

/// Analyses only the reachable states of a graph that has several states for each position.
/// `position_of` maps a state to an index below `position_count`, and each position gets the lowest
/// cost of any of its states.
pub(crate) fn analyze_reached(
    graph: &impl Dense,
    position_count: usize,
    position_of: impl Fn(u32) -> usize,
    budget: &mut Budget,
) -> Result<Analysis> {
    let (survey, solutions) = survey(graph, budget)?;
    let nodes = &survey.nodes[START..survey.end];
    let mut links = ReverseLinks::new(survey.end, graph.long_step(), budget)?;
    (START..)
        .zip(nodes)
        .for_each(|(number, node)| links.add(number, node.next, survey.prices(number)));
    let to_goal = match survey.number(graph.goal()) {
        Some(goal) => links.costs_to(goal, budget)?,
        None => try_vec(NO_WAY, survey.end)?,
    };
    let states = nodes.iter().zip(&to_goal[START..]);
    Analysis::from_states(
        position_count,
        solutions,
        states.map(|(node, &rest)| ([position_of(node.state)], node.cost, rest)),
    )
}
