//! The ball, which rolls until something stops it.
//!
//! [`advance`] says what each cell does, and [`roll`] joins such steps into moves. Where states can
//! be numbered, a search takes its rolls from a [`table`] or, on a large board, from a [`scanner`].
//! Any other level is searched by [`pieces`]. Large boards of [`walls`] alone have tuned solvers,
//! which take a roll to be a straight line.

mod advance;
mod numbered;
mod pieces;
mod roll;
mod scanner;
#[cfg(test)]
mod sketch;
mod surroundings;
mod table;
mod terrain;
#[cfg(test)]
mod tests;
mod walls;

pub(crate) use numbered::{Numbered, Rolls};
pub(crate) use pieces::Pieces;
pub(crate) use scanner::Scanner;
pub(crate) use table::Table;
pub(crate) use terrain::Terrain;
pub(crate) use walls::shortest_route;
