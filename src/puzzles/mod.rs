//! This module holds the rules of the two puzzles, [`ball`] and [`snake`], and the solvers that are
//! specialised for each. The general searches that some of them call are in [`crate::search`].
//!
//! The solvers report their work with calls such as `budget.spend(4)`. Those numbers are rough
//! weights for one iteration of a loop, in the units that [`Budget`](crate::Budget) counts.

pub(crate) mod ball;
mod event;
mod moves;
mod puzzle;
mod snake;
mod step;

pub use event::{Cause, Event, Obstacle, Passage};
pub(crate) use moves::Transition;
pub use moves::{Move, Solution};
pub(crate) use puzzle::Puzzle;
