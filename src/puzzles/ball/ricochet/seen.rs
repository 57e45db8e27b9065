//! The set of states that a search has reached.
//!
//! States that differ only in which blocker is where count as one. That is sound because blockers
//! are alike, and only the ball has a goal.
//!
//! The states with the same blockers, and the ball in the same span of 256 cells, form a *group*
//! with a bit for each. A hard search has some sixteen states to a group, so the set stays in the
//! processor's cache, and most of the ball's moves need no hashing at all.

use std::hint::black_box;

use crate::error::Result;
use crate::memory::{reserve, try_vec};
use crate::pages::Pages;
use crate::search::Budget;

/// The cells of the ball that one group covers.
const SPAN: u16 = 256;
/// A group is this many words of bits, then the cells of the pieces in its first state.
const WORDS: usize = SPAN as usize / 16;
/// A slot that holds a group is never all ones, since there are fewer groups than slots.
const EMPTY: u32 = u32::MAX;

pub(super) type Group = u32;

pub(super) struct Seen {
    groups: Pages<u16>,
    /// Open addressing. The low bits of a hash choose the slot, so there they give way to the
    /// group's number. The high bits stay, and tell most other groups apart at a glance.
    slots: Vec<u32>,
}

pub(super) fn share_a_span(a: u16, b: u16) -> bool {
    a / SPAN == b / SPAN
}

/// A state, as the name of its group.
#[derive(Clone, Copy)]
pub(super) struct Key<'a> {
    pub(super) ball: u16,
    pub(super) blockers: &'a [u16],
}

impl Key<'_> {
    /// A sum, so that the blockers need no sorting.
    #[inline(always)]
    pub(super) fn hash(self) -> u32 {
        const ODD: u32 = 0x9E37_79B9;
        let scatter = |value: u32| {
            let spread = (value + 1).wrapping_mul(ODD);
            let spread = (spread ^ spread >> 15).wrapping_mul(ODD);
            spread ^ spread >> 15
        };
        let of_span = u32::from(self.ball / SPAN).wrapping_mul(ODD);
        self.blockers.iter().fold(of_span, |sum, &cell| sum.wrapping_add(scatter(cell.into())))
    }

    #[inline(always)]
    fn matches(self, other: Key) -> bool {
        let others = &other.blockers[..self.blockers.len()];
        share_a_span(self.ball, other.ball)
            && others.iter().zip(self.blockers).all(|(a, b)| a == b || self.blockers.contains(a))
    }
}

/// The cells of the ball that one group has seen.
pub(super) struct Balls<'a>(&'a mut [u16]);

impl Balls<'_> {
    #[inline(always)]
    pub(super) fn contains(&self, ball: u16) -> bool {
        self.0[usize::from(ball % SPAN / 16)] >> (ball % 16) & 1 == 1
    }

    /// Whether the cell was new.
    #[inline(always)]
    pub(super) fn insert(&mut self, ball: u16) -> bool {
        let is_new = !self.contains(ball);
        self.0[usize::from(ball % SPAN / 16)] |= 1 << (ball % 16);
        is_new
    }
}

impl Seen {
    pub(super) fn new(blockers: usize) -> Result<Self> {
        Ok(Self { groups: Pages::new(WORDS + 1 + blockers), slots: try_vec(EMPTY, 1 << 10)? })
    }

    pub(super) fn bytes(&self) -> usize {
        self.groups.bytes() + size_of_val(&self.slots[..])
    }

    #[inline(always)]
    pub(super) fn key(&self, group: Group) -> Key<'_> {
        let row = self.groups.row(group);
        Key { ball: row[WORDS], blockers: &row[WORDS + 1..] }
    }

    #[inline(always)]
    pub(super) fn balls(&mut self, group: Group) -> Balls<'_> {
        Balls(&mut self.groups.row_mut(group)[..WORDS])
    }

    /// Reads what [`Self::group`] is about to. These reads do not wait for one another, as its do.
    #[inline(always)]
    pub(super) fn prefetch(&self, hashes: &[u32]) {
        let mask = self.slots.len() as u32 - 1;
        let held = |hash: &u32| self.slots[(hash & mask) as usize];
        black_box(hashes.iter().map(held).fold(0, |any, held| any | held));
        let last = self.groups.len() as Group - 1;
        let rows = hashes.iter().map(|hash| self.groups.row(last.min(held(hash) & mask)));
        black_box(rows.fold(0, |any, row| any | row[0] | row[WORDS]));
    }

    /// Finds or adds the group of a state.
    #[inline(always)]
    pub(super) fn group(&mut self, key: Key, hash: u32) -> Result<Group> {
        let mask = self.slots.len() as u32 - 1;
        let mut slot = hash & mask;
        while let held = self.slots[slot as usize]
            && held != EMPTY
        {
            if held ^ hash <= mask && key.matches(self.key(held & mask)) {
                return Ok(held & mask);
            }
            slot = (slot + 1) & mask;
        }
        let group = self.groups.push(&[&[0; WORDS], &[key.ball], key.blockers])?;
        self.slots[slot as usize] = hash & !mask | group;
        Ok(group)
    }

    /// Makes sure that `more` groups can be added with half of the slots still empty.
    pub(super) fn make_room(&mut self, more: usize, budget: &mut Budget) -> Result<()> {
        let size = (2 * (self.groups.len() + more)).next_power_of_two();
        if size <= self.slots.len() {
            return Ok(());
        }
        // The old slots go first, since the groups hold all that is needed to fill the new ones.
        self.slots = Vec::new();
        reserve(&mut self.slots, size)?;
        while self.slots.len() < size {
            let part = size.min(1 << 18);
            self.slots.resize(self.slots.len() + part, EMPTY);
            budget.spend(part / 16)?;
        }
        let mask = size as u32 - 1;
        for group in 0..self.groups.len() as Group {
            let hash = self.key(group).hash();
            let mut slot = hash & mask;
            while self.slots[slot as usize] != EMPTY {
                slot = (slot + 1) & mask;
            }
            self.slots[slot as usize] = hash & !mask | group;
            budget.spend(2)?;
        }
        Ok(())
    }
}
