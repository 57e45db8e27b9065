//! Moves that are made in full before they are queued, since that is the only way to find their bound.

use super::bound::Bound;
use super::keys::{BLANK, Key};
use super::relaxation::NO_WAY;
use super::rolls::Roller;
use super::seen::{Group, Seen};
use crate::bits::ones;
use crate::error::Result;
use crate::grid::Heading;
use crate::search::{Budget, States};

/// Where a move has led.
#[derive(Clone, Copy, Default)]
pub(super) struct Made {
    pub(super) group: Group,
    pub(super) ball: u16,
    pub(super) bound: u16,
    /// The cost of the move.
    pub(super) price: u32,
}

impl Made {
    /// By how much the move raises the total of a state whose bound was `before`.
    #[inline(always)]
    pub(super) fn rise(&self, before: u16) -> u32 {
        self.price + u32::from(self.bound) - u32::from(before)
    }
}

/// Makes moves by the rules, and finds the bound and the group of each result.
pub(super) struct Maker<'a> {
    roller: &'a Roller<'a>,
    bound: &'a Bound,
    /// The results of the last call to [`Self::make`], one for each heading.
    pub(super) made: [Made; 4],
    keys: [Key; 4],
}

impl<'a> Maker<'a> {
    pub(super) fn new(roller: &'a Roller, bound: &'a Bound) -> Self {
        Self { roller, bound, made: Default::default(), keys: [BLANK; 4] }
    }

    /// Gives the start as if a move had led to it, or `None` if the bound shows that it has no way.
    pub(super) fn start(&mut self, seen: &mut Seen, budget: &mut Budget) -> Result<Option<Made>> {
        self.keys[0] = self.roller.keys.start();
        let is_hopeful = self.find_bound(0, 0, seen);
        Ok((self.look_up(is_hopeful.into(), seen, budget)? != 0).then_some(self.made[0]))
    }

    /// Makes the moves of one piece from `key`, for the `headings` whose bits are set. Returns the
    /// bits of those that are moves and may still lead to a win.
    #[inline(never)]
    pub(super) fn make(
        &mut self,
        key: &Key,
        piece: usize,
        headings: u32,
        seen: &mut Seen,
        budget: &mut Budget,
    ) -> Result<u32> {
        let mut hopeful = 0;
        for slot in ones(headings).map(|slot| slot % 4) {
            self.roller.keys.copy(&mut self.keys[slot], key);
            let price =
                self.roller.make_move(&mut self.keys[slot], piece, Heading::ALL[slot], budget)?;
            hopeful |=
                u32::from(price.is_some_and(|price| self.find_bound(slot, price, seen))) << slot;
        }
        self.look_up(hopeful, seen, budget)
    }

    /// Finds the bound of the state in a slot, and says whether it may have a way.
    #[inline(always)]
    fn find_bound(&mut self, slot: usize, price: u32, seen: &Seen) -> bool {
        let bound = self.bound.of(&self.keys[slot], &self.roller.keys);
        self.made[slot] =
            Made { group: 0, ball: seen.to_group(&mut self.keys[slot]), bound, price };
        bound != NO_WAY
    }

    /// Finds the groups of the states in some slots, together so that their waits for memory overlap.
    #[inline(always)]
    fn look_up(&mut self, slots: u32, seen: &mut Seen, budget: &mut Budget) -> Result<u32> {
        let (len, mut hashes) = (self.roller.keys.len, [0; 4]);
        ones(slots).for_each(|slot| hashes[slot % 4] = States::hash(&self.keys[slot % 4][..len]));
        seen.groups.prefetch_slots(&hashes);
        for slot in ones(slots).map(|slot| slot % 4) {
            self.made[slot].group =
                seen.groups.number_by_hash(&self.keys[slot][..len], hashes[slot], budget)?;
        }
        Ok(slots)
    }
}
