//! This module implements the vector types in plain Rust, for targets without simd128. Its comments
//! also document the same methods in `simd128.rs`.
//!
//! A *lane* is one element of a vector. Methods work lane by lane unless they say otherwise. A
//! *mask* is a vector whose lanes are all ones for true and zero for false.

use std::array::from_fn;

/// `Lanes` is a vector of eight `u16`.
#[derive(Clone, Copy)]
pub(crate) struct Lanes([u16; 8]);

impl Lanes {
    pub(crate) fn new(lanes: [u16; 8]) -> Self {
        Self(lanes)
    }

    /// Builds a vector with `low` in lanes 0 to 3 and `high` in lanes 4 to 7.
    pub(crate) fn halves(low: [u16; 4], high: [u16; 4]) -> Self {
        Self(from_fn(|lane| if lane < 4 { low[lane] } else { high[lane - 4] }))
    }

    pub(crate) fn splat(value: u16) -> Self {
        Self([value; 8])
    }

    pub(crate) fn to_array(self) -> [u16; 8] {
        self.0
    }

    pub(crate) fn min(self, other: Self) -> Self {
        self.zip(other, u16::min)
    }

    /// Adds the lanes, saturating at `u16::MAX`.
    pub(crate) fn add(self, other: Self) -> Self {
        self.zip(other, u16::saturating_add)
    }

    pub(crate) fn wrapping_sub(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_sub)
    }

    pub(crate) fn wrapping_mul(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_mul)
    }

    pub(crate) fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    pub(crate) fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    /// Returns a mask of the lanes that are equal to `other`'s.
    pub(crate) fn equals(self, other: Self) -> Self {
        self.zip(other, |a, b| if a == b { u16::MAX } else { 0 })
    }

    /// Returns a mask of the lanes that are less than or equal to `other`'s.
    pub(crate) fn at_most(self, other: Self) -> Self {
        self.min(other).equals(self)
    }

    /// Moves each lane up by one, and fills lane 0 from the last lane of `previous`:
    /// `[p7, s0, s1, …, s6]`.
    pub(crate) fn after(self, previous: Self) -> Self {
        Self(from_fn(|lane| if lane == 0 { previous.0[7] } else { self.0[lane - 1] }))
    }

    /// Alternates the lanes of two vectors: `[s0, o0, …, s3, o3]` and `[s4, o4, …, s7, o7]`.
    pub(crate) fn interleave(self, other: Self) -> [Self; 2] {
        from_fn(|half| Self(from_fn(|lane| [self, other][lane % 2].0[4 * half + lane / 2])))
    }

    /// Shifts each lane right by one bit, and returns the bits that fell out as a mask.
    pub(crate) fn pop_low_bit(&mut self) -> Self {
        let popped = Self(self.0.map(|lane| (lane & 1) * u16::MAX));
        self.0 = self.0.map(|lane| lane >> 1);
        popped
    }

    /// Shifts each lane left by one bit, and returns the bits that fell out as a mask.
    pub(crate) fn pop_high_bit(&mut self) -> Self {
        let popped = Self(self.0.map(|lane| (lane >> 15) * u16::MAX));
        self.0 = self.0.map(|lane| lane << 1);
        popped
    }

    /// Gathers the top bit of each lane into a byte, with lane 0 as the lowest bit.
    pub(crate) fn bits(self) -> u8 {
        (0..8).fold(0, |bits, lane| bits | ((self.0[lane] >> 15) as u8) << lane)
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        Self(from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }
}

/// `Quads` is a vector of four `u32`. Its arithmetic wraps on overflow.
#[derive(Clone, Copy)]
pub(crate) struct Quads([u32; 4]);

impl Quads {
    pub(crate) fn new(lanes: [u32; 4]) -> Self {
        Self(lanes)
    }

    pub(crate) fn to_array(self) -> [u32; 4] {
        self.0
    }

    /// Replaces each lane that is negative, when read as an `i32`, with zero.
    pub(crate) fn at_least_zero(self) -> Self {
        Self(self.0.map(|lane| (lane as i32).max(0) as u32))
    }

    pub(crate) fn shift_down(self, bits: u32) -> Self {
        Self(self.0.map(|lane| lane >> bits))
    }

    pub(crate) fn shift_up(self, bits: u32) -> Self {
        Self(self.0.map(|lane| lane << bits))
    }

    /// Returns `word & !lane` for each lane.
    pub(crate) fn cleared_from(self, word: u32) -> Self {
        Self(self.0.map(|lane| word & !lane))
    }

    /// Returns `self + a * b`.
    pub(crate) fn add_product(self, a: Self, b: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].wrapping_add(a.0[lane].wrapping_mul(b.0[lane]))))
    }

    /// Gathers the top bit of each lane into an integer, with lane 0 as the lowest bit.
    pub(crate) fn signs(self) -> u32 {
        self.0.iter().rfold(0, |bits, lane| bits << 1 | lane >> 31)
    }
}

/// `Doubles` is a vector of two `f64`.
#[derive(Clone, Copy)]
pub(crate) struct Doubles([f64; 2]);

impl Doubles {
    pub(crate) fn splat(value: f64) -> Self {
        Self([value; 2])
    }

    pub(crate) fn widen(values: [i32; 2]) -> Self {
        Self(values.map(f64::from))
    }

    pub(crate) fn to_array(self) -> [f64; 2] {
        self.0
    }

    pub(crate) fn add(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane] + other.0[lane]))
    }

    pub(crate) fn swap(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    /// Keeps the lanes in which `a` equals `b`, and sets the others to zero.
    pub(crate) fn where_equal(self, a: Self, b: Self) -> Self {
        Self(from_fn(|lane| if a.0[lane] == b.0[lane] { self.0[lane] } else { 0.0 }))
    }
}

/// Packs the lowest bit of each of 64 bytes into a word, with the first byte as the lowest bit. It
/// also ORs every byte into `seen`, so that the caller can check afterwards that all were 0 or 1.
pub(crate) fn pack_word(cells: &[u8; 64], seen: &mut Lanes) -> u64 {
    for (index, &pair) in cells.as_chunks().0.iter().enumerate() {
        seen.0[index % 8] |= u16::from_le_bytes(pair);
    }
    cells.iter().rev().fold(0, |word, cell| word << 1 | u64::from(cell & 1))
}
