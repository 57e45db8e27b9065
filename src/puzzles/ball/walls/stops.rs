//! The frontier of the ball's tuned searches among walls alone.
//!
//! A cheapest route never rolls straight back, since the same end was open to it a move earlier.
//! So each cell is left along one axis only, across the one that it was reached along.
//!
//! Stops are expanded a batch at a time. Dropping the cells already seen, which a processor cannot
//! predict, is then arithmetic instead of a branch.

use crate::bits;
use crate::error::Result;
use crate::grid::{Axis, Cell, Grid};
use crate::memory::reserve;
use crate::queue::BucketQueue;

/// A cell and the axis to leave it along: the row in the top half, then the column, then the axis.
#[derive(Clone, Copy)]
pub(super) struct Stop(u32);

impl Stop {
    pub(super) fn new(cell: Cell, axis: Axis) -> Self {
        Self((cell.row << 16 | cell.col << 1) as u32 | axis as u32)
    }

    pub(super) fn cell(self) -> Cell {
        Cell::new(self.0 as usize >> 16, (self.0 as usize & 0xFFFF) >> 1)
    }

    /// The stop so many cells along `axis`, from which the ball leaves across it.
    #[inline(always)]
    pub(super) fn turn_after(self, axis: Axis, cells: isize) -> Self {
        let shift = if axis == Axis::Row { 1 } else { 16 };
        Self((self.0 ^ 1).wrapping_add_signed((cells as i32) << shift))
    }
}

pub(super) struct Stops {
    pub(super) queue: BucketQueue<Stop>,
    /// A bit for each cell that has been in a batch.
    pub(super) seen: Vec<u32>,
    /// Side by side, the batch that leaves along a row and the one that leaves along a column.
    pub(super) batches: Vec<[Stop; 2]>,
    pub(super) lens: [usize; 2],
    cols: usize,
}

impl Stops {
    /// Both batches begin with `origin`. The cells in `seen` never join one.
    pub(super) fn new(grid: &Grid, origin: Cell, mut seen: Vec<u32>) -> Result<Self> {
        bits::add(&mut seen, grid.index(origin));
        Ok(Self {
            queue: BucketQueue::new(grid.rows().max(grid.cols()))?,
            seen,
            batches: vec![[Axis::Row, Axis::Column].map(|axis| Stop::new(origin, axis)); 32],
            lens: [1, 1],
            cols: grid.cols(),
        })
    }

    /// Moves the new stops of the lowest priority from the queue into the batches, and gives it.
    #[inline(never)]
    pub(super) fn refill(&mut self) -> Result<Option<u32>> {
        let Some(priority) = self.queue.advance()? else { return Ok(None) };
        let [mut rows, mut columns] = self.lens;
        while let Some(stops) = self.queue.take(usize::MAX) {
            // Either batch may yet take in all of the other.
            if self.batches.len() <= rows + columns + stops.len() {
                let more = self.batches.len() + stops.len();
                reserve(&mut self.batches, more)?;
                self.batches.resize(self.batches.len() + more, [stops[0]; 2]);
            }
            let (batches, seen) = (&mut self.batches[..], &mut self.seen[..]);
            for &stop in stops {
                let is_new = bits::add(seen, stop.cell().row * self.cols + stop.cell().col);
                (batches[rows][0], batches[columns][1]) = (stop, stop);
                rows += is_new & !stop.0 as usize;
                columns += is_new & stop.0 as usize;
            }
        }
        self.lens = [rows, columns];
        Ok(Some(priority))
    }
}
