//! This module holds A*'s closed set: the states that the search has reached.
//!
//! Many states differ only in the cell of the *first ball*, which is the first word of their
//! [keys](super::keys). Such states share one entry of the hash table, called a *group*, which has
//! a bit for each of that ball's cells:
//!
//! ```text
//! state [37, 5, 90, 200]  \   group [0, 5, 90, 200],
//! state [41, 5, 90, 200]  /   with bits 37 and 41 set
//! ```
//!
//! A group covers a *span* of [`SPAN`] consecutive cells. In its key, the first cell of the span
//! stands in for the ball's cell.
//!
//! A hard search has about sixteen states to a group. Grouping therefore keeps much more of the set
//! in the processor's cache, and most moves of the first ball need no hashing at all.

use super::keys::Key;
use crate::error::Result;
use crate::search::States;

/// `SPAN` is the number of cells that a group covers, which is all of a 16×16 board. A wider span
/// would put more states in a group, but make every group larger.
const SPAN: u16 = 256;

/// A `GroupId` is the number of a group in the hash table.
pub(super) type GroupId = u32;

/// `SeenStates` is a set of states. It identifies a state by its group and the cell of its first
/// ball.
pub(super) struct SeenStates {
    /// The hash table of groups. The notes that it stores with each key are the group's bits.
    pub(super) groups: States,
    /// The mask that takes a cell's index to its offset in its span.
    within: u16,
}

/// `SeenCells` are the bits of one group: the cells on which the first ball has been seen.
pub(super) struct SeenCells<'a> {
    bits: &'a [u16],
    within: u16,
}

impl SeenCells<'_> {
    /// Returns whether the first ball has been seen on the cell `ball`, which must be in the
    /// group's span.
    #[inline(always)]
    pub(super) fn contains(&self, ball: u16) -> bool {
        self.bits[usize::from(ball & self.within) / 16] >> (ball & self.within & 15) & 1 == 1
    }
}

impl SeenStates {
    /// Creates an empty set. If `grouped` is false, each state is a group by itself, which saves
    /// memory in a level whose states would seldom share a group.
    pub(super) fn new(key_len: usize, grouped: bool) -> Result<Self> {
        let span: u16 = if grouped { SPAN } else { 1 };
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
    pub(super) fn balls(&self, group: GroupId) -> SeenCells<'_> {
        SeenCells { bits: self.groups.notes(group), within: self.within }
    }

    /// Adds a state, and returns whether it was new.
    #[inline(always)]
    pub(super) fn insert(&mut self, group: GroupId, ball: u16) -> bool {
        let (place, bit) = (usize::from(ball & self.within) / 16, 1 << (ball & self.within & 15));
        let word = &mut self.groups.notes_mut(group)[place];
        std::mem::replace(word, *word | bit) & bit == 0
    }
}
