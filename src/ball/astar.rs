//! The ball's tuned solver: A* over rolls.
//!
//! A position's priority is its *waste*: the cells travelled away from the goal, each of which
//! must be travelled back. (When rolls are what costs, it is simply their number.)
//!
//! Three things make it quick:
//!
//! - A cheapest route never rolls straight back, since the same end was open to it a move earlier.
//!   So each position is expanded across its arrival only.
//! - A roll towards the goal that falls short of it wastes nothing, so it skips the queue.
//! - Stops are expanded a batch at a time. Dropping the cells already seen, which a processor
//!   cannot predict, is then arithmetic instead of a branch.

use super::{Ball, Finish, Metric};
use crate::error::try_vec;
use crate::grid::{Axis, Lines};
use crate::queue::BucketQueue;
use crate::{Cell, Grid, Result};

/// A cell and the axis to leave it along: the row in the top half, then the column, then the axis.
#[derive(Clone, Copy)]
struct Stop(u32);

impl Stop {
    fn new(cell: Cell, axis: Axis) -> Self {
        Self((cell.row << 16 | cell.col << 1) as u32 | axis as u32)
    }

    fn cell(self) -> Cell {
        Cell::new(self.0 as usize >> 16, (self.0 as usize & 0xFFFF) >> 1)
    }

    /// The stops so many cells back and forth along `axis`, from which the ball leaves across it.
    fn ends(self, axis: Axis, back: usize, forth: usize) -> (Self, Self) {
        let (turned, shift) = (self.0 ^ 1, if axis == Axis::Row { 1 } else { 16 });
        (Self(turned - (back << shift) as u32), Self(turned + (forth << shift) as u32))
    }
}

/// Marks a cell, and gives 1 if it was new.
#[inline(always)]
fn mark(seen: &mut [u32], index: usize) -> usize {
    let word = &mut seen[index / 32];
    let is_new = !*word >> (index % 32) & 1;
    *word |= 1 << (index % 32);
    is_new as usize
}

struct Search<'a> {
    grid: &'a Grid,
    ball: &'a Ball,
    queue: BucketQueue<Stop>,
    /// A bit for each cell that has been in a batch.
    seen: Vec<u32>,
    /// The waste of the stops in the two batches.
    waste: u32,
    /// Side by side, the batch that leaves along a row and the one that leaves along a column.
    batches: Vec<[Stop; 2]>,
    lens: [usize; 2],
}

pub(super) fn cheapest(grid: &Grid, ball: &Ball) -> Result<Option<u32>> {
    if ball.start == ball.goal {
        return Ok(Some(0));
    } else if !can_end_on_goal(grid, ball) {
        return Ok(None);
    }
    let mut search = Search {
        grid,
        ball,
        queue: BucketQueue::new(grid.rows().max(grid.cols())),
        seen: try_vec(0, grid.area().div_ceil(32))?,
        waste: 0,
        batches: vec![[Axis::Row, Axis::Column].map(|axis| Stop::new(ball.start, axis)); 32],
        lens: [1, 1],
    };
    let is_usual = (ball.finish, ball.metric) == (Finish::Stop, Metric::Distance);
    let waste = if is_usual { search.run::<true>() } else { search.run::<false>() };
    Ok(waste.map(|waste| match ball.metric {
        Metric::Distance => ball.start.manhattan(ball.goal) + 2 * waste,
        Metric::Moves => waste,
    }))
}

impl Search<'_> {
    /// The goal's waste. `IS_USUAL` lets the compiler drop the tests for the other rules.
    fn run<const IS_USUAL: bool>(&mut self) -> Option<u32> {
        let (rows, columns) = (self.grid.lines(Axis::Row), self.grid.lines(Axis::Column));
        loop {
            while self.lens != [0, 0] {
                self.expand::<false, IS_USUAL>(&rows);
                self.expand::<true, IS_USUAL>(&columns);
            }
            let goal = self.grid.index(self.ball.goal);
            if self.seen[goal / 32] >> (goal % 32) & 1 == 1 {
                return Some(self.waste);
            }
            self.waste = self.queue.advance()?;
            self.refill();
        }
    }

    /// Moves the new stops of the current waste from the queue into the batches.
    #[inline(never)]
    fn refill(&mut self) {
        let [mut rows, mut columns] = self.lens;
        while let Some(stops) = self.queue.take(usize::MAX) {
            // Either batch may yet take in all of the other.
            if self.batches.len() <= rows + columns + stops.len() {
                self.batches.resize(2 * self.batches.len() + stops.len(), [stops[0]; 2]);
            }
            let (batches, seen) = (&mut self.batches[..], &mut self.seen[..]);
            for &stop in stops {
                let is_new = mark(seen, self.grid.index(stop.cell()));
                (batches[rows][0], batches[columns][1]) = (stop, stop);
                rows += is_new & !stop.0 as usize;
                columns += is_new & stop.0 as usize;
            }
        }
        self.lens = [rows, columns];
    }

    /// Empties one batch, by rolling each of its stops both ways.
    #[inline(always)]
    fn expand<const IS_COLUMN: bool, const IS_USUAL: bool>(&mut self, lines: &Lines) {
        let axis = if IS_COLUMN { Axis::Column } else { Axis::Row };
        let ball = if IS_USUAL { Ball::new(self.ball.start, self.ball.goal) } else { *self.ball };
        let (this, other) = (axis as usize, 1 - axis as usize);
        let (batches, seen) = (&mut self.batches[..], &mut self.seen[..]);
        let (waste, cols) = (self.waste, self.grid.cols());
        let mut len = self.lens[other];
        for index in 0..std::mem::take(&mut self.lens[this]) {
            let stop = batches[index][this];
            let (back, forth) = ball.reach(*lines, axis, stop.cell());
            let ahead = axis.split(ball.goal).1 as isize - axis.split(stop.cell()).1 as isize;
            let (back_end, forth_end) = stop.ends(axis, back, forth);
            let (end, overshoot, away_end, away) = match ahead < 0 {
                true => (back_end, back as isize + ahead, forth_end, forth),
                false => (forth_end, forth as isize - ahead, back_end, back),
            };
            let (overshoot, away) =
                if ball.metric == Metric::Moves { (1, 1) } else { (overshoot, away) };
            // A roll of no cells ends on a cell that is seen already, so any priority will do.
            self.queue.push(waste + away.max(1) as u32, away_end);
            if overshoot > 0 {
                self.queue.push(waste + overshoot as u32, end);
            } else {
                batches[len][other] = end;
                len += mark(seen, end.cell().row * cols + end.cell().col);
            }
        }
        self.lens[other] = len;
    }
}

/// Spares a search of the whole board for a goal that no roll can end on.
fn can_end_on_goal(grid: &Grid, ball: &Ball) -> bool {
    let is_open = |rows, cols| !grid.is_wall(ball.goal.offset(rows, cols));
    is_open(0, 0)
        && [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().any(|(rows, cols)| {
            is_open(-rows, -cols) && (ball.finish == Finish::Pass || !is_open(rows, cols))
        })
}
