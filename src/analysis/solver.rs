//! This module chooses the search engine for a level, and gives all engines one interface,
//! [`Solver`].
//!
//! The choice is made only in [`RollSources::engine`], which takes the first row that fits:
//!
//! | level | engine |
//! |---|---|
//! | a snake | `Snake` |
//! | several pieces or goals, crates, items other than gems, or too many states with gems | `Pieces` |
//! | no tiles, and the `distance` metric | `Walls` |
//! | small enough for a table of rolls | `Table` |
//! | any other level with tiles | `Scanner` |
//! | any other level without tiles | `Walls` |
//!
//! Tilt, or an edge that is not a wall, counts as having tiles. `Table` and `Scanner` run the
//! *dense* searches, which number the states and keep them in arrays instead of a hash table.

use super::what_if;
use crate::error::Result;
use crate::grid::Grid;
use crate::level::{AnyPuzzle, Ball, Level, Metric, Place, Snake};
use crate::puzzles::ball::{LoneBallGraph, PiecesSolver, Rolls, Scanner, Table, Terrain};
use crate::puzzles::{Puzzle, Solution};
use crate::search::{self, Analysis, AsHashed, Budget, Hashed, Survey};

/// `MAX_DENSE_STATES` is the most states, counted as cells × 2^gems, for which a level with gems
/// uses a dense search. It is limited because a dense search must clear an entry for every state,
/// and the `Table` engine reports no progress while it searches.
const MAX_DENSE_STATES: usize = 1 << 20;

/// A `Solver` answers questions about one level. Each method implements the [`Level`] method of the
/// same name.
pub(crate) trait Solver {
    fn cost(&self, budget: &mut Budget) -> Result<Option<u32>>;

    fn solve(&self, budget: &mut Budget) -> Result<Option<Solution<Place>>>;

    fn analyze(&self, budget: &mut Budget) -> Result<Analysis>;

    fn what_if(&mut self, level: &Level, budget: &mut Budget) -> Result<Vec<u32>>;
}

/// An `Engine` is the search that was chosen for a level.
///
/// `explore` and `graph` are its own methods, not part of [`Solver`], because only level design and
/// `difficulty` need them. The linker keeps every method of a trait object, so they would otherwise
/// end up in `slidemaze/play`.
pub(crate) enum Engine<'a> {
    Snake(WallSolver<'a, Snake>),
    Walls(WallSolver<'a, Ball>),
    Table(DenseSolver<'a, Table>),
    Scanner(DenseSolver<'a, Scanner>),
    Pieces(PiecesSolver<'a>),
}

impl Engine<'_> {
    pub(crate) fn solver(&mut self) -> &mut dyn Solver {
        match self {
            Self::Snake(solver) => solver,
            Self::Walls(solver) => solver,
            Self::Table(solver) => solver,
            Self::Scanner(solver) => solver,
            Self::Pieces(solver) => solver,
        }
    }

    /// Fills `survey` with the reachable positions, using [`Survey::explore`]. Returns `false` and
    /// does nothing if the level has gems or other items, crates, or several pieces or goals.
    pub(crate) fn explore(
        &self,
        survey: &mut Survey,
        ignores_goal: bool,
        budget: &mut Budget,
    ) -> Result<bool> {
        match self {
            Self::Snake(solver) => {
                survey.explore(&solver.puzzle.graph(solver.grid)?, ignores_goal, budget)?
            }
            Self::Walls(solver) => {
                survey.explore(&solver.puzzle.graph(solver.grid)?, ignores_goal, budget)?
            }
            Self::Table(solver) if !solver.has_gems() => {
                survey.explore(&solver.graph(), ignores_goal, budget)?
            }
            Self::Scanner(solver) if !solver.has_gems() => {
                survey.explore(&solver.graph(), ignores_goal, budget)?
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Returns the level as a graph of hashed states. Unlike [`Self::explore`], this works for
    /// every engine.
    pub(crate) fn graph(&self) -> Result<Box<dyn Hashed + '_>> {
        Ok(match self {
            Self::Snake(solver) => Box::new(AsHashed(solver.puzzle.graph(solver.grid)?)),
            Self::Walls(solver) => Box::new(AsHashed(solver.puzzle.graph(solver.grid)?)),
            Self::Table(solver) => Box::new(AsHashed(solver.graph())),
            Self::Scanner(solver) => Box::new(AsHashed(solver.graph())),
            Self::Pieces(pieces) => Box::new(pieces.graph()?),
        })
    }
}

/// `RollSources` owns the table and the scanner, from which the dense searches get their rolls.
/// Reusing it for a series of similar levels is faster, because the table recomputes only the rows
/// and columns that differ.
#[derive(Default)]
pub(crate) struct RollSources {
    table: Table,
    scanner: Option<Scanner>,
}

impl RollSources {
    /// Chooses and prepares the engine for `level`. Fails if the start is on a wall.
    pub(crate) fn engine<'a>(
        &'a mut self,
        level: &'a Level,
        budget: &mut Budget,
    ) -> Result<Engine<'a>> {
        level.check_start()?;
        budget.at_least = 0;
        let grid = level.grid();
        let terrain = match level.puzzle() {
            AnyPuzzle::Snake(puzzle) => return Ok(Engine::Snake(WallSolver { grid, puzzle })),
            AnyPuzzle::Ball(ball) => Terrain::new(level, ball),
        };
        // A dense search does not count its states. With gems, it may therefore run only if it
        // could never exceed `max_states`.
        let max_states = budget.max_states.unwrap_or(usize::MAX).min(MAX_DENSE_STATES);
        let gems = level.gems().len() as u32;
        let has_too_many_states = gems > 0 && grid.area() > max_states.unbounded_shr(gems);
        // With only walls and the distance metric, the tuned solver is faster than any table.
        let fits_table = Table::can_hold(&terrain)
            && (level.has_tiles() || terrain.ball.metric == Metric::Moves);
        if has_too_many_states || !level.is_lone_ball_among_gems() {
            Ok(Engine::Pieces(PiecesSolver { terrain, others: level.movables() }))
        } else if fits_table {
            self.table.update_to(&terrain)?;
            Ok(Engine::Table(DenseSolver { terrain, rolls: &mut self.table }))
        } else if level.has_tiles() {
            let rolls = self.scanner.insert(Scanner::new(&terrain)?);
            Ok(Engine::Scanner(DenseSolver { terrain, rolls }))
        } else {
            Ok(Engine::Walls(WallSolver { grid, puzzle: terrain.ball }))
        }
    }
}

/// A `DenseSolver` runs the dense searches for a single ball, whose rolls come from a table or a
/// scanner.
pub(crate) struct DenseSolver<'a, R> {
    terrain: Terrain<'a>,
    rolls: &'a mut R,
}

impl<R: Rolls> DenseSolver<'_, R> {
    fn has_gems(&self) -> bool {
        !self.terrain.map.gems().is_empty()
    }

    fn graph(&self) -> LoneBallGraph<'_, R> {
        LoneBallGraph { terrain: self.terrain, rolls: self.rolls }
    }
}

impl<R: Rolls> Solver for DenseSolver<'_, R> {
    fn cost(&self, budget: &mut Budget) -> Result<Option<u32>> {
        search::cost(&self.graph(), budget)
    }

    fn solve(&self, budget: &mut Budget) -> Result<Option<Solution<Place>>> {
        self.graph().solve(budget)
    }

    fn analyze(&self, budget: &mut Budget) -> Result<Analysis> {
        self.graph().analyze(budget)
    }

    fn what_if(&mut self, level: &Level, budget: &mut Budget) -> Result<Vec<u32>> {
        what_if::for_single_ball(level, self.terrain, self.rolls, budget)
    }
}

/// A `WallSolver` runs a puzzle's own tuned solvers, on a grid that has only walls.
pub(crate) struct WallSolver<'a, P> {
    grid: &'a Grid,
    puzzle: P,
}

impl<P: Puzzle> Solver for WallSolver<'_, P> {
    fn cost(&self, budget: &mut Budget) -> Result<Option<u32>> {
        self.puzzle.cheapest(self.grid, budget)
    }

    fn solve(&self, budget: &mut Budget) -> Result<Option<Solution<Place>>> {
        self.puzzle.route(self.grid, budget)?.map(Solution::convert).transpose()
    }

    fn analyze(&self, budget: &mut Budget) -> Result<Analysis> {
        self.puzzle.fields(self.grid, budget)
    }

    fn what_if(&mut self, _: &Level, budget: &mut Budget) -> Result<Vec<u32>> {
        what_if::among_walls(self.grid, &self.puzzle, budget)
    }
}

impl Solver for PiecesSolver<'_> {
    fn cost(&self, budget: &mut Budget) -> Result<Option<u32>> {
        self.cost(budget)
    }

    fn solve(&self, budget: &mut Budget) -> Result<Option<Solution<Place>>> {
        self.solve(budget)
    }

    fn analyze(&self, budget: &mut Budget) -> Result<Analysis> {
        self.analyze(budget)
    }

    fn what_if(&mut self, level: &Level, budget: &mut Budget) -> Result<Vec<u32>> {
        what_if::among_pieces(level, *self, budget)
    }
}
