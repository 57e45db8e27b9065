//! This module provides the vector (SIMD) types that the solvers use.
//!
//! There are two implementations with the same interface. `simd128.rs` uses WebAssembly's vector
//! instructions, and `portable.rs` is plain Rust for every other target. A test checks that they
//! agree.

#[cfg(any(test, not(all(target_arch = "wasm32", target_feature = "simd128"))))]
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

use std::slice::ChunksMut;

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub(crate) use portable::{Doubles, Lanes, Quads, pack_word};
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) use simd128::{Doubles, Lanes, Quads, pack_word};

/// [`pack_rows`] may read this many bytes past the end of the last row: one for each bit of a word.
pub(crate) const PADDING_BYTES: usize = 64;

/// Packs a grid with one byte per cell into one bit per cell. `bytes` holds rows of `cols` bytes,
/// and `rows` yields the words to fill for each row. Returns `false` if a byte is neither 0 nor 1.
///
/// Whole words are packed at a time, so [`PADDING_BYTES`] more bytes, each 0 or 1, must follow the
/// last row. The bits past the end of a row get junk, which `Grid::from_words` then overwrites with
/// walls.
pub(crate) fn pack_rows(bytes: &[u8], cols: usize, rows: ChunksMut<u64>) -> bool {
    let mut seen = Lanes::splat(0);
    for (row, words) in rows.enumerate() {
        for (word, cells) in words.iter_mut().zip(bytes[row * cols..].as_chunks().0) {
            *word = pack_word(cells, &mut seen);
        }
    }
    // A byte other than 0 or 1 has a bit set above its lowest, which this mask keeps.
    seen.and(Lanes::splat(0xFEFE)).equals(Lanes::splat(0)).bits() == u8::MAX
}

#[cfg(all(test, target_arch = "wasm32", target_feature = "simd128"))]
mod tests {
    use super::{portable, simd128};

    /// Applies every routine of one implementation to the same bytes, and returns all the results.
    macro_rules! outcomes {
        ($twin:ident, $bytes:expr) => {{
            use $twin::{Doubles, Lanes, Quads, pack_word};
            let lanes = |at: usize| {
                Lanes::new(std::array::from_fn(|i| u16::from($bytes[at + i] % 4) * 0x5555))
            };
            let (a, b, mut seen) = (lanes(0), lanes(8), Lanes::splat(0));
            let word = pack_word(&$bytes, &mut seen);
            let results = [a.min(b), a.add(b), a.and(b), a.or(b), a.equals(b), a.after(b), seen];
            let popped = [seen.pop_low_bit(), seen.pop_high_bit(), seen].map(Lanes::to_array);
            let halves = Lanes::halves([1, 2, 3, 4], [5, 6, 7, 8]);
            let more = [a.wrapping_sub(b), a.wrapping_mul(b), a.at_most(b), halves];
            let [c, d] = [0, 2]
                .map(|at| Doubles::widen([at, at + 1].map(|at| i32::from($bytes[at] % 3) - 1)));
            let doubles = c.add(Doubles::splat(0.5)).where_equal(c, d).swap().to_array();
            let [e, f] =
                [0, 1].map(|at| Quads::new(bytemuck::cast::<_, [[u32; 4]; 4]>($bytes)[at]));
            let quads = [
                e.at_least_zero().shift_down(3),
                e.shift_up(5).cleared_from(77),
                e.add_product(e, f),
            ];
            let quads = quads.map(|quads| (quads.to_array(), quads.signs()));
            let shown = |lanes: Lanes| (lanes.to_array(), lanes.bits());
            (
                word,
                doubles,
                quads,
                popped,
                results.map(shown),
                more.map(shown),
                a.interleave(b).map(shown),
            )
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
