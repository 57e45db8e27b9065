//! This module is the simulated annealing loop that the generator and `repair` share.
//!
//! Each step makes one small random change. A change that does not lower the score is kept. One
//! that does is kept with a probability that halves for each *temperature* of points lost, which
//! lets the search leave a local maximum. At a temperature of 26, a loss of 52 points is kept about
//! one time in four. The best state seen is saved, and the search restarts if it goes too long
//! without a new best.
//!
//! There is no gradual cooling. The temperature drops once, when the best state reaches
//! [`Tier::HasIdleTiles`] or better, and only a limited number of changes follow that.

use crate::error::Result;
use crate::rng::Rng;

/// This temperature applies while the search is still looking for a level that meets the request. A
/// higher one leaves dead ends sooner, but undoes more progress.
const SEARCH_TEMPERATURE: usize = 26;
/// This lower temperature applies afterwards, so that the search stays near the level that it
/// found.
const POLISH_TEMPERATURE: usize = 8;

/// An `Annealable` is a problem that [`anneal`] can optimise. It has a current state, and a saved
/// copy of the best state so far.
pub(super) trait Annealable {
    /// Replaces the current state with a starting state, and returns its rank. `attempt` is 0 for
    /// the first start.
    fn restart(&mut self, attempt: u64, rng: &mut Rng) -> Result<Rank>;

    /// Makes a small random change, and returns the new rank. If the result is invalid or scores
    /// under `min_score`, it undoes the change and returns `None`. As an exception, the generator
    /// keeps its first acceptable level whatever the score.
    fn mutate(&mut self, min_score: i64, rng: &mut Rng) -> Result<Option<Rank>>;

    /// Returns the extra work done since the last call, as a number of ordinary changes. The
    /// annealer counts it against the schedule, so that slow changes cannot stretch the search.
    fn take_extra_work(&mut self) -> u64 {
        0
    }

    /// Saves the current state as the best so far.
    fn save_best(&mut self) -> Result<()>;

    /// Receives the fraction of the schedule that has been used, for progress reports.
    fn set_progress(&mut self, fraction: f64);
}

/// A `Rank` says how good a state is. Ranks compare by tier and then by score, and higher is
/// better. The score decides which changes are kept, and the whole rank decides which state is the
/// best.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Rank {
    pub(super) tier: Tier,
    pub(super) score: i64,
}

/// A `Tier` says how much of the request a level meets. The variants go from worst to best.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Tier {
    /// The level cannot be returned: it is unsolvable, breaks a constraint, lacks a requested tile,
    /// or has a whole kind of tile that makes no difference.
    FailsConstraints,
    /// The level meets the constraints, so it is *acceptable*, as are all higher tiers. But its
    /// solution is shorter than the target length, so the search goes on as before.
    BelowTargetLength,
    /// The level is long enough too, but some of its tiles make no difference to it.
    HasIdleTiles,
    /// The level has no fault left. The search goes on briefly, only to raise its score.
    MeetsAllTargets,
    /// The level is proven to be the best possible, so the search stops. Only `repair` uses this.
    Optimal,
}

/// A `Schedule` limits the phases of a search. It counts changes and not time, so that a seed gives
/// the same result on every machine.
pub(super) struct Schedule {
    /// The most changes to try in total.
    pub(super) max_changes: u64,
    /// The number of changes without a new best state after which the search restarts. Once a run
    /// has found a new best, the wait is at least `idle_tile_changes`.
    pub(super) restart_after: u64,
    /// The most changes to try after first reaching [`Tier::HasIdleTiles`].
    pub(super) idle_tile_changes: u64,
    /// The most changes to try after first reaching [`Tier::MeetsAllTargets`].
    pub(super) polish_changes: u64,
}

/// Anneals `problem` until the schedule runs out or a state is optimal, and returns the best rank.
/// The state with that rank is the one last saved, which need not be the current one.
pub(super) fn anneal(
    problem: &mut dyn Annealable,
    schedule: &Schedule,
    rng: &mut Rng,
) -> Result<Rank> {
    let mut best = Rank { tier: Tier::FailsConstraints, score: i64::MIN };
    let mut score = 0;
    let (mut tried, mut end, mut attempt, mut next_restart) =
        (0, schedule.max_changes.max(1), 0, 0);
    while tried < end && best.tier < Tier::Optimal {
        problem.set_progress(tried as f64 / end as f64);
        let is_polishing = best.tier >= Tier::HasIdleTiles;
        let rank = if tried >= next_restart {
            (attempt, next_restart) = (attempt + 1, tried + schedule.restart_after);
            Some(problem.restart(attempt - 1, rng)?)
        } else {
            let temperature = if is_polishing { POLISH_TEMPERATURE } else { SEARCH_TEMPERATURE };
            problem.mutate(score - rng.decaying(temperature) as i64, rng)?
        };
        tried += 1 + problem.take_extra_work();
        let Some(rank) = rank else { continue };
        score = rank.score;
        if rank > best {
            best = rank;
            problem.save_best()?;
            let left = match best.tier {
                Tier::HasIdleTiles => schedule.idle_tile_changes,
                Tier::MeetsAllTargets => schedule.polish_changes,
                _ => end,
            };
            end = end.min(tried + left);
            next_restart = tried + schedule.restart_after.max(schedule.idle_tile_changes);
        }
    }
    Ok(best)
}
