//! Why tiles cannot be laid out. The generator meets this all the time, so it is put into words
//! only when someone is to read it.

use super::tile::Tile;
use crate::error::{Error, error};
use crate::grid::{Cell, outside};

/// Each `&str` is the key of a level, or else the name of what is in the way.
pub(crate) enum Refusal {
    Outside {
        key: &'static str,
        cell: Cell,
        rows: usize,
        cols: usize,
    },
    OnWall(Tile, Cell),
    Overlap(Tile, Cell, &'static str),
    FenceApart(Cell, Cell),
    ExitTaken([Cell; 2], &'static str),
    PieceBlocked(&'static str, Cell, &'static str),
    /// A limit was passed, or memory ran out. Every other variant is a misplaced tile or piece.
    Failed(Error),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<Refusal> for Error {
    #[cold]
    fn from(refusal: Refusal) -> Self {
        use Refusal::*;
        match refusal {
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
