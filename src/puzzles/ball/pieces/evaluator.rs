//! This module *evaluates* moves for the search: it makes a move in full, computes the
//! [bound](super::bound) of the new state, and looks up that state's [group](super::seen).
//!
//! The search can queue a [straight roll](super::straight) without making it, since only one
//! piece's cell changes. Any other roll must be evaluated first, because that is the only way to
//! find its bound. In a tilt or with a single piece, every move is evaluated.

use super::bound::LowerBound;
use super::keys::{BLANK, Key};
use super::relaxation::UNSOLVABLE;
use super::rolls::Roller;
use super::seen::{GroupId, SeenStates};
use crate::bits::ones;
use crate::error::Result;
use crate::grid::Heading;
use crate::search::{Budget, States};

/// A `MoveResult` is the state that a move leads to, with the move's cost.
#[derive(Clone, Copy, Default)]
pub(super) struct MoveResult {
    /// The group of the new state.
    pub(super) group: GroupId,
    /// The cell of the first ball in the new state.
    pub(super) ball: u16,
    /// The bound of the new state.
    pub(super) bound: u16,
    /// The cost of the move.
    pub(super) price: u32,
}

impl MoveResult {
    /// Returns how much the move adds to the total (cost so far plus bound) of a state whose bound
    /// was `before`.
    #[inline(always)]
    pub(super) fn rise(&self, before: u16) -> u32 {
        self.price + u32::from(self.bound) - u32::from(before)
    }
}

/// A `MoveEvaluator` evaluates up to four moves at a time, in one *slot* for each heading.
pub(super) struct MoveEvaluator<'a> {
    roller: &'a Roller<'a>,
    bound: &'a LowerBound,
    /// The results of the last call to [`Self::evaluate`], one for each slot.
    pub(super) results: [MoveResult; 4],
    /// The key that is being built in each slot.
    keys: [Key; 4],
}

impl<'a> MoveEvaluator<'a> {
    pub(super) fn new(roller: &'a Roller, bound: &'a LowerBound) -> Self {
        Self { roller, bound, results: Default::default(), keys: [BLANK; 4] }
    }

    /// Evaluates the start state, as if a move of no cost had led to it. Returns `None` if the
    /// bound shows that the level is unsolvable.
    pub(super) fn start(
        &mut self,
        seen: &mut SeenStates,
        budget: &mut Budget,
    ) -> Result<Option<MoveResult>> {
        self.keys[0] = self.roller.keys.start();
        let is_viable = self.find_bound(0, 0, seen);
        Ok((self.look_up_groups(is_viable.into(), seen, budget)? != 0).then_some(self.results[0]))
    }

    /// Evaluates the moves of one piece from `key`, along the `headings` whose bits are set, and
    /// leaves them in [`Self::results`].
    ///
    /// Returns a bit for each *viable* move: one that is legal, does not lose, and may still lead
    /// to a win. The results of the other slots must be ignored.
    #[inline(never)]
    pub(super) fn evaluate(
        &mut self,
        key: &Key,
        piece: usize,
        headings: u32,
        seen: &mut SeenStates,
        budget: &mut Budget,
    ) -> Result<u32> {
        let mut viable = 0;
        for slot in ones(headings).map(|slot| slot % 4) {
            self.roller.keys.copy(&mut self.keys[slot], key);
            let price =
                self.roller.make_move(&mut self.keys[slot], piece, Heading::ALL[slot], budget)?;
            viable |=
                u32::from(price.is_some_and(|price| self.find_bound(slot, price, seen))) << slot;
        }
        self.look_up_groups(viable, seen, budget)
    }

    /// Fills in the result of a slot, except for its group, and turns the slot's key into that
    /// group's key. Returns false if the bound shows that the state is unsolvable.
    #[inline(always)]
    fn find_bound(&mut self, slot: usize, price: u32, seen: &SeenStates) -> bool {
        let bound = self.bound.of(&self.keys[slot], &self.roller.keys);
        self.results[slot] =
            MoveResult { group: 0, ball: seen.to_group(&mut self.keys[slot]), bound, price };
        bound != UNSOLVABLE
    }

    /// Looks up the group of each slot whose bit is set in `slots`, and returns `slots`. The
    /// lookups are done together so that their cache misses overlap.
    #[inline(always)]
    fn look_up_groups(
        &mut self,
        slots: u32,
        seen: &mut SeenStates,
        budget: &mut Budget,
    ) -> Result<u32> {
        let (len, mut hashes) = (self.roller.keys.len, [0; 4]);
        ones(slots).for_each(|slot| hashes[slot % 4] = States::hash(&self.keys[slot % 4][..len]));
        seen.groups.prefetch_slots(&hashes);
        for slot in ones(slots).map(|slot| slot % 4) {
            self.results[slot].group =
                seen.groups.number_by_hash(&self.keys[slot][..len], hashes[slot], budget)?;
        }
        Ok(slots)
    }
}
