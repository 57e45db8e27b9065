//! This crate solves, analyses and generates levels of two grid puzzles.
//!
//! - The [`Ball`] rolls until a wall stops it, as in the ice puzzles of many games (LeetCode 505).
//! - The [`Snake`] covers two cells, and can shift right, shift down or rotate (LeetCode 1210).
//!
//! A [`Grid`] holds the walls. [`minimum_moves`], [`shortest_distance`], [`has_path`] and
//! [`find_shortest_way`] answer the LeetCode questions about one. A [`Level`] is a grid with either
//! puzzle and any tiles, and its methods solve, play and analyse it. [`generate`] makes levels, and
//! [`format`](mod@format) reads and writes them.
//!
//! ```
//! use slidemaze::{AnyPuzzle, Ball, Budget, Cell, Grid, Level, Move};
//!
//! let grid = Grid::from_rows(&[[0, 0, 1], [0, 0, 0]])?;
//! let ball = Ball::new(Cell::new(0, 0), Cell::new(1, 2));
//! let level = Level::new(grid, AnyPuzzle::Ball(ball).into())?;
//! let solution = level.solve(&mut Budget::default())?.expect("there is a way");
//! assert_eq!((solution.cost, solution.moves), (3, vec![Move::Down, Move::Right]));
//! # Ok::<(), slidemaze::Error>(())
//! ```

mod analysis;
mod bits;
mod design;
mod error;
pub mod format;
mod grid;
mod leetcode;
mod level;
mod limits;
mod memory;
mod pages;
mod puzzles;
mod queue;
mod rng;
mod search;
mod simd;
mod sort;
#[cfg(all(target_arch = "wasm32", feature = "js-core"))]
#[doc(hidden)]
pub mod wasm;

pub use analysis::{LegalMove, Outcome, Turn};
pub use design::{
    Constraints, PackRequest, Repair, Request, TileCounts, generate, generate_pack, repair,
};
pub use error::{Error, ErrorCode, Result, Value};
pub use grid::{Cell, Grid};
pub use leetcode::{find_shortest_way, has_path, minimum_moves, shortest_distance};
pub use level::{
    AnyPuzzle, Ball, Chapter, Edge, Finish, Kind, Level, LevelFields, Metric, Pack, Place,
    Placement, Pose, Snake, Theme, Tile, Tiles, Transform,
};
pub use limits::{LIMITS, Limits};
pub use puzzles::{Cause, Event, Move, Obstacle, Passage, Solution};
pub use search::{Analysis, Budget, NO_WAY};
