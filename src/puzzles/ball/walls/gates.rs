//! The cost after one flip, by searching only near the damage.
//!
//! A *gate* is a cell that every solution rests on. The start and the goal are gates, and a
//! corridor is full of them. They cut the level into *stages*: stage `n` is all that the ball can
//! reach once it has passed gate `n`, and not before. The only way on from it is gate `n + 1`.
//!
//! A flip changes only rolls that start and end in sight of the flipped cell. If those cells span
//! the stages `a..=b`, every solution still passes gates `a` and `b + 1`, and the two fields still
//! hold before the one and after the other. What lies between needs a search, which can leave out
//! the earlier stages since they lead back to gate `a`.

use super::astar;
use super::rolling::Rolling;
use crate::bits;
use crate::error::Result;
use crate::grid::{Cell, Grid, Heading};
use crate::level::{Ball, Finish};
use crate::memory::{TryPush, try_collect, try_vec, with_capacity};
use crate::search::{Analysis, Budget, NO_WAY};

const NO_STAGE: u32 = u32::MAX;

pub(super) struct Gates<'a> {
    grid: &'a Grid,
    ball: Ball,
    before: &'a Analysis,
    /// Each gate, and how many of `reached` come before its stage.
    gates: Vec<(Cell, usize)>,
    /// The cells that the ball can rest on, stage by stage.
    reached: Vec<Cell>,
    /// For each cell its stage, or if it is out of reach the last one that it leads into.
    stages: Vec<u32>,
    /// A bit for each of the first `behind_len` cells of `reached`.
    behind: Vec<u32>,
    behind_len: usize,
}

impl<'a> Gates<'a> {
    /// `path` is a cheapest solution, or empty if there is none.
    pub(super) fn new(
        grid: &'a Grid,
        ball: Ball,
        before: &'a Analysis,
        path: &[Cell],
    ) -> Result<Self> {
        let (stages, behind) = (try_vec(NO_STAGE, grid.area())?, bits::empty(grid.area())?);
        let (gates, reached) = (Vec::new(), Vec::new());
        let mut this = Self { grid, ball, before, gates, reached, stages, behind, behind_len: 0 };
        let rolling = Rolling::new(grid, ball)?;
        this.find_gates(&rolling, path)?;
        this.stage_the_rest(&rolling)?;
        Ok(this)
    }

    /// A cell of the path is a gate unless the ball can get past it from an earlier one.
    fn find_gates(&mut self, rolling: &Rolling, path: &[Cell]) -> Result<()> {
        let mut steps = try_vec(None, self.grid.area())?;
        for (step, &cell) in path.iter().enumerate() {
            steps[self.grid.index(cell)] = Some(step);
        }
        let (mut furthest, mut pending) = (0, Vec::new());
        for (step, &cell) in path.iter().enumerate() {
            if furthest == step {
                self.gates.try_push((cell, self.reached.len()))?;
            }
            pending.push(cell);
            while let Some(from) = pending.pop() {
                if self.stages[self.grid.index(from)] != NO_STAGE {
                    continue;
                }
                self.stages[self.grid.index(from)] = self.gates.len() as u32 - 1;
                self.reached.try_push(from)?;
                for (_, to, _) in rolling.rolls(from).filter(|_| from != self.ball.goal) {
                    match steps[self.grid.index(to)] {
                        Some(step) => furthest = furthest.max(step),
                        None => pending.try_push(to)?,
                    }
                }
            }
        }
        Ok(())
    }

    /// Spreads the stages backwards over the cells that are out of reach, the last stage first.
    fn stage_the_rest(&mut self, rolling: &Rolling) -> Result<()> {
        let mut pending = with_capacity(self.grid.area())?;
        for &cell in self.reached.iter().rev() {
            let stage = self.stages[self.grid.index(cell)];
            pending.push(cell);
            while let Some(to) = pending.pop() {
                rolling.predecessors(to, |from| {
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

    /// The cost on `flipped`, which is the grid with `cell` flipped.
    pub(super) fn cheapest(
        &mut self,
        flipped: &Grid,
        cell: Cell,
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        if self.gates.len() < 2 {
            return astar::cheapest(flipped, &self.ball, budget);
        }
        let Some((first, last)) = self.stages_in_sight(cell) else { return Ok(self.before.cost) };
        let (start, behind_len) = self.gates[first];
        let (goal, _) = self.gates[(last + 1).min(self.gates.len() - 1)];
        // Short of the last gate no roll passes over the real goal, or it would be the next gate.
        let finish = if goal == self.ball.goal { self.ball.finish } else { Finish::Stop };
        let between = Ball { start, goal, finish, ..self.ball };
        for &cell in &self.reached[behind_len.min(self.behind_len)..behind_len.max(self.behind_len)]
        {
            self.behind[self.grid.index(cell) / 32] ^= 1 << (self.grid.index(cell) % 32);
        }
        self.behind_len = behind_len;
        let cost = astar::cheapest_avoiding(
            flipped,
            &between,
            try_collect(self.behind.iter().copied())?,
            budget,
        )?;
        let rest = self.before.from_start[self.grid.index(start)]
            + self.before.to_goal[self.grid.index(goal)];
        Ok(cost.map(|cost| cost + rest))
    }

    /// The first stage in sight of `cell`, and the last that is in sight or led into from there.
    /// `None` if the ball never gets in sight of it.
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
