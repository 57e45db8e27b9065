//! This module makes any move directly on a key.
//!
//! A straight roll is looked up in the [`StraightTable`], and changes one word of the key. For any
//! other roll the key is unpacked and [`Terrain::roll`] applies the rules, while the table still
//! lets it skip each stretch of bare floor.

use super::keys::{BLANK, Key, KeyLayout, load};
use super::straight::StraightTable;
use crate::error::Result;
use crate::grid::Heading;
use crate::level::{MAX_PIECES, State};
use crate::puzzles::ball::Terrain;
use crate::puzzles::ball::advance::MovingPiece;
use crate::puzzles::ball::roll::RollOutcome;
use crate::search::{Budget, Hashed, Successors};
use crate::sort::sort_few;

/// A `Roller` makes the moves of one level on its keys. It is also that level's [`Hashed`] graph.
pub(super) struct Roller<'a> {
    pub(super) terrain: Terrain<'a>,
    pub(super) keys: KeyLayout<'a>,
    pub(super) straights: StraightTable,
}

impl<'a> Roller<'a> {
    pub(super) fn new(terrain: Terrain<'a>, start: &State) -> Result<Self> {
        Ok(Self {
            terrain,
            keys: KeyLayout::new(terrain.grid, start),
            straights: StraightTable::new(&terrain)?,
        })
    }

    #[inline(never)]
    pub(super) fn is_won(&self, key: &Key) -> bool {
        self.terrain.map.is_won(self.terrain.ball, &self.keys.unpack(key))
    }

    /// Rolls the piece at index `piece` of `key`, or every piece if the board tilts, and returns
    /// the cost of the move.
    ///
    /// Returns `None` if nothing moves or if the move loses. The caller must then discard `key`.
    #[inline(always)]
    pub(super) fn make_move(
        &self,
        key: &mut Key,
        piece: usize,
        heading: Heading,
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        let RollOutcome { cells, loss } = match self.terrain.map.tilt {
            true => self.tilt(key, heading),
            false => self.roll(key, piece, heading),
        };
        budget.spend(1 + cells / 4)?;
        self.keys.sort(&mut key[..self.keys.pieces]);
        Ok((cells > 0 && loss.is_none()).then(|| self.terrain.ball.metric.price(cells)))
    }

    /// Rolls every piece, starting with the one that is furthest along `heading` in each row or
    /// column.
    ///
    /// Pieces in different lines cannot affect each other, so sorting by [`StraightTable::mark`]
    /// gives a valid order. A piece on the top left cell sorts last for left and up, but that is
    /// harmless: it either cannot move, or falls and loses the move in any order.
    fn tilt(&self, key: &mut Key, heading: Heading) -> RollOutcome {
        let mut order = [0; MAX_PIECES];
        let order = &mut order[..self.keys.pieces];
        for (piece, entry) in order.iter_mut().enumerate() {
            *entry = usize::from(self.straights.mark(key[piece], heading)) * MAX_PIECES + piece;
        }
        sort_few(order, |a, b| a > b);
        RollOutcome::sum_until_loss(
            order.iter().map(|entry| self.roll(key, entry % MAX_PIECES, heading)),
        )
    }

    #[inline(always)]
    fn roll(&self, key: &mut Key, piece: usize, heading: Heading) -> RollOutcome {
        match self.straight(key, key[piece], heading) {
            (cells, Some(to)) => {
                key[piece] = to;
                RollOutcome { cells, loss: None }
            }
            (_, None) => self.roll_by_the_rules(key, piece, heading),
        }
    }

    #[inline(always)]
    fn straight(&self, key: &Key, from: u16, heading: Heading) -> (usize, Option<u16>) {
        self.straights.roll(from, heading, &key[..self.keys.pieces], self.keys.crates(key))
    }

    /// Rolls a piece by [`Terrain::roll`], for a roll that the table cannot finish.
    #[inline(never)]
    fn roll_by_the_rules(&self, key: &mut Key, piece: usize, heading: Heading) -> RollOutcome {
        let (mut state, index) =
            (self.keys.unpack(key), |cell| self.terrain.grid.index(cell) as u16);
        let skip = |MovingPiece { at, heading, is_pushing, .. }| {
            // While a crate is being pushed, `key` still has it on its old cell, so nothing can be
            // skipped.
            let (cells, end) =
                if is_pushing { (0, None) } else { self.straight(key, index(at), heading) };
            // A straight roll may end on land, so leave its last step to the rules.
            cells.saturating_sub(end.is_some().into())
        };
        let rolled = self.terrain.roll(&mut state, piece, heading, skip, |_| {});
        key[piece] = index(state.cell(piece));
        self.keys.pack_crates_and_items(key, &state);
        rolled
    }
}

impl Hashed for Roller<'_> {
    fn start(&self) -> Vec<u16> {
        self.keys.start()[..self.keys.len].into()
    }

    fn is_goal(&self, stored: &[u16]) -> bool {
        let mut key = BLANK;
        load(&mut key, stored);
        self.is_won(&key)
    }

    fn branching(&self) -> usize {
        Heading::ALL.len() * if self.terrain.map.tilt { 1 } else { self.keys.pieces }
    }

    fn successors(
        &self,
        stored: &[u16],
        found: &mut Successors,
        budget: &mut Budget,
    ) -> Result<()> {
        let mut before = BLANK;
        load(&mut before, stored);
        for number in 0..self.branching() {
            let (mut key, piece, heading) = (before, number / 4, Heading::ALL[number % 4]);
            if let Some(price) = self.make_move(&mut key, piece, heading, budget)? {
                found.keys.extend_from_slice(&key[..stored.len()]);
                found.prices.push(price);
            }
        }
        Ok(())
    }
}
