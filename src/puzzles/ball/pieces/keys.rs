//! States, packed for a search.
//!
//! A *key* has the index of each piece's cell, then any crates, and then the bits of the items that
//! are left. The balls come first, by colour, and then the blockers. The crates are stored as a count
//! and then their cells. Things that are alike are in the order of their cells, so two states that
//! only swap them have the same key.

use std::ops::Range;

use crate::grid::Grid;
use crate::level::{Color, Items, MAX_PIECES, State, Tile};
use crate::search::KEY_STEP;
use crate::sort::sort_few;

const ITEM_WORDS: usize = size_of::<Items>() / 2;
const MAX_LEN: usize = (MAX_PIECES + 1 + ITEM_WORDS).next_multiple_of(KEY_STEP);

/// Room for any key. What follows a shorter one is zero.
pub(super) type Key = [u16; MAX_LEN];
pub(super) const BLANK: Key = [0; MAX_LEN];

/// How the keys of one level are laid out.
pub(super) struct Keys<'a> {
    grid: &'a Grid,
    /// The start, with its pieces in the order of a key.
    start: State,
    pub(super) pieces: usize,
    pub(super) balls: usize,
    /// Where a key's items begin. If that is right after the pieces, the level has no crates.
    first_item: usize,
    /// The length of a key.
    pub(super) len: usize,
    /// A bit for each piece that is like the one before it.
    alike: u32,
}

impl<'a> Keys<'a> {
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

    /// The key of a state whose pieces are in the order of a key's.
    pub(super) fn pack(&self, state: &State) -> Key {
        let mut key = BLANK;
        for (piece, word) in key[..self.pieces].iter_mut().enumerate() {
            *word = self.grid.index(state.cell(piece)) as u16;
        }
        self.sort(&mut key[..self.pieces]);
        self.pack_board(&mut key, state);
        key
    }

    pub(super) fn has_crates(&self) -> bool {
        self.first_item > self.pieces
    }

    /// Gives the places in a key of the balls of `color`.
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
        state.set_crates(self.crates(key).iter().map(|&index| self.grid.cell(index.into())));
        state.items = self.items(key);
        state
    }

    #[inline(always)]
    pub(super) fn crates<'k>(&self, key: &'k Key) -> &'k [u16] {
        if self.has_crates() { &key[self.pieces + 1..][..key[self.pieces].into()] } else { &[] }
    }

    #[inline(always)]
    pub(super) fn items(&self, key: &Key) -> Items {
        let words = key[self.first_item..][..ITEM_WORDS].as_chunks::<4>().0;
        Items(std::array::from_fn(|place| {
            words[place].iter().rfold(0, |bits, &word| bits << 16 | u64::from(word))
        }))
    }

    /// Writes the crates and the items of `state` into `key`.
    #[inline(always)]
    pub(super) fn pack_board(&self, key: &mut Key, state: &State) {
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

    /// Copies a key over another of the same level. Most are short, and are then copied in one piece.
    #[inline(always)]
    pub(super) fn copy(&self, to: &mut Key, from: &Key) {
        const SHORT: usize = 8;
        if self.len <= SHORT { to[..SHORT].copy_from_slice(&from[..SHORT]) } else { *to = *from }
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
