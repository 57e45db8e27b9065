//! This module generates levels and packs, and repairs existing levels.
//!
//! Both use simulated annealing (`anneal`): make a small random change to a candidate level, solve
//! it, score it, and keep or undo the change.
//!
//! | files                                  | job                                              |
//! | -------------------------------------- | ------------------------------------------------ |
//! | `generate`, `pack`, `repair`           | the public entry points                          |
//! | `request`, `constraints`               | the options, and their validation                |
//! | `generator`, `plan`, `start`, `mutate` | the generator's search, schedule and changes     |
//! | `candidate`, `working_copy`            | the level that is being changed, with undo       |
//! | `report`, `needs`, `idle`, `quality`   | the measurements that a level's score is made of |
//! | `conflict`                             | the error that names the conflicting options     |
//! | `teach`                                | the chapters of a pack that introduces tiles     |
//!
//! A seed must give the same level on every platform. So scores are integers, limits count changes
//! or work and never time, and all randomness comes from one seeded `Rng`. Changing a weight, or
//! the order of two random draws, changes the level that a seed gives.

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
mod working_copy;

pub use constraints::Constraints;
pub use generate::generate;
#[cfg(all(target_arch = "wasm32", feature = "js"))]
pub(crate) use needs::missing_kind_error;
pub use pack::{PackRequest, generate_pack};
pub use repair::{Repair, repair};
pub use request::{Request, TileCounts};
