//! This module implements the vector types with WebAssembly's simd128 instructions. See
//! `portable.rs` for what each method does.

use std::arch::wasm32::*;

use bytemuck::cast;

#[derive(Clone, Copy)]
pub(crate) struct Lanes(v128);

impl Lanes {
    pub(crate) fn new(lanes: [u16; 8]) -> Self {
        Self(cast(lanes))
    }

    pub(crate) fn halves(low: [u16; 4], high: [u16; 4]) -> Self {
        Self(u64x2(cast(low), cast(high)))
    }

    pub(crate) fn splat(value: u16) -> Self {
        Self(u16x8_splat(value))
    }

    pub(crate) fn to_array(self) -> [u16; 8] {
        cast(self.0)
    }

    pub(crate) fn min(self, other: Self) -> Self {
        Self(u16x8_min(self.0, other.0))
    }

    pub(crate) fn add(self, other: Self) -> Self {
        Self(u16x8_add_sat(self.0, other.0))
    }

    pub(crate) fn wrapping_sub(self, other: Self) -> Self {
        Self(u16x8_sub(self.0, other.0))
    }

    pub(crate) fn wrapping_mul(self, other: Self) -> Self {
        Self(u16x8_mul(self.0, other.0))
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0))
    }

    pub(crate) fn or(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }

    pub(crate) fn equals(self, other: Self) -> Self {
        Self(u16x8_eq(self.0, other.0))
    }

    pub(crate) fn at_most(self, other: Self) -> Self {
        Self(u16x8_le(self.0, other.0))
    }

    pub(crate) fn after(self, previous: Self) -> Self {
        Self(u16x8_shuffle::<7, 8, 9, 10, 11, 12, 13, 14>(previous.0, self.0))
    }

    pub(crate) fn interleave(self, other: Self) -> [Self; 2] {
        [
            Self(u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(self.0, other.0)),
            Self(u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(self.0, other.0)),
        ]
    }

    pub(crate) fn pop_low_bit(&mut self) -> Self {
        let popped = Self(i16x8_shr(i16x8_shl(self.0, 15), 15));
        self.0 = u16x8_shr(self.0, 1);
        popped
    }

    pub(crate) fn pop_high_bit(&mut self) -> Self {
        let popped = Self(i16x8_shr(self.0, 15));
        self.0 = u16x8_add(self.0, self.0);
        popped
    }

    pub(crate) fn bits(self) -> u8 {
        u16x8_bitmask(self.0)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Quads(v128);

impl Quads {
    pub(crate) fn new(lanes: [u32; 4]) -> Self {
        Self(cast(lanes))
    }

    pub(crate) fn to_array(self) -> [u32; 4] {
        cast(self.0)
    }

    pub(crate) fn at_least_zero(self) -> Self {
        Self(i32x4_max(self.0, i32x4_splat(0)))
    }

    pub(crate) fn shift_down(self, bits: u32) -> Self {
        Self(u32x4_shr(self.0, bits))
    }

    pub(crate) fn shift_up(self, bits: u32) -> Self {
        Self(u32x4_shl(self.0, bits))
    }

    pub(crate) fn cleared_from(self, word: u32) -> Self {
        Self(v128_andnot(u32x4_splat(word), self.0))
    }

    pub(crate) fn add_product(self, a: Self, b: Self) -> Self {
        Self(u32x4_add(self.0, u32x4_mul(a.0, b.0)))
    }

    pub(crate) fn signs(self) -> u32 {
        u32x4_bitmask(self.0).into()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Doubles(v128);

impl Doubles {
    pub(crate) fn splat(value: f64) -> Self {
        Self(f64x2_splat(value))
    }

    pub(crate) fn widen(values: [i32; 2]) -> Self {
        Self(f64x2_convert_low_i32x4(u64x2_splat(cast(values))))
    }

    pub(crate) fn to_array(self) -> [f64; 2] {
        cast(self.0)
    }

    pub(crate) fn add(self, other: Self) -> Self {
        Self(f64x2_add(self.0, other.0))
    }

    pub(crate) fn swap(self) -> Self {
        Self(u64x2_shuffle::<1, 0>(self.0, self.0))
    }

    pub(crate) fn where_equal(self, a: Self, b: Self) -> Self {
        Self(v128_and(self.0, f64x2_eq(a.0, b.0)))
    }
}

#[inline(always)]
pub(crate) fn pack_word(cells: &[u8; 64], seen: &mut Lanes) -> u64 {
    let mut word = 0;
    for (index, &bytes) in cells.as_chunks::<16>().0.iter().enumerate() {
        let bytes: v128 = cast(bytes);
        seen.0 = v128_or(seen.0, bytes);
        // Move bit 0 of each byte to its top, where the bitmask reads it. x86 has no 8-bit shift,
        // and a 16-bit shift puts the same bits there.
        word |= u64::from(u8x16_bitmask(u16x8_shl(bytes, 7))) << (16 * index);
    }
    word
}
