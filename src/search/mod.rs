//! This module holds the shortest-path searches, which know nothing of any puzzle's rules.
//!
//! A puzzle presents itself as a graph: a start state, a goal, and the successors of each state.
//! There are two traits for that:
//!
//! - A [`Dense`] graph numbers its states in advance, so its searches use plain arrays. [`cost`]
//!   and [`route`] run breadth-first search (`bfs`) if every move costs 1, and Dial's algorithm
//!   (`dial`) otherwise.
//! - A [`Hashed`] graph has too many possible states for that. Each state is a short key, which
//!   gets a number from a hash table ([`States`]) when a search first reaches it.
//!
//! Every search takes a [`Budget`], which reports its progress and can cancel it. The budget also
//! limits how many states a hashed search may store.

mod analysis;
mod bfs;
mod budget;
mod dense;
mod dial;
mod dijkstra;
mod frontier;
pub(crate) mod hashed;
mod lazy;
mod links;
mod reversed;
mod states;
mod survey;

pub use analysis::Analysis;
pub(crate) use analysis::{analyze_all, analyze_reached};
pub use budget::Budget;
pub(crate) use budget::FractionCallback;
pub(crate) use dense::{Dense, Route, Successor, each_slot};
pub(crate) use dijkstra::{Dijkstra, Settled};
pub(crate) use frontier::check_cost;
pub(crate) use hashed::{AsHashed, Hashed, Successors};
pub(crate) use lazy::LazyGraph;
pub(crate) use reversed::Reversed;
pub(crate) use states::{KEY_STEP, States};
pub(crate) use survey::{START, Survey};

use crate::error::Result;

/// `NO_WAY` stands in for a cost where no route exists. As an `i32` it is -1.
pub const NO_WAY: u32 = u32::MAX;

/// Returns the cost of the cheapest route from the start to the goal, or `None` if there is none.
pub(crate) fn cost(graph: &impl Dense, budget: &mut Budget) -> Result<Option<u32>> {
    Ok(match graph.long_step() {
        None => bfs::search(graph, budget)?.map(|tree| tree.cost),
        Some(long_step) => dial::search(graph, long_step, budget)?.map(|found| found.cost),
    })
}

/// Returns a cheapest route, or `None` if the goal is unreachable. Where cheapest routes diverge,
/// it takes the move that [`Dense::successors`] lists first.
pub(crate) fn route(graph: &impl Dense, budget: &mut Budget) -> Result<Option<Route>> {
    match graph.long_step() {
        None => first_by_moves(graph, budget),
        Some(step) => {
            dial::search(graph, step, budget)?.map(|found| found.route(graph, budget)).transpose()
        }
    }
}

/// Returns a route with the fewest moves, whatever the moves cost. Ties are broken as in [`route`].
pub(crate) fn first_by_moves(graph: &impl Dense, budget: &mut Budget) -> Result<Option<Route>> {
    bfs::search(graph, budget)?.map(|tree| tree.route()).transpose()
}
