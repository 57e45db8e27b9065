//! This module computes the ball's rolls on a board without tiles. The grid keeps each row and each
//! column as bits, so the length of a roll is a count of the zero bits up to the next wall.

use crate::error::Result;
use crate::grid::{Axis, Cell, Grid, Heading, TrackLines, Tracks};
use crate::level::{Ball, Finish};
use crate::search::{Budget, Dense, Successor};

/// Returns how many cells the ball rolls from the floor cell `from` along `axis`: first backwards
/// (left or up), and then forwards. A goal that catches the ball cuts a roll short.
#[inline(always)]
pub(super) fn reach(ball: &Ball, lines: TrackLines, axis: Axis, from: Cell) -> (usize, usize) {
    let ((line, here), (goal_line, goal)) = (axis.split(from), axis.split(ball.goal));
    let (back, forth) = lines.room((line, here));
    match ball.finish == Finish::Pass && line == goal_line {
        true if goal < here => (back.min(here - goal), forth),
        true if goal > here => (back, forth.min(goal - here)),
        _ => (back, forth),
    }
}

/// A `BallGraph` is the graph of a ball's rolls on a board without tiles. A state is a cell's
/// index.
pub struct BallGraph<'a> {
    grid: &'a Grid,
    tracks: &'a Tracks,
    ball: Ball,
}

impl<'a> BallGraph<'a> {
    pub(super) fn new(grid: &'a Grid, ball: Ball) -> Result<Self> {
        Ok(Self { grid, tracks: grid.tracks()?, ball })
    }

    /// Returns how many cells the ball rolls from `from`, for each heading.
    #[inline(always)]
    fn lengths(&self, from: Cell) -> [usize; 4] {
        let (left, right) = reach(&self.ball, self.tracks.lines(Axis::Row), Axis::Row, from);
        let (up, down) = reach(&self.ball, self.tracks.lines(Axis::Column), Axis::Column, from);
        [down, left, right, up]
    }

    /// Counts the cells that a ball would enter if it rolled from `cell` along `heading`. `cell`
    /// itself may be a wall.
    pub(super) fn in_sight(&self, cell: Cell, heading: Heading) -> usize {
        match cell.towards(heading, 1) {
            next if self.grid.is_wall(next) => 0,
            next if self.ball.catches(next) => 1,
            next => 1 + self.lengths(next)[heading as usize],
        }
    }

    /// Returns the heading, the last cell and the cost of each legal roll from `from`.
    #[inline(always)]
    pub(super) fn rolls(&self, from: Cell) -> impl Iterator<Item = (Heading, Cell, u32)> {
        let rolls = Heading::ALL.into_iter().zip(self.lengths(from)).filter(|roll| roll.1 > 0);
        rolls.map(move |(heading, cells)| {
            (heading, from.towards(heading, cells), self.ball.metric.price(cells))
        })
    }

    /// Calls `visit` with each cell from which a roll ends on `to`.
    #[inline(always)]
    pub(super) fn predecessors(
        &self,
        to: Cell,
        mut visit: impl FnMut(Cell) -> Result<()>,
    ) -> Result<()> {
        let lengths = self.lengths(to);
        for heading in Heading::ALL {
            if lengths[heading as usize] == 0 || self.ball.catches(to) {
                let back = heading.opposite();
                (1..lengths[back as usize] + 1)
                    .try_for_each(|cells| visit(to.towards(back, cells)))?;
            }
        }
        Ok(())
    }
}

impl Dense for BallGraph<'_> {
    fn state_count(&self) -> usize {
        self.grid.area()
    }

    fn start(&self) -> u32 {
        self.grid.index(self.ball.start) as u32
    }

    fn goal(&self) -> u32 {
        self.grid.index(self.ball.goal) as u32
    }

    fn long_step(&self) -> Option<usize> {
        self.ball.metric.long_step(self.grid)
    }

    #[inline(always)]
    fn successors(&self, from: u32, budget: &mut Budget) -> Result<[Successor; 4]> {
        budget.spend(1)?;
        let [down, left, right, up] = self.lengths(self.grid.cell(from as usize)).map(|n| n as u32);
        let cols = self.grid.cols() as u32;
        Ok([
            Successor { to: from + down * cols, length: down },
            Successor { to: from - left, length: left },
            Successor { to: from + right, length: right },
            Successor { to: from - up * cols, length: up },
        ])
    }
}
