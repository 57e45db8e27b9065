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
use crate::{Cell, Grid, Move, Result, Solution};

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
    sweep::<false>(grid, snake, &mut [])
}

/// Sweeps backwards from the goal, noting the best moves everywhere, then follows the notes.
pub(super) fn route(grid: &Grid, snake: &Snake) -> Result<Option<Solution<Pose>>> {
    let (rows, steps) = extent(snake);
    let mut notes = try_vec([BestMoves::default(); 2], rows.div_ceil(LANES) * steps)?;
    if sweep::<true>(grid, snake, &mut notes).is_none() {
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

/// The rows from one tail to the other, and the steps that cross the columns between them.
fn extent(snake: &Snake) -> (usize, usize) {
    let (start, goal) = (snake.start.tail, snake.goal.tail);
    (goal.row - start.row + 1, goal.col - start.col + 1 + LAG)
}

/// The fewest rotations between start and goal. Going `BACKWARDS`, up and left from the goal, it
/// also fills `notes` with the best moves at each step of each band of rows.
fn sweep<const BACKWARDS: bool>(
    grid: &Grid,
    snake: &Snake,
    notes: &mut [Pair<BestMoves>],
) -> Option<u32> {
    let (from, to) = if BACKWARDS { (snake.goal, snake.start) } else { (snake.start, snake.goal) };
    let (rows, steps) = extent(snake);
    let never = Lanes::splat(NEVER);
    // The counts at each step of the band before, whose last lane feeds this band's first.
    let mut edge = vec![[never; 2]; steps + LAG];
    edge[LAG][usize::from(from.upright)] = Lanes::splat(0);
    // For each chunk of `edge`, the lanes in which the snake gets anywhere.
    let mut live = vec![0_u8; steps / CHUNK + 2];
    live[0] = u8::MAX;

    for band in 0..rows.div_ceil(LANES) {
        if live.iter().all(|lanes| lanes >> LAG == 0) {
            return None;
        }
        let mut counts = [never; 2];
        for chunk in 0..steps.div_ceil(CHUNK) {
            if live[chunk] | live[chunk + 1] >> LAG | live_lanes(counts[0].min(counts[1])) == 0 {
                continue;
            }
            let first = chunk * CHUNK;
            let walls = Walls::of_chunk::<BACKWARDS>(grid, from.tail, band * LANES, first);
            let edge = &mut edge[first..steps.min(first + CHUNK) + LAG];
            let notes = if BACKWARDS { &mut notes[band * steps + first..] } else { &mut [] };
            live[chunk] = cross::<BACKWARDS>(&walls, &mut counts, edge, notes);
        }
    }
    let lane = (rows - 1) % LANES;
    let rotations = edge[steps - LANES + lane][usize::from(to.upright)].to_array()[lane];
    (rotations != NEVER).then_some(rotations.into())
}

/// Takes the steps of one chunk, and says in which lanes the snake got anywhere.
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
        if BACKWARDS {
            let is_best = |counts: Pair<Lanes>, i: usize| counts[i].equals(now[i]).bits();
            notes[step] =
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

    /// Takes the next step's bits, each spread over its whole lane.
    #[inline(always)]
    fn pop<const BACKWARDS: bool>(&mut self) -> Self {
        let pop = if BACKWARDS { Lanes::pop_high_bit } else { Lanes::pop_low_bit };
        let [flat, upright] = &mut self.poses;
        Self { poses: [pop(flat), pop(upright)], rotation: pop(&mut self.rotation) }
    }
}
