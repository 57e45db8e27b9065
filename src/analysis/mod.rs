//! This module implements the methods that solve, play and analyse a [`Level`](crate::Level).
//!
//! `questions.rs`, `play.rs` and `difficulty.rs` have the public methods. `solver.rs` chooses the
//! search that suits a level; the searches themselves are in `src/search` and `src/puzzles`.

mod difficulty;
mod play;
mod questions;
mod solver;
mod walls;
mod what_if;

pub(crate) use difficulty::moves_to_rate;
pub use play::{LegalMove, Outcome, Turn};
pub(crate) use solver::{Engine, RollSources};
pub(crate) use walls::{check, cost};
