//! This module provides the seeded random numbers of the generator and the simulated player. It
//! uses SplitMix64 and only integer arithmetic, so a seed gives the same numbers on every platform.

#[derive(Clone)]
pub(crate) struct Rng(u64);

impl Rng {
    /// Creates a generator by hashing the bytes of `seed` into its state.
    pub(crate) fn new(seed: &str) -> Self {
        let mut rng = Self(seed.len() as u64);
        for byte in seed.bytes() {
            rng.0 = rng.next() ^ u64::from(byte);
        }
        rng
    }

    /// Returns the next 64 random bits. The constants are those of the standard SplitMix64.
    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    /// Returns a random number from 0 up to, but not including, `end`.
    pub(crate) fn below(&mut self, end: usize) -> usize {
        (((self.next() >> 32) * end as u64) >> 32) as usize
    }

    /// Returns a random number with a roughly exponential distribution: it is at least
    /// `n * half_life` once in 2^n draws. The annealer uses this instead of `exp`, whose
    /// floating-point results differ between platforms.
    pub(crate) fn decaying(&mut self, half_life: usize) -> usize {
        self.next().leading_zeros() as usize * half_life + self.below(half_life)
    }
}
