//! Anneals walls, ends and tiles into a level.

use super::anneal::{Landscape, Rank, Standing, anneal};
use super::constraints::Constraints;
use super::idle::suspects;
use super::mutate::{self, any_cell, any_wall, change_wall, is_part_of, likely_cell};
use super::plan::{
    MAX_STATES, can_check_each_tile, is_crowded, is_slow_to_search, schedule, target_length,
};
use super::quality::quality;
use super::report::{Evaluator, Report};
use super::request::Request;
use super::start::first_level;
use super::workbench::Workbench;
use crate::error::{Result, Setback, unless};
use crate::level::{AnyPuzzle, Finish, Level, Placement, Tile};
use crate::memory::TryPush;
use crate::rng::Rng;

/// A change that costs the solution more moves than this is not worth a closer look.
const HOPELESS_LOSS: u32 = 2;

// What each fault takes from a level's score.
const MISSING_TILE: i64 = 300;
const IDLE_KIND: i64 = 150;
/// What each tile that matters adds to it, once the level is otherwise complete.
const BUSY_TILE: i64 = 200;

/// A level that meets `request`, or else the report on the nearest.
pub(super) fn search(
    request: &Request,
    evaluator: &mut Evaluator,
) -> Result<Result<Level, Report>> {
    let mut rng = Rng::new(&request.constraints.seed);
    let mut generator = Generator::new(request, evaluator, &mut rng)?;
    let schedule = schedule(request, &generator.constraints, generator.target);
    let best = anneal(&mut generator, &schedule, &mut rng)?;
    generator.bench.recall();
    match best.standing {
        Standing::Unacceptable => Ok(Err(generator.bench.report)),
        _ => generator.finish(best).map(Ok),
    }
}

struct Generator<'a, 'b> {
    request: &'a Request,
    constraints: Constraints,
    /// The length to aim for.
    target: usize,
    max_walls: usize,
    kinds: Vec<Tile>,
    favoured_turns: u64,
    /// Quality is divided by this. It grows with each restart, so that a hard request is still met.
    haste: i64,
    has_had_sound: bool,
    /// The searches for single tiles that the schedule has not been charged for.
    tile_searches: u64,
    evaluator: &'a mut Evaluator<'b>,
    bench: Workbench,
}

impl<'a, 'b> Generator<'a, 'b> {
    fn new(request: &'a Request, evaluator: &'a mut Evaluator<'b>, rng: &mut Rng) -> Result<Self> {
        let (constraints, area) = (request.checked()?, request.rows * request.cols);
        let target = target_length(request, constraints.most()).min(2 * area);
        let max_walls =
            (1..=area).take_while(|&walls| walls as f64 / area as f64 <= request.max_walls).count();
        let level = first_level(request, target, max_walls, rng)?;
        evaluator.needs_counts = constraints.needs_counts();
        evaluator.budget.max_states = Some(MAX_STATES);
        evaluator.budget.report()?;
        Ok(Self {
            request,
            target,
            max_walls,
            kinds: Tile::kinds().filter(|&kind| request.tiles[kind] > 0).collect(),
            favoured_turns: rng.next(),
            haste: if is_crowded(request, target) { 16 } else { 1 },
            has_had_sound: false,
            tile_searches: 0,
            evaluator,
            constraints,
            bench: Workbench::new(level),
        })
    }

    /// Says whether the change was to put the goal somewhere.
    fn change(&mut self, rng: &mut Rng) -> bool {
        let (level, Report { path, idle, .. }) = (&mut self.bench.level, &self.bench.report);
        let cell = likely_cell(level.grid(), path, rng);
        match (rng.below(20), &mut level.puzzle) {
            (0, AnyPuzzle::Ball(ball)) => ball.start = cell,
            (1, AnyPuzzle::Ball(ball)) => {
                ball.goal = cell;
                return true;
            }
            (choice @ 2..8, _) if !idle.is_empty() => {
                // Most walls are there for a reason, so a tile that takes the place of one may matter.
                let wall = (choice % 2 == 0).then(|| any_wall(level.grid(), rng)).flatten();
                if let Some(wall) = wall {
                    level.flip(wall);
                }
                mutate::shift(level, idle[rng.below(idle.len())], wall.unwrap_or(cell), rng);
            }
            (2..11, _) if !self.kinds.is_empty() => {
                let kind = self.kinds[rng.below(self.kinds.len())];
                let count = mutate::of_kind(level.tiles(), kind).count();
                let index = if count < self.request.tiles[kind] { count } else { rng.below(count) };
                let tile = mutate::of_kind(level.tiles(), kind).nth(index);
                match tile {
                    Some(tile) => mutate::shift(level, tile, cell, rng),
                    None => {
                        let tile = self.request.tiles.variant_to_place(kind, index);
                        mutate::add(level, tile, cell, any_cell(level.grid(), rng), rng)
                    }
                }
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
        // Among several pieces each move multiplies the search, so a level grows only as far as it must.
        let room =
            (self.target as u32).saturating_sub(moves) + if self.has_had_sound { 0 } else { 2 };
        let longest_roll = self.request.metric.price(self.request.rows.max(self.request.cols));
        self.evaluator.budget.ceiling = Some(cost + room * longest_roll);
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
        let tiles = self.request.tiles.total();
        let missing = tiles - mutate::counted(self.bench.level.tiles()).count();
        let mut score = quality(&level, report, self.target, self.favoured_turns) / self.haste
            - self.constraints.faults(self.request.kind, self.target, report)
            - MISSING_TILE * missing as i64;
        let mut standing = match missing == 0 && self.constraints.unmet(report).is_none() {
            false => Standing::Unacceptable,
            true if report.moves() < self.target => Standing::Acceptable,
            true => Standing::Complete,
        };
        let bonus =
            |standing| if standing >= Standing::Loose { BUSY_TILE * tiles as i64 } else { 0 };
        // The first level that would do is never passed over, since it may be the only one.
        let is_first = !self.has_had_sound;
        let passes = |score, standing| {
            score + bonus(standing) >= floor || is_first && standing > Standing::Unacceptable
        };

        // The rest takes a search for each kind and for each tile, so it ends as soon as it can.
        let (candidate, par) = (&self.bench.level, report.cost);
        // Keys can do nothing without doors, so then they are not asked to.
        let can_matter = |&&kind: &&Tile| kind != Tile::KEY || self.request.tiles[Tile::DOOR] > 0;
        for &kind in self.kinds.iter().filter(can_matter) {
            let is_of_kind = |placed: &Placement| placed.tile.kind() == kind;
            if passes(score, standing) && self.evaluator.can_spare(candidate, par, &is_of_kind)? {
                (score, standing) = (score - IDLE_KIND, Standing::Unacceptable);
            }
        }
        self.bench.trial.idle.clear();
        if standing == Standing::Complete
            && passes(score, standing)
            && can_check_each_tile(self.request)
        {
            for tile in suspects(&level, candidate, &self.bench.report.idle, self.evaluator)? {
                if !passes(score, standing) {
                    break;
                }
                self.tile_searches += 1;
                if self.evaluator.can_spare(candidate, par, &|placed| is_part_of(tile, placed))? {
                    (score, standing) = (score - BUSY_TILE, Standing::Loose);
                    self.bench.trial.idle.try_push(tile)?;
                }
            }
        }
        let passed = passes(score, standing);
        self.has_had_sound |= passed && standing > Standing::Unacceptable;
        Ok(passed.then_some(Rank { standing, score: score + bonus(standing) }))
    }

    /// Whether a piece or a crate starts on a tile or a goal, or a wall makes a fence pointless. Both are legal, but ugly.
    fn hides_a_tile(&self, level: &Level) -> bool {
        let (map, mut fences) = (level.tile_map(), self.bench.level.tiles().of_kind(Tile::FENCE));
        let [start, goal] = level.puzzle().ends().map(|end| end.anchor());
        let hides = |cell| map.at(cell).tile() != Tile::FLOOR || map.at(cell).goal().is_some();
        hides(start)
            || start == goal && map.has_more_goals()
            || level.movables().iter().any(|piece| hides(piece.at) || piece.at == goal)
            || fences.any(|fence| level.grid().is_wall(fence.at) || level.grid().is_wall(fence.to))
    }

    /// The `best` level, less each wall that it is no worse without.
    fn finish(mut self, mut best: Rank) -> Result<Level> {
        best = self.rank(i64::MIN, false)?.unwrap_or(best);
        for cell in self.bench.level.grid().cells() {
            if self.bench.level.grid().is_wall(cell) {
                self.bench.level.flip(cell);
                let rank = self.rank(best.score, false)?.filter(|&rank| rank >= best);
                best = self.bench.settle(rank).unwrap_or(best);
            }
        }
        self.bench.level.finish()
    }
}

impl Landscape for Generator<'_, '_> {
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

    fn take_extra_work(&mut self) -> u64 {
        // On a table, most of a change's work is not the search.
        let per_change = if is_slow_to_search(self.request) { 1 } else { 3 };
        let changes = self.tile_searches / per_change;
        self.tile_searches %= per_change;
        changes
    }

    fn remember(&mut self) -> Result<()> {
        self.bench.remember()
    }

    fn advance(&mut self, share: f64) {
        let nearness = self.bench.report.moves().min(self.target) as f64 / (self.target + 1) as f64;
        self.evaluator.budget.advance((nearness + share) / 2.0);
    }
}
