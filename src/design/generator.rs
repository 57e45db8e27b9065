//! This module is the generator's search: it anneals walls, the start, the goal and tiles into a
//! level that meets a [`Request`].
//!
//! The search begins with random walls and no tiles (`start.rs`). Each step then does this:
//!
//! 1. [`Generator::make_random_change`] flips a wall, adds or moves a tile, or moves the start or
//!    the goal.
//! 2. [`Generator::solve_candidate`] solves the result. For a lone ball it may also move the goal
//!    to a stop that is far from the start, which is how most solutions grow longer.
//! 3. [`Generator::check_and_rank`] scores the level: its quality (`quality.rs`) minus a penalty
//!    for each fault. The costly checks come last, and are skipped once the score is too low.
//! 4. The change is kept or undone, by the rule in `anneal.rs`.
//!
//! At the end, [`Generator::finish`] removes the walls that the best level does not need.

use super::anneal::{Annealable, Rank, Tier, anneal};
use super::idle::possibly_idle_tiles;
use super::mutate::{self, any_cell, any_wall, cell_favouring_path, change_wall, is_part_of};
use super::plan::{
    MAX_STATES, MAX_TARGET_MOVES_PER_CELL, can_check_each_tile, is_crowded, is_slow_to_search,
    schedule, target_length, work_per_candidate,
};
use super::quality::quality;
use super::report::{Evaluator, Report};
use super::request::Request;
use super::start::starting_level;
use super::working_copy::WorkingCopy;
use crate::error::{Recoverable, Result, catch};
use crate::level::{AnyPuzzle, Finish, Level, Need, Placement, Tile};
use crate::memory::TryPush;
use crate::rng::Rng;

/// Roughly the most moves by which a change may shorten the solution while the goal is being moved
/// to the farthest stop. If even that stop is too near, the level is not worth a full report, and
/// is scored as unsolvable.
const MAX_MOVES_LOST: u32 = 2;

/// The number of searches for idle tiles that count as one change against the schedule. When rolls
/// come from a table, most of a change's work is not the search itself, so an extra search is
/// cheaper than a change.
const TILE_SEARCHES_PER_CHANGE: u64 = 3;

/// The number of changes, per requested tile, at the start of a search that count as only one
/// change each. After those, a slow change may count as several (see
/// [`Annealable::take_extra_work`]). The allowance leaves time to place the tiles, even at a low
/// effort.
const CHANGES_TO_PLACE_A_TILE: usize = 8;

// The scores below are tuned values, on the same scale as the penalties in `constraints.rs`.

/// A level loses this much for each requested tile that it does not have yet.
const MISSING_TILE_PENALTY: i64 = 300;
/// A level loses this much for each kind whose tiles can all be removed without changing its cost.
const IDLE_KIND_PENALTY: i64 = 150;
/// A level that meets the constraints and the target length gains this much for each tile that is
/// not idle.
const USEFUL_TILE_BONUS: i64 = 200;

/// The base score of a level that is unsolvable, or can be won without a kind that it must need.
/// The score is far below any other, and gives no credit for length. So the search first wanders
/// among short routes, where a change is cheap and often enough makes the kind needed, and only
/// then grows the route.
const UNMET_NEED_SCORE: i64 = -100_000;
/// The penalty for each bypass (see `needs.rs`) of a level scored from [`UNMET_NEED_SCORE`]. An
/// unsolvable level counts as having one more bypass than any solvable level can have.
const BYPASS_PENALTY: i64 = 400;
/// The penalty for each wall of a level scored from [`UNMET_NEED_SCORE`]. With no penalty, random
/// flips would fill half of the board with walls.
const UNMET_NEED_WALL_PENALTY: i64 = 55;

/// If the request has no `needs`, the generator first looks briefly for a level that needs one of
/// its kinds of tile anyway. This is the most changes that the brief search may try at an effort of
/// 1.
const PREFERRED_NEED_CHANGES: usize = 10_000;
/// The largest board, in cells, that gets the brief search of [`PREFERRED_NEED_CHANGES`]. A larger
/// one would take more changes.
const PREFERRED_NEED_MAX_CELLS: usize = 20 * 20;

/// The initial [`Generator::quality_divisor`] if the request [`is_crowded`], since the length alone
/// is then hard to reach.
const CROWDED_QUALITY_DIVISOR: i64 = 16;
/// The largest [`Generator::quality_divisor`], at which quality counts for little against any
/// penalty.
const MAX_QUALITY_DIVISOR: i64 = 64;
/// Roughly the most moves by which a solution may exceed the target length, until an acceptable
/// level is found. The freedom helps to meet the other constraints, at the price of slower
/// searches.
const EXTRA_MOVES_UNTIL_ACCEPTABLE: u32 = 2;

// Each change is chosen by a random number below `CHANGE_CHOICES`. Of the 20 numbers, two move the
// start or the goal, nine change a tile, and nine change a wall. A number that does not apply,
// such as a tile choice in a level without tiles, changes a wall too. The proportions are tuned.

const CHANGE_CHOICES: usize = 20;
/// This choice moves the ball's start, or its goal if the start is fixed.
const MOVE_START: usize = 0;
/// This choice moves the ball's goal, or its start if the goal is fixed.
const MOVE_GOAL: usize = 1;
/// The choices that change a tile begin here.
const FIRST_TILE_CHOICE: usize = 2;
/// Tile choices below this move an idle tile, if there is one.
const IDLE_TILE_CHOICES_END: usize = 8;
/// The remaining tile choices, up to but not including this, add or move any tile.
const TILE_CHOICES_END: usize = 11;
/// While the level can be won without a needed kind, each change has a one in `BYPASS_GOAL_ONE_IN`
/// chance of being [`MOVE_GOAL`], before the usual choice is drawn. A new goal is the likeliest
/// change to make the kind needed.
const BYPASS_GOAL_ONE_IN: usize = 4;
/// Once the solution is long enough, only one change in `FARTHEST_GOAL_ONE_IN` also moves the goal
/// towards the farthest stop. The other changes keep the goal, and refine the level around it.
const FARTHEST_GOAL_ONE_IN: usize = 3;

/// Searches for a level that meets `request`. If none is found, the inner `Err` holds the report on
/// the best level tried. The outer `Err` is for an invalid request, cancellation or lack of memory.
pub(super) fn search(
    request: &Request,
    evaluator: &mut Evaluator,
) -> Result<Result<Level, Report>> {
    let (checked, rng) = (&request.checked()?, &mut Rng::new(&request.constraints.seed));
    let target =
        target_length(request).min(MAX_TARGET_MOVES_PER_CELL * request.rows * request.cols);
    let mut schedule = schedule(checked, target);
    let full_max_changes = schedule.max_changes;
    if let Some(stricter) = with_preferred_need(checked, rng) {
        schedule.max_changes =
            full_max_changes.min(request.constraints.scale_by_effort(PREFERRED_NEED_CHANGES));
        let mut generator = Generator::new(&stricter, target, evaluator, rng)?;
        let best = anneal(&mut generator, &schedule, rng)?;
        if best.tier == Tier::MeetsAllTargets {
            return generator.finish(best).map(Ok);
        }
        schedule.max_changes = full_max_changes;
    }
    let mut generator = Generator::new(checked, target, evaluator, rng)?;
    let best = anneal(&mut generator, &schedule, rng)?;
    if best.tier > Tier::FailsConstraints {
        return generator.finish(best).map(Ok);
    }
    generator.working.restore_best();
    Ok(Err(generator.working.report))
}

/// Returns a copy of the request that needs one of its kinds of tile, picked at random. Returns
/// `None` if it has `needs` already, has no kind that can be needed, or is for too large a board.
fn with_preferred_need(request: &Request, rng: &mut Rng) -> Option<Request> {
    let can_be_needed = |kind: &Tile| match kind.traits().need {
        Need::Never => false,
        Need::Doors => *kind == Tile::DOOR,
        Need::Floor | Need::FloorOrWall => true,
    };
    let mut kinds = Tile::kinds().filter(|&kind| request.tiles[kind] > 0).filter(can_be_needed);
    let count = kinds.clone().count();
    if count == 0
        || !request.constraints.needs.is_empty()
        || request.rows * request.cols > PREFERRED_NEED_MAX_CELLS
    {
        return None;
    }
    let mut stricter = request.clone();
    stricter.constraints.needs.extend(kinds.nth(rng.below(count)));
    Some(stricter)
}

/// A `Generator` is the state of one annealing search for a level.
struct Generator<'a, 'b> {
    request: &'a Request,
    /// The number of moves that the solution should have.
    target: usize,
    max_walls: usize,
    /// The kinds of tile that the request asks for.
    kinds: Vec<Tile>,
    /// Random bits that choose which way the solution's first turns should go. See [`quality`].
    favoured_turns: u64,
    /// The number that a level's quality is divided by. It doubles with each restart, so that on a
    /// hard request the constraints count for more and more against looks.
    quality_divisor: i64,
    /// A flag that is set once any level has passed every check as acceptable.
    has_found_acceptable: bool,
    /// The number of searches for idle tiles that have not been counted against the schedule yet.
    tile_searches: u64,
    /// The part of the budget's total work that [`Annealable::take_extra_work`] has already
    /// accounted for, or that came before this search.
    accounted_work: u64,
    /// The number of further changes that count as one each, however much work they take.
    unweighted_changes: usize,
    evaluator: &'a mut Evaluator<'b>,
    working: WorkingCopy,
}

impl<'a, 'b> Generator<'a, 'b> {
    fn new(
        request: &'a Request,
        target: usize,
        evaluator: &'a mut Evaluator<'b>,
        rng: &mut Rng,
    ) -> Result<Self> {
        let area = request.rows * request.cols;
        let max_walls =
            (1..=area).take_while(|&walls| walls as f64 / area as f64 <= request.max_walls).count();
        let level = starting_level(request, target, max_walls, rng)?;
        evaluator.enable_counts_for(&request.constraints);
        evaluator.budget.max_states = Some(MAX_STATES);
        evaluator.budget.report()?;
        Ok(Self {
            request,
            target,
            max_walls,
            kinds: Tile::kinds().filter(|&kind| request.tiles[kind] > 0).collect(),
            favoured_turns: rng.next(),
            quality_divisor: if is_crowded(request, target) { CROWDED_QUALITY_DIVISOR } else { 1 },
            has_found_acceptable: false,
            tile_searches: 0,
            unweighted_changes: CHANGES_TO_PLACE_A_TILE * request.tiles.total(),
            accounted_work: evaluator.budget.spent(),
            evaluator,
            working: WorkingCopy::new(level),
        })
    }

    /// Makes one random change to the candidate. Returns true if the change moved the goal, so that
    /// the caller does not move it again.
    fn make_random_change(&mut self, rng: &mut Rng) -> bool {
        let (level, Report { path, idle, .. }) =
            (&mut self.working.candidate, &self.working.report);
        let cell = cell_favouring_path(level.grid(), path, rng);
        let (start, goal) = (self.request.start, self.request.goal);
        let choice = if self.working.report.bypasses > 0 && rng.below(BYPASS_GOAL_ONE_IN) == 0 {
            MOVE_GOAL
        } else {
            rng.below(CHANGE_CHOICES)
        };
        match (choice, &mut level.puzzle) {
            (MOVE_START | MOVE_GOAL, AnyPuzzle::Ball(ball))
                if start.is_none() && (choice == MOVE_START || goal.is_some()) =>
            {
                ball.start = cell
            }
            (MOVE_START | MOVE_GOAL, AnyPuzzle::Ball(ball)) if goal.is_none() => {
                ball.goal = cell;
                return true;
            }
            (choice @ FIRST_TILE_CHOICE..IDLE_TILE_CHOICES_END, _) if !idle.is_empty() => {
                // Move an idle tile, half of the time into the place of a wall. Most walls are
                // there for a reason, so a tile that replaces one may matter.
                let wall = (choice % 2 == 0).then(|| any_wall(level.grid(), rng)).flatten();
                if let Some(wall) = wall {
                    level.flip(wall);
                }
                mutate::move_tile(level, idle[rng.below(idle.len())], wall.unwrap_or(cell), rng);
            }
            (FIRST_TILE_CHOICE..TILE_CHOICES_END, _) if !self.kinds.is_empty() => {
                // Add a tile if the kind has too few, and otherwise move one of them.
                let kind = self.kinds[rng.below(self.kinds.len())];
                let count = mutate::of_kind(level.tiles(), kind).count();
                let index = if count < self.request.tiles[kind] { count } else { rng.below(count) };
                let tile = mutate::of_kind(level.tiles(), kind).nth(index);
                match tile {
                    Some(tile) => mutate::move_tile(level, tile, cell, rng),
                    None => {
                        let tile = self.request.tiles.variant_to_place(kind, index);
                        mutate::add_tile(level, tile, cell, any_cell(level.grid(), rng), rng)
                    }
                }
            }
            // No walls are allowed, so move the start instead, unless it is fixed.
            (_, AnyPuzzle::Ball(ball)) if self.max_walls == 0 => ball.start = start.unwrap_or(cell),
            _ => change_wall(level, cell, |_| true, rng),
        }
        false
    }

    /// Solves the changed candidate, fills in the trial report, and returns the level. Returns
    /// `None` if the candidate is invalid, starts on a wall or hides a tile.
    ///
    /// If `may_move_goal` is set and the request leaves a lone ball's goal free, the goal first
    /// moves to the farthest stop, or to the stop `target` moves along the route there if that is
    /// nearer. A change that cuts the old route can then still be an improvement.
    fn solve_candidate(&mut self, may_move_goal: bool) -> Result<Option<Level>> {
        let Some(level) = self
            .working
            .candidate
            .level()?
            .filter(|level| level.can_start() && !self.hides_a_tile(level))
        else {
            return Ok(None);
        };
        let (moves, cost) =
            (self.working.report.moves() as u32, self.working.report.cost.unwrap_or(0));
        let min_cost = cost * moves.saturating_sub(MAX_MOVES_LOST) / moves.max(1);
        // With several pieces each move multiplies the search, so cap the cost to look for. The
        // solution may grow only as far as it must.
        let extra_moves = (self.target as u32).saturating_sub(moves)
            + if self.has_found_acceptable { 0 } else { EXTRA_MOVES_UNTIL_ACCEPTABLE };
        let longest_roll = self.request.metric.price(self.request.rows.max(self.request.cols));
        self.evaluator.budget.ceiling =
            self.working.report.cost.map(|cost| cost + extra_moves * longest_roll);
        if let AnyPuzzle::Ball(ball) = &mut self.working.candidate.puzzle
            && may_move_goal
            && self.request.goal.is_none()
            && self.evaluator.report_on_farthest(
                &level,
                min_cost,
                &mut self.working.trial_report,
            )?
        {
            if self.working.trial_report.cost.is_none() {
                return Ok(Some(level));
            }
            // The report stays valid only if the goal is that farthest stop, and does not catch a
            // ball that rolls over it.
            let is_report_valid =
                ball.finish == Finish::Stop && self.working.trial_report.moves() <= self.target;
            ball.goal =
                self.working.trial_report.path[self.working.trial_report.moves().min(self.target)];
            let Some(moved) = self.working.candidate.level()? else { return Ok(None) };
            if !is_report_valid {
                self.evaluator.report(&moved, &mut self.working.trial_report)?;
            }
            return Ok(Some(moved));
        }
        self.evaluator.report(&level, &mut self.working.trial_report)?;
        Ok(Some(level))
    }

    /// Solves and ranks the changed candidate. Returns `None` if it has too many walls, is invalid,
    /// has too many states to search, or scores under `min_score`.
    fn rank(&mut self, min_score: i64, may_move_goal: bool) -> Result<Option<Rank>> {
        if self.working.candidate.grid().wall_count() > self.max_walls {
            return Ok(None);
        }
        let tried = catch(Recoverable::TooManyStates, self.solve_candidate(may_move_goal))?;
        let Some(level) = tried.flatten() else { return Ok(None) };
        Ok(catch(Recoverable::TooManyStates, self.check_and_rank(&level, min_score))?.flatten())
    }

    /// Returns the rank of `level` from what the trial report holds so far. Checks that have not
    /// run yet are assumed to pass.
    fn rank_so_far(&self, level: &Level) -> Rank {
        let (Request { constraints, tiles, kind, .. }, report) =
            (self.request, &self.working.trial_report);
        let missing = tiles.total() - mutate::counted(self.working.candidate.tiles()).count();
        let score = match report.cost {
            Some(_) if report.bypasses == 0 => {
                quality(level, report, self.target, self.favoured_turns) / self.quality_divisor
                    - constraints.penalty(*kind, self.target, report)
            }
            cost => {
                // A needed kind has at most two bypasses, so an unsolvable level gets more than any
                // solvable level has.
                let bypasses = cost.map_or(2 * constraints.needs.len() + 1, |_| report.bypasses);
                UNMET_NEED_SCORE
                    - BYPASS_PENALTY * bypasses as i64
                    - UNMET_NEED_WALL_PENALTY * level.grid().wall_count() as i64
            }
        };
        let is_acceptable =
            report.cost.is_some() && missing == 0 && constraints.first_unmet(report).is_none();
        let tier = match is_acceptable {
            false => Tier::FailsConstraints,
            true if report.moves() < self.target => Tier::BelowTargetLength,
            true => Tier::MeetsAllTargets,
        };
        Rank { tier, score: score - MISSING_TILE_PENALTY * missing as i64 }
    }

    /// Runs the remaining checks on a solved level, and returns its rank. In order, they cover
    /// needed kinds, solutions and traps, difficulty, idle kinds and idle tiles.
    ///
    /// Each check takes more searches, so this returns `None` as soon as the level is known to
    /// score under `min_score`.
    fn check_and_rank(&mut self, level: &Level, min_score: i64) -> Result<Option<Rank>> {
        let (constraints, tiles) = (&self.request.constraints, self.request.tiles.total());
        let bonus =
            |tier| if tier >= Tier::HasIdleTiles { USEFUL_TILE_BONUS * tiles as i64 } else { 0 };
        // The first acceptable level is kept whatever its score, since it may be the only one.
        let is_first = !self.has_found_acceptable;
        let passes = |score, tier| {
            score + bonus(tier) >= min_score || is_first && tier > Tier::FailsConstraints
        };

        let Rank { mut score, mut tier } = self.rank_so_far(level);
        let optimal_cost = self.working.trial_report.cost;
        if optimal_cost.is_some() && passes(score, tier) && !constraints.needs.is_empty() {
            self.working.trial_report.bypasses =
                self.evaluator.count_bypasses(&self.working.candidate, &constraints.needs)?;
            Rank { score, tier } = self.rank_so_far(level);
        }
        self.working.trial_report.idle.clear();
        if optimal_cost.is_none() || self.working.trial_report.bypasses > 0 || !passes(score, tier)
        {
            return Ok(passes(score, tier).then_some(Rank { tier, score }));
        }
        if constraints.needs_counts() {
            self.evaluator.count_solutions_and_traps(level, &mut self.working.trial_report)?;
            Rank { score, tier } = self.rank_so_far(level);
        }
        if constraints.difficulty.is_some() && passes(score, tier) {
            self.evaluator.rate(level, &mut self.working.trial_report)?;
            Rank { score, tier } = self.rank_so_far(level);
        }

        let candidate = &self.working.candidate;
        // Check that each kind matters as a whole. Keys are exempt if there are no doors to open,
        // and a needed kind has already been shown to matter.
        let may_be_idle = |&&kind: &&Tile| match kind.traits().need {
            Need::Doors => self.request.tiles[Tile::DOOR] > 0,
            _ => !constraints.needs.contains(&kind),
        };
        for &kind in self.kinds.iter().filter(may_be_idle) {
            let is_of_kind = |placed: &Placement| placed.tile.kind() == kind;
            if passes(score, tier)
                && self.evaluator.can_do_without(candidate, optimal_cost, &is_of_kind)?
            {
                (score, tier) = (score - IDLE_KIND_PENALTY, Tier::FailsConstraints);
                self.working
                    .trial_report
                    .idle
                    .extend(mutate::of_kind(candidate.tiles(), kind).next());
            }
        }
        if tier == Tier::MeetsAllTargets && passes(score, tier) && can_check_each_tile(self.request)
        {
            for tile in
                possibly_idle_tiles(level, candidate, &self.working.report.idle, self.evaluator)?
            {
                if !passes(score, tier) {
                    break;
                }
                self.tile_searches += 1;
                if self
                    .evaluator
                    .can_do_without(candidate, optimal_cost, &|placed| is_part_of(tile, placed))?
                {
                    (score, tier) = (score - USEFUL_TILE_BONUS, Tier::HasIdleTiles);
                    self.working.trial_report.idle.try_push(tile)?;
                }
            }
        }
        let passed = passes(score, tier);
        self.has_found_acceptable |= passed && tier > Tier::FailsConstraints;
        Ok(passed.then_some(Rank { tier, score: score + bonus(tier) }))
    }

    /// Returns true if a piece or a crate starts on a tile or a goal, or a wall makes a fence
    /// pointless. Both are legal, but ugly.
    fn hides_a_tile(&self, level: &Level) -> bool {
        let (map, mut fences) =
            (level.tile_map(), self.working.candidate.tiles().of_kind(Tile::FENCE));
        let [start, goal] = level.puzzle().ends().map(|end| end.anchor());
        let hides = |cell| map.at(cell).tile() != Tile::FLOOR || map.at(cell).goal().is_some();
        hides(start)
            || start == goal && map.has_more_goals()
            || level.movables().iter().any(|piece| hides(piece.at) || piece.at == goal)
            || fences.any(|fence| level.grid().is_wall(fence.at) || level.grid().is_wall(fence.to))
    }

    /// Restores the best level, whose rank is `best`, and returns it after removing each wall whose
    /// removal does not lower the rank.
    fn finish(mut self, mut best: Rank) -> Result<Level> {
        self.working.restore_best();
        best = self.rank(i64::MIN, false)?.unwrap_or(best);
        for cell in self.working.candidate.grid().cells() {
            if self.working.candidate.grid().is_wall(cell) {
                self.working.candidate.flip(cell);
                let rank = self.rank(best.score, false)?.filter(|&rank| rank >= best);
                best = self.working.commit_or_undo(rank).unwrap_or(best);
            }
        }
        self.working.candidate.finish()
    }
}

impl Annealable for Generator<'_, '_> {
    fn restart(&mut self, attempt: u64, rng: &mut Rng) -> Result<Rank> {
        if attempt > 0 {
            self.working.candidate =
                starting_level(self.request, self.target, self.max_walls, rng)?;
            self.quality_divisor = (2 * self.quality_divisor).min(MAX_QUALITY_DIVISOR);
        }
        let rank = self.rank(i64::MIN, false)?;
        Ok(self.working.commit_or_undo(rank).expect("the first level has no tiles to misplace"))
    }

    fn mutate(&mut self, min_score: i64, rng: &mut Rng) -> Result<Option<Rank>> {
        let is_goal_set = self.make_random_change(rng);
        let may_move_goal =
            self.working.report.moves() < self.target || rng.below(FARTHEST_GOAL_ONE_IN) == 0;
        let rank = self.rank(min_score, may_move_goal && !is_goal_set)?;
        Ok(self.working.commit_or_undo(rank))
    }

    fn take_extra_work(&mut self) -> u64 {
        if is_slow_to_search(self.request) || self.request.constraints.difficulty.is_some() {
            // Here one candidate may take a hundred times as long as another, so count the
            // work that was really done against the schedule.
            let per_change = work_per_candidate(self.request);
            let changes = (self.evaluator.budget.spent() - self.accounted_work) / per_change;
            self.accounted_work += changes * per_change;
            self.unweighted_changes = self.unweighted_changes.saturating_sub(1);
            return if self.unweighted_changes > 0 { 0 } else { changes };
        }
        let changes = self.tile_searches / TILE_SEARCHES_PER_CHANGE;
        self.tile_searches %= TILE_SEARCHES_PER_CHANGE;
        changes
    }

    fn save_best(&mut self) -> Result<()> {
        self.working.save_best()
    }

    fn set_progress(&mut self, fraction: f64) {
        // A search may end long before its schedule does, so average the fraction used with how
        // near the solution is to its target length.
        let nearness =
            self.working.report.moves().min(self.target) as f64 / (self.target + 1) as f64;
        self.evaluator.budget.set_progress((nearness + fraction) / 2.0);
    }
}
