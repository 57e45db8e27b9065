//! This module holds the level that an annealer is changing, and the best one so far.
//!
//! A step edits `candidate`, evaluates it into `trial_report`, and then calls
//! [`WorkingCopy::commit_or_undo`].

use super::anneal::Rank;
use super::candidate::Candidate;
use super::report::Report;
use crate::error::Result;

/// A `WorkingCopy` holds the current candidate with its reports, and a saved copy of the best one.
pub(super) struct WorkingCopy {
    pub(super) candidate: Candidate,
    /// The report on the candidate as it was last committed.
    pub(super) report: Report,
    /// The report on the candidate with the change that is being tried.
    pub(super) trial_report: Report,
    best: Option<(Candidate, Report)>,
}

impl WorkingCopy {
    pub(super) fn new(candidate: Candidate) -> Self {
        Self { candidate, report: Report::default(), trial_report: Report::default(), best: None }
    }

    /// Commits the change and its report if `rank` is `Some`, and otherwise undoes it. Returns
    /// `rank`.
    pub(super) fn commit_or_undo(&mut self, rank: Option<Rank>) -> Option<Rank> {
        if rank.is_some() {
            self.candidate.commit();
            std::mem::swap(&mut self.report, &mut self.trial_report);
        } else {
            self.candidate.undo();
        }
        rank
    }

    /// Saves a copy of the committed candidate and its report as the best so far.
    pub(super) fn save_best(&mut self) -> Result<()> {
        self.best = Some((self.candidate.copy()?, self.report.clone()));
        Ok(())
    }

    /// Replaces the candidate and its report with those that [`Self::save_best`] last saved, if
    /// any.
    pub(super) fn restore_best(&mut self) {
        if let Some(best) = self.best.take() {
            (self.candidate, self.report) = best;
        }
    }
}
