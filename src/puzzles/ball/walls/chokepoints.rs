//! This module finds the cheapest cost after one cell is flipped between wall and floor, by
//! searching only the part of the level that the flip can affect. The what-if analysis asks that of
//! many cells.
//!
//! A *chokepoint* is a cell that every solution rests on. The start and the goal are chokepoints,
//! and a winding corridor is full of them. They cut the level into *stages*. Stage `n` is
//! chokepoint `n` and all the cells that the ball can reach after it but not before. The only way
//! onwards from that stage is chokepoint `n + 1`.
//!
//! ```text
//!           .-> a -.        .-> c -.        .-> e -.
//! start ----+      +-> X ---+      +-> Y ---+      +-> goal
//!           '-> b -'        '-> d -'        '-> f -'
//! |---- stage 0 -----| |-- stage 1 --| |-- stage 2 --|
//! ```
//!
//! A flip changes only the rolls that start and end *in sight* of the flipped cell, which means in
//! its row or column with no wall between. If all those cells are in stage 1, every solution still
//! passes X and Y, and the costs before X and after Y are unchanged. So the new cost is
//!
//! ```text
//! from_start[X] + (a new search from X to Y) + to_goal[Y]
//! ```
//!
//! In general, if the cells in sight span the stages `first..=last`, the search runs from
//! chokepoint `first` to chokepoint `last + 1`. It can skip the earlier stages, because they only
//! lead back to where it began.

use super::astar;
use super::graph::BallGraph;
use crate::bits;
use crate::error::Result;
use crate::grid::{Cell, Grid, Heading};
use crate::level::{Ball, Finish};
use crate::memory::{TryPush, try_collect, try_vec, with_capacity};
use crate::search::{Analysis, Budget, NO_WAY};

/// `NO_STAGE` marks a cell that the ball cannot reach, and from which no reachable cell can be
/// reached either.
const NO_STAGE: u32 = u32::MAX;

/// `Chokepoints` holds the chokepoints and the stages of a level, for solving it with many flips.
pub(super) struct Chokepoints<'a> {
    grid: &'a Grid,
    ball: Ball,
    /// The analysis of the level before any flip.
    before: &'a Analysis,
    /// The cell of each chokepoint, and the index in `reached` at which its stage begins.
    chokepoints: Vec<(Cell, usize)>,
    /// The cells that the ball can reach and rest on, in the order of their stages.
    reached: Vec<Cell>,
    /// The stage of each cell. A cell that the ball cannot reach has the last stage that it leads
    /// into, because a flip may make it reachable.
    stages: Vec<u32>,
    /// A bit set of the first `skipped_len` cells of `reached`, which are the stages that the last
    /// search skipped. It is kept so that the next search only has to update the difference.
    skipped: Vec<u32>,
    skipped_len: usize,
}

impl<'a> Chokepoints<'a> {
    /// Finds the chokepoints and the stages. `path` is a cheapest solution, or empty if there is
    /// none.
    pub(super) fn new(
        grid: &'a Grid,
        ball: Ball,
        before: &'a Analysis,
        path: &[Cell],
    ) -> Result<Self> {
        let (stages, skipped) = (try_vec(NO_STAGE, grid.area())?, bits::empty(grid.area())?);
        let (chokepoints, reached) = (Vec::new(), Vec::new());
        let mut this =
            Self { grid, ball, before, chokepoints, reached, stages, skipped, skipped_len: 0 };
        let graph = BallGraph::new(grid, ball)?;
        this.find_chokepoints(&graph, path)?;
        this.stage_unreachable_cells(&graph)?;
        Ok(this)
    }

    /// Finds the chokepoints, and assigns a stage to each cell that the ball can reach.
    ///
    /// Every chokepoint is on `path`. From each cell of the path in turn, this explores the cells
    /// off the path, and notes the `furthest` step at which they rejoin it. A cell of the path is a
    /// chokepoint unless an earlier one can rejoin the path beyond it.
    fn find_chokepoints(&mut self, graph: &BallGraph, path: &[Cell]) -> Result<()> {
        let mut steps = try_vec(None, self.grid.area())?;
        for (step, &cell) in path.iter().enumerate() {
            steps[self.grid.index(cell)] = Some(step);
        }
        let (mut furthest, mut pending) = (0, Vec::new());
        for (step, &cell) in path.iter().enumerate() {
            if furthest == step {
                self.chokepoints.try_push((cell, self.reached.len()))?;
            }
            pending.push(cell);
            while let Some(from) = pending.pop() {
                if self.stages[self.grid.index(from)] != NO_STAGE {
                    continue;
                }
                self.stages[self.grid.index(from)] = self.chokepoints.len() as u32 - 1;
                self.reached.try_push(from)?;
                for (_, to, _) in graph.rolls(from).filter(|_| from != self.ball.goal) {
                    match steps[self.grid.index(to)] {
                        Some(step) => furthest = furthest.max(step),
                        None => pending.try_push(to)?,
                    }
                }
            }
        }
        Ok(())
    }

    /// Assigns stages to the cells that the ball cannot reach, by searching backwards from those
    /// that it can. The last stage goes first, so each cell gets the last stage that it leads into.
    fn stage_unreachable_cells(&mut self, graph: &BallGraph) -> Result<()> {
        let mut pending = with_capacity(self.grid.area())?;
        for &cell in self.reached.iter().rev() {
            let stage = self.stages[self.grid.index(cell)];
            pending.push(cell);
            while let Some(to) = pending.pop() {
                graph.predecessors(to, |from| {
                    if self.stages[self.grid.index(from)] == NO_STAGE {
                        self.stages[self.grid.index(from)] = stage;
                        pending.push(from);
                    }
                    Ok(())
                })?;
            }
        }
        Ok(())
    }

    /// Returns the cheapest cost on `flipped`, which is the grid with `cell` flipped, or `None` if
    /// that level is unsolvable.
    pub(super) fn cheapest(
        &mut self,
        flipped: &Grid,
        cell: Cell,
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        // A level that is unsolvable, or that starts on its goal, lacks two chokepoints to search
        // between.
        if self.chokepoints.len() < 2 {
            return astar::cheapest(flipped, &self.ball, budget);
        }
        let Some((first, last)) = self.stages_in_sight(cell) else { return Ok(self.before.cost) };
        let (start, skipped_len) = self.chokepoints[first];
        let (goal, _) = self.chokepoints[(last + 1).min(self.chokepoints.len() - 1)];
        // If the search ends at a chokepoint short of the real goal, the ball must stop there. The
        // search can then ignore a real goal that catches the ball: if a roll in these stages
        // passed over that goal, the goal would be the next chokepoint.
        let finish = if goal == self.ball.goal { self.ball.finish } else { Finish::Stop };
        let between = Ball { start, goal, finish, ..self.ball };
        for &cell in
            &self.reached[skipped_len.min(self.skipped_len)..skipped_len.max(self.skipped_len)]
        {
            self.skipped[self.grid.index(cell) / 32] ^= 1 << (self.grid.index(cell) % 32);
        }
        self.skipped_len = skipped_len;
        let cost = astar::cheapest_avoiding(
            flipped,
            &between,
            try_collect(self.skipped.iter().copied())?,
            budget,
        )?;
        let rest = self.before.from_start[self.grid.index(start)]
            + self.before.to_goal[self.grid.index(goal)];
        Ok(cost.map(|cost| cost + rest))
    }

    /// Returns the first and the last stage that flipping `cell` can affect: the first stage that
    /// is in sight of it, and the last that is in sight or that a cell in sight leads into.
    ///
    /// Returns `None` if the ball never rests in sight of `cell`, so that the flip changes nothing.
    fn stages_in_sight(&self, cell: Cell) -> Option<(usize, usize)> {
        let ray = |heading| {
            let cells = (1..).map(move |cells| cell.towards(heading, cells));
            cells.take_while(|&cell| !self.grid.is_wall(cell))
        };
        let (mut first, mut last) = (NO_STAGE, 0);
        for index in
            Heading::ALL.into_iter().flat_map(ray).chain([cell]).map(|at| self.grid.index(at))
        {
            if self.stages[index] != NO_STAGE {
                last = last.max(self.stages[index]);
            }
            if self.before.from_start[index] != NO_WAY {
                first = first.min(self.stages[index]);
            }
        }
        (first != NO_STAGE).then_some((first as usize, last as usize))
    }
}
