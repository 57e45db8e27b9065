//! This module defines [`Budget`], which limits a search and reports its progress.
//!
//! A budget counts work and never reads a clock, so a call does the same on every machine. Searches
//! call [`Budget::spend`] as they go, and after every few milliseconds' worth of work the budget
//! runs the caller's callback, which may cancel the call.

use std::ops::ControlFlow;

use crate::error::{Error, ErrorCode, Recoverable, Result, error};

/// `WORK_PER_REPORT` is the work between two runs of the callback. A unit of work takes some tens
/// of nanoseconds.
const WORK_PER_REPORT: usize = 50_000;

/// A `FractionCallback` receives the fraction of a call that is done, from 0 to 1. It returns
/// `Break` to cancel the call.
pub(crate) type FractionCallback<'a> = dyn FnMut(f64) -> ControlFlow<()> + 'a;

/// A `Budget` holds the state limit and the progress callback for a call such as
/// [`Level::solve`](crate::Level::solve). All the searches that the call starts use the same
/// budget.
///
/// ```
/// # use std::ops::ControlFlow;
/// let mut tell = |at_least| {
///     println!("at least {at_least}");
///     ControlFlow::Continue(())
/// };
/// let mut budget = slidemaze::Budget::default();
/// budget.max_states = Some(1_000_000);
/// budget.on_progress = Some(&mut tell);
/// ```
#[derive(Default)]
pub struct Budget<'a> {
    /// The most states that a search may store. It applies to levels with several pieces or goals
    /// or with tiles that change, such as gems, and to the simulated player that rates difficulty.
    /// `None` chooses a limit that keeps the call within 1 GiB.
    pub max_states: Option<usize>,
    /// A callback that runs every few milliseconds. It receives the lower bound on the cost that is
    /// proven so far, or 0 from a search that proves none. If it returns `Break`, the call fails
    /// with the reason `stopped`.
    pub on_progress: Option<&'a mut dyn FnMut(u32) -> ControlFlow<()>>,
    /// The proven lower bound on the cost of the level that is being searched.
    pub(crate) at_least: u32,
    /// The highest cost that the caller cares about. A search that proves a higher lower bound may
    /// give up and report the level as unsolvable. `None` means no limit.
    pub(crate) ceiling: Option<u32>,
    /// The progress callback of a call that generates or repairs levels. Such a call runs many
    /// searches, so it reports `fraction_done` instead of a bound.
    on_fraction: Option<&'a mut FractionCallback<'a>>,
    fraction_done: f64,
    /// The work counted since the last report.
    work: usize,
    /// The work counted before the last report.
    reported_work: u64,
}

impl<'a> Budget<'a> {
    /// Returns a budget that reports the fraction done to `on_fraction`.
    pub(crate) fn with_fraction_callback(on_fraction: &'a mut FractionCallback) -> Self {
        Self { on_fraction: Some(on_fraction), ..Self::default() }
    }

    /// Counts `work` units, and runs the callback if a report is due. Fails if the callback
    /// cancels.
    #[inline(always)]
    pub(crate) fn spend(&mut self, work: usize) -> Result<()> {
        self.work += work;
        if self.work < WORK_PER_REPORT { Ok(()) } else { self.report() }
    }

    /// Runs the callback, whether or not a report is due. Fails if the callback cancels.
    #[cold]
    #[inline(never)]
    pub(crate) fn report(&mut self) -> Result<()> {
        self.reported_work += std::mem::take(&mut self.work) as u64;
        if self.on_fraction.as_mut().is_some_and(|callback| callback(self.fraction_done).is_break())
        {
            Err(stopped(ErrorCode::NotFound))
        } else if self
            .on_progress
            .as_mut()
            .is_some_and(|callback| callback(self.at_least).is_break())
        {
            Err(stopped(ErrorCode::TooLarge).with_at_least(self.at_least))
        } else {
            Ok(())
        }
    }

    /// Returns the total work counted so far.
    pub(crate) fn spent(&self) -> u64 {
        self.reported_work + self.work as u64
    }

    /// Raises the fraction that the next report will give. A lower value is ignored, so progress
    /// never goes backwards.
    pub(crate) fn set_progress(&mut self, fraction: f64) {
        self.fraction_done = self.fraction_done.max(fraction);
    }

    /// Reports a fraction of 1, to say that the call is done.
    pub(crate) fn finish(&mut self) -> Result<()> {
        self.set_progress(1.0);
        self.report()
    }

    /// Records `cost` as a proven lower bound. Returns false if it is above the ceiling, in which
    /// case the search may give up.
    #[inline]
    pub(crate) fn prove(&mut self, cost: u32) -> bool {
        self.at_least = self.at_least.max(cost);
        self.ceiling.is_none_or(|ceiling| cost <= ceiling)
    }

    /// Resets the lower bound and runs `search`. If the search fails, the bound that it proved is
    /// attached to the error.
    pub(crate) fn proving<T>(&mut self, search: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.at_least = 0;
        search(self).map_err(|error| error.with_at_least(self.at_least))
    }

    /// Returns the error for a search that needs more than `limit` states.
    #[cold]
    pub(crate) fn too_many_states(&self, limit: usize) -> Error {
        error!(TooLarge, "too-many-states", "the search passed its limit of {limit} states, and any solution costs at least {cost}; raise maxStates", limit, cost = self.at_least as usize)
            .about("maxStates")
            .tagged(Recoverable::TooManyStates)
    }
}

fn stopped(code: ErrorCode) -> Error {
    Error::new(code, "stopped", format_args!("the search was stopped"), &[])
}
