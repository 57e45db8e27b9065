//! Questions about a level.

mod difficulty;
mod engine;
mod play;
mod walls;
mod what_if;

pub(crate) use engine::Engine;
pub use play::{LegalMove, Outcome, Turn};
pub use walls::{analyze, cost, legal_moves, solve};
pub use what_if::what_if;
