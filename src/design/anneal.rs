//! Simulated annealing: wander by small changes, favour the better ones, and keep the best.

use std::ops::ControlFlow;

use crate::error::{Result, error};
use crate::rng::Rng;

/// The loss of score that halves the chance of a change being kept.
const SEARCHING_HEAT: usize = 26;
const POLISHING_HEAT: usize = 8;

/// Is told the share of a search that is done, and may stop it.
pub(super) type OnProgress<'a> = dyn FnMut(f64) -> ControlFlow<()> + 'a;

pub(super) fn report(on_progress: &mut OnProgress, done: f64) -> Result<()> {
    on_progress(done)
        .continue_value()
        .ok_or_else(|| error!(NotFound, "stopped", "the search was stopped"))
}

/// What is annealed. It has a current state, and remembers one other.
pub(super) trait Landscape {
    /// Begins again. `attempt` counts from 0.
    fn restart(&mut self, attempt: u64, rng: &mut Rng) -> Result<Rank>;

    /// Makes a small change, and takes it back unless it scores at least `floor`.
    fn mutate(&mut self, floor: i64, rng: &mut Rng) -> Result<Option<Rank>>;

    /// Keeps the current state as the best so far, and says how near it is, from 0 to 1.
    fn remember(&mut self) -> Result<f64>;
}

/// Compared by standing first. Higher is better.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Rank {
    pub(super) standing: Standing,
    pub(super) score: i64,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Standing {
    Unacceptable,
    /// It would do, but the search goes on as before.
    Acceptable,
    /// Only polish is left.
    Complete,
    /// Nothing could be better.
    Perfect,
}

/// All in numbers of changes, so that a seed gives the same result on every machine.
pub(super) struct Schedule {
    pub(super) budget: u64,
    /// How many may bring no new best before a restart.
    pub(super) patience: u64,
    /// How many follow the first complete state.
    pub(super) polish: u64,
    pub(super) between_reports: u64,
}

/// Leaves the best state remembered, and gives its rank.
pub(super) fn anneal(
    landscape: &mut dyn Landscape,
    schedule: &Schedule,
    rng: &mut Rng,
    on_progress: &mut OnProgress,
) -> Result<Rank> {
    let mut best = Rank { standing: Standing::Unacceptable, score: i64::MIN };
    let (mut score, mut nearness, mut done) = (0, 0.0, 0.0_f64);
    let (mut tried, mut end, mut attempt, mut next_restart) = (0, schedule.budget.max(1), 0, 0);
    while tried < end && best.standing < Standing::Perfect {
        if tried % schedule.between_reports == 0 {
            done = done.max((nearness + tried as f64 / end as f64) / 2.0);
            report(on_progress, done)?;
        }
        let is_polishing = best.standing == Standing::Complete;
        let rank = if tried == next_restart {
            (attempt, next_restart) = (attempt + 1, tried + schedule.patience);
            Some(landscape.restart(attempt - 1, rng)?)
        } else {
            let heat = if is_polishing { POLISHING_HEAT } else { SEARCHING_HEAT };
            landscape.mutate(score - rng.decaying(heat) as i64, rng)?
        };
        tried += 1;
        let Some(rank) = rank else { continue };
        score = rank.score;
        if rank > best {
            (best, nearness) = (rank, landscape.remember()?);
            next_restart = tried + schedule.patience.max(schedule.polish);
            if best.standing == Standing::Complete {
                end = end.min(tried + schedule.polish);
            }
        }
    }
    Ok(best)
}
