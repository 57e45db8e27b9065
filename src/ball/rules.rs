//! How the ball moves.

use super::{Ball, Finish, Metric, astar};
use crate::grid::{Axis, Lines};
use crate::rules::Rules;
use crate::{Analysis, Cell, Grid, Move, NO_WAY, Puzzle, Result, Step};

/// The rolls in the order of their names, each with its step in rows and in columns.
const ROLLS: [(Move, isize, isize); 4] =
    [(Move::Down, 1, 0), (Move::Left, 0, -1), (Move::Right, 0, 1), (Move::Up, -1, 0)];

fn along(from: Cell, roll: usize, cells: usize) -> Cell {
    let (_, rows, cols) = ROLLS[roll];
    from.offset(rows * cells as isize, cols * cells as isize)
}

fn opposite(roll: usize) -> usize {
    3 - roll
}

impl Ball {
    /// How far the ball gets from the floor cell `from` along one axis: backwards, then forwards.
    #[inline(always)]
    pub(super) fn reach(&self, lines: Lines, axis: Axis, from: Cell) -> (usize, usize) {
        let ((line, here), (goal_line, goal)) = (axis.split(from), axis.split(self.goal));
        let (back, forth) = lines.room((line, here));
        match self.finish == Finish::Pass && line == goal_line {
            true if goal < here => (back.min(here - goal), forth),
            true if goal > here => (back, forth.min(goal - here)),
            _ => (back, forth),
        }
    }

    /// The length of each of [`ROLLS`].
    #[inline(never)]
    fn lengths(&self, grid: &Grid, from: Cell) -> [usize; 4] {
        let (left, right) = self.reach(grid.lines(Axis::Row), Axis::Row, from);
        let (up, down) = self.reach(grid.lines(Axis::Column), Axis::Column, from);
        [down, left, right, up]
    }

    fn price(&self, cells: usize) -> u32 {
        match self.metric {
            Metric::Distance => cells as u32,
            Metric::Moves => 1,
        }
    }

    fn catches(&self, cell: Cell) -> bool {
        self.finish == Finish::Pass && cell == self.goal
    }

    /// The floor cells in a line from `cell`, which may be a wall, as far as a ball could roll.
    fn in_sight(&self, grid: &Grid, cell: Cell, roll: usize) -> usize {
        match along(cell, roll, 1) {
            next if grid.is_wall(next) => 0,
            next if self.catches(next) => 1,
            next => 1 + self.lengths(grid, next)[roll],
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
    const POSITIONS_PER_CELL: usize = 1;
    const IS_ONE_WAY: bool = false;

    fn position(cell: Cell, _: usize) -> Cell {
        cell
    }

    fn anchor(position: Cell) -> Cell {
        position
    }

    fn fits(grid: &Grid, position: Cell) -> bool {
        !grid.is_wall(position)
    }

    fn dearest_move(&self, grid: &Grid) -> usize {
        self.price(grid.rows().max(grid.cols())) as usize
    }

    #[inline(always)]
    fn moves(&self, grid: &Grid, from: Cell, mut visit: impl FnMut(Step<Cell>)) {
        for (roll, cells) in self.lengths(grid, from).into_iter().enumerate() {
            if cells > 0 {
                let (to, cost) = (along(from, roll, cells), self.price(cells));
                visit(Step { action: ROLLS[roll].0, to, cost });
            }
        }
    }

    #[inline(always)]
    fn moves_into(&self, grid: &Grid, to: Cell, mut visit: impl FnMut(Cell, u32)) {
        let lengths = self.lengths(grid, to);
        for roll in 0..4 {
            if lengths[roll] == 0 || self.catches(to) {
                for cells in 1..lengths[opposite(roll)] + 1 {
                    visit(along(to, opposite(roll), cells), self.price(cells));
                }
            }
        }
    }

    fn relies_on(&self, from: Cell, action: Move, to: Cell, visit: &mut dyn FnMut(Cell)) {
        let roll = ROLLS.iter().take_while(|roll| roll.0 != action).count();
        let stopper = usize::from(!self.catches(to));
        for cells in 1..=from.manhattan(to) as usize + stopper {
            visit(along(from, roll, cells));
        }
    }

    #[inline]
    fn estimate(&self, from: Cell) -> u32 {
        match self.metric {
            Metric::Distance => from.manhattan(self.goal),
            Metric::Moves => 0,
        }
    }

    /// Every new roll heads for `cell`, or leaves it. Up to its first new roll a solution is no
    /// cheaper than `from_start` says, and after its last one no cheaper than `to_goal` says.
    fn best_case(&self, grid: &Grid, cell: Cell, before: &Analysis) -> u32 {
        let opens = grid.is_wall(cell);
        let per_cell = u32::from(self.metric == Metric::Distance);
        let (mut arrivals, mut departures) = ([NO_WAY; 4], [NO_WAY; 4]);
        for side in 0..4 {
            let sight = self.in_sight(grid, cell, side);
            // A new wall stops the ball beside it; a new gap lets it in and out to the far end.
            let short = usize::from(!opens);
            for cells in 1 + short..sight + 1 {
                let so_far = before.from_start[grid.index(along(cell, side, cells))];
                let arrival = so_far.saturating_add(self.price(cells - short));
                arrivals[side] = arrivals[side].min(arrival);
            }
            if sight > short {
                let cells = if opens { sight } else { 1 };
                let rest = before.to_goal[grid.index(along(cell, side, cells))];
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
        best
    }

    fn cheapest(&self, grid: &Grid) -> Result<Option<u32>> {
        astar::cheapest(grid, self)
    }
}
