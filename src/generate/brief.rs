//! A request, checked and turned into what the search needs: what counts, and how much.

use super::Request;
use super::candidate::Report;
use crate::{Error, ErrorCode, Kind, Result};

const MAX_SIDE: usize = 64;
/// The cells that the search may analyse at an effort of 1: a few seconds' work.
const BUDGET_CELLS: usize = 50_000_000;

// What each thing is worth in a level's score. They were tuned by generating levels and looking.
const MISSING_ROLL: i64 = 100;
const MISSING_ROTATION: i64 = 200;
const FIRST_TRAP: i64 = 60;
const EACH_TRAP: i64 = 20;
/// For each eighth of a doubling in the number of solutions: if that must be one, and if not.
const TIES: [i64; 2] = [16, 2];
const CHOICE: i64 = 30;
const BYWAY: i64 = 10;
const ZONE: i64 = 20;
const NUDGE: i64 = 15;
const WALL: i64 = 12;

pub(super) struct Brief<'a> {
    pub(super) request: &'a Request,
    min_moves: usize,
    max_moves: usize,
    /// The length to aim for: the minimum that was asked for, or one that suits the size.
    pub(super) target: usize,
    /// The moves that any solution needs.
    pub(super) distance: usize,
    pub(super) max_walls: usize,
    /// How many candidates the search may try.
    pub(super) budget: u64,
    /// How many it tries without a new best before it starts afresh.
    pub(super) patience: u64,
    /// How many more it tries once it has a level, to make that a better one.
    pub(super) polish: u64,
}

fn refuse<T>(option: &'static str, message: String) -> Result<T> {
    Err(ErrorCode::InvalidOption.because(message).about(option))
}

impl<'a> Brief<'a> {
    pub(super) fn new(request: &'a Request) -> Result<Self> {
        let Request { rows, cols, kind, .. } = *request;
        let is_snake = kind == Kind::Snake;
        if rows.max(cols) > MAX_SIDE {
            let message =
                format!("the grid is {rows}×{cols}; generate takes 64 rows and 64 columns at most");
            return Err(ErrorCode::TooLarge.because(message));
        }
        crate::grid::check_size(rows, cols)?;
        if is_snake && cols < 2 {
            return refuse("cols", "cols is 1; the snake needs at least 2".into());
        }
        let distance = if is_snake { rows + cols - 3 } else { 0 };
        let max_moves = request.max_moves.unwrap_or(usize::MAX);
        let min_moves = request.min_moves.unwrap_or(if is_snake { 0 } else { max_moves.min(1) });
        if min_moves > max_moves {
            return refuse(
                "minMoves",
                format!("minMoves is {min_moves}, which is above maxMoves ({max_moves})"),
            );
        } else if max_moves < distance {
            return refuse(
                "maxMoves",
                format!("maxMoves is {max_moves}; this snake needs at least {distance} moves"),
            );
        }

        let area = rows * cols;
        let suitable = if is_snake {
            distance + rows.min(cols).div_ceil(6) * 2
        } else {
            (area as f64).sqrt() as usize * 3 / 2
        };
        let mut target =
            request.min_moves.filter(|&least| least > distance).unwrap_or(suitable).min(max_moves);
        if is_snake && (target - distance) % 2 == 1 {
            // The snake ends as it began, so its rotations come in pairs.
            target = if target < max_moves { target + 1 } else { target - 1 };
        }
        // Every candidate also has a fixed cost, of about fifty cells.
        let work = area + 50;
        let candidates = |cells: usize| ((cells / work) as f64 * request.effort) as u64;
        Ok(Self {
            request,
            min_moves,
            max_moves,
            target: target.min(2 * area),
            distance,
            max_walls: (0..=area)
                .take_while(|&walls| walls as f64 / area as f64 <= request.max_walls)
                .count()
                .saturating_sub(1),
            budget: candidates(BUDGET_CELLS),
            patience: (BUDGET_CELLS / 10 / work) as u64,
            // Polished for long, all the small levels would come out alike.
            polish: candidates(BUDGET_CELLS / 20).min(3000).min(6 * area as u64),
        })
    }

    /// Whether a level has all that was asked for. Candidates never have too many walls.
    pub(super) fn is_met_by(&self, report: &Report) -> bool {
        (self.min_moves..=self.max_moves).contains(&report.moves)
            && (!self.request.unique || report.solutions == 1.0)
            && (!self.request.no_traps || report.traps == 0)
    }

    /// Higher is better.
    pub(super) fn score(&self, report: &Report) -> i64 {
        self.charm(report) - self.faults(report)
    }

    fn faults(&self, report: &Report) -> i64 {
        let missing = self.target.saturating_sub(report.moves);
        let excess = report.moves.saturating_sub(self.max_moves);
        // Eighths of a doubling, read off the bits of the float, which is exact on every platform.
        let ties = ((report.solutions.to_bits() - 1.0_f64.to_bits()) >> 49) as i64;
        // A snake is made to rotate by cutting its other ways, so few ways are a step towards that.
        let is_narrowing = self.request.kind == Kind::Snake && missing > 0;
        let tie_weight = if self.request.unique || is_narrowing { TIES[0] } else { TIES[1] };
        let traps = if self.request.no_traps && report.traps > 0 {
            FIRST_TRAP + EACH_TRAP * report.traps as i64
        } else {
            0
        };
        let per_move =
            if self.request.kind == Kind::Snake { MISSING_ROTATION } else { MISSING_ROLL };
        per_move * (missing + excess) as i64 + tie_weight * ties + traps
    }

    /// What makes a puzzle of a corridor: choices, room to go wrong, and the whole board in use.
    fn charm(&self, report: &Report) -> i64 {
        // Counted per move, so that a level gains nothing by growing longer than it need be.
        let per_target =
            |worth: i64| worth * self.target as i64 / report.moves.max(self.target).max(1) as i64;
        let byways = (report.reachable - report.moves - 1).min(2 * report.moves);
        let nudges = if self.request.kind == Kind::Ball { report.nudges } else { 0 };
        per_target(CHOICE * report.choices as i64 + BYWAY * byways as i64)
            + ZONE * i64::from(report.zones.count_ones())
            - NUDGE * nudges as i64
            - WALL * report.walls as i64
    }

    pub(super) fn not_found(&self, nearest: &Report) -> Error {
        let Report { moves, traps, walls, .. } = nearest;
        let solutions = if nearest.solutions == 1.0 { "one solution" } else { "several solutions" };
        ErrorCode::NotFound.because(format!(
            "no level met the request in {} candidates; the nearest had {moves} moves, {solutions}, \
             {traps} traps and {walls} walls. Ask for less, or raise effort",
            self.budget
        ))
    }
}
