//! Everything about a level but its route.

use super::dense::{Dense, each_slot};
use super::links::Links;
use super::survey::{START, Survey};
use super::{Budget, NO_WAY};
use crate::error::Result;
use crate::memory::try_vec;

/// Everything about a level but its route. In the two fields, a ball's position is at
/// `row * cols + col`, and a snake's at twice its tail's, plus 1 if it is upright.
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

    /// From each reachable state, the start first: its slots in the fields, the cost to it and the
    /// cost from it. A slot has the least of its states' costs.
    pub(super) fn by_slot(
        slots: usize,
        solutions: f64,
        states: impl ExactSizeIterator<Item = (impl IntoIterator<Item = usize>, u32, u32)> + Clone,
    ) -> Result<Self> {
        let cost = states.clone().next().map(|start| start.2).filter(|&cost| cost != NO_WAY);
        let (mut from_start, mut to_goal) = (try_vec(NO_WAY, slots)?, try_vec(NO_WAY, slots)?);
        let (reachable, mut traps) = (states.len(), 0);
        for (slots, there, onward) in states {
            for slot in slots {
                (from_start[slot], to_goal[slot]) =
                    (from_start[slot].min(there), to_goal[slot].min(onward));
            }
            traps += usize::from(onward == NO_WAY);
        }
        Ok(Self { cost, solutions, reachable, traps, from_start, to_goal })
    }
}

/// The states that play can reach, and the number of cheapest ways to the goal.
fn survey(graph: &impl Dense, budget: &mut Budget) -> Result<(Survey, f64)> {
    let mut survey = Survey::default();
    survey.explore(graph, false, budget)?;
    let solutions = survey.number(graph.goal()).map_or(0.0, |goal| survey.nodes[goal].ways);
    Ok((survey, solutions))
}

/// The fields are by state. Each that `fits` has its cost to the goal, reachable or not.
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
    let mut links = Links::new(fits.len(), graph.long_step(), budget)?;
    for state in (0..fits.len()).filter(|&state| fits[state]) {
        let next = graph.successors(state as u32, budget)?;
        links.add(state, each_slot(|slot| next[slot].to), each_slot(|slot| next[slot].length));
    }
    let goal = graph.goal() as usize;
    let to_goal =
        if fits[goal] { links.costs_to(goal, budget) } else { try_vec(NO_WAY, fits.len()) };
    Ok(Analysis::new(from_start, to_goal?, graph.start() as usize, solutions))
}

/// Counts over the states that play can reach. The fields have `slots` entries, each the least
/// over the states that `slot` puts there.
pub(crate) fn analyze_reached(
    graph: &impl Dense,
    slots: usize,
    slot: impl Fn(u32) -> usize,
    budget: &mut Budget,
) -> Result<Analysis> {
    let (survey, solutions) = survey(graph, budget)?;
    let nodes = &survey.nodes[START..survey.end];
    let mut links = Links::new(survey.end, graph.long_step(), budget)?;
    (START..)
        .zip(nodes)
        .for_each(|(number, node)| links.add(number, node.next, survey.prices(number)));
    let to_goal = match survey.number(graph.goal()) {
        Some(goal) => links.costs_to(goal, budget)?,
        None => try_vec(NO_WAY, survey.end)?,
    };
    let states = nodes.iter().zip(&to_goal[START..]);
    Analysis::by_slot(
        slots,
        solutions,
        states.map(|(node, &rest)| ([slot(node.state)], node.cost, rest)),
    )
}
