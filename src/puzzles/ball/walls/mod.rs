//! The ball among walls alone, on a board of any size.

mod astar;
mod fields;
mod gates;
mod rolling;
mod route;
mod stops;

use self::gates::Gates;
use self::rolling::Rolling;
pub(crate) use self::route::shortest_route;
use crate::error::Result;
use crate::grid::{Cell, Grid, Heading};
use crate::level::{Ball, Metric};
use crate::puzzles::moves::Solution;
use crate::puzzles::puzzle::Puzzle;
use crate::search::{self, Analysis, Budget, NO_WAY};

impl Puzzle for Ball {
    type Position = Cell;
    type OnGrid<'a> = Rolling<'a>;

    fn start(&self) -> Cell {
        self.start
    }

    fn goal(&self) -> Cell {
        self.goal
    }

    #[inline]
    fn index(grid: &Grid, position: Cell) -> usize {
        grid.index(position)
    }

    fn on<'a>(&self, grid: &'a Grid) -> Result<Rolling<'a>> {
        Rolling::new(grid, *self)
    }

    fn fits(grid: &Grid, position: Cell) -> bool {
        !grid.is_wall(position)
    }

    fn cheapest(&self, grid: &Grid, budget: &mut Budget) -> Result<Option<u32>> {
        astar::cheapest(grid, self, budget)
    }

    fn route(&self, grid: &Grid, budget: &mut Budget) -> Result<Option<Solution<Cell>>> {
        if self.metric == Metric::Distance {
            return shortest_route(grid, self, budget);
        }
        let (route, cell) =
            (search::first_by_moves(&self.on(grid)?, budget)?, |state| grid.cell(state as usize));
        route.map(|route| Solution::of_rolls(self.start, &route, cell)).transpose()
    }

    fn fields(&self, grid: &Grid, budget: &mut Budget) -> Result<Analysis> {
        fields::analyze(grid, self, budget)
    }

    fn flip_solver<'a>(
        self,
        grid: &'a Grid,
        before: &'a Analysis,
        path: &[Cell],
    ) -> Result<impl FnMut(&Grid, Cell, &mut Budget) -> Result<Option<u32>>> {
        let mut gates = Gates::new(grid, self, before, path)?;
        Ok(move |flipped: &Grid, cell, budget: &mut Budget| gates.cheapest(flipped, cell, budget))
    }

    fn relies_on(&self, from: Cell, to: Cell, visit: &mut dyn FnMut(Cell)) {
        let cells = from.manhattan(to) as usize;
        for heading in
            Heading::ALL.into_iter().filter(|&heading| from.towards(heading, cells) == to)
        {
            let stopper = usize::from(!self.catches(to));
            (1..=cells + stopper).for_each(|cells| visit(from.towards(heading, cells)));
        }
    }

    /// Every new roll heads for `cell`, or leaves it. Up to its first new roll a solution is no
    /// cheaper than `from_start` says, and after its last one no cheaper than `to_goal` says.
    fn best_case(&self, grid: &Grid, cell: Cell, before: &Analysis) -> Result<u32> {
        let rolling = self.on(grid)?;
        let opens = grid.is_wall(cell);
        let per_cell = self.metric.tariff().per_cell;
        let (mut arrivals, mut departures) = ([NO_WAY; 4], [NO_WAY; 4]);
        for (side, heading) in Heading::ALL.into_iter().enumerate() {
            let sight = rolling.in_sight(cell, heading);
            // A new wall stops the ball beside it; a new gap lets it in and out to the far end.
            let short = usize::from(!opens);
            for cells in 1 + short..sight + 1 {
                let so_far = before.from_start[grid.index(cell.towards(heading, cells))];
                let arrival = so_far.saturating_add(self.metric.price(cells - short));
                arrivals[side] = arrivals[side].min(arrival);
            }
            if sight > short {
                let cells = if opens { sight } else { 1 };
                let rest = before.to_goal[grid.index(cell.towards(heading, cells))];
                departures[side] = rest.saturating_add(per_cell * (cells - short) as u32);
            }
        }
        if opens && cell == self.goal {
            departures = [0; 4];
        }
        let mut best = NO_WAY;
        for (side_in, arrival) in arrivals.into_iter().enumerate() {
            for (side_out, departure) in departures.into_iter().enumerate() {
                // Getting from one side of a new wall to another takes at least two rolls.
                let detour = if opens || side_in == side_out { 0 } else { 2 };
                best = best.min(arrival.saturating_add(departure).saturating_add(detour));
            }
        }
        Ok(best)
    }
}
