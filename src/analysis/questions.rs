//! This module has the public methods that search a whole [`Level`]: `cost`, `solve`, `analyze` and
//! `what_if`. Each hands the work to the engine that `solver.rs` chooses.

use super::solver::RollSources;
use super::walls::check;
use crate::error::Result;
use crate::grid::check_area;
use crate::level::{AnyPuzzle, Ball, Level, Place, Snake};
use crate::limits::LIMITS;
use crate::puzzles::{Puzzle, Solution};
use crate::search::{Analysis, Budget};

impl Level {
    /// Returns the cost of a cheapest solution, or `None` if the level is unsolvable. This can be
    /// faster than [`Self::solve`], because it does not build the route.
    ///
    /// # Errors
    /// Fails if the start is on a wall, if the search exceeds [`Budget::max_states`], if the
    /// progress callback cancels it, or if memory runs out. The same holds for every method that
    /// searches a level.
    pub fn cost(&self, budget: &mut Budget) -> Result<Option<u32>> {
        RollSources::default().engine(self, budget)?.solver().cost(budget)
    }

    /// Returns a cheapest solution, or `None` if the level is unsolvable. With one piece, ties go
    /// to the solution whose move names come first in dictionary order.
    ///
    /// ```
    /// # use slidemaze::*;
    /// let mut fields = LevelFields::from(AnyPuzzle::Ball(Ball::new(Cell::new(0, 0), Cell::new(0, 2))));
    /// fields.tiles.placements.push(Tile::BLOCKER.at(Cell::new(1, 3)));
    /// let level = Level::new(Grid::new(2, 4)?, fields)?;
    /// let solution = level.solve(&mut Budget::default())?.expect("the blocker can help");
    /// assert_eq!((solution.moves, solution.pieces), (vec![Move::Up, Move::Right], vec![1, 0]));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn solve(&self, budget: &mut Budget) -> Result<Option<Solution<Place>>> {
        RollSources::default().engine(self, budget)?.solver().solve(budget)
    }

    /// Counts solutions and traps, and finds the cost to and from every position.
    ///
    /// With several pieces or goals, crates, or tiles that change (such as gems), it counts whole
    /// states of the board instead of positions. A cell's entry in `from_start` and `to_goal` is
    /// then the least cost over the reachable states that have a blue ball on that cell.
    ///
    /// ```
    /// # use slidemaze::*;
    /// let ball = Ball::new(Cell::new(0, 0), Cell::new(1, 1));
    /// let level = Level::new(Grid::new(2, 2)?, AnyPuzzle::Ball(ball).into())?;
    /// let analysis = level.analyze(&mut Budget::default())?;
    /// assert_eq!((analysis.solutions, analysis.traps), (2.0, 0));
    /// assert_eq!(analysis.from_start, [0, 1, 1, 2]);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// Fails as [`Self::cost`] does, and also if the grid has more than 4096×4096 cells.
    pub fn analyze(&self, budget: &mut Budget) -> Result<Analysis> {
        check_area(self.grid().rows(), self.grid().cols(), LIMITS.analyze_cells, "analyze")?;
        RollSources::default().engine(self, budget)?.solver().analyze(budget)
    }

    /// Returns, for each cell row by row, the level's cost with that cell flipped between wall and
    /// floor.
    ///
    /// An entry is [`NO_WAY`](crate::NO_WAY) if the flip leaves the level unsolvable, or if the
    /// cell cannot be a wall because a tile, a piece or a portal's exit is on it.
    /// [`Budget::max_states`] applies to each flip separately.
    ///
    /// ```
    /// # use slidemaze::*;
    /// let ball = Ball::new(Cell::new(0, 0), Cell::new(0, 1));
    /// let level = Level::new(Grid::new(1, 3)?, AnyPuzzle::Ball(ball).into())?;
    /// assert_eq!(level.what_if(&mut Budget::default())?, [NO_WAY, NO_WAY, 1]);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// Fails as [`Self::cost`] does, and also if the grid has more than 256×256 cells.
    pub fn what_if(&self, budget: &mut Budget) -> Result<Vec<u32>> {
        check_area(self.grid().rows(), self.grid().cols(), LIMITS.what_if_cells, "whatIf")?;
        RollSources::default().engine(self, budget)?.solver().what_if(self, budget)
    }

    /// Returns whether the start covers only floor.
    pub(crate) fn can_start(&self) -> bool {
        match self.puzzle() {
            AnyPuzzle::Ball(ball) => Ball::fits(self.grid(), ball.start),
            AnyPuzzle::Snake(snake) => Snake::fits(self.grid(), snake.start),
        }
    }

    /// Returns an error if the start is on a wall.
    pub(crate) fn check_start(&self) -> Result<()> {
        match self.puzzle() {
            AnyPuzzle::Ball(ball) => check(self.grid(), &ball),
            AnyPuzzle::Snake(snake) => check(self.grid(), &snake),
        }
    }
}
