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

use super::{Blocked, rotation};
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::{Pose, Snake};
use crate::memory::try_vec;
use crate::puzzles::moves::{Move, Solution};
use crate::search::Budget;
use crate::simd::Lanes;

pub(super) const LANES: usize = 8;
/// How many steps the last lane runs behind the first.
const LAG: usize = LANES - 1;
/// The steps that one word of walls lasts.
const CHUNK: usize = 64;
/// No way. No route has this many rotations: there is at most one for each row and column.
const NEVER: u16 = u16::MAX;

/// Something for the flat snake, then for the upright one.
pub(super) type Pair<T> = [T; 2];

pub(super) fn fewest_rotations(
    grid: &Grid,
    snake: &Snake,
    budget: &mut Budget,
) -> Result<Option<u32>> {
    Sweep::between(snake.start, snake.goal).rotations::<false>(grid, snake.goal, &mut [], budget)
}

/// Sweeps backwards from the goal, noting the best moves everywhere, then follows the notes.
pub(super) fn route(
    grid: &Grid,
    snake: &Snake,
    budget: &mut Budget,
) -> Result<Option<Solution<Pose>>> {
    let sweep = Sweep::between(snake.goal, snake.start);
    let steps = sweep.steps();
    let mut notes = try_vec([BestMoves::default(); 2], sweep.rows.div_ceil(LANES) * steps)?;
    if sweep.rotations::<true>(grid, snake.start, &mut notes, budget)?.is_none() {
        return Ok(None);
    }
    let origin = snake.goal.tail;
    let mut solution = Solution::at(snake.start);
    let mut pose = snake.start;
    while pose != snake.goal {
        let (y, x) = (origin.row - pose.tail.row, origin.col - pose.tail.col);
        let lane = y % LANES;
        let best = notes[y / LANES * steps + x + lane][usize::from(pose.upright)];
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

/// A bit for each lane in which a move is as good as any.
#[derive(Clone, Copy, Default)]
pub(super) struct BestMoves {
    rotate: u8,
    descend: u8,
}

/// A rectangle of tails, and the pose in its corner that rotations are counted from. That is the
/// top left corner, or going `BACKWARDS` the bottom right one.
#[derive(Clone, Copy)]
pub(super) struct Sweep {
    pub(super) from: Pose,
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// A pose that a sweep forwards must keep off.
    pub(super) barred: Option<Pose>,
}

impl Sweep {
    fn between(from: Pose, to: Pose) -> Self {
        let (rows, cols) =
            (from.tail.row.abs_diff(to.tail.row), from.tail.col.abs_diff(to.tail.col));
        Self { from, rows: rows + 1, cols: cols + 1, barred: None }
    }

    /// The steps that take every lane across.
    pub(super) fn steps(self) -> usize {
        self.cols + LAG
    }

    /// The fewest rotations to a pose in the far corner.
    fn rotations<const BACKWARDS: bool>(
        self,
        grid: &Grid,
        to: Pose,
        notes: &mut [Pair<BestMoves>],
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        let mut rotations = NEVER;
        self.run::<BACKWARDS>(grid, notes, budget, &mut |top, counts| {
            if let lane @ ..LANES = self.rows - 1 - top {
                rotations = counts[self.cols - 1 + lane][usize::from(to.upright)].to_array()[lane];
            }
        })?;
        Ok((rotations != NEVER).then_some(rotations.into()))
    }

    /// Shows `visit` the first row of each band and its counts at each step, until the snake gets
    /// no further. Going `BACKWARDS` it also fills `notes`, unless that is empty, with the best moves.
    pub(super) fn run<const BACKWARDS: bool>(
        self,
        grid: &Grid,
        notes: &mut [Pair<BestMoves>],
        budget: &mut Budget,
        visit: &mut dyn FnMut(usize, &[Pair<Lanes>]),
    ) -> Result<()> {
        let (from, steps, never) = (self.from, self.steps(), Lanes::splat(NEVER));
        // The counts at each step of the band before, whose last lane feeds this band's first.
        let mut edge = try_vec([never; 2], steps + LAG)?;
        edge[LAG][usize::from(from.upright)] = Lanes::splat(0);
        // For each chunk of `edge`, the lanes in which the snake gets anywhere.
        let mut live = vec![0_u8; steps / CHUNK + 2];
        live[0] = u8::MAX;

        for top in (0..self.rows).step_by(LANES) {
            if live.iter().all(|lanes| lanes >> LAG == 0) {
                break;
            }
            let mut counts = [never; 2];
            for chunk in 0..steps.div_ceil(CHUNK) {
                if live[chunk] | live[chunk + 1] >> LAG | live_lanes(counts[0].min(counts[1])) == 0
                {
                    continue;
                }
                let first = chunk * CHUNK;
                let mut walls = Walls::of_chunk::<BACKWARDS>(grid, from.tail, top, first);
                if let Some(pose) = self.barred {
                    Walls::bar(&mut walls, pose, from.tail.offset(top as isize, first as isize));
                }
                let edge = &mut edge[first..steps.min(first + CHUNK) + LAG];
                let notes = notes.get_mut(top / LANES * steps + first..).unwrap_or_default();
                live[chunk] = cross::<BACKWARDS>(&walls, &mut counts, edge, notes);
            }
            visit(top, &edge);
            budget.spend(steps)?;
        }
        Ok(())
    }
}

/// Takes the steps of one chunk, and says in which lanes the snake got anywhere.
/// It stands apart so that its vectors stay in registers.
#[inline(never)]
fn cross<const BACKWARDS: bool>(
    walls: &[Walls; 4],
    counts: &mut Pair<Lanes>,
    edge: &mut [Pair<Lanes>],
    notes: &mut [Pair<BestMoves>],
) -> u8 {
    let one = Lanes::splat(1);
    let (mut now, mut fewest) = (*counts, Lanes::splat(NEVER));
    let mut ahead = walls[0];
    for step in 0..edge.len() - LAG {
        if step % 16 == 0 {
            ahead = walls[step / 16 % 4];
        }
        // A blocked pose or rotation is all ones, which is `NEVER`.
        let blocked = ahead.pop::<BACKWARDS>();
        let above: Pair<Lanes> = from_fn(|i| now[i].after(edge[step + LAG][i]));
        let shifted: Pair<Lanes> = from_fn(|i| now[i].min(above[i]));
        let rotated: Pair<Lanes> = from_fn(|i| shifted[1 - i].add(blocked.rotation.or(one)));
        now = from_fn(|i| shifted[i].add(blocked.poses[i]).min(rotated[i]));
        if BACKWARDS && let Some(note) = notes.get_mut(step) {
            let is_best = |counts: Pair<Lanes>, i: usize| counts[i].equals(now[i]).bits();
            *note =
                from_fn(|i| BestMoves { rotate: is_best(rotated, i), descend: is_best(above, i) });
        }
        edge[step] = now;
        fewest = fewest.min(now[0].min(now[1]));
    }
    *counts = now;
    live_lanes(fewest)
}

fn live_lanes(counts: Lanes) -> u8 {
    !counts.equals(Lanes::splat(NEVER)).bits()
}

/// What is blocked in each lane, as a bit for each of sixteen steps.
#[derive(Clone, Copy)]
struct Walls {
    poses: Pair<Lanes>,
    rotation: Lanes,
}

impl Walls {
    /// The walls of the chunk that starts `rows` and `steps` away from `origin`.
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
            let blocked = Blocked::new(grid.windows(row, col), grid.windows(row + 1, col));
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

    /// Blocks `pose`, if it is in the chunk that starts at `corner` and goes forwards.
    fn bar(walls: &mut [Self; 4], pose: Pose, corner: Cell) {
        let lane = pose.tail.row.wrapping_sub(corner.row);
        let step = pose.tail.col.wrapping_sub(corner.col).wrapping_add(lane);
        if lane < LANES && step < CHUNK {
            let bit = Lanes::new(from_fn(|index| u16::from(index == lane) << (step % 16)));
            let Self { poses, rotation } = &mut walls[step / 16];
            poses[usize::from(pose.upright)] = poses[usize::from(pose.upright)].or(bit);
            *rotation = rotation.or(bit);
        }
    }

    /// Takes the next step's bits, each spread over its whole lane.
    #[inline(always)]
    fn pop<const BACKWARDS: bool>(&mut self) -> Self {
        let pop = if BACKWARDS { Lanes::pop_high_bit } else { Lanes::pop_low_bit };
        let [flat, upright] = &mut self.poses;
        Self { poses: [pop(flat), pop(upright)], rotation: pop(&mut self.rotation) }
    }
}
