//! States, packed for a search.
//!
//! A *key* has the index of each piece's cell, and then the bits of the gems that are left. The balls
//! come first, by colour, and then the blockers. Pieces that are alike are in the order of their
//! cells, so two states that only swap them have the same key.

use std::ops::Range;

use crate::grid::Grid;
use crate::level::{Color, MAX_PIECES, State, Tile};
use crate::search::KEY_STEP;
use crate::sort::sort_few;

const GEM_WORDS: usize = 4;

/// Room for any key. What follows a shorter one is zero.
pub(super) type Key = [u16; MAX_PIECES + GEM_WORDS];
pub(super) const BLANK: Key = [0; MAX_PIECES + GEM_WORDS];

/// How the keys of one level are laid out.
pub(super) struct Keys<'a> {
    grid: &'a Grid,
    /// The start, with its pieces in the order of a key.
    start: State,
    pub(super) pieces: usize,
    pub(super) balls: usize,
    /// The length of a key.
    pub(super) len: usize,
    /// A bit for each piece that is like the one before it.
    alike: u32,
}

impl<'a> Keys<'a> {
    pub(super) fn new(grid: &'a Grid, start: &State) -> Self {
        let pieces = start.pieces();
        let mut order: [usize; MAX_PIECES] = std::array::from_fn(|piece| piece);
        let rank = |piece| start.kind(piece).color().unwrap_or(Color::MAX);
        sort_few(&mut order[..pieces], |a, b| rank(a) < rank(b));
        let others = order[1..pieces].iter().map(|&piece| start.placement(piece));
        let start = State::new(start.place(0), others, start.gems);
        let is_alike = |&piece: &usize| start.kind(piece) == start.kind(piece - 1);
        let gem_bits = (u64::BITS - start.gems.leading_zeros()) as usize;
        Self {
            grid,
            start,
            pieces,
            balls: (0..pieces).filter(|&piece| start.kind(piece) != Tile::BLOCKER).count(),
            len: (pieces + gem_bits.div_ceil(16)).next_multiple_of(KEY_STEP),
            alike: (1..pieces).filter(is_alike).fold(0, |bits, piece| bits | 1 << piece),
        }
    }

    pub(super) fn start(&self) -> Key {
        let mut key = BLANK;
        for (piece, word) in key[..self.pieces].iter_mut().enumerate() {
            *word = self.grid.index(self.start.cell(piece)) as u16;
        }
        self.set_gems(&mut key, self.start.gems);
        self.sort(&mut key[..self.pieces]);
        key
    }

    /// Where a key has the balls of `color`.
    pub(super) fn balls_of(&self, color: Color) -> Range<usize> {
        let before = |color| {
            (0..self.balls).filter(move |&ball| self.start.kind(ball).color() < Some(color))
        };
        before(color).count()..before(color + 1).count()
    }

    /// Whether the first ball has a twin, which may take its place in the key.
    #[inline(always)]
    pub(super) fn has_twin_of_first(&self) -> bool {
        self.alike & 2 != 0
    }

    #[inline(always)]
    pub(super) fn unpack(&self, key: &Key) -> State {
        let mut state = self.start;
        for (piece, &index) in key[..self.pieces].iter().enumerate() {
            state.put(piece, self.grid.cell(index.into()).into());
        }
        state.gems = self.gems(key);
        state
    }

    #[inline(always)]
    pub(super) fn gems(&self, key: &Key) -> u64 {
        key[self.pieces..][..GEM_WORDS].iter().rfold(0, |bits, &word| bits << 16 | u64::from(word))
    }

    #[inline(always)]
    pub(super) fn set_gems(&self, key: &mut Key, gems: u64) {
        for (place, word) in key[self.pieces..][..GEM_WORDS].iter_mut().enumerate() {
            *word = (gems >> (16 * place)) as u16;
        }
    }

    /// Does what [`Self::sort`] does, after only one piece has moved. A pass each way takes that piece
    /// to its place, with no branch for the processor to guess.
    #[inline(always)]
    pub(super) fn sort_one(&self, cells: &mut [u16]) {
        let places = 1..cells.len();
        let mut order = |place: usize| {
            let (before, here) = (cells[place - 1], cells[place]);
            let swaps = (self.alike >> place & 1 == 1) & (here < before);
            let change = (before ^ here) * u16::from(swaps);
            (cells[place - 1], cells[place]) = (before ^ change, here ^ change);
        };
        places.clone().for_each(&mut order);
        places.rev().skip(1).for_each(order);
    }

    /// Puts the `cells` of alike pieces in order, after some have moved.
    #[inline(always)]
    pub(super) fn sort(&self, cells: &mut [u16]) {
        for mut place in 1..cells.len() {
            while place > 0 && (self.alike >> place & 1 == 1) & (cells[place] < cells[place - 1]) {
                cells.swap(place - 1, place);
                place -= 1;
            }
        }
    }
}

/// Copies a key from where it is stored.
#[inline(always)]
pub(super) fn load(key: &mut Key, stored: &[u16]) {
    key[..stored.len()].copy_from_slice(stored);
}
