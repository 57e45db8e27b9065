//! This module measures a candidate level. An [`Evaluator`] runs the searches, and a [`Report`]
//! holds the results that the level is scored by.
//!
//! For a snake, or a lone ball with one goal and no gems or tiles that change, one [`Survey`] of
//! the reachable positions gives the solution and all the counts. Any other level is only solved at
//! first. Its solutions and traps are counted later, if the level is otherwise worth keeping.

use super::constraints::Constraints;
use crate::analysis::{Engine, RollSources, moves_to_rate};
use crate::error::Result;
use crate::grid::Cell;
use crate::level::{AnyPuzzle, Level, Place, Placement, Snake};
use crate::puzzles::{Puzzle, Solution};
use crate::search::{Budget, FractionCallback, START, Survey};

/// Roughly the number of the simulated player's moves that take as long as one unit of a budget's
/// work.
const MOVES_PER_WORK: usize = 4;
/// The most gems that count in the estimate of a dense search's work. The estimate doubles with
/// each gem, and the cap stops it from growing exponentially.
const MAX_GEMS_IN_ESTIMATE: usize = 8;

/// A `Report` holds the measurements of one level. The costly ones are filled in only on request.
#[derive(Clone, Default)]
pub(super) struct Report {
    /// The cost of the solution, or `None` if the level is unsolvable. The counts are then
    /// meaningless.
    pub(super) cost: Option<u32>,
    /// The cell of the ball, or of the snake's tail, at the start and after each move of the
    /// solution.
    pub(super) path: Vec<Cell>,
    /// The number of cheapest solutions.
    pub(super) solutions: f64,
    /// The number of reachable positions. Without a survey, only those of the solution are counted.
    pub(super) reachable: usize,
    /// The number of reachable positions that cannot win. It may be left at 0 unless the
    /// constraints forbid traps.
    pub(super) traps: usize,
    /// The number of positions on the solution with a wrong move that looks like progress: one that
    /// leads farther from the start, but off every cheapest route.
    pub(super) choices: usize,
    /// The tiles found to be idle (see `idle.rs`). Only the generator looks for them.
    pub(super) idle: Vec<Placement>,
    /// A flag that is set if a survey has counted `solutions` and `traps`. Otherwise they hold the
    /// best possible values, 1 and 0, until [`Evaluator::count_solutions_and_traps`] runs.
    pub(super) is_counted: bool,
    /// The number of bypasses of the kinds that the level must need (see `needs.rs`). It is 0 until
    /// that has been checked.
    pub(super) bypasses: usize,
    /// The level's difficulty, or `None` until it has been rated.
    pub(super) difficulty: Option<f64>,
}

impl Report {
    /// Resets the report for another level, keeping its allocations.
    fn clear(&mut self) {
        self.path.clear();
        (self.cost, self.is_counted, self.bypasses, self.difficulty) = (None, false, 0, None);
    }

    /// Returns the number of moves in the solution.
    pub(super) fn moves(&self) -> usize {
        self.path.len().saturating_sub(1)
    }
}

/// An `Evaluator` solves and measures one candidate after another. It reuses its table of rolls and
/// its buffers, since each candidate differs little from the last.
pub(super) struct Evaluator<'a> {
    sources: RollSources,
    survey: Survey,
    /// Flags that say whether to count solutions and traps, which may take an extra search.
    counts_solutions: bool,
    counts_traps: bool,
    pub(super) budget: Budget<'a>,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(on_progress: &'a mut FractionCallback) -> Self {
        let (sources, survey) = Default::default();
        let budget = Budget::with_fraction_callback(on_progress);
        Self { sources, survey, counts_solutions: false, counts_traps: false, budget }
    }

    /// Makes later reports count the solutions or the traps, if `constraints` ask about them.
    pub(super) fn enable_counts_for(&mut self, constraints: &Constraints) {
        (self.counts_solutions, self.counts_traps) = (constraints.unique, constraints.no_traps);
    }

    pub(super) fn cost(&mut self, level: &Level) -> Result<Option<u32>> {
        engine(&mut self.sources, level, &mut self.budget)?.solver().cost(&mut self.budget)
    }

    pub(super) fn solve(&mut self, level: &Level) -> Result<Option<Solution<Place>>> {
        engine(&mut self.sources, level, &mut self.budget)?.solver().solve(&mut self.budget)
    }

    /// Solves `level`, and overwrites `report` with its cost, its path, and any counts that come
    /// cheaply.
    pub(super) fn report(&mut self, level: &Level, report: &mut Report) -> Result<()> {
        report.clear();
        if !self.explore(level, false)? {
            return self.report_by_solving(level, report);
        }
        let goal = match level.puzzle() {
            AnyPuzzle::Ball(ball) => level.grid().index(ball.goal),
            AnyPuzzle::Snake(snake) => Snake::index(level.grid(), snake.goal),
        };
        if let Some(goal) = self.survey.number(goal as u32) {
            self.report_on_survey(level, goal, report)?;
        }
        Ok(())
    }

    /// Reports on a lone ball as if its goal were the stop that costs most to reach. Of several
    /// such stops, it takes the one with the fewest cheapest routes. No cheapest route passes
    /// through that stop, so one survey serves both to choose the goal and to report on it.
    ///
    /// If that stop costs less than `min_cost`, the level is reported as unsolvable. Returns false,
    /// leaving `report` as it was, if the level cannot be surveyed.
    pub(super) fn report_on_farthest(
        &mut self,
        level: &Level,
        min_cost: u32,
        report: &mut Report,
    ) -> Result<bool> {
        if !self.explore(level, true)? {
            return Ok(false);
        }
        let cost =
            self.survey.order.last().map_or(0, |&last| self.survey.nodes[last as usize].cost);
        report.clear();
        if cost >= min_cost {
            let Survey { nodes, order, .. } = &self.survey;
            let farthest = order
                .iter()
                .rev()
                .map(|&number| number as usize)
                .take_while(|&number| nodes[number].cost == cost);
            let goal = farthest.min_by_key(|&number| nodes[number].ways.to_bits()).unwrap_or(START);
            self.report_on_survey(level, goal, report)?;
        }
        Ok(true)
    }

    /// Lists the cells that the last survey reached. `level` must be the level that was surveyed.
    pub(super) fn reached(&self, level: &Level) -> impl Iterator<Item = Cell> {
        self.survey.order.iter().map(|&number| self.cell(level, number as usize))
    }

    /// Surveys the positions that play can reach. Returns false, leaving the survey empty, if the
    /// level has several pieces or goals, gems, or tiles that change.
    fn explore(&mut self, level: &Level, ignores_goal: bool) -> Result<bool> {
        self.survey.order.clear();
        let Self { sources, survey, budget, .. } = self;
        engine(sources, level, budget)?.explore(survey, ignores_goal, budget)
    }

    /// Returns the cell of the ball, or of the snake's tail, in the survey's node `number`.
    fn cell(&self, level: &Level, number: usize) -> Cell {
        let index = self.survey.nodes[number].state as usize;
        match level.puzzle() {
            AnyPuzzle::Ball(_) => level.grid().cell(index),
            AnyPuzzle::Snake(_) => level.grid().cell(index / 2),
        }
    }

    /// Fills in `report` from the last survey, taking the node `goal` as the goal.
    fn report_on_survey(&mut self, level: &Level, goal: usize, report: &mut Report) -> Result<()> {
        self.survey.mark_routes_to(goal)?;
        report.traps = if self.counts_traps { self.survey.count_traps()? } else { 0 };
        let nodes = &self.survey.nodes;
        (report.cost, report.solutions) = (Some(nodes[goal].cost), nodes[goal].ways);
        (report.reachable, report.choices) = (self.survey.order.len(), 0);
        report.is_counted = true;
        let mut next = Some(START);
        while let Some(here) = next.take() {
            report.path.push(self.cell(level, here));
            let mut strays = false;
            for (onward, is_cheapest) in self.survey.moves_from(here) {
                let is_on_route = self.survey.is_on_route(onward);
                next = next.or((is_on_route & is_cheapest).then_some(onward));
                strays |= !is_on_route & (nodes[onward].cost > nodes[here].cost);
            }
            report.choices += usize::from(strays);
        }
        Ok(())
    }

    /// Fills in `report` by solving a level that cannot be surveyed. The counts get placeholder
    /// values.
    fn report_by_solving(&mut self, level: &Level, report: &mut Report) -> Result<()> {
        let budget = &mut self.budget;
        let mut engine = engine(&mut self.sources, level, budget)?;
        let solver = engine.solver();
        let Some(solution) = solver.solve(budget)? else { return Ok(()) };
        report.path.extend(solution.path.iter().map(|place| place.anchor()));
        (report.solutions, report.reachable, report.traps, report.choices) =
            (1.0, report.path.len(), 0, 0);
        report.cost = Some(solution.cost);
        Ok(())
    }

    /// Counts the solutions and the traps of a level that was not surveyed, if the constraints ask
    /// about them. That can visit every state, so it is left until a level is otherwise worth
    /// keeping.
    pub(super) fn count_solutions_and_traps(
        &mut self,
        level: &Level,
        report: &mut Report,
    ) -> Result<()> {
        if (self.counts_solutions || self.counts_traps) && !report.is_counted {
            // Counting only the solutions needs no state that costs more than they do.
            self.budget.ceiling = report.cost.filter(|_| !self.counts_traps);
            let mut engine = engine(&mut self.sources, level, &mut self.budget)?;
            let analysis = engine.solver().analyze(&mut self.budget)?;
            (report.solutions, report.traps) = (analysis.solutions, analysis.traps);
            self.budget.ceiling = None;
        }
        Ok(())
    }

    /// Stores the difficulty of a solvable level in `report`.
    pub(super) fn rate(&mut self, level: &Level, report: &mut Report) -> Result<()> {
        self.budget.ceiling = None;
        report.difficulty = level.difficulty(&mut self.budget)?;
        // The simulated player's moves are too quick to count against the budget one by one, so
        // count them all here.
        self.budget.spend(moves_to_rate(report.difficulty.unwrap_or(0.0)) / MOVES_PER_WORK)
    }
}

/// Chooses the search engine for `level`, and spends the estimated work of one search from the
/// budget. A search on a table of rolls spends nothing itself, so without this, progress would
/// never be reported.
fn engine<'a>(
    sources: &'a mut RollSources,
    level: &'a Level,
    budget: &mut Budget,
) -> Result<Engine<'a>> {
    let engine = sources.engine(level, budget)?;
    // Each gem doubles the work of a dense search. The search for several pieces spends work for
    // its own states, so only its set-up is counted here.
    let gems = if matches!(engine, Engine::Pieces(_)) {
        0
    } else {
        level.gems().len().min(MAX_GEMS_IN_ESTIMATE)
    };
    budget.spend(level.grid().area() << gems).map(|()| engine)
}
