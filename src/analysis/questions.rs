//! Questions about a whole [`Level`].

use super::solver::Sources;
use super::walls::check;
use crate::error::Result;
use crate::grid::check_area;
use crate::level::{AnyPuzzle, Ball, Level, Place, Snake};
use crate::limits::LIMITS;
use crate::puzzles::{Puzzle, Solution};
use crate::search::{Analysis, Budget};

impl Level {
    /// The cheapest cost, by the fastest means.
    ///
    /// # Errors
    /// Like every question about a level, it fails if the start is on a wall, or if a search
    /// among gems, pieces or goals passes its `budget`.
    pub fn cost(&self, budget: &mut Budget) -> Result<Option<u32>> {
        Sources::default().engine(self, budget)?.solver().cost(budget)
    }

    /// A cheapest solution. With one piece it is the first in the dictionary order of move names.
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
        Sources::default().engine(self, budget)?.solver().solve(budget)
    }

    /// Counts solutions and traps, and finds the cost to and from every position. With gems, or
    /// several pieces or goals, it counts whole states. The fields then hold the least cost over the
    /// reachable states that have a blue ball on each cell.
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
    /// Besides those of [`Self::cost`]: a grid of more than 4096×4096 cells.
    pub fn analyze(&self, budget: &mut Budget) -> Result<Analysis> {
        check_area(self.grid().rows(), self.grid().cols(), LIMITS.analyze_cells, "analyze")?;
        Sources::default().engine(self, budget)?.solver().analyze(budget)
    }

    /// Gives, for each cell row by row, the level's cost with that cell flipped between wall and
    /// floor. That is [`NO_WAY`](crate::NO_WAY) if the flip leaves no way, or if the cell cannot be a
    /// wall because a tile, a piece or a portal's way out is on it. With gems, or several pieces
    /// or goals, `budget` holds for each flip apart.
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
    /// Besides those of [`Self::cost`]: a grid of more than 256×256 cells.
    pub fn what_if(&self, budget: &mut Budget) -> Result<Vec<u32>> {
        check_area(self.grid().rows(), self.grid().cols(), LIMITS.what_if_cells, "whatIf")?;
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
