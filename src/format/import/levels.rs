//! The levels found so far, and the rules that are waiting for theirs.
//!
//! A rule goes with the level that it touches from below, or else with the next one, or if there
//! is none with the last.

use super::rule::Rule;
use crate::format::draft::{Draft, Drafts};
use crate::format::source::{Parsed, parse_error};
use crate::level::{Finish, Kind, Metric};
use crate::memory::TryPush;

pub(super) struct Levels<'a> {
    pub(super) drafts: Drafts<'a>,
    /// Whether the last level is a grid in source code, whose start and goal come after it.
    pub(super) is_code: bool,
    /// The puzzle that the name of the last grid implies.
    pub(super) implied: Option<Kind>,
    /// Whether only rules have come since the last level.
    is_touching: bool,
    /// Rules that touch the last level, and may yet touch the next.
    below: Vec<Rule<'a>>,
    waiting: Vec<Rule<'a>>,
}

impl<'a> Levels<'a> {
    pub(super) fn new(drafts: Drafts<'a>) -> Self {
        let (is_code, implied, is_touching, below, waiting) = Default::default();
        Self { drafts, is_code, implied, is_touching, below, waiting }
    }

    pub(super) fn add(&mut self, start: &'a str, draft: Draft<'a>) -> Parsed<'a, ()> {
        self.add_with(|drafts| drafts.push(start, draft))
    }

    /// Lets `read` add any number of levels.
    pub(super) fn add_with(
        &mut self,
        read: impl FnOnce(&mut Drafts<'a>) -> Parsed<'a, ()>,
    ) -> Parsed<'a, ()> {
        self.settle_kind();
        let first = self.drafts.levels.len();
        read(&mut self.drafts)?;
        let Some((_, draft)) = self.drafts.levels.get_mut(first) else { return Ok(()) };
        if let Some(rule) = self.below.first() {
            return Err(parse_error!(
                rule.key,
                "unclear-owner",
                "this rule may belong to the level above or below; put a blank line between the levels"
            ));
        }
        (self.is_code, self.is_touching) = (false, true);
        self.waiting.drain(..).try_for_each(|rule| rule.apply(draft))
    }

    pub(super) fn last(&mut self) -> Option<&mut Draft<'a>> {
        self.drafts.levels.last_mut().map(|(_, draft)| draft)
    }

    pub(super) fn rule(&mut self, rule: Rule<'a>) -> Parsed<'a, ()> {
        // A title heads what follows it.
        self.is_touching &= !rule.is("title");
        if let Some((_, last)) = self.drafts.levels.last_mut().filter(|_| self.is_code)
            && (self.is_touching || rule.end().is_some_and(|end| last.end_mut(end).is_none()))
        {
            return rule.apply(last);
        }
        Ok(if self.is_touching { &mut self.below } else { &mut self.waiting }.try_push(rule)?)
    }

    /// Notes a blank line, or prose.
    pub(super) fn gap(&mut self) -> Parsed<'a, ()> {
        self.is_touching = false;
        let rules = std::mem::take(&mut self.below);
        self.last().map_or(Ok(()), |draft| rules.iter().try_for_each(|rule| rule.apply(draft)))
    }

    pub(super) fn finish(mut self) -> Parsed<'a, Drafts<'a>> {
        self.gap()?;
        self.below = std::mem::take(&mut self.waiting);
        self.gap()?;
        self.settle_kind();
        for (_, draft) in &mut self.drafts.levels {
            if draft.is_ice_puzzle && draft.kind != Some(Kind::Snake) {
                draft.finish.get_or_insert(Finish::Pass);
                draft.metric.get_or_insert(Metric::Moves);
            }
        }
        Ok(self.drafts)
    }

    /// `grid =` is the snake's name, unless something else says that this is the ball.
    fn settle_kind(&mut self) {
        let (Some(kind), Some(last)) = (self.implied.take(), self.last()) else { return };
        let is_bare = [last.start, last.goal] == [None; 2]
            && (last.finish, last.metric) == (None, None)
            && last.tiles.is_empty();
        last.kind = last.kind.or((kind == Kind::Ball || is_bare).then_some(kind));
    }
}
