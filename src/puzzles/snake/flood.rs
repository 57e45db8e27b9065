//! This module is the snake's fastest solver, but it only answers if two rotations are enough. It
//! floods the board one row at a time. A row is a bit set, 64 cells to a word, of the *tails*
//! reached: the cells that the snake's tail can get to. A tail *fits* if the snake would overlap no
//! wall there.
//!
//! Moving down is an `and` with the tails that fit in the next row. Moving right is an addition.
//! Add the reached tails, the *seeds*, to the tails that fit, and the carry runs from each seed to
//! the end of its run of ones. The bits that it clears, together with the seeds, are the tails that
//! the snake can shift to. With the lowest bit on the left:
//!
//! ```text
//! fits                     1 1 1 1 1 0 1 1
//! seeds                    0 0 1 0 0 0 0 0
//! fits + seeds             1 1 0 0 0 1 1 1
//! fits & !(fits + seeds)   0 0 1 1 1 0 0 0
//! ```
//!
//! The flood keeps one such row of bits, a *layer*, for each number of rotations. A tail where the
//! snake can rotate becomes a seed of the next layer.

use super::BlockedMasks;
use crate::grid::{Grid, stride};
use crate::level::Snake;

/// The flood has layers for 0, 1 and 2 rotations. Each further layer would answer more boards, but
/// slow the flood on all of them.
const MAX_LAYERS: usize = 3;

/// Returns the fewest rotations that reach the goal, if that is 0, 1 or 2. `None` means that the
/// level needs more, or is unsolvable.
pub(super) fn fewest_rotations(grid: &Grid, snake: &Snake) -> Option<u32> {
    // A flat snake first tries the cheaper flood of one layer, in case it needs no rotation.
    match snake.start.upright {
        false => flood::<1, false>(grid, snake).or_else(|| flood::<MAX_LAYERS, false>(grid, snake)),
        true => flood::<MAX_LAYERS, true>(grid, snake),
    }
}

/// Floods from the start's row to the goal's, and returns the first layer that reaches the goal.
/// Layer `k` holds the tails that the snake reaches with exactly `k` rotations.
///
/// This is not inlined, so that the loop of each instance has all the registers.
#[inline(never)]
fn flood<const LAYERS: usize, const STARTS_UPRIGHT: bool>(
    grid: &Grid,
    snake: &Snake,
) -> Option<u32> {
    let (start, goal) = (snake.start.tail, snake.goal.tail);
    let is_upright = |layer: usize| STARTS_UPRIGHT != (layer % 2 == 1);
    let stride = stride(grid.cols());
    let mut reached = vec![[0_u64; LAYERS]; goal.col / 64 + 1];
    // Every word of `reached` that is not empty is in `first..=last`, so the rest can be skipped.
    let (mut first, mut last) = (start.col / 64, start.col / 64);
    reached[first][0] = 1 << (start.col % 64);

    let mut words = grid.words_from(start.row);
    for _ in start.row..goal.row + 1 {
        let (here, below) = (&words[..reached.len() + 1], &words[stride..][..reached.len() + 1]);
        let mut carries = [0; LAYERS];
        let mut word = first;
        while word < reached.len() {
            let windows = |row: &[u64]| [row[word], row[word] >> 1 | row[word + 1] << 63];
            let blocked = BlockedMasks::new(windows(here), windows(below));
            let (tails, mut rotated) = (&mut reached[word], 0);
            for layer in 0..LAYERS {
                let fits = !if is_upright(layer) { blocked.upright } else { blocked.flat };
                let seeds = (tails[layer] | carries[layer] | rotated) & fits;
                tails[layer] = seeds | fits & !fits.wrapping_add(seeds);
                carries[layer] = tails[layer] >> 63;
                rotated = tails[layer] & !blocked.rotation;
            }
            if word >= last && is_empty(&carries) {
                break;
            }
            word += 1;
        }
        last = word;
        while is_empty(reached.get(first)?) {
            first += 1;
        }
        words = &words[stride..];
    }
    let has_goal = |layer: usize| reached[goal.col / 64][layer] >> (goal.col % 64) & 1 == 1;
    (0..LAYERS).find(|&k| is_upright(k) == snake.goal.upright && has_goal(k)).map(|k| k as u32)
}

#[inline(always)]
fn is_empty(layers: &[u64]) -> bool {
    layers.iter().fold(0, |any, layer| any | layer) == 0
}
