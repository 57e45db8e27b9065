//! This module breaks ties between a lone ball's cheapest routes, in favour of the first in the
//! dictionary order of the moves. A* alone returns whichever it happens to finish first:
//!
//! ```text
//! start --right--> a       Both routes cost the same, and A* may find "right, down".
//!   |              |       The answer must be "down, right".
//!  down           down
//!   v              v
//!   b ---right--> goal
//! ```
//!
//! So the search logs the moves from each state that it expands. Once the cheapest cost is known, a
//! depth-first walk over that log tries the headings in dictionary order, and skips every move that
//! cannot be part of a cheapest route. The first win that it reaches is the answer.
//!
//! The terms *total* and *rise* are explained in [`search`](super::search).

use super::evaluator::MoveResult;
use super::seen::GroupId;
use crate::error::Result;
use crate::memory::TryPush;
use crate::pages::Pages;
use crate::search::{NO_WAY, each_slot};

/// A `LoggedMove` records the state that a move leads to, and how much it raises the total. A move
/// that is illegal or cannot lead to a win has the rise [`NO_WAY`].
#[derive(Clone, Copy)]
pub(super) struct LoggedMove {
    pub(super) to: GroupId,
    pub(super) rise: u32,
}

impl LoggedMove {
    const NONE: Self = Self { to: 0, rise: NO_WAY };

    /// Converts the results of a state's four moves. `before` is the state's bound, and `viable`
    /// has a bit for each move that is legal and may still lead to a win.
    #[inline(always)]
    pub(super) fn all(results: &[MoveResult; 4], viable: u32, before: u16) -> [Self; 4] {
        each_slot(|slot| match viable >> slot & 1 {
            1 => Self { to: results[slot].group, rise: results[slot].rise(before) },
            _ => Self::NONE,
        })
    }
}

/// A `LoggedState` is the log's entry for one state.
#[derive(Clone, Copy)]
struct LoggedState {
    /// The state's least total, or [`NO_WAY`] if the search has not expanded it.
    total: u32,
    /// The move with each heading.
    moves: [LoggedMove; 4],
}

/// A `MoveLog` holds the moves from each state that the search has expanded. It is indexed by
/// group, because with a single piece each state is a group by itself.
pub(super) struct MoveLog(Pages<LoggedState>);

impl MoveLog {
    pub(super) fn new() -> Self {
        Self(Pages::new(1))
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.bytes()
    }

    /// Logs that `state` was expanded at `total`, and the moves from it.
    #[inline(always)]
    pub(super) fn record(
        &mut self,
        state: GroupId,
        total: u32,
        moves: [LoggedMove; 4],
    ) -> Result<()> {
        self.entry(state).map(|entry| *entry = LoggedState { total, moves })
    }

    /// Returns the entry of `state`, and first extends the log with blank entries if it is too
    /// short.
    #[inline(always)]
    fn entry(&mut self, state: GroupId) -> Result<&mut LoggedState> {
        while self.0.len() <= state as usize {
            self.0.push(&[&[LoggedState { total: NO_WAY, moves: [LoggedMove::NONE; 4] }]])?;
        }
        Ok(&mut self.0.row_mut(state)[0])
    }

    /// Returns the headings of the cheapest route that is first in dictionary order. `cheapest` is
    /// the cost of that route, and `start` is the start state with its bound as the rise.
    ///
    /// The search has expanded every state whose total is below `cheapest`, so the log knows their
    /// least totals. The walk can therefore reject any costlier route into a state, and never has
    /// to try a state's moves twice.
    ///
    /// `evaluate` is called for a state that the search did not expand. It returns the moves from
    /// that state, or `None` if the state is won.
    pub(super) fn first_route(
        mut self,
        start: LoggedMove,
        cheapest: u32,
        mut evaluate: impl FnMut(GroupId) -> Result<Option<[LoggedMove; 4]>>,
    ) -> Result<Vec<u32>> {
        // This stack holds the moves not yet tried, with the first in dictionary order on top. Each
        // is (length of the route before it, heading, state after it, total after it).
        let (mut pending, mut route) = (vec![(0_usize, 0, start.to, start.rise)], Vec::new());
        loop {
            let (depth, heading, state, total) = pending.pop().expect("the search found a way");
            let entry = self.entry(state)?;
            let is_known = entry.total != NO_WAY;
            if total > entry.total {
                continue;
            }
            // Clearing the moves keeps the walk from trying them a second time.
            let known =
                std::mem::replace(entry, LoggedState { total, moves: [LoggedMove::NONE; 4] }).moves;
            route.truncate(depth);
            route.try_push(heading)?;
            let Some(moves) = (if is_known { Some(known) } else { evaluate(state)? }) else {
                // The first item stands for the start, and is not a move.
                route.remove(0);
                return Ok(route);
            };
            for (heading, LoggedMove { to, rise }) in (0..4).zip(moves).rev() {
                if total.saturating_add(rise) <= cheapest {
                    pending.try_push((route.len(), heading, to, total + rise))?;
                }
            }
        }
    }
}
