//! The ball's tuned solver: A* over rolls.
//!
//! A position's priority is its *waste*: the cells travelled away from the goal, each of which
//! must be travelled back. (When rolls are what costs, it is simply their number.)
//!
//! A roll towards the goal that falls short of it wastes nothing, so it skips the queue.

use super::rolling::reach;
use super::stops::Stops;
use crate::bits;
use crate::error::Result;
use crate::grid::{Axis, Grid, Lines};
use crate::level::{Ball, Finish, Metric};
use crate::search::Budget;

struct Search<'a> {
    grid: &'a Grid,
    ball: &'a Ball,
    stops: Stops,
}

pub(super) fn cheapest(grid: &Grid, ball: &Ball, budget: &mut Budget) -> Result<Option<u32>> {
    cheapest_avoiding(grid, ball, bits::empty(grid.area())?, budget)
}

/// The cheapest route that rests on none of the cells whose bits are set in `avoided`.
pub(super) fn cheapest_avoiding(
    grid: &Grid,
    ball: &Ball,
    avoided: Vec<u32>,
    budget: &mut Budget,
) -> Result<Option<u32>> {
    if ball.start == ball.goal {
        return Ok(Some(0));
    } else if !can_end_on_goal(grid, ball) {
        return Ok(None);
    }
    let mut search = Search { grid, ball, stops: Stops::new(grid, ball.start, avoided)? };
    let is_usual = (ball.finish, ball.metric) == (Finish::Stop, Metric::Distance);
    let waste = if is_usual { search.run::<true>(budget) } else { search.run::<false>(budget) }?;
    Ok(waste.map(|waste| match ball.metric {
        Metric::Distance => ball.start.manhattan(ball.goal) + 2 * waste,
        Metric::Moves => waste,
    }))
}

impl Search<'_> {
    /// The goal's waste. `IS_USUAL` lets the compiler drop the tests for the other rules.
    fn run<const IS_USUAL: bool>(&mut self, budget: &mut Budget) -> Result<Option<u32>> {
        let tracks = self.grid.tracks()?;
        let (rows, columns) = (tracks.lines(Axis::Row), tracks.lines(Axis::Column));
        let goal = self.grid.index(self.ball.goal);
        let mut next = Some(0);
        while let Some(waste) = next {
            budget.spend(self.stops.lens[0] + self.stops.lens[1])?;
            while self.stops.lens != [0, 0] {
                self.expand::<false, IS_USUAL>(&rows, waste);
                self.expand::<true, IS_USUAL>(&columns, waste);
            }
            if bits::has(&self.stops.seen, goal) {
                break;
            }
            next = self.stops.refill()?;
        }
        Ok(next)
    }

    /// Empties one batch, by rolling each of its stops both ways.
    #[inline(always)]
    fn expand<const IS_COLUMN: bool, const IS_USUAL: bool>(&mut self, lines: &Lines, waste: u32) {
        let axis = if IS_COLUMN { Axis::Column } else { Axis::Row };
        let ball = if IS_USUAL { Ball::new(self.ball.start, self.ball.goal) } else { *self.ball };
        let (this, other) = (axis as usize, 1 - axis as usize);
        let Stops { queue, seen, batches, lens, .. } = &mut self.stops;
        let (batches, seen, cols) = (&mut batches[..], &mut seen[..], self.grid.cols());
        let mut len = lens[other];
        for index in 0..std::mem::take(&mut lens[this]) {
            let stop = batches[index][this];
            let (back, forth) = reach(&ball, *lines, axis, stop.cell());
            let ahead = axis.split(ball.goal).1 as isize - axis.split(stop.cell()).1 as isize;
            let back_end = stop.turn_after(axis, -(back as isize));
            let forth_end = stop.turn_after(axis, forth as isize);
            let (end, overshoot, away_end, away) = match ahead < 0 {
                true => (back_end, back as isize + ahead, forth_end, forth),
                false => (forth_end, forth as isize - ahead, back_end, back),
            };
            let (overshoot, away) =
                if ball.metric == Metric::Moves { (1, 1) } else { (overshoot, away) };
            // A roll of no cells ends on a cell that is seen already, so any priority will do.
            queue.push(waste + away.max(1) as u32, away_end);
            if overshoot > 0 {
                queue.push(waste + overshoot as u32, end);
            } else {
                batches[len][other] = end;
                len += bits::add(seen, end.cell().row * cols + end.cell().col);
            }
        }
        lens[other] = len;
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
