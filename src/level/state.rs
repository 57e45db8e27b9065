//! This module defines [`State`], the part of a level that changes during play. The rules turn one
//! state into the next, and the walls and fixed tiles stay in the level.

use super::items::ItemSet;
use super::place::{Place, Pose};
use super::tile::Tile;
use super::tiles::Placement;
use crate::grid::Cell;
use crate::limits::LIMITS;

/// `MAX_PIECES` is the most pieces and crates, in total, that a state can hold.
pub(crate) const MAX_PIECES: usize = LIMITS.pieces;

/// A `State` records where the pieces and the crates are, and which items have not changed yet.
/// Piece 0 is a blue ball, or the snake.
#[derive(Clone, Copy)]
pub(crate) struct State {
    /// The cells of the pieces, followed by those of the crates. Each is packed into one integer,
    /// with its row in the high bits, because searches copy states often.
    cells: [u32; MAX_PIECES],
    /// The tile of each entry in `cells`: a ball of some colour, a blocker or a crate.
    kinds: [Tile; MAX_PIECES],
    /// The number of pieces, not counting crates.
    pieces: usize,
    /// The number of crates. A crate that has filled a pit stays listed on it,
    /// but a crate that has gone over the edge is removed.
    crates: usize,
    /// The snake's orientation, as in [`Pose::upright`], or `None` in a ball level. The snake's
    /// entry in `cells` is its tail.
    upright: Option<bool>,
    /// The items that have not changed yet.
    pub(crate) items: ItemSet,
}

/// `COLUMN_BITS` is the number of low bits that hold a packed cell's column. The row is above them.
const COLUMN_BITS: u32 = 16;
const COLUMN_MASK: usize = (1 << COLUMN_BITS) - 1;

fn pack(cell: Cell) -> u32 {
    (cell.row << COLUMN_BITS | cell.col) as u32
}

impl State {
    /// Creates a state with piece 0 on `lead`. `others` must list the pieces from number 1 on, and
    /// then the crates.
    pub(crate) fn new(
        lead: Place,
        others: impl IntoIterator<Item = Placement>,
        items: ItemSet,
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
        Cell::new(
            self.cells[piece] as usize >> COLUMN_BITS,
            self.cells[piece] as usize & COLUMN_MASK,
        )
    }

    /// Returns the snake's pose, or `None` in a ball level.
    pub(crate) fn pose(&self) -> Option<Pose> {
        self.upright.map(|upright| Pose { tail: self.cell(0), upright })
    }

    pub(crate) fn place(&self, piece: usize) -> Place {
        self.pose().map_or(self.cell(piece).into(), Place::from)
    }

    /// Returns the tile of a piece, which is a blocker or a ball of some colour.
    #[inline]
    pub(crate) fn kind(&self, piece: usize) -> Tile {
        self.kinds[piece]
    }

    #[inline]
    pub(crate) fn placement(&self, piece: usize) -> Placement {
        self.kind(piece).at(self.cell(piece))
    }

    /// Returns the pieces from number 1 on, followed by the crates.
    pub(crate) fn others(&self) -> impl Iterator<Item = Placement> {
        (1..self.pieces + self.crates).map(|piece| self.placement(piece))
    }

    /// Returns the numbers of the pieces on `cell`. There can be several, because balls that are
    /// home (see `goals.rs`) block nothing.
    #[inline]
    pub(crate) fn pieces_on(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let cells = self.cells[..self.pieces].iter().enumerate();
        cells.filter(move |&(_, &taken)| taken == pack(cell)).map(|(piece, _)| piece)
    }

    #[inline]
    pub(crate) fn crates(&self) -> impl ExactSizeIterator<Item = Cell> {
        (self.pieces..self.pieces + self.crates).map(|place| self.cell(place))
    }

    /// Returns how many crates are on `cell`, including one that has filled a pit there.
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

    /// Moves a piece to `place`, without applying any rule.
    #[inline]
    pub(crate) fn put(&mut self, piece: usize, place: Place) {
        self.cells[piece] = pack(place.anchor());
        if let Place::Pose(tail, head) = place {
            self.upright = Some(head.row != tail.row);
        }
    }
}
