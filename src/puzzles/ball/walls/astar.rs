//! This module finds the ball's cheapest cost on a board without tiles, by A* over rolls.
//!
//! A cell's priority is its *detour*: the number of cells that the ball has travelled away from the
//! goal on its way there. Each of them must be travelled back, so
//!
//! ```text
//! cost = Manhattan distance from start to goal + 2 * detour
//!
//! S . . .      The ball rolls down 1, right 1, down 2 and left 1.
//! . . # .      Only the roll to the right leads away from G, so the detour is 1.
//! # . . .      The Manhattan distance is 3, and the cost is 3 + 2 * 1 = 5.
//! G . . .
//! ```
//!
//! Ordering by detour is the same as A* with the Manhattan distance as its heuristic. A roll
//! towards the goal that does not overshoot it adds no detour, so it skips the priority queue and
//! joins the current batch of [`stops`](super::stops).
//!
//! If the metric counts moves, the priority is the number of rolls, and this is a breadth-first
//! search.

use super::graph::reach;
use super::stops::StopFrontier;
use crate::bits;
use crate::error::Result;
use crate::grid::{Axis, Grid, TrackLines};
use crate::level::{Ball, Finish, Metric};
use crate::search::Budget;

/// A `DetourSearch` is one run of A* from the ball's start.
struct DetourSearch<'a> {
    grid: &'a Grid,
    ball: &'a Ball,
    stops: StopFrontier,
}

/// Returns the cost of a cheapest solution, or `None` if the level is unsolvable.
pub(super) fn cheapest(grid: &Grid, ball: &Ball, budget: &mut Budget) -> Result<Option<u32>> {
    cheapest_avoiding(grid, ball, bits::empty(grid.area())?, budget)
}

/// Returns the cost of the cheapest solution that never rests on a cell in the bit set `avoided`,
/// or `None` if there is no such solution.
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
    let mut search =
        DetourSearch { grid, ball, stops: StopFrontier::new(grid, ball.start, avoided)? };
    let has_default_rules = (ball.finish, ball.metric) == (Finish::Stop, Metric::Distance);
    let detour =
        if has_default_rules { search.run::<true>(budget) } else { search.run::<false>(budget) }?;
    Ok(detour.map(|detour| match ball.metric {
        Metric::Distance => ball.start.manhattan(ball.goal) + 2 * detour,
        Metric::Moves => detour,
    }))
}

impl DetourSearch<'_> {
    /// Runs the search, and returns the goal's priority, or `None` if it cannot be reached.
    ///
    /// `HAS_DEFAULT_RULES` says that the ball must stop on the goal and that the metric is the
    /// distance. It lets the compiler drop the tests for the other rules.
    fn run<const HAS_DEFAULT_RULES: bool>(&mut self, budget: &mut Budget) -> Result<Option<u32>> {
        let tracks = self.grid.tracks()?;
        let (rows, columns) = (tracks.lines(Axis::Row), tracks.lines(Axis::Column));
        let goal = self.grid.index(self.ball.goal);
        let mut next = Some(0);
        while let Some(detour) = next {
            budget.spend(self.stops.lens[0] + self.stops.lens[1])?;
            while self.stops.lens != [0, 0] {
                self.expand::<false, HAS_DEFAULT_RULES>(&rows, detour);
                self.expand::<true, HAS_DEFAULT_RULES>(&columns, detour);
            }
            if bits::has(&self.stops.seen, goal) {
                break;
            }
            next = self.stops.refill()?;
        }
        Ok(next)
    }

    /// Empties the batch of one axis, by rolling from each of its stops in both directions.
    /// `detour` is the priority of those stops.
    #[inline(always)]
    fn expand<const IS_COLUMN: bool, const HAS_DEFAULT_RULES: bool>(
        &mut self,
        lines: &TrackLines,
        detour: u32,
    ) {
        let axis = if IS_COLUMN { Axis::Column } else { Axis::Row };
        let ball =
            if HAS_DEFAULT_RULES { Ball::new(self.ball.start, self.ball.goal) } else { *self.ball };
        let (this, other) = (axis as usize, 1 - axis as usize);
        let StopFrontier { queue, seen, batches, lens, .. } = &mut self.stops;
        let (batches, seen, cols) = (&mut batches[..], &mut seen[..], self.grid.cols());
        let mut len = lens[other];
        for index in 0..std::mem::take(&mut lens[this]) {
            let stop = batches[index][this];
            let (back, forth) = reach(&ball, *lines, axis, stop.cell());
            let ahead = axis.split(ball.goal).1 as isize - axis.split(stop.cell()).1 as isize;
            let back_end = stop.turn_after(axis, -(back as isize));
            let forth_end = stop.turn_after(axis, forth as isize);
            // The roll towards the goal adds to the detour only its overshoot: the cells that it
            // travels past the goal's row or column. The opposite roll adds its whole length.
            let (end, overshoot, away_end, away) = match ahead < 0 {
                true => (back_end, back as isize + ahead, forth_end, forth),
                false => (forth_end, forth as isize - ahead, back_end, back),
            };
            let (overshoot, away) =
                if ball.metric == Metric::Moves { (1, 1) } else { (overshoot, away) };
            // A roll of no cells ends on a cell that has been seen, so any valid priority will do.
            queue.push(detour + away.max(1) as u32, away_end);
            if overshoot > 0 {
                queue.push(detour + overshoot as u32, end);
            } else {
                // Always write the stop, and keep it only if its cell is new. This avoids a branch.
                batches[len][other] = end;
                len += bits::add(seen, end.cell().row * cols + end.cell().col);
            }
        }
        lens[other] = len;
    }
}

/// Returns whether any roll could end on the goal: it needs floor on one side and, unless it
/// catches the ball, a wall on the other. This saves a search of the whole board when none can.
fn can_end_on_goal(grid: &Grid, ball: &Ball) -> bool {
    let is_open = |rows, cols| !grid.is_wall(ball.goal.offset(rows, cols));
    is_open(0, 0)
        && [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().any(|(rows, cols)| {
            is_open(-rows, -cols) && (ball.finish == Finish::Pass || !is_open(rows, cols))
        })
}
