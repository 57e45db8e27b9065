//! The first of a lone ball's cheapest routes, in the dictionary order of its moves.

use super::bound::Bound;
use super::keys::{BLANK, load};
use super::relaxation::NO_WAY;
use super::rolls::Roller;
use crate::error::Result;
use crate::memory::{TryPush, lengthen, reserve};
use crate::search::{self, Budget, Hashed, States, Successors};

/// Walks depth first, in the order of the moves, to the first state that is won, and gives the
/// actions on the way.
///
/// A search has found that the level costs `cheapest`, and has left in `costs` the cost of every
/// state whose total is less. So no detour is let in, and no state need be entered twice.
pub(super) fn first_route(
    roller: &Roller,
    bound: &Bound,
    states: &mut States,
    costs: &mut Vec<u32>,
    cheapest: u32,
    budget: &mut Budget,
) -> Result<Vec<u32>> {
    let (mut key, len) = (roller.keys.start(), roller.keys.len);
    let (mut route, mut onward, mut spent) = (Vec::new(), Successors::default(), 0);
    // The moves not yet tried, the first on top: each with its depth and the cost after it.
    let (mut pending, mut pending_keys) = (Vec::new(), Vec::new());
    while !roller.is_won(&key) {
        onward.clear();
        roller.successors(&key[..len], &mut onward, budget)?;
        reserve(&mut pending_keys, onward.keys.len())?;
        for (key, &(action, price)) in onward.keys.chunks(len).zip(&onward.moves).rev() {
            pending.try_push((action, route.len(), spent + price))?;
            pending_keys.extend_from_slice(key);
        }
        spent = loop {
            let (action, depth, cost) = pending.pop().expect("the search found a way");
            key = BLANK;
            load(&mut key, &pending_keys[len * pending.len()..][..len]);
            let rest = bound.of(&key, &roller.keys);
            if rest == NO_WAY || cost + u32::from(rest) > cheapest {
                continue;
            }
            let state = states.number(&key[..len], budget)?;
            lengthen(costs, state + 1, search::NO_WAY)?;
            // Every move costs something, so a cost of 0 shuts a state that has been entered.
            if cost <= costs[state] {
                costs[state] = 0;
                route.truncate(depth);
                route.try_push(action)?;
                break cost;
            }
        };
        pending_keys.truncate(len * pending.len());
    }
    Ok(route)
}
