//! This module is Dial's algorithm over a weighted [`Dense`] graph: Dijkstra's search with a bucket
//! for each cost, which settles all the states of one cost together.
//!
//! The search stores no cost per state, only a bit that says whether the state is *settled*,
//! meaning that its cheapest cost has been reached. The queue holds moves. A move into a settled
//! state is dropped, both when it would be queued and when it is popped. Both filters use
//! arithmetic instead of a branch, which would be hard to predict.
//!
//! A move survives if it is the last move of a cheapest route to its state, ties included.
//! [`CheapestMoves::route`] picks the route to the goal from the surviving moves.

use super::Budget;
use super::dense::{Dense, Route, SLOTS};
use super::frontier::Frontier;
use crate::bits;
use crate::error::Result;
use crate::memory::{TryPush, reserve};

/// `BATCH` is the most states expanded at once, so that their moves fit in a small array on the
/// stack.
const BATCH: usize = 32;

/// A `QueuedMove` is a move into the state `to`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct QueuedMove {
    to: u32,
    /// The origin of the move, packed as `SLOTS * (previous state) + slot`.
    via: u32,
}

/// `CheapestMoves` is the result of a search that reached the goal.
pub(super) struct CheapestMoves {
    pub(super) cost: u32,
    /// The surviving moves, in order of cost from the start. The first is a dummy move into the
    /// start state.
    moves: Vec<QueuedMove>,
}

/// Searches from the start until the goal is settled. Returns `None` if the goal is unreachable.
/// `long_step` comes from [`Dense::long_step`].
pub(super) fn search(
    graph: &impl Dense,
    long_step: usize,
    budget: &mut Budget,
) -> Result<Option<CheapestMoves>> {
    let (mut frontier, mut settled) =
        (Frontier::new(long_step)?, bits::empty(graph.state_count())?);
    let (mut moves, mut states) = (Vec::with_capacity(4 * BATCH), Vec::with_capacity(BATCH));
    let mut onward = [(QueuedMove::default(), 0); SLOTS * BATCH];
    frontier.push(0, QueuedMove { to: graph.start(), via: 0 });
    loop {
        let first = moves.len();
        let Some(cost) = frontier.pop_all(&mut moves)? else { return Ok(None) };
        let kept =
            keep_at_front(&mut moves[first..], |next| !bits::has(&settled, next.to as usize));
        moves.truncate(first + kept);

        // Settle the states that these moves reach, keeping one copy of each to expand.
        states.clear();
        reserve(&mut states, kept)?;
        states.extend(moves[first..].iter().map(|queued| queued.to));
        let count =
            keep_at_front(&mut states, |state| bits::add(&mut settled, state as usize) == 1);
        if bits::has(&settled, graph.goal() as usize) {
            return Ok(Some(CheapestMoves { cost, moves }));
        }
        for states in states[..count].chunks(BATCH) {
            let count = expand(graph, states, &settled, &mut onward, budget)?;
            for &(queued, length) in &onward[..count] {
                frontier.push(cost + length, queued);
            }
        }
    }
}

/// Writes to `onward` each move from `states` into an unsettled state, with its length, and returns
/// how many there are. It is never inlined, so that its loop has all the registers.
#[inline(never)]
fn expand(
    graph: &impl Dense,
    states: &[u32],
    settled: &[u32],
    onward: &mut [(QueuedMove, u32); SLOTS * BATCH],
    budget: &mut Budget,
) -> Result<usize> {
    let mut count = 0;
    for &from in states {
        for (via, next) in (SLOTS as u32 * from..).zip(graph.successors(from, budget)?) {
            // Every move is written, but the next one overwrites it unless `count` advances. The
            // `%` never wraps: it only spares a bounds check.
            onward[count % (SLOTS * BATCH)] = (QueuedMove { to: next.to, via }, next.length);
            count += usize::from(!bits::has(settled, next.to as usize));
        }
    }
    Ok(count)
}

/// Moves the items that `keep` accepts to the front, without branching, and returns their count.
#[inline(always)]
fn keep_at_front<T: Copy>(items: &mut [T], mut keep: impl FnMut(T) -> bool) -> usize {
    let mut kept = 0;
    for index in 0..items.len() {
        items[kept] = items[index];
        kept += usize::from(keep(items[kept]));
    }
    kept
}

impl CheapestMoves {
    /// Returns the cheapest route that takes the earliest slot at each step.
    ///
    /// A backward pass marks each move that lies on a cheapest route to the goal. A forward pass
    /// from the start then follows the first marked move of each state.
    pub(super) fn route(&self, graph: &impl Dense, budget: &mut Budget) -> Result<Route> {
        let (goal, mut marked) = (graph.goal(), bits::empty(SLOTS * graph.state_count())?);
        // `marked` has four bits for each state, one per slot, so a word covers eight states.
        let slots = |marked: &[u32], state: u32| marked[state as usize / 8] >> (state % 8 * 4) & 15;
        for &QueuedMove { to, via } in self.moves[1..].iter().rev() {
            if to == goal || slots(&marked, to) != 0 {
                bits::add(&mut marked, via as usize);
            }
        }
        let (mut steps, mut here) = (Vec::new(), graph.start());
        while here != goal {
            let slot = slots(&marked, here).trailing_zeros() as usize;
            here = graph.successors(here, budget)?[slot].to;
            steps.try_push((slot, here))?;
        }
        Ok(Route { cost: self.cost, steps })
    }
}
