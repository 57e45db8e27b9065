//! Anneals walls, ends and tiles into a level.

use super::anneal::{Landscape, Rank, Standing, anneal};
use super::idle::suspects;
use super::mutate::{self, any_cell, any_wall, change_wall, is_part_of, likely_cell};
use super::plan::{
    MAX_STATES, can_check_each_tile, is_crowded, is_slow_to_search, schedule, target_length,
    work_per_candidate,
};
use super::quality::quality;
use super::report::{Evaluator, Report};
use super::request::Request;
use super::start::first_level;
use super::workbench::Workbench;
use crate::error::{Result, Setback, unless};
use crate::level::{AnyPuzzle, Finish, Level, Need, Placement, Tile};
use crate::memory::TryPush;
use crate::rng::Rng;

/// A change that costs the solution more moves than this is not worth a closer look.
const HOPELESS_LOSS: u32 = 2;

/// On a table most of a change's work is not the search, so this many more searches take as long as a change.
const TILE_SEARCHES_PER_CHANGE: u64 = 3;

/// Even at a low effort, a search among many states gets this many changes for each tile that it must place.
const CHANGES_TO_PLACE_A_TILE: usize = 8;

// What each fault takes from a level's score.
const MISSING_TILE: i64 = 300;
const IDLE_KIND: i64 = 150;
/// What each tile that matters adds to it, once the level is otherwise complete.
const BUSY_TILE: i64 = 200;

/// The score of a level that has no way, or lacks what it is to need, before its faults. It is below
/// that of any other level, and gives no credit for length. So the search first wanders among short
/// routes, where a change is cheap and often enough makes the kind needed, and only then grows
/// the route.
const UNMET_NEED: i64 = -100_000;
/// What such a level loses for each way in which it gets round a kind. A level with no way at all counts
/// as worse than any of these.
const BYPASS: i64 = 400;
/// What such a level loses for each wall. With nothing against them, walls would fill half of the board.
const AIMLESS_WALL: i64 = 55;

/// Even unasked, the generator first looks for a level that needs one of its kinds. That search has this
/// many changes at an effort of 1, which is enough on a board of up to so many cells.
const PREFERRED_CHANGES: usize = 10_000;
const PREFERRED_CELLS: usize = 20 * 20;

/// A level that meets `request`, or else the report on the nearest.
pub(super) fn search(
    request: &Request,
    evaluator: &mut Evaluator,
) -> Result<Result<Level, Report>> {
    let (checked, rng) = (&request.checked()?, &mut Rng::new(&request.constraints.seed));
    let target = target_length(request).min(2 * request.rows * request.cols);
    let mut schedule = schedule(checked, target);
    let usual_budget = schedule.budget;
    if let Some(wishful) = with_preferred_need(checked, rng) {
        schedule.budget = usual_budget.min(request.constraints.scaled(PREFERRED_CHANGES));
        let mut generator = Generator::new(&wishful, target, evaluator, rng)?;
        let best = anneal(&mut generator, &schedule, rng)?;
        if best.standing == Standing::Complete {
            return generator.finish(best).map(Ok);
        }
        schedule.budget = usual_budget;
    }
    let mut generator = Generator::new(checked, target, evaluator, rng)?;
    let best = anneal(&mut generator, &schedule, rng)?;
    if best.standing > Standing::Unacceptable {
        return generator.finish(best).map(Ok);
    }
    generator.bench.recall();
    Ok(Err(generator.bench.report))
}

/// Gives the request with one of its kinds to be needed, if it has kinds that could be and asks that of none.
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
        || request.rows * request.cols > PREFERRED_CELLS
    {
        return None;
    }
    let mut wishful = request.clone();
    wishful.constraints.needs.extend(kinds.nth(rng.below(count)));
    Some(wishful)
}

struct Generator<'a, 'b> {
    request: &'a Request,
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
    /// The work of the budget that the schedule has been charged for.
    charged_work: u64,
    /// How many more changes count as one each, whatever their work.
    uncharged_changes: usize,
    evaluator: &'a mut Evaluator<'b>,
    bench: Workbench,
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
        let level = first_level(request, target, max_walls, rng)?;
        evaluator.count_for(&request.constraints);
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
            uncharged_changes: CHANGES_TO_PLACE_A_TILE * request.tiles.total(),
            charged_work: evaluator.budget.spent(),
            evaluator,
            bench: Workbench::new(level),
        })
    }

    /// Says whether the change was to put the goal somewhere.
    fn change(&mut self, rng: &mut Rng) -> bool {
        let (level, Report { path, idle, .. }) = (&mut self.bench.level, &self.bench.report);
        let cell = likely_cell(level.grid(), path, rng);
        let (start, goal) = (self.request.start, self.request.goal);
        // Until the level has its idea, another goal is the likeliest change to bring it.
        let choice =
            if self.bench.report.bypasses > 0 && rng.below(4) == 0 { 1 } else { rng.below(20) };
        match (choice, &mut level.puzzle) {
            (0 | 1, AnyPuzzle::Ball(ball))
                if start.is_none() && (choice == 0 || goal.is_some()) =>
            {
                ball.start = cell
            }
            (0 | 1, AnyPuzzle::Ball(ball)) if goal.is_none() => {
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
            (_, AnyPuzzle::Ball(ball)) if self.max_walls == 0 => ball.start = start.unwrap_or(cell),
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
        self.evaluator.budget.ceiling =
            self.bench.report.cost.map(|cost| cost + room * longest_roll);
        if let AnyPuzzle::Ball(ball) = &mut self.bench.level.puzzle
            && may_move_goal
            && self.request.goal.is_none()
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
        Ok(unless(Setback::TooManyStates, self.judge(&level, floor))?.flatten())
    }

    /// Gives the rank that `level` has by what its report says so far. Further searches can only lower it.
    fn rank_so_far(&self, level: &Level) -> Rank {
        let (Request { constraints, tiles, kind, .. }, report) = (self.request, &self.bench.trial);
        let missing = tiles.total() - mutate::counted(self.bench.level.tiles()).count();
        let score = match report.cost {
            Some(_) if report.bypasses == 0 => {
                quality(level, report, self.target, self.favoured_turns) / self.haste
                    - constraints.faults(*kind, self.target, report)
            }
            cost => {
                let bypasses = cost.map_or(2 * constraints.needs.len() + 1, |_| report.bypasses);
                UNMET_NEED
                    - BYPASS * bypasses as i64
                    - AIMLESS_WALL * level.grid().wall_count() as i64
            }
        };
        let is_sound = report.cost.is_some() && missing == 0 && constraints.unmet(report).is_none();
        let standing = match is_sound {
            false => Standing::Unacceptable,
            true if report.moves() < self.target => Standing::Acceptable,
            true => Standing::Complete,
        };
        Rank { standing, score: score - MISSING_TILE * missing as i64 }
    }

    /// Ranks a level that has been tried out. Each step takes more searches, so this ends as soon as the
    /// level is known to score under `floor`.
    fn judge(&mut self, level: &Level, floor: i64) -> Result<Option<Rank>> {
        let (constraints, tiles) = (&self.request.constraints, self.request.tiles.total());
        let bonus =
            |standing| if standing >= Standing::Loose { BUSY_TILE * tiles as i64 } else { 0 };
        // The first level that would do is never passed over, since it may be the only one.
        let is_first = !self.has_had_sound;
        let passes = |score, standing| {
            score + bonus(standing) >= floor || is_first && standing > Standing::Unacceptable
        };

        let Rank { mut score, mut standing } = self.rank_so_far(level);
        let par = self.bench.trial.cost;
        if par.is_some() && passes(score, standing) && !constraints.needs.is_empty() {
            self.bench.trial.bypasses =
                self.evaluator.count_bypasses(&self.bench.level, &constraints.needs)?;
            Rank { score, standing } = self.rank_so_far(level);
        }
        self.bench.trial.idle.clear();
        if par.is_none() || self.bench.trial.bypasses > 0 || !passes(score, standing) {
            return Ok(passes(score, standing).then_some(Rank { standing, score }));
        }
        if constraints.needs_counts() {
            self.evaluator.count(level, &mut self.bench.trial)?;
            Rank { score, standing } = self.rank_so_far(level);
        }
        if constraints.difficulty.is_some() && passes(score, standing) {
            self.evaluator.rate(level, &mut self.bench.trial)?;
            Rank { score, standing } = self.rank_so_far(level);
        }

        let candidate = &self.bench.level;
        // Keys can do nothing without doors, so then they are not asked to. A kind that the level has no
        // way without is already known to matter.
        let is_in_doubt = |&&kind: &&Tile| match kind.traits().need {
            Need::Doors => self.request.tiles[Tile::DOOR] > 0,
            _ => !constraints.needs.contains(&kind),
        };
        for &kind in self.kinds.iter().filter(is_in_doubt) {
            let is_of_kind = |placed: &Placement| placed.tile.kind() == kind;
            if passes(score, standing) && self.evaluator.can_spare(candidate, par, &is_of_kind)? {
                (score, standing) = (score - IDLE_KIND, Standing::Unacceptable);
                self.bench.trial.idle.extend(mutate::of_kind(candidate.tiles(), kind).next());
            }
        }
        if standing == Standing::Complete
            && passes(score, standing)
            && can_check_each_tile(self.request)
        {
            for tile in suspects(level, candidate, &self.bench.report.idle, self.evaluator)? {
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
        self.bench.recall();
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
        Ok(self.bench.settle(rank).expect("the first level has no tiles to misplace"))
    }

    fn mutate(&mut self, floor: i64, rng: &mut Rng) -> Result<Option<Rank>> {
        let is_goal_set = self.change(rng);
        let may_move_goal = self.bench.report.moves() < self.target || rng.below(3) == 0;
        let rank = self.rank(floor, may_move_goal && !is_goal_set)?;
        Ok(self.bench.settle(rank))
    }

    fn take_extra_work(&mut self) -> u64 {
        if is_slow_to_search(self.request) || self.request.constraints.difficulty.is_some() {
            // Here one candidate may take a hundred times as long as another, so the work itself is charged.
            let per_change = work_per_candidate(self.request);
            let changes = (self.evaluator.budget.spent() - self.charged_work) / per_change;
            self.charged_work += changes * per_change;
            self.uncharged_changes = self.uncharged_changes.saturating_sub(1);
            return if self.uncharged_changes > 0 { 0 } else { changes };
        }
        let changes = self.tile_searches / TILE_SEARCHES_PER_CHANGE;
        self.tile_searches %= TILE_SEARCHES_PER_CHANGE;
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
