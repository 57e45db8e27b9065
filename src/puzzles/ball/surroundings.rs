//! This module abstracts over the things around a rolling piece that play can change: other pieces,
//! crates and *items*. An item is a tile that changes at most once, such as a gem or a rock.
//!
//! [`Terrain::advance`] reaches them only through the [`Surroundings`] trait. So every solver runs
//! the same rules, however it stores a state.

use super::terrain::Terrain;
use crate::grid::Cell;
use crate::level::{ItemSet, State};

/// `Surroundings` are the changing part of a level, as one rolling piece sees it. The default
/// methods describe a level with no other pieces and no crates.
pub(super) trait Surroundings {
    /// Returns the set of items that have not changed yet.
    fn items(&self) -> ItemSet;

    /// Records that item number `item` has changed: a gem was taken, say, or a rock broke.
    fn change_item(&mut self, item: usize);

    /// Returns whether another piece blocks `cell`. A ball that is home blocks nothing.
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

/// `GemSurroundings` serve a lone ball in a level whose only items are gems. They hold a bit for
/// each gem that is still on the board.
pub(super) struct GemSurroundings(pub(super) u64);

impl Surroundings for GemSurroundings {
    #[inline(always)]
    fn items(&self) -> ItemSet {
        ItemSet::of_word(self.0)
    }

    #[inline(always)]
    fn change_item(&mut self, item: usize) {
        self.0 ^= 1 << item;
    }
}

/// `StateSurroundings` read and change a full [`State`], on behalf of piece number `mover`.
pub(super) struct StateSurroundings<'a> {
    pub(super) terrain: &'a Terrain<'a>,
    pub(super) state: &'a mut State,
    pub(super) mover: usize,
}

impl Surroundings for StateSurroundings<'_> {
    #[inline(always)]
    fn items(&self) -> ItemSet {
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
