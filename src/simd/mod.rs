//! Vector routines: simd128 in WebAssembly, and a portable twin of each everywhere else.

#[cfg(any(test, not(all(target_arch = "wasm32", target_feature = "simd128"))))]
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub(crate) use portable::{Lanes, pack_word};
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) use simd128::{Lanes, pack_word};

use crate::grid::stride;

/// Packs rows of `cols` bytes into the rows of `words`. False if a byte is neither 0 nor 1.
///
/// Whole words are packed at a time, so 64 more bytes must follow the last row, each 0 or 1.
/// What spills past the end of a row lands on the bits that the grid then makes its edge.
pub(crate) fn pack_rows(bytes: &[u8], cols: usize, words: &mut [u64]) -> bool {
    let mut seen = Lanes::splat(0);
    for (row, words) in words.chunks_exact_mut(stride(cols)).enumerate() {
        for (word, cells) in words.iter_mut().zip(bytes[row * cols..].as_chunks().0) {
            *word = pack_word(cells, &mut seen);
        }
    }
    seen.and(Lanes::splat(0xFEFE)).equals(Lanes::splat(0)).bits() == u8::MAX
}

#[cfg(all(test, target_arch = "wasm32", target_feature = "simd128"))]
mod tests {
    use super::{portable, simd128};

    /// Applies every routine of one twin to the same bytes.
    macro_rules! outcomes {
        ($twin:ident, $bytes:expr) => {{
            use $twin::{Lanes, pack_word};
            let lanes = |at: usize| {
                Lanes::new(std::array::from_fn(|i| u16::from($bytes[at + i] % 4) * 0x5555))
            };
            let (a, b, mut seen) = (lanes(0), lanes(8), Lanes::splat(0));
            let word = pack_word(&$bytes, &mut seen);
            let results = [a.min(b), a.add(b), a.and(b), a.or(b), a.equals(b), a.after(b), seen];
            let popped = [seen.pop_low_bit(), seen.pop_high_bit(), seen].map(Lanes::to_array);
            (word, popped, results.map(|lanes| (lanes.to_array(), lanes.bits())))
        }};
    }

    #[wasm_bindgen_test::wasm_bindgen_test]
    fn the_twins_agree() {
        let mut state = 1_u32;
        for _ in 0..2000 {
            let bytes: [u8; 64] = std::array::from_fn(|_| {
                state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                (state >> 24) as u8
            });
            assert_eq!(outcomes!(simd128, bytes), outcomes!(portable, bytes));
        }
    }
}
