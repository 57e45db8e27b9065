//! Breadth-first search, for moves that all cost 1.
//!
//! The queue is in the order of the routes, so the first way to a state is the one to keep.

use super::Budget;
use super::dense::{Dense, Route, SLOTS, each_slot};
use crate::error::Result;
use crate::memory::{lengthen, try_vec};

#[derive(Clone, Copy, Default)]
struct Visit {
    state: u32,
    /// The place in the queue of the state before it, times [`SLOTS`], plus the slot of the move.
    via: u32,
}

/// A search that reached the goal, which is its last visit.
pub(super) struct Tree {
    pub(super) cost: u32,
    queue: Vec<Visit>,
}

pub(super) fn search(graph: &impl Dense, budget: &mut Budget) -> Result<Option<Tree>> {
    let (start, goal) = (graph.start(), graph.goal());
    let mut is_seen = try_vec(false, graph.state_count())?;
    let mut queue = try_vec(Visit { state: start, via: 0 }, 64)?;
    let (is_seen, mut head, mut tail) = (&mut is_seen[..], 0, 1);
    is_seen[start as usize] = true;
    while !is_seen[goal as usize] {
        if head == tail {
            return Ok(None);
        }
        lengthen(&mut queue, tail + SLOTS, Visit::default())?;
        let (successors, queue) = (graph.successors(queue[head].state, budget)?, &mut queue[..]);
        each_slot(|slot| {
            let state = successors[slot].to;
            if !is_seen[state as usize] {
                is_seen[state as usize] = true;
                queue[tail] = Visit { state, via: (SLOTS * head + slot) as u32 };
                tail += 1;
            }
        });
        head += 1;
    }
    let last = queue[..tail].iter().rposition(|visit| visit.state == goal).unwrap_or(0);
    queue.truncate(last + 1);
    let (mut cost, mut place) = (0, last);
    while place > 0 {
        (cost, place) = (cost + 1, queue[place].via as usize / SLOTS);
    }
    Ok(Some(Tree { cost, queue }))
}

impl Tree {
    pub(super) fn route(&self) -> Result<Route> {
        let (mut steps, mut place) = (try_vec((0, 0), self.cost as usize)?, self.queue.len() - 1);
        for step in steps.iter_mut().rev() {
            let Visit { state, via } = self.queue[place];
            (*step, place) = ((via as usize % SLOTS, state), via as usize / SLOTS);
        }
        Ok(Route { cost: self.cost, steps })
    }
}
