//! Which search answers the questions about a level. The choice is made here, and nowhere else.

use super::what_if;
use crate::error::Result;
use crate::grid::Grid;
use crate::level::{AnyPuzzle, Ball, Level, Metric, Place, Snake};
use crate::puzzles::ball::{Numbered, Pieces, Rolls, Scanner, Table, Terrain};
use crate::puzzles::{Puzzle, Solution};
use crate::search::{self, Analysis, AsHashed, Budget, Hashed, Survey};

/// A dense search clears an entry for every state, and on a table it reports no progress.
const MAX_DENSE_STATES: usize = 1 << 20;

pub(crate) trait Solver {
    fn cost(&self, budget: &mut Budget) -> Result<Option<u32>>;

    fn solve(&self, budget: &mut Budget) -> Result<Option<Solution<Place>>>;

    fn analyze(&self, budget: &mut Budget) -> Result<Analysis>;

    fn what_if(&mut self, level: &Level, budget: &mut Budget) -> Result<Vec<u32>>;
}

/// The search that was chosen for a level.
///
/// Only design explores. A binary has every method of a trait object, so those two are not in
/// [`Solver`], and `slidemaze/play` is without them.
pub(crate) enum Engine<'a> {
    Snake(AmongWalls<'a, Snake>),
    Walls(AmongWalls<'a, Ball>),
    Table(OnRolls<'a, Table>),
    Scanner(OnRolls<'a, Scanner>),
    Pieces(Pieces<'a>),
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

    /// [`Survey::explore`]. False, with nothing done, for a level that needs states.
    pub(crate) fn explore(
        &self,
        survey: &mut Survey,
        ignores_goal: bool,
        budget: &mut Budget,
    ) -> Result<bool> {
        match self {
            Self::Snake(on) => survey.explore(&on.puzzle.on(on.grid)?, ignores_goal, budget)?,
            Self::Walls(on) => survey.explore(&on.puzzle.on(on.grid)?, ignores_goal, budget)?,
            Self::Table(on) if !on.has_gems() => {
                survey.explore(&on.numbered(), ignores_goal, budget)?
            }
            Self::Scanner(on) if !on.has_gems() => {
                survey.explore(&on.numbered(), ignores_goal, budget)?
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub(crate) fn graph(&self) -> Result<Box<dyn Hashed + '_>> {
        Ok(match self {
            Self::Snake(on) => Box::new(AsHashed(on.puzzle.on(on.grid)?)),
            Self::Walls(on) => Box::new(AsHashed(on.puzzle.on(on.grid)?)),
            Self::Table(on) => Box::new(AsHashed(on.numbered())),
            Self::Scanner(on) => Box::new(AsHashed(on.numbered())),
            Self::Pieces(pieces) => Box::new(pieces.graph()?),
        })
    }
}

/// The sources of rolls. Kept from one level to a like one, the table is swept only where they differ.
#[derive(Default)]
pub(crate) struct Sources {
    table: Table,
    scanner: Option<Scanner>,
}

impl Sources {
    /// Fails if the start is on a wall.
    pub(crate) fn engine<'a>(
        &'a mut self,
        level: &'a Level,
        budget: &mut Budget,
    ) -> Result<Engine<'a>> {
        level.check_start()?;
        budget.at_least = 0;
        let grid = level.grid();
        let terrain = match level.puzzle() {
            AnyPuzzle::Snake(puzzle) => return Ok(Engine::Snake(AmongWalls { grid, puzzle })),
            AnyPuzzle::Ball(ball) => Terrain::new(level, ball),
        };
        // With gems, only a search that could never pass `max_states` may do without counting them.
        let most = budget.max_states.unwrap_or(usize::MAX).min(MAX_DENSE_STATES);
        let gems = level.gems().len() as u32;
        let are_too_many = gems > 0 && grid.area() > most.unbounded_shr(gems);
        // Among walls alone, the tuned solvers measure a distance sooner than any table.
        let fits_table = Table::can_hold(&terrain)
            && (level.has_tiles() || terrain.ball.metric == Metric::Moves);
        if are_too_many || !level.is_lone_ball_among_gems() {
            Ok(Engine::Pieces(Pieces { terrain, others: level.movables() }))
        } else if fits_table {
            self.table.follow(&terrain)?;
            Ok(Engine::Table(OnRolls { terrain, rolls: &mut self.table }))
        } else if level.has_tiles() {
            let rolls = self.scanner.insert(Scanner::new(&terrain)?);
            Ok(Engine::Scanner(OnRolls { terrain, rolls }))
        } else {
            Ok(Engine::Walls(AmongWalls { grid, puzzle: terrain.ball }))
        }
    }
}

/// A lone ball, with its rolls from a table or a scanner.
pub(crate) struct OnRolls<'a, R> {
    terrain: Terrain<'a>,
    rolls: &'a mut R,
}

impl<R: Rolls> OnRolls<'_, R> {
    fn has_gems(&self) -> bool {
        !self.terrain.map.gems().is_empty()
    }

    fn numbered(&self) -> Numbered<'_, R> {
        Numbered { terrain: self.terrain, rolls: self.rolls }
    }
}

impl<R: Rolls> Solver for OnRolls<'_, R> {
    fn cost(&self, budget: &mut Budget) -> Result<Option<u32>> {
        search::cost(&self.numbered(), budget)
    }

    fn solve(&self, budget: &mut Budget) -> Result<Option<Solution<Place>>> {
        self.numbered().solve(budget)
    }

    fn analyze(&self, budget: &mut Budget) -> Result<Analysis> {
        self.numbered().analyze(budget)
    }

    fn what_if(&mut self, level: &Level, budget: &mut Budget) -> Result<Vec<u32>> {
        what_if::on_rolls(level, self.terrain, self.rolls, budget)
    }
}

/// A puzzle's own tuned solvers.
pub(crate) struct AmongWalls<'a, P> {
    grid: &'a Grid,
    puzzle: P,
}

impl<P: Puzzle> Solver for AmongWalls<'_, P> {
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

impl Solver for Pieces<'_> {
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
