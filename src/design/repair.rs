//! This module repairs a level: it flips as few cells as it can between wall and floor, so that the
//! level is solvable and meets the constraints.
//!
//! The search has up to four stages, and ends at the first that succeeds:
//!
//! 1. Test the level as it is.
//! 2. Try every single flip.
//! 3. Try every pair of flips, if the grid is small and the level has a snake, or a lone ball with
//!    one goal and no gems or tiles that change.
//! 4. Anneal, and then undo each flip that turns out to be needless. Unlike the earlier stages,
//!    this may use more flips than are necessary.

use std::ops::ControlFlow;

use super::anneal::{Annealable, Rank, Schedule, Tier, anneal};
use super::candidate::Candidate;
use super::conflict::{names_if_set, not_found_error};
use super::constraints::{Constraints, snake_has_traps};
use super::mutate::{cell_favouring_path, change_wall, near};
use super::needs::{kind_to_replace, missing_kind_error};
use super::plan::{MAX_TARGET_MOVES_PER_CELL, OVERHEAD_CELLS};
use super::report::{Evaluator, Report};
use super::working_copy::WorkingCopy;
use crate::error::{Error, Recoverable, Result, catch, error};
use crate::grid::{Cell, check_area};
use crate::level::{AnyPuzzle, Level, Snake};
use crate::limits::LIMITS;
use crate::memory::{try_collect, try_vec};
use crate::rng::Rng;
use crate::search::NO_WAY;

/// The largest grid, in cells, on which every pair of flips is tried. The number of pairs grows
/// with the square of the area.
const MAX_CELLS_FOR_PAIRS: usize = 256;
/// The time that annealing may take at an effort of 1, in the unit of *cells* that `plan.rs`
/// explains.
const BUDGET_CELLS: usize = 100_000_000;
/// The most states that solving a changed level may store at an effort of 1. A level that needs
/// more is treated as unsolvable.
const MAX_STATES: usize = 1_000_000;
/// The estimated factor by which a candidate is slower if it has several pieces or goals, gems, or
/// tiles that change.
const STATEFUL_WEIGHT: usize = 200;
/// Annealing restarts when `1 / PHASE_DIVISOR` of the changes that an effort of 1 allows have
/// brought no new best. Once it has a repair, it spends that fraction of all its changes looking
/// for one with fewer flips.
const PHASE_DIVISOR: usize = 10;

// Progress reports give each stage a fixed fraction of the whole. The last tenth is left for
// undoing needless flips, or for explaining a failure.
const SINGLES_FRACTION: f64 = 0.1;
const PAIRS_FRACTION: f64 = 0.1;
const ANNEALING_FRACTION: f64 = 0.7;

// The penalties below are tuned values, on the same scale as those in `constraints.rs`.

/// A level loses this much for each cell that differs from the original.
const FLIP_PENALTY: i64 = 40;
/// A level loses this much for each bypass of a kind that it must need (see `needs.rs`).
const BYPASS_PENALTY: i64 = 400;
/// An unsolvable level loses this much, which puts it far below the solvable ones.
const UNSOLVABLE_PENALTY: i64 = 1 << 30;
/// An unsolvable level also loses this much for each cell between the goal and the nearest stop,
/// which steers the search towards the goal.
const GAP_PENALTY: i64 = 100;

/// A `Repair` is the result of [`repair`]: the new level, and the cells that were changed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The repaired level.
    pub level: Level,
    /// The cells that were flipped between wall and floor, in row-major order.
    pub flips: Vec<Cell>,
}

/// Repairs `level` so that it is solvable and meets `constraints`, by flipping as few cells between
/// wall and floor as the search can find. Pieces, goals, tiles and the `locked` cells stay as they
/// are.
///
/// `on_progress` receives the fraction of the search that is done, and may return `Break` to cancel
/// it.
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
/// Fails if an option is invalid, the grid has more than 256×256 cells, or no repair is found with
/// the given effort.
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
            &repairer.working.report,
            repairer.evaluator,
        )?);
    }
    repairer.evaluator.budget.finish()?;
    let mut repaired = repairer.working.candidate.finish()?;
    repaired.copy_labels_from(level)?;
    Ok(Repair { level: repaired, flips: try_collect(repairer.flips())? })
}

/// Builds the error for a failed repair, given the report on its best level. If that level was
/// solvable, this runs further quick searches to find which options conflict.
fn explain(
    level: &Level,
    constraints: &Constraints,
    locked: &[Cell],
    nearest: &Report,
    evaluator: &mut Evaluator,
) -> Result<Error> {
    let Some(unmet) = nearest.cost.and_then(|_| constraints.first_unmet(nearest)) else {
        let option = if locked.is_empty() { "effort" } else { "locked" };
        return Ok(error!(NotFound, "no-repair", "no flips were found that make the level solvable; change {option}, or move its pieces or tiles", option).about(option));
    };
    let options =
        [constraints.option_names(), names_if_set(&[("locked", !locked.is_empty())])].concat();
    not_found_error(unmet, nearest, options, &mut |dropped| {
        let locked = if dropped.contains(&"locked") { &[] } else { locked };
        Repairer::new(level, &constraints.relaxed(dropped), locked, evaluator)?.search()
    })
}

/// A `Repairer` is the state of one search for a repair.
struct Repairer<'a, 'b> {
    original: &'a Level,
    constraints: &'a Constraints,
    /// A flag for each cell, set if the cell may not be flipped.
    is_locked: Vec<bool>,
    /// A lower bound on the flips of any repair, which the exhaustive stages prove. Annealing stops
    /// as soon as it reaches this bound.
    min_flips: usize,
    evaluator: &'a mut Evaluator<'b>,
    working: WorkingCopy,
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
            .map(kind_to_replace)
            .find(|&kind| tiles.of_kind(kind).next().is_none())
        {
            return Err(missing_kind_error(kind));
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
        evaluator.enable_counts_for(constraints);
        Ok(Self {
            original,
            constraints,
            is_locked,
            min_flips: 0,
            evaluator,
            working: WorkingCopy::new(Self::unchanged(original)?),
        })
    }

    fn unchanged(original: &Level) -> Result<Candidate> {
        Candidate::new(original.grid().try_clone()?, original.puzzle(), original.tiles()?)
    }

    /// Estimates how many candidates annealing can try at an effort of 1.
    fn affordable_changes(&self) -> usize {
        let weight = if self.original.needs_states() { STATEFUL_WEIGHT } else { 1 };
        BUDGET_CELLS / (weight * (self.is_locked.len() + OVERHEAD_CELLS))
    }

    /// Lists the cells in which the candidate differs from the original.
    fn flips(&self) -> impl Iterator<Item = Cell> {
        self.working.candidate.grid().differences(self.original.grid())
    }

    /// Runs the stages of the search. Returns true if it finds a repair, which is then left in the
    /// working copy.
    fn search(&mut self) -> Result<bool> {
        // The original is searched with the default state limit, not the one for candidates, so
        // that a level which is already acceptable is never changed.
        self.evaluator.budget.max_states = None;
        if self.is_original_acceptable()? {
            return Ok(true);
        }
        let max_states = self.constraints.scale_by_effort(MAX_STATES).min(u32::MAX.into());
        self.evaluator.budget.max_states = Some(max_states as usize);
        self.evaluator.budget.report()?;
        Ok(self.try_few_flips()? || self.anneal()?)
    }

    fn is_original_acceptable(&mut self) -> Result<bool> {
        if !self.original.can_start() {
            return Ok(false);
        }
        self.evaluate(self.original)?;
        Ok(self.working.trial_report.cost.is_some()
            && self.constraints.first_unmet(&self.working.trial_report).is_none())
    }

    /// Fills in the trial report with everything that the constraints ask about. `level` must be
    /// the current candidate.
    fn evaluate(&mut self, level: &Level) -> Result<()> {
        let report = &mut self.working.trial_report;
        self.evaluator.report(level, report)?;
        if report.cost.is_some() {
            self.evaluator.count_solutions_and_traps(level, report)?;
            report.bypasses =
                self.evaluator.count_bypasses(&self.working.candidate, &self.constraints.needs)?;
            if self.constraints.difficulty.is_some() {
                self.evaluator.rate(level, report)?;
            }
        }
        Ok(())
    }

    /// Tries every single flip and then, where that is affordable, every pair. Returns true if one
    /// works, and leaves it applied.
    fn try_few_flips(&mut self) -> Result<bool> {
        let grid = self.original.grid();
        let free = try_collect(grid.cells().filter(|&cell| !self.is_locked[grid.index(cell)]))?;
        // One what-if analysis finds the flips that leave the level unsolvable much faster than
        // solving each in turn, and on a large grid that rules out most of them.
        let can_use_what_if = !self.original.needs_states() && self.original.can_start();
        let costs = can_use_what_if
            .then(|| self.original.what_if(&mut self.evaluator.budget))
            .transpose()?;
        for (index, &cell) in free.iter().enumerate() {
            if costs.as_ref().is_none_or(|costs| costs[grid.index(cell)] != NO_WAY) {
                self.evaluator
                    .budget
                    .set_progress(SINGLES_FRACTION * index as f64 / free.len() as f64);
                if self.keep_if_acceptable(&[cell])? {
                    return Ok(true);
                }
            }
        }
        self.min_flips = 2;
        if grid.area() > MAX_CELLS_FOR_PAIRS || self.original.needs_states() {
            return Ok(false);
        }
        for (index, &first) in free.iter().enumerate() {
            self.evaluator
                .budget
                .set_progress(SINGLES_FRACTION + PAIRS_FRACTION * index as f64 / free.len() as f64);
            for &second in &free[index + 1..] {
                if self.keep_if_acceptable(&[first, second])? {
                    return Ok(true);
                }
            }
        }
        self.min_flips = 3;
        Ok(false)
    }

    /// Applies `flips`, and keeps them if the level is then acceptable. Returns true if it kept
    /// them.
    fn keep_if_acceptable(&mut self, flips: &[Cell]) -> Result<bool> {
        flips.iter().for_each(|&cell| self.working.candidate.flip(cell));
        let rank = self.rank()?.filter(|rank| rank.tier > Tier::FailsConstraints);
        Ok(self.working.commit_or_undo(rank).is_some())
    }

    /// Anneals from the original level, and restores the best level found. Returns true if that
    /// level is acceptable.
    fn anneal(&mut self) -> Result<bool> {
        let affordable_changes = self.affordable_changes();
        let polish_changes = self.constraints.scale_by_effort(affordable_changes / PHASE_DIVISOR);
        let schedule = Schedule {
            max_changes: self.constraints.scale_by_effort(affordable_changes),
            restart_after: (affordable_changes / PHASE_DIVISOR).max(1) as u64,
            idle_tile_changes: polish_changes,
            polish_changes,
        };
        let mut rng = Rng::new(&self.constraints.seed);
        let best = anneal(self, &schedule, &mut rng)?;
        self.working.restore_best();
        if best.tier == Tier::FailsConstraints {
            return Ok(false);
        }
        // Undoing one needless flip may make another needless.
        while self.undo_needless_flip()? {}
        Ok(true)
    }

    /// Undoes the first flip that the level stays acceptable without. Returns false if there is
    /// none.
    fn undo_needless_flip(&mut self) -> Result<bool> {
        for cell in try_collect(self.flips())? {
            if self.keep_if_acceptable(&[cell])? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Solves and ranks the candidate. Returns `None` if it is invalid, as when a flip has put a
    /// wall on a tile.
    fn rank(&mut self) -> Result<Option<Rank>> {
        self.evaluator.budget.spend(self.is_locked.len())?;
        let Some(level) = self.working.candidate.level()? else { return Ok(None) };
        let flips = self.flips().count();
        let mut rank = Rank { tier: Tier::FailsConstraints, score: -FLIP_PENALTY * flips as i64 };
        let is_evaluated = level.can_start()
            && catch(Recoverable::TooManyStates, self.evaluate(&level))?.is_some();
        if !is_evaluated || self.working.trial_report.cost.is_none() {
            rank.score -=
                UNSOLVABLE_PENALTY + GAP_PENALTY * self.measure_gap_to_goal(&level, is_evaluated);
        } else if self.constraints.first_unmet(&self.working.trial_report).is_some() {
            let target = self
                .constraints
                .fewest_moves()
                .min(MAX_TARGET_MOVES_PER_CELL * self.is_locked.len());
            rank.score -=
                self.constraints.penalty(level.puzzle().kind(), target, &self.working.trial_report);
            rank.score -= BYPASS_PENALTY * self.working.trial_report.bypasses as i64;
        } else {
            rank.tier = if flips <= self.min_flips { Tier::Optimal } else { Tier::MeetsAllTargets };
        }
        Ok(Some(rank))
    }

    /// Returns how far an unsolvable level is from being solvable: the Manhattan distance from the
    /// goal to the nearest reachable stop, or to the start if the level has no survey (see
    /// `report.rs`). The result is 1 higher if the level could not be searched, as when its start
    /// is on a wall, and 1 higher if its goal is on a wall.
    ///
    /// That stop and the goal are also stored as the trial report's path, so that later changes are
    /// made near them.
    fn measure_gap_to_goal(&mut self, level: &Level, is_evaluated: bool) -> i64 {
        let [start, goal] = level.puzzle().ends().map(|end| end.anchor());
        // A snake moves only right and down, so a stop that is past the goal is of no use.
        let may_lead_on = |stop: &Cell| match level.puzzle() {
            AnyPuzzle::Ball(_) => true,
            AnyPuzzle::Snake(_) => stop.row <= goal.row && stop.col <= goal.col,
        };
        let stops = self.evaluator.reached(level).filter(|stop| is_evaluated && may_lead_on(stop));
        let nearest = stops.min_by_key(|stop| stop.manhattan(goal)).unwrap_or(start);
        self.working.trial_report.cost = None;
        self.working.trial_report.path.splice(.., [nearest, goal]);
        let walled_ends = usize::from(!is_evaluated) + usize::from(level.grid().is_wall(goal));
        i64::from(nearest.manhattan(goal)) + walled_ends as i64
    }
}

impl Annealable for Repairer<'_, '_> {
    fn restart(&mut self, _: u64, _: &mut Rng) -> Result<Rank> {
        self.working.candidate = Self::unchanged(self.original)?;
        let rank = self.rank()?;
        Ok(self.working.commit_or_undo(rank).expect("the level as given was checked"))
    }

    fn mutate(&mut self, min_score: i64, rng: &mut Rng) -> Result<Option<Rank>> {
        let (grid, path, flips) =
            (self.original.grid(), &self.working.report.path, self.flips().count());
        let is_free = |cell| grid.contains(cell) && !self.is_locked[grid.index(cell)];
        // One pick in four undoes an earlier flip. If the level is unsolvable, two in four are near
        // the goal or the stop nearest to it. The rest favour the solution.
        let cell = match rng.below(4) {
            0 if flips > 0 => self.flips().nth(rng.below(flips)).unwrap_or_default(),
            1 | 2 if self.working.report.cost.is_none() => near(path[rng.below(path.len())], rng),
            _ => cell_favouring_path(grid, path, rng),
        };
        if !is_free(cell) {
            return Ok(None);
        }
        change_wall(&mut self.working.candidate, cell, is_free, rng);
        let rank = self.rank()?.filter(|rank| rank.score >= min_score);
        Ok(self.working.commit_or_undo(rank))
    }

    fn save_best(&mut self) -> Result<()> {
        self.working.save_best()
    }

    fn set_progress(&mut self, fraction: f64) {
        self.evaluator
            .budget
            .set_progress(SINGLES_FRACTION + PAIRS_FRACTION + ANNEALING_FRACTION * fraction);
    }
}
