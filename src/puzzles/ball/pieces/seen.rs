//! The set of states that a search has reached.
//!
//! The states that differ only in the cell of the first ball, within one *span* of cells, form a
//! *group* with a bit for each. A hard search has some sixteen states to a group, so the set stays in
//! the processor's cache, and most of that ball's moves need no hashing at all.

use super::keys::Key;
use crate::error::Result;
use crate::search::States;

pub(super) type Group = u32;

pub(super) struct Seen {
    /// Each group's key has the first cell of its span, and its notes are the bits.
    pub(super) groups: States,
    /// The bits of a cell's index that say where it is in its span.
    within: u16,
}

/// The cells of the first ball that one group has seen.
pub(super) struct Balls<'a> {
    bits: &'a [u16],
    within: u16,
}

impl Balls<'_> {
    #[inline(always)]
    pub(super) fn contains(&self, ball: u16) -> bool {
        self.bits[usize::from(ball & self.within) / 16] >> (ball & self.within & 15) & 1 == 1
    }
}

impl Seen {
    /// Makes an empty set. Unless `grouped`, each state is a group by itself, which suits a level whose
    /// states would seldom share one.
    pub(super) fn new(key_len: usize, grouped: bool) -> Result<Self> {
        let span: u16 = if grouped { 256 } else { 1 };
        Ok(Self {
            groups: States::new(key_len, span.div_ceil(16).into(), usize::MAX)?,
            within: span - 1,
        })
    }

    #[inline(always)]
    pub(super) fn share_a_span(&self, a: u16, b: u16) -> bool {
        (a ^ b) & !self.within == 0
    }

    /// Turns the key of a state into that of its group, and returns the cell of the first ball.
    #[inline(always)]
    pub(super) fn to_group(&self, key: &mut Key) -> u16 {
        let ball = key[0];
        key[0] &= !self.within;
        ball
    }

    #[inline(always)]
    pub(super) fn balls(&self, group: Group) -> Balls<'_> {
        Balls { bits: self.groups.notes(group), within: self.within }
    }

    /// Adds a state, and returns whether it was new.
    #[inline(always)]
    pub(super) fn insert(&mut self, group: Group, ball: u16) -> bool {
        let (place, bit) = (usize::from(ball & self.within) / 16, 1 << (ball & self.within & 15));
        let word = &mut self.groups.notes_mut(group)[place];
        std::mem::replace(word, *word | bit) & bit == 0
    }
}
