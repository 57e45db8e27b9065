//! The state of play: all of a level that moves change.

use super::place::{Place, Pose};
use crate::grid::Cell;
use crate::limits::LIMITS;

/// The ball and its blockers.
pub(crate) const MAX_PIECES: usize = LIMITS.blockers + 1;

/// Where the pieces are, and which gems are left. Piece 0 is the ball or the snake.
#[derive(Clone, Copy)]
pub(crate) struct State {
    /// The row above the column. A search copies states, so they are kept small.
    cells: [u32; MAX_PIECES],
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
    pub(crate) fn new(lead: Place, blockers: impl IntoIterator<Item = Cell>, gems: u64) -> Self {
        let mut state = Self { cells: [0; MAX_PIECES], pieces: 1, upright: None, gems };
        state.put(0, lead);
        for (slot, cell) in state.cells[1..].iter_mut().zip(blockers) {
            (*slot, state.pieces) = (pack(cell), state.pieces + 1);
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

    pub(crate) fn blockers(&self) -> impl Iterator<Item = Cell> {
        (1..self.pieces).map(|piece| self.cell(piece))
    }

    #[inline]
    pub(crate) fn piece_on(&self, cell: Cell) -> Option<usize> {
        self.cells[..self.pieces].iter().position(|&taken| taken == pack(cell))
    }

    #[inline]
    pub(crate) fn put(&mut self, piece: usize, place: Place) {
        self.cells[piece] = pack(place.anchor());
        if let Place::Pose(tail, head) = place {
            self.upright = Some(head.row != tail.row);
        }
    }
}
