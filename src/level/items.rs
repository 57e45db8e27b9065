//! This module tracks *items*: the tiles that play can change, such as gems and rocks.
//!
//! An item changes at most once, so one bit records whether it is still unchanged. The [`TileMap`]
//! numbers the items, gems first. A door has no bit of its own, because the keys that are left
//! determine whether it is open.

use super::tile::{Effect, Role, Tile};
use super::tile_map::TileMap;
use crate::grid::Cell;
use crate::limits::LIMITS;

/// `WORDS` is the length of an [`ItemSet`], which has a bit for each item that a level may have.
const WORDS: usize = (LIMITS.gems + LIMITS.changing_tiles).div_ceil(64);

/// An `ItemSet` is a bit set of a level's items, indexed by their numbers. The gems have the lowest
/// numbers, so they are all in the first word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ItemSet(pub(crate) [u64; WORDS]);

impl ItemSet {
    pub(crate) const NONE: Self = Self([0; WORDS]);

    /// Creates a set whose first 64 bits are `word`, and which has no other items.
    #[inline(always)]
    pub(crate) fn of_word(word: u64) -> Self {
        Self(std::array::from_fn(|place| if place == 0 { word } else { 0 }))
    }

    #[inline(always)]
    pub(crate) fn has(&self, item: usize) -> bool {
        self.0[item / 64 % WORDS] >> (item % 64) & 1 == 1
    }

    /// Adds an item that is not in the set, or removes one that is.
    #[inline(always)]
    pub(crate) fn flip(&mut self, item: usize) {
        self.0[item / 64 % WORDS] ^= 1 << (item % 64);
    }

    /// Returns whether the two sets have an item in common.
    #[inline(always)]
    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |both, (one, other)| both | one & other) != 0
    }
}

impl TileMap {
    /// Returns the cells of the gems, in the order of their numbers.
    #[inline]
    pub(crate) fn gems(&self) -> &[Cell] {
        &self.items[..self.gem_count]
    }

    /// Returns a mask with one bit set for each of the level's gems.
    #[inline(always)]
    pub(crate) fn all_gems(&self) -> u64 {
        u64::MAX.unbounded_shr(64 - self.gem_count as u32)
    }

    /// Returns a mask of the gems that are among the items in `left`.
    #[inline(always)]
    pub(crate) fn gems_in(&self, left: &ItemSet) -> u64 {
        left.0[0] & self.all_gems()
    }

    /// Returns the set of all the level's items, as at the start of play.
    pub(crate) fn all_items(&self) -> ItemSet {
        let count = |place: usize| self.items.len().saturating_sub(64 * place).min(64) as u32;
        ItemSet(std::array::from_fn(|place| u64::MAX.unbounded_shr(64 - count(place))))
    }

    /// Returns the number of the item on `cell`, which must have one.
    #[inline]
    pub(crate) fn item_on(&self, cell: Cell) -> usize {
        self.items.iter().position(|&item| item == cell).unwrap_or_default()
    }

    /// Returns the tile that is on `cell` during play, where `left` is the set of items that have
    /// not changed yet. An open door is returned as floor.
    #[inline(always)]
    pub(crate) fn tile_now(&self, cell: Cell, left: &ItemSet) -> Tile {
        let tile = self.at(cell).tile();
        let traits = tile.traits();
        let is_unchanged = match (traits.role, traits.effect) {
            (Role::Item, Effect::Lock) => self.has_key_for(tile, left),
            (Role::Item, _) => left.has(self.item_on(cell)),
            _ => true,
        };
        if is_unchanged { tile } else { traits.becomes }
    }

    /// Returns whether a key with the colour of `tile` is among the items in `left`.
    #[inline]
    pub(crate) fn has_key_for(&self, tile: Tile, left: &ItemSet) -> bool {
        let keys = tile.color().and_then(|color| self.keys.get(usize::from(color)));
        keys.is_some_and(|keys| keys.meets(left))
    }
}
