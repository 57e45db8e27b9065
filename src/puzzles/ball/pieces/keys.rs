//! This module packs a state of play into a *key*: a short array of `u16` that the search can hash
//! and compare. (It has nothing to do with the key tile.)
//!
//! A key lists the cell index of each ball, by colour, and then of each blocker. If the level has
//! crates, their count and their cells follow. Then comes a bit for each item that has not changed,
//! and zeros up to a multiple of [`KEY_STEP`] words:
//!
//! ```text
//! blue ball   red ball   blockers   crate count   crate   items   padding
//! [   9,          2,       7, 12,        1,         5,    0b101,     0   ]
//! ```
//!
//! Identical pieces are sorted by their cells, and so are the crates. Two states that differ only
//! by swapping them then have the same key, and are searched once.

use std::ops::Range;

use crate::grid::Grid;
use crate::level::{Color, ItemSet, MAX_PIECES, State, Tile};
use crate::search::KEY_STEP;
use crate::sort::sort_few;

/// The bits of a full set of items take this many words of a key.
const ITEM_WORDS: usize = size_of::<ItemSet>() / 2;
/// No key is longer than this. Crates count towards `MAX_PIECES`, and the 1 is for their count.
const MAX_LEN: usize = (MAX_PIECES + 1 + ITEM_WORDS).next_multiple_of(KEY_STEP);

/// A `Key` has room for the key of any level. The words after a shorter key are zero.
pub(super) type Key = [u16; MAX_LEN];
pub(super) const BLANK: Key = [0; MAX_LEN];

/// A `KeyLayout` describes the keys of one level, and converts between them and states.
pub(super) struct KeyLayout<'a> {
    grid: &'a Grid,
    /// The start state, with its pieces renumbered in the order of a key.
    start: State,
    /// The number of pieces, which are the balls and the blockers.
    pub(super) pieces: usize,
    /// The number of balls.
    pub(super) balls: usize,
    /// The index in a key at which the items begin. It equals `pieces` if the level has no crates.
    first_item: usize,
    /// The length of a key in `u16` words, including its padding.
    pub(super) len: usize,
    /// A bit for each piece that is identical to the one before it in the key.
    alike: u32,
}

impl<'a> KeyLayout<'a> {
    /// Lays out the keys for a level that begins in `start`, where no item may have changed yet.
    pub(super) fn new(grid: &'a Grid, start: &State) -> Self {
        let pieces = start.pieces();
        let mut order: [usize; MAX_PIECES] = std::array::from_fn(|piece| piece);
        let rank = |piece| start.kind(piece).color().unwrap_or(Color::MAX);
        sort_few(&mut order[..pieces], |a, b| rank(a) < rank(b));
        let others = order[1..pieces].iter().map(|&piece| start.placement(piece));
        let start =
            State::new(start.place(0), others.chain(start.others().skip(pieces - 1)), start.items);
        let is_alike = |&piece: &usize| start.kind(piece) == start.kind(piece - 1);
        let first_item =
            pieces + if start.crates().len() > 0 { 1 + start.crates().len() } else { 0 };
        let items = start.items.0.iter().map(|word| word.count_ones() as usize).sum::<usize>();
        Self {
            grid,
            start,
            pieces,
            balls: (0..pieces).filter(|&piece| start.kind(piece) != Tile::BLOCKER).count(),
            first_item,
            len: (first_item + items.div_ceil(16)).next_multiple_of(KEY_STEP),
            alike: (1..pieces).filter(is_alike).fold(0, |bits, piece| bits | 1 << piece),
        }
    }

    pub(super) fn start(&self) -> Key {
        self.pack(&self.start)
    }

    /// Returns the key of `state`, whose pieces must be numbered in the order of a key.
    pub(super) fn pack(&self, state: &State) -> Key {
        let mut key = BLANK;
        for (piece, word) in key[..self.pieces].iter_mut().enumerate() {
            *word = self.grid.index(state.cell(piece)) as u16;
        }
        self.sort(&mut key[..self.pieces]);
        self.pack_crates_and_items(&mut key, state);
        key
    }

    pub(super) fn has_crates(&self) -> bool {
        self.first_item > self.pieces
    }

    /// Returns the indices in a key of the balls of `color`.
    pub(super) fn balls_of(&self, color: Color) -> Range<usize> {
        let before = |color| {
            (0..self.balls).filter(move |&ball| self.start.kind(ball).color() < Some(color))
        };
        before(color).count()..before(color + 1).count()
    }

    /// Returns whether another ball is identical to the first, so that sorting may swap the two.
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
        state.set_crates(self.crates(key).iter().map(|&index| self.grid.cell(index.into())));
        state.items = self.items(key);
        state
    }

    #[inline(always)]
    pub(super) fn crates<'k>(&self, key: &'k Key) -> &'k [u16] {
        if self.has_crates() { &key[self.pieces + 1..][..key[self.pieces].into()] } else { &[] }
    }

    #[inline(always)]
    pub(super) fn items(&self, key: &Key) -> ItemSet {
        let words = key[self.first_item..][..ITEM_WORDS].as_chunks::<4>().0;
        ItemSet(std::array::from_fn(|place| {
            words[place].iter().rfold(0, |bits, &word| bits << 16 | u64::from(word))
        }))
    }

    /// Writes the crates and the items of `state` into `key`.
    #[inline(always)]
    pub(super) fn pack_crates_and_items(&self, key: &mut Key, state: &State) {
        if let [count, cells @ ..] = &mut key[self.pieces..self.first_item] {
            let mut crates = state.crates().map(|cell| self.grid.index(cell) as u16);
            *count = crates.len() as u16;
            cells.iter_mut().for_each(|cell| *cell = crates.next().unwrap_or(0));
            sort_few(&mut cells[..usize::from(*count)], |a, b| a < b);
        }
        for (place, word) in key[self.first_item..][..ITEM_WORDS].iter_mut().enumerate() {
            *word = (state.items.0[place / 4] >> (16 * (place % 4))) as u16;
        }
    }

    /// Copies one key of this level over another. Most keys are short, and for those a small copy
    /// of fixed size is enough.
    #[inline(always)]
    pub(super) fn copy(&self, to: &mut Key, from: &Key) {
        // Eight words are 16 bytes, which is one vector load and store.
        const SHORT: usize = 8;
        if self.len <= SHORT { to[..SHORT].copy_from_slice(&from[..SHORT]) } else { *to = *from }
    }

    /// Does what [`Self::sort`] does, when only one piece has moved. One bubble-sort pass in each
    /// direction carries that piece to its place, with no branch for the processor to mispredict.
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

    /// Sorts the `cells` of each run of identical pieces, after any number of them have moved.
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

/// Copies a `stored` key, which has only its level's length, into the start of `key`.
#[inline(always)]
pub(super) fn load(key: &mut Key, stored: &[u16]) {
    key[..stored.len()].copy_from_slice(stored);
}
