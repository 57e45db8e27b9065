//! The fewest flips that make a level what it should be.
//!
//! It tries every single flip, then on a small grid every pair, and only then anneals.

use std::ops::ControlFlow;

use super::anneal::{Landscape, Rank, Schedule, Standing, anneal};
use super::candidate::Candidate;
use super::conflict::{given, not_found};
use super::constraints::{Constraints, snake_has_traps};
use super::mutate::{change_wall, likely_cell, near};
use super::needs::{lacks, subject_of};
use super::report::{Evaluator, Report};
use super::workbench::Workbench;
use crate::error::{Error, Result, Setback, error, unless};
use crate::grid::{Cell, check_area};
use crate::level::{AnyPuzzle, Level, Snake};
use crate::limits::LIMITS;
use crate::memory::{try_collect, try_vec};
use crate::rng::Rng;
use crate::search::NO_WAY;

/// The largest grid on which every pair of flips is tried.
const PAIRS_CELLS: usize = 256;
/// The cells that annealing may evaluate at an effort of 1.
const BUDGET_CELLS: usize = 100_000_000;
/// Past this many states at an effort of 1, a changed level that needs states is passed over.
const MAX_STATES: usize = 1_000_000;

// What each thing takes from a level's score.
const FLIP: i64 = 40;
/// For each way in which the level gets round a kind that it is to need.
const BYPASS: i64 = 400;
const NO_SOLUTION: i64 = 1 << 30;
/// For each cell between the goal and the nearest stop, if there is no solution.
const GAP: i64 = 100;

/// A level, and how it was made from another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The level as repaired.
    pub level: Level,
    /// The cells that were flipped between wall and floor, row by row.
    pub flips: Vec<Cell>,
}

/// `level` with as few cells flipped as the search can find, so that it is solvable and meets
/// `constraints`. Pieces, goals, tiles and the `locked` cells stay as they are.
///
/// ```
/// # use slidemaze::*;
/// # use std::ops::ControlFlow::Continue;
/// let ball = Ball::new(Cell::new(0, 0), Cell::new(0, 1));
/// let level = Level::new(Grid::new(1, 3)?, AnyPuzzle::Ball(ball).into())?;
/// let repaired = repair(&level, &Constraints::default(), &[], &mut |_| Continue(()))?;
/// assert_eq!(repaired.flips, [Cell::new(0, 2)]);
/// # Ok::<(), Error>(())
/// ```
///
/// # Errors
/// A grid of more than 256×256 cells, or no repair within the budget.
pub fn repair(
    level: &Level,
    constraints: &Constraints,
    locked: &[Cell],
    on_progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
) -> Result<Repair> {
    let evaluator = &mut Evaluator::new(on_progress);
    let mut repairer = Repairer::new(level, constraints, locked, evaluator)?;
    if !repairer.search()? {
        return Err(explain(
            level,
            constraints,
            locked,
            &repairer.bench.report,
            repairer.evaluator,
        )?);
    }
    repairer.evaluator.budget.finish()?;
    let mut repaired = repairer.bench.level.finish()?;
    repaired.label_as(level)?;
    Ok(Repair { level: repaired, flips: try_collect(repairer.flips())? })
}

/// Why a search ended with no more than `nearest`.
fn explain(
    level: &Level,
    constraints: &Constraints,
    locked: &[Cell],
    nearest: &Report,
    evaluator: &mut Evaluator,
) -> Result<Error> {
    let Some(unmet) = nearest.cost.and_then(|_| constraints.unmet(nearest)) else {
        let option = if locked.is_empty() { "effort" } else { "locked" };
        return Ok(error!(NotFound, "no-repair", "no flips were found that give the level a way; change {option}, or move its pieces or tiles", option).about(option));
    };
    let wishes = [constraints.wishes(), given(&[("locked", !locked.is_empty())])].concat();
    not_found(unmet, nearest, wishes, &mut |dropped| {
        let locked = if dropped.contains(&"locked") { &[] } else { locked };
        Repairer::new(level, &constraints.relaxed(dropped), locked, evaluator)?.search()
    })
}

struct Repairer<'a, 'b> {
    original: &'a Level,
    constraints: &'a Constraints,
    is_locked: Vec<bool>,
    /// No repair has fewer flips.
    fewest: usize,
    evaluator: &'a mut Evaluator<'b>,
    bench: Workbench,
}

impl<'a, 'b> Repairer<'a, 'b> {
    fn new(
        original: &'a Level,
        constraints: &'a Constraints,
        locked: &[Cell],
        evaluator: &'a mut Evaluator<'b>,
    ) -> Result<Self> {
        let grid = original.grid();
        check_area(grid.rows(), grid.cols(), LIMITS.what_if_cells, "repair")?;
        original.check_ends()?;
        constraints.check()?;
        let tiles = original.tiles()?;
        if let Some(kind) = constraints
            .needs
            .iter()
            .copied()
            .map(subject_of)
            .find(|&kind| tiles.of_kind(kind).next().is_none())
        {
            return Err(lacks(kind));
        }
        if constraints.no_traps
            && grid.rows() > 1
            && original.puzzle() == AnyPuzzle::Snake(Snake::across(grid))
        {
            return Err(snake_has_traps());
        }
        let mut is_locked = try_vec(false, grid.area())?;
        for &cell in locked {
            grid.check_inside("locked", cell)?;
            is_locked[grid.index(cell)] = true;
        }
        evaluator.count_for(constraints);
        Ok(Self {
            original,
            constraints,
            is_locked,
            fewest: 0,
            evaluator,
            bench: Workbench::new(Self::unchanged(original)?),
        })
    }

    fn unchanged(original: &Level) -> Result<Candidate> {
        Candidate::new(original.grid().try_clone()?, original.puzzle(), original.tiles()?)
    }

    /// About how many candidates the budget allows at an effort of 1.
    fn affordable(&self) -> usize {
        BUDGET_CELLS
            / (if self.original.needs_states() { 200 } else { 1 } * (self.is_locked.len() + 50))
    }

    fn flips(&self) -> impl Iterator<Item = Cell> {
        self.bench.level.grid().differences(self.original.grid())
    }

    /// Leaves the repair made, if one is found.
    fn search(&mut self) -> Result<bool> {
        // The level as given is searched in full, so that one which is sound is never changed.
        self.evaluator.budget.max_states = None;
        if self.is_sound_as_given()? {
            return Ok(true);
        }
        let max_states = self.constraints.scaled(MAX_STATES).min(u32::MAX.into());
        self.evaluator.budget.max_states = Some(max_states as usize);
        self.evaluator.budget.report()?;
        Ok(self.try_few_flips()? || self.anneal()?)
    }

    fn is_sound_as_given(&mut self) -> Result<bool> {
        if !self.original.can_start() {
            return Ok(false);
        }
        self.evaluate(self.original)?;
        Ok(self.bench.trial.cost.is_some() && self.constraints.unmet(&self.bench.trial).is_none())
    }

    /// Reports on `level`, which is the candidate as it is now, with all that the constraints ask about.
    fn evaluate(&mut self, level: &Level) -> Result<()> {
        let report = &mut self.bench.trial;
        self.evaluator.report(level, report)?;
        if report.cost.is_some() {
            self.evaluator.count(level, report)?;
            report.bypasses =
                self.evaluator.count_bypasses(&self.bench.level, &self.constraints.needs)?;
            if self.constraints.difficulty.is_some() {
                self.evaluator.rate(level, report)?;
            }
        }
        Ok(())
    }

    /// Leaves the flips made, if one or two are enough.
    fn try_few_flips(&mut self) -> Result<bool> {
        let grid = self.original.grid();
        let free = try_collect(grid.cells().filter(|&cell| !self.is_locked[grid.index(cell)]))?;
        // Most flips of a large grid are ruled out sooner together than one by one.
        let is_quick = !self.original.needs_states() && self.original.can_start();
        let costs =
            is_quick.then(|| self.original.what_if(&mut self.evaluator.budget)).transpose()?;
        for (index, &cell) in free.iter().enumerate() {
            if costs.as_ref().is_none_or(|costs| costs[grid.index(cell)] != NO_WAY) {
                self.evaluator.budget.advance(0.1 * index as f64 / free.len() as f64);
                if self.keep_if_sound(&[cell])? {
                    return Ok(true);
                }
            }
        }
        self.fewest = 2;
        if grid.area() > PAIRS_CELLS || self.original.needs_states() {
            return Ok(false);
        }
        for (index, &first) in free.iter().enumerate() {
            self.evaluator.budget.advance(0.1 + 0.1 * index as f64 / free.len() as f64);
            for &second in &free[index + 1..] {
                if self.keep_if_sound(&[first, second])? {
                    return Ok(true);
                }
            }
        }
        self.fewest = 3;
        Ok(false)
    }

    fn keep_if_sound(&mut self, flips: &[Cell]) -> Result<bool> {
        flips.iter().for_each(|&cell| self.bench.level.flip(cell));
        let rank = self.rank()?.filter(|rank| rank.standing > Standing::Unacceptable);
        Ok(self.bench.settle(rank).is_some())
    }

    fn anneal(&mut self) -> Result<bool> {
        let affordable = self.affordable();
        let polish = self.constraints.scaled(affordable / 10);
        let schedule = Schedule {
            budget: self.constraints.scaled(affordable),
            patience: (affordable / 10).max(1) as u64,
            tightening: polish,
            polish,
        };
        let mut rng = Rng::new(&self.constraints.seed);
        let best = anneal(self, &schedule, &mut rng)?;
        self.bench.recall();
        if best.standing == Standing::Unacceptable {
            return Ok(false);
        }
        // Undoing one needless flip may make another so.
        while self.undo_needless_flip()? {}
        Ok(true)
    }

    fn undo_needless_flip(&mut self) -> Result<bool> {
        for cell in try_collect(self.flips())? {
            if self.keep_if_sound(&[cell])? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// `None` if a flip put a wall on something.
    fn rank(&mut self) -> Result<Option<Rank>> {
        self.evaluator.budget.spend(self.is_locked.len())?;
        let Some(level) = self.bench.level.level()? else { return Ok(None) };
        let flips = self.flips().count();
        let mut rank = Rank { standing: Standing::Unacceptable, score: -FLIP * flips as i64 };
        let is_evaluated =
            level.can_start() && unless(Setback::TooManyStates, self.evaluate(&level))?.is_some();
        if !is_evaluated || self.bench.trial.cost.is_none() {
            rank.score -= NO_SOLUTION + GAP * self.note_gap(&level, is_evaluated);
        } else if self.constraints.unmet(&self.bench.trial).is_some() {
            let target = self.constraints.least().min(2 * self.is_locked.len());
            rank.score -= self.constraints.faults(level.puzzle().kind(), target, &self.bench.trial);
            rank.score -= BYPASS * self.bench.trial.bypasses as i64;
        } else {
            rank.standing =
                if flips <= self.fewest { Standing::Perfect } else { Standing::Complete };
        }
        Ok(Some(rank))
    }

    /// How far the nearest stop is from the goal. The two stand in for the solution's path.
    fn note_gap(&mut self, level: &Level, is_evaluated: bool) -> i64 {
        let [start, goal] = level.puzzle().ends().map(|end| end.anchor());
        let may_lead_on = |stop: &Cell| match level.puzzle() {
            AnyPuzzle::Ball(_) => true,
            AnyPuzzle::Snake(_) => stop.row <= goal.row && stop.col <= goal.col,
        };
        let stops = self.evaluator.reached(level).filter(|stop| is_evaluated && may_lead_on(stop));
        let nearest = stops.min_by_key(|stop| stop.manhattan(goal)).unwrap_or(start);
        self.bench.trial.cost = None;
        self.bench.trial.path.splice(.., [nearest, goal]);
        let walled_ends = usize::from(!is_evaluated) + usize::from(level.grid().is_wall(goal));
        i64::from(nearest.manhattan(goal)) + walled_ends as i64
    }
}

impl Landscape for Repairer<'_, '_> {
    fn restart(&mut self, _: u64, _: &mut Rng) -> Result<Rank> {
        self.bench.level = Self::unchanged(self.original)?;
        let rank = self.rank()?;
        Ok(self.bench.settle(rank).expect("the level as given was checked"))
    }

    fn mutate(&mut self, floor: i64, rng: &mut Rng) -> Result<Option<Rank>> {
        let (grid, path, flips) =
            (self.original.grid(), &self.bench.report.path, self.flips().count());
        let is_free = |cell| grid.contains(cell) && !self.is_locked[grid.index(cell)];
        let cell = match rng.below(4) {
            0 if flips > 0 => self.flips().nth(rng.below(flips)).unwrap_or_default(),
            1 | 2 if self.bench.report.cost.is_none() => near(path[rng.below(path.len())], rng),
            _ => likely_cell(grid, path, rng),
        };
        if !is_free(cell) {
            return Ok(None);
        }
        change_wall(&mut self.bench.level, cell, is_free, rng);
        let rank = self.rank()?.filter(|rank| rank.score >= floor);
        Ok(self.bench.settle(rank))
    }

    fn remember(&mut self) -> Result<()> {
        self.bench.remember()
    }

    fn advance(&mut self, share: f64) {
        self.evaluator.budget.advance(0.2 + 0.7 * share);
    }
}
