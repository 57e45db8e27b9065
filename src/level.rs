//! Either puzzle, for code that learns which one at run time.

use crate::{Ball, Snake};

/// Which puzzle a level is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// See [`Ball`].
    Ball,
    /// See [`Snake`].
    Snake,
}

/// All of a level but its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyPuzzle {
    /// A ball level.
    Ball(Ball),
    /// A snake level.
    Snake(Snake),
}
