//! The snake's quickest solver, for boards that need few rotations: a flood of 64 tails a word.
//!
//! Moving down is an `and` with the next row. Moving right is an addition: add the tails reached
//! to the run of tails that fit, and the carry clears the run from there to its end.

use super::{Blocked, Snake};
use crate::Grid;

/// The fewest rotations to the goal, if that is below `LAYERS`.
/// Layer `k` holds the tails that the snake reaches with exactly `k` rotations.
pub(super) fn fewest_rotations<const LAYERS: usize>(grid: &Grid, snake: &Snake) -> Option<u32> {
    let (start, goal) = (snake.start, snake.goal);
    let is_upright = |layer: usize| start.upright != (layer % 2 == 1);
    let (first, last) = (start.tail.col / 64, goal.tail.col / 64);
    let mut reached = vec![[0_u64; LAYERS]; last - first + 1];
    reached[0][0] = 1 << (start.tail.col % 64);

    for row in start.tail.row..goal.tail.row + 1 {
        let here = grid.words_from(row)[first..].windows(2);
        let below = grid.words_from(row + 1)[first..].windows(2);
        let mut carries = [0; LAYERS];
        let mut any = 0;
        for ((tails, here), below) in reached.iter_mut().zip(here).zip(below) {
            let windows = |words: &[u64]| [words[0], words[0] >> 1 | words[1] << 63];
            let blocked = Blocked::new(windows(here), windows(below));
            let mut rotated = 0;
            for layer in 0..LAYERS {
                let fits = !if is_upright(layer) { blocked.upright } else { blocked.flat };
                let seeds = (tails[layer] | carries[layer] | rotated) & fits;
                tails[layer] = seeds | fits & !fits.wrapping_add(seeds);
                carries[layer] = tails[layer] >> 63;
                rotated = tails[layer] & !blocked.rotation;
                any |= seeds;
            }
        }
        if any == 0 {
            return None;
        }
    }
    let has_goal = |layer: usize| reached[last - first][layer] >> (goal.tail.col % 64) & 1 == 1;
    (0..LAYERS).find(|&k| is_upright(k) == goal.upright && has_goal(k)).map(|k| k as u32)
}
