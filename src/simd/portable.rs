//! The vector routines in plain Rust, which also says what each one means.

use std::array::from_fn;

/// Eight 16-bit numbers, worked on side by side.
#[derive(Clone, Copy)]
pub(crate) struct Lanes([u16; 8]);

impl Lanes {
    pub(crate) fn new(lanes: [u16; 8]) -> Self {
        Self(lanes)
    }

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

    /// The sum, which stops at `u16::MAX`.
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

    /// All ones in the lanes that are equal, and zero in the rest.
    pub(crate) fn equals(self, other: Self) -> Self {
        self.zip(other, |a, b| if a == b { u16::MAX } else { 0 })
    }

    /// All ones in the lanes that are no greater than `other`'s, and zero in the rest.
    pub(crate) fn at_most(self, other: Self) -> Self {
        self.min(other).equals(self)
    }

    /// Each lane moved up by one, with the last lane of `previous` coming in as the first.
    pub(crate) fn after(self, previous: Self) -> Self {
        Self(from_fn(|lane| if lane == 0 { previous.0[7] } else { self.0[lane - 1] }))
    }

    /// The lanes of the two in turns.
    pub(crate) fn interleave(self, other: Self) -> [Self; 2] {
        from_fn(|half| Self(from_fn(|lane| [self, other][lane % 2].0[4 * half + lane / 2])))
    }

    /// Shifts out the lowest bit of each lane, and returns it spread over the whole lane.
    pub(crate) fn pop_low_bit(&mut self) -> Self {
        let popped = Self(self.0.map(|lane| (lane & 1) * u16::MAX));
        self.0 = self.0.map(|lane| lane >> 1);
        popped
    }

    /// The same from the other end.
    pub(crate) fn pop_high_bit(&mut self) -> Self {
        let popped = Self(self.0.map(|lane| (lane >> 15) * u16::MAX));
        self.0 = self.0.map(|lane| lane << 1);
        popped
    }

    /// The top bit of each lane.
    pub(crate) fn bits(self) -> u8 {
        (0..8).fold(0, |bits, lane| bits | ((self.0[lane] >> 15) as u8) << lane)
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        Self(from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }
}

/// Four 32-bit numbers. Their arithmetic wraps.
#[derive(Clone, Copy)]
pub(crate) struct Quads([u32; 4]);

impl Quads {
    pub(crate) fn new(lanes: [u32; 4]) -> Self {
        Self(lanes)
    }

    pub(crate) fn to_array(self) -> [u32; 4] {
        self.0
    }

    /// Zero in place of each lane that has its top bit set.
    pub(crate) fn at_least_zero(self) -> Self {
        Self(self.0.map(|lane| (lane as i32).max(0) as u32))
    }

    pub(crate) fn shift_down(self, bits: u32) -> Self {
        Self(self.0.map(|lane| lane >> bits))
    }

    pub(crate) fn shift_up(self, bits: u32) -> Self {
        Self(self.0.map(|lane| lane << bits))
    }

    /// `word`, without the bits of each lane.
    pub(crate) fn cleared_from(self, word: u32) -> Self {
        Self(self.0.map(|lane| word & !lane))
    }

    pub(crate) fn add_product(self, a: Self, b: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].wrapping_add(a.0[lane].wrapping_mul(b.0[lane]))))
    }

    /// The top bit of each lane, the first lowest.
    pub(crate) fn signs(self) -> u32 {
        self.0.iter().rfold(0, |bits, lane| bits << 1 | lane >> 31)
    }
}

/// Two floating-point numbers, worked on side by side.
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

    /// Zero in the lanes where `a` and `b` differ.
    pub(crate) fn where_equal(self, a: Self, b: Self) -> Self {
        Self(from_fn(|lane| if a.0[lane] == b.0[lane] { self.0[lane] } else { 0.0 }))
    }
}

/// The lowest bit of each byte. All the bytes are also or-ed into `seen`, to be checked later.
pub(crate) fn pack_word(cells: &[u8; 64], seen: &mut Lanes) -> u64 {
    for (index, &pair) in cells.as_chunks().0.iter().enumerate() {
        seen.0[index % 8] |= u16::from_le_bytes(pair);
    }
    cells.iter().rev().fold(0, |word, cell| word << 1 | u64::from(cell & 1))
}
