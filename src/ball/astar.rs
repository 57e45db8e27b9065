//! The ball's tuned solver: A* over rolls.
//!
//! A position's priority is its *waste*: the cells travelled away from the goal, each of which
//! must be travelled back. (When rolls are what costs, it is simply their number.)
//!
//! Two things make it quick. A cheapest route never rolls straight back, since the same end was
//! open to it a move earlier, so each position is expanded across its arrival only. And the queue
//! is drained a batch at a time: dropping the cells already seen, the one choice that a processor
//! cannot predict, is then arithmetic instead of a branch.

use super::{Ball, Finish, Metric};
use crate::error::try_vec;
use crate::grid::Axis;
use crate::queue::BucketQueue;
use crate::{Cell, Grid, Result};

/// A cell and the axis to leave it along: the axis in the top bit, then the row, then the column.
#[derive(Clone, Copy)]
struct Stop(u32);

impl Stop {
    const COLUMN_AXIS: u32 = 1 << 31;

    fn new(cell: Cell) -> Self {
        Self((cell.row << 16 | cell.col) as u32)
    }

    fn cell(self) -> Cell {
        Cell::new((self.0 >> 16 & 0x7FFF) as usize, (self.0 & 0xFFFF) as usize)
    }

    fn axis(self) -> Axis {
        if self.0 & Self::COLUMN_AXIS == 0 { Axis::Row } else { Axis::Column }
    }

    fn turned(self) -> Self {
        Self(self.0 ^ Self::COLUMN_AXIS)
    }
}

/// The cells whose cheapest cost is settled.
struct Seen(Vec<u32>);

impl Seen {
    /// Marks a cell, and gives 1 if it was new.
    #[inline(always)]
    fn insert(&mut self, index: usize) -> usize {
        let word = &mut self.0[index / 32];
        let was_new = !*word >> (index % 32) & 1;
        *word |= 1 << (index % 32);
        was_new as usize
    }

    fn contains(&self, index: usize) -> bool {
        self.0[index / 32] >> (index % 32) & 1 == 1
    }
}

pub(super) fn cheapest(grid: &Grid, ball: &Ball) -> Result<Option<u32>> {
    if ball.start != ball.goal && !can_end_on_goal(grid, ball) {
        return Ok(None);
    }
    let mut seen = Seen(try_vec(0, grid.area().div_ceil(32))?);
    let mut queue = BucketQueue::new(grid.rows().max(grid.cols()));
    let mut batch = vec![Stop::new(ball.start); 64];
    batch[1] = batch[0].turned();
    seen.insert(grid.index(ball.start));
    let (mut waste, mut len) = (0, 2);

    while !seen.contains(grid.index(ball.goal)) {
        for &stop in &batch[..len] {
            for (extra, end) in rolls(grid, ball, stop) {
                queue.push(waste + extra, end);
            }
        }
        let Some(lowest) = queue.advance() else { return Ok(None) };
        (waste, len) = (lowest, 0);
        while let Some(stop) = queue.take() {
            if len == batch.len() {
                batch.resize(2 * len, stop);
            }
            batch[len] = stop;
            len += seen.insert(grid.index(stop.cell()));
        }
    }
    Ok(Some(match ball.metric {
        Metric::Distance => ball.start.manhattan(ball.goal) + 2 * waste,
        Metric::Moves => waste,
    }))
}

/// The two ends of the line through `stop`, each with the waste of rolling there.
#[inline(always)]
fn rolls(grid: &Grid, ball: &Ball, stop: Stop) -> [(u32, Stop); 2] {
    let (back, forth) = ball.reach(grid, stop.cell(), stop.axis());
    let (back, forth) = (back as u32, forth as u32);
    let shift = 16 * stop.axis() as u32;
    let along = |stop: Stop| (stop.0 >> shift & 0x7FFF) as i32;
    let ahead = along(Stop::new(ball.goal)) - along(stop);
    let waste = |cells: u32, useful: i32| match ball.metric {
        Metric::Distance => cells.saturating_sub(useful.max(0) as u32),
        Metric::Moves => 1,
    };
    [
        (waste(back, -ahead), Stop(stop.turned().0 - (back << shift))),
        (waste(forth, ahead), Stop(stop.turned().0 + (forth << shift))),
    ]
}

/// Spares a search of the whole board for a goal that no roll can end on.
fn can_end_on_goal(grid: &Grid, ball: &Ball) -> bool {
    let is_open = |rows, cols| !grid.is_wall(ball.goal.offset(rows, cols));
    is_open(0, 0)
        && [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().any(|(rows, cols)| {
            is_open(-rows, -cols) && (ball.finish == Finish::Pass || !is_open(rows, cols))
        })
}
