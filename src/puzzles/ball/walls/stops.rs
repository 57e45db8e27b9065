//! This module holds the frontier of the ball's searches on a board without tiles. A *stop* is a
//! cell where the ball rests, together with the axis along which it will leave. Two tricks make the
//! frontier fast.
//!
//! First, each cell but the origin is left along one axis only, at right angles to the roll that
//! reached it. The ball cannot roll on into the wall, and a cheapest route never rolls straight
//! back:
//!
//! ```text
//! # a . b . c #     From b, rolling right to c and then left ends on a.
//!                   Rolling left from b ends there too, and costs less.
//! ```
//!
//! Second, the stops of the lowest priority are expanded in batches, one for each axis. A processor
//! cannot predict whether a cell has been seen, so that test is not a branch. Each stop is written
//! to the end of a batch, and the batch's length grows by 1 if the cell is new, or else by 0.

use crate::bits;
use crate::error::Result;
use crate::grid::{Axis, Cell, Grid};
use crate::memory::reserve;
use crate::queue::BucketQueue;

/// The batches start with room for this many stops, and grow on demand. It only needs to be enough
/// for the origin's two stops; more saves a small search from reallocating.
const INITIAL_ROOM: usize = 32;

/// A `Stop` packs a cell and the axis to leave it along into one word: the row in bits 31 to 16,
/// the column in bits 15 to 1, and the axis in bit 0.
#[derive(Clone, Copy)]
pub(super) struct Stop(u32);

impl Stop {
    pub(super) fn new(cell: Cell, axis: Axis) -> Self {
        Self((cell.row << 16 | cell.col << 1) as u32 | axis as u32)
    }

    pub(super) fn cell(self) -> Cell {
        Cell::new(self.0 as usize >> 16, (self.0 as usize & 0xFFFF) >> 1)
    }

    /// Returns the stop that is `cells` cells away along `axis`, to be left along the other axis. A
    /// negative count goes left or up.
    #[inline(always)]
    pub(super) fn turn_after(self, axis: Axis, cells: isize) -> Self {
        let shift = if axis == Axis::Row { 1 } else { 16 };
        Self((self.0 ^ 1).wrapping_add_signed((cells as i32) << shift))
    }
}

/// A `StopFrontier` holds the stops that a search has yet to expand.
pub(super) struct StopFrontier {
    /// The stops that wait for a later batch, by priority. Their cells may have been seen already.
    pub(super) queue: BucketQueue<Stop>,
    /// A bit for each cell that has been in a batch, or that the search must avoid.
    pub(super) seen: Vec<u32>,
    /// The two batches, interleaved: `batches[i][0]` leaves along its row, and `batches[i][1]`
    /// along its column.
    pub(super) batches: Vec<[Stop; 2]>,
    /// The lengths of the two batches.
    pub(super) lens: [usize; 2],
    cols: usize,
}

impl StopFrontier {
    /// Creates a frontier with `origin` in both batches. The cells in the bit set `seen` never join
    /// a batch.
    pub(super) fn new(grid: &Grid, origin: Cell, mut seen: Vec<u32>) -> Result<Self> {
        bits::add(&mut seen, grid.index(origin));
        Ok(Self {
            queue: BucketQueue::new(grid.rows().max(grid.cols()))?,
            seen,
            batches: vec![
                [Axis::Row, Axis::Column].map(|axis| Stop::new(origin, axis));
                INITIAL_ROOM
            ],
            lens: [1, 1],
            cols: grid.cols(),
        })
    }

    /// Moves the unseen stops of the lowest priority from the queue into the batches, and returns
    /// that priority. Returns `None` if the queue is empty.
    #[inline(never)]
    pub(super) fn refill(&mut self) -> Result<Option<u32>> {
        let Some(priority) = self.queue.advance()? else { return Ok(None) };
        let [mut rows, mut columns] = self.lens;
        while let Some(stops) = self.queue.take(usize::MAX) {
            // Expanding one batch can add a stop to the other for each of its own, so each needs
            // room for both.
            if self.batches.len() <= rows + columns + stops.len() {
                let more = self.batches.len() + stops.len();
                reserve(&mut self.batches, more)?;
                self.batches.resize(self.batches.len() + more, [stops[0]; 2]);
            }
            let (batches, seen) = (&mut self.batches[..], &mut self.seen[..]);
            for &stop in stops {
                let is_new = bits::add(seen, stop.cell().row * self.cols + stop.cell().col);
                // Write the stop to both batches, and lengthen only the one that its axis bit
                // names.
                (batches[rows][0], batches[columns][1]) = (stop, stop);
                rows += is_new & !stop.0 as usize;
                columns += is_new & stop.0 as usize;
            }
        }
        self.lens = [rows, columns];
        Ok(Some(priority))
    }
}
