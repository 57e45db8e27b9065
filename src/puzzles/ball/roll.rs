//! The rules of a whole roll, and of a move.

use super::advance::{Advance, Fate, Piece};
use super::surroundings::{InPlay, Surroundings};
use super::terrain::Terrain;
use crate::grid::{Cell, Heading};
use crate::level::{MAX_PIECES, State};
use crate::puzzles::{Cause, Event, Transition};
use crate::sort::sort_few;

/// What came of a whole roll. A piece that stays where it is enters no cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Rolled {
    pub(super) cells: usize,
    pub(super) loss: Option<Cause>,
}

impl Rolled {
    /// Adds up the rolls of one move, which ends at the first loss.
    #[inline(always)]
    pub(super) fn in_turn(mut rolls: impl Iterator<Item = Self>) -> Self {
        let mut cells = 0;
        let loss = rolls.find_map(|roll| {
            cells += roll.cells;
            roll.loss
        });
        Self { cells, loss }
    }
}

/// Brent's way to find a loop: look out for a mark, and move it after ever longer waits. A mark
/// must hold all that the rest of the roll depends on.
pub(super) struct LoopWatch<Mark> {
    mark: Mark,
    steps: usize,
}

impl<Mark: Copy + PartialEq> LoopWatch<Mark> {
    pub(super) fn new(now: Mark) -> Self {
        Self { mark: now, steps: 0 }
    }

    #[inline(always)]
    pub(super) fn has_looped(&mut self, now: Mark) -> bool {
        let has_looped = now == self.mark;
        self.steps += 1;
        if self.steps.is_power_of_two() {
            self.mark = now;
        }
        has_looped
    }
}

impl Terrain<'_> {
    /// Makes a move in `state`, and tells any `listener` of each event. If the board tilts every piece
    /// rolls, and otherwise number `piece` does. `None` if that is not a move.
    #[inline(never)]
    pub(crate) fn make_move(
        &self,
        state: &mut State,
        piece: usize,
        heading: Heading,
        mut listener: Option<&mut dyn FnMut(Event)>,
    ) -> Option<Transition> {
        let mut tell = |event| listener.iter_mut().for_each(|listener| listener(event));
        let mut movers: [usize; MAX_PIECES] = std::array::from_fn(|piece| piece);
        let movers = &mut movers[if self.map.tilt { 0..state.pieces() } else { piece..piece + 1 }];
        let (down, right) = heading.step();
        let lead = |Cell { row, col }| down * row as isize + right * col as isize;
        sort_few(movers, |a, b| lead(state.cell(a)) > lead(state.cell(b)));
        let rolls = movers.iter().map(|&piece| self.roll(state, piece, heading, |_| 0, &mut tell));
        let Rolled { cells, loss } = Rolled::in_turn(rolls);
        let cost = self.ball.metric.price(cells);
        (cells > 0 || loss.is_some()).then_some(Transition { cost, cells, loss })
    }

    /// Rolls piece number `piece` in `state`, and calls `tell` with each event. A caller that wants
    /// no events may `skip` cells: that gives how many lie ahead on which nothing can happen.
    #[inline(always)]
    pub(super) fn roll(
        &self,
        state: &mut State,
        piece: usize,
        heading: Heading,
        skip: impl Fn(Piece) -> usize,
        mut tell: impl FnMut(Event),
    ) -> Rolled {
        if self.is_home(state, piece) {
            return Rolled::default();
        }
        let mut mover = Piece::new(state.cell(piece), heading, state.kind(piece).color());
        let (mut watch, mut cells) = (LoopWatch::new((mover, state.items)), 0);
        let around = &mut InPlay { terrain: self, state, mover: piece };
        let loss = loop {
            let skipped = skip(mover);
            (mover.at, cells) = (mover.at.towards(mover.heading, skipped), cells + skipped);
            let fate = match self.advance(&mut mover, piece, around, &mut tell) {
                Advance::Blocked(_) if cells == 0 => break None,
                Advance::Blocked(by) => {
                    self.strike(mover, by, around, &mut tell);
                    tell(Event::Stop { piece, at: mover.at, by });
                    break None;
                }
                Advance::Fell => break Some(Cause::Fall),
                Advance::Entered(fate) => fate,
            };
            cells += 1;
            match fate {
                Fate::Rests => break None,
                Fate::Lost(cause) => break Some(cause),
                Fate::RollsOn if watch.has_looped((mover, around.items())) => {
                    break Some(Cause::Loop);
                }
                Fate::RollsOn => {}
            }
        };
        if let Some(cause) = loss {
            tell(Event::Lose { piece, at: mover.at, cause });
        }
        state.put(piece, mover.at.into());
        Rolled { cells, loss }
    }
}
