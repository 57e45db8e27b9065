//! The snake's solver for any board, in one pass: rotation counts for eight rows at a time.
//!
//! A tail's counts depend on the tail above it and the one to its left. So each of the eight
//! lanes runs one column behind the lane above, and both neighbours were worked out a step ago:
//!
//! ```text
//! lane 0   . . . a x      x: this step
//! lane 1   . . a x        a: the step before
//! lane 2   . a x
//! ```

use std::array::from_fn;

use super::{Blocked, Pose, Snake};
use crate::error::try_vec;
use crate::simd::Lanes;
use crate::{Grid, Move, Result, Solution};

const LANES: usize = 8;
/// How many steps the last lane runs behind the first.
const LAG: usize = LANES - 1;
/// The steps that one word of walls lasts.
const CHUNK: usize = 64;
/// No way. No route has this many rotations: there is at most one for each row and column.
const NEVER: u16 = u16::MAX;

/// Something for the flat snake, then for the upright one.
type Pair<T> = [T; 2];

pub(super) fn fewest_rotations(grid: &Grid, snake: &Snake) -> Option<u32> {
    let origin = snake.start.tail;
    let blocked = |y, x| blocked_at(grid, origin.row as isize + y, origin.col as isize + x);
    sweep(extent(snake), [snake.start.upright, snake.goal.upright], blocked, |_, _, _| {})
}

/// Sweeps backwards from the goal, noting the best moves everywhere, then follows the notes.
pub(super) fn route(grid: &Grid, snake: &Snake) -> Result<Option<Solution<Pose>>> {
    let origin = snake.goal.tail;
    let mirrored = |y, x| {
        let blocked = blocked_at(grid, origin.row as isize - y, origin.col as isize - x - 63);
        Blocked {
            flat: blocked.flat.reverse_bits(),
            upright: blocked.upright.reverse_bits(),
            rotation: blocked.rotation.reverse_bits(),
        }
    };
    let (rows, cols) = extent(snake);
    let steps = cols + LAG;
    let mut notes = try_vec([BestMoves::default(); 2], rows.div_ceil(LANES) * steps)?;
    let note = |band: usize, step: usize, best| notes[band * steps + step] = best;
    if sweep((rows, cols), [snake.goal.upright, snake.start.upright], mirrored, note).is_none() {
        return Ok(None);
    }

    let mut solution = Solution::at(snake.start);
    let mut pose = snake.start;
    while pose != snake.goal {
        let (y, x) = (origin.row - pose.tail.row, origin.col - pose.tail.col);
        let lane = y % LANES;
        let best = notes[y / LANES * steps + x + lane][usize::from(pose.upright)];
        let (action, to) = if best.rotate >> lane & 1 == 1 {
            (pose.rotation(), pose.rotated())
        } else if best.descend >> lane & 1 == 1 {
            (Move::Down, pose.shifted(1, 0))
        } else {
            (Move::Right, pose.shifted(0, 1))
        };
        solution.push(crate::Step { action, to, cost: 1 });
        pose = to;
    }
    Ok(Some(solution))
}

/// A bit for each lane in which a move is as good as any.
#[derive(Clone, Copy, Default)]
struct BestMoves {
    rotate: u8,
    descend: u8,
}

/// The rows and columns of the rectangle between the two tails.
fn extent(snake: &Snake) -> (usize, usize) {
    let (start, goal) = (snake.start.tail, snake.goal.tail);
    (goal.row - start.row + 1, goal.col - start.col + 1)
}

#[inline(never)]
fn blocked_at(grid: &Grid, row: isize, col: isize) -> Blocked {
    let walls = |down, right| grid.window(row + down, col + right);
    Blocked::new(walls(0, 0), walls(0, 1), walls(1, 0), walls(1, 1))
}

/// The fewest rotations from one corner of a rectangle to the other. `ends` says whether the snake
/// is upright in each; `note` is told the best moves at each band of rows and step.
#[inline(always)]
fn sweep(
    (rows, cols): (usize, usize),
    ends: [bool; 2],
    blocked: impl Fn(isize, isize) -> Blocked,
    mut note: impl FnMut(usize, usize, Pair<BestMoves>),
) -> Option<u32> {
    let never = Lanes::splat(NEVER);
    let steps = cols + LAG;
    // The counts at each step of the band above, whose last lane feeds this band's first.
    let mut edge = vec![[never; 2]; steps + LAG];
    edge[LAG][usize::from(ends[0])] = Lanes::splat(0);
    // For each chunk of `edge`, the lanes in which the snake gets anywhere.
    let mut live = vec![0_u8; steps / CHUNK + 2];
    live[0] = u8::MAX;

    for band in 0..rows.div_ceil(LANES) {
        if live.iter().all(|lanes| lanes >> LAG == 0) {
            return None;
        }
        let mut counts = [never; 2];
        for (chunk, first) in (0..steps).step_by(CHUNK).enumerate() {
            if live[chunk] | live[chunk + 1] >> LAG | live_lanes(counts[0].min(counts[1])) == 0 {
                continue;
            }
            let walls: [Blocked; LANES] = from_fn(|lane| {
                blocked((band * LANES + lane) as isize, first as isize - lane as isize)
            });
            let mut fewest = never;
            for part in (first..steps.min(first + CHUNK)).step_by(16) {
                let mut stepper = Stepper::new(&walls, part - first);
                for step in part..steps.min(part + 16) {
                    note(band, step, stepper.advance(&mut counts, edge[step + LAG]));
                    edge[step] = counts;
                    fewest = fewest.min(counts[0].min(counts[1]));
                }
            }
            live[chunk] = live_lanes(fewest);
        }
    }
    let lane = (rows - 1) % LANES;
    let rotations = edge[cols - 1 + lane][usize::from(ends[1])].to_array()[lane];
    (rotations != NEVER).then_some(rotations.into())
}

fn live_lanes(counts: Lanes) -> u8 {
    !counts.equals(Lanes::splat(NEVER)).bits()
}

/// The walls of sixteen steps, and the bit that stands for the next of them.
struct Stepper {
    poses: Pair<Lanes>,
    rotation: Lanes,
    bit: Lanes,
}

impl Stepper {
    #[inline(always)]
    fn new(walls: &[Blocked; LANES], skip: usize) -> Self {
        let lanes =
            |of: fn(&Blocked) -> u64| Lanes::new(from_fn(|i| (of(&walls[i]) >> skip) as u16));
        Self {
            poses: [lanes(|blocked| blocked.flat), lanes(|blocked| blocked.upright)],
            rotation: lanes(|blocked| blocked.rotation),
            bit: Lanes::splat(1),
        }
    }

    /// Moves `counts` one column on. A blocked pose or rotation is all ones, which is [`NEVER`].
    #[inline(always)]
    fn advance(&mut self, counts: &mut Pair<Lanes>, band_above: Pair<Lanes>) -> Pair<BestMoves> {
        let bit = self.bit;
        self.bit = bit.add(bit);
        let now = |walls: Lanes| walls.and(bit).equals(bit);
        let rotation_cost = now(self.rotation).or(Lanes::splat(1));
        let above: Pair<Lanes> = from_fn(|i| counts[i].after(band_above[i]));
        let shifted: Pair<Lanes> = from_fn(|i| counts[i].min(above[i]));
        let rotated: Pair<Lanes> = from_fn(|i| shifted[1 - i].add(rotation_cost));
        *counts = from_fn(|i| shifted[i].or(now(self.poses[i])).min(rotated[i]));
        from_fn(|i| BestMoves {
            rotate: rotated[i].equals(counts[i]).bits(),
            descend: above[i].equals(counts[i]).bits(),
        })
    }
}
