//! All that a rolling piece meets and that play can change: items, other pieces and crates. The rules
//! of a step ask for it through one trait, so that every engine runs the same rules on what it keeps.

use super::terrain::Terrain;
use crate::grid::Cell;
use crate::level::{Items, State};

pub(super) trait Surroundings {
    /// The items that are still as they began.
    fn items(&self) -> Items;

    fn change_item(&mut self, item: usize);

    /// Whether another piece is in the way on `cell`. A ball that is home is not.
    fn has_piece_on(&self, _cell: Cell) -> bool {
        false
    }

    /// Counts the crates on a cell. A crate that has filled a pit still counts as being there.
    fn crates_on(&self, _cell: Cell) -> usize {
        0
    }

    /// Moves the crate on `from`. `to` is `None` if the crate goes over the edge.
    fn move_crate(&mut self, _from: Cell, _to: Option<Cell>) {}
}

/// The surroundings of a lone ball whose only items are gems, as a bit for each gem that is left.
pub(super) struct Gems(pub(super) u64);

impl Surroundings for Gems {
    #[inline(always)]
    fn items(&self) -> Items {
        Items::of_word(self.0)
    }

    #[inline(always)]
    fn change_item(&mut self, item: usize) {
        self.0 ^= 1 << item;
    }
}

/// The surroundings of piece number `mover`, in a whole state of play.
pub(super) struct InPlay<'a> {
    pub(super) terrain: &'a Terrain<'a>,
    pub(super) state: &'a mut State,
    pub(super) mover: usize,
}

impl Surroundings for InPlay<'_> {
    #[inline(always)]
    fn items(&self) -> Items {
        self.state.items
    }

    #[inline(always)]
    fn change_item(&mut self, item: usize) {
        self.state.items.flip(item);
    }

    #[inline(always)]
    fn has_piece_on(&self, cell: Cell) -> bool {
        let is_in_the_way = |other| other != self.mover && !self.terrain.is_home(self.state, other);
        self.state.pieces_on(cell).any(is_in_the_way)
    }

    #[inline(always)]
    fn crates_on(&self, cell: Cell) -> usize {
        self.state.crates_on(cell)
    }

    #[inline(always)]
    fn move_crate(&mut self, from: Cell, to: Option<Cell>) {
        self.state.move_crate(from, to);
    }
}
