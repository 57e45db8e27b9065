//! The snake's quickest solver, for boards that need few rotations: a flood of 64 tails a word.
//!
//! Moving down is an `and` with the next row. Moving right is an addition: add the tails reached
//! to the run of tails that fit, and the carry clears the run from there to its end.

use super::Blocked;
use crate::grid::{Grid, stride};
use crate::level::Snake;

/// The fewest rotations to the goal, if that is 0, 1 or 2.
pub(super) fn fewest_rotations(grid: &Grid, snake: &Snake) -> Option<u32> {
    match snake.start.upright {
        false => flood::<1, false>(grid, snake).or_else(|| flood::<3, false>(grid, snake)),
        true => flood::<3, true>(grid, snake),
    }
}

/// Layer `k` holds the tails that the snake reaches with exactly `k` rotations.
/// Each copy stands apart so that its loop has all the registers.
#[inline(never)]
fn flood<const LAYERS: usize, const STARTS_UPRIGHT: bool>(
    grid: &Grid,
    snake: &Snake,
) -> Option<u32> {
    let (start, goal) = (snake.start.tail, snake.goal.tail);
    let is_upright = |layer: usize| STARTS_UPRIGHT != (layer % 2 == 1);
    let stride = stride(grid.cols());
    let mut reached = vec![[0_u64; LAYERS]; goal.col / 64 + 1];
    // The words of `reached` that are not empty lie between these two.
    let (mut first, mut last) = (start.col / 64, start.col / 64);
    reached[first][0] = 1 << (start.col % 64);

    let mut words = grid.words_from(start.row);
    for _ in start.row..goal.row + 1 {
        let (here, below) = (&words[..reached.len() + 1], &words[stride..][..reached.len() + 1]);
        let mut carries = [0; LAYERS];
        let mut word = first;
        while word < reached.len() {
            let windows = |row: &[u64]| [row[word], row[word] >> 1 | row[word + 1] << 63];
            let blocked = Blocked::new(windows(here), windows(below));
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
