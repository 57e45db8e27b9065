//! The snake's tuned analysis: one [`wavefront`](super::wavefront) from the start, and one from the
//! goal.

use super::wavefront::{LANES, Pair, Sweep};
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::Snake;
use crate::memory::try_vec;
use crate::puzzles::Puzzle;
use crate::search::{Analysis, Budget, NO_WAY};
use crate::simd::{Doubles, Lanes};

/// The steps whose two counts fill the lanes of one vector.
const BLOCK: usize = LANES / 2;

pub(super) fn analyze(grid: &Grid, snake: &Snake, budget: &mut Budget) -> Result<Analysis> {
    let (start, goal) = (snake.start.tail, snake.goal.tail);
    let (rows, cols) = (grid.rows() - start.row, grid.cols() - start.col);
    // Play ends on the goal, so nothing is reached by way of it.
    let onwards = Sweep { from: snake.start, rows, cols, barred: Some(snake.goal) };
    let back = Sweep { from: snake.goal, rows: goal.row + 1, cols: goal.col + 1, barred: None };
    let (mut from_start, to_goal) =
        (field::<false>(grid, onwards, budget)?, field::<true>(grid, back, budget)?);
    let cost = to_goal[Snake::index(grid, snake.start)];
    from_start[Snake::index(grid, snake.goal)] = cost;
    let solutions =
        if cost == NO_WAY { 0.0 } else { count_solutions(grid, snake, &to_goal, budget)? };
    Ok(Analysis::new(from_start, to_goal, Snake::index(grid, snake.start), solutions))
}

/// The cost between each pose and the one that `sweep` comes from.
fn field<const BACKWARDS: bool>(
    grid: &Grid,
    sweep: Sweep,
    budget: &mut Budget,
) -> Result<Vec<u32>> {
    let mut field = try_vec(NO_WAY, 2 * grid.area())?;
    let blocks = sweep.steps().div_ceil(BLOCK);
    let mut rows = try_vec([0; LANES], LANES * blocks)?;
    let origin = sweep.from.tail;
    sweep.run::<BACKWARDS>(grid, &mut [], budget, &mut |top, counts| {
        unskew::<BACKWARDS>(&counts[..blocks * BLOCK], top, &mut rows);
        for (lane, costs) in rows.chunks_exact(blocks).enumerate().take(sweep.rows - top) {
            let (leftmost, skip) = match BACKWARDS {
                true => (Cell::new(origin.row - top - lane, 0), blocks * BLOCK - lane - sweep.cols),
                false => (Cell::new(origin.row + top + lane, origin.col), lane),
            };
            let row = &mut field[2 * grid.index(leftmost)..][..2 * sweep.cols];
            for (wide, &cost) in row.iter_mut().zip(&costs.as_flattened()[2 * skip..]) {
                // Only "never" has its top bit set, and widens to `NO_WAY`.
                *wide = i32::from(cost as i16) as u32;
            }
        }
    })?;
    Ok(field)
}

/// Turns a band's counts of rotations, step by step, into costs, row by row from left to right.
#[inline(never)]
fn unskew<const BACKWARDS: bool>(counts: &[Pair<Lanes>], top: usize, rows: &mut [[u16; LANES]]) {
    let blocks = counts.len() / BLOCK;
    for (block, counts) in counts.as_chunks::<BLOCK>().0.iter().enumerate() {
        let costs = |index: usize| {
            let step = if BACKWARDS { BLOCK - 1 - index } else { index };
            // What a lane is further down it is less far across, so all have shifted equally often.
            let shifts = Lanes::splat((top + block * BLOCK + step) as u16);
            [counts[step][0].add(shifts), counts[step][1].add(shifts)]
        };
        // Three perfect shuffles transpose eight vectors of eight.
        let square = shuffle(shuffle(shuffle([costs(0), costs(1), costs(2), costs(3)])));
        let column = if BACKWARDS { blocks - 1 - block } else { block };
        for (pair, [upper, lower]) in square.iter().enumerate() {
            rows[2 * pair * blocks + column] = upper.to_array();
            rows[(2 * pair + 1) * blocks + column] = lower.to_array();
        }
    }
}

#[inline(always)]
fn shuffle([a, b, c, d]: [Pair<Lanes>; BLOCK]) -> [Pair<Lanes>; BLOCK] {
    [a[0].interleave(c[0]), a[1].interleave(c[1]), b[0].interleave(d[0]), b[1].interleave(d[1])]
}

/// For both poses of a tail: the ways to get there by moves that lose nothing, and the cost that
/// one more such move leaves.
#[derive(Clone, Copy)]
struct Tally {
    ways: Doubles,
    next: Doubles,
}

impl Tally {
    /// The ways that go on to poses with these costs left.
    #[inline(always)]
    fn onto(self, costs: Doubles) -> Doubles {
        self.ways.where_equal(self.next, costs)
    }

    fn is_reached(self) -> bool {
        self.ways.to_array() != [0.0; 2]
    }
}

/// Follows only the moves that lose nothing, a row at a time, across the columns that they reach.
#[inline(never)]
fn count_solutions(
    grid: &Grid,
    snake: &Snake,
    to_goal: &[u32],
    budget: &mut Budget,
) -> Result<f64> {
    let (start, goal) = (snake.start.tail, snake.goal.tail);
    let none = Tally { ways: Doubles::splat(0.0), next: Doubles::splat(0.0) };
    let mut above = try_vec(none, goal.col + 1)?;
    above[start.col] = Tally {
        ways: Doubles::widen([!snake.start.upright, snake.start.upright].map(i32::from)),
        next: Doubles::splat(to_goal[Snake::index(grid, snake.start)].into()),
    };
    let (mut first, mut last) = (start.col, start.col);
    for row in start.row..=goal.row {
        let costs = &to_goal[2 * row * grid.cols()..].as_chunks::<2>().0[..above.len()];
        let (mut left, mut col, below) = (none, first, grid.words_from(row + 1));
        while col < above.len() && (col <= last || left.is_reached()) {
            let costs = Doubles::widen([costs[col][0] as i32, costs[col][1] as i32]);
            let next = costs.add(Doubles::splat(-1.0));
            let shifted = Tally { ways: above[col].onto(costs).add(left.onto(costs)), next };
            // A wall on the corner that a rotation sweeps makes it miss every cost.
            let corner = below[(col + 1) / 64] >> ((col + 1) % 64) & 1;
            let rotated =
                shifted.onto(costs.swap().add(Doubles::splat([0.0, 0.5][corner as usize]))).swap();
            left = Tally { ways: shifted.ways.add(rotated), next };
            above[col] = left;
            col += 1;
        }
        budget.spend(col - first)?;
        last = (first..col).rfind(|&col| above[col].is_reached()).unwrap_or(first);
        first = (first..col).find(|&col| above[col].is_reached()).unwrap_or(first);
        let is_infinite = |tally: &Tally| tally.ways.to_array().contains(&f64::INFINITY);
        if row % 64 == 63 && above[first..=last].iter().any(is_infinite) {
            return Ok(f64::INFINITY);
        }
    }
    Ok(above[goal.col].ways.to_array()[usize::from(snake.goal.upright)])
}
