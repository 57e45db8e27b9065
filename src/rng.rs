//! SplitMix64: the same numbers on every platform.

#[derive(Clone)]
pub(crate) struct Rng(u64);

impl Rng {
    pub(crate) fn new(seed: &str) -> Self {
        let mut rng = Self(seed.len() as u64);
        for byte in seed.bytes() {
            rng.0 = rng.next() ^ u64::from(byte);
        }
        rng
    }

    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    /// A number from 0 up to, but not including, `end`.
    pub(crate) fn below(&mut self, end: usize) -> usize {
        (((self.next() >> 32) * end as u64) >> 32) as usize
    }

    /// A number that is above `n × half_life` once in about 2^n draws. It stands in for the
    /// exponential of annealing, whose floating point differs between platforms.
    pub(crate) fn decaying(&mut self, half_life: usize) -> usize {
        self.next().leading_zeros() as usize * half_life + self.below(half_life)
    }
}
