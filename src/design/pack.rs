//! A run of levels that never gets easier.
//!
//! Levels of one size and length differ widely in difficulty. So more are made than are needed, and
//! each place in the pack takes the easiest that fits it and is no easier than the one before.

use std::ops::ControlFlow;

use super::anneal::{OnProgress, report};
use super::generate::generate_level;
use super::request::Request;
use crate::error::{Result, Setback, error, out_of_range, unless};
use crate::grid::Grid;
use crate::level::{Kind, Level, Pack, Place, Tiles, Transform, check_count};
use crate::limits::LIMITS;
use crate::memory::{TryPush, reserve, try_collect, try_vec};
use crate::search::Budget;

/// The levels that are made for each place at first, and the most at an effort of 1.
const FIRST_TRIES: usize = 2;
const MAX_TRIES: f64 = 100.0;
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
}

impl PackRequest {
    /// A request with no constraints.
    pub fn new(kind: Kind, count: usize, size: [usize; 2], seed: impl Into<String>) -> Self {
        Self { level: Request::new(kind, size[0], size[0], seed), count, size, moves: None }
    }

    fn check(&self) -> Result<()> {
        check_count("levels", self.count, LIMITS.generate_count)?;
        if self.count == 0 {
            return Err(out_of_range("count", "1 or more"));
        } else if self.moves.is_some() && self.level.min_moves.is_some() {
            return Err(out_of_range("minMoves", "left out, since moves is given"));
        }
        [0, self.count - 1]
            .into_iter()
            .try_for_each(|place| self.request(place, 0).checked().map(drop))
    }

    /// The side of the level at `place`, and its fewest moves.
    fn needs(&self, place: usize) -> (usize, Option<usize>) {
        let (before, steps) = (place as u64, (self.count as u64 - 1).max(1));
        let between = |[first, last]: [usize; 2]| {
            ((first as u64 * (steps - before) + last as u64 * before + steps / 2) / steps) as usize
        };
        (between(self.size), self.moves.map(between).or(self.level.min_moves))
    }

    fn request(&self, place: usize, attempt: usize) -> Request {
        let (side, min_moves) = self.needs(place);
        let seed = format!("{}/{place}/{attempt}", self.level.seed);
        Request { rows: side, cols: side, seed, min_moves, ..self.level.clone() }
    }
}

/// Levels whose [difficulty](Level::difficulty) never falls, none of which is another turned or
/// mirrored. `on_progress` is told the share of the search that is done, and may stop it.
///
/// # Errors
/// Those of [`generate_level`], or too few levels that differ and rise.
pub fn generate_pack(
    request: &PackRequest,
    on_progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
) -> Result<Pack> {
    request.check()?;
    let mut pool = Pool { request, tries: try_vec(0, request.count)?, entries: Vec::new() };
    for place in 0..request.count {
        for _ in 0..FIRST_TRIES {
            pool.add(place, 0, &mut |_| {
                on_progress(FIRST_SHARE * place as f64 / request.count as f64)
            })?;
        }
    }
    loop {
        let chain = pool.chain()?;
        let place = chain.len();
        if place == request.count {
            report(on_progress, 1.0)?;
            return Ok(Pack {
                title: None,
                levels: try_collect(chain.into_iter().map(|entry| entry.level.clone()))?,
            });
        }
        let tries = pool.tries[place];
        if tries as f64 >= MAX_TRIES * request.level.effort {
            let error = error!(
                NotFound,
                "no-pack",
                "level {level} could not be made new, and as hard as the one before; lower count, or let size or moves rise further",
                level = place + 1
            );
            return Err(error.about("count"));
        }
        // This place may need a longer level than was asked for, or an earlier one an easier level.
        let longer = chain
            .last()
            .map_or(0, |entry| entry.moves + tries % 4)
            .min(request.level.max_moves.unwrap_or(usize::MAX));
        let earlier = place.saturating_sub(1 + tries % 3);
        for (place, moves) in
            [(place, if tries > 2 * FIRST_TRIES { longer } else { 0 }), (earlier, 0)]
        {
            pool.add(place, moves, &mut |_| on_progress(FIRST_SHARE))?;
        }
    }
}

struct Pool<'a> {
    request: &'a PackRequest,
    /// By place.
    tries: Vec<usize>,
    /// Easiest first.
    entries: Vec<Entry>,
}

struct Entry {
    level: Level,
    difficulty: f64,
    moves: usize,
    shape: Shape,
}

/// All that tells one level from another.
type Shape = ([Place; 2], Tiles, Grid);

impl Pool<'_> {
    /// The longest run of levels from the first place that never gets easier.
    fn chain(&self) -> Result<Vec<&Entry>> {
        let mut chain = Vec::new();
        for entry in &self.entries {
            if chain.len() < self.request.count {
                let (side, least) = self.request.needs(chain.len());
                if entry.level.grid().rows() == side && entry.moves >= least.unwrap_or(0) {
                    chain.try_push(entry)?;
                }
            }
        }
        Ok(chain)
    }

    /// Tries to make one more level for `place`. If it is to have more `moves` than the place
    /// needs, that may be impossible, so the try is hasty and may fail.
    fn add(&mut self, place: usize, moves: usize, on_progress: &mut OnProgress) -> Result<()> {
        let mut request = self.request.request(place, self.tries[place]);
        self.tries[place] += 1;
        if moves > 0 {
            request.min_moves = request.min_moves.max(Some(moves));
            request.effort *= HASTE;
        }
        let level = match generate_level(&request, on_progress) {
            Err(error) if moves > 0 && error.is(Setback::NoLevelFound) => return Ok(()),
            level => level?,
        };
        if self.has_view_of(&level)? {
            return Ok(());
        }
        let budget = &mut Budget::default();
        let Some(difficulty) = unless(Setback::TooManyStates, level.difficulty(budget))? else {
            return Ok(());
        };
        let (difficulty, solution) =
            difficulty.zip(level.solve(budget)?).expect("a generated level has a way");
        let entry = Entry { shape: shape(&level)?, level, difficulty, moves: solution.moves.len() };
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
    tiles.blockers.sort_unstable();
    Ok((level.puzzle().ends(), tiles, level.grid().try_clone()?))
}
