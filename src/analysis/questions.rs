//! Questions about a whole [`Level`].

use super::solver::Sources;
use super::walls::{check, check_analysis_size};
use super::what_if::check_size;
use crate::error::Result;
use crate::level::{AnyPuzzle, Ball, Level, Place, Snake};
use crate::puzzles::{Rules, Solution};
use crate::search::{Analysis, Budget};

impl Level {
    /// The cheapest cost, by the fastest means.
    ///
    /// # Errors
    /// Like every question about a level, it fails if the start is on a wall, or if a search
    /// among gems or blockers passes its `budget`.
    pub fn cost(&self, budget: &mut Budget) -> Result<Option<u32>> {
        Sources::default().engine(self, budget)?.solver().cost(budget)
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
        Sources::default().engine(self, budget)?.solver().solve(budget)
    }

    /// See [`analyze`](super::analyze). With gems or blockers it counts whole states, and the
    /// fields hold the least cost over the reachable states that have the ball on each cell.
    pub fn analyze(&self, budget: &mut Budget) -> Result<Analysis> {
        check_analysis_size(self.grid())?;
        Sources::default().engine(self, budget)?.solver().analyze(budget)
    }

    /// See [`what_if`](super::what_if()). A cell that has a tile, a piece or a portal's way out on
    /// it cannot be a wall, and is [`NO_WAY`](crate::NO_WAY). With gems or blockers, `budget` holds
    /// for each flip apart.
    pub fn what_if(&self, budget: &mut Budget) -> Result<Vec<u32>> {
        check_size(self.grid())?;
        Sources::default().engine(self, budget)?.solver().what_if(self, budget)
    }

    pub(crate) fn can_start(&self) -> bool {
        match self.puzzle() {
            AnyPuzzle::Ball(ball) => Ball::fits(self.grid(), ball.start),
            AnyPuzzle::Snake(snake) => Snake::fits(self.grid(), snake.start),
        }
    }

    /// Refuses a start that is on a wall.
    pub(crate) fn check_start(&self) -> Result<()> {
        match self.puzzle() {
            AnyPuzzle::Ball(ball) => check(self.grid(), &ball),
            AnyPuzzle::Snake(snake) => check(self.grid(), &snake),
        }
    }
}
