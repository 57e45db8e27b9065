//! A ball among tiles, with no gems or blockers: its cell is the whole state.

use super::flood::flood;
use super::rolls::Rolls;
use super::terrain::{Advance, Fate, Piece, Terrain};
use crate::error::Result;
use crate::grid::{Cell, Heading};
use crate::memory::try_vec;
use crate::puzzles::moves::{Move, Solution};
use crate::search::{Analysis, Budget, Dense, NO_WAY, Problem, Reversed, dense, first_route};

pub(crate) struct Lone<'a> {
    terrain: Terrain<'a>,
    rolls: Rolls<'a>,
}

impl<'a> Lone<'a> {
    pub(crate) fn new(terrain: Terrain<'a>) -> Result<Self> {
        Ok(Self { terrain, rolls: Rolls::new(terrain)? })
    }

    /// Passes on the result of a search of this problem, unless memory ran out for its rolls.
    pub(crate) fn vouch_for<T>(&self, result: T) -> Result<T> {
        self.rolls.vouch_for(result)
    }

    pub(crate) fn cheapest(&self) -> Result<Option<u32>> {
        Ok(flood(&self.rolls, self.terrain)?.map(|flood| flood.cost))
    }

    pub(crate) fn route(&self) -> Result<Option<Solution<Cell>>> {
        let Some(flood) = flood(&self.rolls, self.terrain)? else { return Ok(None) };
        let stops = flood.stops_on_routes(self.terrain)?;
        let route = first_route(self, |to, cost| Ok(stops.contains(to, cost)))?;
        Solution::along(self.start(), self.vouch_for(route)?).map(Some)
    }

    pub(crate) fn fields(&self) -> Result<Analysis> {
        let Terrain { grid, ball, .. } = self.terrain;
        let (from_start, solutions) = dense::from_start(self)?;
        let reversed = Reversed::new(grid.area(), |visit| {
            for from in grid.cells().filter(|&cell| self.terrain.fits(cell)) {
                self.successors(from, |_, to, cost| visit(grid.index(from), grid.index(to), cost));
            }
            self.rolls.vouch_for(())
        })?;
        let goal = self.terrain.fits(ball.goal).then_some((grid.index(ball.goal), 0));
        let to_goal = reversed.costs_to(goal, &mut Budget::default(), 0)?;
        Ok(Analysis::new(from_start, to_goal, grid.index(ball.start), solutions))
    }

    /// A lower bound on the cost of any solution here that uses a roll which is new, if this is
    /// the level of `before` with `cell` flipped.
    ///
    /// Every new roll enters `cell`, leaves it or is stopped by it. Up to its first new roll a
    /// solution is no cheaper than `arrival`, and after its last no cheaper than `before` says.
    pub(crate) fn best_case(terrain: Terrain, cell: Cell, arrival: u32, before: &Analysis) -> u32 {
        let ends =
            Heading::ALL.into_iter().filter_map(|heading| match terrain.grid.is_wall(cell) {
                true => terrain.neighbour(cell, heading),
                false => terrain
                    .roll(&[cell], 0, 0, heading, drop)
                    .filter(|roll| !roll.is_lost)
                    .map(|roll| roll.to),
            });
        let rest = ends.map(|end| before.to_goal[terrain.grid.index(end)]).min().unwrap_or(NO_WAY);
        arrival.saturating_add(if cell == terrain.ball.goal { 0 } else { rest })
    }

    /// For each cell, a lower bound on the cost of a solution up to the end of its first roll
    /// that enters the cell or is stopped by it.
    pub(crate) fn arrivals(&self, before: &Analysis) -> Result<Vec<u32>> {
        let Terrain { grid, ball, .. } = self.terrain;
        let (mut arrivals, mut passes) =
            (try_vec(NO_WAY, grid.area())?, try_vec([NO_WAY; 4], grid.area())?);
        let (per_move, per_cell) = ball.metric.tariff();
        for (from, &so_far) in
            grid.cells().zip(&before.from_start).filter(|&(_, &cost)| cost != NO_WAY)
        {
            for heading in Heading::ALL {
                let (mut piece, mut cost) =
                    (Piece { at: from, heading, gems: Some(0) }, so_far + per_move);
                // A roll that has passed this way for no more has been to all that lies ahead.
                while cost < passes[grid.index(piece.at)][piece.heading as usize] {
                    passes[grid.index(piece.at)][piece.heading as usize] = cost;
                    if let Some(next) = self.terrain.neighbour(piece.at, piece.heading) {
                        arrivals[grid.index(next)] = arrivals[grid.index(next)].min(cost);
                    }
                    let Advance::Entered(_, Fate::RollsOn) =
                        self.terrain.advance(&mut piece, |_| false)
                    else {
                        break;
                    };
                    cost += per_cell;
                }
            }
        }
        Ok(arrivals)
    }
}

impl Problem for Lone<'_> {
    type State = Cell;
    type Action = Move;

    fn start(&self) -> Cell {
        self.terrain.ball.start
    }

    fn is_goal(&self, cell: Cell) -> bool {
        cell == self.terrain.ball.goal
    }

    fn successors(&self, from: Cell, mut visit: impl FnMut(Move, Cell, u32)) {
        for (heading, (to, cells)) in Heading::ALL.into_iter().zip(self.rolls.all(from)) {
            if cells > 0 {
                visit(heading.into(), to, self.terrain.ball.metric.price(cells));
            }
        }
    }
}

impl Dense for Lone<'_> {
    fn state_count(&self) -> usize {
        self.terrain.grid.area()
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        self.terrain.grid.index(cell)
    }

    fn long_step(&self) -> usize {
        let Terrain { grid, ball, .. } = self.terrain;
        ball.metric.price(grid.rows().max(grid.cols())) as usize
    }
}
