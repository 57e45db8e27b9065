//! What happens during a roll, for a game to show.

use serde::Serialize;

use super::moves::Move;
use crate::grid::Cell;
use crate::level::Tile;

/// One thing that happened in a turn. `piece` is 0 for the ball on the start, and the blockers and
/// then the other balls count from 1.
/// Each piece that rolled ends with a [`Self::Stop`] or a [`Self::Lose`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Event {
    /// A piece went one cell, to a neighbour.
    Roll { piece: usize, from: Cell, to: Cell, heading: Move },
    /// A piece went to a cell that need not be a neighbour.
    Jump { piece: usize, from: Cell, to: Cell, by: Passage },
    /// A crate was pushed one cell, or over the edge if there is no `to`. The piece's roll comes next.
    Push { from: Cell, to: Option<Cell> },
    /// The tile on a cell became another, or went. A door that opens is told as gone.
    Change { at: Cell, was: Tile, now: Option<Tile> },
    /// A piece came to rest.
    Stop { piece: usize, at: Cell, by: Obstacle },
    /// A piece was lost. `at` is the last cell that it was on.
    Lose { piece: usize, at: Cell, cause: Cause },
}

impl Event {
    /// The cell that piece number `mover` came to, if this is a roll or a jump of that piece.
    pub(crate) fn arrival(self, mover: usize) -> Option<Cell> {
        match self {
            Self::Roll { piece, to, .. } | Self::Jump { piece, to, .. } => {
                (piece == mover).then_some(to)
            }
            Self::Push { .. } | Self::Change { .. } | Self::Stop { .. } | Self::Lose { .. } => None,
        }
    }
}

/// What a piece jumped through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Passage {
    /// A portal.
    Portal,
    /// An edge that wraps.
    Wrap,
}

/// What brought a piece to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// A wall in the next cell.
    Wall,
    /// The edge of the grid.
    Edge,
    /// Another piece in the next cell.
    Piece,
    /// A goal, which caught the ball.
    Goal,
    /// A tile that the piece entered, or a fence, a crate or something shut ahead of it.
    Tile(Tile),
}

/// Why a move lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Cause {
    /// The piece entered a pit.
    Pit,
    /// It went over the edge.
    Fall,
    /// It would roll for ever.
    Loop,
    /// A ball entered the hole of another colour.
    Goal,
}
