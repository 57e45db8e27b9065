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

impl Kind {
    /// The name that JavaScript and the formats use.
    pub(crate) fn name(self) -> &'static str {
        if self == Self::Ball { "ball" } else { "snake" }
    }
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
