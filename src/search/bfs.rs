//! This module is breadth-first search over a [`Dense`] graph whose moves all cost 1.
//!
//! Nothing is removed from the queue, and each entry points to the entry that it was reached from,
//! so the queue is also the search tree. Successors are queued in slot order. The first route to
//! reach a state is therefore the one that wins ties, and later routes to it can be ignored.

use super::Budget;
use super::dense::{Dense, Route, SLOTS, each_slot};
use crate::error::Result;
use crate::memory::{lengthen, try_vec};

/// The queue starts with room for this many entries, so that a small search need not grow it.
const INITIAL_QUEUE_LEN: usize = 64;

/// A `QueueEntry` records a state and the move that first reached it.
#[derive(Clone, Copy, Default)]
struct QueueEntry {
    state: u32,
    /// The move, packed as `SLOTS * (queue index of the previous state) + slot`.
    via: u32,
}

/// A `SearchTree` is the queue of a successful search, cut off so that the goal is its last entry.
pub(super) struct SearchTree {
    pub(super) cost: u32,
    queue: Vec<QueueEntry>,
}

/// Searches from the start until the goal is queued. Returns `None` if the goal is unreachable.
pub(super) fn search(graph: &impl Dense, budget: &mut Budget) -> Result<Option<SearchTree>> {
    let (start, goal) = (graph.start(), graph.goal());
    let mut is_seen = try_vec(false, graph.state_count())?;
    let mut queue = try_vec(QueueEntry { state: start, via: 0 }, INITIAL_QUEUE_LEN)?;
    let (is_seen, mut head, mut tail) = (&mut is_seen[..], 0, 1);
    is_seen[start as usize] = true;
    while !is_seen[goal as usize] {
        if head == tail {
            return Ok(None);
        }
        lengthen(&mut queue, tail + SLOTS, QueueEntry::default())?;
        let (successors, queue) = (graph.successors(queue[head].state, budget)?, &mut queue[..]);
        each_slot(|slot| {
            let state = successors[slot].to;
            if !is_seen[state as usize] {
                is_seen[state as usize] = true;
                queue[tail] = QueueEntry { state, via: (SLOTS * head + slot) as u32 };
                tail += 1;
            }
        });
        head += 1;
    }
    let last = queue[..tail].iter().rposition(|entry| entry.state == goal).unwrap_or(0);
    queue.truncate(last + 1);
    let (mut cost, mut index) = (0, last);
    while index > 0 {
        (cost, index) = (cost + 1, queue[index].via as usize / SLOTS);
    }
    Ok(Some(SearchTree { cost, queue }))
}

impl SearchTree {
    /// Builds the route by following the entries back from the goal to the start.
    pub(super) fn route(&self) -> Result<Route> {
        let (mut steps, mut index) = (try_vec((0, 0), self.cost as usize)?, self.queue.len() - 1);
        for step in steps.iter_mut().rev() {
            let QueueEntry { state, via } = self.queue[index];
            (*step, index) = ((via as usize % SLOTS, state), via as usize / SLOTS);
        }
        Ok(Route { cost: self.cost, steps })
    }
}
