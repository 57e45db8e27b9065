//! Dial's form of Dijkstra's search: a whole cost at a time.
//!
//! Moves are sifted by arithmetic, against a bit for each state, on their way into the queue and
//! out. What survives is every move that is a cheapest way to its end, and the first route is read
//! back from those.

use super::Budget;
use super::dense::{Dense, Route, SLOTS};
use super::frontier::Frontier;
use crate::bits;
use crate::error::Result;
use crate::memory::{TryPush, reserve};

/// The states that are expanded at a time.
const BATCH: usize = 32;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    to: u32,
    /// The state before, times [`SLOTS`], plus the slot of the move.
    via: u32,
}

/// A search that reached the goal.
pub(super) struct Found {
    pub(super) cost: u32,
    /// Cheapest first. The first is the start, by no move.
    arrivals: Vec<Arrival>,
}

pub(super) fn search(
    graph: &impl Dense,
    long_step: usize,
    budget: &mut Budget,
) -> Result<Option<Found>> {
    let (mut frontier, mut settled) =
        (Frontier::new(long_step)?, bits::empty(graph.state_count())?);
    let (mut arrivals, mut states) = (Vec::with_capacity(4 * BATCH), Vec::with_capacity(BATCH));
    let mut onward = [(Arrival::default(), 0); SLOTS * BATCH];
    frontier.push(0, Arrival { to: graph.start(), via: 0 });
    loop {
        let first = arrivals.len();
        let Some(cost) = frontier.pop_all(&mut arrivals)? else { return Ok(None) };
        let kept = sift(&mut arrivals[first..], |next| !bits::has(&settled, next.to as usize));
        arrivals.truncate(first + kept);

        states.clear();
        reserve(&mut states, kept)?;
        states.extend(arrivals[first..].iter().map(|arrival| arrival.to));
        let count = sift(&mut states, |state| bits::add(&mut settled, state as usize) == 1);
        if bits::has(&settled, graph.goal() as usize) {
            return Ok(Some(Found { cost, arrivals }));
        }
        for states in states[..count].chunks(BATCH) {
            let count = expand(graph, states, &settled, &mut onward, budget)?;
            for &(arrival, length) in &onward[..count] {
                frontier.push(cost + length, arrival);
            }
        }
    }
}

/// Lists the moves that end on no settled state, each with its length, and counts them.
/// It stands apart so that its loop has all the registers.
#[inline(never)]
fn expand(
    graph: &impl Dense,
    states: &[u32],
    settled: &[u32],
    onward: &mut [(Arrival, u32); SLOTS * BATCH],
    budget: &mut Budget,
) -> Result<usize> {
    let mut count = 0;
    for &from in states {
        for (via, next) in (SLOTS as u32 * from..).zip(graph.successors(from, budget)?) {
            onward[count % (SLOTS * BATCH)] = (Arrival { to: next.to, via }, next.length);
            count += usize::from(!bits::has(settled, next.to as usize));
        }
    }
    Ok(count)
}

/// Moves the items to `keep` to the front, with no branch, and counts them.
#[inline(always)]
fn sift<T: Copy>(items: &mut [T], mut keep: impl FnMut(T) -> bool) -> usize {
    let mut kept = 0;
    for index in 0..items.len() {
        items[kept] = items[index];
        kept += usize::from(keep(items[kept]));
    }
    kept
}

impl Found {
    /// Marks the moves of the cheapest routes backwards, then takes the first of each state's.
    pub(super) fn route(&self, graph: &impl Dense, budget: &mut Budget) -> Result<Route> {
        let (goal, mut marked) = (graph.goal(), bits::empty(SLOTS * graph.state_count())?);
        let slots = |marked: &[u32], state: u32| marked[state as usize / 8] >> (state % 8 * 4) & 15;
        for &Arrival { to, via } in self.arrivals[1..].iter().rev() {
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
