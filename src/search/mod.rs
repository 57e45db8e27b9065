//! Cheapest-first searches that know nothing of any puzzle.
//!
//! A graph says where play starts, where it ends, and what follows what. One whose states can be
//! numbered is [`Dense`], and is searched in plain arrays. Any other is [`Hashed`].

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
pub(crate) use budget::OnShare;
pub(crate) use dense::{Dense, Route, Successor, each_slot};
pub(crate) use dijkstra::{Dijkstra, Settled};
pub(crate) use frontier::check_cost;
pub(crate) use hashed::{AsHashed, Hashed, Successors};
pub(crate) use lazy::LazyGraph;
pub(crate) use reversed::Reversed;
pub(crate) use states::{KEY_STEP, States};
pub(crate) use survey::{START, Survey};

use crate::error::Result;

/// The cost of what cannot be done. As an `i32` it is -1.
pub const NO_WAY: u32 = u32::MAX;

/// The cost of the cheapest route.
pub(crate) fn cost(graph: &impl Dense, budget: &mut Budget) -> Result<Option<u32>> {
    Ok(match graph.long_step() {
        None => bfs::search(graph, budget)?.map(|tree| tree.cost),
        Some(long_step) => dial::search(graph, long_step, budget)?.map(|found| found.cost),
    })
}

/// Of the cheapest routes, the first in the order of the successors.
pub(crate) fn route(graph: &impl Dense, budget: &mut Budget) -> Result<Option<Route>> {
    match graph.long_step() {
        None => first_by_moves(graph, budget),
        Some(step) => {
            dial::search(graph, step, budget)?.map(|found| found.route(graph, budget)).transpose()
        }
    }
}

/// The same, as if every move cost 1.
pub(crate) fn first_by_moves(graph: &impl Dense, budget: &mut Budget) -> Result<Option<Route>> {
    bfs::search(graph, budget)?.map(|tree| tree.route()).transpose()
}
