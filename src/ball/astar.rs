//! The ball's tuned solver: A* over rolls.
//!
//! A position's priority is its *waste*: the cells travelled away from the goal, each of which
//! must be travelled back. (When rolls are what costs, it is simply their number.)
//!
//! Two things make it quick. A cheapest route never rolls straight back, since the same end was
//! open to it a move earlier, so each position is expanded across its arrival only. And the queue
//! is drained a batch at a time: dropping the cells already seen and sorting the rest by axis,
//! choices that a processor cannot predict, are then arithmetic instead of branches.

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

    /// The stop `cells` further along `axis`, from which the ball leaves across it.
    fn rolled(self, axis: Axis, cells: isize) -> Self {
        let step = if axis == Axis::Row { 1 << 1 } else { 1 << 16 };
        Self((self.0 ^ 1).wrapping_add_signed(cells as i32 * step))
    }
}

/// The stops to expand next: those that leave along a row, and those that leave along a column.
struct Batch {
    stops: Vec<[Stop; 2]>,
    lens: [usize; 2],
    /// A bit for each cell that has been in a batch.
    seen: Vec<u32>,
}

impl Batch {
    /// Adds those of `candidates` whose cells are new.
    #[inline(never)]
    fn admit(&mut self, grid: &Grid, candidates: &[Stop]) {
        let [mut rows, mut columns] = self.lens;
        if self.stops.len() < rows.max(columns) + candidates.len() {
            self.stops.resize(2 * self.stops.len() + candidates.len(), [Stop(0); 2]);
        }
        let (stops, seen) = (&mut self.stops[..], &mut self.seen[..]);
        for &stop in candidates {
            let index = grid.index(stop.cell());
            let word = &mut seen[index / 32];
            let is_new = !*word >> (index % 32) & 1;
            *word |= 1 << (index % 32);
            (stops[rows][0], stops[columns][1]) = (stop, stop);
            rows += (is_new & !stop.0) as usize;
            columns += (is_new & stop.0) as usize;
        }
        self.lens = [rows, columns];
    }

    fn has_seen(&self, index: usize) -> bool {
        self.seen[index / 32] >> (index % 32) & 1 == 1
    }
}

pub(super) fn cheapest(grid: &Grid, ball: &Ball) -> Result<Option<u32>> {
    if ball.start != ball.goal && !can_end_on_goal(grid, ball) {
        return Ok(None);
    }
    let mut queue = BucketQueue::new(grid.rows().max(grid.cols()));
    let start = [Axis::Row, Axis::Column].map(|axis| Stop::new(ball.start, axis));
    let seen = try_vec(0, grid.area().div_ceil(32))?;
    let mut batch = Batch { stops: vec![start; 48], lens: [1, 1], seen };
    let (along_rows, along_columns) = (grid.lines(Axis::Row), grid.lines(Axis::Column));
    let is_usual = (ball.finish, ball.metric) == (Finish::Stop, Metric::Distance);
    let mut waste = 0;

    while ball.start != ball.goal && !batch.has_seen(grid.index(ball.goal)) {
        if is_usual {
            expand::<false, true>(along_rows, ball, &batch, waste, &mut queue);
            expand::<true, true>(along_columns, ball, &batch, waste, &mut queue);
        } else {
            expand::<false, false>(along_rows, ball, &batch, waste, &mut queue);
            expand::<true, false>(along_columns, ball, &batch, waste, &mut queue);
        }
        let Some(lowest) = queue.advance() else { return Ok(None) };
        (waste, batch.lens) = (lowest, [0, 0]);
        while let Some(candidates) = queue.take(usize::MAX) {
            batch.admit(grid, candidates);
        }
    }
    Ok(Some(match ball.metric {
        Metric::Distance => ball.start.manhattan(ball.goal) + 2 * waste,
        Metric::Moves => waste,
    }))
}

/// Queues both ends of the line through each stop of one axis. The constants let the compiler
/// make a loop without tests for each axis, and for the usual rules.
#[inline(never)]
fn expand<const IS_COLUMN: bool, const IS_USUAL: bool>(
    lines: Lines,
    ball: &Ball,
    batch: &Batch,
    waste: u32,
    queue: &mut BucketQueue<Stop>,
) {
    let axis = if IS_COLUMN { Axis::Column } else { Axis::Row };
    let ball = if IS_USUAL { Ball::new(ball.start, ball.goal) } else { *ball };
    for stops in &batch.stops[..batch.lens[axis as usize]] {
        let stop = stops[axis as usize];
        let (back, forth) = ball.reach(lines, axis, stop.cell());
        let ahead = axis.split(ball.goal).1 as isize - axis.split(stop.cell()).1 as isize;
        let priority = |cells: usize, useful: isize| match ball.metric {
            Metric::Distance => waste + cells.saturating_sub(useful.max(0) as usize) as u32,
            Metric::Moves => waste + 1,
        };
        queue.push(priority(back, -ahead), stop.rolled(axis, -(back as isize)));
        queue.push(priority(forth, ahead), stop.rolled(axis, forth as isize));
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
