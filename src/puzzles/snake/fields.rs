//! This module analyses a snake level. It computes the two *cost fields*, which are every pose's
//! cost from the start and cost to the goal, and it counts the cheapest solutions.
//!
//! Each field comes from one [`wavefront`](super::wavefront) sweep: forwards from the start, or
//! backwards from the goal. A sweep produces a vector for each step, which lies along a diagonal of
//! the board, but a field is stored row by row. So the vectors are transposed, and then each row is
//! read from an offset that undoes its lag:
//!
//! ```text
//!           step 0  1  2  3  4
//! lane 0         a0 a1 a2 .  .          row 0   a0 a1 a2
//! lane 1         .  b0 b1 b2 .    ->    row 1   b0 b1 b2
//! lane 2         .  .  c0 c1 c2         row 2   c0 c1 c2
//! ```

use super::wavefront::{ByOrientation, LANES, Sweep};
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::level::Snake;
use crate::memory::try_vec;
use crate::puzzles::Puzzle;
use crate::search::{Analysis, Budget, NO_WAY};
use crate::simd::{Doubles, Lanes};

/// `BLOCK` is the number of steps that are transposed together. With two orientations each, they
/// make a square of eight vectors of eight lanes.
const BLOCK: usize = LANES / 2;
/// Once any count of routes overflows to infinity, so will the total, and counting can stop. The
/// check reads a whole row, so it is made only at this interval.
const ROWS_PER_OVERFLOW_CHECK: usize = 64;

/// Computes both cost fields, and counts the cheapest solutions.
pub(super) fn analyze(grid: &Grid, snake: &Snake, budget: &mut Budget) -> Result<Analysis> {
    let (start, goal) = (snake.start.tail, snake.goal.tail);
    let (rows, cols) = (grid.rows() - start.row, grid.cols() - start.col);
    // Play ends on the goal, so no route may pass through it. Its own cost is filled in below.
    let onwards = Sweep { from: snake.start, rows, cols, forbidden: Some(snake.goal) };
    let back = Sweep { from: snake.goal, rows: goal.row + 1, cols: goal.col + 1, forbidden: None };
    let (mut from_start, to_goal) =
        (field::<false>(grid, onwards, budget)?, field::<true>(grid, back, budget)?);
    let cost = to_goal[Snake::index(grid, snake.start)];
    from_start[Snake::index(grid, snake.goal)] = cost;
    let solutions =
        if cost == NO_WAY { 0.0 } else { count_solutions(grid, snake, &to_goal, budget)? };
    Ok(Analysis::new(from_start, to_goal, Snake::index(grid, snake.start), solutions))
}

/// Runs `sweep`, and returns the cost between its starting pose and every pose of the grid, or
/// [`NO_WAY`] where there is no route.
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
                // Only an unreached pose has its top bit set, and sign extension turns it into
                // `NO_WAY`.
                *wide = i32::from(cost as i16) as u32;
            }
        }
    })?;
    Ok(field)
}

/// Converts a band's counts of rotations, which are stored step by step, into costs that are stored
/// row by row from left to right. `top` is the band's first row.
#[inline(never)]
fn unskew<const BACKWARDS: bool>(
    counts: &[ByOrientation<Lanes>],
    top: usize,
    rows: &mut [[u16; LANES]],
) {
    let blocks = counts.len() / BLOCK;
    for (block, counts) in counts.as_chunks::<BLOCK>().0.iter().enumerate() {
        let costs = |index: usize| {
            let step = if BACKWARDS { BLOCK - 1 - index } else { index };
            // Each lane is one row further on and one column behind, so all lanes have made the
            // same number of shifts.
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

/// Interleaves the first four of eight vectors with the last four, as in a perfect shuffle of
/// cards.
#[inline(always)]
fn shuffle([a, b, c, d]: [ByOrientation<Lanes>; BLOCK]) -> [ByOrientation<Lanes>; BLOCK] {
    [a[0].interleave(c[0]), a[1].interleave(c[1]), b[0].interleave(d[0]), b[1].interleave(d[1])]
}

/// `RouteCounts` count the optimal routes to one tail cell, with a lane for each orientation.
#[derive(Clone, Copy)]
struct RouteCounts {
    /// The number of routes from the start that can still be part of a cheapest solution.
    routes: Doubles,
    /// The cost to the goal that the next pose must have for the move to it to be optimal. This is
    /// 1 less than the cost from here.
    next: Doubles,
}

impl RouteCounts {
    /// Returns the routes that continue optimally to poses whose costs to the goal are `costs`. A
    /// lane is 0 if that move is not optimal.
    #[inline(always)]
    fn onto(self, costs: Doubles) -> Doubles {
        self.routes.where_equal(self.next, costs)
    }

    fn is_reached(self) -> bool {
        self.routes.to_array() != [0.0; 2]
    }
}

/// Counts the cheapest solutions, by dynamic programming over the moves that lower the cost to the
/// goal by exactly 1. It goes one row at a time, and only across the columns that such moves reach.
#[inline(never)]
fn count_solutions(
    grid: &Grid,
    snake: &Snake,
    to_goal: &[u32],
    budget: &mut Budget,
) -> Result<f64> {
    let (start, goal) = (snake.start.tail, snake.goal.tail);
    let none = RouteCounts { routes: Doubles::splat(0.0), next: Doubles::splat(0.0) };
    let mut above = try_vec(none, goal.col + 1)?;
    above[start.col] = RouteCounts {
        routes: Doubles::widen([!snake.start.upright, snake.start.upright].map(i32::from)),
        next: Doubles::splat(to_goal[Snake::index(grid, snake.start)].into()),
    };
    let (mut first, mut last) = (start.col, start.col);
    for row in start.row..=goal.row {
        let costs = &to_goal[2 * row * grid.cols()..].as_chunks::<2>().0[..above.len()];
        let (mut left, mut col, below) = (none, first, grid.words_from(row + 1));
        while col < above.len() && (col <= last || left.is_reached()) {
            let costs = Doubles::widen([costs[col][0] as i32, costs[col][1] as i32]);
            let next = costs.add(Doubles::splat(-1.0));
            let shifted =
                RouteCounts { routes: above[col].onto(costs).add(left.onto(costs)), next };
            // A wall on the corner that the head sweeps over forbids the rotation. Adding 0.5 then
            // keeps the costs from matching, without a branch.
            let corner = below[(col + 1) / 64] >> ((col + 1) % 64) & 1;
            let rotated =
                shifted.onto(costs.swap().add(Doubles::splat([0.0, 0.5][corner as usize]))).swap();
            left = RouteCounts { routes: shifted.routes.add(rotated), next };
            above[col] = left;
            col += 1;
        }
        budget.spend(col - first)?;
        last = (first..col).rfind(|&col| above[col].is_reached()).unwrap_or(first);
        first = (first..col).find(|&col| above[col].is_reached()).unwrap_or(first);
        let is_infinite = |counts: &RouteCounts| counts.routes.to_array().contains(&f64::INFINITY);
        if row % ROWS_PER_OVERFLOW_CHECK == ROWS_PER_OVERFLOW_CHECK - 1
            && above[first..=last].iter().any(is_infinite)
        {
            return Ok(f64::INFINITY);
        }
    }
    Ok(above[goal.col].routes.to_array()[usize::from(snake.goal.upright)])
}
