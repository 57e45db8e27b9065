//! A* over the keys of states.
//!
//! A state's *total* is its cost so far plus its bound, and the search takes the totals in order.
//! The bound is consistent, so totals never fall along a route. The first route to reach a state is
//! then a cheapest one, and every later one can be dropped.

use super::bound::Bound;
use super::first::{Ledger, Link};
use super::keys::{BLANK, Key, load};
use super::made::{Made, Maker};
use super::queue::Queue;
use super::relaxation::NO_WAY;
use super::rolls::Roller;
use super::seen::{Group, Seen};
use super::straight::Roll;
use crate::bits::ones;
use crate::error::Result;
use crate::grid::Heading;
use crate::memory::{TryPush, try_vec};
use crate::pages::Pages;
use crate::search::{Budget, States, check_cost};

/// What a search may take when the caller sets no limit. The rest of 1 GiB is for the bound, and
/// for the hash table's last doubling.
const DEFAULT_BYTES: usize = 640 << 20;
/// The moves that are taken from the queue together, so that their waits for memory overlap.
const BATCH: usize = 32;
const ALL_HEADINGS: u32 = 0b1111;

pub(super) struct Found {
    pub(super) cost: u32,
    /// Each move, as an [`action`].
    pub(super) actions: Vec<u32>,
}

/// Packs a move into one number: four times the index of the cell that the piece leaves, plus its heading.
#[inline(always)]
fn action(from: u16, heading: Heading) -> u32 {
    4 * u32::from(from) + heading as u32
}

/// A state's number, in the order of arrival.
type Id = u32;
const START: Id = 0;

/// A move that waits its turn. Many turns never come, so where a straight roll leads is not looked
/// up till then. Any other move was made to find its bound, so its result is kept.
#[derive(Clone, Copy)]
struct Candidate {
    parent: Id,
    /// The state before a straight roll, or after a move that is made.
    group: Group,
    ball: u16,
    /// The bound after the move.
    bound: u16,
    /// Where a straight roll ends, or where a move that is made began.
    cell: u16,
    /// The place in the key of the piece that rolls straight, or else [`MADE`].
    piece: u8,
    heading: Heading,
}

const MADE: u8 = u8::MAX;

/// A candidate in hand, with the state that it leads to.
#[derive(Clone, Copy)]
struct Arrival {
    parent: Id,
    roll: Roll,
    bound: u16,
    group: Group,
    ball: u16,
    /// The key of the state's group, which becomes the state's own key once the state is known to be new.
    key: Key,
}

pub(super) struct Search<'a> {
    roller: &'a Roller<'a>,
    bound: &'a Bound,
    maker: Maker<'a>,
    seen: Seen,
    /// For each state, its parent and the action that reached it.
    edges: Pages<[u32; 2]>,
    /// The waiting moves, ordered by how far their totals are above `total`.
    queue: Queue<Candidate>,
    total: u32,
    max_states: Option<usize>,
    /// The moves from each state, which are recorded only if the route that is first in dictionary order is wanted.
    ledger: Option<Ledger>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        roller: &'a Roller,
        bound: &'a Bound,
        max_states: Option<usize>,
        wants_first: bool,
    ) -> Result<Self> {
        let seen = Seen::new(roller.keys.len, roller.keys.pieces > 1 && !roller.terrain.map.tilt)?;
        let (edges, queue, ledger) = (Pages::new(1), Queue::new(), wants_first.then(Ledger::new));
        Ok(Self {
            roller,
            bound,
            maker: Maker::new(roller, bound),
            seen,
            edges,
            queue,
            total: 0,
            max_states,
            ledger,
        })
    }

    pub(super) fn run(mut self, budget: &mut Budget) -> Result<Option<Found>> {
        let keys = &self.roller.keys;
        let roll = Roll { from: 0, to: 0, piece: MADE, heading: Heading::Down };
        let Some(start) = self.maker.start(&mut self.seen, budget)? else { return Ok(None) };
        self.queue_up(START, roll.from, roll.heading, start, 0)?;
        let mut batch = try_vec(
            Arrival { parent: START, roll, bound: 0, group: 0, ball: 0, key: BLANK },
            BATCH,
        )?;
        while let Some(rise) = self.queue.advance() {
            self.total += rise as u32;
            check_cost(self.total)?;
            if !budget.prove(self.total) {
                break;
            } else if self.max_states.is_none() && self.bytes() > DEFAULT_BYTES {
                return Err(budget.too_many_states(self.edges.len()));
            }
            budget.spend(BATCH * keys.pieces * keys.pieces.div_ceil(2))?;
            let winner = match (keys.pieces, keys.len) {
                (4, 4) => self.advance::<true>(&mut batch, budget)?,
                _ => self.advance::<false>(&mut batch, budget)?,
            };
            if let Some(winner) = winner {
                let actions = match self.ledger.take() {
                    Some(ledger) => ledger.first_route(
                        Link { to: start.group, rise: start.rise(0) },
                        self.total,
                        |state| self.look_at(state, budget),
                    )?,
                    None => self.route(winner)?,
                };
                return Ok(Some(Found { cost: self.total, actions }));
            }
        }
        Ok(None)
    }

    fn bytes(&self) -> usize {
        let ledger = self.ledger.as_ref().map_or(0, Ledger::bytes);
        self.edges.bytes() + self.queue.bytes() + self.seen.groups.bytes() + ledger
    }

    /// Expands one batch of candidates, and returns the first state among them that is won.
    /// `IS_FOUR` lets the compiler unroll
    /// the loops for the four pieces of Ricochet Robots.
    #[inline(never)]
    fn advance<const IS_FOUR: bool>(
        &mut self,
        batch: &mut [Arrival],
        budget: &mut Budget,
    ) -> Result<Option<Id>> {
        let keys = &self.roller.keys;
        let (pieces, len) = if IS_FOUR { (4, 4) } else { (keys.pieces, keys.len) };
        let (mut hashes, mut leavers, mut taken, mut leaving) = ([0; BATCH], [0; BATCH], 0, 0);
        let candidates = self.queue.take(BATCH);
        self.seen
            .groups
            .prefetch_rows(candidates.as_slice().iter().map(|candidate| candidate.group));
        for (Candidate { parent, group, ball, bound, cell, piece, heading }, arrival) in
            candidates.zip(&mut *batch)
        {
            let (before, key) = (&self.seen.groups.key(group)[..len], &mut arrival.key);
            let from =
                if piece == 0 { ball } else { *before.get(usize::from(piece)).unwrap_or(&cell) };
            let roll = Roll { from, to: cell, piece, heading };
            key[0] = roll.apply(0, ball);
            for place in 1..len {
                key[place] = roll.apply(place, before[place]);
            }
            keys.sort_one(&mut key[..pieces]);
            let has_swapped = (piece > 0) | (key[0] != cell);
            arrival.ball = self.seen.to_group(key);
            let leaves_group = (piece != MADE) & (has_swapped | (key[0] != before[0]));
            (arrival.parent, arrival.roll, arrival.bound, arrival.group) =
                (parent, roll, bound, group);
            leavers[leaving % BATCH] = taken;
            (taken, leaving) = (taken + 1, leaving + usize::from(leaves_group));
        }
        for (hash, &leaver) in hashes.iter_mut().zip(&leavers[..leaving]) {
            *hash = States::hash(&batch[leaver].key[..len]);
        }
        self.seen.groups.prefetch(&hashes[..leaving]);
        for (&hash, &leaver) in hashes.iter().zip(&leavers[..leaving]) {
            batch[leaver].group =
                self.seen.groups.number_by_hash(&batch[leaver].key[..len], hash, budget)?;
        }
        for arrival in &mut batch[..taken] {
            if !self.seen.insert(arrival.group, arrival.ball) {
                continue;
            }
            arrival.key[0] = arrival.ball;
            let id = self.record(arrival, budget)?;
            if arrival.bound == 0 && self.roller.is_won(&arrival.key) {
                return Ok(Some(id));
            }
            self.expand::<IS_FOUR>(id, arrival, budget)?;
        }
        Ok(None)
    }

    /// Takes note of how a new state was reached, and numbers it.
    #[inline(always)]
    fn record(&mut self, &Arrival { parent, roll, .. }: &Arrival, budget: &Budget) -> Result<Id> {
        if Some(self.edges.len()) == self.max_states {
            return Err(budget.too_many_states(self.edges.len()));
        }
        self.edges.push(&[&[[parent, action(roll.from, roll.heading)]]])
    }

    /// Queues the moves from the state `id`, to which the search has just come.
    #[inline(never)]
    fn expand<const IS_FOUR: bool>(
        &mut self,
        id: Id,
        came: &Arrival,
        budget: &mut Budget,
    ) -> Result<()> {
        let &Arrival { group, ball, ref key, .. } = came;
        let pieces = if IS_FOUR { 4 } else { self.roller.keys.pieces };
        let (Roller { terrain, keys, straights }, before) = (self.roller, u32::from(came.bound));
        if terrain.map.tilt || pieces == 1 {
            // With no choice of piece no moves commute, so the table of straight rolls has none to drop.
            return self.expand_in_full(id, came, 0, ALL_HEADINGS, budget);
        }
        let (tariff, last) =
            (terrain.ball.metric.tariff(), Some(came.roll).filter(|roll| roll.piece != MADE));
        let (is_ball_alone, balls) = (!keys.has_twin_of_first(), self.seen.balls(group));
        let mut eventful = straights.try_for_each(
            &key[..pieces],
            if IS_FOUR { &[] } else { keys.crates(key) },
            last,
            #[inline(always)]
            |roll, cells| {
                if roll.piece == 0
                    && is_ball_alone
                        & self.seen.share_a_span(ball, roll.to)
                        & balls.contains(roll.to)
                {
                    return Ok(());
                }
                let bound =
                    self.bound.after(key, pieces, keys, |piece| roll.apply(piece, key[piece]));
                if bound == NO_WAY {
                    return Ok(());
                }
                let rise = tariff.of(cells) + u32::from(bound) - before;
                let Roll { to: cell, piece, heading, .. } = roll;
                self.queue.push(
                    rise as usize,
                    Candidate { parent: id, group, ball, bound, cell, piece, heading },
                )
            },
        )?;
        while eventful != 0 {
            let piece = eventful.trailing_zeros() as usize / 4;
            self.expand_in_full(
                id,
                came,
                piece,
                (eventful >> (4 * piece)) as u32 & ALL_HEADINGS,
                budget,
            )?;
            eventful &= !(u128::from(ALL_HEADINGS) << (4 * piece));
        }
        Ok(())
    }

    /// Makes and queues the moves of one piece, for the `headings` whose bits are set.
    #[inline(never)]
    fn expand_in_full(
        &mut self,
        id: Id,
        came: &Arrival,
        piece: usize,
        headings: u32,
        budget: &mut Budget,
    ) -> Result<()> {
        let hopeful = self.maker.make(&came.key, piece, headings, &mut self.seen, budget)?;
        for slot in ones(hopeful).map(|slot| slot % 4) {
            self.queue_up(
                id,
                came.key[piece],
                Heading::ALL[slot],
                self.maker.made[slot],
                came.bound,
            )?;
        }
        let links = || Link::all(&self.maker.made, hopeful, came.bound);
        self.ledger.as_mut().map_or(Ok(()), |ledger| ledger.note(came.group, self.total, links()))
    }

    /// Queues a move that was made from `cell`, unless it leads to a state that has been reached.
    #[inline(always)]
    fn queue_up(
        &mut self,
        parent: Id,
        cell: u16,
        heading: Heading,
        made: Made,
        before: u16,
    ) -> Result<()> {
        let Made { group, ball, bound, .. } = made;
        if self.seen.balls(group).contains(ball) {
            return Ok(());
        }
        self.queue.push(
            made.rise(before) as usize,
            Candidate { parent, group, ball, bound, cell, piece: MADE, heading },
        )
    }

    /// The links of a lone ball's state, for the ledger. `None` if it is won.
    fn look_at(&mut self, state: Group, budget: &mut Budget) -> Result<Option<[Link; 4]>> {
        let mut key = BLANK;
        load(&mut key, self.seen.groups.key(state));
        if self.roller.is_won(&key) {
            return Ok(None);
        }
        let hopeful = self.maker.make(&key, 0, ALL_HEADINGS, &mut self.seen, budget)?;
        Ok(Some(Link::all(&self.maker.made, hopeful, self.bound.of(&key, &self.roller.keys))))
    }

    fn route(&self, mut id: Id) -> Result<Vec<u32>> {
        let mut actions = Vec::new();
        while id != START {
            let [parent, action] = self.edges.row(id)[0];
            actions.try_push(action)?;
            id = parent;
        }
        actions.reverse();
        Ok(actions)
    }
}
