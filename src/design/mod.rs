//! Levels to order. Generating and repairing share one annealer, and one way of judging a level.

mod anneal;
mod candidate;
mod conflict;
mod constraints;
mod generate;
mod generator;
mod idle;
mod mutate;
mod needs;
mod pack;
mod plan;
mod quality;
mod repair;
mod report;
mod request;
mod start;
mod teach;
mod workbench;

pub use constraints::Constraints;
pub use generate::generate;
#[cfg(all(target_arch = "wasm32", feature = "js"))]
pub(crate) use needs::lacks;
pub use pack::{PackRequest, generate_pack};
pub use repair::{Repair, repair};
pub use request::{Request, TileCounts};
