//! The ball's tuned analysis among walls alone.
//!
//! Both searches visit only cells that a roll can end on. The cost from any other cell is one roll
//! more than that from an end of its row or column, so a last pass fills those in.

use std::collections::BinaryHeap;

use super::rolling::{Rolling, reach};
use super::stops::{Stop, Stops};
use crate::bits;
use crate::error::{Error, Result};
use crate::grid::{Axis, Cell, Grid, Heading, stride};
use crate::level::{Ball, Finish, Tariff};
use crate::memory::try_vec;
use crate::queue::BucketQueue;
use crate::search::{Analysis, Budget, NO_WAY};

/// A floor cell with no way, while [`NO_WAY`] stands for a wall. No cost comes near it.
const FAR: u32 = 1 << 30;

pub(super) fn analyze(grid: &Grid, ball: &Ball, budget: &mut Budget) -> Result<Analysis> {
    let from_start = from_start(grid, ball, budget)?;
    let to_goal = to_goal(grid, ball, budget)?;
    let solutions = count_solutions(grid, ball, &to_goal, budget)?;
    Ok(Analysis::new(from_start, to_goal, grid.index(ball.start), solutions))
}

#[inline(never)]
fn from_start(grid: &Grid, ball: &Ball, budget: &mut Budget) -> Result<Vec<u32>> {
    let (tracks, ball) = (grid.tracks()?, *ball);
    let stops = Stops::new(grid, ball.start, bits::empty(grid.area())?)?;
    search(
        grid,
        stops,
        ball.metric.tariff(),
        budget,
        #[inline(always)]
        |mut from| {
            if from.cell() != ball.goal {
                let (back, forth) = reach(&ball, tracks.lines(from.axis), from.axis, from.cell());
                from.offer(-(back as isize));
                from.offer(forth as isize);
            }
        },
    )
}

#[inline(never)]
fn to_goal(grid: &Grid, ball: &Ball, budget: &mut Budget) -> Result<Vec<u32>> {
    if grid.is_wall(ball.goal) {
        return try_vec(NO_WAY, grid.area());
    }
    let (tracks, tariff) = (grid.tracks()?, ball.metric.tariff());
    let mut stops = Stops::new(grid, ball.goal, bits::empty(grid.area())?)?;
    // No route beats a roll straight into the goal. So the rolls that it cuts short can be taken
    // at their full length afterwards: they only offer these cells a costlier way.
    for heading in Heading::ALL.into_iter().filter(|_| ball.finish == Finish::Pass) {
        let across = if heading.step().0 == 0 { Axis::Column } else { Axis::Row };
        let line = (1..).map(|cells| (cells, ball.goal.towards(heading, cells)));
        for (cells, from) in line.take_while(|&(_, from)| !grid.is_wall(from)) {
            stops.queue.push(tariff.of(cells), Stop::new(from, across));
        }
    }
    // Along each line, the cells that end a roll across it and have no cost yet.
    let mut unsettled = tracks.flanked()?;
    let lines = [Axis::Row, Axis::Column].map(|axis| tracks.lines(axis));
    let mut costs = search(
        grid,
        stops,
        tariff,
        budget,
        #[inline(always)]
        |mut to| {
            let (cell, axis) = (to.cell(), to.axis);
            let bits =
                [lines[0].bit(Axis::Row.split(cell)), lines[1].bit(Axis::Column.split(cell))];
            let (back, forth) = lines[axis as usize].room(axis.split(cell));
            let mut len = if back.min(forth) == 0 { back + forth } else { 0 };
            let mut first = isize::from(back == 0) - back as isize;
            loop {
                let mut found =
                    unsettled.window(bits[axis as usize].wrapping_add_signed(first), len);
                while found != 0 {
                    to.offer(first + found.trailing_zeros() as isize);
                    found &= found - 1;
                }
                if len <= 32 {
                    break;
                }
                (first, len) = (first + 32, len - 32);
            }
            unsettled.remove(bits[0]);
            unsettled.remove(bits[1]);
        },
    )?;
    roll_along_rows(grid, tariff, &mut costs);
    budget.spend(grid.area())?;
    roll_along_columns(grid, tariff, &mut costs)?;
    Ok(costs)
}

/// A stop whose cost is final.
struct Settled<'a> {
    stop: Stop,
    axis: Axis,
    cost: u32,
    tariff: Tariff,
    queue: &'a mut BucketQueue<Stop>,
}

impl Settled<'_> {
    #[inline(always)]
    fn cell(&self) -> Cell {
        self.stop.cell()
    }

    /// Queues the cell that is a roll of so many cells away, backwards if they are negative.
    #[inline(always)]
    fn offer(&mut self, cells: isize) {
        // A roll of no cells ends on a cell that is seen already, so any priority will do.
        let price = self.tariff.of(cells.unsigned_abs().max(1));
        self.queue.push(self.cost + price, self.stop.turn_after(self.axis, cells));
    }
}

/// Dijkstra's search, which leaves it to `expand` to offer the neighbours.
#[inline(always)]
fn search(
    grid: &Grid,
    mut stops: Stops,
    tariff: Tariff,
    budget: &mut Budget,
    mut expand: impl FnMut(Settled),
) -> Result<Vec<u32>> {
    let mut field = try_vec(NO_WAY, grid.area())?;
    let (costs, cols, mut next) = (&mut field[..], grid.cols(), Some(0));
    while let Some(cost) = next {
        let Stops { queue, batches, lens, .. } = &mut stops;
        let [rows, columns] = std::mem::take(lens);
        budget.spend(rows + columns)?;
        for &[stop, _] in &batches[..rows] {
            costs[stop.cell().row * cols + stop.cell().col] = cost;
            expand(Settled { stop, axis: Axis::Row, cost, tariff, queue });
        }
        for &[_, stop] in &batches[..columns] {
            costs[stop.cell().row * cols + stop.cell().col] = cost;
            expand(Settled { stop, axis: Axis::Column, cost, tariff, queue });
        }
        next = stops.refill()?;
    }
    Ok(field)
}

/// Offers each floor cell the rolls to both ends of its run, and makes it [`FAR`] at most.
#[inline(never)]
fn roll_along_rows(grid: &Grid, tariff: Tariff, costs: &mut [u32]) {
    for (row, costs) in costs.chunks_exact_mut(grid.cols()).enumerate() {
        let mut first = 0;
        for (index, &word) in grid.words_from(row)[..stride(grid.cols())].iter().enumerate() {
            let mut walls = word;
            while walls != 0 && first < costs.len() {
                let wall = 64 * index + walls.trailing_zeros() as usize;
                walls &= walls - 1;
                let run = &mut costs[std::mem::replace(&mut first, wall + 1)..wall];
                let (Some(&left), Some(&right)) = (run.first(), run.last()) else { continue };
                let mut left = left.min(FAR) + tariff.of(0);
                let mut right = right.min(FAR) + tariff.of(run.len() - 1);
                for cost in run {
                    *cost = left.min(right).min(*cost);
                    (left, right) = (left + tariff.per_cell, right.wrapping_sub(tariff.per_cell));
                }
            }
        }
    }
}

/// The same for the columns, all of them side by side. What is still [`FAR`] then has no way.
#[inline(never)]
fn roll_along_columns(grid: &Grid, tariff: Tariff, costs: &mut [u32]) -> Result<()> {
    // For each column, the cost by way of the end of the run that the sweep came in at.
    let mut by_end = try_vec(NO_WAY, grid.cols())?;
    let offer = |by_end: &mut u32, cost: u32| {
        let onward = if *by_end == NO_WAY {
            cost.wrapping_add(tariff.per_roll)
        } else {
            *by_end + tariff.per_cell
        };
        *by_end = if cost == NO_WAY { NO_WAY } else { onward };
        cost.min(*by_end)
    };
    for row in costs.chunks_exact_mut(grid.cols()) {
        for (cost, by_end) in row.iter_mut().zip(&mut by_end) {
            *cost = offer(by_end, *cost);
        }
    }
    by_end.fill(NO_WAY);
    for row in costs.chunks_exact_mut(grid.cols()).rev() {
        for (cost, by_end) in row.iter_mut().zip(&mut by_end) {
            let least = offer(by_end, *cost);
            *cost = if least < FAR { least } else { NO_WAY };
        }
    }
    Ok(())
}

/// Follows only the rolls that lose nothing, and adds up the ways wherever they meet.
fn count_solutions(grid: &Grid, ball: &Ball, to_goal: &[u32], budget: &mut Budget) -> Result<f64> {
    let rolling = Rolling::new(grid, *ball)?;
    let left = |cell| to_goal[grid.index(cell)];
    // The cost that is left and the cell's index as one key, then the bits of a count of ways.
    let arrival =
        |cell, ways: f64| (u64::from(left(cell)) << 32 | grid.index(cell) as u64, ways.to_bits());
    let mut arrivals = BinaryHeap::new();
    if left(ball.start) != NO_WAY {
        arrivals.push(arrival(ball.start, 1.0));
    }
    let mut ways = 0.0;
    while let Some((key, bits)) = arrivals.pop() {
        budget.spend(4)?;
        ways += f64::from_bits(bits);
        let from = grid.cell(key as u32 as usize);
        if from != ball.goal && arrivals.peek().is_none_or(|next| next.0 != key) {
            arrivals.try_reserve(Heading::ALL.len()).map_err(|_| Error::out_of_memory())?;
            for (_, to, price) in rolling.rolls(from) {
                if left(to).saturating_add(price) == left(from) {
                    arrivals.push(arrival(to, ways));
                }
            }
            ways = 0.0;
        }
    }
    Ok(ways)
}
