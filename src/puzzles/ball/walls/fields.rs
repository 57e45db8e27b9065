//! This module analyses a ball level without tiles. It computes the two *cost fields*, which are
//! every cell's cost from the start and cost to the goal, and it counts the cheapest solutions.
//!
//! Each field comes from Dijkstra's algorithm: one search forwards from the start, and one
//! backwards from the goal. To save time, both visit only the cells that a roll can end on.
//!
//! The cost to the goal is wanted for the other floor cells too, so a last pass fills those in. A
//! *run* is an unbroken line of floor cells, and any roll from inside a run goes to one of its
//! ends. A cell lies in one run along its row and one along its column. Its cost is the least, over
//! the four ends, of the roll to that end plus the end's own cost. For one row, with the distance
//! as the metric:
//!
//! ```text
//! after the search   #  7  ?  ?  ?  5  #
//! by the left end    #  7  8  9 10 11  #
//! by the right end   #  9  8  7  6  5  #
//! the least          #  7  8  7  6  5  #
//! ```

use std::collections::BinaryHeap;

use super::graph::{BallGraph, reach};
use super::stops::{Stop, StopFrontier};
use crate::bits;
use crate::error::{Error, Result};
use crate::grid::{Axis, Cell, Grid, Heading, stride};
use crate::level::{Ball, Finish, RollCost};
use crate::memory::try_vec;
use crate::queue::BucketQueue;
use crate::search::{Analysis, Budget, NO_WAY};

/// While the field is being filled in, [`NO_WAY`] marks a wall, and a cost of at least this marks a
/// floor cell that cannot reach the goal. No real cost comes near it, and adding a roll to it
/// cannot overflow.
const UNSOLVABLE_FLOOR: u32 = 1 << 30;
/// `WINDOW` is the most cells of a line that one call to `TrackSet::window` reads: the bits of a
/// `u32`.
const WINDOW: usize = 32;

/// Computes both cost fields, and counts the cheapest solutions.
pub(super) fn analyze(grid: &Grid, ball: &Ball, budget: &mut Budget) -> Result<Analysis> {
    let from_start = from_start(grid, ball, budget)?;
    let to_goal = to_goal(grid, ball, budget)?;
    let solutions = count_solutions(grid, ball, &to_goal, budget)?;
    Ok(Analysis::new(from_start, to_goal, grid.index(ball.start), solutions))
}

/// Returns each cell's cost from the start, or [`NO_WAY`] where the ball never rests.
#[inline(never)]
fn from_start(grid: &Grid, ball: &Ball, budget: &mut Budget) -> Result<Vec<u32>> {
    let (tracks, ball) = (grid.tracks()?, *ball);
    let stops = StopFrontier::new(grid, ball.start, bits::empty(grid.area())?)?;
    dijkstra(
        grid,
        stops,
        ball.metric.roll_cost(),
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

/// Returns each cell's cost to the goal, or [`NO_WAY`] for a wall or a cell that cannot reach it.
#[inline(never)]
fn to_goal(grid: &Grid, ball: &Ball, budget: &mut Budget) -> Result<Vec<u32>> {
    if grid.is_wall(ball.goal) {
        return try_vec(NO_WAY, grid.area());
    }
    let (tracks, roll_cost) = (grid.tracks()?, ball.metric.roll_cost());
    let mut stops = StopFrontier::new(grid, ball.goal, bits::empty(grid.area())?)?;
    // If the goal catches the ball, every cell with a clear straight line to it can roll in, and no
    // route is cheaper. So queue those cells first. The search can then ignore that the goal cuts
    // rolls short: at their full length, those rolls only offer the same cells a higher cost.
    for heading in Heading::ALL.into_iter().filter(|_| ball.finish == Finish::Pass) {
        let across = if heading.step().0 == 0 { Axis::Column } else { Axis::Row };
        let line = (1..).map(|cells| (cells, ball.goal.towards(heading, cells)));
        for (cells, from) in line.take_while(|&(_, from)| !grid.is_wall(from)) {
            stops.queue.push(roll_cost.of(cells), Stop::new(from, across));
        }
    }
    // For each row and column, this holds the cells that have no cost yet and that have a wall
    // beside the line, so that a roll across the line can end on them.
    let mut unsettled = tracks.flanked()?;
    let lines = [Axis::Row, Axis::Column].map(|axis| tracks.lines(axis));
    let mut costs = dijkstra(
        grid,
        stops,
        roll_cost,
        budget,
        #[inline(always)]
        |mut to| {
            let (cell, axis) = (to.cell(), to.axis);
            let bits =
                [lines[0].bit(Axis::Row.split(cell)), lines[1].bit(Axis::Column.split(cell))];
            let (back, forth) = lines[axis as usize].room(axis.split(cell));
            // A roll along `axis` ends here only if this is an end of its run. Every other cell of
            // the run is then a predecessor: `len` cells, beginning at the offset `first`.
            let mut len = if back.min(forth) == 0 { back + forth } else { 0 };
            let mut first = isize::from(back == 0) - back as isize;
            loop {
                let mut found =
                    unsettled.window(bits[axis as usize].wrapping_add_signed(first), len);
                while found != 0 {
                    to.offer(first + found.trailing_zeros() as isize);
                    found &= found - 1;
                }
                if len <= WINDOW {
                    break;
                }
                (first, len) = (first + WINDOW as isize, len - WINDOW);
            }
            unsettled.remove(bits[0]);
            unsettled.remove(bits[1]);
        },
    )?;
    roll_along_rows(grid, roll_cost, &mut costs);
    budget.spend(grid.area())?;
    roll_along_columns(grid, roll_cost, &mut costs)?;
    Ok(costs)
}

/// A `SettledStop` is a stop whose cost is final, with what is needed to queue its neighbours.
struct SettledStop<'a> {
    stop: Stop,
    axis: Axis,
    cost: u32,
    roll_cost: RollCost,
    queue: &'a mut BucketQueue<Stop>,
}

impl SettledStop<'_> {
    #[inline(always)]
    fn cell(&self) -> Cell {
        self.stop.cell()
    }

    /// Queues the cell that is one roll of `cells` cells away along the axis. A negative count goes
    /// left or up.
    #[inline(always)]
    fn offer(&mut self, cells: isize) {
        // A roll of no cells ends on a cell that has been seen, so any valid priority will do.
        let price = self.roll_cost.of(cells.unsigned_abs().max(1));
        self.queue.push(self.cost + price, self.stop.turn_after(self.axis, cells));
    }
}

/// Runs Dijkstra's algorithm from `stops`, and returns the cost of each cell. `expand` is called
/// with each stop as it is settled, and must offer its neighbours.
#[inline(always)]
fn dijkstra(
    grid: &Grid,
    mut stops: StopFrontier,
    roll_cost: RollCost,
    budget: &mut Budget,
    mut expand: impl FnMut(SettledStop),
) -> Result<Vec<u32>> {
    let mut field = try_vec(NO_WAY, grid.area())?;
    let (costs, cols, mut next) = (&mut field[..], grid.cols(), Some(0));
    while let Some(cost) = next {
        let StopFrontier { queue, batches, lens, .. } = &mut stops;
        let [rows, columns] = std::mem::take(lens);
        budget.spend(rows + columns)?;
        for &[stop, _] in &batches[..rows] {
            costs[stop.cell().row * cols + stop.cell().col] = cost;
            expand(SettledStop { stop, axis: Axis::Row, cost, roll_cost, queue });
        }
        for &[_, stop] in &batches[..columns] {
            costs[stop.cell().row * cols + stop.cell().col] = cost;
            expand(SettledStop { stop, axis: Axis::Column, cost, roll_cost, queue });
        }
        next = stops.refill()?;
    }
    Ok(field)
}

/// Lowers each floor cell's cost to that of rolling to either end of its run in the row. Afterwards
/// only walls hold [`NO_WAY`]: a floor cell with no route has [`UNSOLVABLE_FLOOR`] or a little
/// more.
#[inline(never)]
fn roll_along_rows(grid: &Grid, roll_cost: RollCost, costs: &mut [u32]) {
    for (row, costs) in costs.chunks_exact_mut(grid.cols()).enumerate() {
        let mut first = 0;
        for (index, &word) in grid.words_from(row)[..stride(grid.cols())].iter().enumerate() {
            let mut walls = word;
            while walls != 0 && first < costs.len() {
                let wall = 64 * index + walls.trailing_zeros() as usize;
                walls &= walls - 1;
                let run = &mut costs[std::mem::replace(&mut first, wall + 1)..wall];
                let (Some(&left), Some(&right)) = (run.first(), run.last()) else { continue };
                let mut left = left.min(UNSOLVABLE_FLOOR) + roll_cost.of(0);
                let mut right = right.min(UNSOLVABLE_FLOOR) + roll_cost.of(run.len() - 1);
                for cost in run {
                    *cost = left.min(right).min(*cost);
                    (left, right) =
                        (left + roll_cost.per_cell, right.wrapping_sub(roll_cost.per_cell));
                }
            }
        }
    }
}

/// Does for the columns what [`roll_along_rows`] does for the rows, and then sets the floor cells
/// that still have no route back to [`NO_WAY`].
///
/// It sweeps down and then up, over all the columns side by side, so that it reads memory in order.
#[inline(never)]
fn roll_along_columns(grid: &Grid, roll_cost: RollCost, costs: &mut [u32]) -> Result<()> {
    // For each column, this is the cost of rolling back to where the sweep entered the current run,
    // and going on from there. It is `NO_WAY` after a wall.
    let mut by_end = try_vec(NO_WAY, grid.cols())?;
    let offer = |by_end: &mut u32, cost: u32| {
        let onward = if *by_end == NO_WAY {
            cost.wrapping_add(roll_cost.per_roll)
        } else {
            *by_end + roll_cost.per_cell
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
            *cost = if least < UNSOLVABLE_FLOOR { least } else { NO_WAY };
        }
    }
    Ok(())
}

/// Counts the cheapest solutions.
///
/// Every roll of a cheapest solution lowers the cost to the goal by exactly its own cost. This
/// follows only such rolls, and takes the cells from the highest remaining cost to the lowest. So
/// all the routes into a cell have been added up before their sum is passed on.
fn count_solutions(grid: &Grid, ball: &Ball, to_goal: &[u32], budget: &mut Budget) -> Result<f64> {
    let graph = BallGraph::new(grid, *ball)?;
    let left = |cell| to_goal[grid.index(cell)];
    // A heap item has the remaining cost and the cell's index in one key, so that the arrivals at
    // one cell come out together. The count of routes is stored as bits, because `f64` is not
    // `Ord`.
    let arrival = |cell, routes: f64| {
        (u64::from(left(cell)) << 32 | grid.index(cell) as u64, routes.to_bits())
    };
    let mut arrivals = BinaryHeap::new();
    if left(ball.start) != NO_WAY {
        arrivals.push(arrival(ball.start, 1.0));
    }
    let mut routes = 0.0;
    while let Some((key, bits)) = arrivals.pop() {
        budget.spend(4)?;
        routes += f64::from_bits(bits);
        let from = grid.cell(key as u32 as usize);
        if from != ball.goal && arrivals.peek().is_none_or(|next| next.0 != key) {
            arrivals.try_reserve(Heading::ALL.len()).map_err(|_| Error::out_of_memory())?;
            for (_, to, price) in graph.rolls(from) {
                if left(to).saturating_add(price) == left(from) {
                    arrivals.push(arrival(to, routes));
                }
            }
            routes = 0.0;
        }
    }
    Ok(routes)
}
