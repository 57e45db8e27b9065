//! What a level must be, and how far one is from that.

use serde::Deserialize;

use super::conflict::given;
use super::needs::check_needs;
use super::report::Report;
use crate::error::{Error, Result, error, out_of_range};
use crate::level::{Kind, Tile};

/// The share of the effort that a search with relaxed constraints has.
const HASTE: f64 = 0.1;

// What each fault takes from a level's score.
const MISSING_ROLL: i64 = 100;
const MISSING_ROTATION: i64 = 200;
const FIRST_TRAP: i64 = 40;
const EACH_TRAP: i64 = 14;
/// For each eighth of a doubling in the number of solutions: if that must be one, and if not.
const TIES: [i64; 2] = [16, 2];
/// For each eighth of a doubling by which the difficulty misses its band.
const OFF_BAND: i64 = 60;

/// What a level must be besides solvable, and how to search for one.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Constraints {
    /// The same seed gives the same level on every platform, within one version of the crate.
    pub seed: String,
    /// The fewest moves in the solution.
    pub min_moves: Option<usize>,
    /// The most moves in the solution.
    pub max_moves: Option<usize>,
    /// Exactly one cheapest solution.
    pub unique: bool,
    /// The player can never get stuck.
    pub no_traps: bool,
    /// Kinds of tile that the level cannot be won without. `docs/api.md` says what that means for each.
    pub needs: Vec<Tile>,
    /// The least and the most [difficulty](crate::Level::difficulty).
    pub difficulty: Option<[f64; 2]>,
    /// Multiplies the budget of candidates.
    pub effort: f64,
}

impl Default for Constraints {
    fn default() -> Self {
        Self {
            seed: String::new(),
            min_moves: None,
            max_moves: None,
            unique: false,
            no_traps: false,
            needs: Vec::new(),
            difficulty: None,
            effort: 1.0,
        }
    }
}

/// A snake must come down into the last row lying flat, where it could rotate instead. Upright
/// there, it can go right until it has no room to rotate back.
pub(super) fn snake_has_traps() -> Error {
    error!(NotFound, "snake-has-traps", "a snake that must come down to the last row always has a trap: it can stand up there, and go right until it has no room to lie down; leave out noTraps").about("noTraps")
}

impl Constraints {
    pub(super) fn check(&self) -> Result<()> {
        check_needs(&self.needs)?;
        if self.effort.is_nan() || self.effort <= 0.0 {
            Err(out_of_range("effort", "above 0"))
        } else if self.least() > self.most() {
            Err(out_of_range("minMoves", &format!("at most maxMoves, which is {}", self.most())))
        } else if self.difficulty.is_some_and(|[least, most]| !(0.0..=most).contains(&least)) {
            Err(out_of_range("difficulty", "[least, most], from 0 up and in that order"))
        } else if self.difficulty.is_some_and(|[_, most]| most < self.least() as f64) {
            Err(out_of_range("difficulty", "no less than the fewest moves, which any player makes"))
        } else {
            Ok(())
        }
    }

    pub(super) fn least(&self) -> usize {
        self.min_moves.unwrap_or(0)
    }

    pub(super) fn most(&self) -> usize {
        self.max_moves.unwrap_or(usize::MAX)
    }

    pub(super) fn needs_counts(&self) -> bool {
        self.unique || self.no_traps
    }

    pub(super) fn wishes(&self) -> Vec<&'static str> {
        given(&[
            ("minMoves", self.min_moves.is_some()),
            ("maxMoves", self.max_moves.is_some()),
            ("unique", self.unique),
            ("noTraps", self.no_traps),
            ("needs", !self.needs.is_empty()),
            ("difficulty", self.difficulty.is_some()),
        ])
    }

    /// For a hasty search, with some wishes `dropped`.
    pub(super) fn relaxed(&self, dropped: &[&str]) -> Self {
        let keeps = |wish| !dropped.contains(&wish);
        Self {
            seed: self.seed.clone(),
            min_moves: self.min_moves.filter(|_| keeps("minMoves")),
            max_moves: self.max_moves.filter(|_| keeps("maxMoves")),
            unique: self.unique && keeps("unique"),
            no_traps: self.no_traps && keeps("noTraps"),
            needs: if keeps("needs") { self.needs.clone() } else { Vec::new() },
            difficulty: self.difficulty.filter(|_| keeps("difficulty")),
            effort: HASTE * self.effort,
        }
    }

    /// `count` candidates at an effort of 1, at this one.
    pub(super) fn scaled(&self, count: usize) -> u64 {
        (count as f64 * self.effort) as u64
    }

    /// The first option that a solvable level does not meet.
    pub(super) fn unmet(&self, report: &Report) -> Option<&'static str> {
        let is_off_band = |[least, most]: [f64; 2]| {
            report.difficulty.is_some_and(|rating| !(least..=most).contains(&rating))
        };
        let checks = [
            ("needs", report.bypasses > 0),
            ("minMoves", report.moves() < self.least()),
            ("maxMoves", report.moves() > self.most()),
            ("unique", self.unique && report.solutions != 1.0),
            ("noTraps", self.no_traps && report.traps > 0),
            ("difficulty", self.difficulty.is_some_and(is_off_band)),
        ];
        checks.into_iter().find(|&(_, fails)| fails).map(|(option, _)| option)
    }

    /// How far a solvable level is from these constraints, and from a length of `target`.
    pub(super) fn faults(&self, kind: Kind, target: usize, report: &Report) -> i64 {
        let missing = target.saturating_sub(report.moves());
        let excess = report.moves().saturating_sub(self.most());
        let (per_move, is_narrowing) = match kind {
            Kind::Ball => (MISSING_ROLL, false),
            // A snake is made to rotate by cutting its other ways, so few ways are a step towards that.
            Kind::Snake => (MISSING_ROTATION, missing > 0),
        };
        let ties = eighths_above(report.solutions, 1.0);
        let per_tie = if self.unique || is_narrowing { TIES[0] } else { TIES[1] };
        let has_traps = self.no_traps && report.traps > 0;
        let traps = if has_traps { FIRST_TRAP + EACH_TRAP * report.traps as i64 } else { 0 };
        let off_band =
            self.difficulty.zip(report.difficulty).map_or(0, |([least, most], rating)| {
                eighths_above(rating, most) + eighths_above(least, rating.max(1.0))
            });
        per_move * (missing + excess) as i64 + per_tie * ties + traps + OFF_BAND * off_band
    }
}

/// Gives how far a positive `value` is above `base`, in eighths of a doubling, or 0 if it is not.
///
/// The top bits of a float are its exponent and then its fraction, so they rise by 8 for each
/// doubling. Unlike a logarithm, they are the same on every platform.
fn eighths_above(value: f64, base: f64) -> i64 {
    (value.to_bits().saturating_sub(base.to_bits()) >> 49) as i64
}
