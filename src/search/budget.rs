//! How far a search may go, and who is told of its progress.

use std::ops::ControlFlow;

use crate::error::{Error, ErrorCode, Result, Setback, error};

/// The work between two reports, in steps of some tens of nanoseconds.
const WORK_PER_REPORT: usize = 50_000;

/// Is told the share of a call that is done, and may stop it.
pub(crate) type OnShare<'a> = dyn FnMut(f64) -> ControlFlow<()> + 'a;

/// Limits on a question, and on every search that it starts.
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
    /// The most states to keep among gems, pieces or goals, or for the player of a difficulty. The
    /// default holds a call within 1 GiB.
    pub max_states: Option<usize>,
    /// Is told, every few milliseconds, the cost that is proven so far, or 0 by a search that proves
    /// none. It may stop the search, which is then an error with the reason `stopped`.
    pub on_progress: Option<&'a mut dyn FnMut(u32) -> ControlFlow<()>>,
    /// No solution of the level that is being searched costs less.
    pub(crate) at_least: u32,
    /// A search that proves a cost above this may give up, as if there were no way.
    pub(crate) ceiling: Option<u32>,
    /// A call that makes levels runs many searches, and tells the share of them that is done.
    on_share: Option<&'a mut OnShare<'a>>,
    share: f64,
    work: usize,
    /// The work before the last report.
    reported_work: u64,
}

impl<'a> Budget<'a> {
    pub(crate) fn telling(on_share: &'a mut OnShare) -> Self {
        Self { on_share: Some(on_share), ..Self::default() }
    }

    /// Counts some work, and reports if enough has been done.
    #[inline(always)]
    pub(crate) fn spend(&mut self, work: usize) -> Result<()> {
        self.work += work;
        if self.work < WORK_PER_REPORT { Ok(()) } else { self.report() }
    }

    /// Reports now.
    #[cold]
    #[inline(never)]
    pub(crate) fn report(&mut self) -> Result<()> {
        self.reported_work += std::mem::take(&mut self.work) as u64;
        if self.on_share.as_mut().is_some_and(|tell| tell(self.share).is_break()) {
            Err(stopped(ErrorCode::NotFound))
        } else if self.on_progress.as_mut().is_some_and(|tell| tell(self.at_least).is_break()) {
            Err(stopped(ErrorCode::TooLarge).with_at_least(self.at_least))
        } else {
            Ok(())
        }
    }

    /// All the work that has been counted.
    pub(crate) fn spent(&self) -> u64 {
        self.reported_work + self.work as u64
    }

    /// Takes note that at least `share` of the call is done.
    pub(crate) fn advance(&mut self, share: f64) {
        self.share = self.share.max(share);
    }

    /// Reports that all is done.
    pub(crate) fn finish(&mut self) -> Result<()> {
        self.advance(1.0);
        self.report()
    }

    /// Takes note that no solution costs less than `cost`, and says whether one is still wanted.
    #[inline]
    pub(crate) fn prove(&mut self, cost: u32) -> bool {
        self.at_least = self.at_least.max(cost);
        self.ceiling.is_none_or(|ceiling| cost <= ceiling)
    }

    /// Runs a search that proves bounds. If it fails, the error says how far it got.
    pub(crate) fn proving<T>(&mut self, search: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.at_least = 0;
        search(self).map_err(|error| error.with_at_least(self.at_least))
    }

    #[cold]
    pub(crate) fn too_many_states(&self, limit: usize) -> Error {
        error!(TooLarge, "too-many-states", "the search passed its limit of {limit} states, and any solution costs at least {cost}; raise maxStates", limit, cost = self.at_least as usize)
            .about("maxStates")
            .marked(Setback::TooManyStates)
    }
}

fn stopped(code: ErrorCode) -> Error {
    Error::new(code, "stopped", format_args!("the search was stopped"), &[])
}
