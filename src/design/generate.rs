//! New levels, by annealing walls, ends and tiles.

use std::ops::ControlFlow;

use super::anneal::{self, Landscape, OnProgress, Rank, Schedule, Standing, anneal};
use super::constraints::{Constraints, not_found};
use super::mutate::{self, any_cell, change_wall, likely_cell};
use super::quality::quality;
use super::report::Evaluator;
use super::request::Request;
use super::start::first_level;
use super::workbench::Workbench;
use crate::error::{Error, Result, Setback, out_of_range, unless};
use crate::grid::Grid;
use crate::level::{AnyPuzzle, Finish, Kind, Level, Tile};
use crate::rng::Rng;

/// The cells that the search may evaluate at an effort of 1: a few seconds' work.
const BUDGET_CELLS: usize = 200_000_000;
/// Past this many states, a candidate with gems or blockers is passed over.
const MAX_STATES: usize = 50_000;

/// A change that costs the solution more moves than this is not worth a closer look.
const HOPELESS_LOSS: u32 = 2;

// What each fault takes from a level's score.
const MISSING_TILE: i64 = 300;
const IDLE_KIND: i64 = 150;

/// A level of walls alone that meets every constraint of `request`. `on_progress` is told the share
/// of the search that is done, and stops it by returning an error.
///
/// ```
/// # use slidemaze::*;
/// let mut request = Request::new(Kind::Ball, 8, 8, "any seed");
/// request.min_moves = Some(12);
/// let (grid, puzzle) = generate(&request, &mut |_| Ok::<_, Error>(()))?;
/// let AnyPuzzle::Ball(ball) = puzzle else { unreachable!() };
/// assert!(cost(&grid, &ball)? >= Some(12));
/// # Ok::<(), Error>(())
/// ```
///
/// # Errors
/// Those of [`generate_level`], which is also the one for a request with tiles.
pub fn generate<E: From<Error>>(
    request: &Request,
    on_progress: &mut dyn FnMut(f64) -> Result<(), E>,
) -> Result<(Grid, AnyPuzzle), E> {
    if let Some(option) = request.beyond_walls() {
        return Err(out_of_range(option, "left out here; generate_level takes it").into());
    }
    let mut stop = None;
    let level = generate_level(request, &mut |done| {
        stop = on_progress(done).err();
        if stop.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let level = level.map_err(|error| stop.unwrap_or_else(|| error.into()))?;
    Ok((level.grid().try_clone()?, level.puzzle()))
}

/// A level that meets every constraint of `request`. `on_progress` is told the share of the search
/// that is done, and may stop it.
///
/// # Errors
/// A request that is plainly impossible is refused at once. Any other that cannot be met spends
/// the budget, and the error names the option to relax.
pub fn generate_level(
    request: &Request,
    on_progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
) -> Result<Level> {
    let mut rng = Rng::new(&request.seed);
    let mut generator = Generator::new(request, &mut rng)?;
    let schedule = generator.schedule();
    let best = anneal(&mut generator, &schedule, &mut rng, on_progress)?;
    generator.finish(best, on_progress)
}

struct Generator<'a> {
    request: &'a Request,
    constraints: Constraints,
    /// The length to aim for: the minimum that was asked for, or one that suits the size.
    target: usize,
    max_walls: usize,
    kinds: Vec<Tile>,
    favoured_turns: u64,
    /// Quality is divided by this. It grows with each restart, so that a hard request is still met.
    haste: i64,
    has_had_sound: bool,
    evaluator: Evaluator,
    bench: Workbench,
}

impl<'a> Generator<'a> {
    fn new(request: &'a Request, rng: &mut Rng) -> Result<Self> {
        let (constraints, area) = (request.checked()?, request.rows * request.cols);
        let target = target_length(request, constraints.most()).min(2 * area);
        let max_walls =
            (1..=area).take_while(|&walls| walls as f64 / area as f64 <= request.max_walls).count();
        let level = first_level(request, target, max_walls, rng)?;
        Ok(Self {
            request,
            target,
            max_walls,
            kinds: Tile::kinds().filter(|&kind| request.tiles.of(kind) > 0).collect(),
            favoured_turns: rng.next(),
            haste: if is_crowded(request, target) { 16 } else { 1 },
            has_had_sound: false,
            evaluator: Evaluator::new(constraints.needs_counts(), MAX_STATES),
            constraints,
            bench: Workbench::new(level),
        })
    }

    fn schedule(&self) -> Schedule {
        let Request { rows, cols, kind, tiles, .. } = *self.request;
        // About how much longer a candidate takes to evaluate than a ball among walls does.
        let weight = match kind {
            Kind::Ball if tiles.blockers > 0 => 200,
            Kind::Ball if tiles.gems > 0 => 40,
            Kind::Ball if self.request.beyond_walls().is_some() => 3,
            Kind::Ball => 1,
            Kind::Snake => 4,
        };
        let area = rows * cols;
        let affordable = BUDGET_CELLS / (weight * (area + 50));
        // A tiny board has few levels to try, however cheap each is.
        let plenty = 200 * area * area.min(1000);
        let polish =
            if is_crowded(self.request, self.target) { 500 } else { (40 * area).min(2000) };
        Schedule {
            budget: self
                .constraints
                .scaled(affordable)
                .min(self.constraints.scaled(plenty).max(plenty as u64)),
            patience: (affordable.min(plenty) / 20) as u64,
            polish: self.constraints.scaled(affordable / 20).min(polish as u64),
            between_reports: (affordable as u64 / 2000).max(1),
        }
    }

    /// Says whether the change was to put the goal somewhere.
    fn change(&mut self, rng: &mut Rng) -> bool {
        let level = &mut self.bench.level;
        let cell = likely_cell(level.grid(), &self.bench.report.path, rng);
        match (rng.below(20), &mut level.puzzle) {
            (0, AnyPuzzle::Ball(ball)) => ball.start = cell,
            (1, AnyPuzzle::Ball(ball)) => {
                ball.goal = cell;
                return true;
            }
            (2..11, _) if !self.kinds.is_empty() => {
                let kind = self.kinds[rng.below(self.kinds.len())];
                let count = mutate::count(level.layout(), kind);
                let kept = (count == self.request.tiles.of(kind))
                    .then(|| mutate::remove(level, kind, rng.below(count), rng));
                let other = kept.flatten().unwrap_or_else(|| any_cell(level.grid(), rng));
                mutate::add(level, kind, cell, other, rng);
            }
            (_, AnyPuzzle::Ball(ball)) if self.max_walls == 0 => ball.start = cell,
            _ => change_wall(level, cell, |_| true, rng),
        }
        false
    }

    /// Reports on the level as changed. If it may, the ball's goal goes as far along the way to
    /// the farthest stop as is wanted, so that a change which cuts the old route can be for the better.
    /// `None` if something is misplaced or hidden.
    fn try_out(&mut self, may_move_goal: bool) -> Result<Option<Level>> {
        let Some(level) = self
            .bench
            .level
            .level()?
            .filter(|level| level.can_start() && !self.hides_a_tile(level))
        else {
            return Ok(None);
        };
        let (moves, cost) = (self.bench.report.moves() as u32, self.bench.report.cost.unwrap_or(0));
        let least = cost * moves.saturating_sub(HOPELESS_LOSS) / moves.max(1);
        if let AnyPuzzle::Ball(ball) = &mut self.bench.level.puzzle
            && may_move_goal
            && self.evaluator.report_on_farthest(&level, least, &mut self.bench.trial)?
        {
            if self.bench.trial.cost.is_none() {
                return Ok(Some(level));
            }
            let is_reported =
                ball.finish == Finish::Stop && self.bench.trial.moves() <= self.target;
            ball.goal = self.bench.trial.path[self.bench.trial.moves().min(self.target)];
            let Some(moved) = self.bench.level.level()? else { return Ok(None) };
            if !is_reported {
                self.evaluator.report(&moved, &mut self.bench.trial)?;
            }
            return Ok(Some(moved));
        }
        self.evaluator.report(&level, &mut self.bench.trial)?;
        Ok(Some(level))
    }

    /// The rank of the level as changed, unless it is ruled out or scores under `floor`.
    fn rank(&mut self, floor: i64, may_move_goal: bool) -> Result<Option<Rank>> {
        if self.bench.level.grid().wall_count() > self.max_walls {
            return Ok(None);
        }
        let tried = unless(Setback::TooManyStates, self.try_out(may_move_goal))?;
        let Some(level) = tried.flatten() else { return Ok(None) };
        let report = &self.bench.trial;
        if report.cost.is_none() {
            return Ok(None);
        }
        let missing = self.missing_tiles();
        let mut score = quality(&level, report, self.target, self.favoured_turns) / self.haste
            - self.constraints.faults(self.request.kind, self.target, report)
            - MISSING_TILE * missing as i64;
        let mut is_sound = missing == 0 && self.constraints.unmet(report).is_none();
        // The first level that would do is never passed over, since it may be the only one.
        let (is_first, moves) = (!self.has_had_sound, report.moves());
        let passes = |score, is_sound| score >= floor || is_sound && is_first;
        // This takes a search for each kind, so it comes last.
        for index in 0..self.kinds.len() {
            if passes(score, is_sound) && self.is_idle(self.kinds[index])? {
                (score, is_sound) = (score - IDLE_KIND, false);
            }
        }
        let standing = match is_sound {
            false => Standing::Unacceptable,
            true if moves < self.target => Standing::Acceptable,
            true => Standing::Complete,
        };
        let rank = passes(score, is_sound).then_some(Rank { standing, score });
        self.has_had_sound |= is_sound && rank.is_some();
        Ok(rank)
    }

    /// A pair of portals is two placements, and counts once.
    fn missing_tiles(&self) -> usize {
        let wanted = self.kinds.iter().map(|&kind| self.request.tiles.of(kind)).sum::<usize>();
        let layout = self.bench.level.layout();
        wanted + mutate::count(layout, Tile::Portal) - layout.placements.len()
    }

    /// Whether a piece starts on a tile, or a wall makes a fence pointless. Both are legal, but ugly.
    fn hides_a_tile(&self, level: &Level) -> bool {
        let (map, mut fences) = (level.tile_map(), self.bench.level.layout().of_kind(Tile::Fence));
        let [start, goal] = level.puzzle().ends().map(|end| end.anchor());
        level.blockers().iter().chain([&start]).any(|&cell| map.at(cell).tile() != Tile::Floor)
            || level.blockers().contains(&goal)
            || fences.any(|fence| level.grid().is_wall(fence.at) || level.grid().is_wall(fence.to))
    }

    /// Whether the level might cost the same with none of `kind`.
    fn is_idle(&mut self, kind: Tile) -> Result<bool> {
        let Some(without) = self.bench.level.level_without(kind)? else { return Ok(true) };
        let with = self.bench.trial.cost;
        match self.evaluator.cost(&without) {
            Err(error) if error.is(Setback::TooManyStates) => Ok(error.at_least() <= with),
            cost => Ok(cost? == with),
        }
    }

    /// The best level, less each wall that it is no worse without.
    fn finish(mut self, best: Rank, on_progress: &mut OnProgress) -> Result<Level> {
        self.bench.recall();
        if best.standing == Standing::Unacceptable {
            return Err(not_found(
                self.constraints.unmet(&self.bench.report).unwrap_or("tiles"),
                &self.bench.report,
            ));
        }
        let mut best = self.rank(i64::MIN, false)?;
        for cell in self.bench.level.grid().cells() {
            if self.bench.level.grid().is_wall(cell) {
                self.bench.level.flip(cell);
                let rank = self.rank(i64::MIN, false)?.filter(|&rank| Some(rank) >= best);
                best = self.bench.settle(rank).or(best);
            }
        }
        anneal::report(on_progress, 1.0)?;
        self.bench.level.finish()
    }
}

impl Landscape for Generator<'_> {
    fn restart(&mut self, attempt: u64, rng: &mut Rng) -> Result<Rank> {
        if attempt > 0 {
            self.bench.level = first_level(self.request, self.target, self.max_walls, rng)?;
            self.haste = (2 * self.haste).min(64);
        }
        let rank = self.rank(i64::MIN, false)?;
        Ok(self.bench.settle(rank).expect("the first level can be solved"))
    }

    fn mutate(&mut self, floor: i64, rng: &mut Rng) -> Result<Option<Rank>> {
        let is_goal_set = self.change(rng);
        let may_move_goal = self.bench.report.moves() < self.target || rng.below(3) == 0;
        let rank = self.rank(floor, may_move_goal && !is_goal_set)?;
        Ok(self.bench.settle(rank))
    }

    fn remember(&mut self) -> Result<f64> {
        self.bench.remember()?;
        Ok(self.bench.report.moves().min(self.target) as f64 / (self.target + 1) as f64)
    }
}

/// Whether the solution must stop on so many of the cells that little else can be asked of it.
fn is_crowded(request: &Request, target: usize) -> bool {
    request.kind == Kind::Ball && target > 20 && 10 * target > 3 * request.rows * request.cols
}

fn target_length(request: &Request, most: usize) -> usize {
    let Request { rows, cols, tiles, .. } = *request;
    let distance = request.distance();
    let or_suitable = |suitable| {
        request.min_moves.filter(|&least| least > distance).unwrap_or(suitable).min(most)
    };
    match request.kind {
        // Blockers make a short solution hard to see, and a long one slow to find.
        Kind::Ball if tiles.blockers > 0 => or_suitable((rows * cols).isqrt().min(8)),
        Kind::Ball => or_suitable((rows * cols).isqrt() * 3 / 2),
        // The snake ends as it began, so its rotations come in pairs.
        Kind::Snake => match or_suitable(distance + rows.min(cols).div_ceil(6) * 2) {
            even if (even - distance).is_multiple_of(2) => even,
            odd if odd < most => odd + 1,
            odd => odd - 1,
        },
    }
}
