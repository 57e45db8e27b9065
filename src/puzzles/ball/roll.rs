//! This module states the rules of a whole roll and of a move. A roll repeats [`Terrain::advance`]
//! until the piece stops or is lost. A move is one roll, or one roll of every piece if the board
//! tilts.

use super::advance::{Advance, Fate, MovingPiece};
use super::surroundings::{StateSurroundings, Surroundings};
use super::terrain::Terrain;
use crate::grid::{Cell, Heading};
use crate::level::{MAX_PIECES, State};
use crate::puzzles::{Cause, Event, Transition};
use crate::sort::sort_few;

/// A `RollOutcome` is the result of a whole roll, or of all the rolls of a tilt.
#[derive(Clone, Copy, Default)]
pub(super) struct RollOutcome {
    /// The number of cells entered, which is 0 for a piece that could not move.
    pub(super) cells: usize,
    /// The reason why a piece was lost, or `None` if none was.
    pub(super) loss: Option<Cause>,
}

impl RollOutcome {
    /// Adds up the rolls of one move. It stops consuming `rolls` at the first loss, which ends the
    /// move.
    #[inline(always)]
    pub(super) fn sum_until_loss(mut rolls: impl Iterator<Item = Self>) -> Self {
        let mut cells = 0;
        let loss = rolls.find_map(|roll| {
            cells += roll.cells;
            roll.loss
        });
        Self { cells, loss }
    }
}

/// A `LoopDetector` finds out in constant memory that a roll never ends, by Brent's cycle
/// detection.
///
/// It compares every step with one saved snapshot, and replaces that snapshot after steps 1, 2, 4,
/// 8 and so on. Sooner or later the snapshot is inside the loop and is kept for a whole lap, so the
/// roll comes back to it. A snapshot must hold everything that the rest of the roll depends on.
pub(super) struct LoopDetector<Snapshot> {
    snapshot: Snapshot,
    steps: usize,
}

impl<Snapshot: Copy + PartialEq> LoopDetector<Snapshot> {
    pub(super) fn new(now: Snapshot) -> Self {
        Self { snapshot: now, steps: 0 }
    }

    /// Records one more step, and returns whether `now` repeats the saved snapshot.
    #[inline(always)]
    pub(super) fn has_looped(&mut self, now: Snapshot) -> bool {
        let has_looped = now == self.snapshot;
        self.steps += 1;
        if self.steps.is_power_of_two() {
            self.snapshot = now;
        }
        has_looped
    }
}

impl Terrain<'_> {
    /// Makes a move in `state`, and calls `listener` with each event. If the board tilts every
    /// piece rolls, and otherwise only number `piece` does.
    ///
    /// Returns `None` if no piece moved and none was lost, which does not count as a move.
    #[inline(never)]
    pub(crate) fn make_move(
        &self,
        state: &mut State,
        piece: usize,
        heading: Heading,
        mut listener: Option<&mut dyn FnMut(Event)>,
    ) -> Option<Transition> {
        let mut emit = |event| listener.iter_mut().for_each(|listener| listener(event));
        let mut movers: [usize; MAX_PIECES] = std::array::from_fn(|piece| piece);
        let movers = &mut movers[if self.map.tilt { 0..state.pieces() } else { piece..piece + 1 }];
        // In a tilt, the piece that is furthest along `heading` rolls first.
        let (down, right) = heading.step();
        let lead = |Cell { row, col }| down * row as isize + right * col as isize;
        sort_few(movers, |a, b| lead(state.cell(a)) > lead(state.cell(b)));
        let rolls = movers.iter().map(|&piece| self.roll(state, piece, heading, |_| 0, &mut emit));
        let RollOutcome { cells, loss } = RollOutcome::sum_until_loss(rolls);
        let cost = self.ball.metric.price(cells);
        (cells > 0 || loss.is_some()).then_some(Transition { cost, cells, loss })
    }

    /// Rolls piece number `piece` in `state` until it stops or is lost, and calls `emit` with each
    /// event.
    ///
    /// `skip` is called before each step, and returns how many cells ahead can be crossed without
    /// applying the rules, because nothing can happen on them. Skipped cells emit no events, so a
    /// caller that wants the events passes `|_| 0`.
    #[inline(always)]
    pub(super) fn roll(
        &self,
        state: &mut State,
        piece: usize,
        heading: Heading,
        skip: impl Fn(MovingPiece) -> usize,
        mut emit: impl FnMut(Event),
    ) -> RollOutcome {
        if self.is_home(state, piece) {
            return RollOutcome::default();
        }
        let mut mover = MovingPiece::new(state.cell(piece), heading, state.kind(piece).color());
        let (mut detector, mut cells) = (LoopDetector::new((mover, state.items)), 0);
        let around = &mut StateSurroundings { terrain: self, state, mover: piece };
        let loss = loop {
            let skipped = skip(mover);
            (mover.at, cells) = (mover.at.towards(mover.heading, skipped), cells + skipped);
            let fate = match self.advance(&mut mover, piece, around, &mut emit) {
                Advance::Blocked(_) if cells == 0 => break None,
                Advance::Blocked(by) => {
                    self.break_obstacle(mover, by, around, &mut emit);
                    emit(Event::Stop { piece, at: mover.at, by });
                    break None;
                }
                Advance::Fell => break Some(Cause::Fall),
                Advance::Entered(fate) => fate,
            };
            cells += 1;
            match fate {
                Fate::Rests => break None,
                Fate::Lost(cause) => break Some(cause),
                Fate::RollsOn if detector.has_looped((mover, around.items())) => {
                    break Some(Cause::Loop);
                }
                Fate::RollsOn => {}
            }
        };
        if let Some(cause) = loss {
            emit(Event::Lose { piece, at: mover.at, cause });
        }
        state.put(piece, mover.at.into());
        RollOutcome { cells, loss }
    }
}
