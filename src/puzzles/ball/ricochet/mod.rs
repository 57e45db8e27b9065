//! The tuned solver for Ricochet Robots and its kin: blockers, walls and fences, cost in moves.
//!
//! Everything here assumes those rules. A roll is straight and costs 1, nothing is lost, and any
//! blocker can stand in for any other.

mod bound;
mod queue;
mod rolls;
mod search;
mod seen;

use std::iter::empty;

use self::bound::{Bound, NO_WAY};
use self::search::{Search, Verdict};
use super::terrain::{Advance, Piece, Terrain};
use crate::error::Result;
use crate::grid::Heading;
use crate::level::{Edge, Finish, Metric, State, Tile};
use crate::memory::{try_collect, try_vec};
use crate::search::Budget;

/// A row and a column each fit in a byte.
const MAX_SIDE: usize = 256;

/// A level, with cells numbered `row * cols + col`.
pub(super) struct Ricochet {
    cols: usize,
    /// How far a lone piece rolls from each cell, by heading. All 0 on a wall.
    room: Vec<[u8; 4]>,
    goal: u16,
    /// Whether the goal catches the ball in passing.
    catches: bool,
    /// The ball, then the blockers.
    pieces: Vec<u16>,
}

impl Ricochet {
    /// `None` for a level with any other rule.
    pub(super) fn new(terrain: &Terrain, start: &State) -> Result<Option<Self>> {
        let Terrain { grid, map, ball } = terrain;
        let applies = ball.metric == Metric::Moves
            && map.edge == Edge::Wall
            && grid.rows().max(grid.cols()) <= MAX_SIDE
            && map.squares().iter().all(|square| square.tile() == Tile::FLOOR);
        if !applies {
            return Ok(None);
        }
        let number = |cell| grid.index(cell) as u16;
        Ok(Some(Self {
            cols: grid.cols(),
            room: rooms(terrain)?,
            goal: number(ball.goal),
            catches: ball.finish == Finish::Pass,
            pieces: (0..start.pieces()).map(|piece| number(start.cell(piece))).collect(),
        }))
    }

    /// Each move of a shortest solution: four times the cell that it leaves, plus its heading.
    pub(super) fn solve(&self, budget: &mut Budget) -> Result<Option<Vec<u32>>> {
        match self.search(budget)? {
            Verdict::Solved(rolls) => {
                try_collect(rolls.iter().map(|roll| 4 * u32::from(roll.from) + roll.heading as u32))
                    .map(Some)
            }
            Verdict::NoWay => Ok(None),
            Verdict::Full { states } => Err(budget.too_many_states(states)),
        }
    }

    fn search(&self, budget: &mut Budget) -> Result<Verdict> {
        let rook = Bound::rook(self)?;
        // A piece that is walled off from the goal never meets one that is not.
        let is_near = |cell: &u16| rook.of(*cell, empty()) != NO_WAY;
        if !is_near(&self.pieces[0]) {
            return Ok(Verdict::NoWay);
        }
        let pieces: Vec<_> = self.pieces.iter().copied().filter(is_near).collect();
        let (cells, limit) = (self.room.len(), budget.max_states);
        if cells > Bound::MAX_PAIRED_CELLS {
            return Search::run(self, &pieces, &rook, limit, budget);
        }
        // An easy level is solved in less time than the table of pairs takes to fill.
        let trial = limit.unwrap_or(usize::MAX).min(cells * cells / 256);
        match Search::run(self, &pieces, &rook, Some(trial), budget)? {
            Verdict::Full { .. } => {
                Search::run(self, &pieces, &Bound::pairs(self, budget)?, limit, budget)
            }
            outcome => Ok(outcome),
        }
    }

    fn room(&self, cell: usize, heading: Heading) -> usize {
        self.room[cell][heading as usize].into()
    }

    /// The cells that a lone piece enters as it rolls from `cell`.
    fn ray(&self, cell: usize, heading: Heading) -> impl Iterator<Item = usize> + Clone {
        let (down, right) = heading.step();
        let step = down * self.cols as isize + right;
        (1..self.room(cell, heading) as isize + 1)
            .map(move |steps| cell.wrapping_add_signed(steps * step))
    }
}

fn rooms(terrain: &Terrain) -> Result<Vec<[u8; 4]>> {
    let grid = terrain.grid;
    let mut room = try_vec([0; 4], grid.area())?;
    let mut measure = |index: usize, heading: Heading| {
        let mut piece = Piece { at: grid.cell(index), heading, gems: None };
        if !grid.is_wall(piece.at) && terrain.advance(&mut piece, |_| false) != Advance::Blocked {
            room[index][heading as usize] = 1 + room[grid.index(piece.at)][heading as usize];
        }
    };
    // Each cell comes after the one that a piece would enter from it.
    for index in 0..grid.area() {
        for heading in [Heading::Left, Heading::Up] {
            measure(index, heading);
            measure(grid.area() - 1 - index, heading.opposite());
        }
    }
    Ok(room)
}
