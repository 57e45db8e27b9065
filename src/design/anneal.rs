//! Simulated annealing: wander by small changes, favour the better ones, and keep the best.

use crate::error::Result;
use crate::rng::Rng;

/// The loss of score that halves the chance of a change being kept.
const SEARCHING_HEAT: usize = 26;
const POLISHING_HEAT: usize = 8;

/// What is annealed. It has a current state, and remembers one other.
pub(super) trait Landscape {
    /// Begins again. `attempt` counts from 0.
    fn restart(&mut self, attempt: u64, rng: &mut Rng) -> Result<Rank>;

    /// Makes a small change, and takes it back unless it scores at least `floor`.
    fn mutate(&mut self, floor: i64, rng: &mut Rng) -> Result<Option<Rank>>;

    /// The work since the last call that was beyond a change's usual, as a number of changes.
    fn take_extra_work(&mut self) -> u64 {
        0
    }

    /// Keeps the current state as the best so far.
    fn remember(&mut self) -> Result<()>;

    /// Takes note of the share of the changes that have been tried.
    fn advance(&mut self, share: f64);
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
    /// It is all that was asked for, but has parts that do nothing.
    Loose,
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
    /// The most that follow the first loose state, and the first complete one.
    pub(super) tightening: u64,
    pub(super) polish: u64,
}

/// Leaves the best state remembered, and gives its rank.
pub(super) fn anneal(
    landscape: &mut dyn Landscape,
    schedule: &Schedule,
    rng: &mut Rng,
) -> Result<Rank> {
    let mut best = Rank { standing: Standing::Unacceptable, score: i64::MIN };
    let mut score = 0;
    let (mut tried, mut end, mut attempt, mut next_restart) = (0, schedule.budget.max(1), 0, 0);
    while tried < end && best.standing < Standing::Perfect {
        landscape.advance(tried as f64 / end as f64);
        let is_polishing = best.standing >= Standing::Loose;
        let rank = if tried >= next_restart {
            (attempt, next_restart) = (attempt + 1, tried + schedule.patience);
            Some(landscape.restart(attempt - 1, rng)?)
        } else {
            let heat = if is_polishing { POLISHING_HEAT } else { SEARCHING_HEAT };
            landscape.mutate(score - rng.decaying(heat) as i64, rng)?
        };
        tried += 1 + landscape.take_extra_work();
        let Some(rank) = rank else { continue };
        score = rank.score;
        if rank > best {
            best = rank;
            landscape.remember()?;
            let left = match best.standing {
                Standing::Loose => schedule.tightening,
                Standing::Complete => schedule.polish,
                _ => end,
            };
            end = end.min(tried + left);
            next_restart = tried + schedule.patience.max(schedule.tightening);
        }
    }
    Ok(best)
}
