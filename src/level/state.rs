//! The state of play: all of a level that moves change.

use super::place::{Place, Pose};
use super::tile::Tile;
use super::tiles::Placement;
use crate::grid::Cell;
use crate::limits::LIMITS;

pub(crate) const MAX_PIECES: usize = LIMITS.pieces;

/// Where the pieces are, and which gems are left. Piece 0 is a blue ball, or the snake.
#[derive(Clone, Copy)]
pub(crate) struct State {
    /// The row above the column. A search copies states, so they are kept small.
    cells: [u32; MAX_PIECES],
    kinds: [Tile; MAX_PIECES],
    pieces: usize,
    /// For the snake, whose cell is its tail: whether its head is below that.
    upright: Option<bool>,
    /// A bit for each gem that is left.
    pub(crate) gems: u64,
}

fn pack(cell: Cell) -> u32 {
    (cell.row << 16 | cell.col) as u32
}

impl State {
    pub(crate) fn new(lead: Place, others: impl IntoIterator<Item = Placement>, gems: u64) -> Self {
        let (cells, kinds) = ([0; MAX_PIECES], [Tile::BALL; MAX_PIECES]);
        let mut state = Self { cells, kinds, pieces: 1, upright: None, gems };
        state.put(0, lead);
        for Placement { tile, at, .. } in others {
            (state.cells[state.pieces], state.kinds[state.pieces]) = (pack(at), tile);
            state.pieces += 1;
        }
        state
    }

    pub(crate) fn pieces(&self) -> usize {
        self.pieces
    }

    #[inline]
    pub(crate) fn cell(&self, piece: usize) -> Cell {
        Cell::new(self.cells[piece] as usize >> 16, self.cells[piece] as usize & 0xFFFF)
    }

    /// `None` for the ball.
    pub(crate) fn pose(&self) -> Option<Pose> {
        self.upright.map(|upright| Pose { tail: self.cell(0), upright })
    }

    pub(crate) fn place(&self, piece: usize) -> Place {
        self.pose().map_or(self.cell(piece).into(), Place::from)
    }

    /// A blocker, or a ball of some colour.
    #[inline]
    pub(crate) fn kind(&self, piece: usize) -> Tile {
        self.kinds[piece]
    }

    #[inline]
    pub(crate) fn placement(&self, piece: usize) -> Placement {
        self.kind(piece).at(self.cell(piece))
    }

    /// The pieces from number 1 on.
    pub(crate) fn others(&self) -> impl Iterator<Item = Placement> {
        (1..self.pieces).map(|piece| self.placement(piece))
    }

    /// The pieces on a cell. Only balls that are home can share one.
    #[inline]
    pub(crate) fn pieces_on(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let cells = self.cells[..self.pieces].iter().enumerate();
        cells.filter(move |&(_, &taken)| taken == pack(cell)).map(|(piece, _)| piece)
    }

    #[inline]
    pub(crate) fn put(&mut self, piece: usize, place: Place) {
        self.cells[piece] = pack(place.anchor());
        if let Place::Pose(tail, head) = place {
            self.upright = Some(head.row != tail.row);
        }
    }
}
