//! How far a search may go, and who is told of its progress.

use std::ops::ControlFlow;

use crate::error::{Error, Result, Setback, error};

/// The work between two reports, in steps of some tens of nanoseconds.
const WORK_PER_REPORT: usize = 50_000;

/// Limits on a search among gems or blockers. Other levels take linear time, and ignore them.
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
    /// The most states to keep. The default holds a call within 1 GiB.
    pub max_states: Option<usize>,
    /// Is told, from time to time, the cost that is proven so far. It may stop the search, which
    /// is then an error with the reason `stopped`.
    pub on_progress: Option<&'a mut dyn FnMut(u32) -> ControlFlow<()>>,
    work: usize,
}

impl Budget<'_> {
    /// Reports now.
    pub(crate) fn report(&mut self, at_least: u32) -> Result<()> {
        self.work = 0;
        match self.on_progress.as_mut().map(|tell| tell(at_least)) {
            Some(ControlFlow::Break(())) => {
                Err(error!(TooLarge, "stopped", "the search was stopped").with_at_least(at_least))
            }
            _ => Ok(()),
        }
    }

    /// Counts some work, and reports if enough has been done.
    #[inline]
    pub(crate) fn spend(&mut self, work: usize, at_least: u32) -> Result<()> {
        self.work += work;
        if self.work < WORK_PER_REPORT { Ok(()) } else { self.report(at_least) }
    }
}

#[cold]
pub(crate) fn too_many_states(limit: usize, at_least: u32) -> Error {
    error!(TooLarge, "too-many-states", "the search passed its limit of {limit} states, and any solution costs at least {cost}; raise maxStates", limit, cost = at_least as usize)
        .about("maxStates")
        .marked(Setback::TooManyStates)
        .with_at_least(at_least)
}
