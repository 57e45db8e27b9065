//! What an annealer holds between changes.

use super::anneal::Rank;
use super::candidate::Candidate;
use super::report::Report;
use crate::error::Result;

pub(super) struct Workbench {
    pub(super) level: Candidate,
    /// On the level as last settled.
    pub(super) report: Report,
    /// On the level with the change that is being tried.
    pub(super) trial: Report,
    best: Option<(Candidate, Report)>,
}

impl Workbench {
    pub(super) fn new(level: Candidate) -> Self {
        Self { level, report: Report::default(), trial: Report::default(), best: None }
    }

    /// Keeps the change if it has a rank, and otherwise takes it back.
    pub(super) fn settle(&mut self, rank: Option<Rank>) -> Option<Rank> {
        if rank.is_some() {
            self.level.commit();
            std::mem::swap(&mut self.report, &mut self.trial);
        } else {
            self.level.undo();
        }
        rank
    }

    pub(super) fn remember(&mut self) -> Result<()> {
        self.best = Some((self.level.copy()?, self.report.clone()));
        Ok(())
    }

    /// Goes back to the level that was last remembered.
    pub(super) fn recall(&mut self) {
        if let Some(best) = self.best.take() {
            (self.level, self.report) = best;
        }
    }
}
