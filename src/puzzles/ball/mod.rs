//! This module holds the rules and the solvers of the ball, which rolls until something stops it.
//!
//! Start with the rules. [`advance`] moves a piece by one cell, and [`roll`] repeats that to make a
//! whole move. Both read the fixed part of a level from [`terrain`], and the changing part from
//! [`surroundings`].
//!
//! There are three families of solvers, and [`crate::analysis`] chooses between them:
//!
//! - [`walls`] solves a board without tiles, where every roll is a straight line.
//! - [`lone_ball`] solves a lone ball among tiles that never change, and gems. Its states are few
//!   enough to index an array. It takes its rolls from a precomputed [`table`] on a small board,
//!   and from a [`scanner`] on a large one.
//! - [`pieces`] solves every other level, by A* over a hash table of states.

mod advance;
mod lone_ball;
mod pieces;
#[cfg(test)]
mod random_level;
mod roll;
mod scanner;
mod surroundings;
mod table;
mod terrain;
#[cfg(test)]
mod tests;
mod walls;

pub(crate) use lone_ball::{LoneBallGraph, Rolls};
pub(crate) use pieces::PiecesSolver;
pub(crate) use scanner::Scanner;
pub(crate) use table::Table;
pub(crate) use terrain::Terrain;
pub(crate) use walls::shortest_route;
