//! This module collects the levels that are found in a text, and decides which level each rule line
//! belongs to.
//!
//! A rule directly below a level belongs to that level. Any other rule belongs to the next level,
//! or to the last one if no more follow:
//!
//! ```text
//! S.G
//! finish: pass     belongs to the first level
//!
//! metric: moves    belongs to the second
//! S#G
//! ```
//!
//! A rule that touches both a picture above it and a level below it is ambiguous, and is an error.
//! A `title:` line is the exception: it belongs to the level below.

use super::rule::Rule;
use crate::format::parsed_level::{ParsedDocument, ParsedLevel};
use crate::format::source::{ParseResult, parse_error};
use crate::level::{Finish, Kind, Metric};
use crate::memory::TryPush;

/// A `LevelCollector` holds the levels found so far, and the rules that have no level yet.
pub(super) struct LevelCollector<'a> {
    pub(super) document: ParsedDocument<'a>,
    /// True if the last level is a grid in source code, whose start and goal may come after it.
    pub(super) is_code: bool,
    /// The puzzle that the last grid's variable or function name implies, such as `maze` for the
    /// ball.
    pub(super) implied_kind: Option<Kind>,
    /// True if no blank line, prose or title has come since the last level.
    is_touching: bool,
    /// The rules directly below the last level. They are applied at the next gap, when it is
    /// certain that they do not also touch the next level.
    rules_below: Vec<Rule<'a>>,
    /// The rules that will be applied to the next level.
    rules_for_next: Vec<Rule<'a>>,
}

impl<'a> LevelCollector<'a> {
    pub(super) fn new(document: ParsedDocument<'a>) -> Self {
        let (is_code, implied_kind, is_touching, rules_below, rules_for_next) = Default::default();
        Self { document, is_code, implied_kind, is_touching, rules_below, rules_for_next }
    }

    pub(super) fn add(&mut self, start: &'a str, parsed: ParsedLevel<'a>) -> ParseResult<'a, ()> {
        self.add_with(|document| document.push(start, parsed))
    }

    /// Calls `read` to add any number of levels, and applies the waiting rules to the first of
    /// them.
    pub(super) fn add_with(
        &mut self,
        read: impl FnOnce(&mut ParsedDocument<'a>) -> ParseResult<'a, ()>,
    ) -> ParseResult<'a, ()> {
        self.apply_implied_kind();
        let first = self.document.levels.len();
        read(&mut self.document)?;
        let Some((_, parsed)) = self.document.levels.get_mut(first) else { return Ok(()) };
        if let Some(rule) = self.rules_below.first() {
            return Err(parse_error!(
                rule.key,
                "unclear-owner",
                "this rule may belong to the level above or below; put a blank line between the levels"
            ));
        }
        (self.is_code, self.is_touching) = (false, true);
        self.rules_for_next.drain(..).try_for_each(|rule| rule.apply(parsed))
    }

    pub(super) fn last(&mut self) -> Option<&mut ParsedLevel<'a>> {
        self.document.levels.last_mut().map(|(_, parsed)| parsed)
    }

    /// Applies a rule to the last level, or keeps it until it is known which level it belongs to.
    pub(super) fn add_rule(&mut self, rule: Rule<'a>) -> ParseResult<'a, ()> {
        // A title belongs to the level below it, even if it touches the one above.
        self.is_touching &= !rule.is("title");
        // In code, a start or a goal that the last grid still lacks belongs to it even after a gap.
        if let Some((_, last)) = self.document.levels.last_mut().filter(|_| self.is_code)
            && (self.is_touching || rule.end().is_some_and(|end| last.end_mut(end).is_none()))
        {
            return rule.apply(last);
        }
        Ok(if self.is_touching { &mut self.rules_below } else { &mut self.rules_for_next }
            .try_push(rule)?)
    }

    /// Records a blank line or a line of prose, and applies the rules above it to the last level.
    pub(super) fn add_gap(&mut self) -> ParseResult<'a, ()> {
        self.is_touching = false;
        let rules = std::mem::take(&mut self.rules_below);
        self.last().map_or(Ok(()), |parsed| rules.iter().try_for_each(|rule| rule.apply(parsed)))
    }

    /// Applies any remaining rules to the last level, fills in the implied rules of ice puzzles,
    /// and returns the document.
    pub(super) fn finish(mut self) -> ParseResult<'a, ParsedDocument<'a>> {
        self.add_gap()?;
        self.rules_below = std::mem::take(&mut self.rules_for_next);
        self.add_gap()?;
        self.apply_implied_kind();
        for (_, parsed) in &mut self.document.levels {
            if parsed.is_ice_puzzle && parsed.kind != Some(Kind::Snake) {
                parsed.finish.get_or_insert(Finish::Pass);
                parsed.metric.get_or_insert(Metric::Moves);
            }
        }
        Ok(self.document)
    }

    /// Gives the last level the puzzle that its name implies, unless the text names one. LeetCode
    /// calls the snake's input `grid`, but that name is common, so it implies the snake only if the
    /// level has no start, goal, tiles or ball's rules.
    fn apply_implied_kind(&mut self) {
        let (Some(kind), Some(last)) = (self.implied_kind.take(), self.last()) else { return };
        let is_bare = [last.start, last.goal] == [None; 2]
            && (last.finish, last.metric) == (None, None)
            && last.tiles.is_empty();
        last.kind = last.kind.or((kind == Kind::Ball || is_bare).then_some(kind));
    }
}
