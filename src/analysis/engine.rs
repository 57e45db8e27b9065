//! Questions about a whole [`Level`]. Each chooses its engine once.

use super::walls::{self, check, check_analysis_size};
use crate::error::Result;
use crate::grid::Cell;
use crate::level::{AnyPuzzle, Ball, Level, Place, Snake};
use crate::puzzles::Solution;
use crate::puzzles::ball::{Lone, Pieces, Terrain};
use crate::search::{Analysis, Budget};

#[derive(Clone, Copy)]
pub(crate) enum Engine<'a> {
    Snake(Snake),
    /// Among walls alone.
    Ball(Ball),
    /// A ball among tiles.
    Lone(Terrain<'a>),
    /// With gems, or with these blockers.
    Pieces(Terrain<'a>, &'a [Cell]),
}

impl Level {
    /// The cheapest cost, by the fastest means.
    ///
    /// # Errors
    /// Like every question about a level, it fails if the start is on a wall, or if a search
    /// among gems or blockers passes its `budget`.
    pub fn cost(&self, budget: &mut Budget) -> Result<Option<u32>> {
        match self.engine()? {
            Engine::Snake(snake) => walls::cost(self.grid(), &snake),
            Engine::Ball(ball) => walls::cost(self.grid(), &ball),
            Engine::Lone(terrain) => Lone::new(terrain)?.cheapest(),
            Engine::Pieces(terrain, blockers) => Pieces::new(terrain, blockers).cheapest(budget),
        }
    }

    /// A cheapest solution. Without blockers it is the first in the dictionary order of move names.
    ///
    /// ```
    /// # use slidemaze::*;
    /// let mut fields = LevelFields::from(AnyPuzzle::Ball(Ball::new(Cell::new(0, 0), Cell::new(0, 2))));
    /// fields.tiles.blockers.push(Cell::new(1, 3));
    /// let level = Level::new(Grid::new(2, 4)?, fields)?;
    /// let solution = level.solve(&mut Budget::default())?.expect("the blocker can help");
    /// assert_eq!((solution.moves, solution.pieces), (vec![Move::Up, Move::Right], vec![1, 0]));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn solve(&self, budget: &mut Budget) -> Result<Option<Solution<Place>>> {
        let by_cells = match self.engine()? {
            Engine::Snake(snake) => {
                return walls::solve(self.grid(), &snake)?.map(Solution::convert).transpose();
            }
            Engine::Ball(ball) => walls::solve(self.grid(), &ball)?,
            Engine::Lone(terrain) => Lone::new(terrain)?.route()?,
            Engine::Pieces(terrain, blockers) => Pieces::new(terrain, blockers).route(budget)?,
        };
        by_cells.map(Solution::convert).transpose()
    }

    /// See [`analyze`](super::analyze). With gems or blockers it counts whole states, and the
    /// fields hold the least cost over the reachable states that have the ball on each cell.
    pub fn analyze(&self, budget: &mut Budget) -> Result<Analysis> {
        check_analysis_size(self.grid())?;
        match self.engine()? {
            Engine::Snake(snake) => walls::analyze(self.grid(), &snake),
            Engine::Ball(ball) => walls::analyze(self.grid(), &ball),
            Engine::Lone(terrain) => Lone::new(terrain)?.fields(),
            Engine::Pieces(terrain, blockers) => Pieces::new(terrain, blockers).fields(budget),
        }
    }

    /// Refuses a start that is on a wall.
    pub(crate) fn check_start(&self) -> Result<()> {
        match self.puzzle() {
            AnyPuzzle::Ball(ball) => check(self.grid(), &ball),
            AnyPuzzle::Snake(snake) => check(self.grid(), &snake),
        }
    }

    pub(crate) fn engine(&self) -> Result<Engine<'_>> {
        self.check_start()?;
        let (grid, blockers) = (self.grid(), self.blockers());
        Ok(match (self.puzzle(), self.tile_map()) {
            (AnyPuzzle::Snake(snake), _) => Engine::Snake(snake),
            (AnyPuzzle::Ball(ball), None) => Engine::Ball(ball),
            (AnyPuzzle::Ball(ball), Some(map)) => {
                let terrain = Terrain { grid, map, ball };
                match blockers.is_empty() && map.gems.is_empty() {
                    true => Engine::Lone(terrain),
                    false => Engine::Pieces(terrain, blockers),
                }
            }
        })
    }
}
