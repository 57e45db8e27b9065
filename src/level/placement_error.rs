//! This module defines [`PlacementError`], the cheap error for tiles that cannot be placed.
//!
//! The generator tries invalid placements all the time and just discards them. So a
//! `PlacementError` holds only plain values, and its message is formatted only when it is converted
//! to an [`Error`].

use super::tile::Tile;
use crate::error::{Error, error};
use crate::grid::{Cell, outside};

/// A `PlacementError` says why a level's tiles or pieces are invalid. Each `&str` names something
/// for the message, usually by the key that a level lists it under, such as `mirrors`.
pub(crate) enum PlacementError {
    /// A tile, a piece or a portal's exit is outside the grid.
    Outside { key: &'static str, cell: Cell, rows: usize, cols: usize },
    /// A tile, a piece or a portal's exit is on a wall.
    OnWall(Tile, Cell),
    /// A tile cannot share its cell with the named thing that is already there.
    Overlap(Tile, Cell, &'static str),
    /// The two cells of a fence are not neighbours.
    FenceApart(Cell, Cell),
    /// A portal, given as its entrance and its exit, leads onto the named thing.
    ExitTaken([Cell; 2], &'static str),
    /// A piece or a crate starts on a tile that it cannot stand on, or on another piece. The fields
    /// are its key, its cell, and the key of what is in the way.
    PieceBlocked(&'static str, Cell, &'static str),
    /// A limit was exceeded, the rules conflict with tilt, or memory ran out. Every other variant
    /// is a misplaced tile or piece.
    Failed(Error),
}

impl From<Error> for PlacementError {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<PlacementError> for Error {
    #[cold]
    fn from(fault: PlacementError) -> Self {
        use PlacementError::*;
        match fault {
            Failed(error) => error,
            Outside { key, cell, rows, cols } => outside(key, cell, rows, cols),
            OnWall(tile, cell) => {
                let key = tile.key();
                error!(InvalidPosition, "on-wall", "{key} at {cell} is on a wall", key, cell)
            }
            Overlap(tile, cell, other) => error!(
                InvalidPosition,
                "cell-taken",
                "{key} at {cell} cannot share that cell with {other}",
                key = tile.key(),
                cell,
                other
            ),
            FenceApart(from, to) => error!(
                InvalidPosition,
                "bad-fence", "fences has {from} and {to}, which are not neighbours", from, to
            ),
            ExitTaken([cell, to], other) => error!(
                InvalidPosition,
                "bad-portal",
                "portals at {cell} leads to {to}, which is taken by {other}; it must lead to floor or another portal",
                cell,
                to,
                other
            ),
            PieceBlocked(key, cell, other) => error!(
                StartBlocked,
                "piece-blocked", "{key} at {cell} cannot stand on {other}", key, cell, other
            ),
        }
    }
}
