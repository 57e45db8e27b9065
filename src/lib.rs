//! Solves, analyses and generates two grid puzzles.
//!
//! - [`Ball`]: it rolls until a wall stops it, as in the ice puzzles of many games (LeetCode 505).
//! - [`Snake`]: two cells that shift right or down, and rotate (LeetCode 1210).
//!
//! A [`Grid`] holds the walls, and a puzzle holds the rest of a level. [`minimum_moves`],
//! [`shortest_distance`], [`has_path`] and [`find_shortest_way`] answer the LeetCode questions.
//! [`solve`], [`legal_moves`], [`analyze`] and [`what_if`] work on either puzzle.
//! A [`Level`] adds tiles, gems and blockers, and answers the same questions as methods.
//! [`generate`] makes levels, and [`format`](mod@format) reads and writes them.
//!
//! ```
//! use slidemaze::{Ball, Cell, Grid, Move, solve};
//!
//! let grid = Grid::from_rows(&[[0, 0, 1], [0, 0, 0]])?;
//! let ball = Ball::new(Cell::new(0, 0), Cell::new(1, 2));
//! let solution = solve(&grid, &ball)?.expect("there is a way");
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
#[cfg(all(target_arch = "wasm32", feature = "js-core"))]
#[doc(hidden)]
pub mod wasm;

pub use analysis::{LegalMove, Outcome, Turn, analyze, cost, legal_moves, solve, what_if};
pub use design::{
    Constraints, PackRequest, Repair, Request, TileCounts, generate, generate_level, generate_pack,
    repair,
};
pub use error::{Error, ErrorCode, Result, Value};
pub use grid::{Cell, Grid};
pub use leetcode::{find_shortest_way, has_path, minimum_moves, shortest_distance};
pub use level::{
    AnyPuzzle, Ball, Edge, Finish, Kind, Level, LevelFields, Metric, Mirror, Pack, Place, Portal,
    Pose, Slant, Snake, Tiles, Transform,
};
pub use limits::{LIMITS, Limits};
pub use puzzles::{Cause, Move, Puzzle, Solution, Step};
pub use search::{Analysis, Budget, NO_WAY};
