//! This module generates a pack: a sequence of distinct levels that never gets easier.
//!
//! Each position in the sequence is a *slot*, with its own [`Request`]. Levels of one size and
//! length differ widely in difficulty, so a pool of levels is generated, usually more than there
//! are slots. Each slot in turn takes the easiest level that fits its request and is no easier than
//! the one before. If a slot stays empty, more levels are added to the pool.
//!
//! A pack with chapters (see `teach.rs`) does this separately for each chapter.

use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use super::generate::explain;
use super::generator::search;
use super::report::Evaluator;
use super::request::Request;
use super::teach::plan_chapters;
use crate::error::{Error, Recoverable, Result, catch, error, out_of_range};
use crate::grid::Grid;
use crate::level::{Chapter, Kind, Level, Pack, Place, Tile, Tiles, Transform, check_count};
use crate::limits::LIMITS;
use crate::memory::{TryPush, reserve, try_collect, try_vec};
use crate::rng::Rng;
use crate::search::{Budget, FractionCallback};

/// `Tries` says how many searches to run for each slot.
#[derive(Clone, Copy)]
struct Tries {
    /// The number of searches for each slot when the pool is first filled.
    first: usize,
    /// The number of searches for one slot that must all fail before the whole pack fails.
    to_give_up: usize,
}

/// A pack without chapters starts with two levels per slot, to have a choice of difficulties. Its
/// requests are the caller's own, so one failed search is reported at once.
const PLAIN_TRIES: Tries = Tries { first: 2, to_give_up: 1 };
/// The levels of a chapter differ so much that they mostly get harder by themselves, so one per
/// slot will do. Their requests are ours and not the caller's, so a failure is more likely to be
/// bad luck, and is retried.
const CHAPTER_TRIES: Tries = Tries { first: 1, to_give_up: 3 };

/// The number of rounds in a row that may fill no further slot before the pack fails. One round is
/// added for each slot already filled, and the sum is multiplied by the effort.
const MAX_STALLED_ROUNDS: usize = 100;
/// The number of stalled rounds after which the empty slot's level is asked to be at least as long
/// as the previous slot's, since a longer level tends to be harder.
const STALLS_BEFORE_LONGER_LEVELS: usize = 8;
/// A longer level is asked for 0 to `EXTRA_MOVES_CYCLE - 1` more moves than the previous slot's
/// level has, cycling from round to round.
const EXTRA_MOVES_CYCLE: usize = 4;
/// Progress reports treat the first filling of the pool as this fraction of the work.
const FIRST_FILL_FRACTION: f64 = 0.9;
/// A search for a longer level than its slot requires gets this fraction of the caller's effort.
/// Such a level may not exist, so the search must fail quickly.
const LONGER_LEVEL_EFFORT: f64 = 0.02;

/// A `PackRequest` describes the pack that [`generate_pack`] should make.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PackRequest {
    /// The options that apply to every level. Its `rows` and `cols` are ignored in favour of
    /// `size`.
    pub level: Request,
    /// The number of levels.
    pub count: usize,
    /// The side lengths of the first level and of the last. Every level is square.
    pub size: [usize; 2],
    /// The minimum number of moves of the first level and of the last, or `None` to let the
    /// generator choose.
    pub moves: Option<[usize; 2]>,
    /// The kinds of tile that each get a chapter, in this order. If there are any, `level.tiles`
    /// gives the tile counts for the levels after a chapter's first.
    pub teach: Vec<Tile>,
}

impl PackRequest {
    /// Returns a request with no constraints and no chapters.
    pub fn new(kind: Kind, count: usize, size: [usize; 2], seed: impl Into<String>) -> Self {
        let level = Request::new(kind, size[0], size[0], seed);
        Self { level, count, size, moves: None, teach: Vec::new() }
    }

    fn check(&self) -> Result<()> {
        check_count("levels", self.count, LIMITS.generate_count)?;
        if self.count == 0 {
            return Err(out_of_range("count", "1 or more"));
        } else if self.moves.is_some() && self.level.constraints.min_moves.is_some() {
            return Err(out_of_range("minMoves", "left out, since moves is given"));
        }
        Ok(())
    }

    /// Returns the request for the level in `slot`, in a pack without chapters.
    fn request(&self, slot: usize) -> Request {
        let side = interpolate(self.size, slot, self.count);
        let mut request = Request { rows: side, cols: side, ..self.level.clone() };
        let fewest = self.moves.map(|moves| interpolate(moves, slot, self.count));
        request.constraints.min_moves = fewest.or(request.constraints.min_moves);
        request
    }
}

/// Returns item `slot` of `count` evenly spaced numbers from `first` to `last`, rounded to the
/// nearest integer. For example, four slots from 6 to 10 give 6, 7, 9 and 10.
pub(super) fn interpolate([first, last]: [usize; 2], slot: usize, count: usize) -> usize {
    let (before, steps) = (slot as u64, (count as u64 - 1).max(1));
    ((first as u64 * (steps - before) + last as u64 * before + steps / 2) / steps) as usize
}

/// Generates a pack whose [difficulty](Level::difficulty) never falls within a chapter. No level
/// repeats another of its chapter, even turned or mirrored. A pack without chapters counts as one.
///
/// `on_progress` receives the fraction of the search that is done, and may return `Break` to cancel
/// it.
///
/// # Errors
/// Fails as [`generate`](super::generate()) does, or if it finds too few distinct levels of rising
/// difficulty.
pub fn generate_pack(
    request: &PackRequest,
    on_progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
) -> Result<Pack> {
    request.check()?;
    let teaches = !request.teach.is_empty();
    let runs = match teaches {
        true => plan_chapters(request)?,
        false => vec![(
            String::new(),
            try_collect((0..request.count).map(|slot| request.request(slot)))?,
        )],
    };
    runs.iter().flat_map(|run| &run.1).try_for_each(|level| level.checked().map(drop))?;
    let mut pack = Pack::default();
    for (title, requests) in runs {
        let from = pack.levels.len();
        let mut on_chapter_progress = |fraction| {
            on_progress((from as f64 + fraction * requests.len() as f64) / request.count as f64)
        };
        let levels = generate_rising(
            &requests,
            if teaches { CHAPTER_TRIES } else { PLAIN_TRIES },
            from,
            &mut on_chapter_progress,
        )?;
        levels.into_iter().try_for_each(|level| pack.levels.try_push(level))?;
        pack.chapters.extend(teaches.then_some(Chapter { title, from }));
    }
    Budget::with_fraction_callback(on_progress).finish()?;
    Ok(pack)
}

/// Generates a level for each request, so that none is easier than the one before. `from` is the
/// number of levels before these in the pack, which an error message needs.
fn generate_rising(
    requests: &[Request],
    Tries { first: first_tries, to_give_up }: Tries,
    from: usize,
    on_progress: &mut FractionCallback,
) -> Result<Vec<Level>> {
    let (count, constraints) = (requests.len(), &requests[0].constraints);
    let mut pool = Pool { requests, to_give_up, tries: try_vec(0, count)?, levels: Vec::new() };
    for turn in 0..first_tries * count {
        let fraction = FIRST_FILL_FRACTION * turn as f64 / (first_tries * count) as f64;
        pool.add(turn / first_tries, 0, &mut |_| on_progress(fraction))?;
    }
    let (mut rng, mut longest, mut stalls) = (Rng::new(&constraints.seed), 0, 0);
    loop {
        let filled = pool.fill_slots()?;
        let slot = filled.len();
        if slot == count {
            return try_collect(filled.into_iter().map(|rated| rated.level.clone()));
        }
        (longest, stalls) = if slot > longest { (slot, 0) } else { (longest, stalls + 1) };
        if stalls as f64 >= (MAX_STALLED_ROUNDS + slot) as f64 * constraints.effort {
            return Err(no_pack_error(from + slot + 1));
        }
        // The empty slot can be filled by a harder level, which may have to be longer than was
        // requested. An easier level in an earlier slot may help too, so search once for the empty
        // slot and once for a random earlier slot.
        let longer = match filled.last() {
            Some(rated) if stalls > STALLS_BEFORE_LONGER_LEVELS => {
                rated.moves + stalls % EXTRA_MOVES_CYCLE
            }
            _ => 0,
        };
        let fraction =
            FIRST_FILL_FRACTION + (1.0 - FIRST_FILL_FRACTION) * longest as f64 / count as f64;
        for (slot, moves) in [(slot, longer), (rng.below(slot), 0)] {
            pool.add(slot, moves, &mut |_| on_progress(fraction))?;
        }
    }
}

/// Returns the error for a slot that could not be filled. `level` counts from 1.
fn no_pack_error(level: usize) -> Error {
    error!(NotFound, "no-pack", "no level {level} was found that differs from the others and is at least as hard as the one before; lower count, or let size or moves rise further", level).about("count")
}

/// A `Pool` holds the distinct levels generated so far for a sequence of slots.
struct Pool<'a> {
    /// The request for each slot.
    requests: &'a [Request],
    /// The number of searches that have been run for each slot.
    tries: Vec<usize>,
    /// The value of [`Tries::to_give_up`].
    to_give_up: usize,
    /// The levels, easiest first.
    levels: Vec<RatedLevel>,
}

/// A `RatedLevel` is a generated level with what the pool needs to sort, place and compare it.
struct RatedLevel {
    level: Level,
    difficulty: f64,
    moves: usize,
    /// The slot that the level was generated for. It may fit others too.
    slot: usize,
    fingerprint: Fingerprint,
}

/// A `Fingerprint` holds everything that tells two levels of a pack apart: the start and the goal,
/// the tiles, and the walls.
type Fingerprint = ([Place; 2], Tiles, Grid);

impl Pool<'_> {
    /// Fills the slots in order, each with the easiest level that fits it and comes after the
    /// previous slot's level in the pool. The result stops at the first slot that has none.
    fn fill_slots(&self) -> Result<Vec<&RatedLevel>> {
        let mut filled = Vec::new();
        for rated in &self.levels {
            if filled.len() < self.requests.len() && self.fits(rated, filled.len()) {
                filled.try_push(rated)?;
            }
        }
        Ok(filled)
    }

    /// Returns true if a level has the size, the tile counts and a number of moves that suit
    /// `slot`.
    fn fits(&self, rated: &RatedLevel, slot: usize) -> bool {
        let (made, wanted) = (&self.requests[rated.slot], &self.requests[slot]);
        (made.rows, made.tiles) == (wanted.rows, wanted.tiles)
            && (wanted.constraints.fewest_moves()..=wanted.constraints.most_moves())
                .contains(&rated.moves)
    }

    /// Runs one search for `slot`, and adds its level to the pool unless that is a duplicate or has
    /// too many states to rate.
    ///
    /// A `moves` above 0 raises the slot's minimum number of moves. That may be impossible, so the
    /// search is then brief, and its failure is not an error.
    fn add(&mut self, slot: usize, moves: usize, on_progress: &mut FractionCallback) -> Result<()> {
        let mut request = self.requests[slot].clone();
        request.constraints.seed += &format!("/{slot}/{}", self.tries[slot]);
        self.tries[slot] += 1;
        if moves > 0 {
            let constraints = &mut request.constraints;
            constraints.min_moves =
                constraints.min_moves.max(Some(moves.min(constraints.most_moves())));
            constraints.effort *= LONGER_LEVEL_EFFORT;
        }
        let evaluator = &mut Evaluator::new(on_progress);
        let level = match search(&request, evaluator)? {
            Ok(level) => level,
            Err(_) if self.tries[slot] < self.to_give_up => return Ok(()),
            // If the slot already has a level that fits, this failure is only bad luck.
            Err(_) if moves > 0 || self.levels.iter().any(|rated| self.fits(rated, slot)) => {
                return Ok(());
            }
            Err(nearest) => return Err(explain(&request, &nearest, evaluator)?),
        };
        if self.has_copy_of(&level)? {
            return Ok(());
        }
        let budget = &mut Budget::with_fraction_callback(on_progress);
        let Some(difficulty) = catch(Recoverable::TooManyStates, level.difficulty(budget))? else {
            return Ok(());
        };
        let (difficulty, solution) =
            difficulty.zip(level.solve(budget)?).expect("a generated level has a way");
        let rated = RatedLevel {
            fingerprint: fingerprint(&level)?,
            level,
            difficulty,
            slot,
            moves: solution.moves.len(),
        };
        reserve(&mut self.levels, 1)?;
        let rank = self.levels.partition_point(|other| other.difficulty <= difficulty);
        self.levels.insert(rank, rated);
        Ok(())
    }

    /// Returns true if the pool already has `level`, or a turned or mirrored copy of it.
    fn has_copy_of(&self, level: &Level) -> Result<bool> {
        // A ball level has four turns, each mirrored or not. A snake moves only right and down, so
        // its level cannot be turned or mirrored.
        let symmetries = match level.puzzle().kind() {
            Kind::Ball => 8,
            Kind::Snake => 1,
        };
        for symmetry in 0..symmetries {
            let transform =
                Transform { mirror: symmetry >= 4, turn: symmetry % 4, ..Transform::default() };
            let fingerprint = fingerprint(&level.transform(&transform)?)?;
            if self.levels.iter().any(|rated| rated.fingerprint == fingerprint) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn fingerprint(level: &Level) -> Result<Fingerprint> {
    let mut tiles = level.tiles()?;
    // Sorting makes two levels equal if only the order of their tiles differs. A heapsort is used
    // because the standard sort adds 4 KB to the download.
    tiles.placements = BinaryHeap::from(tiles.placements).into_sorted_vec();
    Ok((level.puzzle().ends(), tiles, level.grid().try_clone()?))
}
