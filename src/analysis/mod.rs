//! Questions about a level.

mod difficulty;
mod play;
mod questions;
mod solver;
mod walls;
mod what_if;

pub(crate) use difficulty::moves_to_rate;
pub use play::{LegalMove, Outcome, Turn};
pub(crate) use solver::{Engine, Sources};
pub(crate) use walls::{check, cost};
