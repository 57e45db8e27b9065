//! This module solves the snake on any board, by dynamic programming in one pass with SIMD.
//!
//! Each tail cell has two *counts*: the fewest rotations that bring the snake there flat, and
//! upright. The snake shifts in from the left or from above, and may then rotate. So for each
//! orientation `o`, leaving out whatever the walls forbid:
//!
//! ```text
//! shifted[o] = min(left[o], above[o])
//! count[o]   = min(shifted[o], shifted[the other] + 1)
//! ```
//!
//! The cells of one row depend on each other, but those of a diagonal do not. So the sweep takes a
//! *band* of eight rows at a time, one in each lane of a vector, and each lane runs one column
//! behind the lane above. Both neighbours of a cell were then computed one *step* ago:
//!
//! ```text
//! lane 0   . . . a x      x: this step
//! lane 1   . . a x        a: the step before
//! lane 2   . a x
//! ```
//!
//! At step `s`, lane `k` is in column `s - k`. The last lane of a band feeds the first lane of the
//! next. Steps are grouped into *chunks* of 64, and a chunk that the snake cannot reach is skipped.
//!
//! A sweep can also run `BACKWARDS`, up and left from the goal, to count the rotations that remain.

use std::array::from_fn;

use super::{BlockedMasks, rotation};
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::{Pose, Snake};
use crate::memory::try_vec;
use crate::puzzles::moves::{Move, Solution};
use crate::search::Budget;
use crate::simd::Lanes;

/// `LANES` is the number of lanes in a vector, and so of rows in a band.
pub(super) const LANES: usize = 8;
/// `LAG` is the number of steps by which the last lane runs behind the first.
const LAG: usize = LANES - 1;
/// `CHUNK` is the number of steps in a chunk: one for each bit in a word of walls.
const CHUNK: usize = 64;
/// This count marks a pose that the snake cannot reach, and saturating addition leaves it
/// unchanged. No real count is this high: a cheapest route rotates at most once for each row and
/// column.
const UNREACHED: u16 = u16::MAX;

/// A `ByOrientation` holds one value for the flat snake, and then one for the upright snake.
pub(super) type ByOrientation<T> = [T; 2];

/// Returns the fewest rotations that reach the goal, or `None` if the level is unsolvable.
pub(super) fn fewest_rotations(
    grid: &Grid,
    snake: &Snake,
    budget: &mut Budget,
) -> Result<Option<u32>> {
    Sweep::between(snake.start, snake.goal).rotations::<false>(grid, snake.goal, &mut [], budget)
}

/// Returns the cheapest solution that is first in dictionary order, or `None` if there is none.
///
/// It sweeps backwards from the goal and records the best moves from every pose. It then follows
/// those from the start, and prefers a rotation to `down`, and `down` to `right`.
pub(super) fn route(
    grid: &Grid,
    snake: &Snake,
    budget: &mut Budget,
) -> Result<Option<Solution<Pose>>> {
    let sweep = Sweep::between(snake.goal, snake.start);
    let steps = sweep.steps();
    let mut best_moves = try_vec([BestMoves::default(); 2], sweep.rows.div_ceil(LANES) * steps)?;
    if sweep.rotations::<true>(grid, snake.start, &mut best_moves, budget)?.is_none() {
        return Ok(None);
    }
    let origin = snake.goal.tail;
    let mut solution = Solution::at(snake.start);
    let mut pose = snake.start;
    while pose != snake.goal {
        let (y, x) = (origin.row - pose.tail.row, origin.col - pose.tail.col);
        let lane = y % LANES;
        let best = best_moves[y / LANES * steps + x + lane][usize::from(pose.upright)];
        let (action, to) = if best.rotate >> lane & 1 == 1 {
            (rotation(pose), pose.rotated())
        } else if best.descend >> lane & 1 == 1 {
            (Move::Down, pose.shifted(1, 0))
        } else {
            (Move::Right, pose.shifted(0, 1))
        };
        solution.push(action, to, 1)?;
        pose = to;
    }
    Ok(Some(solution))
}

/// `BestMoves` say which moves are optimal at one step, with a bit for each lane. If neither bit is
/// set for a pose that can reach the goal, the move is `right`.
#[derive(Clone, Copy, Default)]
pub(super) struct BestMoves {
    rotate: u8,
    descend: u8,
}

/// A `Sweep` describes one pass over a rectangle of `rows` by `cols` tail cells.
#[derive(Clone, Copy)]
pub(super) struct Sweep {
    /// The pose that rotations are counted from. Its tail is the rectangle's top left corner, or
    /// the bottom right one in a sweep `BACKWARDS`.
    pub(super) from: Pose,
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// A pose to treat as blocked, so that no route passes through it. Only a sweep forwards may
    /// have one.
    pub(super) forbidden: Option<Pose>,
}

impl Sweep {
    /// Creates the sweep from `from` over the rectangle between the two tails.
    fn between(from: Pose, to: Pose) -> Self {
        let (rows, cols) =
            (from.tail.row.abs_diff(to.tail.row), from.tail.col.abs_diff(to.tail.col));
        Self { from, rows: rows + 1, cols: cols + 1, forbidden: None }
    }

    /// Returns the number of steps that it takes for every lane to cross the rectangle.
    pub(super) fn steps(self) -> usize {
        self.cols + LAG
    }

    /// Runs the sweep, and returns the fewest rotations to the pose `to` in the far corner, or
    /// `None` if it cannot be reached.
    fn rotations<const BACKWARDS: bool>(
        self,
        grid: &Grid,
        to: Pose,
        best_moves: &mut [ByOrientation<BestMoves>],
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        let mut rotations = UNREACHED;
        self.run::<BACKWARDS>(grid, best_moves, budget, &mut |top, counts| {
            if let lane @ ..LANES = self.rows - 1 - top {
                rotations = counts[self.cols - 1 + lane][usize::from(to.upright)].to_array()[lane];
            }
        })?;
        Ok((rotations != UNREACHED).then_some(rotations.into()))
    }

    /// Runs the sweep, one band at a time, until it ends or the snake can get no further. After
    /// each band it calls `visit` with the band's first row, counted from `from`, and its counts at
    /// each step.
    ///
    /// A sweep `BACKWARDS` also fills `best_moves`, band by band and step by step, unless that
    /// slice is empty.
    pub(super) fn run<const BACKWARDS: bool>(
        self,
        grid: &Grid,
        best_moves: &mut [ByOrientation<BestMoves>],
        budget: &mut Budget,
        visit: &mut dyn FnMut(usize, &[ByOrientation<Lanes>]),
    ) -> Result<()> {
        let (from, steps, unreached) = (self.from, self.steps(), Lanes::splat(UNREACHED));
        // This holds the counts at each step of the previous band, and is overwritten with those of
        // the current one. For the first band, it makes the starting pose arrive from above.
        let mut band = try_vec([unreached; 2], steps + LAG)?;
        band[LAG][usize::from(from.upright)] = Lanes::splat(0);
        // For each chunk of `band`, this has a bit for each lane in which the snake reaches any
        // pose.
        let mut live = vec![0_u8; steps / CHUNK + 2];
        live[0] = u8::MAX;

        for top in (0..self.rows).step_by(LANES) {
            if live.iter().all(|lanes| lanes >> LAG == 0) {
                break;
            }
            let mut counts = [unreached; 2];
            for chunk in 0..steps.div_ceil(CHUNK) {
                // Skip the chunk if nothing can enter it from above or from the left, and it has no
                // old counts to overwrite.
                if live[chunk] | live[chunk + 1] >> LAG | live_lanes(counts[0].min(counts[1])) == 0
                {
                    continue;
                }
                let first = chunk * CHUNK;
                let mut walls = BlockedLanes::of_chunk::<BACKWARDS>(grid, from.tail, top, first);
                if let Some(pose) = self.forbidden {
                    BlockedLanes::forbid(
                        &mut walls,
                        pose,
                        from.tail.offset(top as isize, first as isize),
                    );
                }
                let band = &mut band[first..steps.min(first + CHUNK) + LAG];
                let best_moves =
                    best_moves.get_mut(top / LANES * steps + first..).unwrap_or_default();
                live[chunk] = sweep_chunk::<BACKWARDS>(&walls, &mut counts, band, best_moves);
            }
            visit(top, &band);
            budget.spend(steps)?;
        }
        Ok(())
    }
}

/// Computes the steps of one chunk, and returns a bit for each lane in which the snake reached any
/// pose. `counts` carries the counts of the latest step from one chunk to the next.
///
/// This is not inlined, so that its vectors stay in registers.
#[inline(never)]
fn sweep_chunk<const BACKWARDS: bool>(
    walls: &[BlockedLanes; 4],
    counts: &mut ByOrientation<Lanes>,
    band: &mut [ByOrientation<Lanes>],
    best_moves: &mut [ByOrientation<BestMoves>],
) -> u8 {
    let one = Lanes::splat(1);
    let (mut now, mut fewest) = (*counts, Lanes::splat(UNREACHED));
    let mut ahead = walls[0];
    for step in 0..band.len() - LAG {
        if step % 16 == 0 {
            ahead = walls[step / 16 % 4];
        }
        // A blocked pose or rotation is all ones, so adding it saturates the count to `UNREACHED`.
        let blocked = ahead.pop::<BACKWARDS>();
        let above: ByOrientation<Lanes> = from_fn(|i| now[i].after(band[step + LAG][i]));
        let shifted: ByOrientation<Lanes> = from_fn(|i| now[i].min(above[i]));
        let rotated: ByOrientation<Lanes> =
            from_fn(|i| shifted[1 - i].add(blocked.rotation.or(one)));
        now = from_fn(|i| shifted[i].add(blocked.poses[i]).min(rotated[i]));
        if BACKWARDS && let Some(best) = best_moves.get_mut(step) {
            let is_best = |counts: ByOrientation<Lanes>, i: usize| counts[i].equals(now[i]).bits();
            *best =
                from_fn(|i| BestMoves { rotate: is_best(rotated, i), descend: is_best(above, i) });
        }
        band[step] = now;
        fewest = fewest.min(now[0].min(now[1]));
    }
    *counts = now;
    live_lanes(fewest)
}

/// Returns a bit for each lane whose count is not [`UNREACHED`].
fn live_lanes(counts: Lanes) -> u8 {
    !counts.equals(Lanes::splat(UNREACHED)).bits()
}

/// `BlockedLanes` say which poses and rotations the walls forbid during 16 steps. Each 16-bit lane
/// has a bit for each step, so a chunk takes four of these.
#[derive(Clone, Copy)]
struct BlockedLanes {
    poses: ByOrientation<Lanes>,
    rotation: Lanes,
}

impl BlockedLanes {
    /// Reads the walls for the chunk that starts `rows` rows and `steps` steps away from `origin`.
    #[inline(never)]
    fn of_chunk<const BACKWARDS: bool>(
        grid: &Grid,
        origin: Cell,
        rows: usize,
        steps: usize,
    ) -> [Self; 4] {
        let mut quarters = [[[0_u16; LANES]; 3]; 4];
        for lane in 0..LANES {
            let (y, x) = ((rows + lane) as isize, steps as isize - lane as isize);
            let (down, right) = if BACKWARDS { (-y, -x - 63) } else { (y, x) };
            let (row, col) = (origin.row as isize + down, origin.col as isize + right);
            let blocked = BlockedMasks::new(grid.windows(row, col), grid.windows(row + 1, col));
            for (quarter, lanes) in quarters.iter_mut().enumerate() {
                let skip = 16 * if BACKWARDS { 3 - quarter } else { quarter };
                lanes[0][lane] = (blocked.flat >> skip) as u16;
                lanes[1][lane] = (blocked.upright >> skip) as u16;
                lanes[2][lane] = (blocked.rotation >> skip) as u16;
            }
        }
        quarters.map(|[flat, upright, rotation]| Self {
            poses: [Lanes::new(flat), Lanes::new(upright)],
            rotation: Lanes::new(rotation),
        })
    }

    /// Blocks `pose` and the rotation on its tail, if it lies in the chunk of a sweep forwards that
    /// starts at `corner`.
    fn forbid(walls: &mut [Self; 4], pose: Pose, corner: Cell) {
        let lane = pose.tail.row.wrapping_sub(corner.row);
        let step = pose.tail.col.wrapping_sub(corner.col).wrapping_add(lane);
        if lane < LANES && step < CHUNK {
            let bit = Lanes::new(from_fn(|index| u16::from(index == lane) << (step % 16)));
            let Self { poses, rotation } = &mut walls[step / 16];
            poses[usize::from(pose.upright)] = poses[usize::from(pose.upright)].or(bit);
            *rotation = rotation.or(bit);
        }
    }

    /// Removes the bits of the next step, and returns them with each lane as all ones or all zeros.
    #[inline(always)]
    fn pop<const BACKWARDS: bool>(&mut self) -> Self {
        let pop = if BACKWARDS { Lanes::pop_high_bit } else { Lanes::pop_low_bit };
        let [flat, upright] = &mut self.poses;
        Self { poses: [pop(flat), pop(upright)], rotation: pop(&mut self.rotation) }
    }
}
