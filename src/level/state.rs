//! The state of play: all of a level that moves change.

use super::items::Items;
use super::place::{Place, Pose};
use super::tile::Tile;
use super::tiles::Placement;
use crate::grid::Cell;
use crate::limits::LIMITS;

pub(crate) const MAX_PIECES: usize = LIMITS.pieces;

/// Where the pieces and the crates are, and which items are left as they began.
/// Piece 0 is a blue ball, or the snake.
#[derive(Clone, Copy)]
pub(crate) struct State {
    /// The cells of the pieces, and then those of the crates. Each is packed with its row in the high bits.
    /// A search copies states, so they are kept small.
    cells: [u32; MAX_PIECES],
    kinds: [Tile; MAX_PIECES],
    pieces: usize,
    /// The number of crates. A crate that has filled a pit stays listed on it,
    /// but a crate that has gone over the edge is removed.
    crates: usize,
    /// For the snake, whose cell is its tail: whether its head is below that.
    upright: Option<bool>,
    pub(crate) items: Items,
}

fn pack(cell: Cell) -> u32 {
    (cell.row << 16 | cell.col) as u32
}

impl State {
    /// `others` has the pieces from number 1 on, and then the crates.
    pub(crate) fn new(
        lead: Place,
        others: impl IntoIterator<Item = Placement>,
        items: Items,
    ) -> Self {
        let (cells, kinds) = ([0; MAX_PIECES], [Tile::BALL; MAX_PIECES]);
        let mut state = Self { cells, kinds, pieces: 1, crates: 0, upright: None, items };
        state.put(0, lead);
        for Placement { tile, at, .. } in others {
            let place = state.pieces + state.crates;
            (state.cells[place], state.kinds[place]) = (pack(at), tile);
            *(if tile == Tile::CRATE { &mut state.crates } else { &mut state.pieces }) += 1;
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

    /// Gives the tile of a piece, which is a blocker or a ball of some colour.
    #[inline]
    pub(crate) fn kind(&self, piece: usize) -> Tile {
        self.kinds[piece]
    }

    #[inline]
    pub(crate) fn placement(&self, piece: usize) -> Placement {
        self.kind(piece).at(self.cell(piece))
    }

    /// The pieces from number 1 on, and then the crates.
    pub(crate) fn others(&self) -> impl Iterator<Item = Placement> {
        (1..self.pieces + self.crates).map(|piece| self.placement(piece))
    }

    /// The pieces on a cell. Only balls that are home can share one.
    #[inline]
    pub(crate) fn pieces_on(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let cells = self.cells[..self.pieces].iter().enumerate();
        cells.filter(move |&(_, &taken)| taken == pack(cell)).map(|(piece, _)| piece)
    }

    #[inline]
    pub(crate) fn crates(&self) -> impl ExactSizeIterator<Item = Cell> {
        (self.pieces..self.pieces + self.crates).map(|place| self.cell(place))
    }

    #[inline]
    pub(crate) fn crates_on(&self, cell: Cell) -> usize {
        self.cells[self.pieces..][..self.crates]
            .iter()
            .filter(|&&taken| taken == pack(cell))
            .count()
    }

    #[inline]
    pub(crate) fn set_crates(&mut self, cells: impl ExactSizeIterator<Item = Cell>) {
        self.crates = cells.len();
        self.cells[self.pieces..].iter_mut().zip(cells).for_each(|(slot, cell)| *slot = pack(cell));
    }

    /// Moves the crate on `from`, or removes it if `to` is `None` because it goes over the edge.
    #[inline]
    pub(crate) fn move_crate(&mut self, from: Cell, to: Option<Cell>) {
        let crates = &mut self.cells[self.pieces..][..self.crates];
        if let Some(place) = crates.iter().position(|&taken| taken == pack(from)) {
            crates[place] = to.map_or(crates[crates.len() - 1], pack);
            self.crates -= usize::from(to.is_none());
        }
    }

    #[inline]
    pub(crate) fn put(&mut self, piece: usize, place: Place) {
        self.cells[piece] = pack(place.anchor());
        if let Place::Pose(tail, head) = place {
            self.upright = Some(head.row != tail.row);
        }
    }
}
