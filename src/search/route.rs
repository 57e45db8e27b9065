//! The first of the cheapest routes, once a search has found what they cost.

use super::Problem;
use crate::error::Result;
use crate::memory::{TryPush, reserve};

/// Each action, with the state that it leads to and its cost.
pub(crate) type Route<P> = Vec<(<P as Problem>::Action, <P as Problem>::State, u32)>;

/// Walks depth first, in the order of the successors, to the first goal.
///
/// `admit` is given a state and the cost of getting there. It must let in every state of a
/// cheapest route at its cheapest cost, and none at any other. Whatever else it keeps out spares
/// the walk a dead end.
pub(crate) fn first_route<P: Problem>(
    problem: &P,
    mut admit: impl FnMut(P::State, u32) -> Result<bool>,
) -> Result<Route<P>> {
    let (mut route, mut pending) = (Vec::new(), Vec::new());
    let (mut here, mut spent) = (problem.start(), 0);
    let mut onward = Vec::new();
    while !problem.is_goal(here) {
        problem.successors(here, |action, to, cost| onward.push((action, to, cost)));
        reserve(&mut pending, onward.len())?;
        pending.extend(onward.drain(..).rev().map(|step| (step, route.len(), spent + step.2)));
        loop {
            let (step, depth, total) = pending.pop().expect("the search found a way");
            if admit(step.1, total)? {
                route.truncate(depth);
                route.try_push(step)?;
                (here, spent) = (step.1, total);
                break;
            }
        }
    }
    Ok(route)
}
