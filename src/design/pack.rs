//! A run of levels that never gets easier.
//!
//! Levels of one size and length differ widely in difficulty. So more are made than are needed, and
//! each place in the pack takes the easiest that fits it and is no easier than the one before.

use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use super::generate::explain;
use super::generator::search;
use super::report::Evaluator;
use super::request::Request;
use super::teach::lessons;
use crate::error::{Error, Result, Setback, error, out_of_range, unless};
use crate::grid::Grid;
use crate::level::{Chapter, Kind, Level, Pack, Place, Tile, Tiles, Transform, check_count};
use crate::limits::LIMITS;
use crate::memory::{TryPush, reserve, try_collect, try_vec};
use crate::rng::Rng;
use crate::search::{Budget, OnShare};

/// How many levels are tried for each place.
#[derive(Clone, Copy)]
struct Tries {
    /// The levels that are made at first.
    first: usize,
    /// The searches that must all fail before the request is given up.
    to_give_up: usize,
}

const PLAIN: Tries = Tries { first: 2, to_give_up: 1 };
/// The levels of a chapter differ so much that they mostly rise by themselves. Their requests are ours
/// and not the user's, so a failure is more likely to be bad luck.
const TEACHING: Tries = Tries { first: 1, to_give_up: 3 };

/// At an effort of 1, the tries in a row that may fail to fill a place, and one more for each place
/// before it.
const PATIENCE: usize = 100;
/// The share of the work that the first tries are taken to be.
const FIRST_SHARE: f64 = 0.9;
/// The share of the effort that a hasty try has.
const HASTE: f64 = 0.02;

/// What pack to generate.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PackRequest {
    /// What holds for every level. Its rows and columns are not used.
    pub level: Request,
    /// How many levels.
    pub count: usize,
    /// The side of the first level, and of the last. All are square.
    pub size: [usize; 2],
    /// The fewest moves of the first level, and of the last.
    pub moves: Option<[usize; 2]>,
    /// Kinds of tile that each get a chapter, in this order. The counts of `level` are then those of a
    /// chapter's harder levels.
    pub teach: Vec<Tile>,
}

impl PackRequest {
    /// A request with no constraints.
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

    /// Gives the request for the level at `place`, in a pack that does not teach.
    fn request(&self, place: usize) -> Request {
        let side = between(self.size, place, self.count);
        let mut request = Request { rows: side, cols: side, ..self.level.clone() };
        let fewest = self.moves.map(|moves| between(moves, place, self.count));
        request.constraints.min_moves = fewest.or(request.constraints.min_moves);
        request
    }
}

/// Gives the number at `place` in a run of `count` numbers that go evenly from `first` to `last`.
pub(super) fn between([first, last]: [usize; 2], place: usize, count: usize) -> usize {
    let (before, steps) = (place as u64, (count as u64 - 1).max(1));
    ((first as u64 * (steps - before) + last as u64 * before + steps / 2) / steps) as usize
}

/// Levels whose [difficulty](Level::difficulty) never falls within a chapter, none of which is another
/// turned or mirrored. `on_progress` is told the share of the search that is done, and may stop it.
///
/// # Errors
/// Those of [`generate`](super::generate()), or too few levels that differ and rise.
pub fn generate_pack(
    request: &PackRequest,
    on_progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
) -> Result<Pack> {
    request.check()?;
    let teaches = !request.teach.is_empty();
    let runs = match teaches {
        true => lessons(request)?,
        false => vec![(
            String::new(),
            try_collect((0..request.count).map(|place| request.request(place)))?,
        )],
    };
    runs.iter().flat_map(|run| &run.1).try_for_each(|level| level.checked().map(drop))?;
    let mut pack = Pack::default();
    for (title, requests) in runs {
        let from = pack.levels.len();
        let mut tell = |share| {
            on_progress((from as f64 + share * requests.len() as f64) / request.count as f64)
        };
        let levels = rising(&requests, if teaches { TEACHING } else { PLAIN }, from, &mut tell)?;
        levels.into_iter().try_for_each(|level| pack.levels.try_push(level))?;
        pack.chapters.extend(teaches.then_some(Chapter { title, from }));
    }
    Budget::telling(on_progress).finish()?;
    Ok(pack)
}

/// Makes a level for each request, so that none is easier than the one before. The pack has `from` levels
/// before these.
fn rising(
    requests: &[Request],
    Tries { first: first_tries, to_give_up }: Tries,
    from: usize,
    on_progress: &mut OnShare,
) -> Result<Vec<Level>> {
    let (count, constraints) = (requests.len(), &requests[0].constraints);
    let mut pool = Pool { requests, to_give_up, tries: try_vec(0, count)?, entries: Vec::new() };
    for turn in 0..first_tries * count {
        let share = FIRST_SHARE * turn as f64 / (first_tries * count) as f64;
        pool.add(turn / first_tries, 0, &mut |_| on_progress(share))?;
    }
    let (mut rng, mut longest, mut setbacks) = (Rng::new(&constraints.seed), 0, 0);
    loop {
        let chain = pool.chain()?;
        let place = chain.len();
        if place == count {
            return try_collect(chain.into_iter().map(|entry| entry.level.clone()));
        }
        (longest, setbacks) = if place > longest { (place, 0) } else { (longest, setbacks + 1) };
        if setbacks as f64 >= (PATIENCE + place) as f64 * constraints.effort {
            return Err(no_pack(from + place + 1));
        }
        // This place needs a harder level, which may have to be longer than was asked for; or else
        // any place before it an easier one.
        let longer = match chain.last() {
            Some(entry) if setbacks > 8 => entry.moves + setbacks % 4,
            _ => 0,
        };
        let share = FIRST_SHARE + (1.0 - FIRST_SHARE) * longest as f64 / count as f64;
        for (place, moves) in [(place, longer), (rng.below(place), 0)] {
            pool.add(place, moves, &mut |_| on_progress(share))?;
        }
    }
}

fn no_pack(level: usize) -> Error {
    error!(NotFound, "no-pack", "level {level} could not be made new, and as hard as the one before; lower count, or let size or moves rise further", level).about("count")
}

struct Pool<'a> {
    /// The request for each place, and how many levels have been tried for it.
    requests: &'a [Request],
    tries: Vec<usize>,
    to_give_up: usize,
    /// Easiest first.
    entries: Vec<Entry>,
}

struct Entry {
    level: Level,
    difficulty: f64,
    moves: usize,
    /// The place that the level was made for. It may fit others too.
    place: usize,
    shape: Shape,
}

/// All that tells one level from another.
type Shape = ([Place; 2], Tiles, Grid);

impl Pool<'_> {
    /// The longest run of levels from the first place that never gets easier.
    fn chain(&self) -> Result<Vec<&Entry>> {
        let mut chain = Vec::new();
        for entry in &self.entries {
            if chain.len() < self.requests.len() && self.fits(entry, chain.len()) {
                chain.try_push(entry)?;
            }
        }
        Ok(chain)
    }

    fn fits(&self, entry: &Entry, place: usize) -> bool {
        let (made, wanted) = (&self.requests[entry.place], &self.requests[place]);
        (made.rows, made.tiles) == (wanted.rows, wanted.tiles)
            && (wanted.constraints.least()..=wanted.constraints.most()).contains(&entry.moves)
    }

    /// Tries to make one more level for `place`. If it is to have more `moves` than the place
    /// needs, that may be impossible, so the try is hasty and may fail.
    fn add(&mut self, place: usize, moves: usize, on_progress: &mut OnShare) -> Result<()> {
        let mut request = self.requests[place].clone();
        request.constraints.seed += &format!("/{place}/{}", self.tries[place]);
        self.tries[place] += 1;
        if moves > 0 {
            let constraints = &mut request.constraints;
            constraints.min_moves = constraints.min_moves.max(Some(moves.min(constraints.most())));
            constraints.effort *= HASTE;
        }
        let evaluator = &mut Evaluator::new(on_progress);
        let level = match search(&request, evaluator)? {
            Ok(level) => level,
            Err(_) if self.tries[place] < self.to_give_up => return Ok(()),
            // Where one level was found, the failure of another is bad luck.
            Err(_) if moves > 0 || self.entries.iter().any(|entry| self.fits(entry, place)) => {
                return Ok(());
            }
            Err(nearest) => return Err(explain(&request, &nearest, evaluator)?),
        };
        if self.has_view_of(&level)? {
            return Ok(());
        }
        let budget = &mut Budget::telling(on_progress);
        let Some(difficulty) = unless(Setback::TooManyStates, level.difficulty(budget))? else {
            return Ok(());
        };
        let (difficulty, solution) =
            difficulty.zip(level.solve(budget)?).expect("a generated level has a way");
        let entry =
            Entry { shape: shape(&level)?, level, difficulty, place, moves: solution.moves.len() };
        reserve(&mut self.entries, 1)?;
        let rank = self.entries.partition_point(|other| other.difficulty <= difficulty);
        self.entries.insert(rank, entry);
        Ok(())
    }

    /// Whether the pool has `level` already, however turned or mirrored.
    fn has_view_of(&self, level: &Level) -> Result<bool> {
        let views = match level.puzzle().kind() {
            Kind::Ball => 8,
            Kind::Snake => 1,
        };
        for view in 0..views {
            let transform = Transform { mirror: view >= 4, turn: view % 4, ..Transform::default() };
            let shape = shape(&level.transform(&transform)?)?;
            if self.entries.iter().any(|entry| entry.shape == shape) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn shape(level: &Level) -> Result<Shape> {
    let mut tiles = level.tiles()?;
    // Sorting makes two levels equal if only the order of their pieces differs.
    // A heapsort is used because the usual sort is 4 KB to download.
    tiles.placements = BinaryHeap::from(tiles.placements).into_sorted_vec();
    Ok((level.puzzle().ends(), tiles, level.grid().try_clone()?))
}
