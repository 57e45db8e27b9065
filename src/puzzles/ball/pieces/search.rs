//! This module runs A* over packed states, which are called [keys](super::keys). It identifies a
//! state by its [group](super::seen) and the cell of its first ball.
//!
//! A state's *total* is its cost so far plus its bound (`f = g + h` in textbooks), and the search
//! expands states in the order of their totals. A move's *rise* is how much it adds to the total: a
//! move that costs 3 and lowers the bound from 10 to 8 has a rise of 1.
//!
//! The bound is consistent, so no rise is negative. Of all the moves into a state, the first to
//! leave the queue then completes a cheapest route, and the later ones can be dropped.
//!
//! A large search spends much of its time waiting for memory, so it differs from the textbook in
//! two ways:
//!
//! - The queue holds moves and not states. The state after a [straight roll](super::straight) is
//!   built and looked up only when the move is taken out, and many moves never are.
//! - Moves are taken out in batches, and each phase runs over the whole batch before the next
//!   begins, so that the cache misses overlap:
//!
//! ```text
//! take a batch -> build the keys -> hash them -> look them up -> expand the new states
//! ```

use super::bound::LowerBound;
use super::evaluator::{MoveEvaluator, MoveResult};
use super::keys::{BLANK, Key, load};
use super::queue::StackQueue;
use super::relaxation::UNSOLVABLE;
use super::rolls::Roller;
use super::seen::{GroupId, SeenStates};
use super::straight::StraightRoll;
use super::tie_break::{LoggedMove, MoveLog};
use crate::bits::ones;
use crate::error::Result;
use crate::grid::Heading;
use crate::memory::{TryPush, try_vec};
use crate::pages::Pages;
use crate::search::{Budget, States, check_cost};

/// A search may use this much memory if the caller sets no limit on states. The rest of 1 GiB is
/// left for the bound, and for the hash table's last doubling.
const DEFAULT_BYTES: usize = 640 << 20;
/// `BATCH` is the most moves that are taken from the queue together, so that their cache misses
/// overlap.
const BATCH: usize = 32;
/// This is the bit set of all four headings.
const ALL_HEADINGS: u32 = 0b1111;

/// A `PieceRoute` is a cheapest solution, as the search returns it.
pub(super) struct PieceRoute {
    pub(super) cost: u32,
    /// The moves, each packed by [`action`]. A route from [`MoveLog::first_route`] has only the
    /// headings, with 0 for the cell.
    pub(super) actions: Vec<u32>,
}

/// Packs a move into one number: `4 * from + heading`, where `from` is the index of the cell that
/// the piece leaves.
#[inline(always)]
fn action(from: u16, heading: Heading) -> u32 {
    4 * u32::from(from) + heading as u32
}

/// A `StateId` numbers the states in the order in which the search reaches them.
type StateId = u32;
const START: StateId = 0;

/// A `PendingMove` is a move that waits in the queue. There are two kinds:
///
/// - A *straight roll* has not been made yet. It stores the state before it, and where it ends.
/// - An *evaluated move* was made by the [`MoveEvaluator`] to find its bound. It stores the state
///   after it, and where it began.
#[derive(Clone, Copy)]
struct PendingMove {
    /// The state that the move is made from.
    parent: StateId,
    /// The group of the state before a straight roll, or after an evaluated move.
    group: GroupId,
    /// The cell of the first ball in that same state.
    ball: u16,
    /// The bound after the move.
    bound: u16,
    /// The cell where a straight roll ends, or where an evaluated move began.
    cell: u16,
    /// The index in the key of the piece that rolls straight, or [`EVALUATED`] for an evaluated
    /// move.
    piece: u8,
    heading: Heading,
}

/// This value of `piece` marks an evaluated move. No piece has this index, so applying such a move
/// to a key leaves the key as it is.
const EVALUATED: u8 = u8::MAX;

/// An `AppliedMove` is a move that has been taken from the queue, with the state that it leads to.
#[derive(Clone, Copy)]
struct AppliedMove {
    parent: StateId,
    roll: StraightRoll,
    bound: u16,
    group: GroupId,
    ball: u16,
    /// The key of the state's group. Once the state is known to be new, `ball` is written back into
    /// it, which makes it the state's own key.
    key: Key,
}

/// A `PieceSearch` is one run of A*, with one bound.
pub(super) struct PieceSearch<'a> {
    roller: &'a Roller<'a>,
    bound: &'a LowerBound,
    evaluator: MoveEvaluator<'a>,
    seen: SeenStates,
    /// The parent of each state and the [`action`] that reached it, indexed by [`StateId`].
    parents: Pages<[u32; 2]>,
    /// The waiting moves. A move's priority is the total (cost plus bound) of the state that it
    /// leads to, minus `self.total`.
    queue: StackQueue<PendingMove>,
    /// The total of the states that are being expanded. No solution costs less.
    total: u32,
    /// The limit on the number of states, or `None` to limit the memory to [`DEFAULT_BYTES`].
    max_states: Option<usize>,
    /// The moves from each expanded state. It is `None` unless ties are to be broken in dictionary
    /// order.
    log: Option<MoveLog>,
}

impl<'a> PieceSearch<'a> {
    pub(super) fn new(
        roller: &'a Roller,
        bound: &'a LowerBound,
        max_states: Option<usize>,
        breaks_ties: bool,
    ) -> Result<Self> {
        let seen =
            SeenStates::new(roller.keys.len, roller.keys.pieces > 1 && !roller.terrain.map.tilt)?;
        let (parents, queue, log) =
            (Pages::new(1), StackQueue::new(), breaks_ties.then(MoveLog::new));
        Ok(Self {
            roller,
            bound,
            evaluator: MoveEvaluator::new(roller, bound),
            seen,
            parents,
            queue,
            total: 0,
            max_states,
            log,
        })
    }

    /// Returns a cheapest route, or `None` if there is none or if it would cost more than the
    /// budget's ceiling. Fails if the search reaches its limit on states or memory.
    pub(super) fn run(mut self, budget: &mut Budget) -> Result<Option<PieceRoute>> {
        let keys = &self.roller.keys;
        let roll = StraightRoll { from: 0, to: 0, piece: EVALUATED, heading: Heading::Down };
        let Some(start) = self.evaluator.start(&mut self.seen, budget)? else { return Ok(None) };
        self.queue_evaluated(START, roll.from, roll.heading, start, 0)?;
        let mut batch = try_vec(
            AppliedMove { parent: START, roll, bound: 0, group: 0, ball: 0, key: BLANK },
            BATCH,
        )?;
        while let Some(rise) = self.queue.advance() {
            self.total += rise as u32;
            check_cost(self.total)?;
            if !budget.prove(self.total) {
                break;
            } else if self.max_states.is_none() && self.bytes() > DEFAULT_BYTES {
                return Err(budget.too_many_states(self.parents.len()));
            }
            budget.spend(BATCH * keys.pieces * keys.pieces.div_ceil(2))?;
            let winner = match (keys.pieces, keys.len) {
                (4, 4) => self.expand_batch::<true>(&mut batch, budget)?,
                _ => self.expand_batch::<false>(&mut batch, budget)?,
            };
            if let Some(winner) = winner {
                let actions = match self.log.take() {
                    Some(log) => log.first_route(
                        LoggedMove { to: start.group, rise: start.rise(0) },
                        self.total,
                        |state| self.evaluate_for_log(state, budget),
                    )?,
                    None => self.route(winner)?,
                };
                return Ok(Some(PieceRoute { cost: self.total, actions }));
            }
        }
        Ok(None)
    }

    fn bytes(&self) -> usize {
        let log = self.log.as_ref().map_or(0, MoveLog::bytes);
        self.parents.bytes() + self.queue.bytes() + self.seen.groups.bytes() + log
    }

    /// Takes one batch of moves from the queue, and expands the new states that they lead to.
    /// Returns the first of those states that is won, if any is.
    ///
    /// `IS_FOUR` says that a key is exactly four pieces, as in Ricochet Robots. It lets the
    /// compiler unroll the loops for that case.
    #[inline(never)]
    fn expand_batch<const IS_FOUR: bool>(
        &mut self,
        batch: &mut [AppliedMove],
        budget: &mut Budget,
    ) -> Result<Option<StateId>> {
        let keys = &self.roller.keys;
        let (pieces, len) = if IS_FOUR { (4, 4) } else { (keys.pieces, keys.len) };
        let (mut hashes, mut to_look_up, mut taken, mut lookups) = ([0; BATCH], [0; BATCH], 0, 0);
        // Phase 1: build the key after each move, and list the moves that lead into another group.
        let queued_moves = self.queue.take(BATCH);
        self.seen.groups.prefetch_rows(queued_moves.as_slice().iter().map(|queued| queued.group));
        for (PendingMove { parent, group, ball, bound, cell, piece, heading }, applied) in
            queued_moves.zip(&mut *batch)
        {
            let (before, key) = (&self.seen.groups.key(group)[..len], &mut applied.key);
            let from =
                if piece == 0 { ball } else { *before.get(usize::from(piece)).unwrap_or(&cell) };
            let roll = StraightRoll { from, to: cell, piece, heading };
            key[0] = roll.apply(0, ball);
            for place in 1..len {
                key[place] = roll.apply(place, before[place]);
            }
            keys.sort_one(&mut key[..pieces]);
            // A straight roll stays in its parent's group only if the first ball made it, is still
            // first in the key, and is still in the same span. An evaluated move knows its group.
            let changes_others = (piece > 0) | (key[0] != cell);
            applied.ball = self.seen.to_group(key);
            let leaves_group = (piece != EVALUATED) & (changes_others | (key[0] != before[0]));
            (applied.parent, applied.roll, applied.bound, applied.group) =
                (parent, roll, bound, group);
            to_look_up[lookups % BATCH] = taken;
            (taken, lookups) = (taken + 1, lookups + usize::from(leaves_group));
        }
        // Phase 2: look up the groups of the listed moves in the hash table.
        for (hash, &index) in hashes.iter_mut().zip(&to_look_up[..lookups]) {
            *hash = States::hash(&batch[index].key[..len]);
        }
        self.seen.groups.prefetch(&hashes[..lookups]);
        for (&hash, &index) in hashes.iter().zip(&to_look_up[..lookups]) {
            batch[index].group =
                self.seen.groups.number_by_hash(&batch[index].key[..len], hash, budget)?;
        }
        // Phase 3: record and expand each state that has not been seen.
        for applied in &mut batch[..taken] {
            if !self.seen.insert(applied.group, applied.ball) {
                continue;
            }
            applied.key[0] = applied.ball;
            let id = self.record(applied, budget)?;
            if applied.bound == 0 && self.roller.is_won(&applied.key) {
                return Ok(Some(id));
            }
            self.expand::<IS_FOUR>(id, applied, budget)?;
        }
        Ok(None)
    }

    /// Records the parent and the move that reached a new state, and returns the state's id.
    #[inline(always)]
    fn record(
        &mut self,
        &AppliedMove { parent, roll, .. }: &AppliedMove,
        budget: &Budget,
    ) -> Result<StateId> {
        if Some(self.parents.len()) == self.max_states {
            return Err(budget.too_many_states(self.parents.len()));
        }
        self.parents.push(&[&[[parent, action(roll.from, roll.heading)]]])
    }

    /// Queues the moves from the new state `id`, which the search reached by `applied`.
    #[inline(never)]
    fn expand<const IS_FOUR: bool>(
        &mut self,
        id: StateId,
        applied: &AppliedMove,
        budget: &mut Budget,
    ) -> Result<()> {
        let &AppliedMove { group, ball, ref key, .. } = applied;
        let pieces = if IS_FOUR { 4 } else { self.roller.keys.pieces };
        let (Roller { terrain, keys, straights }, before) = (self.roller, u32::from(applied.bound));
        if terrain.map.tilt || pieces == 1 {
            // With no choice of piece, no moves commute, so the table of straight rolls has nothing
            // to prune.
            return self.evaluate_and_queue(id, applied, 0, ALL_HEADINGS, budget);
        }
        let (roll_cost, last) = (
            terrain.ball.metric.roll_cost(),
            Some(applied.roll).filter(|roll| roll.piece != EVALUATED),
        );
        let (is_ball_unique, balls) = (!keys.has_twin_of_first(), self.seen.balls(group));
        let mut eventful = straights.try_for_each(
            &key[..pieces],
            if IS_FOUR { &[] } else { keys.crates(key) },
            last,
            #[inline(always)]
            |roll, cells| {
                // A roll of the first ball that stays in this group can be checked against the seen
                // states at once, without hashing.
                if roll.piece == 0
                    && is_ball_unique
                        & self.seen.share_a_span(ball, roll.to)
                        & balls.contains(roll.to)
                {
                    return Ok(());
                }
                let bound =
                    self.bound.after(key, pieces, keys, |piece| roll.apply(piece, key[piece]));
                if bound == UNSOLVABLE {
                    return Ok(());
                }
                let rise = roll_cost.of(cells) + u32::from(bound) - before;
                let StraightRoll { to: cell, piece, heading, .. } = roll;
                self.queue.push(
                    rise as usize,
                    PendingMove { parent: id, group, ball, bound, cell, piece, heading },
                )
            },
        )?;
        // The other rolls must be made by the rules. `eventful` has four bits for each piece.
        while eventful != 0 {
            let piece = eventful.trailing_zeros() as usize / 4;
            self.evaluate_and_queue(
                id,
                applied,
                piece,
                (eventful >> (4 * piece)) as u32 & ALL_HEADINGS,
                budget,
            )?;
            eventful &= !(u128::from(ALL_HEADINGS) << (4 * piece));
        }
        Ok(())
    }

    /// Makes the moves of one piece along the `headings` whose bits are set, and queues those that
    /// may still lead to a win.
    #[inline(never)]
    fn evaluate_and_queue(
        &mut self,
        id: StateId,
        applied: &AppliedMove,
        piece: usize,
        headings: u32,
        budget: &mut Budget,
    ) -> Result<()> {
        let viable =
            self.evaluator.evaluate(&applied.key, piece, headings, &mut self.seen, budget)?;
        for slot in ones(viable).map(|slot| slot % 4) {
            self.queue_evaluated(
                id,
                applied.key[piece],
                Heading::ALL[slot],
                self.evaluator.results[slot],
                applied.bound,
            )?;
        }
        let moves = || LoggedMove::all(&self.evaluator.results, viable, applied.bound);
        self.log.as_mut().map_or(Ok(()), |log| log.record(applied.group, self.total, moves()))
    }

    /// Queues an evaluated move that began on `cell`, unless it leads to a state that has been
    /// seen. `before` is the bound of its parent.
    #[inline(always)]
    fn queue_evaluated(
        &mut self,
        parent: StateId,
        cell: u16,
        heading: Heading,
        result: MoveResult,
        before: u16,
    ) -> Result<()> {
        let MoveResult { group, ball, bound, .. } = result;
        if self.seen.balls(group).contains(ball) {
            return Ok(());
        }
        self.queue.push(
            result.rise(before) as usize,
            PendingMove { parent, group, ball, bound, cell, piece: EVALUATED, heading },
        )
    }

    /// Evaluates the four moves from a lone ball's state that the search did not expand, for
    /// [`MoveLog::first_route`]. Returns `None` if the state is won.
    fn evaluate_for_log(
        &mut self,
        state: GroupId,
        budget: &mut Budget,
    ) -> Result<Option<[LoggedMove; 4]>> {
        let mut key = BLANK;
        load(&mut key, self.seen.groups.key(state));
        if self.roller.is_won(&key) {
            return Ok(None);
        }
        let viable = self.evaluator.evaluate(&key, 0, ALL_HEADINGS, &mut self.seen, budget)?;
        Ok(Some(LoggedMove::all(
            &self.evaluator.results,
            viable,
            self.bound.of(&key, &self.roller.keys),
        )))
    }

    /// Returns the actions that lead from the start to the state `id`, by following its parents.
    fn route(&self, mut id: StateId) -> Result<Vec<u32>> {
        let mut actions = Vec::new();
        while id != START {
            let [parent, action] = self.parents.row(id)[0];
            actions.try_push(action)?;
            id = parent;
        }
        actions.reverse();
        Ok(actions)
    }
}
