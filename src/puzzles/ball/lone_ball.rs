//! This module presents a lone ball as a [`Dense`] graph, so that the general searches can solve
//! and analyse it. The states are those of [`Terrain::dense_state`], and the moves come from a
//! [`Table`](super::Table) or a [`Scanner`](super::Scanner).

use super::advance::{Advance, Fate};
use super::terrain::{LoneBall, Terrain};
use crate::error::Result;
use crate::grid::{Cell, Heading};
use crate::level::{Effect, Place};
use crate::memory::try_vec;
use crate::puzzles::moves::Solution;
use crate::search::{self, Analysis, Budget, Dense, NO_WAY, Successor};

/// `Rolls` is implemented by the two sources of a lone ball's rolls: the table and the scanner.
pub(crate) trait Rolls {
    /// Returns the roll along each heading from the dense state `from`. Its length is the number of
    /// cells that it enters. A roll that is blocked or that loses stays on `from`, with length 0.
    fn successors(
        &self,
        terrain: &Terrain,
        from: u32,
        budget: &mut Budget,
    ) -> Result<[Successor; 4]>;

    /// Updates the rolls after `cell` has been flipped between wall and floor. `terrain` is the
    /// level after the flip.
    fn flip(&mut self, terrain: &Terrain, cell: Cell);
}

/// This is the graph of a lone ball's dense states, with its moves taken from `rolls`.
pub(crate) struct LoneBallGraph<'a, R> {
    pub(crate) terrain: Terrain<'a>,
    pub(crate) rolls: &'a R,
}

impl<R: Rolls> Dense for LoneBallGraph<'_, R> {
    fn state_count(&self) -> usize {
        self.terrain.grid.area() << self.gems()
    }

    fn start(&self) -> u32 {
        self.terrain.dense_state(self.terrain.ball.start, self.terrain.map.all_gems())
    }

    fn goal(&self) -> u32 {
        self.terrain.dense_state(self.terrain.ball.goal, 0)
    }

    fn long_step(&self) -> Option<usize> {
        self.terrain.ball.metric.long_step(self.terrain.grid)
    }

    #[inline(always)]
    fn successors(&self, from: u32, budget: &mut Budget) -> Result<[Successor; 4]> {
        self.rolls.successors(&self.terrain, from, budget)
    }
}

impl<R: Rolls> LoneBallGraph<'_, R> {
    fn gems(&self) -> usize {
        self.terrain.map.gems().len()
    }

    /// Returns the cheapest solution that is first in dictionary order, or `None` if there is none.
    pub(crate) fn solve(&self, budget: &mut Budget) -> Result<Option<Solution<Place>>> {
        let (ball, place) = (self.terrain.ball, |state| self.terrain.cell_in(state).into());
        search::route(self, budget)?
            .map(|route| Solution::of_rolls(ball.start.into(), &route, place))
            .transpose()
    }

    /// Computes each cell's cost from the start and cost to the goal.
    ///
    /// Without gems, every cell that the ball could stand on gets a cost to the goal, reachable or
    /// not. With gems, only the states that play can reach are counted.
    pub(crate) fn analyze(&self, budget: &mut Budget) -> Result<Analysis> {
        let grid = self.terrain.grid;
        if self.gems() > 0 {
            let cell = |state| state as usize >> self.gems();
            return search::analyze_reached(self, grid.area(), cell, budget);
        }
        let mut fits = try_vec(true, grid.area())?;
        grid.for_each_wall(|index| fits[index] = false);
        for (fits, square) in fits.iter_mut().zip(self.terrain.map.squares()) {
            if !square.is_bare() && square.effect() == Effect::Lose {
                *fits = false;
            }
        }
        search::analyze_all(self, &fits, budget)
    }
}

impl Terrain<'_> {
    /// Returns, for each cell, a lower bound on the cost of getting to it, or [`NO_WAY`] if the
    /// ball cannot. A route gets to a cell with the first roll that enters the cell or is stopped
    /// by it, and the cost includes that roll. `before` is the analysis of this level.
    ///
    /// The what-if analysis uses this to rule out flips that cannot make the level cheaper.
    pub(crate) fn arrivals(&self, before: &Analysis) -> Result<Vec<u32>> {
        let Terrain { grid, ball, map } = self;
        let (mut arrivals, mut passes) =
            (try_vec(NO_WAY, grid.area())?, try_vec([NO_WAY; 4], grid.area())?);
        let roll_cost = ball.metric.roll_cost();
        for (from, &so_far) in
            grid.cells().zip(&before.from_start).filter(|&(_, &cost)| cost != NO_WAY)
        {
            for heading in Heading::ALL {
                let (mut piece, mut cost) =
                    (LoneBall { at: from, heading, gems: 0 }, so_far + roll_cost.per_roll);
                // Stop where an earlier roll passed with the same heading and no greater cost. That
                // roll has already covered everything ahead.
                while cost < passes[grid.index(piece.at)][piece.heading as usize] {
                    passes[grid.index(piece.at)][piece.heading as usize] = cost;
                    if let Some(next) = self.neighbour(piece.at, piece.heading) {
                        arrivals[grid.index(next)] = arrivals[grid.index(next)].min(cost);
                    }
                    // The goal does not catch the ball while gems remain. To cover that case, take
                    // every step as if all the gems were still on the board.
                    piece.gems = map.all_gems();
                    let Advance::Entered(Fate::RollsOn) = self.advance_alone(&mut piece) else {
                        break;
                    };
                    cost += roll_cost.per_cell;
                }
            }
        }
        Ok(arrivals)
    }
}
