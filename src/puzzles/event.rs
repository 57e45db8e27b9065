//! This module defines the events that describe a move step by step, so that a game can animate it.

use serde::Serialize;

use super::moves::Move;
use crate::grid::Cell;
use crate::level::Tile;

/// An `Event` is one thing that happened during a turn.
///
/// `piece` numbers the pieces: 0 is the ball on the start, then come the blockers, and then the
/// other balls. The events of each piece that rolled end with a [`Self::Stop`] or a [`Self::Lose`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Event {
    /// A piece rolled one cell, to a neighbour.
    Roll { piece: usize, from: Cell, to: Cell, heading: Move },
    /// A piece went through a portal or across an edge that wraps, so `to` need not be a neighbour.
    Jump { piece: usize, from: Cell, to: Cell, by: Passage },
    /// A crate was pushed one cell, or over the edge if `to` is `None`. This comes before the step
    /// of the piece that pushed it.
    Push { from: Cell, to: Option<Cell> },
    /// The tile on a cell turned into another, or disappeared if `now` is `None`. A door that opens
    /// is reported as disappearing.
    Change { at: Cell, was: Tile, now: Option<Tile> },
    /// A piece came to rest.
    Stop { piece: usize, at: Cell, by: Obstacle },
    /// A piece was lost. `at` is the last cell that it was on.
    Lose { piece: usize, at: Cell, cause: Cause },
}

impl Event {
    /// Returns the cell that piece number `mover` arrived on, or `None` if this event is not a roll
    /// or a jump of that piece.
    pub(crate) fn arrival(self, mover: usize) -> Option<Cell> {
        match self {
            Self::Roll { piece, to, .. } | Self::Jump { piece, to, .. } => {
                (piece == mover).then_some(to)
            }
            Self::Push { .. } | Self::Change { .. } | Self::Stop { .. } | Self::Lose { .. } => None,
        }
    }
}

/// A `Passage` is what a piece went through in an [`Event::Jump`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Passage {
    /// A portal.
    Portal,
    /// An edge that wraps.
    Wrap,
}

/// An `Obstacle` is what brought a piece to rest.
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
    /// A tile that the piece entered, such as land, or one ahead of it, such as a fence, a crate or
    /// a shut gate.
    Tile(Tile),
}

/// A `Cause` is the reason why a move lost the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Cause {
    /// The piece entered a pit.
    Pit,
    /// The piece went over the edge.
    Fall,
    /// The piece would roll for ever.
    Loop,
    /// A ball entered the hole of another colour.
    Goal,
}
