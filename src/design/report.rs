//! What the designer needs to know of a level.

use super::constraints::Constraints;
use crate::analysis::{Engine, Sources, moves_to_rate};
use crate::error::Result;
use crate::grid::Cell;
use crate::level::{AnyPuzzle, Level, Place, Placement, Snake};
use crate::puzzles::{Puzzle, Solution};
use crate::search::{Budget, OnShare, START, Survey};

/// About how many moves of the simulated player take as long as one step of a budget's work.
const MOVES_PER_STEP: usize = 4;

#[derive(Clone, Default)]
pub(super) struct Report {
    /// `None` if there is no way. The counts are then meaningless.
    pub(super) cost: Option<u32>,
    /// Where the ball, or the snake's tail, is at the start and after each move of the solution.
    pub(super) path: Vec<Cell>,
    pub(super) solutions: f64,
    pub(super) reachable: usize,
    pub(super) traps: usize,
    /// Positions of the solution with a move that leaves it for somewhere new.
    pub(super) choices: usize,
    /// The tiles that do not matter. Only the generator looks for them.
    pub(super) idle: Vec<Placement>,
    /// Whether `solutions` and `traps` have been counted. Until then they are as good as they could be.
    pub(super) is_counted: bool,
    /// The ways in which the level gets round the kinds that it is to need, once that has been checked.
    pub(super) bypasses: usize,
    /// The level's difficulty, once it has been rated.
    pub(super) difficulty: Option<f64>,
}

impl Report {
    /// Forgets the last level. The buffers stay.
    fn clear(&mut self) {
        self.path.clear();
        (self.cost, self.is_counted, self.bypasses, self.difficulty) = (None, false, 0, None);
    }

    pub(super) fn moves(&self) -> usize {
        self.path.len().saturating_sub(1)
    }
}

/// Reports on levels. It keeps its buffers from one to the next.
pub(super) struct Evaluator<'a> {
    sources: Sources,
    survey: Survey,
    /// Whether solutions and traps are wanted, which may take a search of their own.
    counts_solutions: bool,
    counts_traps: bool,
    pub(super) budget: Budget<'a>,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(on_progress: &'a mut OnShare) -> Self {
        let (sources, survey) = Default::default();
        let budget = Budget::telling(on_progress);
        Self { sources, survey, counts_solutions: false, counts_traps: false, budget }
    }

    /// From now on, counts what `constraints` ask about.
    pub(super) fn count_for(&mut self, constraints: &Constraints) {
        (self.counts_solutions, self.counts_traps) = (constraints.unique, constraints.no_traps);
    }

    pub(super) fn cost(&mut self, level: &Level) -> Result<Option<u32>> {
        engine(&mut self.sources, level, &mut self.budget)?.solver().cost(&mut self.budget)
    }

    pub(super) fn solve(&mut self, level: &Level) -> Result<Option<Solution<Place>>> {
        engine(&mut self.sources, level, &mut self.budget)?.solver().solve(&mut self.budget)
    }

    pub(super) fn report(&mut self, level: &Level, report: &mut Report) -> Result<()> {
        report.clear();
        if !self.explore(level, false)? {
            return self.report_on_pieces(level, report);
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

    /// Reports on a lone ball as if its goal were the cell that costs most to reach. No cell is
    /// reached only by way of that one, so one search finds the goal and serves for the report.
    /// A cost under `least` is reported as no way. False if play cannot be surveyed.
    pub(super) fn report_on_farthest(
        &mut self,
        level: &Level,
        least: u32,
        report: &mut Report,
    ) -> Result<bool> {
        if !self.explore(level, true)? {
            return Ok(false);
        }
        let cost =
            self.survey.order.last().map_or(0, |&last| self.survey.nodes[last as usize].cost);
        report.clear();
        if cost >= least {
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

    /// The cells that the last survey reached.
    pub(super) fn reached(&self, level: &Level) -> impl Iterator<Item = Cell> {
        self.survey.order.iter().map(|&number| self.cell(level, number as usize))
    }

    /// Surveys the positions that play can reach. Returns false, with nothing done, if the level needs states.
    fn explore(&mut self, level: &Level, ignores_goal: bool) -> Result<bool> {
        self.survey.order.clear();
        let Self { sources, survey, budget, .. } = self;
        engine(sources, level, budget)?.explore(survey, ignores_goal, budget)
    }

    fn cell(&self, level: &Level, number: usize) -> Cell {
        let index = self.survey.nodes[number].state as usize;
        match level.puzzle() {
            AnyPuzzle::Ball(_) => level.grid().cell(index),
            AnyPuzzle::Snake(_) => level.grid().cell(index / 2),
        }
    }

    fn report_on_survey(&mut self, level: &Level, goal: usize, report: &mut Report) -> Result<()> {
        self.survey.aim_at(goal)?;
        report.traps = if self.counts_traps { self.survey.count_traps()? } else { 0 };
        let nodes = &self.survey.nodes;
        (report.cost, report.solutions) = (Some(nodes[goal].cost), nodes[goal].ways);
        (report.reachable, report.choices) = (self.survey.order.len(), 0);
        report.is_counted = true;
        let mut next = Some(START);
        while let Some(here) = next.take() {
            report.path.push(self.cell(level, here));
            let mut strays = false;
            for (onward, is_cheapest) in self.survey.onward(here) {
                let is_on_route = self.survey.is_on_route(onward);
                next = next.or((is_on_route & is_cheapest).then_some(onward));
                strays |= !is_on_route & (nodes[onward].cost > nodes[here].cost);
            }
            report.choices += usize::from(strays);
        }
        Ok(())
    }

    fn report_on_pieces(&mut self, level: &Level, report: &mut Report) -> Result<()> {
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

    /// Counts the solutions and the traps of a level with states, if they are wanted. That visits every
    /// state, so it is left until a level is otherwise worth keeping.
    pub(super) fn count(&mut self, level: &Level, report: &mut Report) -> Result<()> {
        if (self.counts_solutions || self.counts_traps) && !report.is_counted {
            // The cheapest solutions are all found long before the last state is.
            self.budget.ceiling = report.cost.filter(|_| !self.counts_traps);
            let mut engine = engine(&mut self.sources, level, &mut self.budget)?;
            let analysis = engine.solver().analyze(&mut self.budget)?;
            (report.solutions, report.traps) = (analysis.solutions, analysis.traps);
            self.budget.ceiling = None;
        }
        Ok(())
    }

    /// Rates a level that has a way.
    pub(super) fn rate(&mut self, level: &Level, report: &mut Report) -> Result<()> {
        self.budget.ceiling = None;
        report.difficulty = level.difficulty(&mut self.budget)?;
        // The player's moves are too quick to be counted one by one.
        self.budget.spend(moves_to_rate(report.difficulty.unwrap_or(0.0)) / MOVES_PER_STEP)
    }
}

/// A search on a table counts no work, so it is counted here.
fn engine<'a>(
    sources: &'a mut Sources,
    level: &'a Level,
    budget: &mut Budget,
) -> Result<Engine<'a>> {
    let engine = sources.engine(level, budget)?;
    // The search for pieces counts its own states, so only its set-up is counted here.
    let gems = if matches!(engine, Engine::Pieces(_)) { 0 } else { level.gems().len().min(8) };
    budget.spend(level.grid().area() << gems).map(|()| engine)
}
