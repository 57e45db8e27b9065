//! Cheapest-first searches that know nothing of any puzzle.
//!
//! A [`Problem`] says where play starts, where it ends, and what follows what. That is enough for
//! the [`hashed`] searches. One whose states can be numbered is [`Dense`], and is searched in
//! plain arrays.

mod budget;
pub(crate) mod dense;
mod dijkstra;
mod frontier;
mod graph;
pub(crate) mod hashed;
mod lazy;
mod route;
mod states;
mod survey;

pub use budget::Budget;
pub(crate) use budget::too_many_states;
pub use dense::Analysis;
pub(crate) use frontier::Frontier;
pub(crate) use graph::Reversed;
pub(crate) use lazy::{Keys, LazyGraph};
pub(crate) use route::{Route, first_route};
pub(crate) use survey::{START, Survey};

/// The cost of what cannot be done. As an `i32` it is -1.
pub const NO_WAY: u32 = u32::MAX;

pub trait Problem {
    type State: Copy;
    type Action: Copy;

    fn start(&self) -> Self::State;

    /// No search asks for the successors of a goal.
    fn is_goal(&self, state: Self::State) -> bool;

    /// Visits each action with its end and its cost. Of equal routes, the first visited wins.
    fn successors(&self, from: Self::State, visit: impl FnMut(Self::Action, Self::State, u32));

    /// A lower bound on the cost to a goal, which no action lowers by more than it costs.
    fn estimate(&self, _from: Self::State) -> u32 {
        0
    }
}

/// A problem whose states are few enough to number.
pub trait Dense: Problem<State: Ord> {
    fn state_count(&self) -> usize;

    fn index(&self, state: Self::State) -> usize;

    /// What the dearer of the usual actions cost. The rest are allowed, but slower.
    fn long_step(&self) -> usize;
}

/// A dense problem that can be searched backwards with no table of its edges.
pub trait Reversible: Dense {
    /// The one goal, unless nothing could stand there.
    fn goal(&self) -> Option<Self::State>;

    /// Visits each state with an action that leads to `to`, and the cost of that action.
    fn predecessors(&self, to: Self::State, visit: impl FnMut(Self::State, u32));
}

/// A problem whose states are too many to number, and are kept as short keys.
/// Its estimate may be [`NO_WAY`], for a state that is known to be lost.
pub(crate) trait Hashed: Problem {
    /// The most successors that a state has.
    fn branching(&self) -> usize;

    /// The same for every state.
    fn key_len(&self) -> usize;

    fn pack(&self, state: Self::State, key: &mut [u16]);

    fn unpack(&self, key: &[u16]) -> Self::State;
}

/// A state that fits in two numbers. A dense problem of these can also be searched as a hashed one.
pub(crate) trait Key {
    fn to_key(self) -> [u16; 2];

    fn from_key(key: [u16; 2]) -> Self;
}

impl<P: Dense<State: Key>> Hashed for P {
    fn branching(&self) -> usize {
        survey::BRANCHING
    }

    fn key_len(&self) -> usize {
        2
    }

    fn pack(&self, state: P::State, key: &mut [u16]) {
        key.copy_from_slice(&state.to_key());
    }

    fn unpack(&self, key: &[u16]) -> P::State {
        Key::from_key([key[0], key[1]])
    }
}
