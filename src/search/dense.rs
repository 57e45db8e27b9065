//! This module defines [`Dense`], the interface of a graph whose states are numbered from 0.
//!
//! Every state has exactly four successors, one per *slot*. A slot stands for a move, such as "roll
//! left". If that move is illegal, the slot leads back to the same state. A search has already
//! visited that state, so it needs no special case for illegal moves.

use super::Budget;
use crate::error::Result;

/// Every state has this many move slots: enough for a ball's four directions.
pub(super) const SLOTS: usize = 4;

/// Calls `item` for each slot and returns the results. Unlike [`std::array::from_fn`], this is sure
/// to be unrolled, so the results stay in registers.
#[inline(always)]
pub(crate) fn each_slot<T>(mut item: impl FnMut(usize) -> T) -> [T; SLOTS] {
    [item(0), item(1), item(2), item(3)]
}

/// A `Successor` is the result of one move. An illegal move leads to the state that it started
/// from, with a length of 0.
#[derive(Clone, Copy)]
pub struct Successor {
    pub(crate) to: u32,
    /// The cost of the move, if the graph is weighted. In any graph, 0 means an illegal move.
    pub(crate) length: u32,
}

/// A `Dense` graph has few enough states that a search can keep an array entry for each.
pub trait Dense {
    /// Returns the number of states. Every state is an integer below this.
    fn state_count(&self) -> usize;

    fn start(&self) -> u32;

    fn goal(&self) -> u32;

    /// Returns `None` if every move costs 1. For a weighted graph, returns a cost that few moves
    /// exceed, which is used to size the bucket queue.
    fn long_step(&self) -> Option<usize>;

    /// Returns the result of each move from the state `from`. Between equally cheap routes,
    /// searches prefer the earlier slot.
    ///
    /// A graph that may be large charges its work to `budget` here, so the searches need not.
    fn successors(&self, from: u32, budget: &mut Budget) -> Result<[Successor; SLOTS]>;
}

/// A `Route` is a sequence of moves from the start of a [`Dense`] graph to its goal.
pub(crate) struct Route {
    pub(crate) cost: u32,
    /// The slot of each move, and the state that it leads to.
    pub(crate) steps: Vec<(usize, u32)>,
}
