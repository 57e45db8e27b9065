//! The rules of each puzzle, stated once, and its tuned solvers.

pub(crate) mod ball;
mod moves;
mod puzzle;
mod snake;
mod step;

pub(crate) use moves::Transition;
pub use moves::{Cause, Move, Solution};
pub(crate) use puzzle::Puzzle;
