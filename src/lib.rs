//! Solves, analyses and generates two grid puzzles.
//!
//! - [`Ball`]: it rolls until a wall stops it, as in the ice puzzles of many games (LeetCode 505).
//! - [`Snake`]: two cells that shift right or down, and rotate (LeetCode 1210).
//!
//! A [`Grid`] holds the walls, and a puzzle holds the rest of a level. [`minimum_moves`],
//! [`shortest_distance`], [`has_path`] and [`find_shortest_way`] answer the LeetCode questions.
//! [`solve`], [`legal_moves`], [`analyze`] and [`what_if`] work on either puzzle.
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
mod ball;
mod error;
pub mod format;
mod generate;
mod grid;
mod leetcode;
mod level;
mod queue;
mod rules;
mod simd;
mod snake;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

pub use analysis::{Analysis, NO_WAY, Solution, analyze, cost, legal_moves, solve, what_if};
pub use ball::{Ball, Finish, Metric};
pub use error::{Error, ErrorCode, Result};
pub use generate::{Request, generate};
pub use grid::{Cell, Grid};
pub use leetcode::{find_shortest_way, has_path, minimum_moves, shortest_distance};
pub use level::{AnyPuzzle, Kind};
pub use rules::{Move, Puzzle, Step};
pub use snake::{Pose, Snake};
