//! A graph whose states are numbered.

use super::Budget;
use crate::error::Result;

/// The moves that a state has room for.
pub(super) const SLOTS: usize = 4;

/// [`std::array::from_fn`], but sure to be unrolled, so that the items stay in registers.
#[inline(always)]
pub(crate) fn each_slot<T>(mut item: impl FnMut(usize) -> T) -> [T; SLOTS] {
    [item(0), item(1), item(2), item(3)]
}

/// Where a move leads. One that cannot be made stays where it is, so no search need test for it.
#[derive(Clone, Copy)]
pub struct Successor {
    pub(crate) to: u32,
    /// What it costs in a graph with weights. In any graph it is 0 only for what is no move.
    pub(crate) length: u32,
}

pub trait Dense {
    /// Every state is below this.
    fn state_count(&self) -> usize;

    fn start(&self) -> u32;

    fn goal(&self) -> u32;

    /// `None` if every move costs 1. Otherwise the length that few moves are over.
    fn long_step(&self) -> Option<usize>;

    /// Each move has its own slot. Of equal routes, that by the earlier slot wins. A graph that
    /// may be large counts its work against `budget`, so a search that asks for successors need not.
    fn successors(&self, from: u32, budget: &mut Budget) -> Result<[Successor; SLOTS]>;
}

pub(crate) struct Route {
    pub(crate) cost: u32,
    /// The slot of each move, and the state that it leads to.
    pub(crate) steps: Vec<(usize, u32)>,
}
