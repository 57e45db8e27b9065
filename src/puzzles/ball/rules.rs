//! How the ball moves among walls alone.

use super::gates::Gates;
use super::{astar, fields, reach};
use crate::error::Result;
use crate::grid::{Axis, Cell, Grid, Heading, Tracks};
use crate::level::{Ball, Metric};
use crate::puzzles::moves::{Move, Solution};
use crate::puzzles::puzzle::{Puzzle, Rules};
use crate::search::{Analysis, Dense, NO_WAY, Problem, Reversible, dense};

/// A ball on its grid, as a search sees it.
pub struct Rolling<'a> {
    grid: &'a Grid,
    tracks: &'a Tracks,
    ball: Ball,
}

impl Rolling<'_> {
    /// How far the ball gets with each heading.
    fn lengths(&self, from: Cell) -> [usize; 4] {
        let (left, right) = reach(&self.ball, self.tracks.lines(Axis::Row), Axis::Row, from);
        let (up, down) = reach(&self.ball, self.tracks.lines(Axis::Column), Axis::Column, from);
        [down, left, right, up]
    }

    /// The floor cells in a line from `cell`, which may be a wall, as far as a ball could roll.
    fn in_sight(&self, cell: Cell, heading: Heading) -> usize {
        match cell.towards(heading, 1) {
            next if self.grid.is_wall(next) => 0,
            next if self.ball.catches(next) => 1,
            next => 1 + self.lengths(next)[heading as usize],
        }
    }
}

impl Problem for Rolling<'_> {
    type State = Cell;
    type Action = Move;

    fn start(&self) -> Cell {
        self.ball.start
    }

    fn is_goal(&self, cell: Cell) -> bool {
        cell == self.ball.goal
    }

    #[inline(always)]
    fn successors(&self, from: Cell, mut visit: impl FnMut(Move, Cell, u32)) {
        for (heading, cells) in Heading::ALL.into_iter().zip(self.lengths(from)) {
            if cells > 0 {
                visit(heading.into(), from.towards(heading, cells), self.ball.metric.price(cells));
            }
        }
    }

    #[inline]
    fn estimate(&self, from: Cell) -> u32 {
        match self.ball.metric {
            Metric::Distance => from.manhattan(self.ball.goal),
            Metric::Moves => 0,
        }
    }
}

impl Dense for Rolling<'_> {
    fn state_count(&self) -> usize {
        self.grid.area()
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        self.grid.index(cell)
    }

    fn long_step(&self) -> usize {
        self.ball.metric.price(self.grid.rows().max(self.grid.cols())) as usize
    }
}

impl Reversible for Rolling<'_> {
    fn goal(&self) -> Option<Cell> {
        Some(self.ball.goal).filter(|&goal| !self.grid.is_wall(goal))
    }

    #[inline(always)]
    fn predecessors(&self, to: Cell, mut visit: impl FnMut(Cell, u32)) {
        let lengths = self.lengths(to);
        for heading in Heading::ALL {
            if lengths[heading as usize] == 0 || self.ball.catches(to) {
                let back = heading.opposite();
                for cells in 1..lengths[back as usize] + 1 {
                    visit(to.towards(back, cells), self.ball.metric.price(cells));
                }
            }
        }
    }
}

impl Puzzle for Ball {
    type Position = Cell;

    fn start(&self) -> Cell {
        self.start
    }

    fn goal(&self) -> Cell {
        self.goal
    }

    fn starting_at(self, start: Cell) -> Self {
        Self { start, ..self }
    }

    #[inline]
    fn index(grid: &Grid, position: Cell) -> usize {
        grid.index(position)
    }
}

impl Rules<Cell> for Ball {
    type OnGrid<'a> = Rolling<'a>;

    fn on<'a>(&self, grid: &'a Grid) -> Result<Rolling<'a>> {
        Ok(Rolling { grid, tracks: grid.tracks()?, ball: *self })
    }

    fn anchor(position: Cell) -> Cell {
        position
    }

    fn fits(grid: &Grid, position: Cell) -> bool {
        !grid.is_wall(position)
    }

    fn cheapest(&self, grid: &Grid) -> Result<Option<u32>> {
        astar::cheapest(grid, self)
    }

    fn route(&self, grid: &Grid) -> Result<Option<Solution<Cell>>> {
        dense::route(&self.on(grid)?)?.map(|route| Solution::along(self.start, route)).transpose()
    }

    fn fields(&self, grid: &Grid) -> Result<Analysis> {
        fields::analyze(grid, self)
    }

    fn flip_solver<'a>(
        self,
        grid: &'a Grid,
        before: &'a Analysis,
        path: &[Cell],
    ) -> Result<impl FnMut(&Grid, Cell) -> Result<Option<u32>>> {
        let mut gates = Gates::new(grid, self, before, path)?;
        Ok(move |flipped: &Grid, cell| gates.cheapest(flipped, cell))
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
        let (_, per_cell) = self.metric.tariff();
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
