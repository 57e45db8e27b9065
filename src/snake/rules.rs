//! How the snake moves.

use super::{Pose, Snake, flood, wavefront};
use crate::rules::Rules;
use crate::{Analysis, Cell, Grid, Move, NO_WAY, Puzzle, Result, Solution, Step};

impl Pose {
    pub(super) fn rotation(self) -> Move {
        if self.upright { Move::Ccw } else { Move::Cw }
    }

    /// The corner that the head sweeps over in a rotation.
    fn swept(self) -> Cell {
        self.tail.offset(1, 1)
    }

    #[inline(always)]
    fn can_rotate(self, grid: &Grid) -> bool {
        !grid.is_wall(self.rotated().head()) && !grid.is_wall(self.swept())
    }
}

impl Snake {
    /// Whether the goal is on floor, and neither above the start nor left of it.
    fn is_plausible(&self, grid: &Grid) -> bool {
        let (start, goal) = (self.start.tail, self.goal.tail);
        Self::fits(grid, self.goal) && start.row <= goal.row && start.col <= goal.col
    }
}

impl Puzzle for Snake {
    type Position = Pose;

    fn start(&self) -> Pose {
        self.start
    }

    fn goal(&self) -> Pose {
        self.goal
    }

    fn starting_at(self, start: Pose) -> Self {
        Self { start, ..self }
    }

    #[inline]
    fn index(grid: &Grid, position: Pose) -> usize {
        2 * grid.index(position.tail) + usize::from(position.upright)
    }
}

impl Rules<Pose> for Snake {
    const POSITIONS_PER_CELL: usize = 2;
    const IS_ONE_WAY: bool = true;

    fn position(tail: Cell, slot: usize) -> Pose {
        Pose { tail, upright: slot == 1 }
    }

    fn anchor(position: Pose) -> Cell {
        position.tail
    }

    #[inline(always)]
    fn fits(grid: &Grid, position: Pose) -> bool {
        !grid.is_wall(position.tail) && !grid.is_wall(position.head())
    }

    fn dearest_move(&self, _: &Grid) -> usize {
        1
    }

    #[inline(always)]
    fn moves(&self, grid: &Grid, from: Pose, mut visit: impl FnMut(Step<Pose>)) {
        if from.can_rotate(grid) {
            visit(Step { action: from.rotation(), to: from.rotated(), cost: 1 });
        }
        for (action, to) in [(Move::Down, from.shifted(1, 0)), (Move::Right, from.shifted(0, 1))] {
            if Self::fits(grid, to) {
                visit(Step { action, to, cost: 1 });
            }
        }
    }

    #[inline(always)]
    fn moves_into(&self, grid: &Grid, to: Pose, mut visit: impl FnMut(Pose, u32)) {
        if to.can_rotate(grid) {
            visit(to.rotated(), 1);
        }
        for from in [to.shifted(-1, 0), to.shifted(0, -1)] {
            if Self::fits(grid, from) {
                visit(from, 1);
            }
        }
    }

    fn relies_on(&self, from: Pose, action: Move, to: Pose, visit: &mut dyn FnMut(Cell)) {
        visit(to.tail);
        visit(to.head());
        if action == from.rotation() {
            visit(from.swept());
        }
    }

    fn estimate(&self, from: Pose) -> u32 {
        from.tail.manhattan(self.goal.tail)
    }

    /// A new wall creates no move. A new gap creates moves among the tails around it: a solution
    /// rotates at least as often as it takes to get to one of those, and to finish from one.
    fn best_case(&self, grid: &Grid, cell: Cell, before: &Analysis) -> u32 {
        if !grid.is_wall(cell) {
            return NO_WAY;
        }
        let fewest_rotations = |corner: Cell, costs: &[u32], end: Pose| {
            let tails = (0..9).map(|i| corner.offset(i / 3, i % 3)).filter(|&at| grid.contains(at));
            let rotations = tails.filter_map(|tail| {
                let index = 2 * grid.index(tail);
                let cost = costs[index].min(costs[index + 1]);
                (cost != NO_WAY).then(|| cost - tail.manhattan(end.tail))
            });
            rotations.min().unwrap_or(NO_WAY)
        };
        let arrival = fewest_rotations(cell.offset(-2, -2), &before.from_start, self.start);
        let departure = match [self.goal.tail, self.goal.head()].contains(&cell) {
            true => 0,
            false => fewest_rotations(cell.offset(-1, -1), &before.to_goal, self.goal),
        };
        self.estimate(self.start).saturating_add(arrival).saturating_add(departure)
    }

    fn cheapest(&self, grid: &Grid) -> Result<Option<u32>> {
        if !self.is_plausible(grid) {
            return Ok(None);
        }
        let rotations =
            flood::fewest_rotations(grid, self).or_else(|| wavefront::fewest_rotations(grid, self));
        Ok(rotations.map(|rotations| self.estimate(self.start) + rotations))
    }

    fn route(&self, grid: &Grid) -> Result<Option<Solution<Pose>>> {
        if self.is_plausible(grid) { wavefront::route(grid, self) } else { Ok(None) }
    }
}
