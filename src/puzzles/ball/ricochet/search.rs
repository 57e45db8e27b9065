//! A* over the positions of all the pieces.
//!
//! A state's *total* is its moves so far plus its bound, and the search takes the totals in order.
//! The bound is consistent, so totals never fall along a route. The first route to reach a state is
//! then a shortest one, and every later one can be dropped.

use std::ops::ControlFlow::{self, Break, Continue};

use super::Ricochet;
use super::bound::{Bound, NO_WAY};
use super::queue::Queue;
use super::rolls::{Roll, Roller};
use super::seen::{Group, Key, Seen, share_a_span};
use crate::error::Result;
use crate::grid::Heading;
use crate::level::MAX_PIECES;
use crate::memory::{TryPush, with_capacity};
use crate::pages::Pages;
use crate::search::Budget;

/// What a search may take when the caller sets no limit. The rest of 1 GiB is for the bound, and
/// for the hash table's last doubling.
const DEFAULT_BYTES: usize = 640 << 20;
/// The moves that are taken from the queue together, so that their waits for memory overlap.
const BATCH: usize = 32;
/// The batches between two looks at the budget.
const STINT: usize = 8;

pub(super) enum Verdict {
    Solved(Vec<Roll>),
    NoWay,
    Full { states: usize },
}

/// A state's number, in the order of arrival.
type Id = u32;
const START: Id = 0;

/// A move from a state.
#[derive(Clone, Copy)]
struct Edge {
    parent: Id,
    roll: Roll,
}

/// A move that waits its turn. Many turns never come, so where it leads is not looked up till then.
#[derive(Clone, Copy)]
struct Candidate {
    edge: Edge,
    /// The group and the ball before the move.
    group: Group,
    ball: u16,
    /// The bound after it.
    bound: u16,
}

impl Candidate {
    fn leaves_group(&self) -> bool {
        let Roll { from, to, .. } = self.edge.roll;
        (from != self.ball) | !share_a_span(from, to)
    }
}

pub(super) struct Search<'a> {
    goal: u16,
    pieces: usize,
    bound: &'a Bound,
    roller: Roller,
    seen: Seen,
    /// The move that reached each state.
    edges: Pages<Edge>,
    /// By how far their totals are above the present one.
    queue: Queue<Candidate>,
    total: u32,
    max_states: Option<usize>,
    /// Each candidate in hand, and the cells of the pieces after it.
    batch: Vec<(Candidate, [u16; MAX_PIECES])>,
    /// The hashes of those that leave their group.
    hashes: Vec<u32>,
}

impl<'a> Search<'a> {
    pub(super) fn run(
        puzzle: &Ricochet,
        pieces: &[u16],
        bound: &'a Bound,
        max_states: Option<usize>,
        budget: &mut Budget,
    ) -> Result<Verdict> {
        let (ball, blockers) = (pieces[0], &pieces[1..]);
        let at_start = bound.of(ball, blockers.iter().copied());
        if at_start == NO_WAY {
            return Ok(Verdict::NoWay);
        }
        let mut search = Search {
            goal: puzzle.goal,
            pieces: pieces.len(),
            bound,
            roller: Roller::new(puzzle)?,
            seen: Seen::new(blockers.len())?,
            edges: Pages::new(1),
            queue: Queue::new(),
            total: at_start.into(),
            max_states,
            batch: with_capacity(BATCH)?,
            hashes: with_capacity(BATCH)?,
        };
        let key = Key { ball, blockers };
        let group = search.seen.group(key, key.hash())?;
        let roll = Roll { from: ball, to: ball, heading: Heading::Down };
        let edge = Edge { parent: START, roll };
        search.queue.push(0, Candidate { edge, group, ball, bound: at_start })?;
        search.finish(budget)
    }

    fn full(&self) -> Verdict {
        Verdict::Full { states: self.edges.len() }
    }

    fn finish(&mut self, budget: &mut Budget) -> Result<Verdict> {
        loop {
            let bytes = self.edges.bytes() + self.queue.bytes() + self.seen.bytes();
            if self.max_states.is_none() && bytes > DEFAULT_BYTES {
                return Ok(self.full());
            }
            budget.spend(STINT * BATCH * self.pieces.pow(2) / 2)?;
            self.seen.make_room(STINT * BATCH, budget)?;
            for _ in 0..STINT {
                if !budget.prove(self.total) {
                    return Ok(Verdict::NoWay);
                }
                let flow = match self.pieces {
                    4 => self.advance::<true>()?,
                    _ => self.advance::<false>()?,
                };
                if let Break(outcome) = flow {
                    return Ok(outcome);
                }
            }
        }
    }

    /// Deals with one batch. `IS_FOUR` lets the compiler unroll the loops for the board game.
    #[inline(never)]
    fn advance<const IS_FOUR: bool>(&mut self) -> Result<ControlFlow<Verdict>> {
        let pieces = if IS_FOUR { 4 } else { self.pieces };
        self.take_batch(pieces);
        if self.batch.is_empty() {
            self.total += 1;
            return Ok(if self.queue.advance() { Continue(()) } else { Break(Verdict::NoWay) });
        }
        self.seen.prefetch(&self.hashes);
        let mut hashes = self.hashes.iter();
        for (candidate, cells) in &self.batch {
            let (ball, blockers) = (cells[0], &cells[1..pieces]);
            let group = match candidate.leaves_group().then(|| hashes.next()).flatten() {
                Some(&hash) => self.seen.group(Key { ball, blockers }, hash)?,
                None => candidate.group,
            };
            let mut balls = self.seen.balls(group);
            if !balls.insert(ball) {
                continue;
            } else if Some(self.edges.len()) == self.max_states {
                return Ok(Break(self.full()));
            }
            let id = self.edges.push(&[&[candidate.edge]])?;
            if ball == self.goal {
                return Ok(Break(Verdict::Solved(self.route(id)?)));
            }
            let last = (id != START).then_some(candidate.edge.roll);
            self.roller.try_for_each(&cells[..pieces], last, |roll| {
                let bound = if roll.from != ball {
                    self.bound.of(ball, blockers.iter().map(|&cell| roll.apply(cell)))
                } else if share_a_span(ball, roll.to) & balls.contains(roll.to) {
                    return Ok(());
                } else {
                    self.bound.of(roll.to, blockers.iter().copied())
                };
                if bound == NO_WAY {
                    return Ok(());
                }
                let next = Candidate { edge: Edge { parent: id, roll }, group, ball, bound };
                self.queue.push(usize::from(bound + 1 - candidate.bound), next)
            })?;
        }
        Ok(Continue(()))
    }

    #[inline(always)]
    fn take_batch(&mut self, pieces: usize) {
        self.batch.clear();
        self.hashes.clear();
        for candidate in self.queue.take(BATCH) {
            let roll = candidate.edge.roll;
            let mut cells = [roll.apply(candidate.ball); MAX_PIECES];
            let blockers = &self.seen.key(candidate.group).blockers[..pieces - 1];
            for (cell, &blocker) in cells[1..].iter_mut().zip(blockers) {
                *cell = roll.apply(blocker);
            }
            if candidate.leaves_group() {
                self.hashes.push(Key { ball: cells[0], blockers: &cells[1..pieces] }.hash());
            }
            self.batch.push((candidate, cells));
        }
    }

    fn route(&self, mut id: Id) -> Result<Vec<Roll>> {
        let mut rolls = Vec::new();
        while id != START {
            let edge = self.edges.row(id)[0];
            rolls.try_push(edge.roll)?;
            id = edge.parent;
        }
        rolls.reverse();
        Ok(rolls)
    }
}
