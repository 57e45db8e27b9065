//! A lone ball as a dense graph. Its states are those of [`Terrain::number`].

use super::advance::{Advance, Fate};
use super::terrain::{Lone, Terrain};
use crate::error::Result;
use crate::grid::{Cell, Heading};
use crate::level::{Effect, Place};
use crate::memory::try_vec;
use crate::puzzles::moves::Solution;
use crate::search::{self, Analysis, Budget, Dense, NO_WAY, Successor};

/// A source of rolls.
pub(crate) trait Rolls {
    /// By heading, each with the cells that it enters as its length.
    fn successors(
        &self,
        terrain: &Terrain,
        from: u32,
        budget: &mut Budget,
    ) -> Result<[Successor; 4]>;

    /// Takes note that `cell` has been flipped between wall and floor, to give `terrain`.
    fn flip(&mut self, terrain: &Terrain, cell: Cell);
}

pub(crate) struct Numbered<'a, R> {
    pub(crate) terrain: Terrain<'a>,
    pub(crate) rolls: &'a R,
}

impl<R: Rolls> Dense for Numbered<'_, R> {
    fn state_count(&self) -> usize {
        self.terrain.grid.area() << self.gems()
    }

    fn start(&self) -> u32 {
        self.terrain.number(self.terrain.ball.start, self.terrain.map.all_gems())
    }

    fn goal(&self) -> u32 {
        self.terrain.number(self.terrain.ball.goal, 0)
    }

    fn long_step(&self) -> Option<usize> {
        self.terrain.ball.metric.long_step(self.terrain.grid)
    }

    #[inline(always)]
    fn successors(&self, from: u32, budget: &mut Budget) -> Result<[Successor; 4]> {
        self.rolls.successors(&self.terrain, from, budget)
    }
}

impl<R: Rolls> Numbered<'_, R> {
    fn gems(&self) -> usize {
        self.terrain.map.gems().len()
    }

    pub(crate) fn solve(&self, budget: &mut Budget) -> Result<Option<Solution<Place>>> {
        let (ball, place) = (self.terrain.ball, |state| self.terrain.cell_in(state).into());
        search::route(self, budget)?
            .map(|route| Solution::of_rolls(ball.start.into(), &route, place))
            .transpose()
    }

    /// Without gems, every cell that fits has its cost to the goal.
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
    /// For each cell, a lower bound on the cost of a solution up to the end of its first roll
    /// that enters the cell or is stopped by it.
    pub(crate) fn arrivals(&self, before: &Analysis) -> Result<Vec<u32>> {
        let Terrain { grid, ball, map } = self;
        let (mut arrivals, mut passes) =
            (try_vec(NO_WAY, grid.area())?, try_vec([NO_WAY; 4], grid.area())?);
        let tariff = ball.metric.tariff();
        for (from, &so_far) in
            grid.cells().zip(&before.from_start).filter(|&(_, &cost)| cost != NO_WAY)
        {
            for heading in Heading::ALL {
                let (mut piece, mut cost) =
                    (Lone { at: from, heading, gems: 0 }, so_far + tariff.per_roll);
                // A roll that has passed this way for no more has been to all that lies ahead.
                while cost < passes[grid.index(piece.at)][piece.heading as usize] {
                    passes[grid.index(piece.at)][piece.heading as usize] = cost;
                    if let Some(next) = self.neighbour(piece.at, piece.heading) {
                        arrivals[grid.index(next)] = arrivals[grid.index(next)].min(cost);
                    }
                    // With gems left the goal may not catch the ball, so every step is taken as if all were left.
                    piece.gems = map.all_gems();
                    let Advance::Entered(Fate::RollsOn) = self.advance_alone(&mut piece) else {
                        break;
                    };
                    cost += tariff.per_cell;
                }
            }
        }
        Ok(arrivals)
    }
}
