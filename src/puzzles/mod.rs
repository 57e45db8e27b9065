//! The rules of each puzzle, stated once, and its tuned solvers.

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
