//! This module holds the specialised solvers for a ball on a board of any size that has walls but
//! no tiles. Every roll is then a straight line, which one bit scan finds.
//!
//! | module | computes |
//! |---|---|
//! | [`graph`] | the rolls from and to a cell |
//! | [`astar`] | the cheapest cost |
//! | [`route`] | the moves of a shortest solution |
//! | [`fields`] | every cell's cost from the start and cost to the goal |
//! | [`chokepoints`] | the cheapest cost after one cell is flipped |
//! | [`stops`] | the search frontier that `astar` and `fields` share |

mod astar;
mod chokepoints;
mod fields;
mod graph;
mod route;
mod stops;

use self::chokepoints::Chokepoints;
use self::graph::BallGraph;
pub(crate) use self::route::shortest_route;
use crate::error::Result;
use crate::grid::{Cell, Grid, Heading};
use crate::level::{Ball, Metric};
use crate::puzzles::moves::Solution;
use crate::puzzles::puzzle::Puzzle;
use crate::search::{self, Analysis, Budget, NO_WAY};

/// Getting from one side of a new wall to another takes at least two rolls, and each costs at least
/// 1 under either metric.
const MIN_COST_AROUND_WALL: u32 = 2;

impl Puzzle for Ball {
    type Position = Cell;
    type Graph<'a> = BallGraph<'a>;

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

    fn graph<'a>(&self, grid: &'a Grid) -> Result<BallGraph<'a>> {
        BallGraph::new(grid, *self)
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
        let (route, cell) = (search::first_by_moves(&self.graph(grid)?, budget)?, |state| {
            grid.cell(state as usize)
        });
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
        let mut chokepoints = Chokepoints::new(grid, self, before, path)?;
        Ok(move |flipped: &Grid, cell, budget: &mut Budget| {
            chokepoints.cheapest(flipped, cell, budget)
        })
    }

    fn relies_on(&self, from: Cell, to: Cell, visit: &mut dyn FnMut(Cell)) {
        // A roll relies on the cells that it enters, and on the wall that stops it, unless the goal
        // caught it.
        let cells = from.manhattan(to) as usize;
        for heading in
            Heading::ALL.into_iter().filter(|&heading| from.towards(heading, cells) == to)
        {
            let stopper = usize::from(!self.catches(to));
            (1..=cells + stopper).for_each(|cells| visit(from.towards(heading, cells)));
        }
    }

    /// Adds the cheapest arrival at `cell` to the cheapest departure from it.
    ///
    /// Every roll that the flip creates heads for `cell` or leaves it. Up to its first new roll, a
    /// solution costs at least what `from_start` says. After its last one, it costs at least what
    /// `to_goal` says.
    fn flip_lower_bound(&self, grid: &Grid, cell: Cell, before: &Analysis) -> Result<u32> {
        let graph = self.graph(grid)?;
        let opens = grid.is_wall(cell);
        let per_cell = self.metric.roll_cost().per_cell;
        let (mut arrivals, mut departures) = ([NO_WAY; 4], [NO_WAY; 4]);
        for (side, heading) in Heading::ALL.into_iter().enumerate() {
            let sight = graph.in_sight(cell, heading);
            // A new wall stops the ball one cell short of `cell`. Removing a wall lets the ball
            // into `cell`, and out again along any heading as far as it can roll.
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
                let detour = if opens || side_in == side_out { 0 } else { MIN_COST_AROUND_WALL };
                best = best.min(arrival.saturating_add(departure).saturating_add(detour));
            }
        }
        Ok(best)
    }
}
