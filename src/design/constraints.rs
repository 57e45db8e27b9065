//! This module defines [`Constraints`], the options that generating and repairing share. It also
//! tests a level against them, and scores how far the level is from meeting them.

use serde::Deserialize;

use super::conflict::names_if_set;
use super::needs::check_needs;
use super::report::Report;
use crate::error::{Error, Result, error, out_of_range};
use crate::level::{Kind, Tile};

/// A search with relaxed constraints gets this fraction of the caller's effort. Several such
/// searches run, only to explain a failure, so each must be quick.
const RELAXED_EFFORT: f64 = 0.1;

// The penalties below are subtracted from a level's score. They are tuned values, and matter only
// in relation to each other, to the weights in `quality.rs` and to the annealer's temperature.

/// A ball level loses this much for each move by which its solution is too short or too long.
const ROLL_PENALTY: i64 = 100;
/// A snake level loses this much for each move too few or too many. Its solutions differ in length
/// only by their rotations.
const ROTATION_PENALTY: i64 = 200;
/// With `no_traps`, a level loses this much for having any trap, so removing the last one pays
/// most.
const ANY_TRAP_PENALTY: i64 = 40;
/// With `no_traps`, a level also loses this much for each trap.
const EACH_TRAP_PENALTY: i64 = 14;
/// The penalty for tied cheapest solutions, if the search is trying to get their number down to
/// one. It applies for each eighth of a doubling in that number (see [`eighths_above`]), so 8 times
/// for two solutions.
const STRONG_TIE_PENALTY: i64 = 16;
/// The penalty that replaces [`STRONG_TIE_PENALTY`] in any other search, as a mild preference for
/// few solutions.
const WEAK_TIE_PENALTY: i64 = 2;
/// A level loses this much for each eighth of a doubling by which its difficulty is out of range.
const DIFFICULTY_PENALTY: i64 = 60;

/// `Constraints` holds what a level must meet besides being solvable, and the seed and effort of
/// the search for it.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Constraints {
    /// The seed of the random search. The same seed gives the same level on every platform, within
    /// one version of the crate.
    pub seed: String,
    /// The fewest moves that the solution may have, or `None` for no minimum.
    pub min_moves: Option<usize>,
    /// The most moves that the solution may have, or `None` for no maximum.
    pub max_moves: Option<usize>,
    /// Requires exactly one cheapest solution.
    pub unique: bool,
    /// Requires that the level can be won from every position that play can reach.
    pub no_traps: bool,
    /// The kinds of tile that the level must be unsolvable without. `docs/api.md` says what
    /// "without" means for each kind.
    pub needs: Vec<Tile>,
    /// The lowest and the highest [difficulty](crate::Level::difficulty) allowed, or `None` for
    /// any.
    pub difficulty: Option<[f64; 2]>,
    /// A multiplier for the number of candidate levels that the search may try. The default is 1.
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

/// Returns the error for `no_traps` on a corner-to-corner snake level of more than one row.
///
/// Such a level always has a trap. The snake must come down into the last row lying flat, and it
/// could rotate there instead. Once upright, it can go right until it has no room to rotate back.
pub(super) fn snake_has_traps() -> Error {
    error!(NotFound, "snake-has-traps", "a snake that must come down to the last row always has a trap: it can stand up there, and go right until it has no room to lie down; leave out noTraps").about("noTraps")
}

impl Constraints {
    /// Fails if an option is out of range or contradicts another.
    pub(super) fn check(&self) -> Result<()> {
        check_needs(&self.needs)?;
        if self.effort.is_nan() || self.effort <= 0.0 {
            Err(out_of_range("effort", "above 0"))
        } else if self.fewest_moves() > self.most_moves() {
            Err(out_of_range(
                "minMoves",
                &format!("at most maxMoves, which is {}", self.most_moves()),
            ))
        } else if self.difficulty.is_some_and(|[least, most]| !(0.0..=most).contains(&least)) {
            Err(out_of_range("difficulty", "[least, most], from 0 up and in that order"))
        } else if self.difficulty.is_some_and(|[_, most]| most < self.fewest_moves() as f64) {
            Err(out_of_range("difficulty", "no less than the fewest moves, which any player makes"))
        } else {
            Ok(())
        }
    }

    pub(super) fn fewest_moves(&self) -> usize {
        self.min_moves.unwrap_or(0)
    }

    pub(super) fn most_moves(&self) -> usize {
        self.max_moves.unwrap_or(usize::MAX)
    }

    /// Returns true if a level's solutions or traps must be counted to test these constraints.
    pub(super) fn needs_counts(&self) -> bool {
        self.unique || self.no_traps
    }

    /// Lists the constraints that are set, by the names that JavaScript and error messages use.
    pub(super) fn option_names(&self) -> Vec<&'static str> {
        names_if_set(&[
            ("minMoves", self.min_moves.is_some()),
            ("maxMoves", self.max_moves.is_some()),
            ("unique", self.unique),
            ("noTraps", self.no_traps),
            ("needs", !self.needs.is_empty()),
            ("difficulty", self.difficulty.is_some()),
        ])
    }

    /// Returns a copy without the constraints named in `dropped`, and with a much lower effort.
    pub(super) fn relaxed(&self, dropped: &[&str]) -> Self {
        let keeps = |name| !dropped.contains(&name);
        Self {
            seed: self.seed.clone(),
            min_moves: self.min_moves.filter(|_| keeps("minMoves")),
            max_moves: self.max_moves.filter(|_| keeps("maxMoves")),
            unique: self.unique && keeps("unique"),
            no_traps: self.no_traps && keeps("noTraps"),
            needs: if keeps("needs") { self.needs.clone() } else { Vec::new() },
            difficulty: self.difficulty.filter(|_| keeps("difficulty")),
            effort: RELAXED_EFFORT * self.effort,
        }
    }

    /// Multiplies `count`, a limit that suits an effort of 1, by the caller's effort.
    pub(super) fn scale_by_effort(&self, count: usize) -> u64 {
        (count as f64 * self.effort) as u64
    }

    /// Returns the name of the first constraint that a solvable level breaks, or `None` if it meets
    /// them all.
    pub(super) fn first_unmet(&self, report: &Report) -> Option<&'static str> {
        let is_out_of_range = |[least, most]: [f64; 2]| {
            report.difficulty.is_some_and(|rating| !(least..=most).contains(&rating))
        };
        let checks = [
            ("needs", report.bypasses > 0),
            ("minMoves", report.moves() < self.fewest_moves()),
            ("maxMoves", report.moves() > self.most_moves()),
            ("unique", self.unique && report.solutions != 1.0),
            ("noTraps", self.no_traps && report.traps > 0),
            ("difficulty", self.difficulty.is_some_and(is_out_of_range)),
        ];
        checks.into_iter().find(|&(_, fails)| fails).map(|(option, _)| option)
    }

    /// Returns the points that a solvable level loses for breaking these constraints, for having
    /// fewer than `target` moves, and for having several cheapest solutions.
    pub(super) fn penalty(&self, kind: Kind, target: usize, report: &Report) -> i64 {
        let missing = target.saturating_sub(report.moves());
        let excess = report.moves().saturating_sub(self.most_moves());
        let (per_move, wants_fewer_routes) = match kind {
            Kind::Ball => (ROLL_PENALTY, false),
            // A snake is forced to rotate by walling off its other routes. So while it has too few
            // rotations, having fewer solutions counts as progress.
            Kind::Snake => (ROTATION_PENALTY, missing > 0),
        };
        let ties = eighths_above(report.solutions, 1.0);
        let per_tie =
            if self.unique || wants_fewer_routes { STRONG_TIE_PENALTY } else { WEAK_TIE_PENALTY };
        let has_traps = self.no_traps && report.traps > 0;
        let traps =
            if has_traps { ANY_TRAP_PENALTY + EACH_TRAP_PENALTY * report.traps as i64 } else { 0 };
        let difficulty_error =
            self.difficulty.zip(report.difficulty).map_or(0, |([least, most], rating)| {
                eighths_above(rating, most) + eighths_above(least, rating.max(1.0))
            });
        per_move * (missing + excess) as i64
            + per_tie * ties
            + traps
            + DIFFICULTY_PENALTY * difficulty_error
    }
}

/// Returns how far a positive `value` is above `base`, in eighths of a doubling, or 0 if it is not
/// above. This is roughly `8 * log2(value / base)`: with a base of 1, 2 gives 8, 3 gives 12 and 4
/// gives 16.
///
/// The top bits of a float are its exponent and then its fraction, so they rise by 8 for each
/// doubling. Unlike a logarithm, they are the same on every platform.
fn eighths_above(value: f64, base: f64) -> i64 {
    // An `f64` has 52 fraction bits, so this shift keeps the top three.
    (value.to_bits().saturating_sub(base.to_bits()) >> 49) as i64
}
